//! The operations that the games need of a width. None of them wraps.

use alloc::borrow::Cow;

use num_bigint::BigUint;

/// A number in the narrowest form that holds it. A match on this folds away for primitives.
pub(crate) enum Digits {
    Word(u64),
    DoubleWord(u128),
    /// Past `u128`: see `as_big`.
    Many,
}

pub(crate) trait Arith: Sized + Clone + Ord + From<u8> {
    /// The number of binary digits in `MAX`, if there is one.
    const WIDTH: Option<u64>;

    fn digits(&self) -> Digits;
    fn as_big(&self) -> Cow<'_, BigUint>;
    fn from_u128(value: u128) -> Option<Self>;
    fn from_big(value: BigUint) -> Option<Self>;

    fn plus(&self, other: &Self) -> Option<Self>;
    fn checked_minus(&self, other: &Self) -> Option<Self>;
    fn times(&self, other: &Self) -> Option<Self>;
    fn quotient(&self, divisor: &Self) -> Self;
    fn remainder(&self, divisor: &Self) -> Self;

    fn xor(self, other: &Self) -> Self;
    fn or(self, other: &Self) -> Self;
    /// The number of binary digits, which is 0 for zero.
    fn bit_len(&self) -> u64;
    fn has_bit(&self, bit: u64) -> bool;
    fn put_bit(&mut self, bit: u64, value: bool);
    /// The number made of `count` binary ones. `count` is at most `WIDTH`.
    fn ones(count: u64) -> Self;

    #[inline]
    fn zero() -> Self {
        Self::from(0)
    }

    #[inline]
    fn one() -> Self {
        Self::from(1)
    }

    #[inline]
    fn is_zero(&self) -> bool {
        matches!(self.digits(), Digits::Word(0))
    }

    #[inline]
    fn successor(&self) -> Option<Self> {
        self.plus(&Self::one())
    }

    /// `self - other`, where the caller knows that `other` is no larger.
    #[inline]
    #[track_caller]
    fn minus(&self, other: &Self) -> Self {
        self.checked_minus(other).expect("cannot take more tokens than there are")
    }

    #[inline]
    fn distance(&self, other: &Self) -> Self {
        self.max(other).minus(self.min(other))
    }

    #[inline]
    fn as_u128(&self) -> Option<u128> {
        match self.digits() {
            Digits::Word(value) => Some(value.into()),
            Digits::DoubleWord(value) => Some(value),
            Digits::Many => None,
        }
    }

    /// The same number in another width, if it fits.
    #[inline]
    fn cast<M: Arith>(&self) -> Option<M> {
        match self.as_u128() {
            Some(value) => M::from_u128(value),
            None => M::from_big(self.as_big().into_owned()),
        }
    }
}
