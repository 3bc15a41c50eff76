//! The nim product and its kin, at every width.

use alloc::vec;
use core::iter;
use core::ops::{Div, DivAssign, Mul, MulAssign};

use num_bigint::BigUint;

use super::basis::{TO_NIMBER, TO_POLYNOMIAL};
use super::{Nimber, tower, word};
use crate::size::{Arith, Digits, HeapSize};

impl<N: HeapSize> Nimber<N> {
    /// The nimber whose product with this one is `*1`. Only `*0` has none.
    ///
    /// # Example
    ///
    /// ```
    /// use impartial::Nimber;
    ///
    /// assert_eq!(Nimber::new(4).inverse(), Some(Nimber(15)));
    /// assert_eq!(Nimber::new(0).inverse(), None);
    /// ```
    #[must_use]
    #[doc(alias("recip", "reciprocal"))]
    pub fn inverse(&self) -> Option<Self> {
        (!self.0.is_zero()).then(|| self.changed(word::inverse, tower::invert))
    }

    /// The quotient, or `None` if `divisor` is `*0`, where `/` panics.
    ///
    /// # Example
    ///
    /// ```
    /// use impartial::Nimber;
    ///
    /// assert_eq!(Nimber::new(15).checked_div(Nimber(13)), Some(Nimber(6)));
    /// assert_eq!(Nimber::new(15).checked_div(Nimber(0)), None);
    /// ```
    #[must_use]
    pub fn checked_div(self, divisor: Self) -> Option<Self> {
        Some(self * divisor.inverse()?)
    }

    /// The nim product of `exponent` copies. That of none is `*1`, even for `*0`.
    ///
    /// # Example
    ///
    /// ```
    /// use impartial::Nimber;
    ///
    /// assert_eq!(Nimber::new(4).pow(2), Nimber(6));
    /// assert_eq!(Nimber::new(12345).pow(u64::MAX), Nimber(1)); // the order of the group
    /// ```
    pub fn pow(&self, exponent: u64) -> Self {
        (0..exponent.bit_len()).rfold(Self(N::one()), |power, bit| {
            let square = power.times(&power);
            if exponent.has_bit(bit) { square.times(self) } else { square }
        })
    }

    /// The nimber whose square is this one. Each has exactly one.
    ///
    /// # Example
    ///
    /// ```
    /// use impartial::Nimber;
    ///
    /// assert_eq!(Nimber::new(6).sqrt(), Nimber(4));
    /// ```
    pub fn sqrt(&self) -> Self {
        self.changed(word::square_root, tower::take_root)
    }

    #[inline]
    fn times(&self, other: &Self) -> Self {
        Self(match (self.0.digits(), other.0.digits()) {
            (Digits::Word(a), Digits::Word(b)) => in_width(&word::product(a, b)),
            _ => in_tower(&self.0, &other.0, tower::multiply),
        })
    }

    fn changed(&self, narrow: fn(u64) -> u64, wide: fn(&mut [u64], &mut [u64])) -> Self {
        Self(match self.0.digits() {
            Digits::Word(a) => in_width(&narrow(a)),
            _ => in_tower(&self.0, &N::zero(), |a, _, scratch| wide(a, scratch)),
        })
    }
}

#[inline]
fn in_width<N: HeapSize>(result: &impl HeapSize) -> N {
    result.cast().expect("each width is a field")
}

/// What `work(a, b, scratch)` leaves in `a`, in the least field of the tower that holds both.
fn in_tower<N: HeapSize>(a: &N, b: &N, work: impl FnOnce(&mut [u64], &[u64], &mut [u64])) -> N {
    if let (Some(a), Some(b)) = (a.as_u128(), b.as_u128()) {
        let [mut a, b] =
            [a, b].map(|n| [n as u64, (n >> 64) as u64].map(|word| TO_POLYNOMIAL.apply(word)));
        work(&mut a, &b, &mut [0; 2 * tower::SCRATCH]);
        let [low, high] = a.map(|word| u128::from(TO_NIMBER.apply(word)));
        return in_width(&(high << 64 | low));
    }
    let [mut a, mut b] = [a, b].map(|number| number.as_big().to_u64_digits());
    let length = a.len().max(b.len()).next_power_of_two();
    for words in [&mut a, &mut b] {
        words.iter_mut().for_each(|word| *word = TO_POLYNOMIAL.apply(*word));
        words.resize(length, 0);
    }
    work(&mut a, &b, &mut vec![0; length * tower::SCRATCH]);
    let words = a.into_iter().map(|word| TO_NIMBER.apply(word));
    in_width(&BigUint::new(words.flat_map(|word| [word as u32, (word >> 32) as u32]).collect()))
}

impl<N: HeapSize> Mul for Nimber<N> {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        self.times(&other)
    }
}

impl<N: HeapSize> MulAssign for Nimber<N> {
    #[inline]
    fn mul_assign(&mut self, other: Self) {
        *self = self.times(&other);
    }
}

/// # Panics
///
/// If the divisor is `*0`. [`checked_div`](Nimber::checked_div) does not.
impl<N: HeapSize> Div for Nimber<N> {
    type Output = Self;

    #[track_caller]
    fn div(self, divisor: Self) -> Self {
        self.checked_div(divisor).expect("attempt to divide by zero")
    }
}

/// # Panics
///
/// If the divisor is `*0`.
impl<N: HeapSize> DivAssign for Nimber<N> {
    #[track_caller]
    fn div_assign(&mut self, divisor: Self) {
        *self = self.clone() / divisor;
    }
}

impl<N: HeapSize> iter::Product for Nimber<N> {
    #[inline]
    fn product<I: Iterator<Item = Self>>(values: I) -> Self {
        values.fold(Self(N::one()), Mul::mul)
    }
}
