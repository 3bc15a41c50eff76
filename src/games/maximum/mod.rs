//! Maximum Nim: one heap, take at most a fraction of it.
//!
//! From a heap of n a move takes from 1 to f(n) tokens. The *cap* f(n) is pn/q, rounded down or up.
//! Whoever moves last wins. For several heaps use [`Heaps`](crate::Heaps).
//!
//! # Theorem (Levine)
//!
//! *Where the cap rises, the Grundy value g(n) is f(n). Elsewhere it is g(n − f(n) − 1).*
//!
//! The cap rises by 0 or 1 from each heap to the next. By induction, the heaps from n − f(n) to n have each
//! value from 0 to f(n) once. For if the cap rises at n, its options are those heaps for n − 1, and their
//! mex is f(n). If it does not, the options lack just the lowest of those heaps, whose value is then the
//! mex. So there is one move to each other value up to the cap, and none to any above.
//!
//! This is from Levine's "Fractal sequences and restricted Nim" (2006).
//!
//! *Under [`Misere`](crate::Misere) play, any number of heaps is misère Nim on their values.* The proof on
//! the [`matches`](super::matches) page needs just one more fact: a heap of value 0 that has a move has one
//! to value 1. That holds, as its cap is at least 1.
//!
//! # Example: take at most a third
//!
//! ```
//! use impartial::{Game, Grundy, Heaps, InHeap, MaximumNim, Nimber};
//!
//! let game = MaximumNim::new(1, 3)?;
//! assert!((0..10).map(|heap| game.grundy(&heap).0).eq([0, 0, 0, 1, 0, 1, 2, 0, 1, 3]));
//! assert_eq!(game.grundy(&10u64.pow(18)), Nimber(222222222222222222));
//! assert_eq!(Heaps(game).winning_move(&[9, 6]), Some(InHeap { heap: 0, mv: 3 }));
//! # Ok::<(), impartial::RulesError>(())
//! ```
//!
//! # Cost
//!
//! Steps of the recursion with one cap are equal, and are taken at once. So for a heap of b binary digits a
//! value, a move or a count takes at most f(n) steps, and at most b·q/p. A value mostly takes about q/p.
//! Each further P-position takes one step.
//!
//! A heap is [past a limit](crate::LimitError::FractionTooSmall) if both those bounds are above 2²⁶, where
//! b counts as at least 64. Past 64 a step counts as 8 + b/512. So every `u64` heap is within the limit if
//! q/p is up to 10⁶, every heap up to 10¹³ is for any fraction, and a third may be taken from a heap of
//! 30,000 digits.

mod cap;
mod census;

use alloc::format;
use alloc::string::String;
use core::iter;
use core::marker::PhantomData;
use core::ops::ControlFlow::{Break, Continue};

use cap::Cap;

use super::{LimitError, RulesError};
use crate::size::{Amount, Arith, HeapSize, Span};
use crate::theory::misere_nim::Tame;
use crate::theory::{
    Census, Checked, Game, Grundy, IllegalMove, Internal, MisereFormula, Nimber, NormalPlay,
    Outcome, Rules, by_values, lazy_positions, or_panic, positions_of_value,
};

/// The most rounds of the recursion for one heap.
const MAX_ROUNDS: u64 = 1 << 26;

/// One heap: take at most a fraction of it. A move is the number taken. [Theory](crate::games::maximum).
///
/// # Example: AtCoder ARC091 F, where each heap has its own divisor
///
/// ```
/// use impartial::{Grundy, MaximumNim, Nimber};
///
/// let mut sum = Nimber(0);
/// for (heap, divisor) in [(1_000_000_000, 31_623), (5, 2)] {
///     sum += MaximumNim::new(1, divisor)?.grundy(&heap);
/// }
/// assert_eq!(sum, Nimber(29204 ^ 1));
/// # Ok::<(), impartial::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(alias("at most half", "Levine", "fractal sequence"))]
pub struct MaximumNim<N = u64> {
    cap: Cap,
    width: PhantomData<N>,
}

