//! The sequence ⌊nα + β⌋.

use core::cmp::Ordering;
use core::fmt;
use core::hash::{Hash, Hasher};
use core::marker::PhantomData;

use num_bigint::{BigInt, BigUint};

use super::Terms;
use crate::beatty::line::{ExactLine, Line, Outside, Rounding, WordLine, fit};
use crate::beatty::{BeattyError, Quadratic};
use crate::size::{Arith, HeapSize};

/// The sequence ⌊nα + β⌋ for n = 1, 2, 3, …, with a positive slope α and an offset β.
///
/// A result that does not fit `N` is `None`. So is a negative result, which a negative offset can
/// cause.
///
/// Making a sequence takes big-integer arithmetic, unless its slope and offset are ratios of numbers
/// below 2⁶². So keep it, and ask it many things. On primitive widths a query takes constant time and
/// allocates nothing. The exceptions are the sums, and [`contains`](Self::contains) when the index
/// outgrows the width.
///
/// For other slopes, and for negative answers, use [`RealBeatty`](crate::RealBeatty). The
/// [module page](crate::beatty) has the theory.
///
/// # Example
///
/// ```
/// use impartial::{Beatty, BigUint, Quadratic};
///
/// let lower = Beatty::new(Quadratic::phi())?;
/// assert_eq!(lower.term(&10), Some(16));
/// assert_eq!(lower.index_of(&16), Some(10));
/// assert!(!lower.contains(&15));
/// assert_eq!(lower.term(&u64::MAX), None);
///
/// let shifted = Beatty::<BigUint>::generic(Quadratic::sqrt(2))?.with_offset("1/2".parse()?)?;
/// let term = shifted.term(&BigUint::from(10u8).pow(30)).unwrap();
/// assert_eq!(term.to_string(), "1414213562373095048801688724210");
/// # Ok::<(), impartial::BeattyError>(())
/// ```
#[derive(Clone)]
#[doc(alias("Rayleigh", "spectrum", "贝蒂定理", "贝蒂数列"))]
pub struct Beatty<N = u64> {
    slope: Quadratic,
    offset: Quadratic,
    rounding: Rounding,
    /// From an index to its term.
    terms: Line,
    /// From m to the last index whose term is at most m.
    counts: Line,
    /// How many terms are negative.
    negatives: BigUint,
    width: PhantomData<N>,
}

impl Beatty {
    /// ⌊nα⌋ in `u64`.
    ///
    /// # Errors
    ///
    /// If the slope is zero or negative.
    pub fn new(slope: Quadratic) -> Result<Self, BeattyError> {
        Self::generic(slope)
    }

    /// ⌊nφ⌋: 1, 3, 4, 6, 8, … (OEIS A000201). For another width, give [`Quadratic::phi`] to
    /// [`generic`](Self::generic).
    #[must_use]
    pub fn lower_wythoff() -> Self {
        Self::wythoff(1)
    }

    /// ⌊nφ²⌋: 2, 5, 7, 10, 13, … (OEIS A001950), the complement of the lower sequence.
    #[must_use]
    pub fn upper_wythoff() -> Self {
        Self::wythoff(3)
    }

    fn wythoff(a: i64) -> Self {
        Quadratic::new(a, 1, 5, 2).and_then(Self::new).expect("(a + √5)/2 is positive")
    }
}

impl<N: HeapSize> Beatty<N> {
    /// ⌊nα⌋ in any width.
    ///
    /// # Errors
    ///
    /// If the slope is zero or negative.
    pub fn generic(slope: Quadratic) -> Result<Self, BeattyError> {
        if slope.0.sign().is_le() {
            return Err(BeattyError::SlopeNotPositive);
        }
        Self::build(slope, Quadratic::default(), Rounding::Floor)
    }

    /// ⌊nα + β⌋, with this sequence's slope and the offset β.
    ///
    /// # Errors
    ///
    /// If the slope and the offset have different roots.
    pub fn with_offset(self, offset: Quadratic) -> Result<Self, BeattyError> {
        Self::build(self.slope, offset, Rounding::Floor)
    }

    pub(super) fn build(
        slope: Quadratic,
        offset: Quadratic,
        rounding: Rounding,
    ) -> Result<Self, BeattyError> {
        let (terms, counts, negatives) =
            if let Some(line) = WordLine::new(&slope, &offset, rounding) {
                (Line::of_words(line), Line::of_words(line.inverse()), line.negatives().into())
            } else {
                let line = ExactLine::new(&slope.0, &offset.0, rounding)?;
                let inverse = line.inverse();
                let negatives = inverse.at(&BigInt::from(-1)).try_into().unwrap_or_default();
                (Line::of_surds(line), Line::of_surds(inverse), negatives)
            };
        Ok(Self { slope, offset, rounding, terms, counts, negatives, width: PhantomData })
    }

    /// The slope α.
    #[must_use]
    pub fn slope(&self) -> &Quadratic {
        &self.slope
    }

    /// The offset β.
    #[must_use]
    pub fn offset(&self) -> &Quadratic {
        &self.offset
    }

    /// The n-th term, counted from 1 as OEIS does. Index 0 gives ⌊β⌋, which the other methods do
    /// not count as a term.
    #[inline]
    #[must_use]
    pub fn term(&self, n: &N) -> Option<N> {
        self.terms.at(n).ok()
    }

