//! Square roots of big integers.

use num_bigint::BigUint;

/// ⌊√n⌋.
///
/// `BigUint::sqrt` runs every Newton step at full length. A step doubles the correct digits, so
/// here each works on just twice the digits of the one before, and all together cost about two
/// divisions.
pub(crate) fn square_root(n: &BigUint) -> BigUint {
    let length = n.bits().div_ceil(2);
    let mut known = length.min(63);
    let leading = |digits: u64| n >> (2 * (length - digits));
    let mut root = leading(known).sqrt();
    while known < length {
        // `root` is within 2 of the truth, so within 2^(gain + 1) once shifted. Newton's step
        // leaves it at most error² / 2·root ≤ 1 too high, and never below the floor.
        let gain = (known - 2).min(length - known);
        known += gain;
        root <<= gain;
        root = (leading(known) / &root + root) >> 1;
    }
    while &root * &root > *n {
        root -= 1u8;
    }
    root
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn is_exact_on_both_sides_of_a_square() {
        assert_eq!(square_root(&BigUint::ZERO), BigUint::ZERO);
        for base in [2u8, 3, 7] {
            for exponent in 1..600 {
                let power = BigUint::from(base).pow(exponent);
                for root in [&power - 1u8, power] {
                    let square = &root * &root;
                    assert_eq!(square_root(&square), root);
                    assert_eq!(square_root(&(&square + &root * 2u8)), root);
                    assert_eq!(square_root(&(square - 1u8)), root - 1u8);
                }
            }
        }
    }
}
