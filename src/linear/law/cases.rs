//! Reduces what a law compares to sums of variables that are never negative.
//!
//! A floor and an xor are each one more variable, with the facts that fix it. `min`, `max` and `abs` give several
//! cases. Where the names stand for numbers, all is worked out, and one case with no facts is left.

use alloc::vec;
use alloc::vec::Vec;

use num_bigint::BigInt;

use super::affine::Affine;
use crate::automaton::{Halt, Work, Worked};
use crate::beatty::Surd;
use crate::linear::form::Relation;
use crate::linear::text::syntax::{Condition, Factor, Function, Operator, Root, Sum, Term};

#[derive(Clone)]
pub(super) enum Fact {
    /// How a sum compares with 0.
    Compare(Affine, Relation),
    /// The xor of these variables is 0.
    Xor([usize; 3]),
}

/// For given values of the names just one case holds, and in just one way.
#[derive(Clone, Default)]
pub(super) struct Case {
    pub(super) facts: Vec<Fact>,
    /// A stack of what has been worked out.
    pub(super) values: Vec<Affine>,
}

impl Case {
    /// `None` if the comparison plainly fails.
    fn with(mut self, sum: Affine, relation: Relation) -> Option<Self> {
        match sum.value() {
            Some(value) => return relation.holds(value.sign()).then_some(self),
            None if sum.is_natural() && relation == Relation::Less => return None,
            None if sum.is_natural() && relation == Relation::AtLeast => {}
            None => self.facts.push(Fact::Compare(sum, relation)),
        }
        Some(self)
    }

    fn giving(mut self, value: Affine) -> Self {
        self.values.push(value);
        self
    }

    fn pop(&mut self) -> Affine {
        self.values.pop().expect("each value is pushed before it is used")
    }
}

type Cases = Worked<Vec<Case>>;

pub(super) struct Reader<'r, 'w> {
    /// What each name stands for. These sums use only the variables below `names.len()`.
    names: &'r [(&'r str, Affine)],
    /// For each further variable, a sum of earlier ones that it stays close to. An xor has none.
    pub(super) trends: Vec<Option<Affine>>,
    work: &'r mut Work<'w>,
}

