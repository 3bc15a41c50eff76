//! Fraenkel's t-Wythoff: takes from both heaps may differ by less than t.
//!
//! There are two heaps. A move takes any number from one heap, or takes from both. In that case the
//! two amounts must differ by less than the tolerance t. Whoever takes the last token wins. With
//! t = 1 it is [Wythoff's game](super::wythoff).
//!
//! # Theorem (Fraenkel)
//!
//! *The losing positions are the pairs (⌊kα⌋, ⌊kα⌋ + tk) for k ≥ 0, in either order, where
//! α = (2 − t + √(t² + 4))/2.*
//!
//! This α solves 1/α + 1/(α + t) = 1, so by [Beatty's theorem](crate::beatty) each heap size
//! stands in one pair. The pairs' differences are t apart, and a move in both heaps changes the
//! difference by less, so no move joins two pairs. Now suppose that the heaps a ≤ b are not a pair.
//! If the partner of a is less than b, cut b down to it. Otherwise take from both heaps, to reach
//! the pair of index ⌊(b − a)/t⌋. That pair comes before the pair of a, so its heaps are smaller,
//! and its difference is less than t from b − a.
//!
//! Under [`Misere`](crate::Misere) play with t ≥ 2, the first losing pair is (0, 1), so each pair's
//! difference is larger by 1. The same argument gives the pairs (e, e + tk + 1) with
//! e = ⌊kα + 1/α⌋.
//!
//! # Turns left
//!
//! *Pair k lasts 2k turns, and 2k + 1 under misère play.*
//!
//! Two turns lead to an earlier pair. If the loser takes 1 from the larger heap, neither heap has
//! its partner within reach, and of the earlier differences only that of pair k − 1 is less than t
//! away.
//!
//! # Example
//!
//! ```
//! use impartial::{Fraenkel, Game, Outcome};
//!
//! let game = Fraenkel::new(2)?;
//! assert!(game.pairs().take(4).eq([[0, 0], [1, 3], [2, 6], [4, 10]]));
//! assert_eq!(game.outcome(&[1, 5]), Outcome::Win);
//! # Ok::<(), impartial::RulesError>(())
//! ```
//!
//! # Cost
//!
//! Making the game takes three divisions of machine words on widths up to `u64`, and sets up two
//! [`Beatty`](crate::Beatty) sequences on wider ones. The outcome then takes a division and one
//! term. A partner, a P-position or all the winning moves take a few terms. On a list, `nth(k)` jumps:
//! it costs one term in `pairs`, and about 2 log₂ k of them in `p_positions`.

use core::fmt;

use super::shared::pairs::{self, Pairs};
use super::shared::plans;
use super::wythoff::{MiserePairs, Wythoff};
use super::{RulesError, TakePair};
use crate::beatty::GapSequence;
use crate::size::{Amount, HeapSize, Span};
use crate::theory::{
    Game, IllegalMove, MisereFormula, MisereRemoteness, NormalPlay, Outcome, Plan, QueryError,
    Remoteness, Rules, lazy_positions,
};

/// Wythoff's game in which takes from both heaps may differ by less than a tolerance.
/// [Theory](crate::games::fraenkel).
///
/// # Example
///
/// ```
/// use impartial::{Fraenkel, Game, TakePair};
///
/// let game = Fraenkel::new(2)?;
/// assert_eq!(game.winning_move(&[7, 8]), Some(TakePair { first: 6, second: 5 }));
/// # Ok::<(), impartial::RulesError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
#[doc(alias("t-Wythoff", "generalized Wythoff", "扩展威佐夫博弈"))]
pub struct Fraenkel<N: HeapSize = u64> {
    normal: Ladder<N>,
    misere: Ladder<N>,
}

/// The pairs (a, a + tk + `lead`), where a is term k of `lower`.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Ladder<N: HeapSize> {
    tolerance: N,
    lead: N,
    lower: GapSequence<N>,
}

impl Fraenkel {
    /// The game on `u64` heaps.
    ///
    /// # Errors
    ///
    /// If `tolerance` is 0.
    pub fn new(tolerance: u64) -> Result<Self, RulesError> {
        Self::generic(tolerance)
    }
}

