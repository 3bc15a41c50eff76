//! The solver as a game like any other.

use alloc::vec::Vec;

use super::Solver;
use super::search::Goal;
use crate::theory::census::tally_by_listing;
use crate::theory::count::Tally;
use crate::theory::{
    Census, Checked, Game, Grundy, Internal, Nimber, NormalPlay, Outcome, Owned, QueryError, Rules,
    Window, checked_best_move, forward_rules, or_panic,
};

impl<R: Rules> Rules for Solver<R> {
    type Position = R::Position;
    type Move = R::Move;
    type Convention = R::Convention;

    forward_rules!(solver => solver.rules());
}

impl<R: Rules> Game for Solver<R> {
    fn outcome(&self, position: &R::Position) -> Outcome {
        or_panic(self.try_outcome(position))
    }

    fn winning_moves(&self, position: &R::Position) -> impl Iterator<Item = R::Move> {
        self.try_winning_moves(position).map(or_panic)
    }

    fn p_positions(&self, limit: &R::Position) -> impl Iterator<Item = Owned<R>> {
        self.try_p_positions(limit).map(or_panic)
    }

    fn checked_outcome(&self, position: &R::Position) -> Result<Outcome, QueryError> {
        Ok(self.try_outcome(position)?)
    }

    fn checked_winning_moves(
        &self,
        position: &R::Position,
    ) -> impl Iterator<Item = Result<R::Move, QueryError>> {
        self.try_winning_moves(position).map(|mv| Ok(mv?))
    }

    fn checked_best_move(&self, position: &R::Position) -> Result<Option<R::Move>, QueryError> {
        checked_best_move(self, position)
    }

    fn checked_p_positions(
        &self,
        limit: &R::Position,
    ) -> impl Iterator<Item = Result<Owned<R>, QueryError>> {
        self.try_p_positions(limit).map(|position| Ok(position?))
    }
}

impl<R: Rules<Convention = NormalPlay>> Grundy for Solver<R> {
    type Value = u64;

    fn grundy(&self, position: &R::Position) -> Nimber {
        or_panic(self.try_grundy(position))
    }

    fn moves_to_value(
        &self,
        position: &R::Position,
        value: Nimber,
    ) -> impl Iterator<Item = R::Move> {
        self.checked_moves_to_value(position, value).map(or_panic)
    }

    fn checked_grundy(&self, position: &R::Position) -> Result<Nimber, QueryError> {
        Ok(self.try_grundy(position)?)
    }

    fn checked_moves_to_value(
        &self,
        position: &R::Position,
        value: Nimber,
    ) -> impl Iterator<Item = Result<R::Move, QueryError>> {
        self.moves_to_status(position, Goal::Value, value.0).map(|mv| Ok(mv?))
    }

    fn census(&self, _: Internal) -> impl Census<R::Position, u64> {
        self
    }
}

impl<R: Rules> Census<R::Position, u64> for &Solver<R> {
    fn bound(self, _: &R::Position) -> Option<u64> {
        None
    }

    fn positions_in(
        self,
        limit: &R::Position,
        window: Window<u64>,
    ) -> impl Iterator<Item = Checked<(Owned<R>, u64)>> {
        self.positions_where(limit, Goal::Value, window).map(|found| Ok(found?))
    }

    fn tallies(self, limits: &[&R::Position]) -> Checked<Vec<Tally>> {
        tally_by_listing(self, limits)
    }
}
