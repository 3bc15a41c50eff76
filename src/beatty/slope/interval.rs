//! Fixed-point intervals. Every operation rounds outward, so the true value stays inside.

use num_bigint::{BigInt, Sign};
use num_integer::Integer;
use num_traits::{One, Signed, Zero};

use super::Surd;
use super::root::root_bound;
use crate::beatty::BeattyError;

/// The bits of a 10,000-digit number. Without this limit, nested squares would fill the memory.
pub(super) const MAX_BITS: u64 = 33_220;

/// From `low`/2^bits to `high`/2^bits. The caller keeps the number of bits.
///
/// An operation that the interval is too wide for fails with [`BeattyError::Undecided`], and may
/// succeed with more bits.
#[derive(Clone)]
pub(super) struct Interval {
    pub(super) low: BigInt,
    pub(super) high: BigInt,
}

impl Interval {
    /// The narrowest interval from `low` to `high`.
    pub(super) fn around(low: &Surd, high: &Surd, bits: u64) -> Self {
        Self { low: low.shifted(bits).floor(), high: -high.shifted(bits).negated().floor() }
    }

    pub(super) fn negated(self) -> Self {
        Self { low: -self.high, high: -self.low }
    }

    pub(super) fn plus(self, other: Self) -> Self {
        Self { low: self.low + other.low, high: self.high + other.high }
    }

    fn has_zero(&self) -> bool {
        !self.low.is_positive() && !self.high.is_negative()
    }

    pub(super) fn times(&self, other: &Self, bits: u64) -> Result<Self, BeattyError> {
        let (mut low, mut high) = (&self.low * &other.low, &self.high * &other.high);
        if self.low.is_negative() || other.low.is_negative() {
            let mut corners = [low, high, &self.low * &other.high, &self.high * &other.low];
            corners.sort_unstable();
            [low, _, _, high] = corners;
        }
        let product = Self { low: low >> bits, high: -(-high >> bits) };
        match [&product.low, &product.high].map(|end| end.bits() > bits + MAX_BITS) {
            [false, false] => Ok(product),
            [true, true] if !product.has_zero() => Err(BeattyError::TooLong),
            _ => Err(BeattyError::Undecided),
        }
    }

    pub(super) fn reciprocal(&self, bits: u64) -> Result<Self, BeattyError> {
        if self.low.is_zero() && self.high.is_zero() {
            return Err(BeattyError::ZeroDenominator);
        }
        if self.has_zero() {
            return Err(BeattyError::Undecided);
        }
        let one = BigInt::one() << (2 * bits);
        Ok(Self { low: one.div_floor(&self.high), high: Integer::div_ceil(&one, &self.low) })
    }

    pub(super) fn power(&self, exponent: u32, bits: u64) -> Result<Self, BeattyError> {
        let mut power = Self { low: BigInt::one() << bits, high: BigInt::one() << bits };
        for place in (0..u32::BITS - exponent.leading_zeros()).rev() {
            power = power.times(&power, bits)?;
            if exponent >> place & 1 == 1 {
                power = power.times(self, bits)?;
            }
        }
        Ok(power)
    }

    /// The real root. One of odd degree has the sign of its radicand.
    pub(super) fn root(&self, degree: u32, bits: u64) -> Result<Self, BeattyError> {
        if degree.is_even() && self.low.is_negative() {
            let proved = self.high.is_negative();
            return Err(if proved { BeattyError::NegativeRoot } else { BeattyError::Undecided });
        }
        let bound = |x: &BigInt, up: bool| {
            let sign = if x.is_negative() { Sign::Minus } else { Sign::Plus };
            BigInt::from_biguint(
                sign,
                root_bound(x.magnitude(), bits, degree, up != x.is_negative()),
            )
        };
        Ok(Self { low: bound(&self.low, false), high: bound(&self.high, true) })
    }
}
