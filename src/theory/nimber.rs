//! Grundy values and their arithmetic.

use alloc::vec::Vec;
use core::ops::{Add, AddAssign};
use core::{fmt, iter};

use super::Outcome;
use crate::size::HeapSize;

/// A Grundy value: `*n` plays like a Nim heap of `n` tokens. Nimbers add by xor.
///
/// # Example
///
/// ```
/// use impartial::Nimber;
///
/// let sum = Nimber::new(5) + Nimber::new(6);
/// assert_eq!(sum, Nimber(3));
/// assert_eq!(sum.to_string(), "*3");
/// assert!(sum.outcome().is_win());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
#[doc(alias("nim-value", "nim-sum", "SG值"))]
#[must_use]
pub struct Nimber<N = u64>(pub N);

impl Nimber {
    /// `Nimber(value)`, for places where a bare literal would be taken for an `i32`.
    pub const fn new(value: u64) -> Self {
        Self(value)
    }
}

impl<N: HeapSize> Nimber<N> {
    /// Who wins a position of this value under normal play: only `*0` loses.
    #[inline]
    pub fn outcome(&self) -> Outcome {
        Outcome::lose_if(self.0.is_zero())
    }

    #[inline]
    pub(crate) fn zero() -> Self {
        Self(N::zero())
    }
}

impl<N: HeapSize> Add for Nimber<N> {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0.xor(&other.0))
    }
}

impl<N: HeapSize> AddAssign for Nimber<N> {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        self.0 = other.0.xor(&self.0);
    }
}

impl<N: HeapSize> iter::Sum for Nimber<N> {
    #[inline]
    fn sum<I: Iterator<Item = Self>>(values: I) -> Self {
        values.fold(Self::zero(), Add::add)
    }
}

impl<N: fmt::Display> fmt::Display for Nimber<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The width applies to the star and the digits together, so that tables line up.
        f.pad_integral(true, "", &alloc::format!("*{}", self.0))
    }
}

/// The minimum excludant: the least nimber that is not among `values`.
///
/// A position's Grundy value is the mex of its options' values. The values are `u64` because a
/// mex never exceeds their count. It takes time and memory in proportion to that count.
///
/// # Example
///
/// ```
/// use impartial::{Nimber, mex};
///
/// assert_eq!(mex([0, 1, 1, 5].map(Nimber)), Nimber(2));
/// assert_eq!(mex([]), Nimber(0));
/// ```
#[doc(alias = "minimum excludant")]
pub fn mex(values: impl IntoIterator<Item = Nimber>) -> Nimber {
    let values: Vec<Nimber> = values.into_iter().collect();
    let mut seen = alloc::vec![false; values.len()];
    for Nimber(value) in values {
        if let Some(slot) = usize::try_from(value).ok().and_then(|value| seen.get_mut(value)) {
            *slot = true;
        }
    }
    Nimber(seen.iter().take_while(|&&seen| seen).count() as u64)
}
