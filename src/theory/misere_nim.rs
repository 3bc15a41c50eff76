//! Misère Nim on the Grundy values of heaps.
//!
//! This is right for Nim and for subtraction games, and wrong for games that split heaps, so each
//! game opts in by calling it.

use alloc::vec::Vec;

use super::product::{lexicographic, radii};
use super::{Grundy, InHeap, Internal, Nimber, Outcome, Window};
use crate::size::{Arith, HeapSize};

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

/// The winning moves in several heaps of `game`. Each heap has one value that makes the whole lose.
pub(crate) fn winning_moves<N: HeapSize, G: Grundy<Position = N>>(
    game: &G,
    heaps: &[N],
) -> impl Iterator<Item = InHeap<G::Move>> {
    let values = heaps.iter().map(|heap| game.grundy(heap).0);
    let (sum, large) = values.fold((G::Value::zero(), 0), |(sum, large), value| {
        (sum.xor(&value), large + usize::from(is_large(&value)))
    });
    heaps.iter().enumerate().flat_map(move |(heap, size)| {
        let value = game.grundy(size).0;
        let others_are_small = large == usize::from(is_large(&value));
        let target = value.xor(&sum).xor(&u8::from(others_are_small).into());
        game.moves_to_value(size, Nimber(target)).map(move |mv| InHeap { heap, mv })
    })
}

/// The P-positions of several heaps of `game`.
pub(crate) fn p_positions<N: HeapSize, G: Grundy<Position = N>>(
    game: &G,
    limit: &[N],
) -> impl Iterator<Item = Vec<N>> {
    let zero = G::Value::zero;
    let radii = radii(limit.iter().map(|heap| game.value_bound(heap, Internal)), Some(zero()));
    lexicographic(limit.len(), (zero(), true), move |index, (sum, all_small): (G::Value, bool)| {
        // The exception binds only at the last heap that can still mend the parity.
        let radius = radii[index].clone();
        let must_be_odd = all_small && radius == Some(zero());
        let center = sum.clone().xor(&u8::from(must_be_odd).into());
        game.positions_in(&limit[index], Window { center, radius }).map(move |heap| {
            let value = game.grundy(&heap).0;
            let all_small = all_small && !is_large(&value);
            (heap, (value.xor(&sum), all_small))
        })
    })
    .filter(|heaps| !heaps.is_empty())
}
