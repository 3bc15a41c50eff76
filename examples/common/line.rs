//! The numbers on one line, however they are separated, bracketed or quoted.

use anyhow::{Result, ensure};
use impartial::BigUint;

use super::number::{excerpt, like_thousands, plain, whole_number};

pub const MAX_HEAPS: usize = 10_000_000;
pub const OPENERS: [char; 3] = ['(', '[', '{'];
pub const CLOSERS: [char; 3] = [')', ']', '}'];
pub const WRAPPERS: [char; 12] = ['(', '[', '{', ')', ']', '}', '"', '“', '”', '\'', '`', ' '];
pub const SEPARATORS: [char; 4] = ['\t', ';', '|', ','];

pub fn is_gap(c: char) -> bool {
    !c.is_ascii_digit() && (c.is_whitespace() || WRAPPERS.contains(&c) || SEPARATORS.contains(&c))
}

pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_gap).filter(|word| !word.is_empty())
}

/// What stands between the words.
pub fn gaps(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.trim_matches(is_gap).split(|c| !is_gap(c)).filter(|gap| !gap.is_empty())
}

/// What stands before the first word.
pub fn lead(text: &str) -> &str {
    &text[..text.find(|c| !is_gap(c)).unwrap_or(text.len())]
}

/// A separator that may stand inside a number is refused. But `100,200` is a list.
pub fn numbers(text: &str) -> Result<Vec<BigUint>> {
    let text = &*plain(text);
    let numbers = words(text).take(MAX_HEAPS + 1).map(whole_number).collect::<Result<Vec<_>>>()?;
    ensure!(numbers.len() <= MAX_HEAPS, "a line has more than 10,000,000 heaps");
    // Most lines are as plain as this, and need none of the checks below.
    if text.bytes().all(|byte| byte == b' ' || byte.is_ascii_digit()) && !text.contains(" 0") {
        return Ok(numbers);
    }
    let lacks_heap = |gap: &str| gap.matches([',', ';', '|']).count() > 1;
    ensure!(!lead(text).contains([',', ';']) && !gaps(text).any(lacks_heap), "a heap is missing");
    let (first, is_quoted) = (gaps(text).next(), lead(text).contains(['"', '“']));
    let is_mixed = gaps(text).any(|gap| Some(gap) != first);
    let has_other = gaps(text).any(|gap| !gap.contains(','));
    let has_columns = gaps(text).any(|gap| gap.contains(SEPARATORS));
    for ((before, after), gap) in words(text).zip(words(text).skip(1)).zip(gaps(text)) {
        let has_bracket = gap.contains(OPENERS) || gap.contains(CLOSERS);
        ensure!(!has_bracket, "a bracket stands between the heaps of one line");
        let (is_group, is_padded) = (like_thousands(before, after), after.starts_with('0'));
        let is_ambiguous = match gap {
            "," if is_group => is_padded || is_mixed || is_quoted,
            "," => has_other || after == "00" || (is_mixed && is_quoted),
            " " => is_group && (is_padded || has_columns),
            "\u{A0}" | "\u{2009}" | "\u{202F}" => is_group,
            _ => gap == "'",
        };
        let advice = "one number or two: use one kind of separator, and none inside a number";
        ensure!(!is_ambiguous, "{} is ambiguous, {advice}", excerpt(&[before, after].join(gap)));
    }
    Ok(numbers)
}
