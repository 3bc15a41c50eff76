//! Numbers known by bounds.

use alloc::boxed::Box;
use core::fmt;

use num_bigint::BigInt;
use num_traits::{One, Signed};

use super::interval::Interval;
use super::{Calculator, Formula, Grammar, Operand, Operation, Quadratic, Surd, Whole};
use crate::beatty::BeattyError;

/// A real number known by bounds: e, π, a root, a decimal cut short, or one of your own. It is the
/// slope or the offset of a [`RealBeatty`](crate::RealBeatty).
///
/// Text may use all that [`Quadratic`] reads, and also:
///
/// - `e`, and `pi` or `π`;
/// - any rational power, such as `2^(1/3)` or `pi^-2`, and `cbrt` or `∛`;
/// - different roots together, as in `sqrt(2)+sqrt(3)`;
/// - a decimal cut short, whose last digit may be rounded. `3.1416...` is at least 3.14155 and less
///   than 3.1417, while `3.1416` is an exact rational.
///
/// The limits of `Quadratic` hold here too. An exponent's numerator and denominator must be below
/// 2³². The part that is not quadratic may have 200 numbers and operations. A subtraction or a
/// division counts as two, and an exponent as the binary digits of its numerator and denominator.
///
/// A rational or quadratic number stays exact, also when written as `27^(1/3)`. Identities such as
/// `pi/pi` or `cbrt(2)*cbrt(4)` go unnoticed, and questions about them may stay
/// [undecided](BeattyError::Undecided).
///
/// # Example
///
/// ```
/// use impartial::{BeattyError, Real, RealBeatty};
///
/// let semitone = Real::root(2, 12)?;
/// assert_eq!(RealBeatty::new(semitone).term(&440)?, 466);
///
/// let cut = RealBeatty::new("3.14159...".parse()?);
/// assert_eq!(cut.term(&10_000)?, 31_415);
/// assert_eq!(cut.term(&100_000), Err(BeattyError::TooFewDigits));
/// # Ok::<(), BeattyError>(())
/// ```
#[derive(Clone)]
#[doc(alias("pi", "transcendental", "computable", "interval"))]
pub struct Real(Known);

#[derive(Clone)]
enum Known {
    Exactly(Quadratic),
    ByFormula(Formula),
    ByFunction(Box<dyn Function>),
}

/// A user's function. Sharing it would need atomics, which some targets lack, so it is cloned.
trait Function: Send + Sync {
    fn call(&self, bits: u64) -> [(BigInt, BigInt); 2];
    fn boxed(&self) -> Box<dyn Function>;
}

impl<F: Fn(u64) -> [(BigInt, BigInt); 2] + Clone + Send + Sync + 'static> Function for F {
    fn call(&self, bits: u64) -> [(BigInt, BigInt); 2] {
        self(bits)
    }

    fn boxed(&self) -> Box<dyn Function> {
        Box::new(self.clone())
    }
}

impl Clone for Box<dyn Function> {
    fn clone(&self) -> Self {
        (**self).boxed()
    }
}

/// Rational bounds on a number.
pub(crate) struct Bounds {
    pub(crate) low: Surd,
    pub(crate) high: Surd,
    /// Whether the number is known to differ from `high`.
    pub(crate) open: bool,
}

impl Real {
    /// Euler's number, 2.71828….
    #[must_use]
    pub fn e() -> Self {
        Self(Known::ByFormula(Formula::of(Operation::E)))
    }

    /// π, 3.14159….
    #[must_use]
    pub fn pi() -> Self {
        Self(Known::ByFormula(Formula::of(Operation::Pi)))
    }

    /// The real root of this degree. An exact one, such as the cube root of 27, is noticed.
    ///
    /// # Errors
    ///
    /// If the degree is 0, or is even with a negative radicand, or if the radicand is past the
    /// limit of 10,000 digits.
    pub fn root(radicand: impl Into<Quadratic>, degree: u32) -> Result<Self, BeattyError> {
        let exponent = Surd::whole(degree).reciprocal()?;
        let mut calculator = Calculator::new(Grammar::Real);
        let radicand = calculator.exact(radicand.into().0)?;
        calculator.power(radicand, Operand::Exact(exponent)).and_then(Self::of)
    }

