//! The match game: take 1 to m from one heap, and whoever takes the last match loses.
//!
//! There may be any number of heaps. With no match left the player to move has **won**, so the
//! empty position is a `Win` with no winning move.
//!
//! # Theorem
//!
//! *Replace each heap by its remainder mod (m + 1). The position loses exactly when those lose in
//! misère Nim: their xor is 0 and one of them exceeds 1, or their xor is 1 and none does.*
//!
//! A remainder can be cut to any smaller one, as a Nim heap can, so a winning move of
//! [misère Nim](super::nim) is a move here too. If Nim has no move because all remainders are 0,
//! then taking m leaves a single 1, which loses, or the game is over and won. It remains to show
//! that no move joins two losing positions. A move changes one remainder. If it lowers it, that is
//! a Nim move. If it raises it, the reverse is a Nim move. And no Nim move joins two losing
//! positions.
//!
//! The first player does not always win: with m = 3, a quarter of the two-heap starts from 1 to 20
//! lose.
//!
//! # Turns left
//!
//! *Write each heap as q(m + 1) + r, and weigh it 2q + r. A losing position lasts as many turns as
//! it weighs, less 1 if some r exceeds 1.*
//!
//! The winner can make each two turns cost at least 2. If the loser raises a remainder, the winner
//! takes the rest of m + 1 from that heap. If the loser lowers one, the winner lowers one too or,
//! with none left, takes m. The two turns that end the last remainders above 1 cost at least 3,
//! since two 2s cut to 1s would not lose. The loser keeps to these costs by taking 1 from a heap
//! whose remainder has the lowest set bit: as in [Nim](super::nim), no reply then costs more.
//!
//! # Example
//!
//! ```
//! use impartial::{Game, Matches, Outcome, Take};
//!
//! let game = Matches::new(3);
//! assert_eq!(game.winning_move(&[23]), Some(Take { heap: 0, count: 2 }));
//! assert_eq!(game.outcome(&[4, 5]), Outcome::Lose); // remainders 0 and 1
//! ```
//!
//! # Cost
//!
//! The outcome takes one remainder for each heap, which up to 64 bits is two products. All winning
//! moves take a few. Each P-position costs about what it does in Nim.

use alloc::vec::Vec;

use super::Take;
use super::bash::Bash;
use super::shared::plans;
use crate::size::{Amount, HeapSize};
use crate::theory::heaps::each_heap;
use crate::theory::product;
use crate::theory::{
    Game, Heaps, IllegalMove, MiserePlay, Outcome, Plan, QueryError, Remoteness, Rules,
    lazy_positions, misere_nim,
};

/// Any number of heaps: take 1 to m from one, and the last match loses.
/// [Theory](crate::games::matches).
///
/// # Example
///
/// ```
/// use impartial::{Game, Matches};
///
/// let losing: Vec<_> = Matches::new(3).p_positions(&[2, 5]).collect();
/// assert_eq!(losing, [[0, 1], [0, 5], [1, 0], [1, 4], [2, 2]]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(alias("matchsticks", "23 matches", "取火柴"))]
pub struct Matches<N = u64> {
    heap: Bash<N>,
}

impl Matches {
    /// Take 1 to `max_take` from one of some `u64` heaps. With 0 there is no move.
    #[must_use]
    pub const fn new(max_take: u64) -> Self {
        Self { heap: Bash::new(max_take) }
    }
}

impl<N: HeapSize> Matches<N> {
    /// Take 1 to `max_take` from one of some heaps of any width. With 0 there is no move.
    #[must_use]
    pub fn generic(max_take: N) -> Self {
        Self { heap: Bash::generic(max_take) }
    }

    /// The most matches that a move takes.
    #[must_use]
    pub const fn max_take(&self) -> &N {
        self.heap.max_take()
    }
}

impl<N: HeapSize> Rules for Matches<N> {
    type Position = [N];
    type Move = Take<N>;
    type Convention = MiserePlay;

    fn moves(&self, heaps: &[N]) -> impl Iterator<Item = Take<N>> {
        each_heap(heaps, |heap| self.heap.moves(heap)).map(Take::from)
    }

    fn play_unchecked(&self, heaps: &mut Vec<N>, take: &Take<N>) {
        take.apply(heaps);
    }

    fn check_move(&self, heaps: &[N], take: &Take<N>) -> Result<(), IllegalMove> {
        self.heap.check_move(IllegalMove::find_heap(heaps, take.heap)?, &take.count)
    }

    lazy_positions!(product::within);
}

impl<N: HeapSize> Game for Matches<N> {
    #[inline]
    fn outcome(&self, heaps: &[N]) -> Outcome {
        misere_nim::outcome(heaps.iter().map(|heap| self.heap.residue(heap)))
    }

    fn winning_moves(&self, heaps: &[N]) -> impl Iterator<Item = Take<N>> {
        misere_nim::winning_moves(&self.heap, heaps).map(Take::from)
    }

    fn p_positions(&self, limit: &[N]) -> impl Iterator<Item = Vec<N>> {
        misere_nim::p_positions(&self.heap, limit)
    }

    fn checked_count_p_positions(&self, limit: &[N]) -> Result<Amount, QueryError> {
        misere_nim::count(&Heaps(&self.heap), limit)
    }
}

impl<N: HeapSize> Matches<N> {
    fn plan(&self, heaps: &[N]) -> Plan<Take<N>> {
        let residue = |heap: &N| self.heap.residue(heap);
        let weight = |heap: &N| self.heap.turns(heap, self.max_take());
        plans::by_weights(heaps, self.winning_moves(heaps), residue, weight)
    }
}

impl<N: HeapSize> Remoteness for Matches<N> {
    fn remoteness(&self, heaps: &[N]) -> Amount {
        self.plan(heaps).turns
    }

    fn strongest_move(&self, heaps: &[N]) -> Option<Take<N>> {
        self.plan(heaps).mv
    }
}
