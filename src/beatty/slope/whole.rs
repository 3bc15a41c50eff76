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
