//! Turns a move as it is written into moves that are only sums and comparisons.
//!
//! `or`, a set, `min`, `max` and `abs` each give several cases. A quotient is one more unknown, with the
//! comparisons that fix it. Every unknown of the result is at least 0, as the proof needs.

use alloc::collections::BTreeSet;
use alloc::vec;
use alloc::vec::Vec;

use super::form::{Form, MAX_UNKNOWNS, Move, Relation, UNKNOWN, orders};
use super::piece::Piece;
use super::text::syntax::{
    Clause, Condition, Conditions, Factor, Function, Operator, Sum, Term, Text, alternatives,
};
use crate::automaton::{Halt, Work};

/// The most cases of all the moves together.
pub(super) const MAX_CASES: usize = 1024;

/// Which limit a move exceeds.
#[derive(Clone, Copy)]
pub(super) enum Excess {
    Cases,
    Unknowns,
    Work,
}

impl From<Halt> for Excess {
    fn from(_: Halt) -> Self {
        Self::Work
    }
}

type Cut<T> = Result<Vec<T>, Excess>;

/// One way in which a move can be made, as far as it has been read.
#[derive(Clone, Default)]
struct Case {
    conditions: Vec<(Form, Relation)>,
    /// The dividend and the divisor of each unknown after the named ones.
    quotients: Vec<(Form, i64)>,
    /// A stack of what has been worked out.
    values: Vec<Form>,
}

impl Case {
    fn with(mut self, form: Form, relation: Relation) -> Self {
        self.conditions.push((form, relation));
        self
    }

    fn giving(mut self, value: Form) -> Self {
        self.values.push(value);
        self
    }

    fn pop(&mut self) -> Form {
        self.values.pop().expect("each value is pushed before it is used")
    }
}

/// The cases of a move in which it changes the position, for each way to name the heaps.
pub(super) fn cases<'a>(text: &Text<'a>, clause: &Clause<'a>, work: &mut Work) -> Cut<Move> {
    let namings = orders(text.heaps.len()).take(if text.are_alike { usize::MAX } else { 1 });
    let (namings, mut seen, mut moves) = (Vec::from_iter(namings), BTreeSet::new(), Vec::new());
    for case in written_cases(text, clause, work)? {
        for naming in &namings {
            work.spend(8 + case.conditions.len())?;
            let mv = case.renamed(naming);
            if seen.insert(mv.outline()) {
                moves.extend(changing(mv, work)?);
            }
        }
    }
    Ok(moves)
}

/// The cases of a move, for the heaps in the order of their names.
fn written_cases<'a>(text: &Text<'a>, clause: &Clause<'a>, work: &mut Work) -> Cut<Move> {
    let mut reader = Reader::new(&text.heaps, text.unknowns(clause), work)?;
    let mut cases = reader.conditions(vec![Case::default()], &clause.conditions, true)?;
    for result in &clause.results {
        cases = reader.sum(cases, result)?;
    }
    Ok(cases.iter().map(|case| reader.to_move(case, &case.values)).collect())
}

/// The cases in which a move changes the position.
fn changing(mv: Move, work: &mut Work) -> Cut<Move> {
    // There is one case for each heap that may be the first to change.
    let (mut unchanged, mut cases) = (mv.clone(), Vec::new());
    for heap in mv.changed() {
        let (change, mut case) =
            (mv.results[heap].plus(-1, &Form::variable(heap))?, unchanged.clone());
        case.conditions.push((change, Relation::Unequal));
        cases.push(case);
        unchanged.conditions.push((change, Relation::Equal));
    }
    Ok(if Piece::hull(0, &unchanged)?.forbids([], work)? { vec![mv] } else { cases })
}

/// `false` only if no position has this move.
pub(super) fn is_ever_legal<'a>(text: &Text<'a>, clause: &Clause<'a>, work: &mut Work) -> bool {
    let mut has_case = || {
        for case in written_cases(text, clause, work)? {
            for mv in changing(case, work)? {
                if Piece::cut(0, &mv, work)?.iter().any(|piece| piece.may_be_played(work)) {
                    return Ok(true);
                }
            }
        }
        Ok::<_, Excess>(false)
    };
    has_case().unwrap_or(true)
}

