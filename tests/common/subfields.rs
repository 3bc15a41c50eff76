//! The numbers on which nim products are checked.

use impartial::BigUint;

/// Numbers of up to `bits` bits: the edges of each subfield, and random ones of every length.
pub fn samples(bits: u64) -> Vec<BigUint> {
    let mut random = fastrand::Rng::with_seed(bits);
    let mut of_length =
        |length| (0..length).fold(BigUint::from(0u8), |n, _| n * 2u8 + random.u8(..2));
    let mut samples = vec![
        BigUint::from(0u8),
        BigUint::from(1u8),
        of_length(bits),
        of_length(bits),
        of_length(bits),
    ];
    for length in (1..=bits.ilog2()).map(|level| 1u64 << level) {
        samples.extend([BigUint::from(1u8) << (length / 2), (BigUint::from(1u8) << length) - 1u8]);
        samples.extend([of_length(length), of_length(length * 3 / 4)]);
    }
    samples
}
