//! The turns left with best play, by search.
//!
//! The number tells the outcome too. With an even number of turns left, the player to move is the
//! one who ends with no move.

use super::Solver;
use super::budget::Budget;
use super::memo::Value;
use super::walk::Walk;
use crate::size::Amount;
use crate::theory::{Checked, Convention, Internal, QueryError, Remoteness, Rules, or_panic};

/// The winner hurries and the loser delays. A game has fewer turns than the memo has positions.
pub(super) fn turns_left<R: Rules>(options: &mut [Value], _: &mut Budget) -> Checked<Value> {
    let loses =
        |&&turns: &&Value| (turns % 2 == 0) == <R::Convention as Convention>::TERMINAL.is_lose();
    let chosen = options.iter().filter(loses).min().or_else(|| options.iter().max());
    Ok(chosen.map_or(0, |turns| turns + 1))
}

/// Unlike a query for the outcome, these visit every position that play can reach, and take each as
/// one piece. So they meet any cycle, and may pass a budget that the outcome does not.
impl<R: Rules> Remoteness for Solver<R> {
    fn remoteness(&self, position: &R::Position) -> Amount {
        or_panic(self.checked_remoteness(position))
    }

    fn strongest_move(&self, position: &R::Position) -> Option<R::Move> {
        or_panic(self.checked_strongest_move(position))
    }

    fn checked_remoteness(&self, position: &R::Position) -> Result<Amount, QueryError> {
        let turns = self.run(position, &mut self.budget(), |memos, budget| {
            Walk::new(self.rules(), &mut memos.turns, budget, turns_left::<R>).value(position)
        });
        Ok(turns?.into())
    }

    fn checked_strongest_move(
        &self,
        position: &R::Position,
    ) -> Result<Option<R::Move>, QueryError> {
        self.run(position, &mut self.budget(), |memos, budget| {
            budget.meter.start(position);
            let mut walk = Walk::new(self.rules(), &mut memos.turns, budget, turns_left::<R>);
            let turns = walk.value(position)?;
            for mv in self.rules().capped_moves(position, Internal) {
                if walk.value_after(position, &mv)? + 1 == turns {
                    return Ok(Some(mv));
                }
            }
            Ok(None)
        })
    }
}
