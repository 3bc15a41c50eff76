//! The field of the nimbers below 2⁶⁴. The narrower widths are its subfields.

use super::basis::{TO_NIMBER, TO_POLYNOMIAL};
use super::carryless;

#[inline]
pub(super) fn product(a: u64, b: u64) -> u64 {
    carryless::product_in_basis(a, b, |a| TO_POLYNOMIAL.apply(a), |a| TO_NIMBER.apply(a))
}

/// The inverse of a word that is not 0.
///
/// The conjugate of hF + l is hF + h + l, and their product is below F. So a product of at most
/// six conjugates takes the word down to 1.
pub(super) fn inverse(mut a: u64) -> u64 {
    let mut inverse = 1;
    while a > 1 {
        let half = 1 << a.ilog2().ilog2();
        let conjugate = a ^ (a >> half);
        (a, inverse) = (product(a, conjugate), product(inverse, conjugate));
    }
    inverse
}

/// Squaring is linear and keeps the highest bit, so the root is found from its highest bit down.
pub(super) fn square_root(mut a: u64) -> u64 {
    let mut root = 0;
    while let Some(bit) = a.checked_ilog2() {
        root |= 1 << bit;
        a ^= product(1 << bit, 1 << bit);
    }
    root
}
