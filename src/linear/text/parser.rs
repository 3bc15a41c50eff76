//! Reads the left side and the moves.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Display;
use core::mem;

use super::advice::notes;
use super::syntax::{Clause, Factor, Need, Sum, Text, names};
use super::token::{Bracket, Kind, Token, place, tokens};
use super::{MAX_BYTES, TOO_LONG};
use crate::automaton::MAX_HEAPS;
use crate::linear::form::Relation;
use crate::theory::RulesError;

const MAX_DEPTH: usize = 16;

/// Other words for `if`.
pub(super) const WHERE: [&str; 3] = ["where", "when", "with"];

pub(super) const OPEN: Kind = Kind::Open(Bracket::Round);

pub(super) type Read<T> = Result<T, RulesError>;

/// The tree of a text, which may still hold a slip.
pub(in crate::linear) fn parse(source: &str) -> Read<Text<'_>> {
    Parser::new(source, false)?.rules()
}

pub(super) struct Parser<'a> {
    source: &'a str,
    pub(super) tokens: Vec<Token<'a>>,
    pub(super) at: usize,
    depth: usize,
    /// How many quotients of two numbers were rounded down.
    pub(super) fractions: usize,
    pub(super) heaps: Vec<&'a str>,
    pub(super) is_law: bool,
    /// The first part of a law that needs digits of its own, and how it prints.
    pub(super) need: Option<(Need, String)>,
}

impl<'a> Parser<'a> {
    pub(super) fn new(source: &'a str, is_law: bool) -> Read<Self> {
        if source.len() > 4 * MAX_BYTES {
            return Err(TOO_LONG);
        }
        let (tokens, heaps) = (tokens(source), Vec::new());
        Ok(Self { source, tokens, at: 0, depth: 0, fractions: 0, heaps, is_law, need: None })
    }

