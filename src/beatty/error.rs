//! What can be wrong with a number or a sequence.

use alloc::string::String;

/// Why a number or a sequence cannot be made.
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
    /// A square root is of a negative number.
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
    /// The digits stand for a number that does not fit the width.
    #[error("the number is too large for its integer type")]
    Overflow,
}