impl<N: HeapSize> Fraenkel<N> {
    /// The game on heaps of any width.
    ///
    /// # Errors
    ///
    /// If `tolerance` is 0.
    pub fn generic(tolerance: N) -> Result<Self, RulesError> {
        if tolerance.is_zero() {
            return Err(RulesError::ZeroTolerance);
        }
        let [normal, misere] = ladders(&tolerance);
        Ok(Self { normal, misere })
    }

    /// The least difference that takes from both heaps may not have.
    #[must_use]
    pub const fn tolerance(&self) -> &N {
        &self.normal.tolerance
    }

    /// The losing pair whose heaps differ by `index` times the tolerance, the smaller first, if it
    /// fits `N`.
    #[must_use]
    pub fn pair(&self, index: &N) -> Option<[N; 2]> {
        self.normal.nth_pair(index)
    }

    /// The losing pairs from `[0, 0]` on, the smaller heap first, until `N` ends.
    pub fn pairs(&self) -> impl Iterator<Item = [N; 2]> {
        pairs::all_pairs(|index| self.pair(index))
    }

    /// The one heap that makes a losing position with `heap`, if it fits `N`.
    #[must_use]
    pub fn partner(&self, heap: &N) -> Option<N> {
        self.normal.partner_of(heap)
    }
}

/// The pairs of normal play and of misère play.
fn ladders<N: HeapSize>(tolerance: &N) -> [Ladder<N>; 2] {
    let [normal, misere] = GapSequence::plain_and_shifted(tolerance);
    let ladder = |lead, lower| Ladder { tolerance: tolerance.clone(), lead, lower };
    [ladder(N::zero(), normal), ladder(N::one(), misere)]
}

impl<N: HeapSize> Ladder<N> {
    fn gap(&self, index: &N) -> Option<N> {
        index.times(&self.tolerance)?.plus(&self.lead)
    }

    /// The last index whose gap is at most `gap`, or 0.
    fn index_below(&self, gap: &N) -> N {
        gap.checked_minus(&self.lead).map_or_else(N::zero, |gap| gap.quotient(&self.tolerance))
    }

    fn outcome(&self, [x, y]: &[N; 2]) -> Outcome {
        let gap = x.distance(y);
        let index = self.index_below(&gap);
        Outcome::lose_if(
            self.gap(&index) == Some(gap) && self.lower.term(&index).as_ref() == Some(x.min(y)),
        )
    }
}

impl<N: HeapSize> Pairs<N> for Ladder<N> {
    fn nth_pair(&self, index: &N) -> Option<[N; 2]> {
        let lower = self.lower.term(index)?;
        lower.plus(&self.gap(index)?).map(|upper| [lower, upper])
    }

    fn partner_of(&self, heap: &N) -> Option<N> {
        let count = self.lower.count_up_to(heap)?;
        if self.lower.term(&count).as_ref() == Some(heap) {
            return heap.plus(&self.gap(&count)?);
        }
        // Of the sizes from 1 to `heap`, those that are not lower heaps are upper ones.
        self.lower.term(&heap.minus(&count).minus(&self.lead))
    }

    fn indices_near(&self, gap: N) -> [Option<N>; 2] {
        let index = self.index_below(&gap);
        [index.successor(), Some(index)]
    }

    fn allows(&self, skew: &N) -> bool {
        *skew < self.tolerance
    }
}

impl<N: HeapSize> Rules for Fraenkel<N> {
    type Position = [N; 2];
    type Move = TakePair<N>;
    type Convention = NormalPlay;

    fn moves(&self, heaps @ [x, y]: &[N; 2]) -> impl Iterator<Item = TakePair<N>> {
        let skew = self.tolerance().minus(&N::one());
        let capped =
            |sum: Option<N>, cap: &N| sum.filter(|sum| sum < cap).unwrap_or_else(|| cap.clone());
        let most_from_first = if y.is_zero() { N::zero() } else { capped(y.plus(&skew), x) };
        let both = Span::takes(&most_from_first).flat_map(move |first| {
            let least = first.checked_minus(&skew).unwrap_or_else(N::zero).max(N::one());
            Span::new(least, capped(first.plus(&skew), y))
                .map(move |second| TakePair { first: first.clone(), second })
        });
        pairs::one_heap_moves(heaps).chain(both)
    }

