//! The sequence ⌊nα + β⌋ for any real α and β.

use core::fmt;
use core::marker::PhantomData;

use num_bigint::{BigInt, BigUint};

use super::Beatty;
use super::bracket::Bracket;
use crate::beatty::line::{ExactLine, Ramp, Rounding};
use crate::beatty::{BeattyError, Quadratic, Real, Whole};

/// The sequence ⌊nα + β⌋ for n = 1, 2, 3, …, with any [`Real`] slope α and offset β. Either may
/// be zero or negative, and so may the answers.
///
/// Every answer is proved. Rational and quadratic lines are exact. Any other is held between two
/// rational lines, which close in until they give one answer. A query takes O(log n) big-integer
/// steps, on numbers with about twice the digits of n. For positive quadratic slopes, the terms of
/// a [`Beatty`] are much faster.
///
/// # Errors
///
/// Any query can fail with:
///
/// - [`TooFewDigits`](BeattyError::TooFewDigits), if a decimal is cut too short to prove it;
/// - [`Undecided`](BeattyError::Undecided), if the two lines still disagree at 65,536 bits more
///   than twice the length of the argument;
/// - [`Overflow`](BeattyError::Overflow), if the answer does not fit `N`;
/// - [`NoSuchIndex`](BeattyError::NoSuchIndex), if the index is negative;
/// - a fault in α or β that only close bounds show, such as the root of a number just below zero.
///
/// # Example
///
/// ```
/// use impartial::beatty::{BigInt, Real, RealBeatty};
///
/// let e = RealBeatty::new(Real::e()); // 2, 5, 8, 10, 13, …
/// assert_eq!(e.sum(&1_000_000_000)?, 1_359_140_915_088_663_532);
/// assert_eq!(e.index_of(&10)?, Some(4));
/// assert!(!e.contains(&11)? && e.complement()?.contains(&11)?);
///
/// let falling = RealBeatty::new("-3/7".parse()?); // −1, −1, −2, −2, −3, …
/// assert_eq!(falling.sum(&10)?, -28);
/// assert_eq!(falling.weighted_sum(&3)?, -1 - 2 - 6);
/// assert_eq!(falling.sum_of_squares(&3)?, 1 + 1 + 4);
///
/// let nearest = RealBeatty::<BigInt>::generic(Real::pi()).with_offset("1/2".parse()?);
/// let term = nearest.term(&BigInt::from(10).pow(40))?;
/// assert_eq!(term.to_string(), "31415926535897932384626433832795028841972");
/// # Ok::<(), impartial::BeattyError>(())
/// ```
#[derive(Clone)]
#[doc(alias = "signed")]
pub struct RealBeatty<N = i128> {
    /// The slope and the offset as given, which a complement does not change.
    slope: Real,
    offset: Real,
    line: Line,
    width: PhantomData<N>,
}

#[derive(Clone)]
enum Line {
    /// A quadratic line, and a rational one with its terms at every `u64` index.
    Exact(ExactLine, Ramp),
    Bounded(Bracket),
}

impl Line {
    fn exact(slope: &Quadratic, offset: &Quadratic, rounding: Rounding) -> Option<Self> {
        let line = ExactLine::new(&slope.0, &offset.0, rounding).ok()?;
        let ramp = line.ramp(64);
        Some(Self::Exact(line, ramp))
    }
}

impl RealBeatty {
    /// ⌊nα⌋ in `i128`, which holds every `u64` and its negative.
    #[must_use]
    pub fn new(slope: Real) -> Self {
        Self::generic(slope)
    }
}

#[expect(clippy::missing_errors_doc, reason = "the type's page lists what all queries share")]
impl<N: Whole> RealBeatty<N> {
    /// ⌊nα⌋ in any integer type.
    #[must_use]
    pub fn generic(slope: Real) -> Self {
        Self::build(slope, Quadratic::default().into())
    }

    /// ⌊nα + β⌋, with the slope that this sequence was made from and the offset β. To take the
    /// complement as well, take it afterwards.
    #[must_use]
    pub fn with_offset(self, offset: Real) -> Self {
        Self::build(self.slope, offset)
    }

    fn build(slope: Real, offset: Real) -> Self {
        let exact = slope.exactly().zip(offset.exactly());
        let line = exact.and_then(|(slope, offset)| Line::exact(slope, offset, Rounding::Floor));
        let line =
            line.unwrap_or_else(|| Line::Bounded(Bracket::new(slope.clone(), offset.clone())));
        Self { slope, offset, line, width: PhantomData }
    }

