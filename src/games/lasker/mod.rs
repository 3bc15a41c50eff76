//! Lasker's Nim: take any number from one heap, or split a heap in two.
//!
//! Whoever moves last wins. As a [take-and-break](super::take_and_break) game it is `4.[3]`.
//!
//! # Theorem
//!
//! *The values of the heaps are 0, 1, 2, 4, 3, 5, 6, 8, 7, …: the heaps 4k + 3 and 4k + 4 swap
//! values, and any other heap has its own.*
//!
//! The takes from a heap n reach the values of all smaller heaps. Those are all the numbers below
//! the value claimed, except that for n = 4k + 3 they miss n, which the split into 1 and 4k + 2
//! reaches. No take reaches the value itself, and no split does, as the last two bits show:
//!
//! | n mod 4 | its value mod 4 | its splits' values mod 4 |
//! |:-:|:-:|:-:|
//! | 1 | 1 | 2 |
//! | 2 | 2 | 0 or 1 |
//! | 3 | 0 | 3 |
//! | 0 | 3 | 0 or 1 |
//!
//! # Example
//!
//! ```
//! use impartial::{Game, Grundy, Lasker, Nimber, Split};
//!
//! let game = Lasker::new();
//! assert_eq!(game.grundy(&[7]), Nimber(8));
//! // These heaps lose in Nim. Here the first player splits the 3, and then mirrors.
//! assert_eq!(game.winning_move(&[1, 2, 3]), Some(Split { heap: 2, count: 0, left: [1, 2] }));
//! ```
//!
//! # Cost
//!
//! The outcome is one pass over the heaps. The winning moves take another, and a few steps for
//! each move listed.

mod value;

use alloc::vec::Vec;
use core::iter;
use core::marker::PhantomData;

use num_bigint::BigUint;
use value::{Value, splits_to};

use super::nim::cut;
use super::octal::Split;
use super::shared::splitting::{single_heaps, sort_heaps};
use super::shared::without_parameters;
use super::take_and_break::{Break, Code};
use crate::size::{Arith, HeapSize, roomy};
use crate::theory::heaps::each_heap;
use crate::theory::{
    Game, Grundy, IllegalMove, InHeap, Internal, Nimber, NormalPlay, Outcome, Rules, Window,
    product,
};

/// Any number of heaps: take any number from one, or split one in two.
/// [Theory](crate::games::lasker).
///
/// The value of a heap of `MAX` is `MAX + 1`, so values are wider than heaps: `u64` for heaps of up
/// to 32 bits, `u128` for `u64` and `usize`, and `BigUint` past that.
///
/// # Example
///
/// ```
/// use impartial::{Game, Grundy, Lasker, Nimber, Outcome};
///
/// assert_eq!(Lasker::new().outcome(&[1, 2, 4]), Outcome::Lose);
/// assert_eq!(Lasker::new().grundy(&[u64::MAX]), Nimber(1 << 64));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(alias = "Nim or not Nim")]
pub struct Lasker<N = u64> {
    width: PhantomData<N>,
}

without_parameters!(Lasker);

/// The moves that change the value of the position by `change`.
fn moves_by<N: HeapSize>(heaps: &[N], change: Value<N>) -> impl Iterator<Item = Split<N>> {
    each_heap(heaps, move |heap| {
        let target = Value::of_heap(heap).xor(&change);
        let splits = splits_to(heap, &target).map(|part| (N::zero(), heap.minus(&part), part));
        let take = target.heap().and_then(|left| Some((cut(heap, &left)?, left, N::zero())));
        splits.chain(take)
    })
    .map(|InHeap { heap, mv: (count, larger, smaller) }| Split {
        heap,
        count,
        left: [smaller, larger],
    })
}

/// The value of a heap, in a width that has room for it. It is its own inverse.
fn swapped<V: HeapSize>(heap: &V) -> V {
    Value::of_heap(heap).number().expect("values have a width with room for them")
}

