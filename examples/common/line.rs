//! The numbers on one line, however they are separated, bracketed or quoted.

use anyhow::{Result, ensure};
use impartial::BigUint;

use super::number::{MAX_DIGITS, excerpt, is_digits, plain, whole_number};

const MAX_HEAPS: usize = 10_000_000;

/// What stands between two words.
#[derive(Clone, Copy, Default)]
pub struct Gap {
    length: usize,
    pub first: char,
    /// Commas and semicolons.
    pub marks: usize,
    /// A tab, or a bar that does not start the line.
    has_stop: bool,
    has_bar: bool,
    pub has_space: bool,
    closes_list: bool,
    in_quotes: bool,
}

impl Gap {
    pub fn ends_a_cell(&self) -> bool {
        self.marks > 0 || self.has_stop
    }
}

/// A line, read one character at a time so that an overlong number is refused at once.
#[derive(Default)]
pub struct Line {
    /// Each word with the gap before it.
    pub words: Vec<(Gap, String)>,
    pub gap: Gap,
    in_quotes: bool,
    pub in_comment: bool,
}

pub fn numbers(text: &str) -> Result<Vec<BigUint>> {
    let mut line = Line::default();
    text.chars().chain(['\n']).try_for_each(|c| line.push(c))?;
    line.numbers()
}

impl Line {
    pub fn push(&mut self, c: char) -> Result<()> {
        let c = plain(c);
        let (is_mark, is_quote) = (",;、".contains(c), "\"“”".contains(c));
        let is_gap = is_mark || is_quote || c.is_whitespace() || "()[]{}【】'‘’`|".contains(c);
        if is_gap && self.gap.length == 0 {
            self.in_comment |= self.words.pop_if(|(gap, word)| is_comment(gap, word, c)).is_some();
        }
        // A byte-order mark, a zero-width space and the old end-of-file mark are not text.
        if self.in_comment || matches!(c, '\u{FEFF}' | '\u{200B}' | '\u{1A}') {
            return Ok(());
        }
        let gap = &mut self.gap;
        if is_gap {
            self.in_quotes ^= is_quote;
            if gap.length == 0 {
                (gap.first, gap.in_quotes) = (c, self.in_quotes);
            }
            gap.has_stop |= c == '\t' || (c == '|' && (gap.has_bar || !self.words.is_empty()));
            gap.has_bar |= c == '|';
            gap.length += 1;
            gap.marks += usize::from(is_mark);
            gap.has_space |= c == ' ';
            gap.closes_list |= ")]}】".contains(c);
        } else if let Some((_, word)) = self.words.last_mut()
            && gap.length == 0
            && (c != '#' || word.starts_with('#'))
        {
            word.push(c);
            // A sign and a `.0` are not digits, and `whole_number` makes the exact check.
            ensure!(word.len() <= MAX_DIGITS + 8, "a word has more than 1,000,000 digits");
        } else {
            ensure!(self.words.len() < MAX_HEAPS, "a line has more than 10,000,000 heaps");
            self.words.push((std::mem::take(gap), c.into()));
        }
        Ok(())
    }

    /// The gaps between words.
    pub fn gaps(&self) -> impl Iterator<Item = &Gap> {
        self.words.iter().skip(1).map(|(gap, _)| gap)
    }

    pub fn cells(&self) -> usize {
        1 + self.gaps().filter(|gap| gap.ends_a_cell()).count()
    }

    pub fn count(&self, is_counted: impl Fn(&str) -> bool) -> usize {
        self.words.iter().filter(|(_, word)| is_counted(word)).count()
    }

    /// Removes the first word, and the gap after it.
    pub fn shift(&mut self) -> String {
        self.words.iter_mut().take(2).for_each(|(gap, _)| *gap = Gap::default());
        self.words.remove(0).1
    }

    /// What follows the first word.
    pub fn first_gap(&self) -> &Gap {
        self.gaps().next().unwrap_or(&self.gap)
    }

    /// Whether an empty cell comes before the first word.
    pub fn starts_empty(&self) -> bool {
        self.words.first().is_some_and(|(gap, _)| gap.ends_a_cell())
    }

    pub fn numbers(&self) -> Result<Vec<BigUint>> {
        let numbers =
            self.words.iter().map(|(_, word)| whole_number(word)).collect::<Result<_>>()?;
        let is_full = (0..).zip(&self.words).all(|(index, (gap, _))| gap.marks <= index.min(1));
        ensure!(is_full, "a heap is missing before a comma or a semicolon");
        let advice = "give each position a line of its own, with no label";
        ensure!(!self.gaps().any(|gap| gap.closes_list), "a bracket closes too soon: {advice}");
        self.check_grouping(false).map(|()| numbers)
    }

    /// Refuses a separator that may stand inside a number. A line that has one separator
    /// throughout, such as `100,200`, is a list unless it `is_too_long`.
    pub fn check_grouping(&self, is_too_long: bool) -> Result<()> {
        let not_just_commas = self.gaps().any(|gap| gap.length > 1 || gap.first != ',');
        let has_other_separator = self.gaps().any(|gap| gap.marks == 0 || gap.first == ';');
        let has_columns = self.gaps().any(Gap::ends_a_cell);
        for pair in self.words.windows(2).filter(|pair| pair[1].0.length == 1) {
            let ((_, left), (gap, right)) = (&pair[0], &pair[1]);
            let is_first_group = is_digits(left) && left.len() <= 3 && !left.starts_with('0');
            let like_thousands = is_first_group && right.find('.').unwrap_or(right.len()) == 3;
            let is_suspect = right.starts_with('0') || gap.in_quotes || is_too_long;
            let is_ambiguous = match gap.first {
                ',' if like_thousands => is_suspect || not_just_commas,
                ',' => has_other_separator || (gap.in_quotes && not_just_commas),
                ' ' => like_thousands && (right.starts_with('0') || has_columns),
                '\'' | '’' => true,
                '\u{A0}' | '\u{2009}' | '\u{202F}' => like_thousands,
                _ => false,
            };
            let shown = || excerpt(&format!("{left}{}{right}", gap.first));
            let advice = "use one kind of separator, and none inside a number";
            ensure!(!is_ambiguous, "{} is ambiguous, one number or two: {advice}", shown());
        }
        Ok(())
    }
}

/// Whether a word, with `next` after it, starts a comment. A `#` may also start a cell: the heading
/// of row numbers, or a spreadsheet's error, which is in capitals.
fn is_comment(gap: &Gap, word: &str, next: char) -> bool {
    let Some(rest) = word.strip_prefix('#') else { return false };
    if next == ' ' && rest.bytes().all(|byte| byte == b'#') {
        return !gap.has_bar;
    }
    let is_small = |c: char| c.is_alphabetic() && !c.is_uppercase();
    let in_capitals = !rest.starts_with(char::is_numeric) && !rest.contains(is_small);
    let is_set_off = gap.ends_a_cell() || ",;\t\"|".contains(next);
    let is_cell = in_capitals && (is_set_off || rest.contains(['!', '?', '/']));
    !is_cell && (gap.marks == 0 || gap.has_space)
}