impl MaximumNim {
    /// Take at most this fraction of a `u64` heap, rounded down.
    ///
    /// # Errors
    ///
    /// Unless the fraction is above 0 and at most 1.
    pub fn new(numerator: u64, denominator: u64) -> Result<Self, RulesError> {
        Self::generic(numerator, denominator)
    }
}

impl<N: HeapSize> MaximumNim<N> {
    /// Take at most this fraction of a heap of any width, rounded down.
    ///
    /// # Errors
    ///
    /// Unless the fraction is above 0 and at most 1.
    pub fn generic(numerator: u64, denominator: u64) -> Result<Self, RulesError> {
        if !(1..=denominator).contains(&numerator) {
            return Err(RulesError::BadFraction { numerator, denominator });
        }
        Ok(Self { cap: Cap::new(numerator, denominator), width: PhantomData })
    }

    /// The same game, with the fraction of a heap rounded up. Only an empty heap then has no move.
    #[must_use]
    pub const fn rounded_up(self) -> Self {
        Self { cap: self.cap.rounded_up(), width: PhantomData }
    }

    /// The numerator and the denominator, in lowest terms.
    #[must_use]
    pub const fn fraction(&self) -> (u64, u64) {
        self.cap.fraction()
    }

    /// Whether the fraction of a heap is rounded up. The whole of a heap never is.
    #[must_use]
    pub const fn is_rounded_up(&self) -> bool {
        self.cap.is_rounded_up()
    }

    /// The most tokens that a move takes from this heap.
    #[must_use]
    pub fn max_take(&self, heap: &N) -> N {
        self.cap.of(heap).0
    }

    /// As in "1/3 of it, rounded down", where "it" is a heap.
    pub(crate) fn cap_in_words(&self) -> String {
        let ((p, q), rounding) =
            (self.fraction(), if self.is_rounded_up() { "up" } else { "down" });
        format!("{p}/{q} of it, rounded {rounding}")
    }

    /// How a reader finds a value.
    pub(crate) fn theorem(&self) -> String {
        format!(
            "A heap's cap is {}. Where that is above the cap of the heap before, it is the\n\
             Grundy value. Any other heap has the value of the one that is its cap + 1 smaller (Levine's theorem).",
            self.cap_in_words()
        )
    }

    pub(crate) const fn into_width<M>(self) -> MaximumNim<M> {
        MaximumNim { cap: self.cap, width: PhantomData }
    }

    /// Levine's recursion.
    #[inline(never)]
    fn value(&self, mut heap: N) -> N {
        loop {
            let run = self.run(&heap);
            let Some(next) = run.next.filter(|_| !run.ends_at_rise) else { return run.cap };
            match self.cap.hurry(next) {
                Break(value) => return value,
                Continue(lower) => heap = lower,
            }
        }
    }

    /// The heaps n, n − f(n) − 1, and so on down, as far as they have one cap.
    #[inline(always)]
    fn run(&self, heap: &N) -> Run<N> {
        let (cap, past_rise) = self.cap.of(heap);
        let (further, missed) = strides(past_rise, &cap);
        let last = (past_rise - missed).cast().map(|passed| heap.minus(&passed));
        let next = last.and_then(|last| last.checked_minus(&cap)?.checked_minus(&N::one()));
        Run { cap, further, ends_at_rise: missed == 0, next }
    }

    /// The *descent* of a heap: all those runs.
    fn descent(&self, heap: &N) -> impl Iterator<Item = Run<N>> {
        iter::successors(Some(self.run(heap)), |run| Some(self.run(run.next.as_ref()?)))
    }

    /// How many heaps up to `limit` have this value. Each heap of its descent has one among itself and its
    /// options, if its cap is large enough.
    fn count_of_value(&self, value: &N, limit: &N) -> Amount {
        let runs = self.descent(limit).take_while(|run| run.cap >= *value);
        runs.map(|run| u128::from(run.further) + 1).sum::<u128>().into()
    }

    /// The last of those. The recursion, run forwards, leads from each to the next.
    fn last_of_value(&self, value: &N, limit: &N) -> Option<N> {
        let mut heap = self.cap.rise_to(value).filter(|first| first <= limit)?;
        loop {
            let (cap, room) = self.cap.with_room(&heap, limit);
            heap = heap.plus(&(room - strides(room, &cap).1).cast()?)?;
            match self.cap.next_alike(&heap).filter(|next| next <= limit) {
                Some(next) => heap = next,
                None => return Some(heap),
            }
        }
    }
}

