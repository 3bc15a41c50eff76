//! The widths with no end.

use alloc::borrow::Cow;
use core::convert::identity;

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::{Arith, Digits, HeapSize};

macro_rules! heap_size {
    ($big:ty, $from_big:expr, $as_big:expr) => {
        impl HeapSize for $big {}

        impl Arith for $big {
            const WIDTH: Option<u64> = None;

            #[inline]
            fn digits(&self) -> Digits {
                match self.to_u128() {
                    Some(wide) => {
                        u64::try_from(wide).map_or(Digits::DoubleWord(wide), Digits::Word)
                    }
                    None => Digits::Many,
                }
            }

            #[inline]
            fn from_u128(value: u128) -> Option<Self> {
                Some(value.into())
            }

            fn from_big(value: BigUint) -> Option<Self> {
                Some($from_big(value))
            }

            fn as_big(&self) -> Cow<'_, BigUint> {
                $as_big(self)
            }

            fn plus(&self, other: &Self) -> Option<Self> {
                Some(self + other)
            }

            fn checked_minus(&self, other: &Self) -> Option<Self> {
                (self >= other).then(|| self - other)
            }

            fn times(&self, other: &Self) -> Option<Self> {
                Some(self * other)
            }

            fn quotient(&self, divisor: &Self) -> Self {
                self / divisor
            }

            fn remainder(&self, divisor: &Self) -> Self {
                self % divisor
            }

            fn xor(self, other: &Self) -> Self {
                self ^ other
            }

            fn or(self, other: &Self) -> Self {
                self | other
            }

            fn bit_len(&self) -> u64 {
                self.bits()
            }

            fn has_bit(&self, bit: u64) -> bool {
                self.bit(bit)
            }

            fn put_bit(&mut self, bit: u64, value: bool) {
                self.set_bit(bit, value);
            }

            fn ones(count: u64) -> Self {
                (Self::from(1u8) << count) - 1u8
            }
        }
    };
}

heap_size!(BigUint, identity, Cow::Borrowed);
#[cfg(feature = "num")]
heap_size!(num_bigint_04::BigUint, |big: BigUint| Self::new(big.to_u32_digits()), |old: &Self| {
    Cow::Owned(BigUint::new(old.to_u32_digits()))
});
