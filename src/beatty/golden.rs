//! Multiples of φ: Wythoff's closed forms, with no set-up and no state.

use num_bigint::BigUint;

use crate::size::{Arith, Digits, HeapSize, square_root};

/// ⌊2²⁵⁶/φ⌋, as its high and low halves.
///
/// The high half alone falls short of 1/φ by 0.07·2⁻¹²⁸, and both by 0.16·2⁻²⁵⁶. For k up to 2ʷ,
/// with 2w digits, the product therefore falls short of k/φ by under 0.16·2⁻ʷ. And k/φ is more
/// than 1/(√5·k + 1) > 0.44·2⁻ʷ from any whole number, so both have one floor. The Fibonacci
/// numbers come nearest.
const INVERSE_PHI: [u128; 2] =
    [0x9E37_79B9_7F4A_7C15_F39C_C060_5CED_C834, 0x1082_276B_F3A2_7251_F86C_6A11_D0C1_8E95];

const LOW_WORD: u128 = u64::MAX as u128;

#[inline]
fn word_over_phi(k: u64) -> u64 {
    let k = u128::from(k);
    let carry = (k * (INVERSE_PHI[0] & LOW_WORD)) >> 64;
    ((k * (INVERSE_PHI[0] >> 64) + carry) >> 64) as u64
}

fn double_word_over_phi(k: u128) -> u128 {
    let (high, middle) = wide_product(k, INVERSE_PHI[0]);
    let (carry, _) = wide_product(k, INVERSE_PHI[1]);
    high + u128::from(middle.overflowing_add(carry).1)
}

/// The high and low halves of a product.
pub(super) fn wide_product(a: u128, b: u128) -> (u128, u128) {
    let (a1, a0, b1, b0) = (a >> 64, a & LOW_WORD, b >> 64, b & LOW_WORD);
    let inner = a1 * b0 + ((a0 * b0) >> 64);
    let outer = a0 * b1 + (inner & LOW_WORD);
    (a1 * b1 + (inner >> 64) + (outer >> 64), a.wrapping_mul(b))
}

/// ⌊k/φ⌋, which is ⌊(√(5k²) − k)/2⌋.
#[inline]
fn over_phi<N: HeapSize>(k: &N) -> N {
    let quotient = match k.digits() {
        Digits::Word(k) => word_over_phi(k).cast(),
        Digits::DoubleWord(k) => double_word_over_phi(k).cast(),
        Digits::Many => {
            let k = &*k.as_big();
            N::from_big((square_root(&(k * k * 5u8)) - k) >> 1)
        }
    };
    quotient.expect("k/φ is less than k")
}

/// ⌊kφ⌋, if it fits.
#[inline]
pub(crate) fn lower<N: HeapSize>(k: &N) -> Option<N> {
    over_phi(k).plus(k)
}

/// How many of ⌊φ⌋, ⌊2φ⌋, … are at most `m`: ⌊(m + 1)/φ⌋.
#[inline]
pub(crate) fn count_lower<N: HeapSize>(m: &N) -> N {
    match m.successor() {
        Some(next) => over_phi(&next),
        // m + 1 is 2^width, so the answer is the constant's leading digits.
        None => (INVERSE_PHI[0] >> (128 - m.bit_len())).cast().expect("it has the width of m"),
    }
}

/// Whether `a` is ⌊kφ⌋.
#[inline]
pub(crate) fn is_lower<N: HeapSize>(a: &N, k: &N) -> bool {
    match k.digits() {
        Digits::Many => is_big_lower(&a.as_big(), &k.as_big()),
        _ => lower(k).as_ref() == Some(a),
    }
}

/// Whether the two are ⌊kφ⌋ and ⌊kφ⌋ + k for some k, in either order.
#[inline]
pub(crate) fn is_pair<N: HeapSize>(x: &N, y: &N) -> bool {
    if let (Digits::Word(x), Digits::Word(y)) = (x.digits(), y.digits()) {
        // The wide sum needs no overflow check, so this has no branch to mispredict.
        let (a, k) = (x.min(y), x.abs_diff(y));
        return u128::from(k) + u128::from(word_over_phi(k)) == u128::from(a);
    }
    let (a, b) = (x.min(y), x.max(y));
    if let Digits::Many = b.digits()
        && !leading_digits_agree(&a.as_big(), &b.as_big())
    {
        return false;
    }
    is_lower(a, &b.minus(a))
}

/// φ is the positive root of x² − x − 1, so a = ⌊kφ⌋ exactly when f(x) = x² − xk − k² changes
/// sign between a and a + 1. That needs no square root.
fn is_big_lower(a: &BigUint, k: &BigUint) -> bool {
    // −f(a) = k² − a(a − k), and f(a + 1) − f(a) = 2a − k + 1.
    a.checked_minus(k).is_some_and(|excess| {
        (k * k).checked_minus(&(a * &excess)).is_some_and(|depth| depth <= excess + a)
    })
}

/// Whether a is b/φ as far as the 64 leading bits of b show. Nearly no pair but a true one is.
fn leading_digits_agree(a: &BigUint, b: &BigUint) -> bool {
    let leading =
        |number: &BigUint| (number >> (b.bits() - 64)).iter_u64_digits().next().unwrap_or(0);
    // Each of the three truncations loses less than 1.
    word_over_phi(leading(b)).abs_diff(leading(a)) <= 2
}
