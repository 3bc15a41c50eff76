//! The nimber, and its sum.

use core::ops::{Add, AddAssign, BitXor, BitXorAssign};
use core::{fmt, iter};

use crate::size::HeapSize;
use crate::theory::Outcome;

/// A Grundy value: `*n` plays like a Nim heap of `n` tokens. Nimbers add by xor, so `+` and
/// `^` are the same. With Conway's nim product, `*`, they are a field.
///
/// # Example
///
/// ```
/// use impartial::Nimber;
///
/// let sum = Nimber::new(5) + Nimber::new(6);
/// assert_eq!(sum, Nimber(3));
/// assert_eq!(sum.to_string(), "*3");
/// assert_eq!(format!("{sum:04b}"), "0011");
/// assert!(sum.outcome().is_win());
/// ```
///
/// # The nim product
///
/// The product ab is the mex of a′b + ab′ + a′b′ over all a′ < a and b′ < b. It gives the values of
/// a [`Tartan`](crate::Tartan) game.
///
/// **Theorem (Conway).** Let F be one of 2, 4, 16, 256, …, each the square of the last. The nimbers
/// below F are a field. The nim product of F and a smaller number is their usual product, and that
/// of F and F is 3F/2.
///
/// So each width is a field: no result overflows, and none depends on the width.
///
/// ```
/// use impartial::Nimber;
///
/// let (a, b) = (Nimber::new(6), Nimber::new(13));
/// assert_eq!(a * b, Nimber(15));
/// assert_eq!(a * b / b, a);
/// assert_eq!([a, b, Nimber(2)].into_iter().product::<Nimber>(), Nimber(5));
/// ```
///
/// Up to 64 bits, a product takes 24 look-ups and a carry-less multiplication. On x86-64 with
/// the `std` feature, that is the processor's own instruction if it has one. For n words, a
/// product, an inverse and a square root each take O(n<sup>1.6</sup> log n) steps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
#[doc(alias("nim-value", "nim-sum", "nim-product", "nim multiplication", "SG值"))]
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

impl<N: HeapSize> BitXor for Nimber<N> {
    type Output = Self;

    #[inline]
    fn bitxor(self, other: Self) -> Self {
        Add::add(self, other)
    }
}

impl<N: HeapSize> BitXorAssign for Nimber<N> {
    #[inline]
    fn bitxor_assign(&mut self, other: Self) {
        self.add_assign(other);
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
        let zeros = f.width().filter(|_| f.sign_aware_zero_pad()).unwrap_or(0);
        let digits = zeros.saturating_sub(1 + usize::from(f.sign_plus()));
        f.pad_integral(true, "", &alloc::format!("*{:0digits$}", self.0))
    }
}

/// Writes `Nimber` in another base as its bare digits, with no star, so that columns line up.
macro_rules! in_base {
    ($($base:ident),*) => {$(
        impl<N: fmt::$base> fmt::$base for Nimber<N> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    )*};
}

in_base!(Binary, Octal, LowerHex, UpperHex);
