//! Heap numbers for players.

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