/// `false` only if the condition cannot have this truth value, for any values of the unknowns from their least
/// values on.
pub(super) fn can_hold<'a>(
    condition: &Condition<'a>,
    truth: bool,
    unknowns: Vec<(&'a str, i64)>,
    work: &mut Work,
) -> bool {
    let has_cases = || {
        let mut reader = Reader::new(&[], unknowns, work)?;
        let cases = reader.condition(vec![Case::default()], condition, truth)?;
        for case in &cases {
            if !Piece::cut(0, &reader.to_move(case, &[]), reader.work)?.is_empty() {
                return Ok(true);
            }
        }
        Ok::<_, Excess>(false)
    };
    has_cases().unwrap_or(true)
}

struct Reader<'r, 'a, 'w> {
    heaps: &'r [&'a str],
    unknowns: Vec<(&'a str, i64)>,
    work: &'r mut Work<'w>,
}

impl<'r, 'a, 'w> Reader<'r, 'a, 'w> {
    fn new(
        heaps: &'r [&'a str],
        unknowns: Vec<(&'a str, i64)>,
        work: &'r mut Work<'w>,
    ) -> Result<Self, Excess> {
        if unknowns.len() > MAX_UNKNOWNS {
            Err(Excess::Unknowns)
        } else {
            Ok(Self { heaps, unknowns, work })
        }
    }

    fn to_move(&self, case: &Case, results: &[Form]) -> Move {
        let bounds = self.unknowns.iter().enumerate().map(|(at, (_, least))| {
            (Form::variable(UNKNOWN + at).with_constant(-least.max(&0)), Relation::AtLeast)
        });
        Move {
            results: results.into(),
            conditions: case.conditions.iter().copied().chain(bounds).collect(),
            unknowns: UNKNOWN..UNKNOWN + self.unknowns.len() + case.quotients.len(),
        }
    }

    /// `true` only if the case never holds.
    fn is_empty(&mut self, case: &Case) -> Result<bool, Excess> {
        let heaps = (0..self.heaps.len()).map(Form::variable);
        Ok(Piece::hull(0, &self.to_move(case, &[]))?.forbids(heaps, self.work)?)
    }

    /// Replaces each case by the cases that `cut` makes of it. Where `cut` makes several, the empty ones are
    /// dropped.
    fn each(
        &mut self,
        cases: Vec<Case>,
        mut cut: impl FnMut(&mut Self, Case) -> Cut<Case>,
    ) -> Cut<Case> {
        let mut all = Vec::new();
        for case in cases {
            self.work.spend(1)?;
            let parts = cut(self, case)?;
            let is_cut = parts.len() > 1;
            for part in parts {
                if !is_cut || !self.is_empty(&part)? {
                    all.push(part);
                }
            }
            if all.len() > MAX_CASES {
                return Err(Excess::Cases);
            }
        }
        Ok(all)
    }

    /// The cases in which the items hold, joined by `or` or by `and`.
    fn join<T>(
        &mut self,
        cases: Vec<Case>,
        items: impl Iterator<Item = T> + Clone,
        is_any: bool,
        mut holds: impl FnMut(&mut Self, Vec<Case>, T) -> Cut<Case>,
    ) -> Cut<Case> {
        if !is_any {
            return items.into_iter().try_fold(cases, |cases, item| holds(self, cases, item));
        }
        self.each(cases, |reader, case| {
            let mut parts: Vec<Case> = Vec::new();
            for item in items.clone() {
                reader.work.spend(case.conditions.len() + parts.len() / 16)?;
                for part in holds(reader, vec![case.clone()], item)? {
                    let is_new = parts.iter().all(|other| other.conditions != part.conditions);
                    parts.extend(is_new.then_some(part));
                }
            }
            Ok(parts)
        })
    }

