//! The lattice points under a line, by Euclid's algorithm.

use core::mem;

use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::Zero;

/// The sum of ⌊(slope·i + offset)/denominator⌋ for 0 ≤ i < `count`.
///
/// The whole parts of the slope and the offset add up in closed form. What is left counts the
/// points under a line flatter than 1. Counted by rows in place of columns, they are a sum of the
/// same kind with slope and denominator swapped, and with fewer terms.
pub(super) fn floor_sum(
    mut count: BigUint,
    mut slope: BigUint,
    mut offset: BigUint,
    mut denominator: BigUint,
) -> BigUint {
    let mut twice_sum = BigUint::ZERO;
    while !count.is_zero() {
        let whole_slope = take_whole(&mut slope, &denominator);
        let whole_offset = take_whole(&mut offset, &denominator);
        twice_sum += (whole_slope * (&count - 1u8) + (whole_offset << 1)) * &count;
        (count, offset) = (&slope * count + offset).div_rem(&denominator);
        mem::swap(&mut slope, &mut denominator);
    }
    twice_sum >> 1
}

/// Leaves the remainder in `number`, and returns the quotient.
fn take_whole(number: &mut BigUint, denominator: &BigUint) -> BigUint {
    // Euclid's quotients are mostly tiny, and subtracting in place beats a long division.
    for quotient in 0..8u8 {
        if *number < *denominator {
            return quotient.into();
        }
        *number -= denominator;
    }
    let (quotient, remainder) = number.div_rem(denominator);
    *number = remainder;
    quotient + 8u8
}