    /// A number of your own. Given a number of bits, `bounds` returns a lower and an upper bound,
    /// each as a numerator and a denominator. They should be about 2^−bits apart.
    ///
    /// Answers are proved if the bounds are true. Bounds that are too far apart cause an error,
    /// and never a wrong answer.
    ///
    /// # Example: ln 2 is the sum of 1/(k·2ᵏ)
    ///
    /// ```
    /// use impartial::beatty::{BigInt, Real, RealBeatty};
    ///
    /// let ln_2 = Real::from_fn(|bits| {
    ///     let one = BigInt::from(1) << bits;
    ///     let low: BigInt = (1..=bits).map(|k| (&one >> k) / k).sum();
    ///     // Each term lost less than 1, and so did the tail.
    ///     let high = &low + bits + 1;
    ///     [(low, one.clone()), (high, one)]
    /// });
    /// assert_eq!(RealBeatty::new(ln_2).term(&10i128.pow(20))?, 69_314_718_055_994_530_941);
    /// # Ok::<(), impartial::BeattyError>(())
    /// ```
    pub fn from_fn<N: Whole>(
        bounds: impl Fn(u64) -> [(N, N); 2] + Clone + Send + Sync + 'static,
    ) -> Self {
        let in_big = move |bits| bounds(bits).map(|(top, bottom)| (top.to_big(), bottom.to_big()));
        Self(Known::ByFunction(Box::new(in_big)))
    }

    pub(crate) fn of(operand: Operand) -> Result<Self, BeattyError> {
        match operand {
            Operand::Exact(number) => Ok(Quadratic::of(number).into()),
            // A rough evaluation finds most faults, such as the root of a negative number.
            Operand::Bounded(formula) => match formula.interval(64) {
                Ok(_) | Err(BeattyError::Undecided) => Ok(Self(Known::ByFormula(formula))),
                Err(error) => Err(error),
            },
        }
    }

    pub(crate) fn exactly(&self) -> Option<&Quadratic> {
        if let Known::Exactly(number) = &self.0 { Some(number) } else { None }
    }

    pub(crate) fn is_cut_short(&self) -> bool {
        let is_cut = |operation: &Operation| matches!(operation, Operation::Cut { .. });
        matches!(&self.0, Known::ByFormula(formula) if formula.operations().iter().any(is_cut))
    }

    /// Bounds from arithmetic with `bits` after the point.
    pub(crate) fn bounds(&self, bits: u64) -> Result<Bounds, BeattyError> {
        let closed = |low, high| Bounds { low, high, open: false };
        let fixed = |Interval { low, high }| {
            let one = BigInt::one() << bits;
            closed(Surd::ratio(low, one.clone()), Surd::ratio(high, one))
        };
        Ok(match &self.0 {
            Known::Exactly(Quadratic(x)) if x.is_rational() => closed(x.clone(), x.clone()),
            Known::Exactly(Quadratic(x)) => fixed(Interval::around(x, x, bits)),
            Known::ByFormula(formula) => match formula.operations() {
                [Operation::Cut { low, high }] => {
                    Bounds { low: low.clone(), high: high.clone(), open: true }
                }
                _ => fixed(formula.interval(bits)?),
            },
            Known::ByFunction(function) => {
                let [low, high] =
                    function.call(bits).map(|(a, c)| Surd::whole(a).over(&Surd::whole(c)));
                let (low, high) = (low?, high?);
                if (&high.a * &low.c - &low.a * &high.c).is_negative() {
                    return Err(BeattyError::CrossedBounds);
                }
                closed(low, high)
            }
        })
    }
}

impl From<Quadratic> for Real {
    fn from(number: Quadratic) -> Self {
        Self(Known::Exactly(number))
    }
}

impl fmt::Debug for Real {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Known::Exactly(number) => f.debug_tuple("Real").field(number).finish(),
            Known::ByFormula(formula) => {
                f.debug_tuple("Real").field(&formula.operations()).finish()
            }
            Known::ByFunction(_) => f.debug_tuple("Real").finish_non_exhaustive(),
        }
    }
}
