//! The numbers on one line, however they are separated, bracketed or quoted.

use anyhow::{Result, bail, ensure};
use impartial::BigUint;

use super::number::{MAX_DIGITS, check_length, excerpt, is_digits, plain, whole_number};

const MAX_HEAPS: usize = 10_000_000;

/// These start like a comment, but stand where a number should.
const CELL_ERRORS: [&str; 7] = ["#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!"];

/// What stands between two words.
#[derive(Clone, Copy, Default, PartialEq)]
struct Gap {
    length: usize,
    first: char,
    /// Commas and semicolons.
    marks: usize,
    tabs: usize,
    in_quotes: bool,
}

impl Gap {
    fn ends_a_cell(&self) -> bool {
        self.marks > 0 || self.tabs > 0
    }
}

/// A line, read one character at a time so that an overlong number is refused at once.
#[derive(Default)]
pub struct Line {
    /// Each word with the gap before it.
    words: Vec<(Gap, String)>,
    gap: Gap,
    in_quotes: bool,
    /// The start of the comment, once there is one.
    comment: String,
}

pub fn numbers(text: &str) -> Result<Vec<BigUint>> {
    let mut line = Line::default();
    text.chars().try_for_each(|c| line.push(c))?;
    line.numbers()
}

impl Line {
    pub fn push(&mut self, c: char) -> Result<()> {
        let c = plain(c);
        if c == '#' || !self.comment.is_empty() {
            if self.comment.len() < 8 {
                self.comment.push(c);
                let is_cell = CELL_ERRORS.contains(&self.comment.as_str());
                ensure!(!is_cell, "a heap is missing: `{}` is a spreadsheet's error", self.comment);
            }
            return Ok(());
        }
        // A byte-order mark, a zero-width space and the old end-of-file mark are not text.
        if matches!(c, '\u{FEFF}' | '\u{200B}' | '\u{1A}') {
            return Ok(());
        }
        let is_mark = matches!(c, ',' | ';' | '、');
        let is_quote = matches!(c, '"' | '“' | '”');
        if is_mark || is_quote || c.is_whitespace() || "()[]{}【】'‘’`|".contains(c) {
            self.in_quotes ^= is_quote;
            if self.gap.length == 0 {
                (self.gap.first, self.gap.in_quotes) = (c, self.in_quotes);
            }
            self.gap.length += 1;
            self.gap.marks += usize::from(is_mark);
            self.gap.tabs += usize::from(c == '\t');
            return Ok(());
        }
        match self.words.last_mut().filter(|_| self.gap.length == 0) {
            Some((_, word)) => {
                word.push(c);
                // A sign and a `.0` are not digits, and `whole_number` makes the exact check.
                if word.len() > MAX_DIGITS + 8 {
                    ensure!(
                        word.ends_with(|c: char| c.is_ascii_digit()),
                        "{} is not a number",
                        excerpt(word)
                    );
                    check_length(word.len())?;
                }
            }
            None => {
                ensure!(self.words.len() < MAX_HEAPS, "a line has more than 10,000,000 heaps");
                self.words.push((std::mem::take(&mut self.gap), c.into()));
            }
        }
        Ok(())
    }

    pub fn is_blank(&self) -> bool {
        self.words.is_empty()
    }

    /// Whether an empty cell comes before the first word.
    pub fn starts_empty(&self) -> bool {
        self.words.first().is_some_and(|(gap, _)| gap.ends_a_cell())
    }

    /// The first cell, if it is one word and others follow.
    pub fn first_cell(&self) -> Option<&str> {
        self.words.get(1).filter(|(gap, _)| gap.ends_a_cell()).map(|_| self.words[0].1.as_str())
    }

    /// The most tabs between two words.
    pub fn most_tabs(&self) -> usize {
        self.words.iter().skip(1).map(|(gap, _)| gap.tabs).max().unwrap_or(0)
    }

    pub fn has_digits(&self) -> bool {
        self.words.iter().any(|(_, word)| word.contains(char::is_numeric))
    }

    /// Whether this is a title or a header, and not a position with a slip in it.
    pub fn is_heading(&self) -> bool {
        let is_numeric = |word: &str| {
            let lower = word.to_lowercase();
            let unsigned = lower.trim_start_matches(['+', '-', '.', '=', '$']);
            let is_ordinal = ["st", "nd", "rd", "th"]
                .iter()
                .any(|end| unsigned.strip_suffix(end).is_some_and(is_digits));
            (unsigned.starts_with(char::is_numeric) && !is_ordinal)
                || ["nan", "inf", "null", "none", "n/a"].contains(&unsigned)
        };
        let is_prose = |word: &str| {
            word.chars().filter(|c| c.is_alphabetic()).map(char::len_utf8).sum::<usize>() > 2
        };
        let mut words = self.words.iter().map(|(_, word)| word.as_str());
        let starts_with_text = words.clone().next().is_some_and(|first| !is_numeric(first));
        let is_mostly_text =
            2 * words.clone().filter(|word| is_digits(word)).count() <= self.words.len();
        starts_with_text
            && is_mostly_text
            && (!words.clone().any(is_numeric) || words.any(is_prose))
    }

    pub fn numbers(&self) -> Result<Vec<BigUint>> {
        let numbers =
            self.words.iter().map(|(_, word)| whole_number(word)).collect::<Result<_>>()?;
        for (index, (gap, _)) in self.words.iter().enumerate() {
            ensure!(
                gap.marks <= usize::from(index > 0),
                "a heap is missing before a comma or a semicolon"
            );
        }
        self.check_grouping()?;
        Ok(numbers)
    }

    /// Refuses a separator that may stand inside a number. A line that has one separator
    /// throughout, such as `100,200`, is a list.
    fn check_grouping(&self) -> Result<()> {
        let gaps = || self.words.iter().skip(1).map(|(gap, _)| gap);
        let is_bare = |gap: &Gap, c: char| gap.length == 1 && gap.first == c;
        let not_just_commas = gaps().any(|gap| !is_bare(gap, ','));
        let has_other_separator = gaps().any(|gap| gap.marks == 0 || gap.first == ';');
        let has_columns = gaps().any(Gap::ends_a_cell);
        for pair in self.words.windows(2).filter(|pair| pair[1].0.length == 1) {
            let ((_, left), (gap, right)) = (&pair[0], &pair[1]);
            let like_thousands = left.len() <= 3 && !left.starts_with('0') && right.len() == 3;
            let is_suspect = right.starts_with('0') || gap.in_quotes;
            let is_ambiguous = match gap.first {
                ',' if like_thousands => is_suspect || not_just_commas,
                ',' => has_other_separator || (gap.in_quotes && not_just_commas),
                ' ' => like_thousands && (right.starts_with('0') || has_columns),
                '\'' | '’' => true,
                '\u{A0}' | '\u{2009}' | '\u{202F}' => like_thousands,
                _ => false,
            };
            if is_ambiguous {
                let shown = excerpt(&format!("{left}{}{right}", gap.first));
                bail!(
                    "{shown} is ambiguous, one number or two: use one kind of separator, and none inside a number"
                );
            }
        }
        Ok(())
    }
}
