//! One whole number, as people type it.

use anyhow::{Result, ensure};
use impartial::BigUint;

pub const MAX_DIGITS: usize = 1_000_000;

/// Maps the full-width forms to ASCII.
pub fn plain(c: char) -> char {
    match c {
        '！'..='～' => char::from((c as u32 - 0xFEE0) as u8),
        '−' => '-',
        _ => c,
    }
}

/// The start of a long word, for a message.
pub fn excerpt(word: &str) -> String {
    let shown: String = word.chars().take(24).flat_map(char::escape_debug).collect();
    format!("`{shown}{}`", if word.chars().nth(24).is_some() { "…" } else { "" })
}

pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn check_length(digits: usize) -> Result<()> {
    ensure!(digits <= MAX_DIGITS, "a number has more than 1,000,000 digits");
    Ok(())
}

pub fn whole_number(text: &str) -> Result<BigUint> {
    let text: String = text.trim().chars().map(plain).collect();
    let shown = || excerpt(&text);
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
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(&text);
    let (whole, fraction) = unsigned.split_once(['.', '/']).unwrap_or((unsigned, ""));
    let mantissa = unsigned.split_once(['e', 'E']).map(|(start, _)| start.replace('.', ""));
    let is_exact = !mantissa.is_some_and(|start| is_digits(&start));
    ensure!(is_exact, "{} has an exponent, which may have lost digits: write them all", shown());
    ensure!(is_digits(&format!("{whole}{fraction}")), "{} is not a whole number", shown());
    ensure!(!text.starts_with('-'), "{} is negative", shown());
    let like_thousands = fraction.len() == 3 && (1..=3).contains(&whole.len()) && whole != "0";
    let advice = "a fraction or thousands: write a whole number in digits alone";
    ensure!(!like_thousands || unsigned.contains('/'), "{} is ambiguous, {advice}", shown());
    // Spreadsheets write 3 as 3.0.
    let is_whole =
        !whole.is_empty() && !unsigned.contains('/') && fraction.bytes().all(|digit| digit == b'0');
    ensure!(is_whole, "{} is a fraction, not a whole number", shown());
    check_length(whole.len())?;
    Ok(whole.parse()?)
}
