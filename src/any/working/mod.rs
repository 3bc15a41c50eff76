//! The pieces of an explanation that several games share.

mod columns;
mod text;
mod values;

use alloc::string::String;

pub(super) use columns::columns;
pub(super) use text::{aligned, heap_label, joined, rows, short};
pub(super) use values::{Values, with_twin};

/// A theorem at work on one position.
pub(super) struct Working {
    pub(super) theorem: String,
    /// Indented lines.
    pub(super) table: String,
    /// What the table shows, as the start of a sentence that ends with who wins.
    pub(super) reason: String,
}
