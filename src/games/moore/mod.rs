//! Moore's Nim: take from up to k heaps at once.
//!
//! Players in turn choose from 1 to k heaps, and take any positive number from each. Whoever takes
//! the last token wins. With k = 1 it is [Nim](super::nim).
//!
//! # Theorem (Moore)
//!
//! *Write the heaps in binary. The position loses exactly when, in every digit, the number of ones
//! is a multiple of k + 1.*
//!
//! In the highest digit that a move changes, it only clears ones, from 1 to k of them. So no move
//! joins two such positions. From any other, mend the digits from the top. Say f heaps have been
//! lowered so far, which leaves their lower digits free, and the others have s ones too many in
//! this digit. If f + s ≤ k, clear s of those. If not, set k + 1 − s ≤ f of the free ones.
//!
//! Under [`Misere`](crate::Misere) play the same holds, with one exception. Where no heap exceeds
//! 1, the number of ones must be one more than a multiple of k + 1. As in Nim, the winner follows
//! the normal rule until that would leave no heap above 1. The winner can then choose the remainder
//! of the number of ones.
//!
//! # Example
//!
//! ```
//! use impartial::{Game, Moore, Outcome, Rules};
//!
//! let game = Moore::new(2);
//! assert_eq!(game.outcome(&[3, 5, 6, 7]), Outcome::Lose);
//!
//! let heaps = [10u64.pow(18), 10u64.pow(17), 10u64.pow(16)];
//! let mv = game.winning_move(&heaps).unwrap();
//! assert_eq!(game.after(&heaps, &mv), Ok(vec![10u64.pow(16); 3]));
//! ```
//!
//! # The order of moves
//!
//! Moves come in descending order of the position that they leave, read digit by digit: the top
//! binary digit of all the heaps, from the last heap to the first, then the next digit, and so on.
//! For one heap that is the smallest take first, and for k = 1 the winning moves come as in Nim.
//!
//! Why not heap by heap? Once the takes from the first heaps are fixed, whether the other heaps
//! can complete a winning move is a set-cover problem. Digit by digit, the proof above shows that
//! every choice can be completed.
//!
//! # Cost
//!
//! With h heaps of b binary digits, the outcome and each winning move take about h·b steps,
//! however many moves there are. Each P-position takes at most about h²·b². Checking a move of t
//! takes, in any order, costs at most about t·log t.
//!
//! A count of the P-positions takes time that about triples with each distinct limit. It is made for
//! nine limits of 64 bits, or hundreds of equal small ones. Past that it may be refused, in seconds.

mod count;
mod digits;
mod losing;

use alloc::collections::BTreeSet;
use alloc::vec::Vec;
use core::fmt;
use core::marker::PhantomData;

use count::Counter;
use digits::{Aim, Moves, length};

use super::Take;
use crate::size::{Amount, HeapSize};
use crate::theory::{
    Checked, Game, IllegalMove, MisereFormula, NormalPlay, Ordinal, Outcome, Rules, lazy_positions,
    product,
};

/// Up to this many takes are compared in pairs, which allocates nothing.
const FEW_TAKES: usize = 32;

/// Nim in which one move may take from several heaps. [Theory](crate::games::moore).
///
/// # Example
///
/// ```
/// use impartial::{Game, Moore};
///
/// let mv = Moore::new(2).winning_move(&[1, 2, 3]).unwrap();
/// assert_eq!(mv.to_string(), "take 1 from the 2nd heap and 2 from the 3rd");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(alias("Nim-k", "Nim_k"))]
pub struct Moore<N = u64> {
    heaps_per_move: usize,
    width: PhantomData<N>,
}

/// A move in [`Moore`]'s Nim. The game lists its takes by heap, and accepts them in any order.
///
/// # Example
///
/// ```
/// use impartial::{Moore, Rules, Take, TakeMany};
///
/// let mv = TakeMany { takes: vec![Take { heap: 0, count: 1 }, Take { heap: 2, count: 3 }] };
/// assert_eq!(Moore::new(2).after(&[5, 5, 5], &mv), Ok(vec![4, 5, 2]));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct TakeMany<N = u64> {
    /// One take for each heap that the move changes.
    pub takes: Vec<Take<N>>,
}

impl<N: fmt::Display> fmt::Display for TakeMany<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((first, others)) = self.takes.split_first() else {
            return f.write_str("take nothing");
        };
        write!(f, "{first}")?;
        for (index, Take { heap, count }) in others.iter().enumerate() {
            let joint = if index + 1 == others.len() { " and" } else { "," };
            write!(f, "{joint} {count} from the {}", Ordinal(*heap))?;
        }
        Ok(())
    }
}

impl Moore {
    /// Take from up to `heaps_per_move` of some `u64` heaps. With 0 there is no move.
    #[must_use]
    pub const fn new(heaps_per_move: usize) -> Self {
        Self::generic(heaps_per_move)
    }
}

