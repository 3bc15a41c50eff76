//! Greatest common divisors, by Lehmer's method.

use num_bigint::BigInt;
use num_traits::{One, Signed, ToPrimitive, Zero};

/// The greatest common divisor, which is never negative.
///
/// `BigInt::gcd` passes over the whole of both numbers for each bit. The leading bits alone decide
/// Euclid's first few dozen quotients, so here one pass serves them all.
pub(super) fn gcd(x: &BigInt, y: &BigInt) -> BigInt {
    if x.is_one() || y.is_one() {
        return BigInt::one();
    }
    let (mut x, mut y) = (x.abs(), y.abs());
    if x < y {
        (x, y) = (y, x);
    }
    while !y.is_zero() {
        if let (Some(x), Some(y)) = (x.to_u64(), y.to_u64()) {
            return word_gcd(x, y).into();
        }
        let shift = x.bits().saturating_sub(120);
        let leading = |number: &BigInt| (number >> shift).to_i128().expect("it has 120 bits");
        (x, y) = match sure_steps(leading(&x), leading(&y)) {
            [_, 0, ..] => (y.clone(), x % y),
            [a, b, c, d] => (&x * a + &y * b, x * c + y * d),
        };
    }
    x
}

/// Stein's binary method for positive numbers, in a form that compiles without branches.
fn word_gcd(x: u64, y: u64) -> u64 {
    let twos = (x | y).trailing_zeros();
    let (mut x, mut y) = (x >> x.trailing_zeros(), y >> y.trailing_zeros());
    while x != y {
        (x, y) = (x.min(y), x.abs_diff(y) >> x.wrapping_sub(y).trailing_zeros());
    }
    x << twos
}

/// The matrix of Euclid's steps, as far as any numbers with these leading bits share them.
fn sure_steps(mut x: i128, mut y: i128) -> [i128; 4] {
    let [mut a, mut b, mut c, mut d] = [1, 0, 0, 1];
    while y + c > 0 && y + d > 0 {
        let quotient = (x + a) / (y + c);
        if quotient != (x + b) / (y + d) {
            break;
        }
        [a, b, c, d] = [c, d, a - quotient * c, b - quotient * d];
        (x, y) = (y, x - quotient * y);
    }
    [a, b, c, d]
}

/// Both numbers divided by their greatest common divisor. They are not both zero.
pub(super) fn cancel(x: BigInt, y: BigInt) -> (BigInt, BigInt) {
    let common = gcd(&x, &y);
    if common.is_one() { (x, y) } else { (x / &common, y / common) }
}

#[cfg(test)]
mod tests {
    use num_integer::Integer;

    use super::*;

    #[test]
    fn agrees_with_the_binary_method() {
        let power = |base: i32, exponent: u32| BigInt::from(base).pow(exponent);
        for i in (0..400).step_by(13) {
            for j in (0..400).step_by(17) {
                let common = power(5, i * j % 90) + 2;
                let (x, y) = ((power(-3, i) - 1) * &common, (power(2, j) - 1) * &common);
                assert_eq!(gcd(&x, &y), Integer::gcd(&x, &y), "{i} {j}");
            }
        }
    }
}
