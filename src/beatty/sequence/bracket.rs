//! A sequence held between two rational ones, which close in until they agree.

use num_bigint::{BigInt, BigUint};
use num_traits::{Signed, Zero};

use crate::beatty::BeattyError::{self, Undecided};
use crate::beatty::line::Ramp;
use crate::beatty::slope::{Quadratic, Real, Surd};

/// The precision of the pair that is kept. It settles nearly all sums to an index within `u64`.
const KEPT_BITS: u64 = 192;
/// The precisions to try, beyond twice the length of the index.
const SPARE_BITS: [u64; 6] = [64, 256, 1024, 4096, 16_384, 65_536];

/// The sequence ⌊nα + β⌋, or its complement taken some number of times.
#[derive(Clone, Debug)]
pub(super) struct Bracket {
    slope: Real,
    offset: Real,
    complements: usize,
    kept: Result<[Ramp; 2], BeattyError>,
}

impl Bracket {
    pub(super) fn new(slope: Real, offset: Real) -> Self {
        Self { slope, offset, complements: 0, kept: Err(Undecided) }.keeping()
    }

    fn keeping(self) -> Self {
        Self { kept: self.ramps(KEPT_BITS), ..self }
    }

    pub(super) fn complement(&self) -> Result<Self, BeattyError> {
        let complement = Self { complements: self.complements + 1, ..self.clone() }.keeping();
        complement.settle(0, |_| Ok(()))?;
        Ok(complement)
    }

    /// Two sequences between which each term from the first lies.
    fn ramps(&self, bits: u64) -> Result<[Ramp; 2], BeattyError> {
        let (slope, offset) = (self.slope.bounds(bits)?, self.offset.bounds(bits)?);
        let ramp = |slope: &Surd, offset: &Surd| Ramp {
            slope: &slope.a * &offset.c,
            offset: &offset.a * &slope.c,
            denominator: &slope.c * &offset.c,
        };
        let mut ramps = [ramp(&slope.low, &offset.low), ramp(&slope.high, &offset.high)];
        // A value below a/c has a floor of at most ⌊(a − 1)/c⌋.
        ramps[1].offset -= u8::from(slope.open || offset.open);
        (0..self.complements).try_fold(ramps, |ramps, _| complements(ramps))
    }

    /// Asks `question` of ever closer pairs, for as long as it is undecided.
    pub(super) fn settle<T>(
        &self,
        index_bits: u64,
        question: impl Fn(&[Ramp; 2]) -> Result<T, BeattyError>,
    ) -> Result<T, BeattyError> {
        let kept = self.kept.as_ref().map_err(Clone::clone).and_then(&question);
        let finer = SPARE_BITS.iter().map(|spare| 2 * index_bits + spare);
        let finer = finer.filter(|&bits| bits > KEPT_BITS).map(|bits| question(&self.ramps(bits)?));
        let mut answers = core::iter::once(kept).chain(finer);
        answers.find(|answer| !matches!(answer, Err(Undecided))).unwrap_or_else(|| {
            let is_cut_short = self.slope.is_cut_short() || self.offset.is_cut_short();
            Err(if is_cut_short { BeattyError::TooFewDigits } else { Undecided })
        })
    }

    pub(super) fn term(&self, n: &BigUint) -> Result<BigInt, BeattyError> {
        if !n.is_zero() {
            return self.settle(n.bits(), |ramps| agreed(ramps, |ramp| ramp.at(n)));
        }
        if self.complements > 0 {
            return Err(BeattyError::NoSuchIndex);
        }
        // The pairs hold only from index 1, so ask there of a level line.
        Self::new(Quadratic::default().into(), self.offset.clone()).term(&1u8.into())
    }

    pub(super) fn count_up_to(&self, m: &BigInt) -> Result<BigInt, BeattyError> {
        self.settle(m.bits(), |ramps @ [low, high]| {
            if !low.slope.is_positive() {
                let proved = !high.slope.is_positive();
                return Err(if proved { BeattyError::SlopeNotPositive } else { Undecided });
            }
            agreed(ramps, |ramp| ramp.count_up_to(m))
        })
    }

    /// The sum of terms 1 to `n`, and a rational line with just those terms. No term of the lower
    /// line exceeds that of the upper, so their sums agree only if all their terms do.
    pub(super) fn sum(&self, n: &BigUint) -> Result<(BigInt, Ramp), BeattyError> {
        self.settle(n.bits(), |ramps| {
            if !n.is_zero() {
                agreed(ramps, |ramp| ramp.at(n))?;
            }
            Ok((agreed(ramps, |ramp| ramp.sum(n))?, ramps[0].clone()))
        })
    }
}

fn agreed(ramps: &[Ramp; 2], answer: impl Fn(&Ramp) -> BigInt) -> Result<BigInt, BeattyError> {
    let [low, high] = ramps.each_ref().map(answer);
    if low == high { Ok(low) } else { Err(Undecided) }
}

/// Bounds on the positive integers that a sequence leaves out, from bounds on the sequence. Higher
/// terms leave out lower numbers, so the two change places.
fn complements([mut low, mut high]: [Ramp; 2]) -> Result<[Ramp; 2], BeattyError> {
    if high.slope <= high.denominator {
        return Err(BeattyError::SlopeNotAboveOne);
    }
    if low.offset > low.denominator {
        return Err(BeattyError::OffsetAboveOne);
    }
    if low.slope <= low.denominator {
        return Err(Undecided);
    }
    // The formula below needs offsets under 1. Both changes only widen the bounds from index 1 on.
    low.offset = low.offset.min(&low.denominator - 1);
    let excess = (&high.offset - &high.denominator + 1u8).max(BigInt::ZERO);
    high.slope += &excess;
    high.offset -= excess;

    let ramps = [high, low];
    let not_positive = agreed(&ramps, |ramp| ramp.count_up_to(&BigInt::ZERO))?;
    Ok(ramps.map(|Ramp { slope, offset, denominator }| {
        // Count from the first positive term. Then m − count_up_to(m) numbers up to m are left
        // out, and solving that for m gives the new line.
        let offset = -(offset + &slope * &not_positive) - 1;
        Ramp { denominator: &slope - denominator, slope, offset }
    }))
}