    /// The terms in order, from the first that is not negative, for as long as the term and its
    /// index fit `N`. Its `nth` takes constant time.
    #[inline]
    pub fn iter(&self) -> Terms<'_, N> {
        Terms::new(&self.terms, self.reaching(&N::zero()))
    }

    /// How many terms are at most `m`. For a slope below 1 that can be more than `m`.
    #[inline]
    #[must_use]
    pub fn count_up_to(&self, m: &N) -> Option<N> {
        match self.counts.at(m) {
            Err(Outside::Negative) => Some(N::zero()),
            count => count.ok(),
        }
    }

    /// The index of the first term that is at least `m`.
    fn reaching(&self, m: &N) -> Option<N> {
        match m.checked_minus(&N::one()) {
            Some(before) => self.count_up_to(&before)?.successor(),
            None => self.negatives.cast::<N>()?.successor(),
        }
    }

    /// The least index whose term is `m`, if there is one and it fits `N`.
    #[must_use]
    pub fn index_of(&self, m: &N) -> Option<N> {
        self.reaching(m).filter(|index| self.term(index).as_ref() == Some(m))
    }

    /// Whether `m` is a term, whether or not its index fits `N`. Only if it does not can this
    /// allocate.
    #[must_use]
    pub fn contains(&self, m: &N) -> bool {
        if let Some(index) = self.reaching(m) {
            return self.term(&index).as_ref() == Some(m);
        }
        let m = m.as_big();
        let last = BigUint::try_from(self.counts.exactly_at(&m)).unwrap_or_default();
        self.terms.exactly_at(&last) == BigInt::from(m.into_owned())
    }

    /// The sum of terms 1 to `n`, negative ones too, in O(log n) steps.
    #[must_use]
    pub fn sum(&self, n: &N) -> Option<N> {
        self.terms.sum(n).ok()
    }

    /// The sum of k times term k, for k from 1 to `n`, in O(log n) big-integer steps.
    ///
    /// # Example
    ///
    /// ```
    /// use impartial::Beatty;
    ///
    /// let lower = Beatty::lower_wythoff(); // 1, 3, 4, …
    /// assert_eq!(lower.weighted_sum(&3), Some(1 + 2 * 3 + 3 * 4));
    /// assert_eq!(lower.sum_of_squares(&3), Some(1 + 9 + 16));
    /// ```
    #[must_use]
    pub fn weighted_sum(&self, n: &N) -> Option<N> {
        let n = n.as_big();
        fit(self.terms.ramp(n.bits()).weighted_sum(&n)).ok()
    }

    /// The sum of the squares of terms 1 to `n`, in O(log n) big-integer steps.
    /// [`weighted_sum`](Self::weighted_sum) has an example.
    #[must_use]
    pub fn sum_of_squares(&self, n: &N) -> Option<N> {
        let n = n.as_big();
        fit(self.terms.ramp(n.bits()).sum_of_squares(&n)).ok()
    }

    /// The positive integers that this sequence leaves out. Its slope is α/(α − 1).
    ///
    /// The sequence may have an offset. If nα + β is exactly a whole number m for some n, the
    /// complement's line also passes through m. That number is taken, so the complement's term
    /// there is m − 1.
    ///
    /// # Errors
    ///
    /// If the slope is rational or at most 1, or the offset is above 1.
    pub fn complement(&self) -> Result<Self, BeattyError> {
        let (one, slope) = (Quadratic::from(1), &self.slope);
        if *slope <= one {
            return Err(BeattyError::SlopeNotAboveOne);
        }
        if slope.is_rational() {
            return Err(BeattyError::RationalSlope);
        }
        let rounding = match self.offset.cmp(&one) {
            Ordering::Less => self.rounding,
            // The line is whole at index 0 alone, where rounding below gives 0 and leaves no gap.
            Ordering::Equal => Rounding::Below,
            Ordering::Greater => return Err(BeattyError::OffsetAboveOne),
        };
        let not_positive = self.counts.exactly_at(&BigUint::ZERO).max(BigInt::ZERO);
        // Count from the first positive term. Then m − count_up_to(m) numbers up to m are left
        // out, and solving that for m gives the new line.
        let offset = self.offset.checked_add(&slope.checked_mul(&not_positive.into())?)?;
        let excess = slope.checked_sub(&one)?;
        let (slope, offset) =
            (slope.checked_div(&excess)?, Quadratic(offset.0.negated()).checked_div(&excess)?);
        // The rounding matters only if the line meets a whole number. Where it cannot, keep to
        // the floor, so that equal sequences compare equal.
        let [x, y] = slope.0.align(&offset.0)?;
        let n = -&y.b / &x.b;
        let meets = n > BigInt::ZERO && &n * x.b == -y.b && (n * x.a + y.a) % x.c == BigInt::ZERO;
        Self::build(slope, offset, if meets { rounding.other() } else { Rounding::Floor })
    }

    pub(super) fn key(&self) -> (&Quadratic, &Quadratic, Rounding) {
        (&self.slope, &self.offset, self.rounding)
    }
}

impl<'a, N: HeapSize> IntoIterator for &'a Beatty<N> {
    type Item = N;
    type IntoIter = Terms<'a, N>;

    fn into_iter(self) -> Terms<'a, N> {
        self.iter()
    }
}

/// Sequences are equal when they round the same line in the same way.
impl<N: HeapSize> PartialEq for Beatty<N> {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl<N: HeapSize> Eq for Beatty<N> {}

impl<N: HeapSize> Hash for Beatty<N> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key().hash(state);
    }
}

impl<N> fmt::Debug for Beatty<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Beatty");
        fields.field("slope", &self.slope).field("offset", &self.offset).finish_non_exhaustive()
    }
}
