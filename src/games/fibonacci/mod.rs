//! Fibonacci Nim: take at most twice what was just taken.
//!
//! There is one heap. The first move takes at least one token but not all. Each later move takes
//! at least one and at most k times the move before, where the factor k is 2 in the classic game.
//! Whoever moves last wins.
//!
//! # Theorem (Whinihan, Schwenk)
//!
//! Start a sequence at 1. After the term a comes a + s, where s is the least term with ks ≥ a. For
//! k = 2 this gives the Fibonacci numbers, and for k = 3 it gives 1, 2, 3, 4, 6, 8, 11, 15, ….
//! Taking the largest term that fits, again and again, writes a heap as a sum of parts. It is the
//! only sum of terms in which each part is more than k times the next smaller.
//!
//! *A heap loses exactly when its smallest part is more than may be taken.* So the starts that
//! lose are the terms themselves.
//!
//! If you may take the smallest part, do: the next part is more than k times as large, so the
//! reply cannot take it. Conversely, suppose that taking x leaves a smallest part above kx. Then
//! the parts of x and the parts that are left form a sum of the kind above. That sum is unique, so
//! x is made of the heap's smallest parts, and the smallest one could have been taken. This also
//! describes every winning move.
//!
//! *Under [`Misere`](crate::Misere) play, a position with a move plays as it does under normal play
//! with one token fewer. But with factor 0 every move loses.*
//!
//! After any move, taking 1 is legal until the heap is empty. So the loser is whoever faces the last
//! token, and the winner whoever takes the one before it. With factor 0 the first move is the last.
//!
//! # Example
//!
//! ```
//! use impartial::{FibonacciNim, Game, Misere};
//!
//! // 17 = 13 + 3 + 1
//! let game = FibonacciNim::new();
//! assert!(game.winning_moves(&game.start(17)).eq([1, 4]));
//! assert!(Misere(&game).winning_moves(&game.start(18)).eq([1, 4, 17]));
//! ```
//!
//! # Cost and limit
//!
//! The game keeps the start of its sequence. For a factor up to 100, that covers every `u64` heap,
//! and the outcome or a winning move takes one binary search for each part. For a larger heap n, a
//! query walks the sequence up to n, in about min(n/k, k·ln(n/k)) steps. With factor 1 the parts
//! are the heap's binary digits, and there is no walk.
//!
//! No shortcut is known for the walk. One that would take more than a few seconds is refused at
//! once: the `checked_` methods of [`Game`] fail, and the others panic. These are always answered:
//!
//! - with factor 0 or 1, any heap;
//! - with a factor up to 10⁶, any heap that fits `u128`;
//! - with a factor that fits `u128`, any heap up to 10⁷ times the factor;
//! - with factor 2, any heap of up to 50,000 digits.
//!
//! A count of the P-positions keeps a number for each term up to its limit. It is refused past 3
//! million terms, or with factor 2 past about 8,000 digits.

mod count;
mod losing;
mod runs;
mod sequence;
mod walk;

use core::{fmt, iter};

use sequence::Sequence;

use super::LimitError;
use crate::size::{Amount, HeapSize, Span};
use crate::theory::fallible::optional;
use crate::theory::{
    Checked, Game, IllegalMove, Internal, Meter, MisereFormula, NormalPlay, Outcome, Rules,
    or_panic,
};

/// One heap: take at most a factor times the last take. A move is the number taken.
/// [Theory and limit](crate::games::fibonacci).
///
/// # Example
///
/// ```
/// use impartial::{FibonacciNim, Game, Outcome};
///
/// let game = FibonacciNim::new().with_factor(3);
/// assert_eq!(game.winning_move(&game.start(19)), Some(4));
/// assert_eq!(game.outcome(&game.start(21)), Outcome::Lose);
/// assert!(game.losing_starts().take(7).eq([0, 1, 2, 3, 4, 6, 8]));
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
#[doc(alias("dynamic subtraction", "斐波那契博弈", "k倍动态减法"))]
pub struct FibonacciNim<N = u64> {
    sequence: Sequence<N>,
}

/// A position of [`FibonacciNim`]. [`FibonacciNim::start`] makes the first one.
///
/// # Example
///
/// ```
/// use impartial::{FibonacciPosition, FibonacciNim, Rules};
///
/// let game = FibonacciNim::new();
/// assert_eq!(game.after(&game.start(17), &4), Ok(FibonacciPosition { heap: 13, max_take: 8 }));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct FibonacciPosition<N = u64> {
    /// The tokens left.
    pub heap: N,
    /// The most that the next move may take. A move never leaves it above `heap`.
    pub max_take: N,
}

impl FibonacciNim {
    /// The classic game, with factor 2, on a `u64` heap.
    #[must_use]
    pub fn new() -> Self {
        Self::generic()
    }
}

