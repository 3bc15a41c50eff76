//! The pieces of an explanation that several games share.

mod columns;
mod digits;
mod law;
pub(super) mod pairs;
mod product;
mod text;
mod values;

use alloc::format;
use alloc::string::String;
use core::fmt::Display;

pub(super) use columns::Columns;
pub(super) use digits::{by_automaton, values_by_automaton};
pub(super) use law::by_law;
pub(super) use product::product;
pub(super) use text::{heap_label, joined, short};
pub(super) use values::{Measure, Values};

/// A theorem at work on one position.
pub(super) struct Working {
    pub(super) theorem: String,
    /// Indented lines.
    pub(super) table: String,
    /// What the table shows, as the start of a sentence that ends with who wins.
    pub(super) reason: String,
    /// Where the position is won, how a pupil finds the move.
    pub(super) method: Option<String>,
    /// The heap that the method moves in. It is the heap of the `Focus`, if the method can move there.
    pub(super) heap: usize,
}

impl Working {
    /// A working that shows only the heaps, and has no method for a pupil.
    pub(super) fn plain<N: Display>(
        theorem: String,
        heaps: &[N],
        reason: String,
        focus: &Focus<'_, N>,
    ) -> Self {
        let table = format!("  {}\n", joined(heaps, focus.heap, " "));
        Self { theorem, table, reason, method: None, heap: focus.heap }
    }
}

/// The move that an explanation is about.
pub(super) struct Focus<'a, N> {
    /// The first heap that the move changes. It is shown even where a long list of heaps is shortened.
    pub(super) heap: usize,
    /// The heaps that it leaves, if it is still to be made.
    pub(super) left: Option<&'a [N]>,
}