    /// The cases in which the conditions have this truth.
    fn conditions(
        &mut self,
        cases: Vec<Case>,
        conditions: &Conditions<'a>,
        truth: bool,
    ) -> Cut<Case> {
        let alternatives = Vec::from_iter(alternatives(conditions));
        let is_any = truth && alternatives.len() > 1;
        self.join(cases, alternatives.iter(), is_any, |reader, cases, parts| {
            reader.join(cases, parts.iter(), !truth, |reader, cases, (_, part)| {
                reader.condition(cases, part, truth)
            })
        })
    }

    fn condition(&mut self, cases: Vec<Case>, condition: &Condition<'a>, truth: bool) -> Cut<Case> {
        match condition {
            Condition::Group(inner) => self.conditions(cases, inner, truth),
            Condition::Not(inner) => self.condition(cases, inner, !truth),
            Condition::Chain(first, links) => {
                let lefts = [first].into_iter().chain(links.iter().map(|(_, sum)| sum));
                self.join(
                    cases,
                    lefts.zip(links),
                    !truth,
                    |reader, cases, (left, (relation, right))| {
                        reader.compare(cases, [left, right], relation.with_truth(truth))
                    },
                )
            }
            Condition::In(subject, members) => {
                self.join(cases, members.iter(), truth, |reader, cases, member| {
                    reader.compare(cases, [subject, member], Relation::Equal.with_truth(truth))
                })
            }
            Condition::Parity { subject, is_odd } => {
                let cases = self.sum(cases, subject)?;
                self.each(cases, |reader, mut case| {
                    let value = case.pop();
                    let rest = reader.divide(&mut case, value, Operator::Remainder, 2)?;
                    let wanted = Form::default().with_constant((*is_odd == truth).into());
                    Ok(vec![case.with(rest.plus(-1, &wanted)?, Relation::Equal)])
                })
            }
        }
    }

