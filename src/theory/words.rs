//! Numbers and lists, as players read them.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

/// Prints index 0 as "1st". Code counts heaps from 0 and players from 1; an ordinal misleads
/// neither.
pub(crate) struct Ordinal(pub(crate) usize);

impl fmt::Display for Ordinal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = self.0 as u128 + 1;
        let suffix = match (place % 10, place % 100) {
            (_, 11..=13) => "th",
            (1, _) => "st",
            (2, _) => "nd",
            (3, _) => "rd",
            _ => "th",
        };
        write!(f, "{place}{suffix}")
    }
}

/// As in "1, 3 or 4".
pub(crate) fn listed(items: &[impl fmt::Display], joint: &str) -> String {
    let words: Vec<String> = items.iter().map(ToString::to_string).collect();
    match &words[..] {
        [others @ .., last] if !others.is_empty() => {
            format!("{} {joint} {last}", others.join(", "))
        }
        _ => words.concat(),
    }
}
