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
//! *Under [`Misere`](crate::Misere) play a position loses exactly when its heaps' values lose in
//! [misère Nim](super::nim).*
//!
//! A heap exceeds 1 just when its value does. With no such heap the game is Nim. With one, cutting
//! it to 0 or 1 leaves an odd number of ones, and wins. With two or more, every move leaves one of
//! them. So a move from the xor 0 leaves a win, and from any other xor a move to 0 leaves a loss.
//!
//! # Example
//!
//! ```
//! use impartial::{Game, Grundy, Lasker, Misere, Nimber, Outcome, Split};
//!
//! let game = Lasker::new();
//! assert_eq!(game.grundy(&[7]), Nimber(8));
//! // These heaps lose in Nim. Here the first player splits the 3, and then mirrors.
//! assert_eq!(game.winning_move(&[1, 2, 3]), Some(Split { heap: 2, count: 0, left: [1, 2] }));
//!
//! assert_eq!(Misere(game).outcome(&[1, 2, 4]), Outcome::Lose);
//! assert_eq!(Misere(game).outcome(&[1, 1]), Outcome::Win);
//! ```
//!
//! # Cost
//!
//! The outcome is one pass over the heaps. The winning moves take another, and a few steps for
//! each move listed. The P-positions and their count cost about what they do in Nim.

mod value;

use alloc::vec::Vec;
use core::marker::PhantomData;

use value::{OneHeap, Value, splits_to, swapped};

use super::octal::Split;
use super::shared::code::{Code, rules_by_code};
use super::shared::{cut, without_parameters};
use crate::size::{Amount, Arith, HeapSize, roomy};
use crate::theory::fallible::optional;
use crate::theory::heaps::each_heap;
use crate::theory::{
    Census, Checked, Game, Grundy, Internal, MisereFormula, Nimber, Outcome, by_values, census,
    misere_nim,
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

#[inline]
fn value<N: HeapSize>(heap: &N) -> N::Roomier {
    swapped(&roomy(heap))
}

/// The splits and the takes that leave the two values which `targets` gives for their heap.
fn moves_by<N: HeapSize>(
    heaps: &[N],
    targets: impl Fn(&N) -> Option<[Value<N>; 2]>,
) -> impl Iterator<Item = Split<N>> {
    each_heap(heaps, move |heap| {
        optional(targets(heap).map(|[after_split, after_take]| {
            let splits = splits_to(heap, &after_split).map(|part| (N::zero(), part));
            let take = after_take.heap().and_then(|left| Some((cut(heap, &left)?, N::zero())));
            splits.chain(take).map(|(count, smaller)| {
                let larger = heap.minus(&count).minus(&smaller);
                (count, [N::zero(), smaller, larger])
            })
        }))
    })
    .map(Split::of)
}

static CODE: Code = Code::new(&[4], &[3]);
rules_by_code!(Lasker, Split, _game => CODE);

impl<N: HeapSize> Game for Lasker<N> {
    #[inline]
    fn outcome(&self, heaps: &[N]) -> Outcome {
        let Value { high, low } = Value::of_heaps(heaps);
        Outcome::lose_if(high.is_zero() && low == 0)
    }

    by_values!(Game);
}

impl<N: HeapSize> MisereFormula for Lasker<N> {
    #[inline]
    fn misere_outcome(&self, heaps: &[N]) -> Outcome {
        misere_nim::outcome(heaps.iter().map(value))
    }

    fn misere_winning_moves(&self, heaps: &[N]) -> impl Iterator<Item = Split<N>> {
        let target = misere_nim::targets(heaps.iter().map(value));
        moves_by(heaps, move |heap| {
            let (after_take, others_are_small) = target(value(heap));
            // A split of more than 2 leaves a part above 1, so it needs the xor 0 in any case.
            let flips = others_are_small && *heap > N::from(2);
            let after_split = after_take.clone().xor(&u8::from(flips).into());
            Some([Value::narrow(&after_split)?, Value::narrow(&after_take)?])
        })
    }

    fn misere_p_positions(&self, limit: &[N]) -> impl Iterator<Item = Vec<N>> {
        misere_nim::p_positions::<N, _>(OneHeap, limit)
    }

    fn misere_count(&self, limit: &[N]) -> Checked<Amount> {
        misere_nim::count(self, limit)
    }
}

impl<N: HeapSize> Grundy for Lasker<N> {
    type Value = N::Roomier;

    #[inline]
    fn grundy(&self, heaps: &[N]) -> Nimber<N::Roomier> {
        heaps.iter().map(|heap| Nimber(value(heap))).sum()
    }

    fn moves_to_value(
        &self,
        heaps: &[N],
        value: Nimber<N::Roomier>,
    ) -> impl Iterator<Item = Split<N>> {
        let change = Value::narrow(&(self.grundy(heaps) + value).0);
        moves_by(heaps, move |heap| {
            let target = Value::of_heap(heap).xor(change.as_ref()?);
            Some([target.clone(), target])
        })
    }

    fn census(&self, _: Internal) -> impl Census<[N], N::Roomier> {
        census::row::<N, _>(OneHeap)
    }
}
