//! Reads conditions.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::advice::{NOT_LINEAR, REMAINDER};
use super::parser::{OPEN, Parser, Read};
use super::syntax::{Condition, Conditions, Joint, Sum};
use super::token::{Bracket, Kind};
use crate::linear::form::Relation;

pub(super) const PARITY: [&str; 2] = ["odd", "even"];

impl<'a> Parser<'a> {
    pub(super) fn conditions(&mut self) -> Read<Conditions<'a>> {
        let mut conditions = Vec::from([(Joint::And, self.condition()?)]);
        loop {
            self.take_idle_comma();
            let start = self.at;
            let has_comma = self.take(Kind::Comma);
            let joint = if self.take(Kind::And) || !has_comma && self.take_keyword(&["and"]) {
                Joint::And
            } else if !has_comma && (self.take(Kind::Or) || self.take_keyword(&["or"])) {
                Joint::Or
            } else if has_comma {
                Joint::Comma(self.token(start).at)
            } else {
                return Ok(conditions);
            };
            let is_comma = |joint| matches!(joint, Joint::Comma(_));
            let clashes = |&(other, _): &(Joint, _)| {
                is_comma(joint) && other == Joint::Or || joint == Joint::Or && is_comma(other)
            };
            if conditions.iter().any(clashes) || has_comma && self.next().kind == Kind::Or {
                let expected = "brackets, as a comma beside an `or` can be read in two ways: \
                    write `(A or B) and C`, or `A or (B and C)`";
                return Err(self.error(start, expected));
            }
            conditions.push((joint, self.condition()?));
        }
    }

    /// Whether a token can stand only in a condition.
    pub(super) fn marks_a_test(&self, at: usize) -> bool {
        let (before, token) = (self.token(at - 1), self.token(at));
        let follows_a_value = before.kind.ends_a_value() || before.kind == Kind::Bar;
        matches!(token.kind, Kind::Compare(_) | Kind::Not | Kind::In | Kind::NotIn)
            || follows_a_value
                && !token.touches(&before)
                && (token.is(&PARITY) || token.is(&["in", "is"]))
    }

    fn condition(&mut self) -> Read<Condition<'a>> {
        if self.take(Kind::Not) {
            return Ok(Condition::Not(Box::new(self.nested(Self::condition)?)));
        }
        if self.next().kind == OPEN && self.inside().any(|(at, _)| self.marks_a_test(at)) {
            self.at += 1;
            let inner = self.nested(Self::conditions)?;
            self.expect(Kind::Close(Bracket::Round), "`and`, `or` or `)`")?;
            return Ok(Condition::Group(inner));
        }
        let before = self.token(self.at - 1).kind;
        let subject = self.subject()?;
        if matches!(self.next().kind, Kind::Compare(_)) {
            return self.chain(subject);
        }
        let has_is = self.take_if(self.next().is(&["is"]));
        let (is_denied, word) = (self.take(Kind::Not), self.next());
        let test = if self.take_if(word.is(&PARITY)) {
            Condition::Parity { subject, is_odd: word.is(&["odd"]) }
        } else if self.take_if(word.is(&["in"]) || matches!(word.kind, Kind::In | Kind::NotIn)) {
            Condition::In(subject, self.set()?)
        } else {
            let advice = if has_is { String::new() } else { self.without_a_test(before, &subject) };
            return Err(self.error(
                self.at,
                format_args!(
                    "a comparison (`< <= = != >= >`), `odd`, `even` or `in {{…}}`{advice}"
                ),
            ));
        };
        Ok(if is_denied != (word.kind == Kind::NotIn) {
            Condition::Not(Box::new(test))
        } else {
            test
        })
    }

    /// What the writer may have meant by a value that stands alone, with no test.
    fn without_a_test(&self, before: Kind, subject: &Sum<'_>) -> String {
        match (before, self.next().kind) {
            (Kind::Comma | Kind::Or, _) if subject.constant().is_some() => {
                "; for one of several values write `k in {1, 3}`, and put no comma inside a number"
                    .into()
            }
            (_, Kind::Comma | Kind::And | Kind::Or) => {
                "; each name needs its own, as in `x even and y even`".into()
            }
            _ if self.is_law => String::new(),
            (Kind::Or, _) => "; between two moves write `|`".into(),
            (_, Kind::Bar) => format!(
                "; `|` parts two moves, so for \"3 divides n\" write `n % 3 = 0`; {NOT_LINEAR}"
            ),
            _ => String::new(),
        }
    }

    fn chain(&mut self, first: Sum<'a>) -> Read<Condition<'a>> {
        let mut links = Vec::new();
        while let Kind::Compare(relation) = self.next().kind {
            self.at += 1;
            let (sum, modulo) = self.sum_and_mod(false)?;
            // In `k = 1 mod 3` the `mod` is about both sides.
            if let (Relation::Equal | Relation::Unequal, Some(at)) = (relation, modulo) {
                return Err(self.error(at, format_args!("no `mod` after `=`; {REMAINDER}")));
            }
            links.push((relation, sum));
        }
        Ok(Condition::Chain(first, links))
    }

    fn set(&mut self) -> Read<Vec<Sum<'a>>> {
        let expected = "a set in braces, such as `{1, 3, 4}`; for a range write `1 <= k <= 5`";
        self.expect(Kind::Open(Bracket::Curly), expected)?;
        self.list(Bracket::Curly)
    }
}
