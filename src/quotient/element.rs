//! A class of positions that play alike.

use alloc::vec::Vec;
use core::hash::{Hash, Hasher};
use core::ops::Mul;
use core::{fmt, ptr};

use super::monoid::{Monoid, Products};
use super::word::Word;
use crate::theory::Outcome;

/// An element of a misère [`Quotient`](crate::Quotient): a class of positions that play alike in every sum.
///
/// Elements multiply as their positions add. One prints as a product of the quotient's generators,
/// such as `ab^2`, and the identity as `1`. It borrows its quotient, because the elements change
/// when that grows.
///
/// # Panics
///
/// A product of elements from two quotients panics. Such elements are never equal.
///
/// # Example
///
/// ```
/// use impartial::{Octal, Outcome};
///
/// let table = Octal::new("0.123")?.solve_misere(100)?;
/// let (one, three) = (table.element_of(&[1])?, table.element_of(&[3])?);
/// assert_eq!((one * three * three).to_string(), "ab^2");
/// assert_eq!((three * three).outcome(), Outcome::Lose);
/// assert_eq!(table.element_of(&[5])?.least_position(), [1]);
/// # Ok::<(), impartial::RulesError>(())
/// ```
#[derive(Clone, Copy)]
pub struct Element<'a> {
    pub(super) monoid: &'a Monoid,
    pub(super) products: &'a Products,
    pub(crate) number: usize,
}

impl Element<'_> {
    /// The outcome of each position in the class, under misère play.
    pub fn outcome(self) -> Outcome {
        Outcome::lose_if(self.monoid.loses[self.number])
    }

    /// The least position in the class, largest heap first. Positions compare as such lists do.
    #[must_use]
    pub fn least_position(self) -> Vec<u64> {
        self.monoid.least_position(self.number).map(|heap| heap as u64).collect()
    }
}

impl Mul for Element<'_> {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        assert!(ptr::eq(self.monoid, other.monoid), "the elements are of two quotients");
        Self { number: self.products.get(self.number, other.number), ..self }
    }
}

impl PartialEq for Element<'_> {
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self.monoid, other.monoid) && self.number == other.number
    }
}

impl Eq for Element<'_> {}

impl Hash for Element<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.number.hash(state);
    }
}

impl fmt::Display for Element<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Word::of(self.monoid, self.number).fmt(f)
    }
}

impl fmt::Debug for Element<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
