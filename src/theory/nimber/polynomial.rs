//! The field of 2⁶⁴ elements, as polynomials over GF(2) modulo x⁶⁴ + x⁴ + x³ + x + 1.
//!
//! Bit i of a word is the coefficient of xⁱ.

/// x⁶⁴, less the modulus.
pub(super) const X_TO_64: u64 = 0b1_1011;

/// The product, in plain Rust. It takes `b` four bits at a time.
#[inline]
pub(super) const fn product(a: u64, b: u64) -> u64 {
    let mut multiples = [0; 16];
    let mut index = 0;
    while index < 8 {
        multiples[2 * index] = times_x(multiples[index]);
        multiples[2 * index + 1] = multiples[2 * index] ^ a;
        index += 1;
    }
    let (mut high, mut low) = (0, multiples[b as usize & 15]);
    let mut shift = 4;
    while shift < 64 {
        let multiple = multiples[(b >> shift) as usize & 15];
        low ^= multiple << shift;
        high ^= multiple >> (64 - shift);
        shift += 4;
    }
    reduce(high, low)
}

#[inline]
pub(super) const fn times_x(a: u64) -> u64 {
    (a << 1) ^ ((a >> 63) * X_TO_64)
}

/// `high` x⁶⁴ + `low`, where `high` is below x⁶⁰ and so one step is enough.
#[inline]
const fn reduce(high: u64, low: u64) -> u64 {
    low ^ high ^ (high << 1) ^ (high << 3) ^ (high << 4)
}