/// Heaps that the recursion passes with one cap.
struct Run<N> {
    cap: N,
    /// How many follow the first.
    further: u64,
    ends_at_rise: bool,
    /// The first heap of the next run.
    next: Option<N>,
}

/// How many strides of `cap` + 1 a distance holds, and what is left of it.
#[inline]
fn strides<N: HeapSize>(distance: u64, cap: &N) -> (u64, u64) {
    match cap.cast::<u64>() {
        Some(cap) if cap < distance => (distance / (cap + 1), distance % (cap + 1)),
        _ => (0, distance),
    }
}

impl<N: HeapSize> Rules for MaximumNim<N> {
    type Position = N;
    type Move = N;
    type Convention = NormalPlay;

    fn moves(&self, heap: &N) -> impl Iterator<Item = N> {
        Span::new(N::one(), self.max_take(heap))
    }

    fn play_unchecked(&self, heap: &mut N, count: &N) {
        *heap = heap.minus(count);
    }

    fn check_move(&self, heap: &N, count: &N) -> Result<(), IllegalMove> {
        IllegalMove::check_take(heap, count)?;
        let max_take = self.max_take(heap);
        if *count > max_take {
            Err(IllegalMove::TooMany { max_take: max_take.into() })
        } else {
            Ok(())
        }
    }

    lazy_positions!(Span::up_to);
}

impl<N: HeapSize> Game for MaximumNim<N> {
    #[inline]
    fn outcome(&self, heap: &N) -> Outcome {
        self.grundy(heap).outcome()
    }

    by_values!(Game but the count);

    fn checked_count_p_positions(&self, limit: &N) -> Checked<Amount> {
        self.check_query(limit, Internal)?;
        Ok(self.count_of_value(&N::zero(), limit))
    }

    #[inline]
    fn check_query(&self, heap: &N, _: Internal) -> Result<(), LimitError> {
        let ((p, q), bits) = (self.fraction(), heap.bit_len().max(64));
        let rounds = if bits == 64 { MAX_ROUNDS } else { MAX_ROUNDS / (8 + bits / 512) };
        let is_within = u128::from(bits) * u128::from(q) <= u128::from(rounds) * u128::from(p)
            || self.max_take(heap).cast().is_some_and(|cap: u64| cap <= rounds);
        if is_within { Ok(()) } else { Err(LimitError::FractionTooSmall) }
    }
}

impl<N: HeapSize> Grundy for MaximumNim<N> {
    type Value = N;

    #[inline(always)]
    fn grundy(&self, heap: &N) -> Nimber<N> {
        or_panic(self.check_query(heap, Internal));
        // Most values of large heaps are found here, which is short enough to be inlined.
        Nimber(match self.cap.hurry(heap.clone()) {
            Break(value) => value,
            Continue(heap) => self.value(heap),
        })
    }

    fn moves_to_value(&self, heap: &N, value: Nimber<N>) -> impl Iterator<Item = N> {
        or_panic(self.check_query(heap, Internal));
        let left = self.last_of_value(&value.0, heap).filter(|left| left < heap);
        left.map(|left| heap.minus(&left)).into_iter()
    }

    fn census(&self, _: Internal) -> impl Census<N, N> {
        self
    }
}

impl<N: HeapSize> Tame for MaximumNim<N> {}

impl<N: HeapSize> MisereFormula for MaximumNim<N> {
    #[inline]
    fn misere_outcome(&self, heap: &N) -> Outcome {
        Outcome::lose_if(self.grundy(heap) == Nimber(N::one()))
    }

    fn misere_winning_moves(&self, heap: &N) -> impl Iterator<Item = N> {
        self.moves_to_value(heap, Nimber(N::one()))
    }

    fn misere_p_positions(&self, limit: &N) -> impl Iterator<Item = N> {
        positions_of_value(self, limit, 1)
    }

    fn misere_count(&self, limit: &N) -> Checked<Amount> {
        Ok(self.count_of_value(&N::one(), limit))
    }
}