impl<N: HeapSize> Default for FibonacciNim<N> {
    fn default() -> Self {
        Self::generic()
    }
}

impl<N: HeapSize> FibonacciNim<N> {
    /// The classic game, with factor 2, on a heap of any width.
    #[must_use]
    pub fn generic() -> Self {
        Self { sequence: Sequence::new(2.into()) }
    }

    /// The game in which a move takes at most `factor` times the last. With 0, one move ends it.
    #[must_use]
    pub fn with_factor(self, factor: N) -> Self {
        Self { sequence: Sequence::new(factor) }
    }

    /// How many times the last take a move may take.
    #[must_use]
    pub const fn factor(&self) -> &N {
        &self.sequence.factor
    }

    /// The position before the first move, which may take all but one.
    #[must_use]
    pub fn start(&self, heap: N) -> FibonacciPosition<N> {
        FibonacciPosition { max_take: heap.checked_minus(&N::one()).unwrap_or_else(N::zero), heap }
    }

    /// The heaps on which the first player loses, in ascending order from 0 until `N` ends.
    pub fn losing_starts(&self) -> impl Iterator<Item = N> {
        iter::once(N::zero()).chain(self.sequence.terms())
    }

    /// Prepares for many questions about heaps up to this one.
    pub(crate) fn prepare(&mut self, heap: &N, meter: &mut Meter) -> Checked<()> {
        self.sequence.mark(heap, meter)
    }

    /// The parts of `heap`, the largest first. With factor 0 all are 1, and only one is given.
    pub(crate) fn parts_of(&self, heap: &N) -> Result<impl Iterator<Item = N>, LimitError> {
        Ok(self.sequence.splits(heap)?.map(|(part, _)| part))
    }

    /// The least take that wins when any may be taken, which is 0 for an empty heap.
    fn smallest_part(&self, heap: &N) -> N {
        let smallest = match self.sequence.rising_parts(heap.clone()) {
            Some(mut parts) => parts.next(),
            None => or_panic(self.parts_of(heap)).last(),
        };
        smallest.unwrap_or_else(N::zero)
    }

    /// Whether `part` is more than may be taken after `take`. Taking all that lies below a part
    /// wins if so, and taking the whole heap always does.
    fn is_out_of_reach(&self, part: &N, take: &N) -> bool {
        take.times(self.factor()).is_some_and(|most| most < *part)
    }

    /// Every winning take, whether or not it may be taken, from the parts in ascending order.
    fn takes_by(&self, parts: impl Iterator<Item = N>) -> impl Iterator<Item = N> {
        let (mut parts, mut take) = (parts.peekable(), N::zero());
        iter::from_fn(move || {
            loop {
                take = take.plus(&parts.next()?)?;
                if parts.peek().is_none_or(|part| self.is_out_of_reach(part, &take)) {
                    return Some(take.clone());
                }
            }
        })
    }

    /// The winning takes under normal play, in ascending order.
    fn takes(&self, heap: N, max_take: &N) -> impl Iterator<Item = N> {
        let mut rising = self.sequence.rising_parts(heap.clone()).map(|parts| self.takes_by(parts));
        let mut last = N::zero();
        iter::from_fn(move || {
            let take = match &mut rising {
                Some(takes) => takes.next(),
                // The heap has few parts, and finding them again needs no memory.
                None => self.take_after(&heap, &last),
            };
            last = take.filter(|take| take <= max_take)?;
            Some(last.clone())
        })
    }

    /// The largest `max_take` up to `most` with which a heap loses under normal play.
    fn losing_cap(&self, heap: &N, most: &N) -> N {
        let below = self.smallest_part(heap).checked_minus(&N::one());
        below.filter(|below| below < most).unwrap_or_else(|| most.clone())
    }

    /// The least winning take above `last`, whether or not it may be taken.
    fn take_after(&self, heap: &N, last: &N) -> Option<N> {
        if self.factor().is_zero() {
            return last.successor().filter(|take| take <= heap);
        }
        let out_of_reach = |(part, rest): &(N, N)| self.is_out_of_reach(part, rest);
        let splits = or_panic(self.sequence.splits(heap));
        let takes =
            iter::once(heap.clone()).chain(splits.filter(out_of_reach).map(|(_, rest)| rest));
        takes.take_while(|take| take > last).last()
    }
}

impl<N: HeapSize> Rules for FibonacciNim<N> {
    type Position = FibonacciPosition<N>;
    type Move = N;
    type Convention = NormalPlay;

    fn moves(&self, position: &FibonacciPosition<N>) -> impl Iterator<Item = N> {
        Span::takes((&position.heap).min(&position.max_take))
    }

    fn play_unchecked(&self, position: &mut FibonacciPosition<N>, count: &N) {
        let heap = position.heap.minus(count);
        let max_take = count.times(self.factor()).filter(|most| *most < heap);
        *position = FibonacciPosition { max_take: max_take.unwrap_or_else(|| heap.clone()), heap };
    }

