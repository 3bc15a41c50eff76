//! Which lines are headings, and what the last of them says about the rows under it.

use std::mem;

use anyhow::{Context, Result, ensure};
use impartial::BigUint;

use crate::common::line::{Gap, Line};
use crate::common::number::{is_digits, whole_number};

#[derive(Default)]
pub struct Heading {
    /// Its line, or 0 if there is none.
    line: u64,
    columns: usize,
    /// Whether it reads like a title, whose commas make no columns.
    is_prose: bool,
    numbers_rows: bool,
    rows: u64,
    had_long_row: bool,
    was_indented: bool,
    /// The last number in column 1, for as long as that column counts up.
    count: Option<BigUint>,
    may_count_rows: bool,
}

/// Whether a word is neither a number, however wrong, nor a cell such as `#N/A`.
fn is_text(word: &str) -> bool {
    let has_digit =
        word.trim_start_matches(['+', '-', '.', '=', '$']).starts_with(char::is_numeric);
    let is_number = has_digit && word.matches(char::is_alphabetic).count() < 2;
    !is_number && !word.starts_with('#') && word.parse::<f64>().is_err()
}

/// Whether a line is a title or a heading, and not a position with a slip in it.
fn is_heading(line: &Line) -> bool {
    let (words, text) = (line.words.len(), line.count(is_text));
    let is_long = |word: &str| word.matches(char::is_alphabetic).map(str::len).sum::<usize>() > 2;
    let is_label = |word: &str| is_text(word) || word.starts_with('#');
    text > 0
        && (is_label(&line.words[0].1) || (line.cells() == 1 && 2 * text > words))
        && (line.count(is_label) == words || line.count(is_long) > 0)
        && 2 * line.count(is_digits) <= words
}

impl Heading {
    /// The heaps on a line, unless it is blank, a comment, a rule or a heading.
    pub fn read(&mut self, line: Line, number: u64) -> Result<Option<Vec<BigUint>>> {
        let Some((lead, first)) = line.words.first() else { return Ok(None) };
        let has_marks = line.gaps().any(|gap| gap.marks > 0);
        if self.rows == 0 && is_heading(&line) {
            if !has_marks && line.count(|word| word.contains(char::is_alphanumeric)) == 0 {
                return Ok(None);
            }
            // Names differ, where the marks of missing values, such as NA, do not.
            let repeats = line.words.len() > 1 && line.count(|word| word != first) == 0;
            let is_row = repeats && self.line > 0 && first.contains(char::is_uppercase);
            ensure!(!is_row, "a heap is missing: `{first}` is no number");
            if self.line > 0 || repeats || line.count(|word| word.contains(char::is_numeric)) > 0 {
                eprintln!("note: line {number} is taken for a title or a heading");
            }
            let is_label = line.first_gap().ends_a_cell()
                && ["#", "id", "index", "no", "no."].contains(&&*first.to_lowercase());
            (self.line, self.numbers_rows) = (number, is_label || line.starts_empty());
            self.columns = (line.cells() - usize::from(is_label)).max(1);
            let is_spaced = |gap: &Gap| gap.has_space && (gap.marks > 0 || self.columns == 1);
            let is_remark = line.in_comment || lead.first == '`' || (first == "#" && !has_marks);
            self.is_prose = is_remark || first.ends_with([':', '=']) || line.gaps().any(is_spaced);
            return Ok(None);
        }
        let is_comment =
            first.starts_with('#') && (line.count(is_text) > 0 || (first == "#" && !has_marks));
        (!is_comment).then(|| self.row(line, number)).transpose()
    }

    fn row(&mut self, mut row: Line, number: u64) -> Result<Vec<BigUint>> {
        let (line, columns, is_indented) = (self.line, self.columns, row.starts_empty());
        // An item of a list has a dot after its number alone, where `[3. 3.]` has two.
        let dots = row.words.iter().take(2).map(|(_, word)| word.ends_with('.'));
        let has_room = !self.is_prose || row.words.len() > columns || row.gap.ends_a_cell();
        let is_numbered = self.numbers_rows && has_room && row.first_gap().ends_a_cell();
        let has_label = dots.eq([true, false]) || (is_numbered && !is_indented);
        let label = has_label.then(|| whole_number(&row.shift())).transpose()?;
        let heaps = row.numbers()?;

        let is_spaced = |gap: &Gap| gap.marks > 0 && gap.has_space;
        let is_free = self.is_prose && !row.gap.ends_a_cell() && !row.gaps().any(is_spaced);
        let is_full = heaps.len() >= if is_free { 1 } else { columns };
        ensure!(is_full, "a heap is missing under the heading in line {line}: write 0 for none");
        if line > 0 && heaps.len() > columns && !mem::replace(&mut self.had_long_row, true) {
            let doubt = row.check_grouping(true);
            if !self.is_prose {
                doubt.context("the heading has fewer columns")?;
                ensure!(columns == 1, "the heading has fewer columns: head any row numbers with #");
            } else if doubt.is_err() || columns > 1 {
                eprintln!("note: line {number} is read as more heaps than the heading has columns");
            }
        }

        let first = label.unwrap_or_else(|| heaps[0].clone());
        let was_indented = mem::replace(&mut self.was_indented, is_indented && self.rows == 0);
        ensure!(
            !was_indented || is_indented || first > BigUint::ZERO,
            "column 1 is empty in the first row, so that may be a heading over row numbers: remove both"
        );
        let starts = self.rows == 0 && first <= 1u8.into();
        let goes_on = self.count.take().is_some_and(|last| first == last + 1u8);
        ensure!(
            !has_label || starts || goes_on,
            "column 1 looks like row numbers, but does not count 0, 1, 2, … or 1, 2, 3, …: \
             remove it, or give it a heading such as `heap` if it holds heaps"
        );
        if has_label && starts {
            eprintln!("note: column 1 is taken for row numbers");
        }
        self.may_count_rows = line > 0 && !has_label && heaps.len() > 1 && (starts || goes_on);
        (self.count, self.rows) = ((self.rows == 0 || goes_on).then_some(first), self.rows + 1);
        Ok(heaps)
    }

    /// Says what only the whole file shows.
    pub fn end(&self) -> Result<()> {
        if self.may_count_rows {
            eprintln!("note: column 1 is read as a heap: if it just counts the rows, remove it");
        }
        let Self { line, rows, .. } = *self;
        ensure!(line == 0 || rows > 0, "line {line}: there is text, but no position follows it");
        Ok(())
    }
}
