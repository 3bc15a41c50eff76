//! Short numbers, short lists and aligned rows.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};
use core::fmt::Display;

const MAX_DIGITS: usize = 24;
const MAX_ITEMS: usize = 8;

/// A number, cut down to its ends if it is long.
pub(in crate::any) fn short(number: impl Display) -> String {
    match number.to_string() {
        digits if digits.len() <= MAX_DIGITS => digits,
        digits => {
            format!("{}…{} ({} digits)", &digits[..6], &digits[digits.len() - 6..], digits.len())
        }
    }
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

/// The numbers with `joint` between them, and "…" for a gap.
pub(in crate::any) fn joined<T: Display>(numbers: &[T], focus: usize, joint: &str) -> String {
    some_joined(numbers.len(), focus, joint, |index| short(&numbers[index]))
}

/// The same for `count` items of any kind.
pub(super) fn some_joined(
    count: usize,
    focus: usize,
    joint: &str,
    item: impl Fn(usize) -> String,
) -> String {
    Vec::from_iter(some_of(count, focus).into_iter().map(|index| index.map_or("…".into(), &item)))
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
