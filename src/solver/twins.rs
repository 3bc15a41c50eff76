//! The solver's questions, with errors that keep the type of the position.

use super::search::Goal;
use super::{SearchError, Solver};
use crate::theory::{Nimber, NormalPlay, Outcome, Owned, Rules, Window};

/// # `try_` twins
///
/// Each does what its `checked_` twin does, and fails with a [`SearchError`]. An error is the last
/// item of a list.
#[expect(clippy::missing_errors_doc, reason = "the heading has them")]
impl<R: Rules> Solver<R> {
    /// The twin of [`checked_outcome`](crate::Game::checked_outcome).
    pub fn try_outcome(&self, position: &R::Position) -> Result<Outcome, SearchError<Owned<R>>> {
        self.judge(position, &mut self.budget())
    }

    /// The twin of [`checked_winning_moves`](crate::Game::checked_winning_moves).
    pub fn try_winning_moves(
        &self,
        position: &R::Position,
    ) -> impl Iterator<Item = Result<R::Move, SearchError<Owned<R>>>> {
        self.moves_to_status(position, Goal::Outcome, 0)
    }

    /// The twin of [`checked_winning_move`](crate::Game::checked_winning_move).
    pub fn try_winning_move(
        &self,
        position: &R::Position,
    ) -> Result<Option<R::Move>, SearchError<Owned<R>>> {
        self.try_winning_moves(position).next().transpose()
    }

    /// The twin of [`checked_best_move`](crate::Game::checked_best_move).
    pub fn try_best_move(
        &self,
        position: &R::Position,
    ) -> Result<Option<R::Move>, SearchError<Owned<R>>> {
        Ok(self.try_winning_move(position)?.or_else(|| self.rules().moves(position).next()))
    }

    /// The twin of [`checked_p_positions`](crate::Game::checked_p_positions).
    pub fn try_p_positions(
        &self,
        limit: &R::Position,
    ) -> impl Iterator<Item = Result<Owned<R>, SearchError<Owned<R>>>> {
        self.positions_where(limit, Goal::Outcome, Window::zero()).map(|found| Ok(found?.0))
    }

    /// The twin of [`checked_grundy`](crate::Grundy::checked_grundy).
    pub fn try_grundy(&self, position: &R::Position) -> Result<Nimber, SearchError<Owned<R>>>
    where
        R: Rules<Convention = NormalPlay>,
    {
        Ok(Nimber(self.ask(position, Goal::Value, &mut self.budget())?.into()))
    }
}
