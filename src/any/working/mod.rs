//! The pieces of an explanation that several games share.

mod columns;
mod product;
mod text;
mod values;

use alloc::string::String;

pub(super) use columns::columns;
pub(super) use product::product;
pub(super) use text::{heap_label, joined, short};
pub(super) use values::Values;

/// A theorem at work on one position.
pub(super) struct Working {
    pub(super) theorem: String,
    /// Indented lines.
    pub(super) table: String,
    /// What the table shows, as the start of a sentence that ends with who wins.
    pub(super) reason: String,
}
