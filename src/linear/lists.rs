//! The lists of a proved automaton, at one width.

use alloc::vec::Vec;
use core::iter::{self, Empty};
use core::marker::PhantomData;

use num_bigint::BigUint;

use super::options::{growth, largest};
use super::rulebook::Rulebook;
use crate::automaton::{Members, MoveSet, big};
use crate::size::HeapSize;
use crate::theory::{Checked, LimitError, fallible, or_panic};

/// What some of the rules' moves leave, of those with no heap above `cap`. They may depend on numbers
/// `beside` the heaps.
pub(super) fn moves_up_to<N: HeapSize>(
    moves: &MoveSet,
    book: &Rulebook,
    beside: &[BigUint],
    heaps: &[N],
    cap: Option<N>,
) -> Members {
    let limit = cap.map_or_else(|| reach(book, heaps), |cap| cap.as_big().into_owned());
    moves.members(beside, &big(heaps), limit)
}

/// A bound on every heap that a move from this position can leave.
pub(super) fn reach<N: HeapSize>(book: &Rulebook, heaps: &[N]) -> BigUint {
    &*heaps.iter().fold(&N::from(1), Ord::max).as_big() * growth(&book.forward)
}

pub(super) fn fitted<N: HeapSize>(heaps: Vec<BigUint>) -> Result<Vec<N>, LimitError> {
    heaps.into_iter().map(|heap| N::from_big(heap).ok_or(LimitError::Overflow)).collect()
}

/// The paths of an automaton, or the heaps that a theorem lists. Unlike `Iterator::map`, this type keeps their fast
/// `nth` and `count`.
pub(super) enum Positions<N, I = Empty<N>> {
    Paths(Members, PhantomData<N>),
    OneHeap(I),
}

impl<N: HeapSize, I: Iterator<Item = N>> Positions<N, I> {
    pub(super) const fn paths(members: Members) -> Self {
        Self::Paths(members, PhantomData)
    }

    fn checked_nth(&mut self, skipped: usize) -> Option<Result<Vec<N>, LimitError>> {
        match self {
            Self::Paths(members, _) => members.nth(skipped).map(fitted),
            Self::OneHeap(heaps) => heaps.nth(skipped).map(|heap| Ok([heap].into())),
        }
    }

    /// The same list, which ends with an error at a heap that is too large for `N`.
    pub(super) fn checked(mut self) -> impl Iterator<Item = Checked<Vec<N>>> {
        fallible::until_error(iter::from_fn(move || Some(self.checked_nth(0)?.map_err(Into::into))))
    }
}

/// The first of some moves that fits the width. `moves` lists those that leave no heap above a cap.
pub(super) fn first_that_fits<N: HeapSize, I: Iterator<Item = N>>(
    moves: impl Fn(Option<N>) -> Positions<N, I>,
) -> Checked<Option<Vec<N>>> {
    let first = moves(None).checked_nth(0).transpose();
    Ok(first.or_else(|error| moves(largest()).next().map(Some).ok_or(error))?)
}

impl<N: HeapSize, I: Iterator<Item = N>> Iterator for Positions<N, I> {
    type Item = Vec<N>;

    fn next(&mut self) -> Option<Vec<N>> {
        self.nth(0)
    }

    fn nth(&mut self, skipped: usize) -> Option<Vec<N>> {
        self.checked_nth(skipped).map(or_panic)
    }

    fn count(self) -> usize {
        match self {
            Self::Paths(members, _) => members.count(),
            Self::OneHeap(heaps) => heaps.count(),
        }
    }
}
