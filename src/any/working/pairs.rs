//! The arithmetic of Wythoff's pairs, to repeat with a calculator.

use alloc::format;
use alloc::string::String;

use num_bigint::BigUint;

use super::text::short;
use crate::beatty::golden::lower;
use crate::size::HeapSize;

/// The most decimals of φ that are shown.
const MAX_PLACES: u32 = 20;

/// ⌊kφ⌋.
fn times_phi(k: &BigUint) -> BigUint {
    lower(k).expect("a big number holds any product")
}

/// `scaled` over 10 to the power `places`, with dots for the digits that were cut off.
fn decimal(scaled: &BigUint, places: u32) -> String {
    let unit = BigUint::from(10u8).pow(places);
    format!("{}.{:0>2$}…", short(scaled / &unit), scaled % &unit, places as usize)
}

/// φ to enough places for these heaps: kφ may come within 1/(3k) of a whole number.
pub(in crate::any) fn phi<N: HeapSize>(heaps: &[N]) -> String {
    let digits = heaps.iter().map(N::bit_len).max().unwrap_or(0) * 31 / 100 + 1;
    let places = (2 * digits + 3).min(MAX_PLACES.into()) as u32;
    format!("φ = (1 + √5) ÷ 2 = {}", decimal(&times_phi(&BigUint::from(10u8).pow(places)), places))
}

/// How the pair with the difference `k` is found, for k ≥ 1.
pub(in crate::any) fn pair_with_gap(k: &BigUint) -> String {
    let (product, a) = (decimal(&times_phi(&(k * 100u8)), 2), times_phi(k));
    let (b, a, k) = (short(&a + k), short(a), short(k));
    format!("{k} × φ = {product}, which rounds down to {a}, and {a} + {k} = {b}")
}

/// How the pair of a heap is found, for a heap of at least 1. The first try may miss.
pub(in crate::any) fn pair_of_heap(heap: &BigUint) -> String {
    // With n = 100·heap, n/φ = nφ − n and n/φ² = 2n − nφ.
    let (n, mut lines) = (heap * 100u8, String::new());
    let product = times_phi(&n);
    for (divisor, quotient) in [("φ", &product - &n), ("φ²", 2u8 * &n - &product - 1u8)] {
        let k = &quotient / 100u8 + 1u8;
        let (quotient, pair) = (decimal(&quotient, 2), pair_with_gap(&k));
        lines += &format!(
            "\n  {} ÷ {divisor} = {quotient}, so try k = {}: {pair}.",
            short(heap),
            short(&k)
        );
        if times_phi(&k) == *heap {
            break;
        }
    }
    lines
}
