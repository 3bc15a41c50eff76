//! Wythoff's game: two heaps, take any number from one or the same number from both.
//!
//! Whoever takes the last token wins. It is also the game of moving a chess queen to the corner.
//!
//! # Theorem (Wythoff)
//!
//! *The losing positions are the pairs (⌊kφ⌋, ⌊kφ⌋ + k) for k ≥ 0, in either order, where φ is
//! the golden ratio.*
//!
//! By [Beatty's theorem](crate::beatty) each heap size stands in exactly one pair, and plainly so
//! does each difference. A move keeps one heap or the difference, so none joins two pairs. Now let
//! a ≤ b be no pair. If the partner of a is less than b, cut b down to it. If it is more than b,
//! then a belongs to a pair whose difference exceeds b − a. The pair with difference b − a comes
//! earlier and is smaller, so equal takes reach it.
//!
//! Under [`Misere`](crate::Misere) play (0, 1) and (2, 2) stand in for (0, 0) and (1, 2). They use the same sizes
//! and the same differences, so the other pairs stay as they are.
//!
//! # Turns left
//!
//! *Pair k lasts 2k turns, and 2k + 1 under misère play.* So the fastest win reaches the first pair
//! that it can.
//!
//! Two turns lead to an earlier pair, so it lasts no longer. Let the loser take 1 from the larger
//! heap. That size is then the smaller heap of its own pair, so neither heap has its partner within
//! reach, and the only reply keeps the difference: it reaches pair k − 1. Under misère play (0, 1)
//! and (2, 2) are pairs 0 and 1, and from (3, 5) the loser takes 1 from the smaller heap instead.
//!
//! # Example
//!
//! ```
//! use impartial::{Game, Outcome, Rules, Wythoff};
//!
//! let game = Wythoff::new();
//! let left: Vec<_> = game.winning_moves(&[5, 8]).map(|mv| game.after(&[5, 8], &mv)).collect();
//! assert_eq!(left, [Ok([5, 3]), Ok([4, 7])]);
//!
//! // The formula in f64 says that this one wins.
//! assert_eq!(game.outcome(&[165_580_140, 267_914_295]), Outcome::Lose);
//! ```
//!
//! # Cost
//!
//! Within `u64` the outcome is two multiplications, and a pair, a partner, a P-position or all the
//! winning moves take a few more. Past `u128` the leading digits settle most outcomes and two long
//! multiplications the rest, while a pair or a partner takes an integer square root. On a list, `nth(k)`
//! jumps: it costs one pair in `pairs`, and about 2 log₂ k of them in `p_positions`.
//!
//! The Grundy values have no known formula: [`WythoffTable`] computes them.

mod grid;
mod table;

use core::marker::PhantomData;

pub use table::WythoffTable;

use super::TakePair;
use super::shared::pairs::{self, Pairs};
use super::shared::plans;
use super::shared::without_parameters;
use crate::beatty::golden;
use crate::size::{Amount, HeapSize, Span};
use crate::theory::{
    Game, IllegalMove, MisereFormula, MisereRemoteness, NormalPlay, Outcome, Plan, QueryError,
    Remoteness, Rules, lazy_positions,
};

/// Two heaps: take any number from one, or the same number from both.
/// [Theory](crate::games::wythoff).
///
/// # Example
///
/// ```
/// use impartial::{Game, Outcome, Wythoff};
///
/// let game = Wythoff::new();
/// assert_eq!(game.outcome(&[3, 5]), Outcome::Lose);
/// assert!(game.pairs().take(3).eq([[0, 0], [1, 2], [3, 5]]));
/// assert_eq!(game.pair(&10), Some([16, 26]));
/// assert_eq!(game.partner(&26), Some(16));
/// assert_eq!(Wythoff::<u128>::generic().outcome(&[3, 5]), Outcome::Lose);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(alias("corner the queen", "威佐夫博弈", "威佐夫博奕"))]
pub struct Wythoff<N = u64> {
    width: PhantomData<N>,
}

without_parameters!(Wythoff);

impl<N: HeapSize> Wythoff<N> {
    /// The losing pair whose heaps differ by `index`, the smaller first, if it fits `N`.
    #[inline]
    #[must_use]
    pub fn pair(&self, index: &N) -> Option<[N; 2]> {
        let lower = golden::lower(index)?;
        lower.plus(index).map(|upper| [lower, upper])
    }

    /// The losing pairs from `[0, 0]` on, the smaller heap first, until `N` ends.
    pub fn pairs(&self) -> impl Iterator<Item = [N; 2]> + use<N> {
        pairs::all_pairs(|index| Self::generic().pair(index))
    }

    /// The one heap that makes a losing position with `heap`, if it fits `N`.
    #[must_use]
    pub fn partner(&self, heap: &N) -> Option<N> {
        // A lower heap's index is the count of lower heaps up to it. An upper heap's is the count
        // of the others, and subtracting that leaves the same count.
        let count = golden::count_lower(heap);
        if golden::is_lower(heap, &count) { heap.plus(&count) } else { Some(count) }
    }
}

