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
