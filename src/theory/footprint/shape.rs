//! What a position's `Debug` text tells that its hash does not.
//!
//! A `BTreeSet` hashes just as a sorted `Vec` does, and an `isize` just as the tag of an enum. Each
//! takes several times the memory of its twin. And a hash may leave out fields, as a Zobrist key does.

use core::fmt::{self, Debug, Write};
use core::mem;

use super::scale::{BLOCK, Pieces, WORD};

/// An item that prints longer than this is a text or a big number, and no single cell.
const LONGEST_CELL: u64 = 64;

/// Counts of what one position has hashed and printed.
#[derive(Clone, Copy, Default)]
pub(super) struct Shape {
    pieces: Pieces,
    trees: u64,
    names: u64,
    numerals: u64,
    /// The characters since the last comma.
    item: u64,
    /// The fewest bytes that can hold the items printed, and as many as they are likely to take.
    least: u64,
    likely: u64,
    /// The bytes of the fields that the hash leaves out.
    pub(super) unhashed: u64,
}

impl Shape {
    /// The shape of a position, whose hash has shown these bytes and pieces.
    #[inline(never)]
    pub(super) fn of(position: &dyn Debug, (hashed, pieces): (u64, Pieces)) -> Self {
        let mut shape = Self { pieces, ..Self::default() };
        // If the printing fails, what it has shown so far must do.
        write!(shape, "{position:?},").ok();
        if shape.least > hashed {
            shape.unhashed = shape.likely - hashed;
        }
        shape
    }

    /// The bytes that a position of this shape takes beyond its weight on the scale.
    #[inline]
    pub(super) fn hidden_bytes(&self, mut pieces: Pieces) -> u64 {
        let mut bytes = self.unhashed;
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
        for byte in text.bytes() {
            self.item += 1;
            if byte == b',' {
                // The text does not tell a cell's width, so each counts as a word.
                let (least, likely) = match mem::take(&mut self.item) {
                    ..=LONGEST_CELL => (1, 8),
                    length => (length / 4, length),
                };
                (self.least, self.likely) = (self.least + least, self.likely + likely);
            }
        }
        Ok(())
    }
}
