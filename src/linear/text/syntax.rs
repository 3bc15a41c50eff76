//! Rules or a law as a tree. Only brackets and `not` make it deeper, and the parser limits those.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ops::Range;

use crate::linear::form::Relation;

#[derive(Clone)]
pub(in crate::linear) struct Text<'a> {
    pub(in crate::linear) heaps: Vec<&'a str>,
    /// Whether each move holds for every way to give the heaps their names.
    pub(in crate::linear) are_alike: bool,
    pub(in crate::linear) clauses: Vec<Clause<'a>>,
    /// A law has one clause, which has no results.
    pub(in crate::linear) is_law: bool,
}

/// One move as it is written.
#[derive(Clone)]
pub(in crate::linear) struct Clause<'a> {
    pub(in crate::linear) results: Vec<Sum<'a>>,
    pub(in crate::linear) conditions: Conditions<'a>,
    /// The unknowns after `for`, each with its least value.
    pub(in crate::linear) declared: Vec<(&'a str, i64)>,
    /// Its bytes in the text.
    pub(super) span: Range<usize>,
    /// The first byte of a `where`, a comma or a colon that stands for `if`.
    pub(super) other_if: Option<usize>,
}

/// Each with the word before it, which for the first is `And`.
pub(in crate::linear) type Conditions<'a> = Vec<(Joint, Condition<'a>)>;

#[derive(Clone, Copy, PartialEq)]
pub(in crate::linear) enum Joint {
    And,
    /// An `and` that was written as a comma at this byte.
    Comma(usize),
    Or,
}

#[derive(Clone)]
pub(in crate::linear) enum Condition<'a> {
    Group(Conditions<'a>),
    Not(Box<Self>),
    /// As in `0 < k <= 3`.
    Chain(Sum<'a>, Vec<(Relation, Sum<'a>)>),
    Parity {
        subject: Sum<'a>,
        is_odd: bool,
    },
    In(Sum<'a>, Vec<Sum<'a>>),
}

#[derive(Clone)]
pub(in crate::linear) struct Sum<'a> {
    pub(in crate::linear) terms: Vec<Term<'a>>,
    /// Its bytes in the text.
    pub(super) span: Range<usize>,
}

#[derive(Clone)]
pub(in crate::linear) struct Term<'a> {
    pub(in crate::linear) is_subtracted: bool,
    /// Whether the first factor has a minus of its own, which matters only before a division.
    pub(in crate::linear) is_negated: bool,
    /// From left to right, each with its operator, which for the first is `Times`.
    pub(in crate::linear) factors: Vec<(Operator, Factor<'a>)>,
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::linear) enum Operator {
    Times,
    Over,
    Remainder,
}

