//! The positions of a file, or of standard input as it comes.

use std::io::{self, BufRead, Read};
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::Args;
use impartial::{BigUint, RulesError};

use crate::common::line::{CLOSERS, OPENERS, SEPARATORS, gaps, lead, numbers, words};
use crate::common::number::plain;
use crate::counts::Shape;
use crate::file::{self, MAX_BYTES, has_words, item, opens_list, uncommented};
use crate::heading::{self, is_value};
use crate::names::{is_picked, mark};
use crate::table::{self, by_number};

#[derive(Args)]
#[command(next_help_heading = "Many positions")]
pub struct Input {
    /// Read one position a line from a file, or with - from standard input
    ///
    /// Spaces, tabs, commas, semicolons or bars separate the heaps. A line may begin with 1. or 1) or -
    /// and a space, and a # starts a comment. Lines of text above the first row are titles.
    ///
    /// A line that names the columns is a heading. Under a heading, the heaps are the columns that --columns picks.
    /// Without that flag they are all columns but the labels (no name, #, id, index, no), provided that the game
    /// has exactly that many heaps, or that each column is named like a heap: heap, pile, stack, step or size with
    /// a number or letter; a, b, c; x, y, z; v1, v2; left, right; first, second, third. Any other heading is
    /// refused. Empty cells at a row's end are fewer heaps.
    ///
    /// The file is UTF-8, or UTF-16 with a byte-order mark, of up to 256 MiB. If any line is in doubt, the file is
    /// refused before any answer.
    #[arg(long, value_name = "PATH", group = "source")]
    file: Option<PathBuf>,
    /// The file's columns that hold the heaps, by heading or by number: left,right or 2,3
    ///
    /// One column may hold the whole position, as in "[3, 4, 5]".
    #[arg(long, value_name = "LIST", value_delimiter = ',', requires = "file")]
    columns: Vec<String>,
    /// Read the file as a judge's input
    ///
    /// Such a file starts with the number of positions, or has the number of heaps before each position (on the
    /// same line or the one above), or both. A last line 0 may end it. A file of this shape is refused without
    /// --counts or --no-counts.
    #[arg(long, requires = "file")]
    counts: bool,
    /// Read every number as a heap, though some look like a judge's counts
    #[arg(long, requires = "file", conflicts_with = "counts")]
    no_counts: bool,
    /// Answer each line of standard input as it comes. The lines are bare numbers
    #[arg(long, group = "source")]
    pub each_line: bool,
}

/// Takes the position of a line, or what is wrong with it.
pub type Answer<'a> = &'a mut dyn FnMut(usize, Result<Vec<BigUint>>) -> Result<()>;

/// How many heaps a game takes.
#[derive(Clone, Copy)]
pub struct Count {
    pub only: Option<usize>,
    /// This many columns are taken for its heaps, whatever their names.
    pub usual: Option<usize>,
}

impl Input {
    pub const fn is_given(&self) -> bool {
        self.file.is_some() || self.each_line
    }

    pub fn read(
        &self,
        count: Count,
        mut answer: impl FnMut(Vec<BigUint>) -> Result<()>,
    ) -> Result<()> {
        let place = |number| move || format!("line {number}");
        let answer: Answer =
            &mut |number, heaps| heaps.and_then(&mut answer).with_context(place(number));
        let Some(path) = &self.file else { return each_line(answer) };
        let text = file::text(path, clean)?;
        let check = |heaps: Vec<BigUint>| match (count.only.unwrap_or(heaps.len()), heaps.len()) {
            (expected, given) if expected == given => Ok(()),
            (expected, given) => Err(RulesError::WrongHeapCount { expected, given }.into()),
        };
        // The first pass only checks, so that a file with a wrong line gets no answer.
        self.pass(&text, count, &mut |number, heaps| {
            heaps.and_then(check).with_context(place(number))
        })?;
        self.pass(&text, count, answer)
    }

