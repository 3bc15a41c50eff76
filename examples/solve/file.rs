//! The text of a file, as lines of cells.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Result, ensure};

use crate::common::line::{MAX_HEAPS, is_gap};
use crate::common::number::plain;

const MAX_BYTES: u64 = 1 << 28;
const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];

pub fn text(path: &Path) -> Result<String> {
    let (mut bytes, is_input) = (Vec::new(), path == Path::new("-"));
    let input: &mut dyn Read = if is_input { &mut io::stdin() } else { &mut File::open(path)? };
    input.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MAX_BYTES, "it is larger than 256 MiB: split it");
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    ensure!(!text.contains('\0'), "it is no text, or UTF-16 with no byte-order mark: use UTF-8");
    let text = text.replace("\r\n", "\n").replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n");
    // A byte-order mark, a zero-width space and the old end-of-file mark are not text.
    Ok(text.replace(['\u{FEFF}', '\u{200B}', '\u{1A}'], "").chars().map(plain).collect())
}

/// Splits at each `separator` that is not within a quoted cell.
fn split(text: &str, separator: char) -> impl Iterator<Item = &str> {
    let (mut in_quotes, mut may_open) = (false, true);
    text.split(move |c| {
        in_quotes = if c == '"' { !in_quotes && may_open } else { in_quotes };
        may_open = c == separator || c == '"' || SEPARATORS.contains(&c) || (c == ' ' && may_open);
        !in_quotes && c == separator
    })
}

pub struct Line<'a> {
    pub number: usize,
    /// Without its comment, or its number in a list.
    pub text: &'a str,
    /// What stands between its cells. If several might, it is that of the line above.
    pub separator: char,
}

/// The lines that are not blank, a comment or a rule such as `|---|---|`.
pub fn lines(text: &str) -> Result<Vec<Line<'_>>> {
    let (mut lines, mut number, mut item) = (Vec::<Line>::new(), 1, 0);
    for whole in split(text, '\n') {
        let (breaks, quotes) = (whole.matches('\n').count(), whole.matches('"').count());
        ensure!(breaks == 0 || quotes % 2 == 0, "line {number}: a quote is not closed");
        let comment = whole.match_indices('#').find(|&(at, _)| is_comment(whole.split_at(at)));
        let mut text = &whole[..comment.map_or(whole.len(), |(at, _)| at)];
        // An item of a list has a dot after its number alone, where `3. 3.` has two.
        if let Some((label, rest)) = text.split_once('.')
            && let (Ok(label), false) = (label.trim().parse::<u64>(), rest.contains('.'))
            && rest.starts_with([' ', '\t'])
        {
            ensure!(label <= 1 || label == item + 1, "line {number}: column 1 skips a row number");
            (text, item) = (rest.trim_start(), label);
        }
        let is_rule = ["--", "==", "-|", ":|"].iter().any(|rule| text.contains(rule));
        let is_rule = is_rule && text.chars().all(|c| "-=+:| ".contains(c));
        // Only above the rows can a `#` start a heading.
        let is_late = lines.last().is_some_and(|last| last.text.starts_with(char::is_numeric));
        let is_note = text.contains(char::is_lowercase) && !text.contains(char::is_numeric);
        let is_remark = text.starts_with("```") || (text.starts_with('#') && is_late && is_note);
        if !is_rule && !is_remark && !text.chars().all(is_gap) {
            let is_used = |&separator: &char| split(text.trim_end(), separator).nth(1).is_some();
            let above = lines.last().map(|last| last.separator).filter(|&above| above != ' ');
            let separator = above.into_iter().chain(SEPARATORS).find(is_used).unwrap_or(' ');
            lines.push(Line { number, text, separator });
        }
        number += 1 + breaks;
    }
    Ok(lines)
}

/// A `#` may also belong to a cell: to a heading such as `Heap #1`, or to an error such as `#N/A`.
fn is_comment((before, rest): (&str, &str)) -> bool {
    let (word, after) = rest.split_at(rest.find(is_gap).unwrap_or(rest.len()));
    let is_apart = after.trim_start_matches(' ').starts_with(SEPARATORS) || before.ends_with('\t');
    let is_code = word.ends_with(['!', '?']) || (!word.contains(char::is_numeric) && is_apart);
    let is_cell = !word.contains(char::is_lowercase) && (is_code || word.contains('/'));
    let in_name = before.trim_end().ends_with(char::is_alphabetic);
    let is_spaced = rest.starts_with("# ") && !after.trim_start().starts_with('|');
    is_spaced || !(is_cell || in_name || before.ends_with([',', ';', '"']))
}

impl<'a> Line<'a> {
    /// Without the empty cells at the end.
    pub fn cells(&self) -> Vec<&'a str> {
        let text = self.text.trim_start().strip_prefix('|').unwrap_or(self.text);
        let text = text.trim_end().trim_end_matches([self.separator, ' ']);
        let cells = split(text, self.separator).map(str::trim);
        cells.filter(|cell| self.separator != ' ' || !cell.is_empty()).take(MAX_HEAPS).collect()
    }
}

pub fn column<'a>(rows: &[Line<'a>], at: usize) -> impl Iterator<Item = &'a str> {
    rows.iter().map(move |row| row.cells().get(at).copied().unwrap_or(""))
}
