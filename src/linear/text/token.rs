//! Cuts rules into words and signs, as people type or paste them.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::ops::Range;

use crate::linear::form::Relation;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// Any word but the five that have kinds of their own. It is a keyword only where no name could stand.
    Name,
    Number,
    If,
    And,
    Or,
    Not,
    Mod,
    In,
    NotIn,
    Arrow,
    Bar,
    Semicolon,
    Open(Bracket),
    Close(Bracket),
    Comma,
    Colon,
    Plus,
    Minus,
    Times,
    Over,
    Percent,
    Power,
    Compare(Relation),
    /// Anything else, which no rule expects.
    Stray,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bracket {
    Round,
    Curly,
    Floor,
    Ceiling,
}

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub(super) kind: Kind,
    pub(super) text: &'a str,
    /// Its first byte in the whole text.
    pub(super) at: usize,
    pub(super) starts_a_line: bool,
}

/// The spellings of each sign. The first is the one that is printed.
const SIGNS: [(Kind, &[&str]); 30] = [
    (Kind::Arrow, &["->", "→", "⟶", "↦", "−>", "–>", "-->", "=>", "⇒"]),
    (Kind::Compare(Relation::AtMost), &["<=", "≤", "⩽", "≦"]),
    (Kind::Compare(Relation::AtLeast), &[">=", "≥", "⩾", "≧"]),
    (Kind::Compare(Relation::Unequal), &["!=", "≠"]),
    (Kind::Compare(Relation::Equal), &["=", "=="]),
    (Kind::Compare(Relation::Less), &["<"]),
    (Kind::Compare(Relation::Greater), &[">"]),
    (Kind::And, &["&&", "&", "∧"]),
    (Kind::Or, &["||", "∨"]),
    (Kind::Not, &["!", "¬"]),
    (Kind::In, &["∈"]),
    (Kind::NotIn, &["∉"]),
    (Kind::Bar, &["|", "∣"]),
    (Kind::Semicolon, &[";"]),
    (Kind::Open(Bracket::Round), &["("]),
    (Kind::Close(Bracket::Round), &[")"]),
    (Kind::Open(Bracket::Curly), &["{"]),
    (Kind::Close(Bracket::Curly), &["}"]),
    (Kind::Open(Bracket::Floor), &["⌊"]),
    (Kind::Close(Bracket::Floor), &["⌋"]),
    (Kind::Open(Bracket::Ceiling), &["⌈"]),
    (Kind::Close(Bracket::Ceiling), &["⌉"]),
    (Kind::Comma, &[","]),
    (Kind::Colon, &[":"]),
    (Kind::Plus, &["+"]),
    (Kind::Minus, &["-", "−", "–"]),
    (Kind::Times, &["*", "×", "·", "⋅"]),
    (Kind::Over, &["/", "//", "÷"]),
    (Kind::Percent, &["%"]),
    (Kind::Power, &["^", "**"]),
];

pub(super) const LINE_BREAKS: [char; 3] = ['\n', '\r', '\u{2028}'];

impl Kind {
    /// How a sign is printed.
    pub(super) fn spelling(self) -> &'static str {
        SIGNS.iter().find(|(kind, _)| *kind == self).map_or("", |(_, spellings)| spellings[0])
    }

    pub(super) const fn ends_a_value(self) -> bool {
        matches!(self, Self::Name | Self::Number | Self::Close(_))
    }

    /// What it adds to the depth of brackets.
    pub(super) const fn nesting(self) -> isize {
        matches!(self, Self::Open(_)) as isize - matches!(self, Self::Close(_)) as isize
    }
}

impl Token<'_> {
    pub(super) const fn span(&self) -> Range<usize> {
        self.at..self.at + self.text.len()
    }

    pub(super) fn is(&self, words: &[&str]) -> bool {
        self.kind == Kind::Name && words.iter().any(|word| self.text.eq_ignore_ascii_case(word))
    }

    /// Whether it follows another with no space between them.
    pub(super) const fn touches(&self, before: &Self) -> bool {
        before.span().end == self.at
    }
}