#[derive(Clone)]
pub(in crate::linear) enum Factor<'a> {
    Number(i64),
    Power(i64, u32),
    Name(Name<'a>),
    Group(Sum<'a>),
    Call(Function, Vec<Sum<'a>>),
    /// Only in a law: a power of an irrational number.
    Root(Root, u32),
    /// Only in a law, and alone in its sum.
    Xor(Vec<Sum<'a>>),
}

#[derive(Clone, Copy)]
pub(in crate::linear) enum Root {
    Phi,
    Sqrt(i64),
}

/// What in a law needs digits of its own.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::linear) enum Need {
    Xor,
    /// √(t² + 4) and its rational multiples, for this t.
    Root(u8),
}

impl Root {
    /// The t from 1 to 3 for which this number is made of rational ones and √(t² + 4).
    pub(in crate::linear) fn t(self) -> Option<u8> {
        let Self::Sqrt(radicand) = self else { return Some(1) };
        let is_square = |number: i128| number > 0 && number.isqrt().pow(2) == number;
        (1..=3).find(|&t| is_square(i128::from(t * t + 4) * i128::from(radicand)))
    }
}

#[derive(Clone, Copy)]
pub(in crate::linear) struct Name<'a> {
    pub(in crate::linear) text: &'a str,
    /// Its first byte in the text.
    pub(super) at: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::linear) enum Function {
    Min,
    Max,
    Abs,
    /// These two hold one quotient.
    Floor,
    Ceil,
}

pub(super) const FUNCTIONS: [(Function, &str); 5] = [
    (Function::Min, "min"),
    (Function::Max, "max"),
    (Function::Abs, "abs"),
    (Function::Floor, "floor"),
    (Function::Ceil, "ceil"),
];

impl<'a> Text<'a> {
    /// The unknowns of a move in the order of their first use, each with its least value.
    pub(in crate::linear) fn unknowns(&self, clause: &Clause<'a>) -> Vec<(&'a str, i64)> {
        let mut unknowns: Vec<(&str, i64)> = Vec::new();
        for Name { text, .. } in names(clause.sums()) {
            if !self.heaps.contains(&text) && unknowns.iter().all(|(name, _)| *name != text) {
                unknowns.push((text, clause.least(text).unwrap_or(1)));
            }
        }
        unknowns
    }
}

impl<'a> Clause<'a> {
    /// The first part that needs digits of its own. The parser sees that all others need the same.
    pub(in crate::linear) fn need(&self) -> Option<Need> {
        let mut factors = terms(self.sums()).into_iter().flat_map(|term| &term.factors);
        factors.find_map(|(_, factor)| match factor {
            Factor::Xor(_) => Some(Need::Xor),
            Factor::Root(root, _) => root.t().map(Need::Root),
            _ => None,
        })
    }

    /// The least value that is declared for a name.
    pub(super) fn least(&self, name: &str) -> Option<i64> {
        self.declared.iter().find(|(own, _)| *own == name).map(|(_, least)| *least)
    }

    /// The results, and then all that the conditions compare.
    pub(super) fn sums(&self) -> impl Iterator<Item = &Sum<'a>> {
        self.results
            .iter()
            .chain(tests(&self.conditions).into_iter().flat_map(|(test, _)| test.sums()))
    }
}

/// The parts between one `or` and the next.
pub(in crate::linear) fn alternatives<'c, 'a>(
    conditions: &'c [(Joint, Condition<'a>)],
) -> impl Iterator<Item = &'c [(Joint, Condition<'a>)]> {
    conditions.chunk_by(|_, (joint, _)| *joint != Joint::Or)
}

/// The conditions that hold no others, each with whether it stands alone beside an `or`.
pub(in crate::linear) fn tests<'c, 'a>(
    conditions: &'c [(Joint, Condition<'a>)],
) -> Vec<(&'c Condition<'a>, bool)> {
    let mut found = Vec::new();
    for alternative in alternatives(conditions) {
        let is_alone = alternative.len() == 1 && conditions.len() > 1;
        for (_, condition) in alternative {
            let mut condition = condition;
            while let Condition::Not(inner) = condition {
                condition = inner;
            }
            match condition {
                Condition::Group(inner) => found.append(&mut tests(inner)),
                test => found.push((test, is_alone)),
            }
        }
    }
    found
}

impl<'a> Condition<'a> {
    /// Whether a test compares numbers that need not be whole.
    pub(in crate::linear) fn has_root(&self) -> bool {
        self.sums().into_iter().any(Sum::has_root)
    }

    /// What a test compares.
    pub(in crate::linear) fn sums(&self) -> Vec<&Sum<'a>> {
        match self {
            Self::Group(_) | Self::Not(_) => Vec::new(),
            Self::Chain(first, links) => {
                [first].into_iter().chain(links.iter().map(|link| &link.1)).collect()
            }
            Self::Parity { subject, .. } => Vec::from([subject]),
            Self::In(subject, members) => [subject].into_iter().chain(members).collect(),
        }
    }
}

