//! What a position's `Debug` text tells that its hash does not.
//!
//! A `BTreeSet` hashes just as a sorted `Vec` does, and an `isize` just as the tag of an enum. Each
//! takes several times the memory of its twin.

use core::fmt::{self, Debug, Write};

use super::scale::{BLOCK, Pieces, WORD};

/// Counts of what one position has hashed and printed.
#[derive(Clone, Copy, Default)]
pub(super) struct Shape {
    pieces: Pieces,
    trees: u64,
    names: u64,
    numerals: u64,
}

impl Shape {
    /// The bytes that the pieces of a position take beyond their weight on the scale.
    #[inline]
    pub(super) fn hidden_bytes(&mut self, position: &dyn Debug, mut pieces: Pieces) -> u64 {
        // Printing is slow, so one position stands for all until they have doubled in size.
        if pieces.numbers + pieces.tags > 2 * (self.pieces.numbers + self.pieces.tags + 1) {
            *self = Self { pieces, ..Self::default() };
            // If the printing fails, what it has shown so far must do.
            write!(self, "{position:?}").ok();
        }
        let mut bytes = 0;
        // A variant prints its name.
        if self.names < self.pieces.tags && self.numerals >= self.pieces.tags {
            pieces.add(pieces.tags, WORD);
            bytes += pieces.tags * (WORD - 1);
        }
        if self.trees > 0 {
            // A node has a header and 11 places, of which about 7 are in use. A small tree uses fewer.
            bytes += (pieces.bytes + 5 * pieces.numbers) / 2;
            bytes += self.trees * (BLOCK + 4 * pieces.widest);
        }
        bytes
    }
}

impl Write for Shape {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        // A struct prints its brace between spaces.
        self.trees += u64::from(text == "{");
        self.names += u64::from(text.starts_with(char::is_uppercase));
        self.numerals += u64::from(text.starts_with(char::is_numeric));
        Ok(())
    }
}
