//! nα + β rounded to a whole number, by the cheapest exact means.

use core::ops::Range;

use num_bigint::{BigInt, BigUint};
use num_traits::{Signed, ToPrimitive, Zero};

use super::fixed::{Long, Outside, Scaled, Short};
use super::floor_sum::floor_sum;
use super::quadratic::Surd;
use super::{BeattyError, Quadratic};
use crate::size::{Arith, Digits, HeapSize};

/// Both round down. They differ only on a whole number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Rounding {
    /// ⌊x⌋, the largest whole number that is at most x.
    Floor,
    /// ⌈x⌉ − 1, the largest whole number that is less than x.
    Below,
}

impl Rounding {
    pub(super) fn other(self) -> Self {
        if self == Self::Floor { Self::Below } else { Self::Floor }
    }

    pub(super) fn round(self, x: Surd) -> BigInt {
        let nudge = u8::from(self == Self::Below && x.b.is_zero());
        Surd { a: x.a - nudge, ..x }.floor()
    }
}

/// A line with a positive slope. Its slope and offset share their `c` and `d`.
#[derive(Clone, Debug)]
pub(super) struct Line {
    slope: Surd,
    offset: Surd,
    rounding: Rounding,
    long: Long,
    pub(super) short: Short,
    /// Indices whose values fit `u64`, so that `short` gives the whole of them.
    pub(super) short_indices: Range<u64>,
}

impl Line {
    pub(super) fn new(
        slope: &Quadratic,
        offset: &Quadratic,
        rounding: Rounding,
    ) -> Result<Self, BeattyError> {
        let [slope, offset] = slope.align(offset)?;
        let scaled = scaled(&slope, &offset, rounding, 128);
        // The first index whose value is at least `value`.
        let reaching = |value: u128| {
            let distance = (BigInt::from(value) << scaled.shift) - &scaled.offset;
            let index = num_integer::Integer::div_ceil(&distance, &scaled.slope);
            index.max(BigInt::ZERO).to_u64().unwrap_or(u64::MAX)
        };
        Ok(Self {
            long: Long::new(&scaled),
            short: Short::new(&scaled, gap_bits(&slope, &offset, 128) <= 62),
            short_indices: reaching(0)..reaching(1 << 64),
            slope,
            offset,
            rounding,
        })
    }

    #[inline]
    pub(super) fn at<N: HeapSize>(&self, n: &N) -> Result<N, Outside> {
        if let Digits::Word(n) = n.digits()
            && self.short_indices.contains(&n)
            && let Some(floor) = self.short.floor(self.short.height(n))
        {
            return floor.cast().ok_or(Outside::TooLarge);
        }
        self.slowly_at(n.clone())
    }

    #[inline(never)]
    fn slowly_at<N: HeapSize>(&self, n: N) -> Result<N, Outside> {
        match n.as_u128().map(|n| self.long.floor(n)) {
            Some(Ok(floor)) => floor.cast().ok_or(Outside::TooLarge),
            Some(Err(outside)) if N::WIDTH.is_some() => Err(outside),
            _ => fit(self.exactly_at(&n.as_big())),
        }
    }

    pub(super) fn exactly_at(&self, n: &BigUint) -> BigInt {
        let (n, Surd { a, b, c, d }) = (BigInt::from(n.clone()), self.offset.clone());
        self.rounding.round(Surd { a: &self.slope.a * &n + a, b: &self.slope.b * n + b, c, d })
    }

    /// The sum of the values at 1 to `n`.
    pub(super) fn sum(&self, n: &BigUint) -> BigInt {
        let Scaled { slope, offset, shift } =
            scaled(&self.slope, &self.offset, self.rounding, n.bits());
        // Start at index 1, and set aside the whole part of its value, which may be negative.
        let first = offset + &slope;
        let whole = &first >> shift;
        let fraction = first - (&whole << shift);
        let denominator = BigUint::from(1u8) << shift;
        let rest = floor_sum(n.clone(), slope.into_parts().1, fraction.into_parts().1, denominator);
        whole * BigInt::from(n.clone()) + BigInt::from(rest)
    }
}

pub(super) fn fit<N: HeapSize>(value: BigInt) -> Result<N, Outside> {
    N::from_big(value.try_into().map_err(|_| Outside::Negative)?).ok_or(Outside::TooLarge)
}

/// A g such that, for n < 2^`index_bits`, the line is whole or more than 2⁻ᵍ from any whole number.
///
/// Its distance from one is |P + Q√d|/c. Unless that is zero, P² − Q²d is a nonzero integer, so
/// |P + Q√d| ≥ 1/|P − Q√d| ≥ 1/(2|Q|√d + c).
fn gap_bits(slope: &Surd, offset: &Surd, index_bits: u64) -> u64 {
    let largest_q = (slope.b.abs() << index_bits) + offset.b.abs();
    if largest_q.is_zero() {
        return slope.c.bits();
    }
    let twice_irrational = largest_q << (slope.d.bits().div_ceil(2) + 1);
    (&slope.c * (twice_irrational + &slope.c)).bits()
}

/// A fixed-point line whose floor is this line's rounded value for every n < 2^`index_bits`.
///
/// Rounded up, it is too high by at most a quarter of the gap, which crosses no whole number. For
/// `Below` it is then lowered by half the gap, which crosses just those that the line hits.
fn scaled(slope: &Surd, offset: &Surd, rounding: Rounding, index_bits: u64) -> Scaled {
    let shift = gap_bits(slope, offset, index_bits) + index_bits + 2;
    let rounded_up =
        |x: &Surd| -Surd { a: -(&x.a << shift), b: -(&x.b << shift), ..x.clone() }.floor();
    let half_gap = BigInt::from(u8::from(rounding == Rounding::Below)) << (index_bits + 1);
    Scaled { slope: rounded_up(slope), offset: rounded_up(offset) - half_gap, shift }
}
