//! Misère Nim on the Grundy values of heaps.
//!
//! This is right for Nim and for subtraction games, and wrong for games that split heaps, so each
//! game opts in.

use alloc::vec::Vec;
use core::borrow::Borrow;

use super::heaps::each_heap;
use super::{Heaps, InHeap, MisereFormula};
use crate::size::{Amount, HeapSize};
use crate::theory::count::count_misere_nim;
use crate::theory::product::{lexicographic, radii};
use crate::theory::{Grundy, Internal, Nimber, Outcome, Owned, QueryError, Window};

/// A one-heap game of which any number of heaps is misère Nim on their normal-play values.
pub(crate) trait Tame: Grundy {}

impl<G: Tame> MisereFormula for Heaps<G> {
    fn misere_outcome(&self, heaps: &[Owned<G>]) -> Outcome {
        outcome(heaps.iter().map(|heap| self.0.grundy(heap.borrow()).0))
    }

    fn misere_winning_moves(&self, heaps: &[Owned<G>]) -> impl Iterator<Item = Self::Move> {
        winning_moves(&self.0, heaps)
    }

    fn misere_p_positions(&self, limit: &[Owned<G>]) -> impl Iterator<Item = Vec<Owned<G>>> {
        p_positions(&self.0, limit)
    }

    fn misere_count(&self, limit: &[Owned<G>]) -> Result<Amount, QueryError> {
        count_misere_nim(self, limit)
    }
}

/// Misère Nim is Nim, except that where no heap exceeds 1 it is an odd number of them that loses.
#[inline]
pub(crate) fn outcome<V: HeapSize>(values: impl Iterator<Item = V> + Clone) -> Outcome {
    outcome_with_xor(values.clone().fold(V::zero(), |sum, value| sum.xor(&value)), values)
}

/// The same, where `sum` is the xor of the values.
#[inline]
pub(crate) fn outcome_with_xor<V: HeapSize>(
    sum: V,
    mut values: impl Iterator<Item: Borrow<V>>,
) -> Outcome {
    // The search for a large value is rarely needed, and then rarely long.
    Outcome::lose_if(sum <= V::one() && sum.is_zero() == values.any(|v| is_large(v.borrow())))
}

#[inline]
fn is_large<V: HeapSize>(value: &V) -> bool {
    *value > V::one()
}

/// The winning moves, given a heap's value and its moves to a value. Each heap has just one value
/// that would make the whole lose.
pub(crate) fn winning_moves_by<'a, N, V: HeapSize, I: IntoIterator>(
    heaps: &'a [N],
    value_of: impl Fn(&N) -> V,
    moves_to: impl Fn(&'a N, V) -> I,
) -> impl Iterator<Item = InHeap<I::Item>> {
    let (sum, large) = heaps.iter().map(&value_of).fold((V::zero(), 0), |(sum, large), value| {
        (sum.xor(&value), large + usize::from(is_large(&value)))
    });
    each_heap(heaps, move |heap| {
        let value = value_of(heap);
        let others_are_small = large == usize::from(is_large(&value));
        moves_to(heap, value.xor(&sum).xor(&u8::from(others_are_small).into()))
    })
}

/// The P-positions, given what [`summing_into`](crate::theory::product::summing_into) takes.
pub(crate) fn p_positions_by<N: Clone, V: HeapSize, I: Iterator<Item = (N, V)>>(
    bounds: impl DoubleEndedIterator<Item = Option<V>>,
    heaps: impl Fn(usize, Window<V>) -> I,
) -> impl Iterator<Item = Vec<N>> {
    let radii = radii(bounds, Some(V::zero()));
    lexicographic(radii.len(), (V::zero(), true), move |index, (sum, all_small): (V, bool)| {
        // The exception binds only once no later heap can mend the parity.
        let radius = radii[index].clone();
        let must_be_odd = all_small && radius == Some(V::zero());
        let center = sum.clone().xor(&u8::from(must_be_odd).into());
        heaps(index, Window { center, radius }).map(move |(heap, value)| {
            let all_small = all_small && !is_large(&value);
            (heap, (value.xor(&sum), all_small))
        })
    })
    .filter(|heaps| !heaps.is_empty())
}

/// The winning moves in several heaps of `game`.
pub(crate) fn winning_moves<G: Tame>(
    game: &G,
    heaps: &[Owned<G>],
) -> impl Iterator<Item = InHeap<G::Move>> {
    winning_moves_by(
        heaps,
        |heap| game.grundy(heap.borrow()).0,
        |heap, value| game.moves_to_value(heap.borrow(), Nimber(value)),
    )
}

/// The P-positions of several heaps of `game`.
pub(crate) fn p_positions<G: Tame>(
    game: &G,
    limit: &[Owned<G>],
) -> impl Iterator<Item = Vec<Owned<G>>> {
    let bounds = limit.iter().map(|heap| game.value_bound(heap.borrow(), Internal));
    p_positions_by(bounds, |index, window| {
        game.positions_in(limit[index].borrow(), window).map(|heap| {
            let value = game.grundy(heap.borrow()).0;
            (heap, value)
        })
    })
}
