//! Short numbers, short lists and aligned rows.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};
use core::fmt::Display;

const MAX_DIGITS: usize = 24;
const MAX_ITEMS: usize = 8;

/// The text, with each long number cut down to its ends.
pub(in crate::any) fn short(text: impl Display) -> String {
    let text = text.to_string();
    let pieces = text.split_inclusive(|c: char| !c.is_ascii_digit());
    let pieces = pieces.map(|piece| match piece.bytes().take_while(u8::is_ascii_digit).count() {
        0..=MAX_DIGITS => piece.into(),
        length => format!(
            "{}…{} ({length} digits){}",
            &piece[..6],
            &piece[length - 6..length],
            &piece[length..]
        ),
    });
    pieces.collect()
}

/// The text, with "…" for all that follows its first `most` characters.
pub(in crate::any) fn clipped(text: &str, most: usize) -> String {
    text.char_indices()
        .nth(most)
        .map_or_else(|| text.into(), |(cut, _)| format!("{} …", &text[..cut]))
}

pub(in crate::any) fn heap_label(index: usize) -> String {
    format!("heap {}", index + 1)
}

/// Which of `count` items to show: all if they are few, and else the first few, `focus` and the
/// last. `None` stands for a gap.
fn some_of(count: usize, focus: usize) -> Vec<Option<usize>> {
    let mut shown = Vec::new();
    for index in 0..count {
        let is_shown = count <= MAX_ITEMS || index < 4 || index == focus || index == count - 1;
        if is_shown || shown.last() != Some(&None) {
            shown.push(is_shown.then_some(index));
        }
    }
    shown
}

/// The items with `joint` between them, and "…" for a gap.
pub(in crate::any) fn joined<T: Display>(items: &[T], focus: usize, joint: &str) -> String {
    let shown = some_of(items.len(), focus).into_iter();
    shown
        .map(|index| index.map_or("…".into(), |index| short(&items[index])))
        .collect::<Vec<_>>()
        .join(joint)
}

/// Indented rows. The first cell of each stands to the left, and the others to the right.
pub(in crate::any) fn aligned(rows: &[Vec<String>]) -> String {
    let mut widths = vec![0; rows.iter().map(Vec::len).max().unwrap_or(0)];
    for row in rows {
        row.iter()
            .zip(&mut widths)
            .for_each(|(cell, width)| *width = cell.chars().count().max(*width));
    }
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths).enumerate().map(|(column, (cell, &width))| {
            if column == 0 { format!("  {cell:<width$}") } else { format!("  {cell:>width$}") }
        });
        format!("{}\n", cells.collect::<String>().trim_end())
    };
    rows.iter().map(line).collect()
}

/// A row for each of some of `count` items.
pub(in crate::any) fn rows(
    count: usize,
    focus: usize,
    row: impl Fn(usize) -> Vec<String>,
) -> Vec<Vec<String>> {
    some_of(count, focus)
        .into_iter()
        .map(|index| index.map_or_else(|| vec!["…".into()], &row))
        .collect()
}