/// Whether a text is meant as rules, and not as the name of a game.
pub(crate) fn is_rules(text: &str) -> bool {
    text.contains(['(', '{', '|']) || SIGNS[0].1.iter().any(|arrow| text.contains(arrow))
}

/// The line of a byte, and its place in that line in characters. Both count from 1.
pub(super) fn place(source: &str, at: usize) -> (usize, usize) {
    let lines = || source[..at].split("\r\n").flat_map(|part| part.split(LINE_BREAKS));
    (lines().count(), lines().last().map_or(0, |line| line.chars().count()) + 1)
}

/// The last token is `End`.
pub(super) fn tokens(source: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut start) = (Vec::<Token>::new(), 0);
    for whole in source.split_inclusive(LINE_BREAKS) {
        let is_space = |c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}');
        let (code, mut line) = (whole.split('#').next().unwrap_or(whole), Vec::new());
        let mut rest = code.trim_start_matches(is_space);
        while let Some((kind, length)) = first(rest) {
            let at = start + code.len() - rest.len();
            line.push(Token { kind, text: &rest[..length], at, starts_a_line: false });
            rest = rest[length..].trim_start_matches(is_space);
        }
        line.drain(..bullet(&line));
        line.iter_mut().take(1).for_each(|token| token.starts_a_line = true);
        tokens.append(&mut line);
        start += whole.len();
    }
    tokens.pop_if(|last| last.text == ".");
    let at = tokens.last().map_or(0, |last| last.span().end);
    tokens.push(Token { kind: Kind::End, text: "", at, starts_a_line: false });
    tokens
}

/// How many first tokens of a line only mark it as an item of a list.
fn bullet(line: &[Token<'_>]) -> usize {
    // Before a bare move, a dash could be a minus.
    let has_left_side = line.iter().any(|token| token.kind == Kind::Arrow);
    match line {
        [Token { text: "•", .. }, ..] => 1,
        [Token { kind: Kind::Minus | Kind::Times, .. }, ..] if has_left_side => 1,
        [Token { kind: Kind::Number, .. }, Token { text: "." | ")", .. }, ..] if has_left_side => 2,
        _ => 0,
    }
}

/// The token that a text starts with, and its length in bytes.
fn first(text: &str) -> Option<(Kind, usize)> {
    let run = |goes_on: fn(char) -> bool| text.find(|c| !goes_on(c)).unwrap_or(text.len());
    let start = text.chars().next()?;
    if start.is_ascii_digit() {
        return Some((Kind::Number, run(|c| c.is_ascii_digit())));
    }
    if start.is_alphabetic() {
        let length = run(|c| c.is_alphabetic() || c.is_ascii_digit() || c == '_');
        let kind = match &text[..length] {
            word if word.eq_ignore_ascii_case("if") => Kind::If,
            "and" => Kind::And,
            "or" => Kind::Or,
            "not" => Kind::Not,
            "mod" => Kind::Mod,
            _ => Kind::Name,
        };
        return Some((kind, length));
    }
    let spellings = SIGNS.iter().flat_map(|(kind, all)| all.iter().map(move |one| (*kind, *one)));
    let signs = spellings.filter(|(_, sign)| text.starts_with(sign));
    let longest = signs.map(|(kind, sign)| (kind, sign.len())).max_by_key(|(_, length)| *length);
    Some(longest.unwrap_or((Kind::Stray, start.len_utf8())))
}

/// What a number and a name that touch would be in another notation, as `1e3`, `0x10` and `2x3` are.
pub(super) fn as_one_number(number: &str, name: &str) -> Option<String> {
    let (letter, digits) = name.split_at_checked(1)?;
    let value = |radix| i64::from_str_radix(digits, radix).ok();
    Some(match (number, &*letter.to_lowercase()) {
        ("0", "x") => value(16)?.to_string(),
        ("0", "o") => value(8)?.to_string(),
        ("0", "b") => value(2)?.to_string(),
        ("1", "e") => format!("10^{}", value(10)?),
        (_, "e") => format!("{number} * 10^{}", value(10)?),
        (_, "x") => format!("{number} * {}", value(10)?),
        _ => return None,
    })
}
