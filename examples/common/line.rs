//! The numbers on one line, however they are separated, bracketed or quoted.

use anyhow::{Result, ensure};
use impartial::BigUint;

use super::number::{excerpt, like_thousands, plain, whole_number};

pub const MAX_HEAPS: usize = 10_000_000;
pub const WRAPPERS: [char; 10] = ['(', ')', '[', ']', '{', '}', '"', '\'', '`', ' '];

pub fn is_gap(c: char) -> bool {
    c.is_whitespace() || WRAPPERS.contains(&c) || ",;|".contains(c)
}

/// A separator that may stand inside a number is refused. But `100,200` is a list.
pub fn numbers(text: &str) -> Result<Vec<BigUint>> {
    let text: String = text.chars().map(plain).collect();
    let words = text.split(is_gap).filter(|word| !word.is_empty()).take(MAX_HEAPS + 1);
    let words = Vec::from_iter(words);
    ensure!(words.len() <= MAX_HEAPS, "a line has more than 10,000,000 heaps");
    let numbers = words.iter().copied().map(whole_number).collect::<Result<_>>()?;
    let lead = &text[..text.len() - text.trim_start_matches(is_gap).len()];
    let gaps = text.trim_matches(is_gap).split(|c| !is_gap(c)).filter(|gap| !gap.is_empty());
    let gaps = Vec::from_iter(gaps);
    let lacks_heap = |gap: &&str| gap.matches([',', ';']).count() > 1;
    ensure!(!lead.contains([',', ';']) && !gaps.iter().any(lacks_heap), "a heap is missing");
    let is_mixed = gaps.iter().any(|gap| *gap != gaps[0]);
    let has_other = gaps.iter().any(|gap| !gap.contains(','));
    let has_columns = gaps.iter().any(|gap| gap.contains([',', ';', '\t', '|']));
    for (pair, &gap) in words.windows(2).zip(&gaps) {
        ensure!(!gap.contains(&WRAPPERS[..6]), "a bracket stands between the heaps of one line");
        let (is_group, is_padded) = (like_thousands(pair[0], pair[1]), pair[1].starts_with('0'));
        let is_ambiguous = match gap {
            "," if is_group => is_padded || is_mixed || lead.contains('"'),
            "," => has_other || pair[1] == "00" || (is_mixed && lead.contains('"')),
            " " => is_group && (is_padded || has_columns),
            "\u{A0}" | "\u{2009}" | "\u{202F}" => is_group,
            _ => gap == "'",
        };
        let advice = "one number or two: use one kind of separator, and none inside a number";
        ensure!(!is_ambiguous, "{} is ambiguous, {advice}", excerpt(&pair.join(gap)));
    }
    Ok(numbers)
}
