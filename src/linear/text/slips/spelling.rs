//! Slips in names, numbers and lines.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::{Move, Slip, slip};
use crate::linear::form::Relation;
use crate::linear::text::advice::{NOT_LINEAR, for_word};
use crate::linear::text::condition::PARITY;
use crate::linear::text::syntax::{Condition, Name, names, tests};
use crate::linear::text::token::{Kind, Token, as_one_number};

/// A dash that starts a line would go on with the sum above it.
pub(super) fn dashed_list(tokens: &[Token<'_>]) -> Option<Slip> {
    let (mut depth, mut dashes) = (0, Vec::new());
    for pair in tokens.windows(2) {
        let [before, token] = [pair[0], pair[1]];
        depth += before.kind.nesting();
        let is_dash =
            matches!(token.kind, Kind::Minus | Kind::Plus) && token.starts_a_line && depth == 0;
        if is_dash && (before.kind.ends_a_value() || before.kind == Kind::Arrow) {
            dashes.push((token, before.kind.ends_a_value()));
        }
    }
    let (dash, _) = dashes.iter().find(|(_, goes_on)| *goes_on)?;
    let reason = format!(
        "this `{}` goes on with the sum in the line above; start a new move with `|`, or end that line with the sign",
        dash.text
    );
    slip(dash.at, reason, dashes.iter().map(|(dash, _)| (dash.span(), "|".into())))
}

impl Move<'_, '_> {
    /// Numbers such as `1e3`, `0x10` and `010`.
    pub(super) fn other_notation(&self, tokens: &[Token<'_>]) -> Option<Slip> {
        let start = tokens.partition_point(|token| token.at < self.clause.span.start);
        let mut pairs =
            tokens[start..].windows(2).take_while(|pair| pair[0].at < self.clause.span.end);
        pairs.find_map(|pair| {
            let (number, name) = (Some(pair[0]).filter(|it| it.kind == Kind::Number)?, pair[1]);
            if number.text.len() > 1 && number.text.starts_with('0') {
                let reason = "write a number with no 0 before it, and no comma inside it";
                return slip(number.at, reason.into(), []);
            }
            if name.kind != Kind::Name || !name.touches(&number) || !self.is_undeclared(name.text) {
                return None;
            }
            let exponent = self.source[name.span().end..].strip_prefix(['+', '-']);
            let has_exponent = name.is(&["e"])
                && exponent.is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
            let meant = as_one_number(number.text, name.text);
            if meant.is_none() && !has_exponent {
                return None;
            }
            let reason = format!(
                "this would be {} times an unknown `{}`; write a number in decimal digits, or as a \
                 power such as `10^3`",
                number.text, name.text
            );
            slip(number.at, reason, meant.map(|meant| (number.at..name.span().end, meant)))
        })
    }

    pub(super) fn doubtful_name(&self) -> Option<Slip> {
        let (heaps, all) = (&self.text.heaps, names(self.clause.sums()));
        let in_results = names(&self.clause.results);
        let is_name = |part: &str| heaps.contains(&part) || all.iter().any(|it| it.text == part);
        let mut undeclared = all.iter().filter(|name| self.is_undeclared(name.text));
        undeclared.find_map(|&unknown| {
            let Name { text: name, at } = unknown;
            let is_chosen = in_results.iter().any(|it| it.text == name);
            let chosen = in_results.iter().map(|it| it.text).filter(|_| !is_chosen);
            let mut others = heaps.iter().copied().chain(chosen);
            if let Some(twin) = others.find(|other| other.to_lowercase() == name.to_lowercase()) {
                let reason = format!("`{name}` is not `{twin}`, as the case of a letter matters");
                return slip(at, reason, self.renaming(name, twin));
            }
            let (letter, rest) = name.split_at(name.chars().next()?.len_utf8());
            let suffix = rest.trim_start_matches(|c: char| c.is_ascii_digit());
            if !suffix.is_empty() && !suffix.starts_with('_') {
                let is_product = is_name(rest) || rest.chars().count() == 1 && is_name(letter);
                return self.word(unknown, is_chosen, is_product);
            }
            if is_chosen { None } else { self.unchosen(unknown) }
        })
    }

    /// An unknown that stands only in the conditions.
    fn unchosen(&self, Name { text: name, at }: Name<'_>) -> Option<Slip> {
        let reason = format!(
            "`{name}` is no heap, and does not stand in what the move leaves; write a heap's name or a \
             number, or end the move with `for {name} >= 0` if any such number will do"
        );
        // In an equation such as `y = 2m` it stands for any number. As a bound it would rule nothing out.
        let is_witness = tests(&self.clause.conditions).iter().any(|(test, _)| {
            let Condition::Chain(_, links) = test else { return false };
            links.iter().all(|link| link.0 == Relation::Equal)
                && test.sums().iter().all(|sum| sum.constant().is_none())
                && names(test.sums()).iter().any(|it| it.text == name)
        });
        slip(at, reason, is_witness.then(|| self.declaring(&[name], 0)))
    }

    /// An unknown that is more than a letter.
    fn word(
        &self,
        Name { text: word, at }: Name<'_>,
        is_chosen: bool,
        is_product: bool,
    ) -> Option<Slip> {
        let reason =
            |advice: &str| format!("`{word}` would be any number that the mover chooses; {advice}");
        let parity = PARITY.iter().find(|parity| parity.eq_ignore_ascii_case(word));
        let is_free = |letter: &&str| {
            !self.text.heaps.contains(letter) && self.renaming(letter, "").is_empty()
        };
        if let Some((parity, letter)) = parity.zip(["k", "j", "i"].into_iter().find(is_free)) {
            let is_simple =
                is_chosen && self.clause.conditions.is_empty() && self.clause.declared.is_empty();
            let mut edits = self.renaming(word, letter);
            edits.push(self.appending(format!(" if {letter} {parity}")));
            return slip(
                at,
                reason(&format!("write a condition, as in `if k {parity}`")),
                edits.into_iter().filter(|_| is_simple),
            );
        }
        let product = || {
            is_product.then(|| format!("it looks like a product of two names, and {NOT_LINEAR}"))
        };
        if let Some(advice) = for_word(word).map(String::from).or_else(product) {
            return slip(at, reason(&advice), []);
        }
        let advice =
            format!("an unknown is one letter, unless the move ends with `for {word} >= 1`");
        slip(at, reason(&advice), is_chosen.then(|| self.declaring(&[word], 1)))
    }
}
