//! A law with the numbers of a position put into it.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_traits::{One, Signed};

use super::affine::Affine;
use super::cases::{Reader, links};
use crate::automaton::{Work, Worked};
use crate::beatty::Surd;
use crate::linear::form::{Relation, orders};
use crate::linear::text::syntax::{Condition, Joint, Text, alternatives, names, tests};
use crate::linear::text::with_values;
use crate::theory::listed;

type Part<'a> = (Joint, Condition<'a>);

/// Indented lines, for the naming under which the law holds, or else for the heaps in ascending order.
///
/// An unknown gets its value from a linear equation, which every law that is found has. Without one it stays open.
pub(super) fn working(
    law: &Text<'_>,
    heaps: &[BigUint],
    short: fn(&BigInt) -> String,
) -> Worked<String> {
    let mut heaps = Vec::from_iter(heaps.iter().cloned().map(BigInt::from));
    if law.are_alike {
        heaps.sort();
    }
    let mut first = None;
    for order in orders(heaps.len()).take(if law.are_alike { usize::MAX } else { 1 }) {
        let known = Vec::from_iter(
            law.heaps.iter().zip(order).map(|(name, at)| (*name, heaps[at].clone())),
        );
        let given =
            Vec::from_iter(known.iter().map(|(name, heap)| format!("{name} = {}", short(heap))));
        let (mut holds, mut texts) = (false, Vec::new());
        for parts in alternatives(&law.clauses[0].conditions) {
            let mut sheet = Sheet { known: known.clone(), lines: String::new(), short };
            holds |= sheet.write(law, parts)?;
            texts.push(sheet.lines);
        }
        let text = format!("  With {}:\n{}", listed(&given, "and"), texts.join("  or else:\n"));
        if holds {
            return Ok(text);
        }
        first.get_or_insert(text);
    }
    Ok(first.unwrap_or_default())
}

/// The working for one alternative of a law.
struct Sheet<'a> {
    known: Vec<(&'a str, BigInt)>,
    lines: String,
    short: fn(&BigInt) -> String,
}

impl<'a> Sheet<'a> {
    /// Says whether all the parts hold.
    fn write(&mut self, law: &Text<'a>, parts: &[Part<'a>]) -> Worked<bool> {
        let mut parts = Vec::from_iter(parts);
        for &(unknown, least) in &law.clauses[0].declared {
            let mut solutions = parts.iter().map(|(_, part)| self.solve(part, unknown)).enumerate();
            let Some((at, value)) = solutions.find_map(|(at, it)| Some((at, it?))) else {
                continue;
            };
            let equation = &parts.remove(at).1;
            if !value.c.is_one() || value.a < least.into() {
                self.lines +=
                    &format!("    {equation} is false for every whole {unknown} >= {least}\n");
                return Ok(false);
            }
            self.lines += &format!("    {equation} gives {unknown} = {}\n", (self.short)(&value.a));
            self.known.push((unknown, value.a));
        }
        parts.into_iter().try_fold(true, |all, part| Ok(self.write_part(part)? && all))
    }

    fn write_part(&mut self, part: &Part<'_>) -> Worked<bool> {
        let value =
            |name: &str| self.known.iter().find(|it| it.0 == name).map(|it| (self.short)(&it.1));
        let mut reasons = Vec::new();
        let tests = tests(core::slice::from_ref(part));
        let mut used = names(tests.iter().flat_map(|(test, _)| test.sums())).into_iter();
        if let Some(open) = used.find(|name| value(name.text).is_none()) {
            self.lines +=
                &format!("    {} depends on {}\n", with_values(&part.1, value), open.text);
            return Ok(false);
        }
        for (test, _) in tests {
            for (sum, number) in test.sums().into_iter().zip(self.values(test)?) {
                let (filled, number) = (with_values(sum, value), self.decimal(&number));
                let is_plain = filled == number || matches!(test, Condition::Parity { .. });
                reasons.extend((!is_plain).then(|| format!("{filled} = {number}")));
            }
        }
        let filled = with_values(&part.1, value);
        reasons.retain(|reason| *reason != filled);
        let (holds, word) = (self.holds(&part.1)?, if reasons.is_empty() { "" } else { ", as " });
        self.lines += &format!("    {filled} is {holds}{word}{}\n", listed(&reasons, "and"));
        Ok(holds)
    }

    fn holds(&self, condition: &Condition<'_>) -> Worked<bool> {
        Ok(match condition {
            Condition::Not(inner) => !self.holds(inner)?,
            Condition::Group(inner) => alternatives(inner).try_fold(false, |any, parts| {
                Ok(parts.iter().try_fold(true, |all, it| Ok(all && self.holds(&it.1)?))? || any)
            })?,
            test => {
                let (values, (links, is_any)) = (self.values(test)?, links(test));
                let mut met = links.into_iter().map(|([left, right], relation)| {
                    values[left].minus(&values[right]).is_ok_and(|it| relation.holds(it.sign()))
                });
                if is_any { met.any(|it| it) } else { met.all(|it| it) }
            }
        })
    }

    fn numbers(&self) -> Vec<(&'a str, Affine)> {
        self.known.iter().map(|(name, value)| (*name, Affine::whole(value.clone()))).collect()
    }

    fn values(&self, test: &Condition<'_>) -> Worked<Vec<Surd>> {
        let cases = Reader::new(&self.numbers(), &mut Work::unwatched(u64::MAX)).test(test)?;
        Ok(cases[0].values.iter().map(Affine::constant).collect())
    }

    /// The value of an unknown, if this is a linear equation in it.
    fn solve(&self, condition: &Condition<'_>, unknown: &'a str) -> Option<Surd> {
        let (mut numbers, work) = (self.numbers(), &mut Work::unwatched(u64::MAX));
        numbers.push((unknown, Affine::variable(0)));
        let is_known =
            names(condition.sums()).iter().all(|it| numbers.iter().any(|own| own.0 == it.text));
        let Condition::Chain(_, links) = condition else { return None };
        (is_known && matches!(links[..], [(Relation::Equal, _)])).then_some(())?;
        let case = Reader::new(&numbers, work)
            .test(condition)
            .ok()?
            .pop()
            .filter(|it| it.facts.is_empty())?;
        let lead = case.values[0].clone().minus(&case.values[1], work).ok()?;
        lead.constant().negated().over(&lead.multiple(0)).ok().map(Surd::cancelled)
    }

    /// With three places after the point, if it is not whole.
    fn decimal(&self, number: &Surd) -> String {
        if number.is_rational() && number.c.is_one() {
            return (self.short)(&number.a);
        }
        let (sign, scale) = if number.sign().is_lt() { ("-", -1000) } else { ("", 1000) };
        let scaled = Surd { a: &number.a * scale, b: &number.b * scale, ..number.clone() };
        let (whole, places) = scaled.floor().abs().div_rem(&1000.into());
        format!("{sign}{}.{:0>3}…", (self.short)(&whole), places.to_string())
    }
}
