//! A rolling hash, which finds a shift that a table repeats under in linear time.

/// A hash of each run of `length` values, from the last run back to the first.
///
/// It is linear: the hash of the sum of two runs is the sum of their hashes. Unlike runs may share
/// one, so compare each hit in full.
pub(crate) fn rolling_hashes<V: Copy + Into<u64>>(
    values: &[V],
    length: usize,
) -> impl Iterator<Item = u64> {
    const BASE: u64 = 0x9FB2_1C65_1E98_DF25;
    let (before, last) = values.split_at(values.len() - length);
    let (hash, top) = last.iter().rfold((0u64, 1u64), |(hash, top), &value| {
        (hash.wrapping_mul(BASE).wrapping_add(value.into()), top.wrapping_mul(BASE))
    });
    let ends = before.iter().zip(&values[length..]).rev();
    let earlier = ends.scan(hash, move |hash, (&enters, &leaves)| {
        let change = enters.into().wrapping_sub(top.wrapping_mul(leaves.into()));
        *hash = hash.wrapping_mul(BASE).wrapping_add(change);
        Some(*hash)
    });
    [hash].into_iter().chain(earlier)
}
