//! The answers of a game that follow from its Grundy values: from `moves_to_value`, and from its
//! census.

use core::borrow::Borrow;

use crate::size::{Amount, HeapSize};
use crate::theory::{Census, Checked, Grundy, Internal, Nimber, Owned, Window, count, or_panic};

/// A part's value in the width `V` of its sum.
#[inline]
pub(super) fn value_of<G: Grundy, V: HeapSize>(game: &G, part: &Owned<G>) -> Checked<Nimber<V>> {
    Ok(Nimber(widened(&game.checked_grundy(part.borrow())?.0)))
}

#[inline]
pub(super) fn widened<V: HeapSize>(value: &impl HeapSize) -> V {
    value.cast().expect("a sum is as wide as its parts")
}

/// The positions within `limit` that have this value. Past the game's limit it panics at once.
pub(crate) fn positions_of_value<G: Grundy>(
    game: &G,
    limit: &G::Position,
    value: u8,
) -> impl Iterator<Item = Owned<G>> {
    or_panic(game.check_query(limit, Internal));
    let found = game.census(Internal).positions_in(limit, Window::only(value.into()));
    found.map(|found| or_panic(found).0)
}

/// How many positions within `limit` have value 0.
pub(crate) fn count_zeros<G: Grundy>(game: &G, limit: &G::Position) -> Checked<Amount> {
    count::nim(game.census(Internal).tallies(&[limit])?)
}

/// Writes the lists and the count of a game whose value 0 loses or, for the `MisereFormula` of one
/// heap, whose value 1 does.
macro_rules! by_values {
    (Game) => {
        by_values!(@ winning_moves, p_positions, 0);

        fn checked_count_p_positions(
            &self,
            limit: &Self::Position,
        ) -> $crate::theory::Checked<$crate::Amount> {
            $crate::theory::count_zeros(self, limit)
        }
    };
    (MisereFormula) => {
        by_values!(@ misere_winning_moves, misere_p_positions, 1);

        fn misere_count(&self, limit: &Self::Position) -> $crate::theory::Checked<$crate::Amount> {
            $crate::theory::misere_nim::count(self, limit)
        }
    };
    (Game but the count) => {
        by_values!(@ winning_moves, p_positions, 0);
    };
    (@ $moves:ident, $positions:ident, $loses:literal) => {
        fn $moves(&self, position: &Self::Position) -> impl Iterator<Item = Self::Move> {
            self.moves_to_value(position, Nimber(u8::into($loses)))
        }

        fn $positions(&self, limit: &Self::Position) -> impl Iterator<Item = $crate::Owned<Self>> {
            $crate::theory::positions_of_value(self, limit, $loses)
        }
    };
}
pub(crate) use by_values;

/// The same for `Sum` and `Heaps`. A part may fail at any step, so both compute the checked answer,
/// and the plain one unwraps it.
macro_rules! by_checked_values {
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

        fn checked_outcome(&self, position: &Self::Position) -> Checked<Outcome> {
            Ok(self.checked_grundy(position)?.outcome())
        }

        fn checked_winning_moves(
            &self,
            position: &Self::Position,
        ) -> impl Iterator<Item = Checked<Self::Move>> {
            self.checked_moves_to_value(position, Nimber::zero())
        }

        fn checked_p_positions(
            &self,
            limit: &Self::Position,
        ) -> impl Iterator<Item = Checked<Owned<Self>>> {
            self.census(Internal).positions_in(limit, Window::zero()).map(|found| Ok(found?.0))
        }

        fn checked_count_p_positions(&self, limit: &Self::Position) -> Checked<$crate::Amount> {
            $crate::theory::count_zeros(self, limit)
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
        ) -> impl Iterator<Item = Checked<Self::Move>> {
            self.moves_to_wide_value(position, value, Internal)
        }
    };
}
pub(super) use by_checked_values;
