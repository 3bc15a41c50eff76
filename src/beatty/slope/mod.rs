//! The numbers that a slope or an offset can be.
//!
//! A `Quadratic` is a `Surd` in lowest terms. A `Real` is a `Quadratic`, or else a `Formula` whose
//! value is an `Interval` of any precision. The `Calculator` keeps a number exact while it can.

mod calculator;
mod constants;
mod formula;
mod gcd;
mod guess;
mod interval;
#[cfg(feature = "num")]
mod num_04;
mod quadratic;
mod real;
mod root;
mod surd;
mod whole;

pub(super) use calculator::{Calculator, Grammar, Operand};
pub(super) use formula::{Formula, Operation};
pub(crate) use guess::guess_line;
pub use quadratic::Quadratic;
pub use real::Real;
pub(crate) use surd::Surd;
pub use whole::Whole;