    fn pass(&self, text: &str, count: Count, answer: Answer) -> Result<()> {
        let (heading, body) = heading::find(text, &self.columns)?;
        let heading =
            heading.filter(|_| !self.counts || !self.columns.is_empty()).unwrap_or_default();
        // If the only column holds whole positions, its rows are bare numbers.
        let is_bare = match (&heading.names[..], &self.columns[..]) {
            ([name], [pick]) => is_picked(name, pick) && mark(name).is_none(),
            (names, picks) => names.is_empty() && picks.is_empty(),
        };
        if !is_bare {
            ensure!(!self.counts, "a judge's input has no columns: leave out --columns");
            return table::read(&heading, &body, &self.columns, count, answer);
        }
        let lines = (body.number..).zip(body.text.lines()).filter(|(_, line)| has_words(line));
        match Shape::of(lines.clone(), count.only).map(|shape| (shape, lines.clone().nth(1))) {
            Ok((shape, _)) if self.counts => {
                let mut rows = shape.rows(lines).flatten();
                return rows.try_for_each(|(number, line)| answer(number, shape.heaps(line)));
            }
            Err(number) if self.counts => bail!("line {number}: the counts do not fit the lines"),
            Ok((_, Some(_))) if !self.no_counts => bail!(
                "line {}: its first number may count the positions or the heaps. Add --counts if this is \
                 a judge's input, or --no-counts if every number is a heap",
                body.number
            ),
            _ => {}
        }
        let mut bare = Bare::default();
        for (number, line) in (1..).zip(text.lines()) {
            let Some(heaps) = bare.read(line).filter(|_| number >= body.number) else { continue };
            let advice = "Put # before the line if it is a title, or pick the heaps by number with --columns";
            let is_text = number == body.number && !words(item(line).1).all(is_value);
            answer(
                number,
                heaps.map_err(|error| if is_text { anyhow!("{error}. {advice}") } else { error }),
            )?;
        }
        Ok(())
    }
}

fn clean(line: &str) -> String {
    uncommented(&plain(line))
}

fn each_line(answer: Answer) -> Result<()> {
    let (mut input, mut bare) = (io::stdin().lock(), Bare::default());
    for number in 1.. {
        let mut line = String::new();
        match (&mut input).take(MAX_BYTES).read_line(&mut line).map(|length| length as u64) {
            Ok(0) => break,
            Ok(MAX_BYTES) => bail!("line {number}: it is longer than 256 MiB"),
            Ok(_) => {
                bare.read(&clean(line.trim_end())).map_or(Ok(()), |heaps| answer(number, heaps))?
            }
            Err(error) => bail!("line {number}: {error}"),
        }
    }
    Ok(())
}

/// Reads lines of bare numbers.
#[derive(Default)]
struct Bare {
    /// Whether a line has ended by opening a list.
    is_in_list: bool,
    /// The number of the last item, in a list that has `1.` and `2.` before its lines.
    item: u64,
}

impl Bare {
    fn read(&mut self, line: &str) -> Option<Result<Vec<BigUint>>> {
        self.is_in_list |= opens_list(line);
        has_words(line).then(|| self.position(line))
    }

    fn position(&mut self, line: &str) -> Result<Vec<BigUint>> {
        let (mark, text) = item(line);
        // The dot may be a slip for a comma.
        if let Some(Ok(item)) = mark.strip_suffix('.').map(str::parse::<u64>) {
            let advice = "number the rows in order, or put no dot after a heap";
            ensure!(item <= 1 || item - 1 == self.item, "`{mark}` skips a row number: {advice}");
            self.item = item;
        }
        let heaps = numbers(text)?;
        let (opens, closes) = (lead(text).contains(OPENERS), text.contains(CLOSERS));
        let is_whole = opens == closes && (opens || !self.is_in_list);
        ensure!(is_whole, "a list spans lines: write each position on one line");
        // As in `7; 3 3` and `"7" 3 3`.
        let [first, second] = [0, 1].map(|at| gaps(text).nth(at).unwrap_or(","));
        let heads_list = first.contains(SEPARATORS) && !second.contains(SEPARATORS);
        ensure!(
            !heads_list && first.matches('"').count() != 1,
            "column 1 is written unlike the others. Write them alike or, if it holds labels, add --columns {}",
            by_number(1..if heads_list { 2 } else { heaps.len() })
        );
        Ok(heaps)
    }
}
