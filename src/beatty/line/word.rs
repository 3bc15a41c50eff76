//! Rational lines in machine words, which need no big-integer set-up.

use num_traits::ToPrimitive;

use super::exact::Rounding;
use super::fixed::{Fixed, Outside, Short};
use super::floor_sum::Region;
use super::ramp::Ramp;
use crate::beatty::Quadratic;

/// The sequence ⌊(slope·n + offset)/denominator⌋. The slope and the denominator are positive and
/// below 2⁶², and the offset is within ±2¹²⁵. So 2⁶⁴ times either, plus or minus the offset, fits
/// `i128`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct WordLine {
    slope: u64,
    offset: i128,
    denominator: u64,
}

impl WordLine {
    /// The line of a positive slope and an offset, if both are ratios of small enough numbers.
    pub(crate) fn new(slope: &Quadratic, offset: &Quadratic, rounding: Rounding) -> Option<Self> {
        let parts = |x: &Quadratic| {
            let small = x.is_rational() && x.0.bits() <= 62;
            small.then(|| x.0.a.to_i64().zip(x.0.c.to_i64())).flatten()
        };
        let ((slope, denominator), (top, bottom)) = (parts(slope)?, parts(offset)?);
        // The numerator moves in whole steps, so only the floor of the offset's share counts.
        let share =
            i128::from(top) * i128::from(denominator) - i128::from(rounding == Rounding::Below);
        let offset = share.div_euclid(bottom.into());
        Some(Self { slope: slope as u64, offset, denominator: denominator as u64 })
    }

    /// The line from m to the last index whose value is at most m.
    pub(crate) fn inverse(self) -> Self {
        let offset = i128::from(self.denominator) - 1 - self.offset;
        Self { slope: self.denominator, offset, denominator: self.slope }
    }

    /// The first index, from 0, whose value is at least `value`, which is at most 2⁶⁴.
    pub(crate) fn reaching(self, value: i128) -> u128 {
        let distance = value * i128::from(self.denominator) - self.offset;
        u128::try_from(distance).map_or(0, |distance| distance.div_ceil(self.slope.into()))
    }

    /// How many terms are negative.
    pub(crate) fn negatives(self) -> u128 {
        self.reaching(0).saturating_sub(1)
    }

    /// The line in fixed point. A value that is not whole is over 2⁻⁶⁴ below the next whole
    /// number, so no floor is in doubt.
    pub(crate) fn short(self) -> Short {
        let denominator = u128::from(self.denominator);
        let fixed = |numerator: i128| {
            let (whole, rest) = self.divide(numerator);
            let rest = u128::from(rest) << 64;
            let (high, rest) = (rest / denominator, (rest % denominator) << 64);
            Fixed { whole: whole as u64, fraction: (high << 64) + rest.div_ceil(denominator) }
        };
        Short::with_doubt(fixed(self.slope.into()), fixed(self.offset), 0)
    }

    pub(crate) fn floor(self, n: u128) -> Result<u128, Outside> {
        let (slope, denominator) = (u128::from(self.slope), u128::from(self.denominator));
        // Count from the first value that is not negative, so that no step subtracts.
        let first = self.reaching(0);
        let n = n.checked_sub(first).ok_or(Outside::Negative)?;
        let start = (first * slope).wrapping_add_signed(self.offset);
        let rest = (n % denominator * slope + start) / denominator;
        let periods = (n / denominator).checked_mul(slope);
        periods.and_then(|periods| periods.checked_add(rest)).ok_or(Outside::TooLarge)
    }

    /// The sum of terms 1 to `n`, unless the work outgrows machine words.
    pub(crate) fn sum(self, n: u64) -> Option<i128> {
        let Self { slope, denominator, .. } = self;
        let (first, offset) = self.divide(self.offset + i128::from(slope));
        let above = Region { count: n, slope, offset, denominator }.points_in_words()?;
        first.checked_mul(n.into())?.checked_add_unsigned(above)
    }

    pub(crate) fn ramp(self) -> Ramp {
        let Self { slope, offset, denominator } = self;
        Ramp { slope: slope.into(), offset: offset.into(), denominator: denominator.into() }
    }

    /// The floor of `numerator` over the denominator, and the remainder.
    fn divide(self, numerator: i128) -> (i128, u64) {
        let whole = numerator.div_euclid(self.denominator.into());
        (whole, (numerator - whole * i128::from(self.denominator)) as u64)
    }
}
