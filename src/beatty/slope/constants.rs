//! e and π to any precision, by series summed in halves.

use alloc::vec::Vec;

use num_bigint::{BigInt, BigUint};

use super::interval::Interval;
use crate::size::square_root;

/// A run of terms of a series: each term's ratio to the one before, times a coefficient.
struct Run {
    /// The product of the run's ratios is `top`/`bottom`.
    top: BigInt,
    bottom: BigInt,
    /// The run adds `sum`/`bottom`, if the ratios before it multiply to 1.
    sum: BigInt,
}

/// The sum of aₖ·(p₁/q₁)⋯(pₖ/qₖ) for k from 1 to `count`, as a numerator and a denominator.
/// Joining neighbours in pairs keeps the factors of each product alike in length.
fn series(count: u64, term: impl Fn(i128) -> [BigInt; 3]) -> (BigInt, BigInt) {
    let run = |[a, top, bottom]: [BigInt; 3]| Run { sum: a * &top, top, bottom };
    let mut runs: Vec<Run> = (1..=count).map(|k| run(term(k.into()))).collect();
    while runs.len() > 1 {
        let mut halves = runs.into_iter();
        let joined = core::iter::from_fn(|| {
            let left = halves.next()?;
            let Some(right) = halves.next() else { return Some(left) };
            let sum = left.sum * &right.bottom + &left.top * right.sum;
            Some(Run { top: left.top * right.top, bottom: left.bottom * right.bottom, sum })
        });
        runs = joined.collect();
    }
    runs.pop().map_or((0.into(), 1.into()), |run| (run.sum, run.bottom))
}

/// e = Σ 1/k!. The terms after 1/K! add up to less than 1/K!, so K! ≥ 2^`bits` is enough.
pub(super) fn e(bits: u64) -> Interval {
    let (mut count, mut factorial_bits) = (1u64, 0);
    while factorial_bits < bits {
        count += 1;
        factorial_bits += u64::from(count.ilog2());
    }
    let (sum, bottom) = series(count, |k| [1.into(), 1.into(), k.into()]);
    let low: BigInt = ((sum + &bottom) << bits) / bottom;
    Interval { high: &low + 2, low }
}

/// π = 426880·√10005 / Σ (−1)ᵏ (6k)! (13591409 + 545140134k) / ((3k)! k!³ 640320³ᵏ), by the
/// Chudnovskys' formula.
///
/// The terms alternate and fall, and each factorial part is below 2⁻⁴⁷ of the one before. So the
/// terms left out and the rounding of the root each move the result by a small part of its last
/// place, and the division by less than one.
pub(super) fn pi(bits: u64) -> Interval {
    const FIRST: i128 = 13_591_409;
    let (sum, bottom) = series(bits / 47 + 2, |k| {
        let top = BigInt::from(1 - 6 * k) * (2 * k - 1) * (6 * k - 5);
        [(FIRST + 545_140_134 * k).into(), top, BigInt::from(k).pow(3) * (640_320i64.pow(3) / 24)]
    });
    let root = BigInt::from(square_root(&(BigUint::from(10_005u16) << (2 * bits))));
    let near: BigInt = root * 426_880 * &bottom / (sum + bottom * FIRST);
    Interval { low: &near - 1, high: near + 2 }
}
