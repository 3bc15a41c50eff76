//! Counts, modulo a number, the losing choices of very many heaps.

use alloc::vec::Vec;

use crate::theory::{LimitError, QueryError, walsh_hadamard};

/// Of the ordered choices of `heaps` heaps, how many lose, modulo `modulus`. Each heap is chosen
/// from the same list, in which `counts[v]` have the Grundy value v.
///
/// A choice loses when the xor of its values is 0. The Walsh-Hadamard transform turns that xor into
/// a product. So the count is the mean, over the s entries of the transform of `counts`, of each
/// entry to the power `heaps`. Modulo s times `modulus` the division by s is exact, so the modulus
/// need not be prime, or odd. It takes O(s·(log s + log `heaps`)) steps, with s below twice the
/// length of `counts`.
///
/// For an exact count, or heaps with unlike limits, see
/// [`count_p_positions`](crate::Game::count_p_positions).
///
/// # Errors
///
/// If the modulus is 0, or `counts` has more than 2³² entries.
///
/// # Example: take a proper divisor
///
/// ```
/// use impartial::{Tabulated, count_losing_tuples};
///
/// let takes = |&n: &u64| (1..n).filter(move |take| n % take == 0).map(move |take| n - take);
/// let mut counts = [0; 7];
/// for value in Tabulated::from_fn(&100, takes)?.values().skip(1) {
///     counts[value.0 as usize] += 1;
/// }
/// // Of the million choices of three heaps from 1 to 100, 735,494 win (Project Euler 509).
/// assert_eq!(count_losing_tuples(&counts, 3, 1_000_000_007)?, 1_000_000 - 735_494);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias("FWT", "xor convolution"))]
pub fn count_losing_tuples(counts: &[u64], heaps: u64, modulus: u32) -> Result<u32, QueryError> {
    let size = counts.len().next_power_of_two();
    let wide = match u32::try_from(size - 1) {
        _ if modulus == 0 => return Err(QueryError::ZeroModulus),
        Ok(_) => u128::from(modulus) * size as u128,
        Err(_) => return Err(LimitError::TooHardToCount.into()),
    };
    let mut spectrum = Vec::from_iter(counts.iter().map(|&count| i128::from(count)));
    spectrum.resize(size, 0);
    walsh_hadamard::<i128>(&mut spectrum);

    // `wide` is below 2⁶⁴, so no product overflows.
    let power = |entry: i128| {
        let base = entry.rem_euclid(wide as i128) as u128;
        (0..u64::BITS - heaps.leading_zeros()).rfold(1, |power, bit| {
            let square = power * power % wide;
            if heaps >> bit & 1 == 1 { square * base % wide } else { square }
        })
    };
    Ok((spectrum.into_iter().map(power).sum::<u128>() % wide / size as u128) as u32)
}
