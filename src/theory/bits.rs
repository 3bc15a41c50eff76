//! Sets of small numbers, at one bit each. A set is a list of words.

use alloc::vec::Vec;
use core::iter;
use core::ops::Range;

/// An empty set with room for the members below `size`, if memory allows.
pub(crate) fn empty(size: usize) -> Option<Vec<u64>> {
    let mut words = Vec::new();
    words.try_reserve_exact(size.div_ceil(64)).ok()?;
    words.resize(size.div_ceil(64), 0);
    Some(words)
}

#[inline]
pub(crate) fn has(set: &[u64], member: usize) -> bool {
    set[member / 64] >> (member % 64) & 1 == 1
}

#[inline]
pub(crate) fn insert(set: &mut [u64], member: usize) {
    set[member / 64] |= 1 << (member % 64);
}

pub(crate) fn insert_range(set: &mut [u64], Range { mut start, end }: Range<usize>) {
    while start < end {
        let count = (64 - start % 64).min(end - start);
        set[start / 64] |= u64::MAX >> (64 - count) << (start % 64);
        start += count;
    }
}

/// Says whether there was room. With no panic in it, it stays cheap inside a caller's iterator.
#[inline]
pub(crate) fn try_insert(set: &mut [u64], member: usize) -> bool {
    (member / 64 < set.len()).then(|| insert(set, member)).is_some()
}

#[inline]
pub(crate) fn unite(set: &mut [u64], other: &[u64]) {
    set.iter_mut().zip(other).for_each(|(word, other)| *word |= other);
}

/// The members of the set that has these words, in ascending order.
#[inline]
pub(crate) fn members(words: impl Iterator<Item = u64>) -> impl Iterator<Item = usize> {
    let (mut words, mut start, mut word) = (words.enumerate(), 0, 0u64);
    iter::from_fn(move || {
        while word == 0 {
            (start, word) = words.next().map(|(index, word)| (64 * index, word))?;
        }
        let member = start + word.trailing_zeros() as usize;
        word &= word - 1;
        Some(member)
    })
}

/// The least member of both sets.
#[inline]
pub(crate) fn first_common(a: &[u64], b: &[u64]) -> Option<usize> {
    members(a.iter().zip(b).map(|(a, b)| a & b)).next()
}

/// The least number from `from` on that is not in the set.
#[inline]
pub(crate) fn next_absent(set: &[u64], mut from: usize) -> usize {
    while let Some(word) = set.get(from / 64) {
        match !word >> (from % 64) {
            0 => from = (from | 63) + 1,
            absent => return from + absent.trailing_zeros() as usize,
        }
    }
    from
}

/// The set of each member xor `change`, for a set of one word and a `change` below 64.
#[inline(always)]
pub(crate) fn each_xor(set: u64, change: u32) -> u64 {
    // Each bit of the change swaps neighbouring blocks of that many members.
    (0..6).fold(set, |set, bit| {
        let (lower, shift) = (u64::MAX / ((1 << (1 << bit)) + 1), change & 1 << bit);
        (set & lower) << shift | (set & !lower) >> shift
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_member_moves_to_its_xor() {
        for (a, change) in (0..64).flat_map(|a| (0..64).map(move |change| (a, change))) {
            let b = a * 7 % 64;
            assert_eq!(each_xor(1 << a | 1 << b, change), 1 << (a ^ change) | 1 << (b ^ change));
        }
    }
}