    fn check_move(&self, position: &FibonacciPosition<N>, count: &N) -> Result<(), IllegalMove> {
        if *count > position.max_take {
            return Err(IllegalMove::TooMany { max_take: Amount::of(&position.max_take) });
        }
        IllegalMove::check_take(&position.heap, count)
    }

    fn positions(
        &self,
        limit: &FibonacciPosition<N>,
    ) -> impl Iterator<Item = FibonacciPosition<N>> {
        Span::up_to(&limit.heap).flat_map(|heap| with_caps(heap, Span::up_to(&limit.max_take)))
    }

    fn positions_are_lazy(&self) -> bool {
        true
    }
}

fn with_caps<N: HeapSize>(heap: N, caps: Span<N>) -> impl Iterator<Item = FibonacciPosition<N>> {
    caps.map(move |max_take| FibonacciPosition { heap: heap.clone(), max_take })
}

impl<N: HeapSize> Game for FibonacciNim<N> {
    fn outcome(&self, FibonacciPosition { heap, max_take }: &FibonacciPosition<N>) -> Outcome {
        Outcome::lose_if(heap.is_zero() || self.smallest_part(heap) > *max_take)
    }

    fn winning_moves(&self, position: &FibonacciPosition<N>) -> impl Iterator<Item = N> {
        or_panic(self.check_query(position, Internal));
        self.takes(position.heap.clone(), &position.max_take)
    }

    /// Every losing position with `heap` and `max_take` within those of `limit`. For the first
    /// move alone, see [`losing_starts`](FibonacciNim::losing_starts).
    fn p_positions(
        &self,
        limit: &FibonacciPosition<N>,
    ) -> impl Iterator<Item = FibonacciPosition<N>> {
        or_panic(self.check_query(limit, Internal));
        Span::up_to(&limit.heap).flat_map(|heap| {
            let caps = Span::up_to(&self.losing_cap(&heap, &limit.max_take));
            with_caps(heap, caps)
        })
    }

    fn checked_count_p_positions(&self, limit: &FibonacciPosition<N>) -> Checked<Amount> {
        // A heap loses with each `max_take` below its smallest part, and the empty heap with any.
        let caps = &*limit.max_take.as_big() + 1u8;
        let losing = |smallest: &N| (&*smallest.as_big()).min(&caps).clone();
        Ok((self.sequence.total(&limit.heap, losing)? + &caps).into())
    }

    fn check_query(&self, position: &FibonacciPosition<N>, _: Internal) -> Result<(), LimitError> {
        self.sequence.check(&position.heap)
    }
}

impl<N: HeapSize> MisereFormula for FibonacciNim<N> {
    fn misere_outcome(
        &self,
        position @ FibonacciPosition { heap, max_take }: &Self::Position,
    ) -> Outcome {
        or_panic(self.check_query(position, Internal));
        if self.is_terminal(position) {
            Outcome::Win
        } else if self.factor().is_zero() {
            Outcome::Lose
        } else {
            self.outcome(&FibonacciPosition {
                heap: heap.minus(&N::one()),
                max_take: max_take.clone(),
            })
        }
    }

    fn misere_winning_moves(&self, position: &Self::Position) -> impl Iterator<Item = N> {
        or_panic(self.check_query(position, Internal));
        let rest = position.heap.checked_minus(&N::one()).filter(|_| !self.factor().is_zero());
        optional(rest.map(|rest| self.takes(rest, &position.max_take)))
    }

    fn misere_p_positions(&self, limit: &Self::Position) -> impl Iterator<Item = Self::Position> {
        or_panic(self.check_query(limit, Internal));
        // Only the heaps that lose with `max_take` 1 lose with any.
        let heaps =
            (!limit.max_take.is_zero()).then(|| self.heaps_lost_with(N::one(), &limit.heap, true));
        optional(heaps).flat_map(|heap| {
            let most = match self.factor().is_zero() {
                true => limit.max_take.clone(),
                false => self.losing_cap(&heap.minus(&N::one()), &limit.max_take),
            };
            with_caps(heap, Span::takes(&most))
        })
    }

    fn misere_count(
        &self,
        FibonacciPosition { heap, max_take }: &Self::Position,
    ) -> Checked<Amount> {
        if heap.is_zero() || self.factor().is_zero() {
            return Ok((&*heap.as_big() * &*max_take.as_big()).into());
        }
        // With `max_take` 0 each heap loses under normal play, and wins here.
        let fewer = FibonacciPosition { heap: heap.minus(&N::one()), max_take: max_take.clone() };
        Ok(self.checked_count_p_positions(&fewer)?.minus(heap))
    }
}

impl<N: HeapSize> fmt::Debug for FibonacciNim<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("FibonacciNim").field("factor", self.factor()).finish()
    }
}
