//! What a heading says about the rows under it.

use anyhow::{Result, ensure};
use impartial::BigUint;

use crate::common::line::Line;

/// Headings of a column that holds no heaps.
const ROW_NUMBERS: [&str; 4] = ["id", "index", "no", "no."];

#[derive(Default)]
pub struct Heading {
    /// Each tab ends a cell, so two in a row leave one empty.
    has_tabs: bool,
    /// Spreadsheets and data frames save their row numbers under an empty heading.
    numbers_rows: bool,
    may_be_numeric: bool,
    last_row: Option<BigUint>,
}

impl Heading {
    pub fn new(line: &Line) -> Self {
        let is_named =
            line.first_cell().is_some_and(|cell| ROW_NUMBERS.contains(&&*cell.to_lowercase()));
        Self {
            has_tabs: line.most_tabs() == 1,
            numbers_rows: line.starts_empty() || is_named,
            ..Self::default()
        }
    }

    /// With no heading, only an empty first cell shows that a first line of numbers may be one.
    pub fn note_first_row(&mut self, row: &Line) {
        self.may_be_numeric = row.starts_empty() && row.most_tabs() == 1;
    }

    pub fn heaps(&mut self, row: &Line) -> Result<Vec<BigUint>> {
        ensure!(!self.has_tabs || row.most_tabs() < 2, "a heap is missing between two tabs");
        let lacks_first = self.has_tabs && !self.numbers_rows && row.starts_empty();
        ensure!(!lacks_first, "a heap is missing before the first tab");
        let mut heaps = row.numbers()?;
        ensure!(
            !std::mem::take(&mut self.may_be_numeric)
                || row.starts_empty()
                || !heaps.starts_with(&[BigUint::ZERO]),
            "column 1 is empty in the first line, so that may be a heading over row numbers: remove both"
        );
        if self.numbers_rows && !row.starts_empty() {
            let number = heaps.remove(0);
            let counts_up =
                self.last_row.as_ref().map_or(number <= 1u8.into(), |last| number == last + 1u8);
            ensure!(
                counts_up && row.first_cell().is_some(),
                "column 1 is headed like row numbers, but does not count 0, 1, 2, … or 1, 2, 3, …: \
                 remove it, or give it a heading such as `heap` if it holds heaps"
            );
            if self.last_row.replace(number).is_none() {
                eprintln!("note: column 1 is taken for row numbers");
            }
        }
        Ok(heaps)
    }
}
