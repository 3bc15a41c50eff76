//! Slips in what a move's conditions say, and in how far they reach.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::cmp::Ordering;
use core::fmt::Display;
use core::ops::Range;

use super::{Move, Slip, slip};
use crate::automaton::Work;
use crate::linear::cases::{can_hold, is_ever_legal};
use crate::linear::form::Relation;
use crate::linear::text::syntax::{
    Clause, Condition, Factor, Function, Joint, Name, Sum, names, terms, tests,
};
use crate::linear::text::token::{Kind, LINE_BREAKS, tokens};

/// A least value that rules nothing out.
const ANY: i64 = -1_000_000_000;

impl Move<'_, '_> {
    /// As in `1 <= k, l <= 3`.
    pub(super) fn shared_bounds(&self) -> Option<Slip> {
        self.clause.conditions.windows(2).find_map(|pair| {
            let [(_, Condition::Chain(least, lower)), (Joint::Comma(comma), Condition::Chain(second, upper))] = pair
            else {
                return None;
            };
            let ([(below, first)], [(above, most)]) = (&lower[..], &upper[..]) else { return None };
            let rise = [below, above].iter().all(|it| matches!(it, Relation::Less | Relation::AtMost));
            let (first, second) = (first.name()?, second.name()?);
            let are_alike = self.text.heaps.contains(&first.text) == self.text.heaps.contains(&second.text);
            least.constant().filter(|_| rise && are_alike && first.text != second.text)?;
            let [below, above] = [below, above].map(|&relation| Kind::Compare(relation).spelling());
            let reason = format!(
                "this comma is `and`, so `{}` and `{}` have one bound each; give each both, or write `and`",
                first.text, second.text
            );
            slip(*comma, reason, [(*comma..comma + 1, format!(" {above} {most} and {least} {below} "))])
        })
    }

    /// As in `k < n / 2`, which for n = 5 does not allow 2, and `k = n / 2`, which does.
    pub(super) fn rounded_bound(&self) -> Option<Slip> {
        links(self.clause).into_iter().find_map(|(left, relation, right, _)| {
            let (unknown, quotient) = if right.is_quotient() { (left, right) } else { (right, left) };
            let is_bound = match relation {
                Relation::Less | Relation::AtLeast if right.is_quotient() => true,
                Relation::Greater | Relation::AtMost if !right.is_quotient() => true,
                Relation::Equal | Relation::Unequal => false,
                _ => return None,
            };
            let is_doubtful = |name: &Name| self.text.is_law || self.is_undeclared(name.text);
            let has_unknown = names([unknown]).iter().any(is_doubtful);
            let is_whole = !terms([unknown]).iter().any(|term| term.divides()) && !quotient.has_root();
            (has_unknown && is_whole && quotient.is_quotient() && quotient.constant().is_none()).then_some(())?;
            let reason = format!(
                "`{quotient}` rounds down, which changes this comparison; write `floor({quotient})` if that is \
                 meant, and else multiply both sides, as in `2k = n`"
            );
            slip(quotient.span.start, reason, is_bound.then(|| (quotient.span.clone(), format!("ceil({quotient})"))))
        })
    }

    /// A comparison of unknowns that would matter only if one could be less than 1.
    pub(super) fn suggested_zero(&self, work: &mut Work) -> Option<Slip> {
        let reason = |what: &dyn Display, name: &str| {
            format!(
                "`{what}` suggests that `{name}` can be 0 or less, but an unknown is at least 1 unless its move \
                 ends with its least value, as in `for {name} >= 0`"
            )
        };
        for (_, factor) in terms(self.clause.sums()).into_iter().flat_map(|term| &term.factors) {
            if let Factor::Call(Function::Abs, arguments) = factor
                && let Some(name) = arguments[0].name().filter(|name| self.is_undeclared(name.text))
            {
                return slip(name.at, reason(factor, name.text), []);
            }
        }
        links(self.clause).into_iter().find_map(|(left, relation, right, is_alone)| {
            let mut used = Vec::from_iter(names([left, right]).iter().map(|name| name.text));
            used.sort_unstable();
            used.dedup();
            let undeclared =
                Vec::from_iter(used.iter().copied().filter(|name| self.is_undeclared(name)));
            undeclared
                .first()
                .filter(|_| used.iter().all(|name| !self.text.heaps.contains(name)))?;
            let test = Condition::Chain(left.clone(), Vec::from([(relation, right.clone())]));
            let mut can_be = |truth, least| {
                let unknowns =
                    used.iter().map(|&name| (name, self.clause.least(name).unwrap_or(least)));
                can_hold(&test, truth, unknowns.collect(), work)
            };
            let truth =
                [true, false].into_iter().find(|&truth| !can_be(truth, 1) && can_be(truth, ANY))?;
            // `k > 0` only repeats the rule.
            if !truth && used.len() == 1 && !is_alone && can_be(false, 0) {
                return None;
            }
            let numbers = || [left, right].into_iter().filter(|side| side.constant().is_some());
            let least = numbers().filter_map(Sum::constant).fold(0, i64::min);
            // `3 - 5` may have been meant as a range.
            let edit = numbers()
                .all(|side| side.terms.len() == 1)
                .then(|| self.declaring(&undeclared, least));
            slip(left.span.start, reason(&test, undeclared[0]), edit)
        })
    }