impl<'r, 'w> Reader<'r, 'w> {
    pub(super) const fn new(names: &'r [(&'r str, Affine)], work: &'r mut Work<'w>) -> Self {
        Self { names, trends: Vec::new(), work }
    }

    /// The cases of a test, each with the values of its sums in order.
    pub(super) fn test(&mut self, test: &Condition<'_>) -> Cases {
        let is_exact = test.has_root();
        let start = vec![Case::default()];
        let cases =
            test.sums().into_iter().try_fold(start, |all, it| self.sum(all, it, is_exact))?;
        let Condition::Parity { is_odd, .. } = test else { return Ok(cases) };
        // That is `subject % 2 in {is_odd}`.
        self.each(cases, |reader, mut case| {
            let subject = case.pop();
            let rest = reader.remainder(&mut case, subject, &Surd::whole(2))?;
            Ok(vec![case.giving(rest).giving(Affine::whole(u8::from(*is_odd)))])
        })
    }

    fn each(&mut self, cases: Vec<Case>, cut: impl Fn(&mut Self, Case) -> Cases) -> Cases {
        let mut all = Vec::new();
        for case in cases {
            for part in cut(self, case)? {
                self.work.spend(16 * (part.facts.len() + part.values.len()))?;
                all.push(part);
            }
        }
        Ok(all)
    }

    /// Pushes the value of a sum in each case. Unless it `is_exact`, its quotients are rounded down.
    fn sum(&mut self, cases: Vec<Case>, sum: &Sum<'_>, is_exact: bool) -> Cases {
        let mut cases = Vec::from_iter(cases.into_iter().map(|it| it.giving(Affine::default())));
        for term in &sum.terms {
            cases = self.term(cases, term, is_exact, !is_exact)?;
            let sign = Surd::whole(if term.is_subtracted { -1 } else { 1 });
            for case in &mut cases {
                let (value, total) = (case.pop(), case.pop());
                case.values.push(total.plus(&sign, &value, self.work)?);
            }
        }
        Ok(cases)
    }

    /// Pushes the value of a term in each case. Its own quotients are rounded down if it `rounds`, and those in its
    /// brackets unless it `is_exact`.
    fn term(&mut self, cases: Vec<Case>, term: &Term<'_>, is_exact: bool, rounds: bool) -> Cases {
        let sign = Affine::whole(if term.is_negated { -1 } else { 1 });
        let mut cases = Vec::from_iter(cases.into_iter().map(|case| case.giving(sign.clone())));
        for (operator, factor) in &term.factors {
            cases = self.factor(cases, factor, is_exact)?;
            for case in &mut cases {
                // The parser allows only a number as a divisor, and a name in just one factor.
                let (right, left) = (case.pop(), case.pop());
                let value = match (operator, right.value()) {
                    (_, None) => right.times(&left.constant(), self.work)?,
                    (Operator::Times, Some(number)) => left.times(&number, self.work)?,
                    (Operator::Remainder, Some(number)) => self.remainder(case, left, &number)?,
                    (Operator::Over, Some(number)) => {
                        let exact = left.times(&reciprocal(&number)?, self.work)?;
                        if rounds { self.floor(case, exact)? } else { exact }
                    }
                };
                case.values.push(value);
            }
        }
        Ok(cases)
    }

    fn factor(&mut self, cases: Vec<Case>, factor: &Factor<'_>, is_exact: bool) -> Cases {
        let value = match factor {
            Factor::Name(name) => {
                let known = self.names.iter().find(|(own, _)| *own == name.text);
                known.expect("each name is a heap or an unknown").1.clone()
            }
            Factor::Number(_) | Factor::Power(..) => Affine::whole(factor.constant().unwrap_or(0)),
            Factor::Root(root, exponent) => {
                let root = exact(*root);
                (0..*exponent)
                    .try_fold(Affine::whole(1), |power, _| power.times(&root, self.work))?
            }
            Factor::Group(sum) => return self.sum(cases, sum, is_exact),
            Factor::Call(function @ (Function::Floor | Function::Ceil), arguments) => {
                return self.rounded(cases, &arguments[0], *function == Function::Ceil);
            }
            Factor::Call(function, arguments) => {
                return self.folded(cases, arguments, is_exact, Self::extreme(*function));
            }
            Factor::Xor(operands) => return self.folded(cases, operands, is_exact, Self::xor),
        };
        Ok(cases.into_iter().map(|case| case.giving(value.clone())).collect())
    }

    fn rounded(&mut self, cases: Vec<Case>, argument: &Sum<'_>, is_up: bool) -> Cases {
        let mut cases = match argument.has_root() {
            true => self.sum(cases, argument, true)?,
            false => self.term(cases, &argument.terms[0], false, false)?,
        };
        let signed = |sum: Affine| if is_up { sum.negated() } else { sum };
        for case in &mut cases {
            let exact = signed(case.pop());
            let floor = self.floor(case, exact)?;
            case.values.push(signed(floor));
        }
        Ok(cases)
    }

    /// Joins the values of some sums, two at a time. One sum alone, as in `abs`, is joined with its negative.
    fn folded(
        &mut self,
        cases: Vec<Case>,
        sums: &[Sum<'_>],
        is_exact: bool,
        join: impl Fn(&mut Self, Case, [Affine; 2]) -> Cases,
    ) -> Cases {
        let mut cases = self.sum(cases, &sums[0], is_exact)?;
        for at in 1..sums.len().max(2) {
            if let Some(sum) = sums.get(at) {
                cases = self.sum(cases, sum, is_exact)?;
            }
            cases = self.each(cases, |reader, mut case| {
                let last = case.pop();
                let first = if at < sums.len() { case.pop() } else { last.negated() };
                join(reader, case, [first, last])
            })?;
        }
        Ok(cases)
    }

    fn extreme(function: Function) -> impl Fn(&mut Self, Case, [Affine; 2]) -> Cases {
        move |reader, case, [a, b]| {
            let lead = a.clone().minus(&b, reader.work)?;
            let [if_ahead, if_behind] = if function == Function::Min { [b, a] } else { [a, b] };
            let ahead = case.clone().giving(if_ahead).with(lead.clone(), Relation::AtLeast);
            Ok(ahead.into_iter().chain(case.giving(if_behind).with(lead, Relation::Less)).collect())
        }
    }

    /// As in two's complement: a negative operand is −1 less a natural number, and turns the result likewise.
    fn xor(&mut self, case: Case, operands: [Affine; 2]) -> Cases {
        if let [Some(a), Some(b)] = operands.each_ref().map(Affine::value) {
            return Ok(vec![case.giving(Affine::whole(a.floor() ^ b.floor()))]);
        }
        let (variables, mut cases) = ([(); 3].map(|()| self.variable(None)), Vec::new());
        for are_negative in [[false, false], [false, true], [true, false], [true, true]] {
            let mut turned = |variable, is_negative| match is_negative {
                true => Affine::whole(-1).minus(&Affine::variable(variable), self.work),
                false => Ok(Affine::variable(variable)),
            };
            let result = turned(variables[2], are_negative[0] != are_negative[1])?;
            let values =
                [turned(variables[0], are_negative[0])?, turned(variables[1], are_negative[1])?];
            if (0..2).all(|at| !are_negative[at] || !operands[at].is_natural()) {
                let mut case = case.clone().giving(result);
                for (value, operand) in values.into_iter().zip(&operands) {
                    case.facts
                        .push(Fact::Compare(value.minus(operand, self.work)?, Relation::Equal));
                }
                case.facts.push(Fact::Xor(variables));
                cases.push(case);
            }
        }
        Ok(cases)
    }

    fn variable(&mut self, trend: Option<Affine>) -> usize {
        self.trends.push(trend);
        self.names.len() + self.trends.len() - 1
    }

    /// Only what is left once the whole multiples are taken out needs a variable, and that is never negative.
    fn floor(&mut self, case: &mut Case, exact: Affine) -> Worked<Affine> {
        let whole = exact.whole_part();
        let rest = exact.minus(&whole, self.work)?;
        if rest.variables().next().is_none() {
            return Ok(whole);
        }
        let floor = Affine::variable(self.variable(Some(rest.clone())));
        let fraction = rest.minus(&floor, self.work)?;
        let excess = fraction.clone().minus(&Affine::whole(1), self.work)?;
        case.facts.push(Fact::Compare(fraction, Relation::AtLeast));
        case.facts.push(Fact::Compare(excess, Relation::Less));
        whole.plus(&Surd::whole(1), &floor, self.work)
    }

    fn remainder(&mut self, case: &mut Case, value: Affine, divisor: &Surd) -> Worked<Affine> {
        let exact = value.times(&reciprocal(divisor)?, self.work)?;
        let quotient = self.floor(case, exact)?;
        value.plus(&divisor.clone().negated(), &quotient, self.work)
    }
}

fn reciprocal(number: &Surd) -> Worked<Surd> {
    number.reciprocal().map_err(|_| Halt::TooHard)
}

fn exact(root: Root) -> Surd {
    let d = BigInt::from(root.t().map_or(0, |t| t * t + 4));
    match root {
        Root::Phi => Surd { a: 1.into(), b: 1.into(), c: 2.into(), d },
        Root::Sqrt(radicand) => Surd { a: 0.into(), b: (&d * radicand).sqrt(), c: d.clone(), d },
    }
}

/// What a test says of the values of its sums: which pairs compare how, and whether any one of those is enough.
pub(super) fn links(test: &Condition<'_>) -> (Vec<([usize; 2], Relation)>, bool) {
    match test {
        Condition::Chain(_, links) => {
            (links.iter().enumerate().map(|(at, link)| ([at, at + 1], link.0)).collect(), false)
        }
        _ => ((1..test.sums().len().max(2)).map(|at| ([0, at], Relation::Equal)).collect(), true),
    }
}
