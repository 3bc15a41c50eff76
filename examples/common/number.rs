//! One whole number, as people type it.
#![allow(dead_code, reason = "each example uses a part")]

use std::borrow::Cow;

use anyhow::{Context, Result, ensure};
use impartial::BigUint;

pub const MAX_DIGITS: usize = 1_000_000;

/// Maps full-width forms and the like to ASCII. It makes no `"`, which would start a quoted cell.
pub fn plain(text: &str) -> Cow<'_, str> {
    let ascii = |c| match c {
        '＂' => Some('“'),
        '！'..='～' => Some(char::from((c as u32 - 0xFEE0) as u8)),
        '−' => Some('-'),
        '、' => Some(','),
        '‘' | '’' => Some('\''),
        '【' => Some('['),
        '】' => Some(']'),
        '\u{3000}' => Some(' '),
        // A byte-order mark and a zero-width space.
        '\u{FEFF}' | '\u{200B}' => None,
        _ => Some(c),
    };
    if text.is_ascii() { text.into() } else { text.chars().filter_map(ascii).collect() }
}

/// The start of a long word, for a message.
pub fn excerpt(word: &str) -> String {
    let shown: String = word.chars().take(24).flat_map(char::escape_debug).collect();
    format!("`{shown}{}`", if word.chars().nth(24).is_some() { "…" } else { "" })
}

pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether a word marks the lack of a number.
pub fn is_missing(word: &str) -> bool {
    (word.starts_with('#') && word.contains(['!', '?', '/']))
        || ["NA", "N/A", "INF", "NAN", "NULL", "NONE", "?", "-", "--"]
            .contains(&&*word.to_uppercase())
}

/// Whether these could be the first group of a number's digits, and a later one.
pub fn like_thousands(first: &str, later: &str) -> bool {
    let is_first_group = is_digits(first) && first.len() <= 3 && !first.starts_with('0');
    is_first_group && later.find('.').unwrap_or(later.len()) == 3
}

fn check_length(digits: usize) -> Result<()> {
    ensure!(digits <= MAX_DIGITS, "a number has more than 1,000,000 digits");
    Ok(())
}

pub fn whole_number(text: &str) -> Result<BigUint> {
    if let Ok(small) = text.parse::<u64>() {
        return Ok(small.into());
    }
    let text = &*plain(text.trim());
    let shown = || excerpt(text);
    let power = text.split_once('^').filter(|(a, b)| is_digits(a) && is_digits(b));
    if let Some((base, exponent)) = power {
        let (base, exponent) = (whole_number(base)?, exponent.parse().unwrap_or(u32::MAX));
        // A digit is over 3 bits, so this refuses a hopeless power before it is computed.
        check_length((base.bits().saturating_sub(1) * u64::from(exponent) / 4).try_into()?)?;
        let power = base.pow(exponent);
        let is_short = power.bits() < 3 * MAX_DIGITS as u64
            || power < BigUint::from(10u8).pow(MAX_DIGITS as u32);
        return check_length(if is_short { 0 } else { usize::MAX }).map(|()| power);
    }
    ensure!(!text.starts_with('#'), "{} is a spreadsheet's cell with no number", shown());
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    let (mantissa, exponent) = unsigned.split_once(['e', 'E']).unwrap_or((unsigned, ""));
    let (whole, fraction) = mantissa.split_once(['.', '/']).unwrap_or((mantissa, ""));
    let exponent = exponent.parse::<i32>().ok().filter(|_| !mantissa.contains('/'));
    let is_number =
        is_digits(&format!("{whole}{fraction}")) && (exponent.is_some() || mantissa == unsigned);
    ensure!(is_number, "{} is not a whole number", shown());
    ensure!(!text.starts_with('-'), "{} is negative", shown());
    if let Some(exponent) = exponent {
        let advice = "write them all, or a power such as 10^18";
        return scientific(whole, fraction, exponent).with_context(|| {
            format!(
                "{} has an exponent, and is a fraction or may have lost digits: {advice}",
                shown()
            )
        });
    }
    let advice = "a fraction or thousands: write a whole number in digits alone";
    ensure!(
        !like_thousands(whole, fraction) || unsigned.contains('/'),
        "{} is ambiguous, {advice}",
        shown()
    );
    // Spreadsheets write 3 as 3.0.
    let is_whole =
        !whole.is_empty() && !unsigned.contains('/') && fraction.bytes().all(|digit| digit == b'0');
    ensure!(is_whole, "{} is a fraction, not a whole number", shown());
    check_length(whole.len())?;
    Ok(whole.parse()?)
}

/// A float holds 15 digits, but may be printed with fewer. Programs that drop trailing zeros, as in
/// `1e+05`, print at least 6.
fn scientific(whole: &str, fraction: &str, exponent: i32) -> Option<BigUint> {
    let places = usize::try_from(exponent).ok()?;
    let most = if places <= fraction.len() {
        15
    } else if fraction.is_empty() {
        6
    } else {
        0
    };
    let (before, after) = fraction.split_at(places.min(fraction.len()));
    let is_exact = whole.len() + places <= most && after.bytes().all(|digit| digit == b'0');
    is_exact.then(|| format!("{whole}{before:0<places$}").parse().ok())?
}

/// Reads a flag as a heap is read, if it lies from `LEAST` to `MOST` and fits the type.
pub fn within<T: TryFrom<u64>, const LEAST: u64, const MOST: u64>(text: &str) -> Result<T> {
    let number = u64::try_from(whole_number(text)?).ok().filter(|n| (LEAST..=MOST).contains(n));
    number.and_then(|n| n.try_into().ok()).with_context(|| format!("it is not in {LEAST}..={MOST}"))
}

pub fn flag<T: TryFrom<u64>>(text: &str) -> Result<T> {
    within::<T, 0, { u64::MAX }>(text)
}
