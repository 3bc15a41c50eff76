//! The text of a file, as lines and as rows of cells.
#![allow(dead_code, reason = "`solve` and `graph` each use a part")]

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::iter;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use csv::{ReaderBuilder, StringRecord};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::common::line::{MAX_HEAPS, OPENERS, SEPARATORS, is_gap, words};

pub const MAX_BYTES: u64 = 1 << 28;
/// Replaces the `#` of a line that is all comment, so that `csv` skips it but not a cell such as `#N/A`. A file
/// that holds this character is refused.
pub const COMMENT: char = '\0';

/// The text, with each line as `clean` makes it, and ended by `\n`.
pub fn text(path: &Path, clean: impl Fn(&str) -> String) -> Result<String> {
    decoded(path, clean).with_context(|| format!("cannot read {}", path.display()))
}

fn decoded(path: &Path, clean: impl Fn(&str) -> String) -> Result<String> {
    let is_input = path == Path::new("-");
    let input: &mut dyn Read = if is_input { &mut io::stdin() } else { &mut File::open(path)? };
    let (mut input, mut text) = (input.take(MAX_BYTES + 1), String::new());
    let mut decoder = DecodeReaderBytesBuilder::new();
    let decoded = decoder.encoding(Some(encoding_rs::UTF_8)).bom_override(true).build(&mut input);
    for piece in BufReader::new(decoded).lines() {
        for line in piece?.split(['\r', '\u{1A}', '\u{85}', '\u{2028}', '\u{2029}']) {
            let cause = "this is not UTF-8, nor UTF-16 with a byte-order mark: save it as UTF-8";
            let number = || text.lines().count() + 1;
            ensure!(!line.contains(['\0', '\u{FFFD}']), "line {}: {cause}", number());
            let is_long = line.matches(SEPARATORS).nth(MAX_HEAPS).is_some();
            ensure!(!is_long, "line {}: it has more than 10,000,000 cells", number());
            text.extend([&clean(line), "\n"]);
        }
    }
    ensure!(input.limit() > 0, "it is larger than 256 MiB: split it");
    Ok(text)
}

/// A line without a comment at its end. A rule such as `|---|` becomes empty.
pub fn uncommented(line: &str) -> String {
    let is_rule = line.chars().all(|c| "-=+:| ".contains(c)) && !words(line).any(|it| it == "-");
    let mut marks = line.match_indices('#').map(|(at, _)| line.split_at(at));
    match marks.find(is_comment).unwrap_or((line, "")) {
        _ if is_rule || line.starts_with("```") || line.starts_with("|-") => String::new(),
        (before, comment) if before.trim().is_empty() => comment.replacen('#', "\0", 1),
        (before, _) => before.strip_prefix('|').unwrap_or(before).into(),
    }
}

/// A `#` may also belong to a cell: to a name such as `Heap #1`, or to an error such as `#N/A`.
fn is_comment(&(before, rest): &(&str, &str)) -> bool {
    let (word, after) = rest.split_at(rest.find(is_gap).unwrap_or(rest.len()));
    let is_apart = after.trim_start_matches(' ').starts_with(SEPARATORS) || before.ends_with('\t');
    let is_code = is_apart
        && !word.contains(char::is_numeric)
        && (!before.is_empty() || !after.contains(char::is_lowercase))
        && (word, before) != ("#", "");
    let is_error =
        (is_code || word.contains(['!', '?', '/'])) && !word.contains(char::is_lowercase);
    let is_name = before.trim_end().ends_with(char::is_alphabetic) || before.ends_with([',', ';']);
    // A last `C#` may have a space after it.
    let is_ending = after.trim().is_empty() && !before.ends_with(' ');
    let is_spaced = rest.starts_with("# ") && !after.trim_start().starts_with('|') && !is_ending;
    (is_spaced || !(is_error || is_name)) && before.rsplit('"').count() % 2 == 1
}

pub fn has_words(line: &str) -> bool {
    !line.starts_with(COMMENT) && !line.chars().all(is_gap)
}

/// Whether it ends with an opening bracket, as JSON does above its items.
pub fn opens_list(line: &str) -> bool {
    !line.starts_with(COMMENT) && line.trim_end().ends_with(OPENERS)
}

/// The `1.`, `1)` or `-` that makes a line an item of a list, and the rest of it.
pub fn item(line: &str) -> (&str, &str) {
    let (mark, rest) = line.trim_start_matches(' ').split_once([' ', '\t']).unwrap_or_default();
    let is_number = mark.strip_suffix(['.', ')']).is_some_and(|it| it.parse::<u64>().is_ok());
    let is_dash = ["-", "*", "•"].contains(&mark) && !line.contains("-\t");
    // numpy prints `3. 5.` for two numbers.
    let is_item = (is_number || is_dash) && !words(rest).all(|word| word.ends_with('.'));
    if is_item { (mark, rest) } else { ("", line) }
}

/// What stands between the cells of the first row.
pub fn separator(text: &str) -> char {
    let mut is_quoted = false;
    let unquoted = text.chars().map(|c| {
        is_quoted ^= c == '"';
        if is_quoted { 'x' } else { c }
    });
    let row: String = unquoted.take_while(|&c| c != '\n').collect();
    SEPARATORS.into_iter().find(|&c| row.trim_end_matches(is_gap).contains(c)).unwrap_or(' ')
}

pub struct Row<'a> {
    /// Of its first line.
    pub number: usize,
    pub text: &'a str,
    /// Without the empty ones at the end.
    pub cells: Vec<String>,
}

/// The rows of a text that starts with line `first`.
pub fn rows(text: &str, first: usize, separator: char) -> impl Iterator<Item = Result<Row<'_>>> {
    let mut csv = ReaderBuilder::new();
    csv.delimiter(separator as u8).comment(Some(COMMENT as u8)).has_headers(false).flexible(true);
    let mut records = csv.from_reader(text.as_bytes()).into_records();
    let (mut start, mut number) = (0, first);
    iter::from_fn(move || {
        let (record, end) = (records.next()?, records.reader().position().byte() as usize);
        let skipped = text[start..end].split_inclusive('\n');
        for line in skipped.take_while(|line| line.starts_with(['\n', COMMENT])) {
            (start, number) = (start + line.len(), number + 1);
        }
        let row = Row { number, text: &text[start..end], cells: Vec::new() };
        (start, number) = (end, number + row.text.lines().count());
        Some(record.map_err(Into::into).and_then(|record| with_cells(row, &record, separator)))
    })
}

fn with_cells<'a>(mut row: Row<'a>, record: &StringRecord, separator: char) -> Result<Row<'a>> {
    // `csv` lets a quote that was left open swallow the rows below it.
    let is_closed = |cell: &str| row.text.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
    let is_whole = record.iter().all(|cell| !cell.contains('\n') || is_closed(cell));
    ensure!(is_whole, "line {}: a quote is not closed", row.number);
    let cells = record.iter().map(str::trim).filter(|cell| separator != ' ' || has_words(cell));
    row.cells = cells.map(String::from).collect();
    while row.cells.pop_if(|cell| cell.is_empty()).is_some() {}
    Ok(row)
}
