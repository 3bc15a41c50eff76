//! The Beatty sequences that lie a fixed gap t per index below their complements.
//!
//! Their slope is α = 1 + θ, where θ² + tθ = 1. So θ is the continued fraction 1/(t + 1/(t + …)),
//! and on widths up to `u64` one convergent of it does all the set-up, with no square root.

use alloc::boxed::Box;

use super::Beatty;
use crate::beatty::Quadratic;
use crate::beatty::golden::wide_product;
use crate::beatty::line::{Fixed, Short};
use crate::size::{Arith, HeapSize};

/// ⌊kα⌋ or ⌊kα + 1/α⌋, for the positive α with 1/α + 1/(α + t) = 1.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct GapSequence<N: HeapSize>(Width<N>);

#[derive(Clone, PartialEq, Eq, Hash)]
enum Width<N: HeapSize> {
    Word(InWords),
    Wide(Box<Beatty<N>>),
}

impl<N: HeapSize> GapSequence<N> {
    /// ⌊kα⌋ and ⌊kα + 1/α⌋, for a gap of at least 1.
    pub(crate) fn plain_and_shifted(gap: &N) -> [Self; 2] {
        if let Some(gap) = gap.cast().filter(|_| N::WIDTH.is_some_and(|width| width <= 64)) {
            return InWords::plain_and_shifted(gap).map(|sequence| Self(Width::Word(sequence)));
        }
        let slope = Quadratic::slope_with_gap(&gap.as_big());
        let offset = Quadratic::from(1).checked_div(&slope).expect("α is not 0");
        let plain = Beatty::generic(slope).expect("α is positive");
        let shifted = plain.clone().with_offset(offset).expect("1/α has the root of α");
        [plain, shifted].map(|sequence| Self(Width::Wide(Box::new(sequence))))
    }

    /// Term `k`, from 0, if it fits.
    #[inline]
    pub(crate) fn term(&self, k: &N) -> Option<N> {
        match &self.0 {
            Width::Word(sequence) => sequence.excess(k.cast()?).cast::<N>()?.plus(k),
            Width::Wide(sequence) => sequence.term(k),
        }
    }

    /// How many terms, from term 1, are at most `m`.
    #[inline]
    pub(crate) fn count_up_to(&self, m: &N) -> Option<N> {
        match &self.0 {
            Width::Word(sequence) => sequence.count_up_to(m.cast()?).cast(),
            Width::Wide(sequence) => sequence.count_up_to(m),
        }
    }
}

/// Two fixed-point lines, and an exact test for the rare floor that they leave in doubt.
#[derive(Clone, PartialEq, Eq, Hash)]
struct InWords {
    gap: u64,
    shifted: bool,
    /// From k to term k less k: kθ, or kθ + 1/α.
    excesses: Short,
    /// From m to the count: (m + 1)/α, or (m + 1)/α − 1/α².
    counts: Short,
}

impl InWords {
    fn plain_and_shifted(gap: u64) -> [Self; 2] {
        // The first convergent p/q with q ≥ 2⁶⁴ is within 2⁻¹²⁸ of θ.
        let (mut p, mut q) = (0, 1u128);
        while q >> 64 == 0 {
            (p, q) = (q, q * u128::from(gap) + p);
        }
        // Errors are in units of 2⁻¹²⁸. That of θ lies between −2 and 1.
        let theta = fraction(p, q);
        // 1/α is 1 − (1 − θ)/t, and rounding raises it by less than 1: between −2 and 2.
        let inverse = (theta.wrapping_neg() / u128::from(gap)).wrapping_neg();
        // x(1 − x) moves less than x does, and rounding lowers it: between −3 and 2.
        let (inverse_less_square, _) = wide_product(inverse, inverse.wrapping_neg());
        // Raised so, each is too high by less than 5, and a line of two such by less than 5/2⁶⁴.
        let [theta, inverse, inverse_less_square] =
            [theta + 2, inverse + 2, inverse_less_square + 3]
                .map(|fraction| Fixed { whole: 0, fraction });
        [(false, Fixed::default(), inverse), (true, inverse, inverse_less_square)].map(
            |(shifted, excess_offset, count_offset)| Self {
                gap,
                shifted,
                excesses: Short::with_doubt(theta, excess_offset, 5),
                counts: Short::with_doubt(inverse, count_offset, 5),
            },
        )
    }

    /// Term `k` less `k`.
    #[inline]
    fn excess(&self, k: u64) -> u64 {
        let height = self.excesses.height(k);
        let settle = || height.whole - u64::from(!self.reaches(k, height.whole));
        self.excesses.floor(height).unwrap_or_else(settle)
    }

    #[inline]
    fn count_up_to(&self, m: u64) -> u64 {
        let height = self.counts.height(m);
        self.counts.floor(height).unwrap_or_else(|| {
            // The count is this index or the one before.
            let k = height.whole;
            k - u64::from(self.excess(k).checked_add(k).is_none_or(|term| term > m))
        })
    }

    /// Whether term `k` less `k` is at least `excess`.
    #[cold]
    fn reaches(&self, k: u64, excess: u64) -> bool {
        let (t, k, x) = (u128::from(self.gap), u128::from(k), u128::from(excess));
        if x == 0 {
            return true;
        }
        // 1/α is (θ + t − 1)/t, which turns the shifted question into a plain one.
        let (k, x) = if self.shifted { (t * k + 1, t * (x - 1) + 1) } else { (k, x) };
        // x ≤ kθ exactly when x² ≤ k(k − tx).
        let rest = t.checked_mul(x).and_then(|product| k.checked_sub(product));
        rest.is_some_and(|rest| wide_product(x, x) <= wide_product(k, rest))
    }
}

/// ⌊2¹²⁸·p/q⌋ for p < q, by long division with two digits in base 2⁶⁴.
fn fraction(p: u128, q: u128) -> u128 {
    let (mut rest, q) = (p << q.leading_zeros(), q << q.leading_zeros());
    let mut quotient = 0;
    for _ in 0..2 {
        // With the top bit of q set, its leading digit gives a guess that is at most 2 too high.
        let mut digit = (rest / (q >> 64)).min(u64::MAX.into());
        while wide_product(digit, q) > (rest >> 64, rest << 64) {
            digit -= 1;
        }
        (rest, quotient) =
            ((rest << 64).wrapping_sub(digit.wrapping_mul(q)), quotient << 64 | digit);
    }
    quotient
}

#[cfg(test)]
mod tests {
    use num_bigint::BigUint;

    use super::*;

    #[test]
    fn long_division_is_exact() {
        let mut random = fastrand::Rng::with_seed(3);
        for _ in 0..20_000 {
            // A long run of ones in the divisor makes the guess at a digit too high.
            let ones = u128::MAX >> random.u32(1..128);
            let q = (random.u128(..) | ones) >> random.u32(..100) | 1;
            for p in [0, q - 1, q / 2, random.u128(..q)] {
                assert_eq!(BigUint::from(fraction(p, q)), (BigUint::from(p) << 128u8) / q);
            }
        }
    }
}
