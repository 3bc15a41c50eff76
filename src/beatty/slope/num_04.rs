//! The integers of num-bigint 0.4. With them `Quadratic` takes a `BigRational` too.

use num_bigint_04::{BigInt, BigUint};

use super::whole::Convert;
use super::{Quadratic, Whole};

macro_rules! older {
    ($($integer:ty),*) => {$(
        impl Whole for $integer {}

        impl Convert for $integer {
            fn to_big(&self) -> num_bigint::BigInt {
                num_bigint::BigInt::from_signed_bytes_le(&BigInt::from(self.clone()).to_signed_bytes_le())
            }

            fn fit(value: num_bigint::BigInt) -> Option<Self> {
                BigInt::from_signed_bytes_le(&value.to_signed_bytes_le()).try_into().ok()
            }
        }

        impl From<$integer> for Quadratic {
            fn from(whole: $integer) -> Self {
                whole.to_big().into()
            }
        }
    )*};
}

older!(BigInt, BigUint);
