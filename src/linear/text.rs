//! Reads rules, and writes them again with plain signs and even spaces.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;

use super::form::{Form, MAX_UNKNOWNS, Move, Relation, UNKNOWN};
use super::token::{Kind, Token, tokens};
use crate::automaton::MAX_HEAPS;
use crate::theory::RulesError;

const MAX_BYTES: usize = 4096;
const MAX_MOVES: usize = 64;
const MAX_COMPARISONS: usize = 16;
const MAX_MULTIPLE: i64 = 1000;
const MAX_CONSTANT: i64 = 1_000_000_000;

const SMALL: &str = "the limits keep each sum far from overflow";

type Read<T> = Result<T, RulesError>;

/// The moves, and the rules as they print.
pub(super) fn parse(text: &str) -> Read<(Vec<Move>, String)> {
    let too_long = RulesError::RulesTooLong { max_bytes: MAX_BYTES };
    if text.len() > 4 * MAX_BYTES {
        return Err(too_long);
    }
    let (heaps, unknowns, printed) = Default::default();
    let mut parser = Parser { tokens: tokens(text), at: 0, heaps, unknowns, printed };
    let moves = parser.rules()?;
    // It is the printed text that must load again.
    if parser.printed.len() > MAX_BYTES { Err(too_long) } else { Ok((moves, parser.printed)) }
}

struct Parser<'a> {
    tokens: Vec<Token<'a>>,
    at: usize,
    heaps: Vec<&'a str>,
    /// Those of the move that is being read.
    unknowns: Vec<&'a str>,
    printed: String,
}