    /// The n-th term, counted from 1. Index 0 gives ⌊β⌋, which the other methods do not count as a
    /// term. The complement of a line known by bounds has no index 0.
    pub fn term(&self, n: &N) -> Result<N, BeattyError> {
        let n = index(n)?;
        fit(match &self.line {
            Line::Exact(_, ramp) if n.bits() <= 64 => ramp.at(&n),
            Line::Exact(line, _) => line.at(&n.into()),
            Line::Bounded(bracket) => bracket.term(&n)?,
        })
    }

    /// The sum of terms 1 to `n`.
    pub fn sum(&self, n: &N) -> Result<N, BeattyError> {
        let n = index(n)?;
        fit(match &self.line {
            Line::Exact(line, _) => line.ramp(n.bits()).sum(&n),
            Line::Bounded(bracket) => bracket.sum(&n)?.0,
        })
    }

    /// The sum of k times term k, for k from 1 to `n`.
    pub fn weighted_sum(&self, n: &N) -> Result<N, BeattyError> {
        let n = index(n)?;
        fit(self.ramp_to(&n)?.weighted_sum(&n))
    }

    /// The sum of the squares of terms 1 to `n`.
    pub fn sum_of_squares(&self, n: &N) -> Result<N, BeattyError> {
        let n = index(n)?;
        fit(self.ramp_to(&n)?.sum_of_squares(&n))
    }

    /// A rational line with the same terms 1 to `n`.
    fn ramp_to(&self, n: &BigUint) -> Result<Ramp, BeattyError> {
        match &self.line {
            Line::Exact(line, _) => Ok(line.ramp(n.bits())),
            Line::Bounded(bracket) => Ok(bracket.sum(n)?.1),
        }
    }

    /// How many terms are at most `m`. This also fails if the slope is not positive.
    pub fn count_up_to(&self, m: &N) -> Result<N, BeattyError> {
        fit(self.count(&m.to_big())?)
    }

    /// The least index whose term is `m`, if there is one. This also fails if the slope is not
    /// positive.
    pub fn index_of(&self, m: &N) -> Result<Option<N>, BeattyError> {
        self.first_index(&m.to_big())?.map(fit).transpose()
    }

    /// Whether `m` is a term, whether or not its index fits `N`. This also fails if the slope is
    /// not positive.
    pub fn contains(&self, m: &N) -> Result<bool, BeattyError> {
        Ok(self.first_index(&m.to_big())?.is_some())
    }

    fn count(&self, m: &BigInt) -> Result<BigInt, BeattyError> {
        match &self.line {
            Line::Exact(line, _) if line.slope.sign().is_le() => Err(BeattyError::SlopeNotPositive),
            Line::Exact(line, _) => Ok(line.inverse().at(m).max(BigInt::ZERO)),
            Line::Bounded(bracket) => bracket.count_up_to(m),
        }
    }

    fn first_index(&self, m: &BigInt) -> Result<Option<BigInt>, BeattyError> {
        let next = self.count(&(m - 1))? + 1u8;
        let term = match &self.line {
            Line::Exact(line, _) => line.at(&next),
            Line::Bounded(bracket) => bracket.term(next.magnitude())?,
        };
        Ok((term == *m).then_some(next))
    }

    /// The positive integers that this sequence leaves out. Its slope is α/(α − 1).
    ///
    /// This also fails if the slope is at most 1 or is known to be rational, or if the offset is
    /// above 1.
    pub fn complement(&self) -> Result<Self, BeattyError> {
        let line = match &self.line {
            Line::Exact(ExactLine { slope, offset, rounding }, _) => {
                if slope.sign().is_le() {
                    return Err(BeattyError::SlopeNotPositive);
                }
                let [slope, offset] = [slope, offset].map(|x| Quadratic::of(x.clone()));
                let complement = Beatty::<u64>::build(slope, offset, *rounding)?.complement()?;
                let (slope, offset, rounding) = complement.key();
                Line::exact(slope, offset, rounding).ok_or(BeattyError::DifferentRoots)?
            }
            Line::Bounded(_) if self.slope.exactly().is_some_and(Quadratic::is_rational) => {
                return Err(BeattyError::RationalSlope);
            }
            Line::Bounded(bracket) => Line::Bounded(bracket.complement()?),
        };
        Ok(Self { line, ..self.clone() })
    }
}

fn index<N: Whole>(n: &N) -> Result<BigUint, BeattyError> {
    n.to_big().try_into().map_err(|_| BeattyError::NoSuchIndex)
}

fn fit<N: Whole>(value: BigInt) -> Result<N, BeattyError> {
    N::fit(value).ok_or(BeattyError::Overflow)
}

impl<N> fmt::Debug for RealBeatty<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("RealBeatty");
        fields.field("slope", &self.slope).field("offset", &self.offset).finish_non_exhaustive()
    }
}
