//! The arithmetic of a written number: exact while it can be, and within a budget.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Signed, ToPrimitive, Zero};

use super::interval::MAX_BITS;
use super::root::exact_root;
use super::{Formula, Operation, Quadratic, Surd};
use crate::beatty::error::{BeattyError, syntax};

/// Products of two 64-bit words. Two numbers of 10,000 digits take about 270,000.
const MAX_WORK: u64 = 54_000_000;

/// Which numbers a text may name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Grammar {
    Quadratic,
    Real,
}

#[derive(Clone)]
pub(crate) enum Operand {
    Exact(Surd),
    Bounded(Formula),
}

impl Operand {
    fn into_formula(self) -> Formula {
        match self {
            Self::Exact(number) => Formula::of(Operation::Exact(number)),
            Self::Bounded(formula) => formula,
        }
    }

    fn then(self, operation: Operation) -> Result<Self, BeattyError> {
        self.into_formula().then(operation).map(Self::Bounded)
    }

    pub(crate) fn negated(self) -> Result<Self, BeattyError> {
        match self {
            Self::Exact(number) => Ok(Self::Exact(number.negated())),
            bounded => bounded.then(Operation::Negate),
        }
    }
}

/// Lowest terms cost far more than a sum or a product, so it seeks them only where they matter:
/// under a root, in an exponent, and in a number that seems too long.
pub(crate) struct Calculator {
    grammar: Grammar,
    work: u64,
}

fn words(number: &Surd) -> u64 {
    number.bits() / 64 + 2
}

impl Calculator {
    pub(crate) fn new(grammar: Grammar) -> Self {
        Self { grammar, work: 0 }
    }

    fn spend(&mut self, work: u64) -> Result<(), BeattyError> {
        self.work = self.work.saturating_add(work);
        if self.work <= MAX_WORK { Ok(()) } else { Err(BeattyError::TooMuchWork) }
    }

    /// The number in lowest terms, if that is within the limit.
    pub(crate) fn reduced(&mut self, number: Surd) -> Result<Surd, BeattyError> {
        let trial_divisions = if number.is_rational() { 0 } else { 200 };
        self.spend(words(&number).saturating_mul(words(&number) + trial_divisions))?;
        let number = Quadratic::of(number).0;
        if number.bits() <= MAX_BITS { Ok(number) } else { Err(BeattyError::TooLong) }
    }

    pub(crate) fn exact(&mut self, number: Surd) -> Result<Operand, BeattyError> {
        Ok(Operand::Exact(if number.bits() <= MAX_BITS { number } else { self.reduced(number)? }))
    }

    /// Refuses a number that is not quadratic, if the grammar does.
    fn leave_quadratics(&self, what: &str) -> Result<(), BeattyError> {
        match self.grammar {
            Grammar::Quadratic => Err(BeattyError::Unsupported(what.into())),
            Grammar::Real => Ok(()),
        }
    }

    /// The sum or the product, as `operation` says.
    pub(crate) fn join(
        &mut self,
        x: Operand,
        y: Operand,
        operation: Operation,
    ) -> Result<Operand, BeattyError> {
        if let (Operand::Exact(x), Operand::Exact(y)) = (&x, &y) {
            // Comparing two roots takes the square root of their product.
            let roots = (x.d.bits() + y.d.bits()) / 64;
            let compared = !x.is_rational() && !y.is_rational();
            self.spend(words(x) * words(y) + u64::from(compared) * roots * roots)?;
            match if operation == Operation::Add { x.plus(y) } else { x.times(y) } {
                Err(BeattyError::DifferentRoots) if self.grammar == Grammar::Real => {}
                result => return self.exact(result?),
            }
        }
        x.into_formula().join(y.into_formula(), operation).map(Operand::Bounded)
    }

    pub(crate) fn reciprocal(&mut self, x: Operand) -> Result<Operand, BeattyError> {
        let Operand::Exact(x) = x else { return x.then(Operation::Reciprocal) };
        if !x.is_rational() {
            self.spend(words(&x) * words(&x))?;
        }
        // It may be twice too long, and yet give a quotient within the limit.
        x.reciprocal().map(Operand::Exact)
    }

    pub(crate) fn power(
        &mut self,
        base: Operand,
        exponent: Operand,
    ) -> Result<Operand, BeattyError> {
        let exponent = match exponent {
            Operand::Exact(exponent) if exponent.is_rational() => self.reduced(exponent)?,
            _ => return Err(syntax("an exponent must be rational")),
        };
        let parts = exponent.a.magnitude().to_u32().zip(exponent.c.to_u32());
        let (times, degree) =
            parts.ok_or_else(|| syntax("an exponent has a part of 2^32 or more"))?;
        let root = self.root(base, degree)?;
        let root = if exponent.a.is_negative() { self.reciprocal(root)? } else { root };
        self.whole_power(root, times)
    }

    pub(crate) fn whole_power(
        &mut self,
        base: Operand,
        exponent: u32,
    ) -> Result<Operand, BeattyError> {
        match base {
            Operand::Bounded(_) if exponent == 1 => Ok(base),
            Operand::Bounded(_) => base.then(Operation::Power(exponent)),
            Operand::Exact(_) => {
                let mut power = Operand::Exact(Surd::whole(1));
                for place in (0..u32::BITS - exponent.leading_zeros()).rev() {
                    power = self.join(power.clone(), power, Operation::Multiply)?;
                    if exponent >> place & 1 == 1 {
                        power = self.join(power, base.clone(), Operation::Multiply)?;
                    }
                }
                Ok(power)
            }
        }
    }

    pub(crate) fn root(&mut self, radicand: Operand, degree: u32) -> Result<Operand, BeattyError> {
        if degree == 1 {
            return Ok(radicand);
        }
        let Operand::Exact(radicand) = radicand else {
            return radicand.then(Operation::Root(degree));
        };
        if !radicand.is_rational() {
            self.leave_quadratics("the root of an irrational")?;
        }
        let radicand = self.reduced(radicand)?;
        let is_negative = radicand.sign().is_lt();
        if is_negative && degree.is_even() {
            return Err(BeattyError::NegativeRoot);
        }
        self.spend(4 * words(&radicand) * words(&radicand))?;
        if let Some(root) = quadratic_root(&radicand, degree) {
            return self.exact(if is_negative { root.negated() } else { root });
        }
        self.leave_quadratics("a root of higher degree")?;
        Operand::Exact(radicand).then(Operation::Root(degree))
    }
}

/// The root of |x|, if it is rational or the square root of a rational. `x` is in lowest terms.
fn quadratic_root(x: &Surd, degree: u32) -> Option<Surd> {
    // The root's square is a root of x², or for an even degree a root of x with half the degree.
    let (square, degree) = if !x.is_rational() {
        (Some(x).filter(|x| x.a.is_zero())?.times(x).ok()?.cancelled(), degree)
    } else if degree.is_even() {
        (x.clone(), degree / 2)
    } else {
        (x.times(x).ok()?, degree)
    };
    let root = |part: &BigInt| exact_root(part.magnitude(), degree).map(BigInt::from);
    let (top, bottom) = (root(&square.a)?, root(&square.c)?);
    Some(Surd::bare_root(BigInt::one(), top * &bottom, bottom))
}
