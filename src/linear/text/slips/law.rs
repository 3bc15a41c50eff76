//! Slips in a law. One that is proved gets printed, so it must read as it is meant.

use alloc::format;
use alloc::vec::Vec;

use super::{Move, Slip, slip};
use crate::linear::form::Relation;
use crate::linear::text::syntax::{
    Condition, Conditions, Factor, Name, Operator, Sum, Term, names, terms, tests,
};

impl Move<'_, '_> {
    pub(super) fn in_a_law(&self) -> Option<Slip> {
        None.or_else(|| self.undeclared_name())
            .or_else(|| self.only_denied())
            .or_else(|| self.xor_of_conditions())
            .or_else(|| self.unrounded())
            .or_else(|| self.quotient_beside_a_root())
            .or_else(|| self.shared_bounds())
            .or_else(|| self.rounded_bound())
    }

    fn undeclared_name(&self) -> Option<Slip> {
        let all = names(self.clause.sums());
        let &Name { text: name, at } = all.iter().find(|name| self.is_undeclared(name.text))?;
        let reason = format!(
            "`{name}` is no heap; write a heap's name or a number, or end the law with `for {name} >= 0` if any \
             such number will do"
        );
        let twin = self.text.heaps.iter().find(|heap| heap.to_lowercase() == name.to_lowercase());
        let is_beside_all =
            self.text.heaps.iter().all(|heap| all.iter().any(|it| it.text == *heap));
        let edits = match twin {
            Some(twin) => self.renaming(name, twin),
            None if is_beside_all && name.chars().count() == 1 => {
                [self.declaring(&[name], 0)].into()
            }
            None => Vec::new(),
        };
        slip(at, reason, edits)
    }

    /// As in `n != 3k for k >= 0`, which always holds for some k.
    fn only_denied(&self) -> Option<Slip> {
        let stated = names(stated(&self.clause.conditions).into_iter().flat_map(Condition::sums));
        let is_denied = |name: &&Name| {
            !self.text.heaps.contains(&name.text) && stated.iter().all(|it| it.text != name.text)
        };
        let Name { text: name, at } = *names(self.clause.sums()).iter().find(is_denied)?;
        let reason = format!(
            "the law holds if it does for some `{name}`, so this does not say \"for no `{name}`\"; write what does \
             hold, as in `n % 3 != 0`"
        );
        slip(at, reason, [])
    }

    /// As in `x = 0 xor y = 0`, which compares `0 xor y` with both sides.
    fn xor_of_conditions(&self) -> Option<Slip> {
        let middle = tests(&self.clause.conditions).into_iter().find_map(|(test, _)| {
            let Condition::Chain(first, links) = test else { return None };
            let mut middles = links[..links.len() - 1].iter().map(|(_, sum)| sum);
            middles.find(|sum| {
                matches!(sum.factor(), Some(Factor::Xor(_))) && first.constant().is_none()
            })
        })?;
        let reason = format!(
            "`xor` joins numbers and not conditions; put brackets around `{middle}` if that is meant"
        );
        slip(middle.span.start, reason, [])
    }

    /// As in `x = n*phi`, which holds only for n = 0.
    fn unrounded(&self) -> Option<Slip> {
        let is_order = |test: &Condition| {
            let Condition::Chain(_, links) = test else { return false };
            links.iter().all(|link| !matches!(link.0, Relation::Equal | Relation::Unequal))
        };
        let others = tests(&self.clause.conditions).into_iter().filter(|(test, _)| !is_order(test));
        let real = others.flat_map(|(test, _)| test.sums()).find(|sum| sum.has_root())?;
        let reason = format!("`{real}` is not a whole number; round it with `floor` or `ceil`");
        slip(real.span.start, reason, [(real.span.clone(), format!("floor({real})"))])
    }

    /// As in `n*phi + n / 2`. Beside a root `/` is exact, though it elsewhere rounds this quotient down.
    fn quotient_beside_a_root(&self) -> Option<Slip> {
        let tests = tests(&self.clause.conditions).into_iter().filter(|(test, _)| test.has_root());
        let factors = terms(self.clause.sums()).into_iter().flat_map(|term| &term.factors);
        let rounded = factors.filter(|(_, it)| it.is_rounded()).flat_map(|(_, it)| it.sums());
        let real =
            tests.flat_map(|(test, _)| test.sums()).chain(rounded.filter(|it| it.has_root()));
        let Name { at, .. } = real.into_iter().find_map(whole_dividend)?;
        let reason = "beside a root it is not clear whether this quotient is rounded; write `floor(n / 2)`, or \
            divide a sum that has the root, as in `(2n*phi + n) / 2`";
        slip(at, reason.into(), [])
    }
}

/// A name in a quotient of whole numbers, outside any `floor` and `ceil`.
fn whole_dividend<'a>(sum: &Sum<'a>) -> Option<Name<'a>> {
    sum.terms.iter().find_map(|Term { factors, .. }| {
        let whole = factors.iter().take_while(|(_, factor)| !factor.has_root()).count();
        let last = factors[..whole].iter().rposition(|(operator, _)| *operator == Operator::Over);
        let mut dividend = factors[..last.unwrap_or(0)].iter().map(|(_, factor)| factor);
        let own = dividend.find_map(|it| it.name().or_else(|| names(it.sums()).first().copied()));
        let inner = factors.iter().filter(|(_, it)| !it.is_rounded()).flat_map(|(_, it)| it.sums());
        own.or_else(|| inner.into_iter().find_map(whole_dividend))
    })
}

/// The tests that are under no `not`, and are more than a `!=`.
fn stated<'c, 'a>(conditions: &'c Conditions<'a>) -> Vec<&'c Condition<'a>> {
    let of_one = |(_, condition): &'c (_, Condition<'a>)| match condition {
        Condition::Group(inner) => stated(inner),
        Condition::Not(_) => Vec::new(),
        Condition::Chain(_, links) if links.iter().all(|it| it.0 == Relation::Unequal) => {
            Vec::new()
        }
        test => Vec::from([test]),
    };
    conditions.iter().flat_map(of_one).collect()
}
