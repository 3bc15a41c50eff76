//! Integers that may be negative.

use core::fmt::{Debug, Display};

use num_bigint::{BigInt, BigUint};

/// An integer type, signed or not: any primitive one, `BigInt` or `BigUint`. Other crates cannot
/// implement this trait.
///
/// # Example
///
/// ```
/// use impartial::beatty::{BeattyError, Real, RealBeatty, Whole};
///
/// fn floor_of_pi_times<N: Whole>(n: N) -> Result<N, BeattyError> {
///     RealBeatty::generic(Real::pi()).term(&n)
/// }
///
/// assert_eq!(floor_of_pi_times(100i16), Ok(314));
/// assert_eq!(floor_of_pi_times(100u8), Err(BeattyError::Overflow));
/// ```
#[expect(private_bounds, reason = "the conversions name one version of `num-bigint`")]
pub trait Whole: Convert + Clone + Ord + Debug + Display {}

pub(crate) trait Convert: Sized {
    fn to_big(&self) -> BigInt;
    fn fit(value: BigInt) -> Option<Self>;
}

macro_rules! whole {
    ($($integer:ty),*) => {$(
        impl Whole for $integer {}

        impl Convert for $integer {
            fn to_big(&self) -> BigInt {
                self.clone().into()
            }

            fn fit(value: BigInt) -> Option<Self> {
                value.try_into().ok()
            }
        }
    )*};
}

whole!(u8, u16, u32, u64, u128, usize, BigUint, i8, i16, i32, i64, i128, isize, BigInt);

#[cfg(feature = "num")]
mod older {
    use num_bigint_04::{BigInt, BigUint};

    use super::{Convert, Whole};

    impl Whole for BigInt {}

    impl Convert for BigInt {
        fn to_big(&self) -> super::BigInt {
            super::BigInt::from_signed_bytes_le(&self.to_signed_bytes_le())
        }

        fn fit(value: super::BigInt) -> Option<Self> {
            Some(Self::from_signed_bytes_le(&value.to_signed_bytes_le()))
        }
    }

    impl Whole for BigUint {}

    impl Convert for BigUint {
        fn to_big(&self) -> super::BigInt {
            BigInt::from(self.clone()).to_big()
        }

        fn fit(value: super::BigInt) -> Option<Self> {
            BigInt::fit(value)?.try_into().ok()
        }
    }
}
