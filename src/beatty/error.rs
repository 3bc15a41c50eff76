//! What can be wrong with a number or a sequence.

use alloc::string::String;

/// Why a number or a sequence cannot be made, or a question cannot be answered.
///
/// # Example
///
/// ```
/// use impartial::{BeattyError, Quadratic};
///
/// assert_eq!("1/0".parse::<Quadratic>(), Err(BeattyError::ZeroDenominator));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum BeattyError {
    /// The slope is zero or negative.
    #[error("the slope must be positive, not zero or negative")]
    SlopeNotPositive,
    /// A denominator is zero.
    #[error("the denominator is zero")]
    ZeroDenominator,
    /// A root of even degree is of a negative number.
    #[error("the number under the root is negative")]
    NegativeRoot,
    /// Two numbers, such as a slope and its offset, have unrelated square roots.
    #[error(
        "different roots, such as sqrt(2) and sqrt(3), cannot stand in one number or in a slope and its offset"
    )]
    DifferentRoots,
    /// The complement of a sequence with a rational slope was asked for.
    #[error(
        "the slope is rational, and Beatty's theorem gives a complement only for an irrational one"
    )]
    RationalSlope,
    /// The complement of a sequence with a slope of at most 1 was asked for.
    #[error("a slope of at most 1 skips no number, so only a slope above 1 has a complement")]
    SlopeNotAboveOne,
    /// The complement of a sequence with an offset above 1 was asked for.
    #[error("with an offset above 1, the numbers left out are not a Beatty sequence")]
    OffsetAboveOne,
    /// The text names a number that is not quadratic, such as `pi`.
    #[error(
        "{0} is not supported: only rationals and quadratic irrationals (a + b*sqrt(d))/c are, such as 22/7, 1.25, sqrt(2) and phi"
    )]
    Unsupported(String),
    /// The text does not parse, for the reason given.
    #[error("cannot read the number: {0}")]
    Syntax(String),
    /// The text, or a number in it, is past the limit that [`Quadratic`](crate::Quadratic) states.
    #[error(
        "the number is too long: the limit is 10,000 characters, and 10,000 digits in any part of it"
    )]
    TooLong,
    /// A number does not fit its integer type.
    #[error("the number is too large for its integer type")]
    Overflow,
    /// The text needs more arithmetic than [`Quadratic`](crate::Quadratic) or
    /// [`Real`](crate::Real) allows.
    #[error("the number takes too much arithmetic to work out: write it with fewer operations")]
    TooMuchWork,
    /// A decimal that is cut short leaves more than one answer possible.
    #[error("more digits are needed: the decimal is cut too short to prove the answer")]
    TooFewDigits,
    /// The closest bounds that [`RealBeatty`](crate::RealBeatty) tries leave more than one answer
    /// possible. That always happens if a number such as π − π is exactly whole.
    #[error(
        "more digits are needed than the bounds give: a value is a whole number, or too near one to tell"
    )]
    Undecided,
    /// A function given to [`Real::from_fn`](crate::Real::from_fn) returned its bounds in the
    /// wrong order.
    #[error("the lower bound is above the upper bound")]
    CrossedBounds,
    /// The sequence has no term at this index.
    #[error("there is no such index: terms are counted from 1")]
    NoSuchIndex,
}

pub(super) fn syntax(reason: impl Into<String>) -> BeattyError {
    BeattyError::Syntax(reason.into())
}
