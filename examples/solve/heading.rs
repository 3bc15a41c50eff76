//! Finds the first row of a file, and the heading above it.

use anyhow::{Result, ensure};

use crate::common::line::{is_gap, lead, words};
use crate::common::number::is_missing;
use crate::file::{COMMENT, has_words, item, opens_list, rows, separator};
use crate::names::{is_picked, known, mark};

/// In bytes. A longer line is a row.
const MAX_HEADING: usize = 1 << 20;

/// A line above the rows.
#[derive(Default)]
pub struct Heading<'a> {
    pub number: usize,
    pub separator: char,
    pub names: Vec<String>,
    text: &'a str,
    pub is_comment: bool,
    /// Whether its names alone show that it is a heading.
    is_named: bool,
}

/// The text from the first row on.
pub struct Body<'a> {
    pub number: usize,
    pub text: &'a str,
}

/// Whether a word is a number, however wrong, or marks the lack of one.
pub fn is_value(word: &str) -> bool {
    let number = word.trim_start_matches(['+', '-', '.', '=', '$', '#']);
    let ending = number.trim_start_matches(char::is_numeric);
    (ending.len() < number.len() && !["st", "nd", "rd", "th"].contains(&ending)) || is_missing(word)
}

/// Whether it is cut into cells as no sentence is.
fn has_cells(line: &str) -> bool {
    separator(line) != ' ' && !line.contains(", ")
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start_matches(' ').len()
}

/// Whether a line is a position, perhaps with a slip in it, and not text such as `Round 2`.
fn is_row(line: &str, below: &str) -> bool {
    let (values, all) = (words(line).filter(|word| is_value(word)).count(), words(line).count());
    let is_prose = 2 * values <= all && words(line).any(|word| word.len() > 2 && !is_value(word));
    let is_first = words(line.trim_start_matches("- ")).next().is_some_and(is_value);
    let is_cell = has_cells(line) && line.split(separator(line)).any(is_value);
    // pandas numbers the columns that have no name, and may name only the labels.
    let is_labelled = !is_first && all > 2 && words(below).next().is_some_and(is_value);
    let mut numbers = words(line).skip(is_labelled.into()).zip(0u32..);
    let is_frame = numbers.all(|(word, at)| word.parse() == Ok(at))
        && (is_labelled || lead(line).len() > lead(below).len())
        && words(below).count() == all + usize::from(!is_labelled);
    !is_frame && (is_first || is_cell || (values > 0 && !is_prose))
}

pub fn find<'a>(text: &'a str, picks: &[String]) -> Result<(Option<Heading<'a>>, Body<'a>)> {
    let (mut above, mut body) = (Heading::default(), Body { number: 1, text });
    while let Some((line, rest)) = body.text.split_once('\n') {
        // Under a line of known names, all but another such line is a row.
        let (mut length, is_settled) = (line.len() + 1, above.is_named && !above.is_comment);
        if let Some(comment) = line.strip_prefix(COMMENT) {
            let heading = Heading::read(comment, body.number, picks).unwrap_or_default();
            // In `#,left,right` the `#` is a name.
            let is_known =
                known(&heading.names, picks) > 1 || comment.starts_with([',', ';', '\t']);
            above = if is_known && !is_settled {
                Heading { is_comment: true, ..heading }
            } else {
                above
            };
        } else if has_words(line) && !above.has_under_it(line) {
            let below = rest.lines().find(|line| has_words(line)).unwrap_or_default();
            let heading = (line.len() <= MAX_HEADING && !is_row(line, below))
                .then(|| Heading::read(body.text, body.number, picks));
            match heading.transpose()?.filter(|heading| heading.is_named || !is_settled) {
                Some(heading) => (length, above) = (heading.text.len(), heading),
                None => return Ok((above.over(body.text, picks), body)),
            }
        }
        let (read, text) = body.text.split_at(length);
        body = Body { number: body.number + read.lines().count(), text };
    }
    let is_empty = above.names.is_empty() || above.is_comment;
    ensure!(is_empty, "line {}: no position follows this text", above.number);
    Ok((None, body))
}

impl<'a> Heading<'a> {
    fn read(text: &'a str, number: usize, picks: &[String]) -> Result<Self> {
        let separator = separator(text);
        let Some(row) = rows(text, number, separator).next().transpose()? else {
            return Ok(Self::default());
        };
        let mut names =
            Vec::from_iter(row.cells.iter().map(|name| name.trim_matches(is_gap).to_owned()));
        let whole = row.text.trim_matches(is_gap);
        if separator == ' ' && picks.iter().any(|pick| is_picked(whole, pick)) {
            names = vec![whole.into()];
        } else if separator == ' ' {
            // `Heap 1` is one name.
            names.dedup_by(|word, name| {
                mark(&format!("{name} {word}")).map(|_| *name += &format!(" {word}")).is_some()
            });
        }
        let has = |pick: &String| names.iter().any(|name| is_picked(name, pick));
        let is_named = 2 * known(&names, picks) > names.len() || picks.first().is_some_and(has);
        Ok(Self { number, separator, names, text: row.text, is_comment: false, is_named })
    }

    /// Whether `line` is the name of the labels, which pandas prints under an indented heading.
    fn has_under_it(&self, line: &str) -> bool {
        let is_word = words(line).count() == 1 && !words(line).any(is_value);
        is_word && line.len() == self.text.trim_end().len() && indent(self.text) > indent(line)
    }

    /// `None` if it is a title over these rows.
    fn over(mut self, body: &str, picks: &[String]) -> Option<Self> {
        let (row, names) = (item(body).1, self.names.len());
        let is_wide = || words(row.lines().next().unwrap_or_default()).nth(MAX_HEADING).is_some();
        if names == 0 || is_wide() {
            return self.is_named.then_some(self);
        }
        let separator = separator(row);
        let cells = rows(row, 0, separator).next()?.map_or(names, |row| row.cells.len());
        // R and pandas print no name over the labels of the rows.
        let is_quoted = self.text.starts_with('"') && row.starts_with('"');
        let is_printed = !self.is_comment && (is_quoted || indent(self.text) > indent(body));
        let is_alike = self.separator == separator || names == 1;
        let known = known(&self.names, picks);
        let has_name = known > 0 || self.names.iter().all(|name| name.len() == 1);
        let fits = names == cells || (names + 1 == cells && has_name);
        let is_table = has_cells(self.text) && (is_alike || known > 1 || !self.is_comment);
        let is_heading = self.is_named || is_table || (is_alike && (fits || is_printed));
        let spaced = self.text.split("  ").map(str::trim).filter(|name| !name.is_empty());
        if is_printed && separator == ' ' && spaced.clone().count() + 1 == cells {
            self.names = spaced.map(String::from).collect();
        }
        if is_printed && self.names.len() + 1 == cells {
            self.names.insert(0, String::new());
        }
        (is_heading && !opens_list(self.text)).then_some(self)
    }
}
