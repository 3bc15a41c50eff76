//! Sums of whole multiples of variables, and the moves that are written in them.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;
use core::cmp::Ordering;
use core::ops::Range;

use crate::automaton::{Halt, MAX_TRACKS, Worked};

pub(super) const MAX_UNKNOWNS: usize = 8;

/// The first variable for the heaps after a move. The variables below it are the heaps before the move.
pub(super) const LEFT: usize = MAX_TRACKS;
/// The first variable for the numbers that the mover chooses.
pub(super) const UNKNOWN: usize = LEFT + MAX_TRACKS;
pub(super) const VARIABLES: usize = UNKNOWN + MAX_UNKNOWNS;

/// No number in a form is `i64::MIN`, so each can be negated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Form {
    pub(super) multiples: [i64; VARIABLES],
    pub(super) constant: i64,
}

impl Form {
    pub(super) const fn variable(variable: usize) -> Self {
        let mut multiples = [0; VARIABLES];
        multiples[variable] = 1;
        Self { multiples, constant: 0 }
    }

    pub(super) const fn with_constant(self, constant: i64) -> Self {
        Self { constant, ..self }
    }

    pub(super) fn negated(self) -> Self {
        Self { multiples: self.multiples.map(|multiple| -multiple), constant: -self.constant }
    }

    /// `self + factor × other`.
    pub(super) fn plus(mut self, factor: i64, other: &Self) -> Worked<Self> {
        for (own, other) in self.multiples.iter_mut().zip(other.multiples) {
            *own = multiply_add(*own, factor, other)?;
        }
        Ok(self.with_constant(multiply_add(self.constant, factor, other.constant)?))
    }

    /// The form less 1, which is at least 0 just where the form is positive.
    pub(super) fn less_one(self) -> Worked<Self> {
        Ok(self.with_constant(multiply_add(self.constant, -1, 1)?))
    }

    /// The same sum without a variable, given that `equation` is 0 and has it ±1 times.
    pub(super) fn without(self, variable: usize, equation: &Self) -> Worked<Self> {
        self.plus(-self.multiples[variable] * equation.multiples[variable], equation)
    }

    pub(super) fn is_constant(&self) -> bool {
        self.terms().next().is_none()
    }

    /// The same sum, with the variable `order[i]` in the place of variable i.
    pub(super) fn renamed(mut self, order: &[usize]) -> Self {
        let before = self.multiples;
        order
            .iter()
            .zip(before)
            .for_each(|(&variable, multiple)| self.multiples[variable] = multiple);
        self
    }

    /// Each variable that occurs, with its multiple.
    pub(super) fn terms(self) -> impl Iterator<Item = (usize, i64)> {
        self.multiples.into_iter().enumerate().filter(|&(_, multiple)| multiple != 0)
    }
}

pub(super) fn multiply_add(sum: i64, a: i64, b: i64) -> Worked<i64> {
    let sum = a.checked_mul(b).and_then(|product| product.checked_add(sum));
    sum.filter(|&sum| sum != i64::MIN).ok_or(Halt::TooHard)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Relation {
    Less,
    AtMost,
    Equal,
    Unequal,
    AtLeast,
    Greater,
}

impl Relation {
    /// This relation for `true`, and its negation for `false`.
    pub(super) const fn with_truth(self, truth: bool) -> Self {
        match self {
            _ if truth => self,
            Self::Less => Self::AtLeast,
            Self::AtMost => Self::Greater,
            Self::Equal => Self::Unequal,
            Self::Unequal => Self::Equal,
            Self::AtLeast => Self::Less,
            Self::Greater => Self::AtMost,
        }
    }

    pub(super) const fn holds(self, ordering: Ordering) -> bool {
        match self {
            Self::Less => ordering.is_lt(),
            Self::AtMost => ordering.is_le(),
            Self::Equal => ordering.is_eq(),
            Self::Unequal => ordering.is_ne(),
            Self::AtLeast => ordering.is_ge(),
            Self::Greater => ordering.is_gt(),
        }
    }
}

/// One case of a move of the text.
#[derive(Clone, Debug, Default)]
pub(super) struct Move {
    /// The heaps after the move, in terms of the heaps before it and the unknowns.
    pub(super) results: Vec<Form>,
    /// How each form must compare with 0. They imply that no unknown is below 0.
    pub(super) conditions: Vec<(Form, Relation)>,
    pub(super) unknowns: Range<usize>,
}

impl Move {
    pub(super) fn never(heaps: usize) -> Self {
        let results = (0..heaps).map(Form::variable).collect();
        Self {
            results,
            conditions: Vec::from([(Form::default(), Relation::Unequal)]),
            unknowns: UNKNOWN..UNKNOWN,
        }
    }

    /// The heaps that it may change.
    pub(super) fn changed(&self) -> Vec<usize> {
        (0..self.results.len()).filter(|&heap| self.results[heap] != Form::variable(heap)).collect()
    }

    /// Its results and its conditions. Two moves with one outline are the same.
    pub(super) fn outline(&self) -> (Vec<Form>, BTreeSet<(Form, Relation)>) {
        let order = by_first_use(&self.results, self.unknowns.clone().collect());
        let conditions =
            self.conditions.iter().map(|&(form, relation)| (form.renamed(&order), relation));
        (self.results.iter().map(|form| form.renamed(&order)).collect(), conditions.collect())
    }

    /// The same move, with the heap `order[i]` in the part of heap i.
    pub(super) fn renamed(&self, order: &[usize]) -> Self {
        let conditions =
            self.conditions.iter().map(|&(form, relation)| (form.renamed(order), relation));
        let results =
            reordered(&self.results, order).iter().map(|result| result.renamed(order)).collect();
        Self { results, conditions: conditions.collect(), unknowns: self.unknowns.clone() }
    }
}

/// An order of the variables that numbers the unknowns as the results first use them.
pub(super) fn by_first_use(results: &[Form], mut unknowns: Vec<usize>) -> Vec<usize> {
    let first_use = |&unknown: &usize| results.iter().position(|it| it.multiples[unknown] != 0);
    unknowns.sort_by_key(|unknown| first_use(unknown).unwrap_or(usize::MAX));
    let mut order = Vec::from_iter(0..VARIABLES);
    unknowns.iter().zip(UNKNOWN..).for_each(|(&unknown, new)| order[unknown] = new);
    order
}

/// Every permutation of the heaps, the identity first.
pub(super) fn orders(heaps: usize) -> impl Iterator<Item = Vec<usize>> {
    (0..(1..=heaps).product()).map(move |mut number: usize| {
        let mut unused = Vec::from_iter(0..heaps);
        let next = |count: usize| {
            let place = number % count;
            number /= count;
            unused.remove(place)
        };
        (1..=heaps).rev().map(next).collect()
    })
}

/// The items, with the one at i moved to `order[i]`.
pub(super) fn reordered<T: Copy>(items: &[T], order: &[usize]) -> Vec<T> {
    let mut moved = items.to_vec();
    order.iter().zip(items).for_each(|(&place, &item)| moved[place] = item);
    moved
}

/// For each heap that a move leaves, a form that is 0 when its variable has that heap's size.
pub(super) fn leaving(results: &[Form]) -> impl Iterator<Item = Form> {
    results.iter().enumerate().map(|(heap, &(mut form))| {
        form.multiples[LEFT + heap] = -1;
        form
    })
}
