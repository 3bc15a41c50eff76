//! The product of polynomials, by the processor's carry-less multiplication if it has one.

use core::convert::identity;

use super::polynomial;

/// [`polynomial::product`], which is its portable twin.
#[inline]
pub(super) fn product(a: u64, b: u64) -> u64 {
    product_in_basis(a, b, identity, identity)
}

/// The product of two words that `into` makes polynomials of, and `back` restores. The changes of
/// basis come along so that each twin is one straight run of code, with no call in its middle.
#[inline]
pub(super) fn product_in_basis(
    a: u64,
    b: u64,
    into: impl Fn(u64) -> u64,
    back: impl Fn(u64) -> u64,
) -> u64 {
    #[cfg(all(feature = "std", target_arch = "x86_64"))]
    if std::is_x86_feature_detected!("pclmulqdq") {
        #[expect(unsafe_code, reason = "SIMD dispatch")]
        // SAFETY: this processor has PCLMULQDQ, and that is all that `with_pclmulqdq` asks.
        return unsafe { with_pclmulqdq(a, b, into, back) };
    }
    portable(a, b, into, back)
}

#[inline(never)]
fn portable(a: u64, b: u64, into: impl Fn(u64) -> u64, back: impl Fn(u64) -> u64) -> u64 {
    back(polynomial::product(into(a), into(b)))
}

#[cfg(all(feature = "std", target_arch = "x86_64"))]
#[target_feature(enable = "pclmulqdq")]
fn with_pclmulqdq(a: u64, b: u64, into: impl Fn(u64) -> u64, back: impl Fn(u64) -> u64) -> u64 {
    use core::arch::x86_64::{
        _mm_clmulepi64_si128, _mm_cvtsi64_si128, _mm_cvtsi128_si64, _mm_xor_si128,
    };

    let load = |word: u64| _mm_cvtsi64_si128(word as i64);
    let x_to_64 = load(polynomial::X_TO_64);
    let whole = _mm_clmulepi64_si128::<0>(load(into(a)), load(into(b)));
    // Replace x⁶⁴ in the high word, and then again in the few bits that this carries.
    let once = _mm_clmulepi64_si128::<1>(whole, x_to_64);
    let twice = _mm_clmulepi64_si128::<1>(once, x_to_64);
    back(_mm_cvtsi128_si64(_mm_xor_si128(_mm_xor_si128(whole, once), twice)) as u64)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_twins_multiply_as_by_hand() {
        let by_hand = |a: u64, b: u64| {
            (0..64).rfold(0u128, |sum, bit| {
                let sum = (sum << 1) ^ u128::from(a * (b >> bit & 1));
                sum.min(sum ^ 0x1_0000_0000_0000_001B)
            }) as u64
        };
        let mut random = fastrand::Rng::with_seed(14);
        let mut words = std::vec![0, 1, 2, 1 << 63, 0xF << 60, u64::MAX];
        words.extend((0..100).map(|_| random.u64(..)));
        for &a in &words {
            for &b in &words {
                assert_eq!([product(a, b), polynomial::product(a, b)], [by_hand(a, b); 2]);
            }
        }
    }
}