    /// As in `(x - k, y) | (x, y - k) if k <= 3`, where this is the last move.
    pub(super) fn shared_condition(&self) -> Option<Slip> {
        let (last, earlier) = self.text.clauses.split_last()?;
        earlier.iter().all(|it| it.conditions.is_empty() && it.declared.is_empty()).then_some(())?;
        let bounded = names(tests(&last.conditions).into_iter().flat_map(|(test, _)| test.sums()));
        let is_bounded =
            |name: &&str| last.least(name).is_some() || bounded.iter().any(|it| it.text == *name);
        let name = names(&last.results)
            .into_iter()
            .map(|it| it.text)
            .filter(is_bounded)
            .find(|name| !self.text.heaps.contains(name))?;
        let shape = self.shape(last);
        let mirrors = Vec::from_iter(earlier.iter().filter(|it| self.shape(it) == shape));
        let start = last.results.last()?.span.end;
        let tail = self.source[start..last.span.end].trim_start_matches([' ', ')', '}']);
        let reason = format!(
            "this is only for the last move, and not for `{}`; repeat it after each move that it is for, or give \
             this move another letter than `{name}`",
            mirrors.first()?
        );
        let edits = mirrors.iter().map(|it| (it.span.end..it.span.end, format!(" {tail} ")));
        slip(last.span.end - tail.len(), reason, edits)
    }

    /// What a move leaves, whichever heaps it is made in.
    fn shape(&self, clause: &Clause<'_>) -> Vec<String> {
        let of_heap = |(own, result): (&&str, &Sum)| {
            let printed = result.to_string();
            let words = tokens(&printed).into_iter().map(|token| match token.text {
                name if name == *own => "own",
                name if self.text.heaps.contains(&name) => "other",
                word => word,
            });
            Vec::from_iter(words).join(" ")
        };
        let mut shape = Vec::from_iter(self.text.heaps.iter().zip(&clause.results).map(of_heap));
        shape.sort_unstable();
        shape
    }

    /// One who writes `where` or a comma for `if` may not know how far a condition reaches, nor that an
    /// unknown is at least 1. So those are read only where neither matters.
    pub(super) fn other_if(&self) -> Option<Slip> {
        let at = self.clause.other_if?;
        let earlier = || self.text.clauses.iter().take_while(|it| it.span.end < at);
        let has_break = |bytes: Range<usize>| self.source[bytes].contains(LINE_BREAKS);
        let is_below = has_break(self.clause.span.start..at);
        if earlier().any(|it| it.conditions.is_empty() && (is_below || !has_break(it.span.end..at)))
        {
            let reason = "this condition may be for one move or for several; write it with `if` after each move that it is for";
            return slip(at, reason.into(), []);
        }
        let has_floor = |name: &str| {
            links(self.clause).iter().any(|&(left, relation, right, _)| {
                let [low, high] =
                    if relation.holds(Ordering::Less) { [left, right] } else { [right, left] };
                low.constant().is_some() && high.name().is_some_and(|it| it.text == name)
            })
        };
        let unknowns = self.text.unknowns(self.clause);
        let (name, _) =
            unknowns.iter().find(|(name, _)| self.is_undeclared(name) && !has_floor(name))?;
        let reason = format!(
            "it is not clear whether an unknown can be 0; write `if` here, and each is at least 1 unless the \
             move ends with its least value, as in `for {name} >= 0`"
        );
        slip(at, reason, []).filter(|_| unknowns.len() > 1)
    }

    pub(super) fn never_legal(&self, work: &mut Work) -> Option<Slip> {
        if is_ever_legal(self.text, self.clause, work) {
            return None;
        }
        let reason = format!(
            "no position has the move `{}`: a move must meet all its conditions at once, change the position, \
             and leave no heap below 0",
            self.clause
        );
        // Several values for one thing were meant as a choice.
        let equations = self.clause.conditions.iter().map(|(_, condition)| match condition {
            Condition::Chain(subject, links) if matches!(links[..], [(Relation::Equal, _)]) => {
                Some((subject, &links[0].1))
            }
            _ => None,
        });
        let choice =
            equations.collect::<Option<Vec<_>>>().filter(|all| all.len() > 1).and_then(|all| {
                let (subject, values) =
                    (all[0].0.to_string(), Vec::from_iter(all.iter().map(|it| it.1.to_string())));
                let is_one = all.iter().all(|it| it.0.to_string() == subject);
                is_one.then(|| {
                    (
                        all[0].0.span.start..all[all.len() - 1].1.span.end,
                        format!("{subject} in {{{}}}", values.join(", ")),
                    )
                })
            });
        slip(self.clause.span.start, reason, choice)
    }
}

/// Each single comparison of a move, and whether it stands alone beside an `or`.
fn links<'c, 'a>(clause: &'c Clause<'a>) -> Vec<(&'c Sum<'a>, Relation, &'c Sum<'a>, bool)> {
    let mut found = Vec::new();
    for (test, is_alone) in tests(&clause.conditions) {
        match test {
            Condition::Chain(_, links) => {
                let pairs = test.sums().into_iter().zip(links);
                found.extend(pairs.map(|(left, (relation, right))| {
                    (left, *relation, right, is_alone && links.len() == 1)
                }));
            }
            Condition::In(subject, members) => {
                found
                    .extend(members.iter().map(|member| (subject, Relation::Equal, member, false)));
            }
            _ => {}
        }
    }
    found
}