    fn play_unchecked(&self, heaps: &mut [N; 2], take: &TakePair<N>) {
        take.apply(heaps);
    }

    fn check_move(&self, heaps: &[N; 2], take: &TakePair<N>) -> Result<(), IllegalMove> {
        if take.takes_from_both() && !self.normal.allows(&take.first.distance(&take.second)) {
            return Err(IllegalMove::TakesTooFarApart { tolerance: Amount::of(self.tolerance()) });
        }
        take.check(heaps)
    }

    lazy_positions!(pairs::within);
}

impl<N: HeapSize> Game for Fraenkel<N> {
    fn outcome(&self, heaps: &[N; 2]) -> Outcome {
        self.normal.outcome(heaps)
    }

    fn winning_moves(&self, heaps: &[N; 2]) -> impl Iterator<Item = TakePair<N>> {
        pairs::winning_moves(&self.normal, heaps)
    }

    fn p_positions(&self, limit: &[N; 2]) -> impl Iterator<Item = [N; 2]> {
        pairs::p_positions(&self.normal, limit)
    }

    fn checked_count_p_positions(&self, limit: &[N; 2]) -> Result<Amount, QueryError> {
        Ok(pairs::count(&self.normal, limit))
    }
}

impl<N: HeapSize> MisereFormula for Fraenkel<N> {
    fn misere_outcome(&self, heaps: &[N; 2]) -> Outcome {
        if self.is_wythoff() {
            Wythoff::generic().misere_outcome(heaps)
        } else {
            self.misere.outcome(heaps)
        }
    }

    fn misere_winning_moves(&self, heaps: &[N; 2]) -> impl Iterator<Item = TakePair<N>> {
        pairs::winning_moves(self.misere_pairs(), heaps)
    }

    fn misere_p_positions(&self, limit: &[N; 2]) -> impl Iterator<Item = [N; 2]> {
        pairs::p_positions(self.misere_pairs(), limit)
    }

    fn misere_count(&self, limit: &[N; 2]) -> Result<Amount, QueryError> {
        Ok(pairs::count(self.misere_pairs(), limit))
    }
}

impl<N: HeapSize> Fraenkel<N> {
    /// With tolerance 1 no move leads from (2, 2) to (0, 1), and the misère pairs are Wythoff's.
    fn is_wythoff(&self) -> bool {
        *self.tolerance() == N::one()
    }

    fn misere_pairs(&self) -> &dyn Pairs<N> {
        if self.is_wythoff() { &MiserePairs } else { &self.misere }
    }

    fn pairs_of(&self, is_misere: bool) -> &dyn Pairs<N> {
        if is_misere { self.misere_pairs() } else { &self.normal }
    }

    /// As [`pairs`](Self::pairs), under either convention.
    pub(crate) fn first_pairs(&self, is_misere: bool) -> impl Iterator<Item = [N; 2]> {
        pairs::all_pairs(move |index| self.pairs_of(is_misere).nth_pair(index))
    }

    /// The losing pair whose heaps are `gap` apart, if there is one and it fits.
    pub(crate) fn pair_with_gap(&self, gap: &N, is_misere: bool) -> Option<[N; 2]> {
        let pairs = self.pairs_of(is_misere);
        pairs.nth_pair(&pairs.index_of(gap.clone())?).filter(|[a, b]| b.minus(a) == *gap)
    }
}

impl<N: HeapSize> Remoteness for Fraenkel<N> {
    fn remoteness(&self, heaps: &[N; 2]) -> Amount {
        plans::by_pairs(&self.normal, heaps, self.outcome(heaps), false).turns
    }

    fn strongest_move(&self, heaps: &[N; 2]) -> Option<TakePair<N>> {
        plans::by_pairs(&self.normal, heaps, self.outcome(heaps), false).mv
    }
}

impl<N: HeapSize> MisereRemoteness for Fraenkel<N> {
    fn misere_plan(&self, heaps: &[N; 2]) -> Plan<TakePair<N>> {
        plans::by_pairs(self.misere_pairs(), heaps, self.misere_outcome(heaps), true)
    }
}

impl<N: HeapSize> fmt::Debug for Fraenkel<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Fraenkel").field("tolerance", self.tolerance()).finish()
    }
}
