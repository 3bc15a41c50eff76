//! Misère Nim on the Grundy values of heaps.
//!
//! This is right for Nim and for subtraction games, and wrong for most games that split heaps, so
//! each game opts in.

use alloc::borrow::ToOwned;
use alloc::vec::Vec;
use core::borrow::Borrow;

use super::heaps::{Heaps, InHeap, each_heap};
use super::misere::MisereFormula;
use crate::size::{Amount, HeapSize};
use crate::theory::product::{lexicographic, radii};
use crate::theory::{
    Census, Checked, Grundy, Internal, Nimber, Outcome, Owned, Window, count, or_panic,
};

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
        p_positions(self.0.census(Internal), limit)
    }

    fn misere_count(&self, limit: &[Owned<G>]) -> Checked<Amount> {
        count(self, limit)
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

/// Maps the value of one of these heaps to the value that it must take to leave a loss, and to
/// whether all the other values are at most 1.
pub(crate) fn targets<V: HeapSize>(values: impl Iterator<Item = V>) -> impl Fn(V) -> (V, bool) {
    let (sum, large) = values.fold((V::zero(), 0), |(sum, large), value| {
        (sum.xor(&value), large + usize::from(is_large(&value)))
    });
    move |value| {
        let others_are_small = large == usize::from(is_large(&value));
        (value.xor(&sum).xor(&u8::from(others_are_small).into()), others_are_small)
    }
}

/// The winning moves, given a heap's value and its moves to a value.
pub(crate) fn winning_moves_by<'a, N, V: HeapSize, I: IntoIterator>(
    heaps: &'a [N],
    value_of: impl Fn(&N) -> V + Copy,
    moves_to: impl Fn(&'a N, V) -> I,
) -> impl Iterator<Item = InHeap<I::Item>> {
    let target = targets(heaps.iter().map(value_of));
    each_heap(heaps, move |heap| moves_to(heap, target(value_of(heap)).0))
}

/// The P-positions, given the census of one heap.
pub(crate) fn p_positions<P: ?Sized + ToOwned<Owned: Clone> + 'static, V: HeapSize>(
    census: impl Census<P, V>,
    limit: &[P::Owned],
) -> impl Iterator<Item = Vec<P::Owned>> {
    let bounds = limit.iter().map(move |last| census.bound(last.borrow()));
    p_positions_by(bounds, move |index, window| census.positions_in(limit[index].borrow(), window))
}

/// The same for unlike heaps. `bounds` bounds each one's value, and `heaps(index, window)` gives
/// its sizes with their values.
pub(crate) fn p_positions_by<T: Clone, V: HeapSize, I: Iterator<Item = Checked<(T, V)>>>(
    bounds: impl DoubleEndedIterator<Item = Option<V>>,
    heaps: impl Fn(usize, Window<V>) -> I,
) -> impl Iterator<Item = Vec<T>> {
    let radii = radii(bounds, Some(V::zero()));
    lexicographic(radii.len(), (V::zero(), true), move |index, (sum, all_small): (V, bool)| {
        // The exception binds only once no later heap can mend the parity.
        let radius = radii[index].clone();
        let must_be_odd = all_small && radius == Some(V::zero());
        let center = sum.clone().xor(&u8::from(must_be_odd).into());
        heaps(index, Window { center, radius }).map(or_panic).map(move |(heap, value)| {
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

/// How many positions within `limit` lose in misère Nim on the values of the game's heaps.
pub(crate) fn count<G: Grundy>(game: &G, limit: &G::Position) -> Checked<Amount> {
    count::misere_nim(game.census(Internal).tallies(&[limit])?)
}
