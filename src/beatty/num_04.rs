//! The integers of num-bigint 0.4. With them `Quadratic` takes a `BigRational` too.

use num_bigint::BigInt;

use super::Quadratic;

impl From<num_bigint_04::BigInt> for Quadratic {
    fn from(whole: num_bigint_04::BigInt) -> Self {
        BigInt::from_signed_bytes_le(&whole.to_signed_bytes_le()).into()
    }
}

impl From<num_bigint_04::BigUint> for Quadratic {
    fn from(whole: num_bigint_04::BigUint) -> Self {
        num_bigint_04::BigInt::from(whole).into()
    }
}
