//! Tells positions from headings, headings from titles, and a label's name from those of heaps.

use crate::common::line::{WRAPPERS, is_gap};
use crate::common::number::like_thousands;
use crate::file::{Line, column};

/// Whether a word is a number, however wrong, or marks the lack of one.
pub fn is_value(word: &str) -> bool {
    let word = word.trim_matches(WRAPPERS).to_uppercase();
    let number = word.trim_start_matches(['+', '-', '.', '=', '$']);
    let letters = word.matches(|c: char| c.is_alphabetic() || c == ' ').count();
    (number.starts_with(char::is_numeric) && letters < 2)
        || (word.starts_with('#') && word.contains(['!', '?', '/']))
        || ["NA", "N/A", "INF", "NAN", "NULL", "NONE", "?", "-", "--"].contains(&&*word)
}

/// Whether a line is a position, perhaps with a slip in it, and not a title such as `Round 2`.
pub fn is_row(line: &Line, below: &[&str], has_heap: bool) -> bool {
    let words = line.text.split(is_gap).filter(|word| !word.is_empty());
    let (values, text): (Vec<_>, Vec<_>) = words.partition(|word| is_value(word));
    let is_prose = values.len() <= text.len() && text.iter().any(|word| word.len() > 2);
    let has_value = has_heap || (has_cells(line) && line.cells().into_iter().any(is_value));
    // A data frame may number its columns, as it does its rows.
    let is_frame = below.len() == values.len() + 1 && is_value(below[0]);
    let is_frame = is_frame && !line.text.starts_with(['0', '1', '[', '(']);
    (has_value || !(values.is_empty() || is_prose)) && !(is_frame && counts(values.into_iter()))
}

/// A comma with a space after it may belong to a sentence.
fn has_cells(line: &Line) -> bool {
    line.separator != ' ' && !line.text.contains(", ")
}

/// Whether these are 0, 1, 2, … or 1, 2, 3, ….
pub fn counts<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let numbers = Vec::from_iter(cells.map(|cell| cell.trim_matches('"').parse().ok()));
    (0..2).any(|first: usize| numbers.iter().zip(first..).all(|(&a, b)| a == Some(b)))
}

/// The name of each column, or `None` if only a title is `above`. `count` is as for a `Table`.
pub fn names<'a>(above: &[Line<'a>], rows: &[Line], count: Option<usize>) -> Option<Vec<&'a str>> {
    // R and pandas print no name over the labels of the rows, or print it on the next line.
    let rest = rows[0].text.trim_start().trim_start_matches(|c| c != ' ');
    let margin = " ".repeat(rows[0].text.len() - rest.len() + 1);
    let is_printed = |line: &&Line| rows[0].separator == ' ' && line.text.starts_with(&margin);
    let reach = if above.last()?.cells().len() == 1 { 2 } else { 1 };
    let line = above.iter().rev().take(reach).find(is_printed).or(above.last())?;
    let (names, is_like_rows) = (line.cells(), line.separator == rows[0].separator);
    let is_list = names.windows(2).any(are_in_series) || names.iter().all(|name| is_value(name));
    let have = |length| rows.iter().all(|row| row.cells().len() == length);
    if line.text.starts_with([' ', '"']) && is_like_rows && have(names.len() + 1) {
        return Some([vec![""], names].concat());
    } else if is_printed(&line) && !is_list && !have(1) {
        let names = line.text.split("  ").map(str::trim).filter(|name| !name.is_empty());
        return Some([""].into_iter().chain(names).collect());
    } else if is_list || (names.len() > 1 && has_cells(line)) {
        return Some(names);
    } else if count.is_some_and(|count| count > 1 && have(count)) {
        return None;
    } else if rows.iter().all(|row| may_be_one_number(&row.cells())) {
        return Some(vec![line.text.trim_end_matches([line.separator, ' '])]);
    }
    // Words such as `Nim positions` are a title, where `nim positions` may well be two names.
    let is_small = |at: usize| names[at].starts_with(char::is_lowercase);
    let is_sentence = !is_small(0) && !is_label(names[0]) && (1..names.len()).all(is_small);
    let fits = |more| have(names.len() + more) && (!is_sentence || (more == 0 && names.len() > 2));
    let is_numbered = rows.len() > 1 && counts(column(rows, 0)) && !counts(column(rows, 1));
    let is_apart = names.last()?.ends_with([':', '=', '.']) || line.number + 1 < rows[0].number;
    let may_head = (is_like_rows || names.len() == 1) && !is_apart;
    (may_head && (fits(0) || fits(1) || is_numbered)).then_some(names)
}

/// As `1,234,567` and `3,00` may.
fn may_be_one_number(cells: &[&str]) -> bool {
    let is_zeros = |cell: &str| cell.bytes().all(|digit| digit == b'0');
    cells[1..].iter().all(|cell| like_thousands(cells[0], cell) || is_zeros(cell))
}

/// A name that is unlike its neighbours, where others are alike, or it is a label's name, or it is the
/// first and its column `rises`.
pub fn odd_name(names: &[&str], rises: bool) -> Option<usize> {
    // `heap_a` and `Left heap` have the same stem.
    let stem = |name: &str| words(name).filter(|word| word.chars().count() > 1).last();
    let share_stem = |two: &[&str]| stem(two[0]).is_some_and(|a| Some(a) == stem(two[1]));
    let alike = Vec::from_iter(names.windows(2).map(|two| are_in_series(two) || share_stem(two)));
    let (has_family, last) = (alike.contains(&true), alike.len().checked_sub(1)?);
    let mut lone = (0..names.len()).filter(|&at| !alike[at.max(1) - 1] && !alike[at.min(last)]);
    lone.find(|&at| has_family || is_label(names[at]) || (at == 0 && rises))
}

fn words(name: &str) -> impl Iterator<Item = String> {
    name.split(|c: char| !c.is_alphabetic() && c != '#').map(str::to_lowercase)
}

fn is_label(name: &str) -> bool {
    let labels = "# id index no nr number row case game label name key unnamed";
    name.is_empty() || words(name).any(|word| labels.split(' ').any(|label| label == word))
}

/// Whether two names differ by one step in one character, as `a` and `b` do.
fn are_in_series(two: &[&str]) -> bool {
    let steps = two[0].bytes().zip(two[1].bytes()).map(|(a, b)| usize::from(a.abs_diff(b)));
    two[0].len() == two[1].len() && steps.sum::<usize>() == 1
}