    fn compare(&mut self, cases: Vec<Case>, sides: [&Sum<'a>; 2], relation: Relation) -> Cut<Case> {
        let cases = sides.into_iter().try_fold(cases, |cases, side| self.sum(cases, side))?;
        self.each(cases, |_, mut case| {
            let (right, left) = (case.pop(), case.pop());
            Ok(vec![case.with(left.plus(-1, &right)?, relation)])
        })
    }

    /// Pushes the value of a sum in each case.
    fn sum(&mut self, cases: Vec<Case>, sum: &Sum<'a>) -> Cut<Case> {
        let mut cases = Vec::from_iter(cases.into_iter().map(|case| case.giving(Form::default())));
        for term in &sum.terms {
            cases = self.term(cases, term, false)?;
            for case in &mut cases {
                let (value, total) = (case.pop(), case.pop());
                case.values.push(total.plus(if term.is_subtracted { -1 } else { 1 }, &value)?);
            }
        }
        Ok(cases)
    }

    fn term(&mut self, cases: Vec<Case>, term: &Term<'a>, rounds_up: bool) -> Cut<Case> {
        let sign = Form::default().with_constant(if term.is_negated { -1 } else { 1 });
        let mut cases = Vec::from_iter(cases.into_iter().map(|case| case.giving(sign)));
        for (operator, factor) in &term.factors {
            cases = self.factor(cases, factor)?;
            self.work.spend(cases.len())?;
            for case in &mut cases {
                // The parser allows only a number as a divisor, and a name in just one factor.
                let (right, left) = (case.pop(), case.pop());
                let value = match operator {
                    Operator::Times if right.is_constant() => {
                        Form::default().plus(right.constant, &left)?
                    }
                    Operator::Times => Form::default().plus(left.constant, &right)?,
                    _ if rounds_up => {
                        self.divide(case, left.negated(), *operator, right.constant)?.negated()
                    }
                    _ => self.divide(case, left, *operator, right.constant)?,
                };
                case.values.push(value);
            }
        }
        Ok(cases)
    }

    fn factor(&mut self, cases: Vec<Case>, factor: &Factor<'a>) -> Cut<Case> {
        let value = match factor {
            Factor::Name(name) => self.variable(name.text),
            Factor::Number(_) | Factor::Power(..) => {
                Form::default().with_constant(factor.constant().unwrap_or(0))
            }
            Factor::Group(sum) => return self.sum(cases, sum),
            Factor::Call(function @ (Function::Floor | Function::Ceil), quotient) => {
                return self.term(cases, &quotient[0].terms[0], *function == Function::Ceil);
            }
            Factor::Call(function, arguments) => return self.extreme(cases, *function, arguments),
            Factor::Root(..) | Factor::Xor(_) => unreachable!("only a law has these"),
        };
        Ok(cases.into_iter().map(|case| case.giving(value)).collect())
    }

    fn variable(&self, name: &str) -> Form {
        let heap = self.heaps.iter().position(|heap| *heap == name).map(Form::variable);
        let unknown = || {
            let at = self.unknowns.iter().position(|(own, _)| *own == name)?;
            // An unknown may be negative, so its variable counts from its least value.
            Some(Form::variable(UNKNOWN + at).with_constant(self.unknowns[at].1.min(0)))
        };
        heap.or_else(unknown).expect("each name is a heap or an unknown")
    }

    /// One case for each argument that may be the first to have the least value, or the greatest.
    fn extreme(
        &mut self,
        cases: Vec<Case>,
        function: Function,
        arguments: &[Sum<'a>],
    ) -> Cut<Case> {
        let cases =
            arguments.iter().try_fold(cases, |cases, argument| self.sum(cases, argument))?;
        self.each(cases, |reader, mut case| {
            let mut values = case.values.split_off(case.values.len() - arguments.len());
            values.extend((function == Function::Abs).then(|| values[0].negated()));
            reader.work.spend(values.len() * (values.len() + case.conditions.len()))?;
            let sign = if function == Function::Min { -1 } else { 1 };
            let with_best = |(best, value): (usize, &Form)| {
                let mut others = values.iter().enumerate().filter(|(at, _)| *at != best);
                others.try_fold(case.clone().giving(*value), |case, (at, other)| {
                    let lead = Form::default().plus(sign, &value.plus(-1, other)?)?;
                    Ok(case
                        .with(lead, if at < best { Relation::Greater } else { Relation::AtLeast }))
                })
            };
            values.iter().enumerate().map(with_best).collect()
        })
    }

    /// The quotient or the remainder. With value = divisor·whole + rest, and no multiple in the rest
    /// below 0, only the rest needs an unknown, and that is never negative.
    fn divide(
        &mut self,
        case: &mut Case,
        value: Form,
        operator: Operator,
        divisor: i64,
    ) -> Result<Form, Excess> {
        let part = |of: fn(i64, i64) -> i64| Form {
            multiples: value.multiples.map(|multiple| of(multiple, divisor)),
            constant: of(value.constant, divisor),
        };
        let (whole, rest) = (part(i64::div_euclid), part(i64::rem_euclid));
        if rest.is_constant() {
            return Ok(if operator == Operator::Over { whole } else { rest });
        }
        let known = case.quotients.iter().position(|other| *other == (rest, divisor));
        let at = self.unknowns.len() + known.unwrap_or(case.quotients.len());
        let quotient =
            (at < MAX_UNKNOWNS).then(|| Form::variable(UNKNOWN + at)).ok_or(Excess::Unknowns)?;
        let remainder = rest.plus(-divisor, &quotient)?;
        if known.is_none() {
            case.quotients.push((rest, divisor));
            let excess = remainder.with_constant(remainder.constant - divisor);
            case.conditions.extend([(remainder, Relation::AtLeast), (excess, Relation::Less)]);
        }
        Ok(if operator == Operator::Over { whole.plus(1, &quotient)? } else { remainder })
    }
}