impl<N: HeapSize> Rules for Wythoff<N> {
    type Position = [N; 2];
    type Move = TakePair<N>;
    type Convention = NormalPlay;

    fn moves(&self, heaps: &[N; 2]) -> impl Iterator<Item = TakePair<N>> {
        let both = Span::takes((&heaps[0]).min(&heaps[1]));
        pairs::one_heap_moves(heaps).chain(both.map(|n| TakePair { first: n.clone(), second: n }))
    }

    fn play_unchecked(&self, heaps: &mut [N; 2], take: &TakePair<N>) {
        take.apply(heaps);
    }

    fn check_move(&self, heaps: &[N; 2], take: &TakePair<N>) -> Result<(), IllegalMove> {
        if take.takes_from_both() && take.first != take.second {
            return Err(IllegalMove::UnequalTakes);
        }
        take.check(heaps)
    }

    lazy_positions!(pairs::within);
}

impl<N: HeapSize> Game for Wythoff<N> {
    #[inline]
    fn outcome(&self, [x, y]: &[N; 2]) -> Outcome {
        Outcome::lose_if(golden::is_pair(x, y))
    }

    fn winning_moves(&self, heaps: &[N; 2]) -> impl Iterator<Item = TakePair<N>> {
        pairs::winning_moves(self, heaps)
    }

    fn p_positions(&self, limit: &[N; 2]) -> impl Iterator<Item = [N; 2]> {
        pairs::p_positions(self, limit)
    }

    fn checked_count_p_positions(&self, limit: &[N; 2]) -> Result<Amount, QueryError> {
        Ok(pairs::count(self, limit))
    }
}

impl<N: HeapSize> Pairs<N> for Wythoff<N> {
    fn nth_pair(&self, index: &N) -> Option<[N; 2]> {
        self.pair(index)
    }

    fn partner_of(&self, heap: &N) -> Option<N> {
        self.partner(heap)
    }

    fn indices_near(&self, gap: N) -> [Option<N>; 2] {
        [Some(gap), None]
    }

    fn allows(&self, skew: &N) -> bool {
        skew.is_zero()
    }
}

impl<N: HeapSize> MisereFormula for Wythoff<N> {
    #[inline]
    fn misere_outcome(&self, heaps @ [x, y]: &[N; 2]) -> Outcome {
        if *x.max(y) <= N::from(2) {
            Outcome::lose_if(MiserePairs.partner_of(x).as_ref() == Some(y))
        } else {
            self.outcome(heaps)
        }
    }

    fn misere_winning_moves(&self, heaps: &[N; 2]) -> impl Iterator<Item = TakePair<N>> {
        pairs::winning_moves(&MiserePairs, heaps)
    }

    fn misere_p_positions(&self, limit: &[N; 2]) -> impl Iterator<Item = [N; 2]> {
        pairs::p_positions(&MiserePairs, limit)
    }

    fn misere_count(&self, limit: &[N; 2]) -> Result<Amount, QueryError> {
        Ok(pairs::count(&MiserePairs, limit))
    }
}

impl<N: HeapSize> Remoteness for Wythoff<N> {
    fn remoteness(&self, heaps: &[N; 2]) -> Amount {
        plans::by_pairs(self, heaps, self.outcome(heaps), false).turns
    }

    fn strongest_move(&self, heaps: &[N; 2]) -> Option<TakePair<N>> {
        plans::by_pairs(self, heaps, self.outcome(heaps), false).mv
    }
}

impl<N: HeapSize> MisereRemoteness for Wythoff<N> {
    fn misere_plan(&self, heaps: &[N; 2]) -> Plan<TakePair<N>> {
        plans::by_pairs(&MiserePairs, heaps, self.misere_outcome(heaps), true)
    }
}

/// The losing pairs of misère play.
pub(super) struct MiserePairs;

impl<N: HeapSize> Pairs<N> for MiserePairs {
    fn nth_pair(&self, index: &N) -> Option<[N; 2]> {
        match index.as_u128() {
            Some(0) => Some([0, 1].map(N::from)),
            Some(1) => Some([2, 2].map(N::from)),
            _ => Wythoff::generic().pair(index),
        }
    }

    fn partner_of(&self, heap: &N) -> Option<N> {
        match heap.as_u128() {
            Some(small @ 0..=2) => Some(N::from([1, 0, 2][small as usize])),
            _ => Wythoff::generic().partner(heap),
        }
    }

    fn indices_near(&self, gap: N) -> [Option<N>; 2] {
        // The first two pairs have traded differences.
        [Some(if gap <= N::one() { gap.xor(&N::one()) } else { gap }), None]
    }

    fn allows(&self, skew: &N) -> bool {
        skew.is_zero()
    }
}
