//! Nimbers of several words, each field built from two halves in the field below it.
//!
//! A number is a slice of 2ᵏ words, lowest first. Its halves are l and h in hF + l, where
//! F² = F + F/2. Each call halves the length, so no recursion is more than 64 deep.
//!
//! The words are held as polynomials. That changes the basis once, and not in each product.

use super::basis::{IMAGES, TO_NIMBER, TO_POLYNOMIAL};
use super::{carryless, word};

/// How many times the length of its numbers any `scratch` must have.
pub(super) const SCRATCH: usize = 4;

/// Sets `a` to `a` times `b`.
pub(super) fn multiply(a: &mut [u64], b: &[u64], scratch: &mut [u64]) {
    let (copy, scratch) = scratch.split_at_mut(a.len());
    copy.copy_from_slice(a);
    product(a, copy, b, scratch);
}

/// Karatsuba's three products. It needs twice the length as scratch.
fn product(out: &mut [u64], a: &[u64], b: &[u64], scratch: &mut [u64]) {
    if let [out] = out {
        *out = carryless::product(a[0], b[0]);
        return;
    }
    let half = out.len() / 2;
    let (low, high) = out.split_at_mut(half);
    let (a, b) = if is_zero(&b[half..]) { (b, a) } else { (a, b) };
    let ((a_low, a_high), (b_low, b_high)) = (a.split_at(half), b.split_at(half));
    product(low, a_low, b_low, scratch);
    if is_zero(a_high) {
        return product(high, a_low, b_high, scratch);
    }
    let (sums, scratch) = scratch.split_at_mut(2 * half);
    let (a_sum, b_sum) = sums.split_at_mut(half);
    for index in 0..half {
        (a_sum[index], b_sum[index]) = (a_low[index] ^ a_high[index], b_low[index] ^ b_high[index]);
    }
    product(high, a_sum, b_sum, scratch);
    add(high, low);
    let highs = a_sum;
    product(highs, a_high, b_high, scratch);
    times_top_bit(highs);
    add(low, highs);
}

/// The top bit is Ft, with t the top bit of a half, and (hF + l)Ft = (h + l)tF + ht².
fn times_top_bit(a: &mut [u64]) {
    if let [a] = a {
        *a = carryless::product(*a, IMAGES[63]);
        return;
    }
    let (low, high) = a.split_at_mut(a.len() / 2);
    add(low, high);
    low.swap_with_slice(high);
    times_top_bit(high);
    times_top_bit(low);
    times_top_bit(low);
}

/// Inverts a number that is not 0. Its product with its conjugate, hF + h + l, is below F.
pub(super) fn invert(a: &mut [u64], scratch: &mut [u64]) {
    if let [a] = a {
        return as_nimber(a, word::inverse);
    }
    let half = a.len() / 2;
    let (conjugate, scratch) = scratch.split_at_mut(a.len());
    conjugate.copy_from_slice(a);
    add(&mut conjugate[..half], &a[half..]);
    multiply(a, conjugate, scratch);
    invert(&mut a[..half], scratch);
    multiply(a, conjugate, scratch);
}

/// Undoes (hF + l)² = h²F + h²(F/2) + l².
pub(super) fn take_root(a: &mut [u64], scratch: &mut [u64]) {
    if let [a] = a {
        return as_nimber(a, word::square_root);
    }
    let (low, high) = a.split_at_mut(a.len() / 2);
    let carried = &mut scratch[..high.len()];
    carried.copy_from_slice(high);
    times_top_bit(carried);
    add(low, carried);
    take_root(low, scratch);
    take_root(high, scratch);
}

fn as_nimber(polynomial: &mut u64, change: fn(u64) -> u64) {
    *polynomial = TO_POLYNOMIAL.apply(change(TO_NIMBER.apply(*polynomial)));
}

fn add(sum: &mut [u64], other: &[u64]) {
    sum.iter_mut().zip(other).for_each(|(sum, other)| *sum ^= other);
}

fn is_zero(a: &[u64]) -> bool {
    a.iter().all(|&word| word == 0)
}