    pub(super) fn token(&self, at: usize) -> Token<'a> {
        self.tokens[at.min(self.tokens.len() - 1)]
    }

    pub(super) fn next(&self) -> Token<'a> {
        self.token(self.at)
    }

    /// The byte after the last token that was read.
    pub(super) fn end(&self) -> usize {
        self.token(self.at - 1).span().end
    }

    /// Passes over the next token if this holds.
    pub(super) fn take_if(&mut self, holds: bool) -> bool {
        self.at += usize::from(holds);
        holds
    }

    pub(super) fn take(&mut self, kind: Kind) -> bool {
        self.take_if(self.next().kind == kind)
    }

    /// Whether the next token is one of these words, in a place where it cannot be a name. After a
    /// number or at the start of a line it could be, unless a value follows at once.
    pub(super) fn is_keyword(&self, words: &[&str]) -> bool {
        let [before, word, after] = [self.at - 1, self.at, self.at + 1].map(|at| self.token(at));
        let is_followed =
            matches!(after.kind, Kind::Name | Kind::Number | Kind::Open(_) | Kind::Not);
        let could_be_a_name = before.kind == Kind::Number || word.starts_a_line;
        let is_multiple = before.kind == Kind::Number && word.touches(&before);
        word.is(words) && !is_multiple && (!could_be_a_name || is_followed && !after.starts_a_line)
    }

    pub(super) fn take_keyword(&mut self, words: &[&str]) -> bool {
        self.take_if(self.is_keyword(words))
    }

    pub(super) fn error(&self, at: usize, expected: impl Display) -> RulesError {
        let Token { kind, text, at, .. } = self.token(at);
        let (line, column) = place(self.source, at);
        let found = (kind != Kind::End).then(|| text.into());
        let words = self.tokens.iter().map(|token| token.text);
        let notes = notes(words.filter(|word| !self.heaps.contains(word)), self.is_law);
        RulesError::MalformedRules { line, column, found, expected: format!("{expected}{notes}") }
    }

    pub(super) fn check(&self, holds: bool, expected: impl Display) -> Read<()> {
        if holds { Ok(()) } else { Err(self.error(self.at, expected)) }
    }

    pub(super) fn expect(&mut self, kind: Kind, expected: impl Display) -> Read<()> {
        let is_there = self.take(kind);
        self.check(is_there, expected)
    }

    /// Reads something that lies one level deeper.
    pub(super) fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Read<T>) -> Read<T> {
        self.check(
            self.depth < MAX_DEPTH,
            format_args!("brackets and `not` at most {MAX_DEPTH} deep"),
        )?;
        self.depth += 1;
        read(self).inspect(|_| self.depth -= 1)
    }

    /// The place of each token inside the bracket that comes next, and how many more lie around it.
    pub(super) fn inside(&self) -> impl Iterator<Item = (usize, isize)> {
        (self.at + 1..self.tokens.len()).scan(0, |depth, at| {
            *depth += self.tokens[at].kind.nesting();
            (*depth >= 0).then_some((at, *depth))
        })
    }

    fn rules(&mut self) -> Read<Text<'a>> {
        let (heaps, bracket) = self.left_side()?;
        self.heaps.clone_from(&heaps);
        let are_alike = bracket == Some(Bracket::Curly);
        let mut text = Text { heaps, are_alike, clauses: Vec::new(), is_law: false };
        if self.next().text == "none" && self.token(self.at + 1).kind == Kind::End {
            return Ok(text);
        }
        loop {
            self.take_if(text.clauses.is_empty() && self.next().kind == Kind::Bar);
            text.clauses.push(self.clause(bracket)?);
            let is_parted = self.take(Kind::Semicolon);
            if self.take(Kind::End) {
                return Ok(text);
            }
            let is_parted = is_parted
                || self.take(Kind::Bar)
                || self.take(Kind::Or)
                || self.take_keyword(&["or"]);
            self.check(is_parted || self.next().starts_a_line, self.after_a_move(&text))?;
            if self.has_left_side() {
                let start = self.at;
                let (heaps, again) = self.left_side()?;
                if heaps != text.heaps || (again == Some(Bracket::Curly)) != text.are_alike {
                    return Err(self.error(start, "the same left side as in the first move"));
                }
            }
        }
    }

    /// What may follow a move, for one who has written the next token.
    fn after_a_move(&self, text: &Text<'_>) -> &'static str {
        let last = text.clauses.last();
        match self.next().kind {
            Kind::If if last.is_some_and(|clause| !clause.declared.is_empty()) => {
                "the end of the move, in which `for` comes last, as in `n - k if k <= 3 for k >= 2`"
            }
            Kind::If => "`and`, as a move has one `if`",
            Kind::Comma | Kind::And => {
                "`|` between two moves, as in `n -> n - 1 | n - 2`, or `if` before a condition"
            }
            Kind::Arrow => {
                "the end of the move; for \"at least\" write `>=`, and between two moves `|`"
            }
            Kind::Compare(_) => {
                "the end of the move; a comparison follows the `if` of each move that it is for, as in \
                 `n -> n - k if k in {1, 2}`"
            }
            _ => "`|` and another move, `if` and a condition, or the end",
        }
    }

    fn has_left_side(&self) -> bool {
        let is_part = |(at, token): &(usize, &Token)| {
            let is_further = *at > 0 && token.starts_a_line;
            matches!(token.kind, Kind::Name | Kind::Comma | Kind::Open(_) | Kind::Close(_))
                && !is_further
        };
        let length = self.tokens[self.at..].iter().enumerate().take_while(is_part).count();
        self.token(self.at + length).kind == Kind::Arrow
    }

    fn take_list_bracket(&mut self) -> Option<Bracket> {
        [Bracket::Round, Bracket::Curly].into_iter().find(|&bracket| self.take(Kind::Open(bracket)))
    }

    pub(super) fn left_side(&mut self) -> Read<(Vec<&'a str>, Option<Bracket>)> {
        const RULES: &str = "rules start with the heaps' names and have no title, as in \
            `n -> n - 1 | n / 2 if n even` or `(x, y) -> (x - k, y) | (x - 1, y - 1)`";
        const LAW: &str = "a law starts with the heaps' names, as in `n: n % 7 in {0, 2}` or \
            `(x, y): abs(x - y) <= 1`";
        let (form, end) = if self.is_law { (LAW, Kind::Colon) } else { (RULES, Kind::Arrow) };
        let (bracket, mut heaps) = (self.take_list_bracket(), Vec::new());
        while heaps.is_empty() || self.take(Kind::Comma) {
            let name = self.next().text;
            self.check(heaps.len() < MAX_HEAPS, format_args!("at most {MAX_HEAPS} heaps"))?;
            self.check(!heaps.contains(&name), "a name that no other heap has")?;
            self.expect(Kind::Name, format_args!("the name of a heap; {form}"))?;
            heaps.push(name);
        }
        if let Some(close) = bracket.map(Kind::Close) {
            self.expect(close, format_args!("`,` or `{}`; {form}", close.spelling()))?;
        }
        self.expect(end, format_args!("`{}`; {form}", end.spelling()))?;
        Ok((heaps, bracket))
    }

    fn clause(&mut self, left: Option<Bracket>) -> Read<Clause<'a>> {
        let (start, results) = (self.next().at, self.results(left)?);
        let mut clause = Clause {
            results,
            conditions: Vec::new(),
            declared: Vec::new(),
            span: start..start,
            other_if: None,
        };
        self.take_idle_comma();
        let word = self.next().at;
        clause.other_if = self.take_other_if().then_some(word);
        if clause.other_if.is_some() || self.take(Kind::If) {
            clause.conditions = self.conditions()?;
        }
        if self.take_keyword(&["for"]) {
            self.declarations(&mut clause)?;
        }
        clause.span.end = self.end();
        Ok(clause)
    }

    /// Passes over a comma before `if` or `for`.
    pub(super) fn take_idle_comma(&mut self) {
        let [comma, word, after] = [0, 1, 2].map(|ahead| self.token(self.at + ahead));
        // In `, for in {1, 2}` it is the name of a heap.
        let is_declared =
            after.kind == Kind::Name && !after.starts_a_line && !self.marks_a_test(self.at + 2);
        let is_for = word.is(&["for"]) && is_declared;
        self.take_if(comma.kind == Kind::Comma && (word.kind == Kind::If || is_for));
    }

    fn results(&mut self, left: Option<Bracket>) -> Read<Vec<Sum<'a>>> {
        let heaps = self.heaps.len();
        let all = match &self.heaps[..] {
            [_] => "the one heap that the move leaves".into(),
            [first, others @ ..] => {
                format!(
                    "the {heaps} heaps that the move leaves, as in `({first} - 1, {})`",
                    others.join(", ")
                )
            }
            [] => String::new(),
        };
        // A bracket may also belong to the first heap, as in `(n + 1) / 2`.
        let is_list = match self.next().kind {
            Kind::Open(Bracket::Curly) => left == Some(Bracket::Curly),
            OPEN if heaps == 1 => self.token(self.at + self.inside().count() + 2).starts_a_line,
            OPEN => {
                left.is_some()
                    || self
                        .inside()
                        .any(|(at, depth)| depth == 0 && self.token(at).kind == Kind::Comma)
            }
            _ => false,
        };
        let listed = "write `|` between two moves, and a condition after the `if` of each move that it is for";
        self.check(
            is_list || heaps == 1 || left.is_none(),
            format_args!("`(` and {all}; {listed}"),
        )?;
        let bracket = if is_list { self.take_list_bracket() } else { None };
        let mut results = Vec::from([self.sum()?]);
        while results.len() < heaps {
            self.expect(Kind::Comma, format_args!("`,` and the rest of {all}"))?;
            results.push(self.sum()?);
        }
        if let Some(close) = bracket.map(Kind::Close) {
            self.expect(close, format_args!("`{}` after {all}", close.spelling()))?;
        }
        while heaps == 1
            && let Some(Factor::Group(inner)) = results[0].factor()
        {
            results[0] = inner.clone();
        }
        Ok(results)
    }

    /// Takes `where`, or a comma or a colon before a condition.
    fn take_other_if(&mut self) -> bool {
        let ends = |token: Token| {
            matches!(token.kind, Kind::Bar | Kind::If | Kind::End) || token.starts_a_line
        };
        let mut rest = (self.at + 1..).take_while(|&at| !ends(self.token(at)));
        let is_sign = matches!(self.next().kind, Kind::Comma | Kind::Colon)
            && rest.any(|at| self.marks_a_test(at));
        self.take_if(is_sign) | self.take_keyword(&WHERE)
    }

    /// As in `for k >= 0, l >= 2` or `for k, l >= 0`.
    pub(super) fn declarations(&mut self, clause: &mut Clause<'a>) -> Read<()> {
        const FORM: &str = "`for` gives only least values, as in `for k >= 0`";
        let (bounds, unknown) = match self.is_law {
            true => ("stand before it", "an unknown that stands in the law, and is no heap"),
            false => (
                "follow the `if` of each move that they are for, as in `if k <= 3`",
                "an unknown of this move, as `for` belongs to the one move before it",
            ),
        };
        let form = format!("{FORM}, and other bounds {bounds}");
        let (used, mut waiting) = (names(clause.sums()), Vec::new());
        loop {
            let name = self.next().text;
            self.check(
                self.next().kind == Kind::Name,
                format_args!("the name of an unknown; {form}"),
            )?;
            let is_unknown = !self.heaps.contains(&name) && used.iter().any(|it| it.text == name);
            self.check(is_unknown, unknown)?;
            self.check(
                clause.least(name).is_none() && !waiting.contains(&name),
                "each unknown once",
            )?;
            self.at += 1;
            waiting.push(name);
            if self.take(Kind::Comma) {
                continue;
            }
            let is_strict = self.take(Kind::Compare(Relation::Greater));
            if !is_strict {
                self.expect(Kind::Compare(Relation::AtLeast), format_args!("`>=`; {form}"))?;
            }
            let least = self.least(is_strict)?;
            clause.declared.extend(mem::take(&mut waiting).into_iter().map(|name| (name, least)));
            if !self.take(Kind::Comma) && !self.take(Kind::And) {
                return Ok(());
            }
        }
    }
}
