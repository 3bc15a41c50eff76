//! A number whose width is forgotten.

use alloc::boxed::Box;
use core::fmt;

use num_bigint::BigUint;

use super::{Arith, HeapSize};

/// A whole number of any size: a count that can outgrow the width of the heaps, or a number of
/// tokens inside an error.
///
/// # Example
///
/// ```
/// use impartial::{Bash, IllegalMove, Rules};
///
/// let Err(IllegalMove::TooMany { max_take }) = Bash::new(3).check_move(&10, &4) else {
///     unreachable!()
/// };
/// assert_eq!(max_take.get(), Some(3u64));
/// ```
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Amount(Stored);

/// `Small` whenever it fits, so that the derived comparisons are right.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Stored {
    Small(u128),
    Big(Box<BigUint>),
}

impl Amount {
    pub(crate) fn of<N: HeapSize>(number: &N) -> Self {
        Self(match number.as_u128() {
            Some(small) => Stored::Small(small),
            None => Stored::Big(Box::new(number.as_big().into_owned())),
        })
    }

    /// The number as an `N`, if it fits.
    #[must_use]
    pub fn get<N: HeapSize>(&self) -> Option<N> {
        match &self.0 {
            Stored::Small(small) => small.cast(),
            Stored::Big(big) => big.cast(),
        }
    }
}

impl Amount {
    pub(crate) const ZERO: Self = Self(Stored::Small(0));

    pub(crate) fn plus<N: HeapSize>(self, other: &N) -> Self {
        match self.small().and_then(|own| own.checked_add(other.as_u128()?)) {
            Some(sum) => sum.into(),
            None => (self.into_big() + &*other.as_big()).into(),
        }
    }

    /// `self - other`, where the caller knows that `other` is no larger.
    pub(crate) fn minus<N: HeapSize>(self, other: &N) -> Self {
        match self.small().zip(other.as_u128()) {
            Some((own, other)) => own.minus(&other).into(),
            None => (self.into_big() - &*other.as_big()).into(),
        }
    }

    const fn small(&self) -> Option<u128> {
        if let Stored::Small(small) = self.0 { Some(small) } else { None }
    }

    fn into_big(self) -> BigUint {
        match self.0 {
            Stored::Small(small) => small.into(),
            Stored::Big(big) => *big,
        }
    }
}

impl<N: HeapSize> From<N> for Amount {
    fn from(number: N) -> Self {
        Self::of(&number)
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Stored::Small(small) => small.fmt(f),
            Stored::Big(big) => big.fmt(f),
        }
    }
}

impl fmt::Debug for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
