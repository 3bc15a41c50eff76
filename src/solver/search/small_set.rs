//! Sets of Grundy values below 64, a bit for each.

use crate::solver::memo::Value;

/// The set of one value. It is empty if the value is too large.
#[inline(always)]
pub(super) fn only(value: Value) -> u64 {
    1u64.unbounded_shl(value)
}

/// Every value up to the largest one in a set that is not empty.
#[inline(always)]
pub(super) fn up_to_largest(set: u64) -> u64 {
    u64::MAX >> set.leading_zeros()
}

/// The set of each value xor `sum`, which is below 64.
#[inline(always)]
pub(super) fn each_xor(mut set: u64, mut sum: Value) -> u64 {
    while sum != 0 {
        // One bit of the sum swaps neighbouring blocks of that many values.
        let width = 1 << sum.trailing_zeros();
        let low = const { low_blocks() }[sum.trailing_zeros() as usize];
        set = (set & low) << width | (set >> width) & low;
        sum ^= width;
    }
    set
}

/// For each bit, the values in which it is clear.
const fn low_blocks() -> [u64; 6] {
    let (mut masks, mut bit) = ([0; 6], 0);
    while bit < 6 {
        masks[bit] = u64::MAX / ((1 << (1 << bit)) + 1);
        bit += 1;
    }
    masks
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_value_moves_to_its_xor() {
        for (a, sum) in (0..64).flat_map(|a| (0..64).map(move |sum| (a, sum))) {
            let b = a * 7 % 64;
            assert_eq!(each_xor(only(a) | only(b), sum), only(a ^ sum) | only(b ^ sum));
        }
        assert_eq!((only(64), up_to_largest(0b1010)), (0, 0b1111));
    }
}
