//! How long a game lasts when the winner hurries and the loser delays.

use super::{Game, Internal, QueryError};
use crate::size::Amount;

/// A game that knows its fastest win and its longest defence: the opponent for a program.
///
/// A position's remoteness (Smith) is the number of turns left with best play. It is 0 with no
/// move. In a won position it is one more than the least remoteness that a winning move leaves. In
/// a lost one it is one more than the greatest that any move leaves.
///
/// [`Bash`](crate::Bash), [`Nim`](crate::Nim), [`Matches`](crate::Matches),
/// [`Wythoff`](crate::Wythoff), [`Fraenkel`](crate::Fraenkel) and their [`Misere`](crate::Misere)
/// forms have it by formula, at any size. A [`Solver`](crate::Solver) has it for any rules, by
/// search.
///
/// # Example
///
/// ```
/// use impartial::{Game, Remoteness, TakePair, Wythoff};
///
/// let game = Wythoff::new();
/// assert_eq!(game.best_move(&[7, 7]), Some(TakePair { first: 3, second: 0 })); // wins in 7 turns
/// assert_eq!(game.strongest_move(&[7, 7]), Some(TakePair { first: 7, second: 7 }));
/// assert_eq!(game.remoteness(&[7, 7]).get(), Some(1u64));
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no formula for the number of turns left",
    note = "`Solver::new(rules)` finds it for any `Rules` by search"
)]
#[doc(alias("distance to win", "depth to mate", "Steinhaus"))]
pub trait Remoteness: Game {
    /// The turns left with best play, those of both players together.
    #[must_use]
    fn remoteness(&self, position: &Self::Position) -> Amount;

    /// The move that wins soonest or, in a lost position, loses last. It is `None` only when the
    /// game is over. Of equally strong moves it may be any, but is the same on every call.
    #[must_use]
    fn strongest_move(&self, position: &Self::Position) -> Option<Self::Move>;

    /// [`remoteness`](Self::remoteness), without the panic.
    ///
    /// # Errors
    ///
    /// If the position is past a limit, or a search fails.
    fn checked_remoteness(&self, position: &Self::Position) -> Result<Amount, QueryError> {
        self.check_query(position, Internal)?;
        Ok(self.remoteness(position))
    }

    /// [`strongest_move`](Self::strongest_move), without the panic.
    ///
    /// # Errors
    ///
    /// If the position is past a limit, or a search fails.
    fn checked_strongest_move(
        &self,
        position: &Self::Position,
    ) -> Result<Option<Self::Move>, QueryError> {
        self.check_query(position, Internal)?;
        Ok(self.strongest_move(position))
    }
}

/// A position's remoteness and its strongest move, which a formula finds together.
pub(crate) struct Plan<M> {
    pub(crate) turns: Amount,
    pub(crate) mv: Option<M>,
}

impl<M> Plan<M> {
    pub(crate) const OVER: Self = Self { turns: Amount::ZERO, mv: None };

    /// The fastest of the winning moves, given the remoteness of the loss that each one leaves.
    pub(crate) fn fastest(
        winning: impl Iterator<Item = M>,
        leaves: impl Fn(&M) -> Amount,
    ) -> Option<Self> {
        let plans = winning.map(|mv| Self { turns: leaves(&mv).plus(&1u8), mv: Some(mv) });
        plans.min_by(|a, b| a.turns.cmp(&b.turns))
    }
}
