//! Bash's game: one heap, take 1 to m.
//!
//! Players in turn take from 1 to m tokens off one heap. Whoever takes the last one wins.
//!
//! # Theorem
//!
//! *A heap of n loses exactly when m + 1 divides n, and its Grundy value is n mod (m + 1).*
//!
//! The heap and the m heaps below it have m + 1 different remainders. So no move keeps the
//! remainder, and every smaller remainder is one move away: it is the mex.
//!
//! With takes from L to R, cut the heaps into cycles of L + R, and each cycle into bands of L. A
//! move leaves its band, cannot reach the same band a cycle earlier, and can reach each lower band
//! of its own cycle. So the value is the band, ⌊(n mod (L + R))/L⌋.
//!
//! Under [`Misere`](crate::Misere) play the second band loses in place of the first, which for
//! L = 1 is n mod (m + 1) = 1. The [`matches`](super::matches) page has the proof.
//!
//! # Turns left
//!
//! *A losing heap lasts 2⌊n/(L + R)⌋ turns, and one more under misère play.*
//!
//! After any move from a losing band, every winning reply reaches that band in the cycle before.
//! So each two turns cross one cycle, whatever either player chooses. Under misère play the loser
//! must then make the last move.
//!
//! # Example: the counting game
//!
//! Players add 1 to 10 to a total, and whoever says 100 wins. The heap is what remains to be said.
//!
//! ```
//! use impartial::{Bash, Game};
//!
//! let game = Bash::new(10);
//! assert_eq!(game.winning_move(&100), Some(1));
//! assert!(game.p_positions(&40).eq([0, 11, 22, 33]));
//! ```
//!
//! # Cost
//!
//! Making the game takes one division. On heaps of up to 64 bits the outcome is then one product,
//! or two if L > 1. On wider ones it is a division. A value, a move or a P-position takes a few.
//! So does `nth` on the list of P-positions.

mod bands;

use super::RulesError;
use crate::size::{Amount, Divisor, HeapSize, Span};
use crate::theory::misere_nim::Tame;
use crate::theory::{
    Census, Checked, Game, Grundy, IllegalMove, Internal, MisereFormula, MisereRemoteness, Nimber,
    NormalPlay, Outcome, Plan, Remoteness, Rules, count_zeros, lazy_positions, misere_nim,
};

/// One heap: take 1 to m, or L to R. A move is the number taken. [Theory](crate::games::bash).
///
/// # Example
///
/// ```
/// use impartial::{Bash, BigUint, Game, Outcome};
///
/// assert_eq!(Bash::new(3).outcome(&4), Outcome::Lose);
/// assert!(Bash::new(5).with_min_take(3)?.winning_moves(&12).eq([3, 4]));
///
/// let googol = BigUint::from(10u8).pow(100);
/// assert_eq!(Bash::generic(BigUint::from(9u8)).outcome(&googol), Outcome::Lose);
/// # Ok::<(), impartial::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(alias("Bachet", "take-away", "counting game", "巴什博弈", "巴什博奕"))]
pub struct Bash<N = u64> {
    min_take: N,
    max_take: N,
    /// L + R, or `None` if no heap of this width completes a cycle.
    cycle: Option<Divisor<N>>,
}

impl Bash {
    /// Take 1 to `max_take` from a `u64` heap. With 0 there is no move.
    #[inline]
    #[must_use]
    pub const fn new(max_take: u64) -> Self {
        let cycle = if max_take < u64::MAX { Some(Divisor::of_word(max_take + 1)) } else { None };
        Self { min_take: 1, max_take, cycle }
    }
}

impl<N: HeapSize> Bash<N> {
    /// Take 1 to `max_take` from a heap of any width. With 0 there is no move.
    #[must_use]
    pub fn generic(max_take: N) -> Self {
        Self { min_take: N::one(), cycle: max_take.successor().map(Divisor::new), max_take }
    }

    /// The same game, in which a move takes at least `min_take`. A smaller heap has no move.
    ///
    /// # Errors
    ///
    /// If `min_take` is 0, or is raised above the largest take.
    pub fn with_min_take(self, min_take: N) -> Result<Self, RulesError> {
        let max_take = self.max_take;
        if min_take.is_zero() {
            Err(RulesError::ZeroTake)
        } else if min_take > max_take && min_take > N::one() {
            Err(RulesError::MinAboveMax { min_take: min_take.into(), max_take: max_take.into() })
        } else {
            Ok(Self { cycle: min_take.plus(&max_take).map(Divisor::new), min_take, max_take })
        }
    }

    /// The fewest tokens that a move takes.
    #[must_use]
    pub const fn min_take(&self) -> &N {
        &self.min_take
    }

