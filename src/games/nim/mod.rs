//! Nim: any number of heaps, take any number from one.
//!
//! Players in turn choose a heap and take at least one token from it. Whoever takes the last
//! token wins.
//!
//! # Theorem (Bouton)
//!
//! *A position loses exactly when the xor of its heaps is 0. That xor is its Grundy value.*
//!
//! A move changes one heap, so it changes the xor: from 0 it must leave something else. If the
//! xor x is not 0, some heap h has the highest bit of x. Then h ⊕ x is less than h, and cutting
//! the heap to it leaves xor 0. The empty position has xor 0, so whoever keeps leaving 0 moves
//! last.
//!
//! Under [`Misere`](crate::Misere) play the same holds, except that where no heap exceeds 1 an odd number of them
//! loses. Those positions leave no choice. A player who faces just one larger heap wins by cutting
//! it to 0 or 1. And such a position has a nonzero xor, so Bouton's strategy meets it first.
//!
//! # Turns left
//!
//! *A losing position lasts as many turns as it has tokens.* So the fastest win takes the most.
//!
//! It cannot last longer. Let the loser take 1 from a heap with the lowest set bit of all, bit v.
//! The xor becomes v + 1 ones. A winning reply must flip those in a heap that has bit v, and so no
//! lower bit: it takes just 1. Under misère play it is one turn fewer if some heap exceeds 1, as on
//! the [`matches`](super::matches) page.
//!
//! # Example
//!
//! ```
//! use impartial::{Game, Nim, Take};
//!
//! // 3 ⊕ 4 ⊕ 5 = 2, and only the first heap has that bit.
//! assert_eq!(Nim::new().winning_move(&[3, 4, 5]), Some(Take { heap: 0, count: 2 }));
//! assert_eq!(Nim::new().winning_moves(&[7, 11, 13]).count(), 3);
//! ```
//!
//! # Cost
//!
//! The outcome is one pass over the heaps, and all winning moves are two. Each P-position takes
//! at most a few steps for each binary digit of each heap.

mod xor;

use alloc::vec::Vec;
use core::marker::PhantomData;

pub(super) use xor::xor_of_every;

use super::Take;
use super::shared::{cut, plans, without_parameters};
use crate::size::{Amount, HeapSize, Span};
use crate::theory::count::Tally;
use crate::theory::heaps::each_heap;
use crate::theory::{
    Census, Checked, Game, Grundy, IllegalMove, Internal, MisereFormula, MisereRemoteness, Nimber,
    NormalPlay, Outcome, Plan, Remoteness, Rules, Window, by_values, census, lazy_positions,
    misere_nim, product,
};

/// Any number of heaps: take any number from one. [Theory](crate::games::nim).
///
/// # Example
///
/// ```
/// use impartial::{Game, Nim, Rules};
///
/// let nim = Nim::new();
/// let mut heaps = vec![3, 4, 5];
/// let mv = nim.best_move(&heaps).unwrap();
/// nim.play(&mut heaps, &mv)?;
/// assert_eq!(heaps, [1, 4, 5]);
/// # Ok::<(), impartial::IllegalMove>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(alias("Bouton", "尼姆博弈", "尼姆游戏", "取石子"))]
pub struct Nim<N = u64> {
    width: PhantomData<N>,
}

without_parameters!(Nim);

impl<N: HeapSize> Rules for Nim<N> {
    type Position = [N];
    type Move = Take<N>;
    type Convention = NormalPlay;

    fn moves(&self, heaps: &[N]) -> impl Iterator<Item = Take<N>> {
        each_heap(heaps, Span::takes).map(Take::from)
    }

    fn play_unchecked(&self, heaps: &mut Vec<N>, take: &Take<N>) {
        take.apply(heaps);
    }

    fn check_move(&self, heaps: &[N], take: &Take<N>) -> Result<(), IllegalMove> {
        take.check(heaps)
    }

    lazy_positions!(product::within);
}

impl<N: HeapSize> Game for Nim<N> {
    #[inline]
    fn outcome(&self, heaps: &[N]) -> Outcome {
        Outcome::lose_if(xor(heaps).is_zero())
    }

    by_values!(Game);
}

#[inline]
fn xor<N: HeapSize>(heaps: &[N]) -> N {
    xor_of_every::<1, N>(heaps)
}

impl<N: HeapSize> Grundy for Nim<N> {
    type Value = N;

    #[inline]
    fn grundy(&self, heaps: &[N]) -> Nimber<N> {
        Nimber(xor(heaps))
    }

    fn moves_to_value(&self, heaps: &[N], value: Nimber<N>) -> impl Iterator<Item = Take<N>> {
        let change = self.grundy(heaps) + value;
        each_heap(heaps, move |heap| cut(heap, &change.0.clone().xor(heap))).map(Take::from)
    }

    fn census(&self, _: Internal) -> impl Census<[N], N> {
        census::row(NimHeap)
    }
}

/// One heap, whose value is its size.
#[derive(Clone, Copy)]
struct NimHeap;

impl<N: HeapSize> Census<N, N> for NimHeap {
    fn bound(self, limit: &N) -> Option<N> {
        Some(limit.clone())
    }

    fn positions_in(self, limit: &N, window: Window<N>) -> impl Iterator<Item = Checked<(N, N)>> {
        window.values(limit.clone()).map(|heap| Ok((heap.clone(), heap)))
    }

    fn tallies(self, limits: &[&N]) -> Checked<Vec<Tally>> {
        Ok(limits.iter().copied().map(Tally::of_nim_heap).collect())
    }
}

impl<N: HeapSize> MisereFormula for Nim<N> {
    #[inline]
    fn misere_outcome(&self, heaps: &[N]) -> Outcome {
        misere_nim::outcome_with_xor(xor(heaps), heaps.iter())
    }

    fn misere_winning_moves(&self, heaps: &[N]) -> impl Iterator<Item = Take<N>> {
        misere_nim::winning_moves_by(heaps, N::clone, |heap, left| cut(heap, &left)).map(Take::from)
    }

    fn misere_p_positions(&self, limit: &[N]) -> impl Iterator<Item = Vec<N>> {
        misere_nim::p_positions::<N, _>(NimHeap, limit)
    }

    fn misere_count(&self, limit: &[N]) -> Checked<Amount> {
        misere_nim::count(self, limit)
    }
}

fn plan<N: HeapSize>(game: &Nim<N>, heaps: &[N]) -> Plan<Take<N>> {
    let tokens = heaps.iter().fold(Amount::ZERO, Amount::plus);
    Plan::fastest(game.winning_moves(heaps), |take| tokens.clone().minus(&take.count))
        .unwrap_or_else(|| Plan { turns: tokens, mv: plans::slowest_take(heaps.iter().cloned()) })
}

impl<N: HeapSize> Remoteness for Nim<N> {
    fn remoteness(&self, heaps: &[N]) -> Amount {
        plan(self, heaps).turns
    }

    fn strongest_move(&self, heaps: &[N]) -> Option<Take<N>> {
        plan(self, heaps).mv
    }
}

impl<N: HeapSize> MisereRemoteness for Nim<N> {
    fn misere_plan(&self, heaps: &[N]) -> Plan<Take<N>> {
        plans::by_weights(heaps, self.misere_winning_moves(heaps), N::clone, N::clone)
    }
}
