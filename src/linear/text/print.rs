//! Writes rules and laws again, with plain signs and even spaces, and says what they mean.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{self, Display, Formatter};

use super::syntax::{
    Clause, Condition, Conditions, FUNCTIONS, Factor, Joint, Operator, Root, Sum, Text, terms,
};
use super::token::{Kind, as_one_number, tokens};
use crate::theory::listed;

fn joined<T: Display>(items: impl IntoIterator<Item = T>, joint: &str) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(joint)
}

fn tuple<T: Display>(items: &[T]) -> String {
    if items.len() <= 1 { joined(items, "") } else { format!("({})", joined(items, ", ")) }
}

fn bounds(unknowns: &[(&str, i64)]) -> Vec<String> {
    unknowns.iter().map(|(name, least)| format!("{name} >= {least}")).collect()
}

fn written(conditions: &Conditions<'_>) -> String {
    let parts = conditions.iter().enumerate().map(|(at, (joint, condition))| match joint {
        _ if at == 0 => condition.to_string(),
        Joint::And => format!(" and {condition}"),
        Joint::Comma(_) => format!(", {condition}"),
        Joint::Or => format!(" or {condition}"),
    });
    parts.collect()
}

/// A part of a law as it prints, with values in the place of names.
pub(in crate::linear) fn with_values(
    part: &impl Display,
    value: impl Fn(&str) -> Option<String>,
) -> String {
    let mut text = part.to_string();
    let printed = text.clone();
    for token in tokens(&printed).iter().rev().filter(|token| token.kind == Kind::Name) {
        let Some(value) = value(token.text) else { continue };
        let sign =
            if printed[..token.at].ends_with(|c: char| c.is_ascii_digit()) { "*" } else { "" };
        text.replace_range(token.span(), &format!("{sign}{value}"));
    }
    text
}

impl Text<'_> {
    /// The rules for a player, with one line for each move, and all that the notation leaves unsaid.
    pub(in crate::linear) fn in_words(&self) -> String {
        if self.clauses.is_empty() {
            return "No move is allowed.".into();
        }
        let naming = if self.are_alike { ", whichever heap has which name," } else { "" };
        let mut words = format!("From {}{naming} a move may leave:\n", tuple(&self.heaps));
        for clause in &self.clauses {
            let unknowns = listed(&bounds(&self.unknowns(clause)), "and");
            let choice = if unknowns.is_empty() { "" } else { ", where the mover chooses " };
            words += &format!("  {}{choice}{unknowns}\n", clause.undeclared());
        }
        let terms = terms(self.clauses.iter().flat_map(Clause::sums));
        let has = |wanted| {
            terms.iter().any(|term| term.factors.iter().any(|(operator, _)| *operator == wanted))
        };
        words += if has(Operator::Over) { "A plain / rounds down. " } else { "" };
        words += if has(Operator::Remainder) { "A remainder % is never negative. " } else { "" };
        words + "A move must change the position, and no heap may go below 0."
    }
}

impl Display for Text<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let heaps = if self.are_alike {
            format!("{{{}}}", self.heaps.join(", "))
        } else {
            tuple(&self.heaps)
        };
        if self.is_law {
            return write!(f, "{heaps}: {}", self.clauses[0]);
        }
        let moves =
            if self.clauses.is_empty() { "none".into() } else { joined(&self.clauses, " | ") };
        write!(f, "{heaps} -> {moves}")
    }
}

impl Clause<'_> {
    /// As it prints, up to its `for`.
    fn undeclared(&self) -> String {
        let word = if self.conditions.is_empty() || self.results.is_empty() { "" } else { " if " };
        format!("{}{word}{}", tuple(&self.results), written(&self.conditions))
    }
}

impl Display for Clause<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let word = if self.declared.is_empty() { "" } else { " for " };
        write!(f, "{}{word}{}", self.undeclared(), bounds(&self.declared).join(", "))
    }
}

impl Display for Condition<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Group(inner) => write!(f, "({})", written(inner)),
            Self::Not(inner) => match &**inner {
                Self::In(subject, members) => {
                    write!(f, "{subject} not in {{{}}}", joined(members, ", "))
                }
                Self::Parity { subject, is_odd } => {
                    write!(f, "{subject} is not {}", parity(*is_odd))
                }
                inner => write!(f, "not {inner}"),
            },
            Self::Chain(first, links) => {
                write!(f, "{first}")?;
                links.iter().try_for_each(|(relation, sum)| {
                    write!(f, " {} {sum}", Kind::Compare(*relation).spelling())
                })
            }
            Self::Parity { subject, is_odd } => write!(f, "{subject} {}", parity(*is_odd)),
            Self::In(subject, members) => write!(f, "{subject} in {{{}}}", joined(members, ", ")),
        }
    }
}

const fn parity(is_odd: bool) -> &'static str {
    if is_odd { "odd" } else { "even" }
}

impl Display for Sum<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (at, term) in self.terms.iter().enumerate() {
            f.write_str(match (at, term.is_subtracted) {
                (0, false) => "",
                (0, true) => "-",
                (_, false) => " + ",
                (_, true) => " - ",
            })?;
            f.write_str(if term.is_negated { "-" } else { "" })?;
            let is_tight = term.factors.iter().any(|(_, factor)| factor.has_root());
            for (at, (operator, factor)) in term.factors.iter().enumerate() {
                let is_multiple = match (&term.factors[0].1, factor) {
                    (Factor::Number(number), Factor::Name(name)) => {
                        at == 1 && as_one_number(&number.to_string(), name.text).is_none()
                    }
                    _ => false,
                };
                let sign = match operator {
                    Operator::Times if at == 0 || is_multiple => "",
                    Operator::Times => " * ",
                    Operator::Over => " / ",
                    Operator::Remainder => " % ",
                };
                write!(
                    f,
                    "{}{factor}",
                    if is_tight && *operator != Operator::Remainder { sign.trim() } else { sign }
                )?;
            }
        }
        Ok(())
    }
}

impl Display for Root {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Phi => f.write_str("phi"),
            Self::Sqrt(radicand) => write!(f, "sqrt({radicand})"),
        }
    }
}

impl Display for Factor<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Power(base, exponent) => write!(f, "{base}^{exponent}"),
            Self::Name(name) => f.write_str(name.text),
            Self::Group(sum) => write!(f, "({sum})"),
            Self::Root(root, 1) => write!(f, "{root}"),
            Self::Root(root, exponent) => write!(f, "{root}^{exponent}"),
            Self::Xor(operands) => f.write_str(&joined(operands, " xor ")),
            Self::Call(function, arguments) => {
                write!(f, "{}({})", FUNCTIONS[*function as usize].1, joined(arguments, ", "))
            }
        }
    }
}
