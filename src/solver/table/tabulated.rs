//! A game whose every position is in an array.

use alloc::vec::Vec;
use core::fmt;

use super::fill::Values;
use super::grid::{Grid, within};
use super::{TableError, TablePosition, fill};
use crate::size::Amount;
use crate::solver::Successors;
use crate::theory::reach::successor;
use crate::theory::{
    Census, Checked, Convention, Game, Grundy, Internal, LimitError, Nimber, NormalPlay, Outcome,
    Rules, Scanned, bits, forward_rules, lazy_positions, or_panic,
};

/// Solves every position of a box, reachable or not, and keeps the answers in an array.
///
/// A position is a `u64` or a `[u64; K]`, and the box holds those with no heap above the same heap
/// of the limit. Every move must go down in dictionary order and stay in the box. So a move may
/// raise a later heap, but not past its limit.
///
/// It is a [`Game`] under normal and misère play, and a [`Grundy`] under normal play. Making it
/// plays every move of every position once. A position takes a byte, 4 bytes if any value reaches 255,
/// or one bit under misère play. An outcome or a value is then one look-up. It makes no use of [`Rules::parts`] or
/// [`Rules::canonicalize`]. For the losing positions alone, [`sieve`](crate::sieve) is faster.
///
/// # Panics
///
/// The methods of `Game` and `Grundy` panic outside the box, where their `checked_` twins fail.
///
/// # Example: take at most half of the heap
///
/// ```
/// use impartial::{Game, Grundy, Heaps, Nimber, Outcome, Tabulated};
///
/// let table = Tabulated::from_fn(&1000, |&n: &u64| n.div_ceil(2)..n)?;
/// assert_eq!(table.grundy(&1000), Nimber(500));
/// assert!(table.p_positions(&40).eq([0, 1, 3, 7, 15, 31]));
/// assert_eq!(Heaps(&table).outcome(&[2, 4, 6]), Outcome::Lose);
/// assert!(table.checked_outcome(&1001).is_err());
/// # Ok::<(), impartial::TableError<u64>>(())
/// ```
#[derive(Clone)]
#[doc(alias("dynamic programming", "DP", "SG表"))]
pub struct Tabulated<R: Rules<Position: TablePosition>> {
    rules: R,
    grid: Grid<R::Position>,
    answers: Answers,
    /// The largest value.
    largest: u32,
}

/// By place in the grid.
#[derive(Clone)]
enum Answers {
    Values(Values),
    MisereLosses(Vec<u64>),
}

impl<P: TablePosition, F: Fn(&P) -> I, I: IntoIterator<Item = P>> Tabulated<Successors<P, F>> {
    /// A table for normal-play rules given as a closure: see [`Successors`].
    ///
    /// # Errors
    ///
    /// As for [`new`](Self::new).
    pub fn from_fn(limit: &P, successors: F) -> Result<Self, TableError<P>> {
        Self::new(Successors::new(successors), limit)
    }
}

impl<P: TablePosition, R: Rules<Position = P>> Tabulated<R> {
    /// Solves each position with no heap above the same heap of `limit`.
    ///
    /// # Errors
    ///
    /// At the first move that does not go down or that leaves the box. At once if the box does not
    /// fit in memory, or if `limit` is past a limit of the rules.
    ///
    /// # Example: a misère table
    ///
    /// ```
    /// use impartial::{Game, Misere, Successors, Tabulated};
    ///
    /// let rules = Successors::new(|&n: &u64| n.div_ceil(2)..n);
    /// let table = Tabulated::new(Misere(rules), &100)?;
    /// assert!(table.p_positions(&100).eq([2, 5, 11, 23, 47, 95]));
    /// # Ok::<(), impartial::TableError<u64>>(())
    /// ```
    pub fn new(rules: R, limit: &P) -> Result<Self, TableError<P>> {
        rules.check_position(limit)?;
        let grid = Grid::new(*limit)?;
        let (answers, largest) = match R::Convention::TERMINAL {
            Outcome::Lose => {
                let (values, largest) = fill::values(&rules, grid)?;
                (Answers::Values(values), largest)
            }
            Outcome::Win => (Answers::MisereLosses(fill::misere_losses(&rules, grid)?), 1),
        };
        Ok(Self { rules, grid, answers, largest })
    }

