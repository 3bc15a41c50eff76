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
    // The line's height at `count`, as a whole part and a remainder. Each round starts from this
    // end of the line, and its own far end is the near end of the round before. So only the first
    // round needs a long division.
    let (mut top, mut top_rest) = (&slope * &count + &offset).div_rem(&denominator);
    let mut twice_sum = BigUint::ZERO;
    while !count.is_zero() {
        let whole_slope = take_whole(&mut slope, &denominator);
        let whole_offset = take_whole(&mut offset, &denominator);
        let rise = &count * &whole_slope + &whole_offset;
        top -= &rise;
        twice_sum += (rise + whole_offset - whole_slope) * &count;
        if top.is_zero() {
            break;
        }
        // denominator·top + top_rest = slope·count + offset, read from the other side.
        let next_top = take_whole(&mut offset, &slope) + count;
        count = mem::replace(&mut top, next_top);
        mem::swap(&mut offset, &mut top_rest);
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
