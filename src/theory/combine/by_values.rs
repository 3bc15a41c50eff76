//! What `Sum` and `Heaps` share. A part may fail at any step, so both compute the checked answer,
//! and the plain one unwraps it.

use core::borrow::Borrow;

use crate::size::{Arith, HeapSize};
use crate::theory::{Grundy, Nimber, Owned, QueryError};

/// A part's value in the width `V` of its sum.
#[inline]
pub(super) fn value_of<G: Grundy, V: HeapSize>(
    game: &G,
    position: &Owned<G>,
) -> Result<Nimber<V>, QueryError> {
    let Nimber(value) = game.checked_grundy(position.borrow())?;
    Ok(Nimber(value.cast().expect("a sum is as wide as its parts")))
}

/// Writes the methods that only pass a question on: to `grundy`, `checked_grundy`,
/// `moves_to_wide_value`, `checked_positions_in` or `tallies`, where the sum's theorem is.
macro_rules! pass_on {
    (Game) => {
        #[inline]
        fn outcome(&self, position: &Self::Position) -> Outcome {
            self.grundy(position).outcome()
        }

        fn winning_moves(&self, position: &Self::Position) -> impl Iterator<Item = Self::Move> {
            self.checked_winning_moves(position).map(or_panic)
        }

        fn p_positions(&self, limit: &Self::Position) -> impl Iterator<Item = Owned<Self>> {
            self.checked_p_positions(limit).map(or_panic)
        }

        fn checked_outcome(&self, position: &Self::Position) -> Result<Outcome, QueryError> {
            Ok(self.checked_grundy(position)?.outcome())
        }

        fn checked_winning_moves(
            &self,
            position: &Self::Position,
        ) -> impl Iterator<Item = Result<Self::Move, QueryError>> {
            self.checked_moves_to_value(position, Nimber::zero())
        }

        fn checked_best_move(
            &self,
            position: &Self::Position,
        ) -> Result<Option<Self::Move>, QueryError> {
            $crate::theory::checked_best_move(self, position)
        }

        fn checked_p_positions(
            &self,
            limit: &Self::Position,
        ) -> impl Iterator<Item = Result<Owned<Self>, QueryError>> {
            self.checked_positions_in(limit, Window::zero())
        }

        fn checked_count_p_positions(
            &self,
            limit: &Self::Position,
        ) -> Result<$crate::size::Amount, QueryError> {
            $crate::theory::count::count_zeros(self, limit)
        }
    };
    (Grundy) => {
        fn moves_to_value(
            &self,
            position: &Self::Position,
            value: Nimber<Self::Value>,
        ) -> impl Iterator<Item = Self::Move> {
            self.checked_moves_to_value(position, value).map(or_panic)
        }

        fn checked_moves_to_value(
            &self,
            position: &Self::Position,
            value: Nimber<Self::Value>,
        ) -> impl Iterator<Item = Result<Self::Move, QueryError>> {
            self.moves_to_wide_value(position, value, Internal)
        }

        fn positions_in(
            &self,
            limit: &Self::Position,
            window: Window<Self::Value>,
        ) -> impl Iterator<Item = Owned<Self>> {
            self.checked_positions_in(limit, window).map(or_panic)
        }
    };
}
pub(super) use pass_on;