    /// The rules that it solves.
    #[must_use]
    pub const fn rules(&self) -> &R {
        &self.rules
    }

    /// The largest position in the table.
    #[must_use]
    pub const fn limit(&self) -> P {
        self.grid.limit
    }

    /// The Grundy value of each position in the box, in dictionary order. For one heap that is the
    /// list which [`Pattern::guess`](crate::Pattern::guess) reads.
    pub fn values(&self) -> impl Iterator<Item = Nimber>
    where
        R: Rules<Convention = NormalPlay>,
    {
        within(&self.grid.limit).map(|position| Nimber(self.value(&position)))
    }

    /// The Grundy value. Under misère play it is 0 for a loss and 1 for a win.
    #[inline]
    fn value(&self, position: &P) -> u64 {
        let place = or_panic(self.grid.checked_place(position));
        match &self.answers {
            Answers::Values(Values::Narrow(values)) => values[place].into(),
            Answers::Values(Values::Wide(values)) => values[place].into(),
            Answers::MisereLosses(losses) => (!bits::has(losses, place)).into(),
        }
    }

    fn moves_to(&self, position: &P, value: u64) -> impl Iterator<Item = R::Move> {
        // No move keeps a Grundy value, or leads from a loss to a loss.
        let moves = (self.value(position) != value).then(|| self.rules.moves(position));
        let leaves = move |mv: &R::Move| self.value(&successor(&self.rules, position, mv));
        moves.into_iter().flatten().filter(move |mv| leaves(mv) == value)
    }
}

/// The moves are those of the rules, but the positions within a limit are its whole box.
impl<P: TablePosition, R: Rules<Position = P>> Rules for Tabulated<R> {
    type Position = P;
    type Move = R::Move;
    type Convention = R::Convention;

    forward_rules!(table => table.rules; moves, rewrite);
    lazy_positions!(within);
}

impl<P: TablePosition, R: Rules<Position = P>> Game for Tabulated<R> {
    #[inline]
    fn outcome(&self, position: &P) -> Outcome {
        Outcome::lose_if(self.value(position) == 0)
    }

    fn winning_moves(&self, position: &P) -> impl Iterator<Item = R::Move> {
        self.moves_to(position, 0)
    }

    fn p_positions(&self, limit: &P) -> impl Iterator<Item = P> {
        or_panic(self.check_query(limit, Internal));
        within(limit).filter(|position| self.value(position) == 0)
    }

    fn checked_count_p_positions(&self, limit: &P) -> Checked<Amount> {
        self.check_query(limit, Internal)?;
        Ok(self.p_positions(limit).count().into())
    }

    #[inline]
    fn check_query(&self, position: &P, _: Internal) -> Result<(), LimitError> {
        self.grid.checked_place(position).map(drop)
    }
}

impl<P: TablePosition, R: Rules<Position = P, Convention = NormalPlay>> Grundy for Tabulated<R> {
    type Value = u64;

    #[inline]
    fn grundy(&self, position: &P) -> Nimber {
        Nimber(self.value(position))
    }

    fn moves_to_value(&self, position: &P, value: Nimber) -> impl Iterator<Item = R::Move> {
        self.moves_to(position, value.0)
    }

    fn census(&self, _: Internal) -> impl Census<P, u64> {
        Scanned { game: self, largest: Some(self.largest.into()) }
    }
}

impl<R: Rules<Position: TablePosition> + fmt::Debug> fmt::Debug for Tabulated<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tabulated")
            .field("rules", &self.rules)
            .field("limit", &self.grid.limit)
            .finish_non_exhaustive()
    }
}
