//! Roots of any degree, at a cost that grows only with the degree's length.
//!
//! An exact k-th power has k times the digits of its base. The powers here keep only their leading
//! digits, rounded in a known direction, which is enough to prove a bound.

use core::cmp::Ordering;

use num_bigint::BigUint;
use num_traits::{One, Zero};

/// A positive number, `digits`·2^`exponent`.
#[derive(Clone)]
struct Leading {
    digits: BigUint,
    exponent: i128,
}

impl Leading {
    fn length(&self) -> i128 {
        i128::from(self.digits.bits()) + self.exponent
    }

    /// The floor of the number over 2^`exponent`.
    fn in_units(&self, exponent: i128) -> BigUint {
        let shift = self.exponent - exponent;
        if shift < 0 { &self.digits >> -shift } else { &self.digits << shift }
    }

    fn compare(&self, other: &Self) -> Ordering {
        let unit = self.exponent.min(other.exponent);
        let by_length = self.length().cmp(&other.length());
        by_length.then_with(|| self.in_units(unit).cmp(&other.in_units(unit)))
    }

    /// The power, rounded up or down, to somewhat more digits than the base has.
    fn power(&self, degree: u32, up: bool) -> Self {
        let mut power = Self { digits: BigUint::one(), exponent: 0 };
        for place in (0..u32::BITS - degree.leading_zeros()).rev() {
            power = Self { digits: &power.digits * &power.digits, exponent: 2 * power.exponent };
            if degree >> place & 1 == 1 {
                power.digits *= &self.digits;
                power.exponent += self.exponent;
            }
            let cut = power.digits.bits().saturating_sub(self.digits.bits() + 64);
            power.digits = (power.digits >> cut) + u8::from(up && cut > 0);
            power.exponent += i128::from(cut);
        }
        power
    }
}

/// A whole number within a few of the root of `target`, which is at least 1.
fn estimate(target: &Leading, degree: u32) -> BigUint {
    let length = (target.length() - 1) / i128::from(degree) + 1;
    // Newton's step squares the relative error and multiplies it by about the degree.
    let margin = i128::from(degree.ilog2()) + 4;
    let mut known = length.min(2 * margin + 8);
    let mut root = Leading { digits: BigUint::ZERO, exponent: length - known };
    for place in (0..known as u64).rev() {
        root.digits.set_bit(place, true);
        let fits = root.power(degree, false).compare(target).is_le();
        root.digits.set_bit(place, fits);
    }
    while known < length {
        known = length.min(2 * known - margin);
        let exponent = length - known;
        root = Leading { digits: root.in_units(exponent), exponent };
        let divisor = root.power(degree - 1, false);
        let quotient = target.in_units(divisor.exponent + exponent) / divisor.digits;
        root.digits = (root.digits * (degree - 1) + quotient) / degree;
    }
    root.digits
}

/// A close upper or lower bound on the root of a fixed-point number with `bits` after the point.
/// The estimate is only a start: a power rounded the safe way proves the bound.
pub(super) fn root_bound(x: &BigUint, bits: u64, degree: u32, up: bool) -> BigUint {
    if x.is_zero() {
        return BigUint::ZERO;
    }
    let target = Leading { digits: x.clone(), exponent: i128::from(bits) * i128::from(degree - 1) };
    let mut bound = Leading { digits: estimate(&target, degree), exponent: 0 };
    let wrong_side = if up { Ordering::Less } else { Ordering::Greater };
    let mut margin = BigUint::one();
    while bound.power(degree, !up).compare(&target) == wrong_side {
        // The root is at least 1.
        bound.digits =
            if up { bound.digits + &margin } else { bound.digits.max(&margin + 1u8) - &margin };
        margin <<= 1;
    }
    bound.digits
}

/// The root of `x`, if it is whole.
pub(super) fn exact_root(x: &BigUint, degree: u32) -> Option<BigUint> {
    if x.bits() <= u64::from(degree) {
        return (x.bits() <= 1).then(|| x.clone());
    }
    let mut root = root_bound(x, 0, degree, false);
    loop {
        match root.pow(degree).cmp(x) {
            Ordering::Less => root += 1u8,
            Ordering::Equal => return Some(root),
            Ordering::Greater => return None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bounds_are_true_and_close() {
        for degree in [1, 2, 3, 5, 12, 100] {
            for bits in [0, 1, 64, 200] {
                for x in (0..300).step_by(11).map(|exponent| BigUint::from(3u8).pow(exponent)) {
                    let [low, high] = [false, true].map(|up| root_bound(&x, bits, degree, up));
                    let target = x << (bits * u64::from(degree - 1));
                    assert!(low.pow(degree) <= target && target <= high.pow(degree));
                    assert!(high - low <= BigUint::from(4u8), "{degree} {bits} {target}");
                }
            }
        }
    }
}
