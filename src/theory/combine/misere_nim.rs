//! Misère Nim on the Grundy values of heaps.
//!
//! This is right for Nim and for subtraction games, and wrong for games that split heaps, so each
//! game opts in by calling it.

use alloc::vec::Vec;

use super::heaps::{each_heap, valued_positions};
use crate::size::HeapSize;
use crate::theory::product::{lexicographic, radii};
use crate::theory::{Grundy, InHeap, Internal, Nimber, Outcome, Window};

/// Misère Nim is Nim, except that where no heap exceeds 1 it is an odd number of them that loses.
#[inline]
pub(crate) fn outcome<V: HeapSize>(values: impl Iterator<Item = V> + Clone) -> Outcome {
    let sum = values.clone().fold(V::zero(), |sum, value| sum.xor(&value));
    // The search for a large value is rarely needed, and then rarely long.
    Outcome::lose_if(sum <= V::one() && sum.is_zero() == values.into_iter().any(|v| is_large(&v)))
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
pub(crate) fn winning_moves<N: HeapSize, G: Grundy<Position = N>>(
    game: &G,
    heaps: &[N],
) -> impl Iterator<Item = InHeap<G::Move>> {
    winning_moves_by(
        heaps,
        |heap| game.grundy(heap).0,
        |heap, value| game.moves_to_value(heap, Nimber(value)),
    )
}

/// The P-positions of several heaps of `game`.
pub(crate) fn p_positions<N: HeapSize, G: Grundy<Position = N>>(
    game: &G,
    limit: &[N],
) -> impl Iterator<Item = Vec<N>> {
    let bounds = limit.iter().map(|heap| game.value_bound(heap, Internal));
    p_positions_by(bounds, |index, window| valued_positions(game, &limit[index], window))
}

/// Makes a `Game` of `Misere` around one heap of `$game`, and around any number of them.
macro_rules! misere_game {
    ($game:ident) => {
        /// A heap loses exactly when its normal-play value is `*1`.
        impl<N: HeapSize> Game for $crate::theory::Misere<$game<N>> {
            #[inline]
            fn outcome(&self, heap: &N) -> $crate::theory::Outcome {
                $crate::theory::Outcome::lose_if(self.0.grundy(heap) == Nimber(1u8.into()))
            }

            fn winning_moves(&self, heap: &N) -> impl Iterator<Item = N> {
                self.0.moves_to_value(heap, Nimber(1u8.into()))
            }

            fn p_positions(&self, limit: &N) -> impl Iterator<Item = N> {
                self.0.positions_in(limit, Window::only(1u8.into()))
            }
        }

        /// Misère Nim on the heaps' normal-play values.
        impl<N: HeapSize> Game for $crate::theory::Misere<$crate::theory::Heaps<$game<N>>> {
            fn outcome(&self, heaps: &[N]) -> $crate::theory::Outcome {
                misere_nim::outcome(heaps.iter().map(|heap| self.0.0.grundy(heap).0))
            }

            fn winning_moves(&self, heaps: &[N]) -> impl Iterator<Item = Self::Move> {
                misere_nim::winning_moves(&self.0.0, heaps)
            }

            fn p_positions(&self, limit: &[N]) -> impl Iterator<Item = alloc::vec::Vec<N>> {
                misere_nim::p_positions(&self.0.0, limit)
            }
        }
    };
}
pub(crate) use misere_game;
