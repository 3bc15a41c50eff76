//! nα + β for quadratic α and β, and the rational lines that have its floors.

use num_bigint::{BigInt, BigUint};
use num_traits::{Signed, Zero};

use super::fixed::Scaled;
use super::ramp::Ramp;
use crate::beatty::BeattyError;
use crate::beatty::slope::Surd;

/// Both round down. They differ only on a whole number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Rounding {
    /// ⌊x⌋, the largest whole number that is at most x.
    Floor,
    /// ⌈x⌉ − 1, the largest whole number that is less than x.
    Below,
}

impl Rounding {
    pub(crate) fn other(self) -> Self {
        if self == Self::Floor { Self::Below } else { Self::Floor }
    }

    pub(crate) fn round(self, x: Surd) -> BigInt {
        let nudge = u8::from(self == Self::Below && x.b.is_zero());
        Surd { a: x.a - nudge, ..x }.floor()
    }
}

/// A line of any slope, rounded to whole numbers. Its slope and offset share their `c` and `d`.
#[derive(Clone, Debug)]
pub(crate) struct ExactLine {
    pub(crate) slope: Surd,
    pub(crate) offset: Surd,
    pub(crate) rounding: Rounding,
}

impl ExactLine {
    pub(crate) fn new(
        slope: &Surd,
        offset: &Surd,
        rounding: Rounding,
    ) -> Result<Self, BeattyError> {
        let [slope, offset] = slope.align(offset)?;
        Ok(Self { slope, offset, rounding })
    }

    pub(crate) fn at(&self, n: &BigInt) -> BigInt {
        let Surd { a, b, c, d } = self.offset.clone();
        self.rounding.round(Surd { a: &self.slope.a * n + a, b: &self.slope.b * n + b, c, d })
    }

    /// The line from m to the last index whose value is at most m. The slope must be positive.
    pub(crate) fn inverse(&self) -> Self {
        // ⌊nα + β⌋ ≤ m says that n < (m + 1 − β)/α, so the inverse rounds the other way.
        let inverse = || {
            let slope = self.slope.reciprocal()?.cancelled();
            let offset = Surd::whole(1).minus(&self.offset)?.times(&slope)?.cancelled();
            Self::new(&slope, &offset, self.rounding.other())
        };
        inverse().expect("the slope is not zero, and there is only one root")
    }

    /// A g such that, for n < 2^`index_bits`, the line is whole or more than 2⁻ᵍ from any whole
    /// number.
    ///
    /// Its distance from one is |P + Q√d|/c. Unless that is zero, P² − Q²d is a nonzero integer,
    /// so |P + Q√d| ≥ 1/|P − Q√d| ≥ 1/(2|Q|√d + c).
    pub(crate) fn gap_bits(&self, index_bits: u64) -> u64 {
        let Self { slope, offset, .. } = self;
        let largest_q = (slope.b.abs() << index_bits) + offset.b.abs();
        if largest_q.is_zero() {
            return slope.c.bits();
        }
        let twice_irrational = largest_q << (slope.d.bits().div_ceil(2) + 1);
        (&slope.c * (twice_irrational + &slope.c)).bits()
    }

    /// A fixed-point line whose floor is this line's rounded value for every n < 2^`index_bits`.
    ///
    /// Rounded up, it is too high by at most a quarter of the gap, which crosses no whole number.
    /// For `Below` it is then lowered by half the gap, which crosses just those that the line hits.
    pub(crate) fn scaled(&self, index_bits: u64) -> Scaled {
        let shift = self.gap_bits(index_bits) + index_bits + 2;
        let rounded_up = |x: &Surd| -x.shifted(shift).negated().floor();
        let half_gap = BigInt::from(u8::from(self.rounding == Rounding::Below)) << (index_bits + 1);
        Scaled {
            slope: rounded_up(&self.slope),
            offset: rounded_up(&self.offset) - half_gap,
            shift,
        }
    }

    /// A rational line with this line's values for every n < 2^`index_bits`.
    pub(crate) fn ramp(&self, index_bits: u64) -> Ramp {
        if self.slope.is_rational() && self.offset.is_rational() {
            let offset = &self.offset.a - u8::from(self.rounding == Rounding::Below);
            return Ramp { slope: self.slope.a.clone(), offset, denominator: self.slope.c.clone() };
        }
        let Scaled { slope, offset, shift } = self.scaled(index_bits);
        Ramp { slope, offset, denominator: (BigUint::from(1u8) << shift).into() }
    }
}