impl<'a> Parser<'a> {
    fn next(&self) -> Token<'a> {
        self.tokens[self.at]
    }

    fn starts_a_line(&self) -> bool {
        self.tokens[..self.at].last().is_some_and(|last| last.line < self.next().line)
    }

    fn take(&mut self, kind: Kind) -> bool {
        let is_there = self.next().kind == kind;
        self.at += usize::from(is_there);
        is_there
    }

    fn check(&self, holds: bool, expected: impl Display) -> Read<()> {
        let Token { kind, text, line, column } = self.next();
        let found = || (kind != Kind::End).then(|| text.into());
        holds.then_some(()).ok_or_else(|| RulesError::MalformedRules {
            line,
            column,
            found: found(),
            expected: expected.to_string(),
        })
    }

    fn expect(&mut self, kind: Kind, expected: impl Display) -> Read<()> {
        let is_there = self.take(kind);
        self.check(is_there, expected)
    }

    fn rules(&mut self) -> Read<Vec<Move>> {
        self.left_side()?;
        self.expect(Kind::Arrow, "`->`")?;
        self.take(Kind::Bar);
        let mut moves = Vec::new();
        loop {
            self.check(moves.len() < MAX_MOVES, format_args!("at most {MAX_MOVES} moves"))?;
            self.printed += if moves.is_empty() { " -> " } else { " | " };
            moves.push(self.one_move()?);
            if self.take(Kind::End) {
                return Ok(moves);
            }
            if !self.starts_a_line() || self.next().kind == Kind::Bar {
                self.expect(
                    Kind::Bar,
                    "`|` and another move, `if` or `,` and a comparison, or the end",
                )?;
            }
        }
    }

    fn left_side(&mut self) -> Read<()> {
        let is_list = self.take(Kind::Open);
        while self.heaps.is_empty() || is_list && self.take(Kind::Comma) {
            let name = self.next().text;
            self.check(self.heaps.len() < MAX_HEAPS, format_args!("at most {MAX_HEAPS} heaps"))?;
            self.check(!self.heaps.contains(&name), "a name that no other heap has")?;
            self.expect(Kind::Name, "the name of a heap, as in `n ->` or `(x, y) ->`")?;
            self.heaps.push(name);
        }
        if is_list {
            self.expect(Kind::Close, "`,` or `)`")?;
        }
        let names = self.heaps.join(", ");
        self.printed = if self.heaps.len() > 1 { format!("({names})") } else { names };
        Ok(())
    }

    fn one_move(&mut self) -> Read<Move> {
        let start = self.printed.len();
        self.unknowns.clear();
        let (results, mut conditions) = (self.results()?, Vec::new());
        while self.take(if conditions.is_empty() { Kind::If } else { Kind::Comma }) {
            self.printed += if conditions.is_empty() { " if " } else { ", " };
            self.chain(&mut conditions)?;
        }
        let unknowns = UNKNOWN..UNKNOWN + self.unknowns.len();
        conditions.extend(unknowns.clone().map(|k| (Form::variable(k), Relation::Greater)));
        Ok(Move { results, conditions, unknowns, text: self.printed[start..].into() })
    }

    fn results(&mut self) -> Read<Vec<Form>> {
        let (heaps, is_list) = (self.heaps.len(), self.take(Kind::Open));
        let all = format!("the {heaps} heaps that the move leaves");
        self.check(is_list || heaps == 1, format_args!("`(` and {all}"))?;
        self.printed += if heaps > 1 { "(" } else { "" };
        let mut results = Vec::from([self.sum()?]);
        while results.len() < heaps {
            self.expect(Kind::Comma, format_args!("`,` and the rest of {all}"))?;
            self.printed += ", ";
            results.push(self.sum()?);
        }
        if is_list {
            let all = if heaps > 1 { &all } else { "the one heap that the move leaves" };
            self.expect(Kind::Close, format_args!("`)` after {all}"))?;
        }
        self.printed += if heaps > 1 { ")" } else { "" };
        Ok(results)
    }

    /// Comparisons such as `0 < k <= x`.
    fn chain(&mut self, conditions: &mut Vec<(Form, Relation)>) -> Read<()> {
        let (mut left, before) = (self.sum()?, conditions.len());
        while let kind @ Kind::Compare(relation) = self.next().kind {
            let most = format_args!("at most {MAX_COMPARISONS} comparisons in a move").to_string();
            self.check(conditions.len() < MAX_COMPARISONS, most)?;
            self.at += 1;
            self.printed += &format!(" {} ", kind.spelling());
            let right = self.sum()?;
            conditions.push((left.plus(-1, &right).expect(SMALL), relation));
            left = right;
        }
        self.check(conditions.len() > before, "`+`, `-` or a comparison (`< <= = != >= >`)")
    }

    fn sum(&mut self) -> Read<Form> {
        let mut sum = None;
        while sum.is_none() || matches!(self.next().kind, Kind::Plus | Kind::Minus) {
            let mut sign = 1;
            while let kind @ (Kind::Plus | Kind::Minus) = self.next().kind {
                sign *= if kind == Kind::Minus { -1 } else { 1 };
                self.at += 1;
            }
            self.printed += match (sum, sign) {
                (None, 1) => "",
                (None, _) => "-",
                (_, 1) => " + ",
                _ => " - ",
            };
            sum = Some(sum.unwrap_or(Form::default()).plus(sign, &self.term()?).expect(SMALL));
        }
        Ok(sum.unwrap_or_default())
    }

    /// A number, a name, or their product in either order.
    fn term(&mut self) -> Read<Form> {
        let (mut number, mut name) = (None, None);
        loop {
            match self.next().kind {
                Kind::Number if number.is_none() => number = Some(self.at),
                Kind::Name if name.is_none() => name = Some((self.variable()?, self.next().text)),
                Kind::Name => {
                    self.check(false, "a sum of whole multiples, with no product of two names")?
                }
                _ if number.is_some() => self.check(false, "a name")?,
                _ if name.is_some() => self.check(false, "a number")?,
                _ => self.check(false, "a number or a name")?,
            }
            self.at += 1;
            let is_product = self.next().kind == Kind::Name && !self.starts_a_line();
            if !is_product && !self.take(Kind::Times) {
                break;
            }
        }
        let (what, most) = name.map_or(("number", MAX_CONSTANT), |_| ("multiple", MAX_MULTIPLE));
        let value = number.map_or(Ok(1), |at| self.number(at, what, most))?;
        if value != 1 || name.is_none() {
            self.printed += &value.to_string();
        }
        let Some((variable, name)) = name else { return Ok(Form::default().with_constant(value)) };
        self.printed += name;
        Ok(Form::default().plus(value, &Form::variable(variable)).expect(SMALL))
    }

    /// The value of an earlier token.
    fn number(&mut self, at: usize, what: &str, most: i64) -> Read<i64> {
        let value = self.tokens[at].text.parse().unwrap_or(i64::MAX);
        if value > most {
            self.at = at;
        }
        self.check(value <= most, format_args!("a {what} of at most {most}")).map(|()| value)
    }

    /// The variable of the next name.
    fn variable(&mut self) -> Read<usize> {
        let name = self.next().text;
        if let Some(heap) = self.heaps.iter().position(|heap| *heap == name) {
            return Ok(heap);
        }
        if let Some(unknown) = self.unknowns.iter().position(|unknown| *unknown == name) {
            return Ok(UNKNOWN + unknown);
        }
        self.check(
            !self.looks_like_a_product(name),
            "a name that does not look like a product of two names, which is not linear",
        )?;
        let has_room = self.unknowns.len() < MAX_UNKNOWNS;
        self.check(has_room, format_args!("at most {MAX_UNKNOWNS} unknowns in a move"))?;
        self.unknowns.push(name);
        Ok(UNKNOWN + self.unknowns.len() - 1)
    }

    /// As one unknown, the `ky` of Euclid's game would make another game without a word.
    fn looks_like_a_product(&self, name: &str) -> bool {
        let is_name = |part| self.tokens.iter().any(|it| it.kind == Kind::Name && it.text == part);
        let is_letter = |part: &str| part.parse().is_ok_and(char::is_alphabetic);
        name.char_indices().map(|(at, _)| name.split_at(at)).any(|(a, b)| {
            let scales_a_heap = |factor, heap| is_letter(factor) && self.heaps.contains(&heap);
            is_name(a) && is_name(b) || scales_a_heap(a, b) || scales_a_heap(b, a)
        })
    }
}
