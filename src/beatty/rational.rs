//! The floor sum of contest libraries, with no sequence to set up.

use super::BeattyError;
use super::line::{Ramp, Region};

/// The sum of ⌊(a·i + b)/m⌋ for 0 ≤ i < n, exactly, in O(log m) steps.
///
/// The arguments are those of ac-library's `floor_sum`, and `a`, `b` and `m` may have either sign.
/// Nothing wraps around. For larger numbers, use [`RealBeatty::sum`](super::RealBeatty::sum).
///
/// # Errors
///
/// If `m` is 0, if `n` is negative, or if the sum does not fit `i128`. With `n` up to 2³² it always fits.
///
/// # Example
///
/// ```
/// use impartial::beatty::floor_sum;
///
/// assert_eq!(floor_sum(4, 10, 6, 3)?, 0 + 0 + 1 + 2);
/// assert_eq!(floor_sum(3, 2, -1, 0)?, 0 - 1 - 1);
/// assert_eq!(floor_sum(1 << 32, 1, 1 << 32, 0)?, (1 << 95) - (1 << 63));
/// # Ok::<(), impartial::BeattyError>(())
/// ```
#[inline]
#[doc(alias("类欧几里得", "ac-library"))]
pub fn floor_sum(n: i64, m: i64, a: i64, b: i64) -> Result<i128, BeattyError> {
    let count = u64::try_from(n).map_err(|_| BeattyError::NoSuchIndex)?;
    in_words(count, m, a, b).map_or_else(|| in_big_numbers(count, m, a, b), Ok)
}

/// The whole parts of a/m and b/m have a closed form, and the rest lies under a line flatter than 1.
#[inline]
fn in_words(count: u64, m: i64, a: i64, b: i64) -> Option<i128> {
    let denominator = u64::try_from(m).ok().filter(|&m| m > 0)?;
    let [slope, offset] = [a, b].map(|part| part.rem_euclid(m) as u64);
    let above = Region { count, slope, offset, denominator }.points_in_words()?;
    let n = i128::from(count);
    let rise = (n * (n - 1) / 2).checked_mul(a.div_euclid(m).into())?;
    rise.checked_add(n * i128::from(b.div_euclid(m)))?.checked_add_unsigned(above)
}

#[cold]
fn in_big_numbers(count: u64, m: i64, a: i64, b: i64) -> Result<i128, BeattyError> {
    if m == 0 {
        return Err(BeattyError::ZeroDenominator);
    }
    let [m, a, b] = [m, a, b].map(|part| i128::from(part) * i128::from(m.signum()));
    // A ramp counts its terms from 1.
    let ramp = Ramp { slope: a.into(), offset: (b - a).into(), denominator: m.into() };
    ramp.sum(&count.into()).try_into().map_err(|_| BeattyError::Overflow)
}