/// The largest value of a heap up to `limit`.
fn largest_value<V: HeapSize>(limit: &impl HeapSize) -> Option<V> {
    limit.cast().map(|limit| swapped::<V>(&limit).max(limit))
}

fn positions_in<N: HeapSize, V: HeapSize>(
    limit: &[N],
    window: Window<V>,
) -> impl Iterator<Item = Vec<N>> {
    product::summing_into(window, limit.iter().map(largest_value), move |index, window| {
        let last = largest_value(&limit[index]).expect("values are wider than heaps");
        let first = window.next_value(V::zero(), &last);
        let held = window.clone();
        iter::successors(first, move |value| window.next_value(value.successor()?, &last))
            // If both of a swapped pair are wanted, their heaps are the same two numbers.
            .map(move |value| {
                Some(swapped(&value)).filter(|other| !held.holds(other)).unwrap_or(value)
            })
            .filter_map(|heap| Some((heap.cast::<N>()?, swapped(&heap))))
            .filter(move |(heap, _)| *heap <= limit[index])
    })
}

fn as_break<N: HeapSize>(mv: &Split<N>) -> Break<N> {
    let Split { heap, count, left: [a, b] } = mv.clone();
    Break { heap, count, left: [N::zero(), a, b] }
}

impl<N: HeapSize> Rules for Lasker<N> {
    type Position = [N];
    type Move = Split<N>;
    type Convention = NormalPlay;

    fn moves(&self, heaps: &[N]) -> impl Iterator<Item = Split<N>> {
        Code::lasker().moves(heaps).map(|Break { heap, count, left: [_, a, b] }| Split {
            heap,
            count,
            left: [a, b],
        })
    }

    fn play_unchecked(&self, heaps: &mut Vec<N>, mv: &Split<N>) {
        as_break(mv).apply(heaps);
    }

    fn check_move(&self, heaps: &[N], mv: &Split<N>) -> Result<(), IllegalMove> {
        Code::lasker().check(heaps, &as_break(mv))
    }

    fn parts(&self, heaps: &[N]) -> Option<Vec<Vec<N>>> {
        Some(single_heaps(heaps))
    }

    fn canonicalize(&self, heaps: &mut Vec<N>) {
        sort_heaps(heaps);
    }

    fn positions(&self, limit: &[N]) -> impl Iterator<Item = Vec<N>> {
        product::within(limit)
    }

    fn positions_are_lazy(&self) -> bool {
        true
    }
}

impl<N: HeapSize> Game for Lasker<N> {
    #[inline]
    fn outcome(&self, heaps: &[N]) -> Outcome {
        let Value { high, low } = Value::of_heaps(heaps);
        Outcome::lose_if(high.is_zero() && low == 0)
    }

    fn winning_moves(&self, heaps: &[N]) -> impl Iterator<Item = Split<N>> {
        moves_by(heaps, Value::of_heaps(heaps))
    }

    fn p_positions(&self, limit: &[N]) -> impl Iterator<Item = Vec<N>> {
        positions_in(limit, Window::<BigUint>::zero())
    }
}

impl<N: HeapSize> Grundy for Lasker<N> {
    type Value = N::Roomier;

    #[inline]
    fn grundy(&self, heaps: &[N]) -> Nimber<N::Roomier> {
        heaps.iter().map(|heap| Nimber(swapped(&roomy(heap)))).sum()
    }

    fn moves_to_value(
        &self,
        heaps: &[N],
        value: Nimber<N::Roomier>,
    ) -> impl Iterator<Item = Split<N>> {
        let Value { high, low } = Value::new(&(self.grundy(heaps) + value).0);
        high.cast().into_iter().flat_map(move |high| moves_by(heaps, Value { high, low }))
    }

    fn value_bound(&self, limit: &[N], _: Internal) -> Option<N::Roomier> {
        product::sum_bound(limit.iter().map(largest_value))
    }

    fn positions_in(
        &self,
        limit: &[N],
        window: Window<N::Roomier>,
    ) -> impl Iterator<Item = Vec<N>> {
        positions_in(limit, window)
    }
}
