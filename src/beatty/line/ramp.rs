//! Rational lines of any sign and size. Every sum is worked out on one of these.

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;

use super::floor_sum::{Region, Weight};

/// The sequence ⌊(slope·n + offset)/denominator⌋, with a positive denominator.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Ramp {
    pub(crate) slope: BigInt,
    pub(crate) offset: BigInt,
    pub(crate) denominator: BigInt,
}

impl Ramp {
    pub(crate) fn at(&self, n: &BigUint) -> BigInt {
        (&self.slope * BigInt::from(n.clone()) + &self.offset).div_floor(&self.denominator)
    }

    /// How many terms are at most `m`. The slope must be positive.
    pub(crate) fn count_up_to(&self, m: &BigInt) -> BigInt {
        let room: BigInt = (m + 1) * &self.denominator - 1 - &self.offset;
        room.div_floor(&self.slope).max(BigInt::ZERO)
    }

    /// The sum of terms 1 to `n`.
    pub(crate) fn sum(&self, n: &BigUint) -> BigInt {
        let (slope, first, rest) = self.split(n);
        let n = BigInt::from(n.clone());
        (slope * (&n - 1) + first * 2) * n / 2 + BigInt::from(rest.points())
    }

    /// The sum of k times term k, for k from 1 to `n`.
    pub(crate) fn weighted_sum(&self, n: &BigUint) -> BigInt {
        // Each point of column i = k − 1 counts for k.
        self.weigh(n, Weight { i: 1.into(), j: 0.into(), constant: 1.into() })
    }

    /// The sum of the squares of terms 1 to `n`.
    pub(crate) fn sum_of_squares(&self, n: &BigUint) -> BigInt {
        // The first h odd numbers add up to h².
        self.weigh(n, Weight { i: 0.into(), j: 2.into(), constant: (-1).into() })
    }

    fn weigh(&self, n: &BigUint, weight: Weight) -> BigInt {
        let (slope, first, rest) = self.split(n);
        let trapezoid = weight.of_trapezoid(&n.clone().into(), &slope, &first);
        trapezoid + rest.weigh(weight.sheared(&slope, &first))
    }

    /// Terms 1 to `n` as a whole slope and a whole first term, of any sign, and the points above.
    fn split(&self, n: &BigUint) -> (BigInt, BigInt, Region) {
        let (whole_slope, slope) = self.slope.div_mod_floor(&self.denominator);
        let (first, offset) = (&self.offset + &self.slope).div_mod_floor(&self.denominator);
        let [slope, offset, denominator] =
            [slope, offset, self.denominator.clone()].map(|part| part.into_parts().1);
        (whole_slope, first, Region { count: n.clone(), slope, offset, denominator })
    }
}
