//! The lattice points under a line, by Euclid's algorithm.

use core::mem;

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_traits::Zero;

/// The points (i, j) with 0 ≤ i < `count` and 1 ≤ j ≤ (slope·i + offset)/denominator.
///
/// The whole parts of the slope and the offset cut off a trapezoid, which has a closed form. What
/// is left lies under a line flatter than 1. Read from its far corner, by rows in place of columns,
/// it is a region of the same kind with slope and denominator swapped, and with fewer columns.
pub(crate) struct Region<T = BigUint> {
    pub(crate) count: T,
    pub(crate) slope: T,
    pub(crate) offset: T,
    pub(crate) denominator: T,
}

/// One round of Euclid's algorithm: `count` columns, of which column i has slope·i + offset points.
struct Trapezoid<'a> {
    count: &'a BigUint,
    slope: BigUint,
    offset: BigUint,
    /// slope·count + offset.
    rise: BigUint,
    /// The number of rows above the trapezoid, which are the next round's columns.
    rows_left: &'a BigUint,
}

/// What the point (i, j) counts for: `i`·i + `j`·j + `constant`.
pub(super) struct Weight {
    pub(super) i: BigInt,
    pub(super) j: BigInt,
    pub(super) constant: BigInt,
}

impl Region {
    /// The number of points: the sum of ⌊(slope·i + offset)/denominator⌋.
    pub(super) fn points(self) -> BigUint {
        let mut twice_sum = BigUint::ZERO;
        self.cut(|Trapezoid { count, slope, offset, rise, .. }| {
            twice_sum += (rise + offset - slope) * count;
        });
        twice_sum >> 1
    }

    /// The total weight of the points. Each round changes the coordinates linearly, so the weight
    /// stays linear in them.
    pub(super) fn weigh(self, mut weight: Weight) -> BigInt {
        let mut total = BigInt::ZERO;
        self.cut(|Trapezoid { count, slope, offset, rows_left, .. }| {
            let [count, slope, offset, rows_left] =
                [count.clone(), slope, offset, rows_left.clone()].map(BigInt::from);
            total += weight.of_trapezoid(&count, &slope, &offset);
            // The next round's point (i′, j′) is (count − j′, rows_left − i′) above the trapezoid.
            let Weight { i, j, constant } = weight.sheared(&slope, &offset);
            let constant = constant + &i * count + &j * rows_left;
            weight = Weight { i: -j, j: -i, constant };
        });
        total
    }

    /// Cuts the region into trapezoids, in O(log count) rounds.
    fn cut(self, mut each: impl FnMut(Trapezoid<'_>)) {
        let Self { mut count, mut slope, mut offset, mut denominator } = self;
        // The line's height at `count`, as a whole part and a remainder. Each round starts from
        // this end of the line, and its own far end is the near end of the round before. So only
        // the first round needs a long division.
        let (mut top, mut top_rest) = (&slope * &count + &offset).div_rem(&denominator);
        while !count.is_zero() {
            let whole_slope = take_whole(&mut slope, &denominator);
            let whole_offset = take_whole(&mut offset, &denominator);
            let rise = &count * &whole_slope + &whole_offset;
            top -= &rise;
            each(Trapezoid {
                count: &count,
                slope: whole_slope,
                offset: whole_offset,
                rise,
                rows_left: &top,
            });
            if top.is_zero() {
                break;
            }
            // denominator·top + top_rest = slope·count + offset, read from the other side.
            let next_top = take_whole(&mut offset, &slope) + count;
            count = mem::replace(&mut top, next_top);
            mem::swap(&mut offset, &mut top_rest);
            mem::swap(&mut slope, &mut denominator);
        }
    }
}

impl Region<u64> {
    /// The number of points, by the same rounds in machine words, unless slope·count + offset
    /// outgrows one. That number only falls from round to round.
    #[inline]
    pub(crate) fn points_in_words(self) -> Option<u128> {
        let Self { mut count, mut slope, mut offset, mut denominator } = self;
        slope.checked_mul(count)?.checked_add(offset)?;
        let mut sum = 0;
        while count > 0 {
            let (whole_slope, whole_offset) = (slope / denominator, offset / denominator);
            (slope, offset) = (slope % denominator, offset % denominator);
            sum += u128::from(whole_slope * (count - 1)) * u128::from(count) / 2
                + u128::from(whole_offset) * u128::from(count);
            let top = slope * count + offset;
            (count, offset) = (top / denominator, top % denominator);
            mem::swap(&mut slope, &mut denominator);
        }
        Some(sum)
    }
}

impl Weight {
    /// The same weight, with j counted from the line slope·i + offset.
    pub(super) fn sheared(&self, slope: &BigInt, offset: &BigInt) -> Self {
        let Self { i, j, constant } = self;
        Self { i: i + j * slope, j: j.clone(), constant: constant + j * offset }
    }

    /// The total over j from 1 to slope·i + offset, for 0 ≤ i < `count`. As a polynomial, it also
    /// serves a column of negative height: the points from there to 0 count against the total.
    pub(super) fn of_trapezoid(&self, count: &BigInt, slope: &BigInt, offset: &BigInt) -> BigInt {
        // A column of height h weighs h·(2·`i`·i + `j`·(h + 1) + 2·`constant`)/2, where the second
        // factor is rate·i + start.
        let rate = &self.i * 2 + &self.j * slope;
        let start = &self.j * (offset + 1) + &self.constant * 2;
        let indices: BigInt = count * (count - 1) / 2;
        let squares = &indices * (count * 2 - 1) / 3;
        (slope * &rate * squares
            + (slope * &start + offset * rate) * indices
            + offset * start * count)
            / 2
    }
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