/// Every term in these sums at any depth, each before those inside it.
pub(super) fn terms<'s, 'a>(sums: impl IntoIterator<Item = &'s Sum<'a>>) -> Vec<&'s Term<'a>> {
    let mut found = Vec::new();
    for term in sums.into_iter().flat_map(|sum| &sum.terms) {
        found.push(term);
        term.factors.iter().for_each(|(_, factor)| found.append(&mut terms(factor.sums())));
    }
    found
}

/// Every name in these sums, in the order of the text.
pub(in crate::linear) fn names<'s, 'a: 's>(
    sums: impl IntoIterator<Item = &'s Sum<'a>>,
) -> Vec<Name<'a>> {
    let factors = terms(sums).into_iter().flat_map(|term| &term.factors);
    let mut names = Vec::from_iter(factors.filter_map(|(_, factor)| factor.name()));
    names.sort_by_key(|name| name.at);
    names
}

impl<'a> Sum<'a> {
    /// Its factor, if that is all that it is.
    pub(super) fn factor(&self) -> Option<&Factor<'a>> {
        match &self.terms[..] {
            [Term { is_subtracted: false, is_negated: false, factors }] if factors.len() == 1 => {
                Some(&factors[0].1)
            }
            _ => None,
        }
    }

    pub(super) fn name(&self) -> Option<Name<'a>> {
        self.factor()?.name()
    }

    /// Whether it has an irrational number outside any `floor` and `ceil`.
    pub(in crate::linear) fn has_root(&self) -> bool {
        self.terms.iter().flat_map(|term| &term.factors).any(|(_, factor)| factor.has_root())
    }

    /// Whether it is one term whose only division comes last.
    pub(super) fn is_quotient(&self) -> bool {
        let [Term { factors, .. }] = &self.terms[..] else { return false };
        let division = factors.iter().position(|(operator, _)| *operator != Operator::Times);
        division.is_some_and(|at| at + 1 == factors.len() && factors[at].0 == Operator::Over)
    }

    /// Its value, if it has no name. A value past `i64` is cut to that range.
    pub(super) fn constant(&self) -> Option<i64> {
        self.terms.iter().try_fold(0i64, |sum, term| {
            let sign = |is_negative| if is_negative { -1 } else { 1 };
            let value =
                term.factors.iter().try_fold(sign(term.is_negated), |value, (operator, factor)| {
                    Some(operator.apply(value, factor.constant()?))
                });
            Some(sum.saturating_add(value?.saturating_mul(sign(term.is_subtracted))))
        })
    }
}

impl Term<'_> {
    pub(super) fn divides(&self) -> bool {
        self.factors.iter().any(|(operator, _)| *operator != Operator::Times)
    }
}

impl Operator {
    /// A divisor must be positive.
    pub(super) const fn apply(self, left: i64, right: i64) -> i64 {
        match self {
            Self::Times => left.saturating_mul(right),
            Self::Over => left.div_euclid(right),
            Self::Remainder => left.rem_euclid(right),
        }
    }
}

impl<'a> Factor<'a> {
    pub(super) const fn name(&self) -> Option<Name<'a>> {
        if let Self::Name(name) = self { Some(*name) } else { None }
    }

    pub(super) fn sums(&self) -> &[Sum<'a>] {
        match self {
            Self::Group(sum) => core::slice::from_ref(sum),
            Self::Call(_, arguments) | Self::Xor(arguments) => arguments,
            _ => &[],
        }
    }

    pub(super) const fn is_rounded(&self) -> bool {
        matches!(self, Self::Call(Function::Floor | Function::Ceil, _))
    }

    pub(super) fn has_root(&self) -> bool {
        matches!(self, Self::Root(..))
            || !self.is_rounded() && self.sums().iter().any(Sum::has_root)
    }

    /// Its value, if it is made of numbers alone, with no function.
    pub(in crate::linear) fn constant(&self) -> Option<i64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Power(base, exponent) => Some(base.saturating_pow(*exponent)),
            Self::Group(sum) => sum.constant(),
            Self::Name(_) | Self::Call(..) | Self::Root(..) | Self::Xor(_) => None,
        }
    }
}
