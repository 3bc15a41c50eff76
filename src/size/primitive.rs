//! The machine widths.

use alloc::borrow::Cow;

use num_bigint::BigUint;

use super::{Arith, Digits, HeapSize};

macro_rules! heap_size {
    ($($width:ty),*) => {$(
        impl HeapSize for $width {}

        impl Arith for $width {
            const WIDTH: Option<u64> = Some(Self::BITS as u64);

            #[inline]
            fn digits(&self) -> Digits {
                let wide = *self as u128;
                u64::try_from(wide).map_or(Digits::DoubleWord(wide), Digits::Word)
            }

            #[inline]
            fn as_big(&self) -> Cow<'_, BigUint> {
                Cow::Owned((*self).into())
            }

            #[inline]
            fn from_u128(value: u128) -> Option<Self> {
                Self::try_from(value).ok()
            }

            fn from_big(value: BigUint) -> Option<Self> {
                Self::try_from(&value).ok()
            }

            #[inline]
            fn plus(&self, other: &Self) -> Option<Self> {
                self.checked_add(*other)
            }

            #[inline]
            fn checked_minus(&self, other: &Self) -> Option<Self> {
                self.checked_sub(*other)
            }

            #[inline]
            fn times(&self, other: &Self) -> Option<Self> {
                self.checked_mul(*other)
            }

            #[inline]
            fn quotient(&self, divisor: &Self) -> Self {
                self / divisor
            }

            #[inline]
            fn remainder(&self, divisor: &Self) -> Self {
                self % divisor
            }

            #[inline]
            fn xor(self, other: &Self) -> Self {
                self ^ other
            }

            #[inline]
            fn or(self, other: &Self) -> Self {
                self | other
            }

            #[inline]
            fn bit_len(&self) -> u64 {
                (Self::BITS - self.leading_zeros()).into()
            }

            #[inline]
            fn has_bit(&self, bit: u64) -> bool {
                bit < Self::BITS.into() && (self >> bit) & 1 == 1
            }

            #[inline]
            fn put_bit(&mut self, bit: u64, value: bool) {
                *self = *self & !(1 << bit) | Self::from(value) << bit;
            }

            #[inline]
            fn ones(count: u64) -> Self {
                Self::MAX.checked_shr(Self::BITS - count as u32).unwrap_or(0)
            }
        }
    )*};
}

heap_size!(u8, u16, u32, u64, u128, usize);
