//! Which columns of a file hold heaps. A table that leaves this in doubt is refused.

use anyhow::{Context, Result, bail, ensure};
use impartial::BigUint;

use crate::common::line::{WRAPPERS, numbers};
use crate::common::number::{is_digits, whole_number};
use crate::file::{Line, column};
use crate::heading::{self, counts, is_row, is_value, odd_name};

const CURE: &str = "pick the heaps, as in --columns 2,3";

pub struct Table<'a> {
    pub rows: &'a [Line<'a>],
    /// The cells of a row, and those of its heaps. With no such cell, a row is a list of any length.
    width: usize,
    heaps: Vec<usize>,
}

impl<'a> Table<'a> {
    /// `count` is the number of heaps, if the game takes only one number of them.
    pub fn new(lines: &'a [Line], picks: &[String], count: Option<usize>) -> Result<Self> {
        let cells = |at: usize| lines.get(at).map_or(Vec::new(), Line::cells);
        let start = (0..lines.len()).position(|at| {
            let cell = |pick| cells(at).get(find(pick, &cells(at.max(1) - 1)).ok()?).copied();
            let is_picked = picks.iter().all(|pick| cell(pick).is_some_and(is_value));
            let is_in_column = at > 0 && cells(at - 1).len() == 1 && cells(at + 1).len() == 1;
            let has_slip = is_in_column && cells(at).into_iter().any(is_value);
            is_row(&lines[at], &cells(at + 1), has_slip || (is_picked && !picks.is_empty()))
        });
        let (above, rows) = lines.split_at(start.unwrap_or(lines.len()));
        let mut table = Self { rows, width: 0, heaps: Vec::new() };
        if let Some(Line { number, .. }) = above.last().or(rows.first()) {
            ensure!(!rows.is_empty(), "line {number}: no position follows this text");
            let names = heading::names(above, rows, count).unwrap_or_default();
            table.pick(&names, picks, count).with_context(|| format!("line {number}"))?;
        }
        Ok(table)
    }

    fn pick(&mut self, names: &[&str], picks: &[String], count: Option<usize>) -> Result<()> {
        let (rows, length) = (self.rows, self.rows[0].cells().len());
        let by_number = !picks.is_empty() && picks.iter().all(|pick| is_digits(pick));
        self.width =
            if by_number && rows[0].separator == ' ' { length } else { names.len().max(length) };
        self.heaps = picks.iter().map(|pick| find(pick, names)).collect::<Result<_>>()?;
        // In a long row a name could mean either of two cells, and a last cell may end a number.
        let is_settled = by_number && self.heaps.contains(&(length - 1));
        let cause = "this heading is shorter than its rows: put # before it if it is a title";
        let fits = names.is_empty() || length <= names.len() || is_settled;
        ensure!(fits, "{cause}, or write each number in digits alone, or {CURE}");
        if !picks.is_empty() {
            return Ok(());
        }
        let is_blank = |at: usize| names[at].is_empty() && column(rows, at).all(str::is_empty);
        self.heaps = (0..names.len()).filter(|&at| !is_blank(at)).collect();
        let (at, rest) = self.heaps.split_first().map_or((0, 0), |(&at, rest)| (at, rest.len()));
        let name = |at: &usize| names[*at].trim_matches(WRAPPERS);
        if rest > 0 && ["", "#", "id", "index", "no", "no."].contains(&&*name(&at).to_lowercase()) {
            ensure!(counts(column(rows, at)), "column {} does not count the rows: {CURE}", at + 1);
            self.heaps.remove(0);
        } else if count != Some(length) && rows.iter().all(|row| is_set_apart(&row.cells())) {
            bail!("column 1 is written unlike the others: {CURE}");
        }
        let first = || column(rows, *self.heaps.first().unwrap_or(&0));
        let rises = first().map(|cell| heap(cell).ok()).is_sorted_by(|a, b| a.is_some() && a < b);
        let rises = rises && (rows.len() > 1 || counts(first()));
        let odd = odd_name(&Vec::from_iter(self.heaps.iter().map(name)), rises);
        let Some(odd) = odd.filter(|_| count != Some(self.heaps.len())) else { return Ok(()) };
        bail!("column {} may be a label: {CURE}, or put # before a title", self.heaps[odd] + 1)
    }

    pub fn position(&self, row: &Line) -> Result<Vec<BigUint>> {
        if self.heaps.is_empty() {
            return numbers(row.text);
        }
        let (separator, width) = (self.rows[0].separator, self.width);
        let cells = Line { separator, ..*row }.cells();
        ensure!(!cells[0].eq_ignore_ascii_case("total"), "remove this row of totals");
        ensure!(cells.len() <= width, "the row has more cells than the table's {width}");
        ensure!(cells.len() == width || separator != ' ', "a cell is missing");
        let cell = |at: usize| cells.get(at).copied().unwrap_or("");
        let read = |&at: &usize| heap(cell(at)).with_context(|| format!("column {}", at + 1));
        self.heaps.iter().map(read).collect()
    }
}

/// Whether only the first cell has quotes, or only the second is a list.
fn is_set_apart(cells: &[&str]) -> bool {
    let [a, b, ..] = cells else { return false };
    (a.ends_with('"') && !b.contains('"')) || (b.contains(' ') && !a.contains(' '))
}

fn heap(cell: &str) -> Result<BigUint> {
    ensure!(!cell.trim_matches(WRAPPERS).is_empty(), "a heap is missing: write 0 for none");
    whole_number(cell.trim_matches(WRAPPERS)).or_else(|error| bail!("{error}; or {CURE}"))
}

/// The column with this number or this name.
fn find(pick: &str, names: &[&str]) -> Result<usize> {
    let is_named = |name: &&str| name.trim_matches('"').eq_ignore_ascii_case(pick.trim());
    match (pick.parse::<usize>(), names.iter().position(is_named)) {
        (Ok(number), _) => number.checked_sub(1).context("--columns counts from 1"),
        (_, Some(at)) if names.iter().rposition(is_named) == Some(at) => Ok(at),
        _ => bail!("no column, or more than one, is headed `{pick}`: {CURE}"),
    }
}