impl<N: HeapSize> Moore<N> {
    /// Take from up to `heaps_per_move` of some heaps of any width. With 0 there is no move.
    #[must_use]
    pub const fn generic(heaps_per_move: usize) -> Self {
        Self { heaps_per_move, width: PhantomData }
    }

    /// The most heaps that one move takes from.
    #[must_use]
    pub const fn heaps_per_move(&self) -> usize {
        self.heaps_per_move
    }

    /// k + 1. No slice has `usize::MAX` heaps, so saturating changes no answer.
    const fn modulus(&self) -> usize {
        self.heaps_per_move.saturating_add(1)
    }

    fn excess(&self, heaps: &[N], digit: u64) -> usize {
        heaps.iter().filter(|heap| heap.has_bit(digit)).count() % self.modulus()
    }

    fn moves_by(&self, aim: Aim, heaps: &[N]) -> impl Iterator<Item = TakeMany<N>> {
        let heaps = if self.is_terminal(heaps) { &[] } else { heaps };
        Moves::new(self.heaps_per_move, heaps, aim).map(|takes| TakeMany { takes })
    }
}

impl<N: HeapSize> Rules for Moore<N> {
    type Position = [N];
    type Move = TakeMany<N>;
    type Convention = NormalPlay;

    fn moves(&self, heaps: &[N]) -> impl Iterator<Item = TakeMany<N>> {
        self.moves_by(Aim::Any, heaps)
    }

    fn play_unchecked(&self, heaps: &mut Vec<N>, mv: &TakeMany<N>) {
        mv.takes.iter().for_each(|take| take.apply(heaps));
    }

    fn check_move(&self, heaps: &[N], TakeMany { takes }: &TakeMany<N>) -> Result<(), IllegalMove> {
        if takes.is_empty() {
            return Err(IllegalMove::NothingTaken);
        }
        if takes.len() > self.heaps_per_move {
            return Err(IllegalMove::TooManyHeaps { heaps_per_move: self.heaps_per_move });
        }
        let ascending = takes.is_sorted_by(|a, b| a.heap < b.heap);
        let mut seen = BTreeSet::new();
        takes.iter().enumerate().try_for_each(|(index, take)| {
            let is_repeated = if ascending {
                false
            } else if takes.len() <= FEW_TAKES {
                takes[..index].iter().any(|earlier| earlier.heap == take.heap)
            } else {
                !seen.insert(take.heap)
            };
            if is_repeated {
                return Err(IllegalMove::RepeatedHeap { heap: take.heap });
            }
            take.check(heaps)
        })
    }

    fn is_terminal(&self, heaps: &[N]) -> bool {
        self.heaps_per_move == 0 || heaps.iter().all(N::is_zero)
    }

    lazy_positions!(product::within);
}

impl<N: HeapSize> Game for Moore<N> {
    fn outcome(&self, heaps: &[N]) -> Outcome {
        Outcome::lose_if((0..length(heaps)).all(|digit| self.excess(heaps, digit) == 0))
    }

    fn winning_moves(&self, heaps: &[N]) -> impl Iterator<Item = TakeMany<N>> {
        self.moves_by(Aim::Normal, heaps)
    }

    fn p_positions(&self, limit: &[N]) -> impl Iterator<Item = Vec<N>> {
        losing::p_positions(self.modulus(), limit, false)
    }

    fn checked_count_p_positions(&self, limit: &[N]) -> Checked<Amount> {
        Ok(Counter::new(self.modulus()).losses(limit)?.into())
    }
}

impl<N: HeapSize> MisereFormula for Moore<N> {
    fn misere_outcome(&self, heaps: &[N]) -> Outcome {
        if self.is_terminal(heaps) {
            Outcome::Win
        } else if length(heaps) == 1 {
            Outcome::lose_if(self.excess(heaps, 0) == 1)
        } else {
            self.outcome(heaps)
        }
    }

    fn misere_winning_moves(&self, heaps: &[N]) -> impl Iterator<Item = TakeMany<N>> {
        self.moves_by(Aim::Misere, heaps)
    }

    fn misere_p_positions(&self, limit: &[N]) -> impl Iterator<Item = Vec<N>> {
        // With no move anywhere, every position is won.
        let limit = if self.heaps_per_move == 0 { &[] } else { limit };
        losing::p_positions(self.modulus(), limit, true).filter(|heaps| !heaps.is_empty())
    }

    fn misere_count(&self, limit: &[N]) -> Checked<Amount> {
        if self.heaps_per_move == 0 {
            return Ok(Amount::ZERO);
        }
        // The two conventions differ only where no heap exceeds 1.
        let mut counter = Counter::new(self.modulus());
        let heaps = limit.iter().filter(|heap| !heap.is_zero()).count();
        Ok((counter.losses(limit)? + counter.columns(heaps, 1)? - counter.columns(heaps, 0)?)
            .into())
    }
}