    /// The most tokens that a move takes.
    #[must_use]
    pub const fn max_take(&self) -> &N {
        &self.max_take
    }

    /// n mod (m + 1), or with takes from L to R, n mod (L + R).
    #[inline]
    pub(super) fn residue(&self, heap: &N) -> N {
        match &self.cycle {
            Some(cycle) => cycle.residue(heap),
            None => heap.clone(),
        }
    }

    /// ⌊residue/L⌋.
    #[inline]
    fn band(&self, residue: N) -> N {
        if self.min_take == N::one() { residue } else { residue.quotient(&self.min_take) }
    }
}

impl<N: HeapSize> Rules for Bash<N> {
    type Position = N;
    type Move = N;
    type Convention = NormalPlay;

    fn moves(&self, heap: &N) -> impl Iterator<Item = N> {
        Span::new(self.min_take.clone(), heap.min(&self.max_take).clone())
    }

    fn play_unchecked(&self, heap: &mut N, count: &N) {
        *heap = heap.minus(count);
    }

    fn check_move(&self, heap: &N, count: &N) -> Result<(), IllegalMove> {
        if *count > self.max_take {
            Err(IllegalMove::TooMany { max_take: Amount::of(&self.max_take) })
        } else if *count < self.min_take && self.min_take > N::one() {
            Err(IllegalMove::TooFew { min_take: Amount::of(&self.min_take) })
        } else {
            IllegalMove::check_take(heap, count)
        }
    }

    lazy_positions!(Span::up_to);
}

impl<N: HeapSize> Game for Bash<N> {
    #[inline]
    fn outcome(&self, heap: &N) -> Outcome {
        Outcome::lose_if(match &self.cycle {
            Some(cycle) if self.min_take == N::one() => cycle.divides(heap),
            _ => self.residue(heap) < self.min_take,
        })
    }

    fn winning_moves(&self, heap: &N) -> impl Iterator<Item = N> {
        self.takes_to(heap, &N::zero())
    }

    fn p_positions(&self, limit: &N) -> impl Iterator<Item = N> {
        self.heaps_from_band(N::zero(), limit)
    }

    fn checked_count_p_positions(&self, limit: &N) -> Checked<Amount> {
        count_zeros(self, limit)
    }
}

impl<N: HeapSize> Grundy for Bash<N> {
    type Value = N;

    #[inline]
    fn grundy(&self, heap: &N) -> Nimber<N> {
        Nimber(self.band(self.residue(heap)))
    }

    fn moves_to_value(&self, heap: &N, value: Nimber<N>) -> impl Iterator<Item = N> {
        self.takes_to(heap, &value.0)
    }

    fn census(&self, _: Internal) -> impl Census<N, N> {
        self
    }
}

impl<N: HeapSize> Tame for Bash<N> {}

impl<N: HeapSize> MisereFormula for Bash<N> {
    #[inline]
    fn misere_outcome(&self, heap: &N) -> Outcome {
        Outcome::lose_if(self.grundy(heap) == Nimber(N::one()))
    }

    fn misere_winning_moves(&self, heap: &N) -> impl Iterator<Item = N> {
        self.takes_to(heap, &N::one())
    }

    fn misere_p_positions(&self, limit: &N) -> impl Iterator<Item = N> {
        self.heaps_from_band(self.min_take.clone(), limit)
    }

    fn misere_count(&self, limit: &N) -> Checked<Amount> {
        misere_nim::count(self, limit)
    }
}

impl<N: HeapSize> Bash<N> {
    /// Two turns for each whole cycle, and one for each band up to `bands`.
    pub(super) fn turns(&self, heap: &N, bands: &N) -> N {
        let cycles = self.cycle.as_ref().map_or_else(N::zero, |cycle| heap.quotient(cycle.get()));
        let turns =
            cycles.plus(&cycles).and_then(|turns| turns.plus(bands.min(&self.grundy(heap).0)));
        // A cycle has at least two tokens, and so the sum fits, unless no take is allowed.
        turns.filter(|_| !self.max_take.is_zero()).unwrap_or_else(N::zero)
    }
}

impl<N: HeapSize> Remoteness for Bash<N> {
    fn remoteness(&self, heap: &N) -> Amount {
        self.turns(heap, &N::one()).into()
    }

    fn strongest_move(&self, heap: &N) -> Option<N> {
        self.best_move(heap)
    }
}

impl<N: HeapSize> MisereRemoteness for Bash<N> {
    fn misere_plan(&self, heap: &N) -> Plan<N> {
        let mv = self.misere_winning_moves(heap).chain(self.moves(heap)).next();
        Plan { turns: self.turns(heap, &2.into()).into(), mv }
    }
}
