//! The positions within a limit, and their answers.

use core::borrow::Borrow;

use super::Solver;
use super::budget::Budget;
use super::search::Goal;
use crate::theory::footprint::{Shelf, footprint};
use crate::theory::reach::Reached;
use crate::theory::{Checked, Internal, Owned, Rules, Window, fallible};

/// About how many places a position takes in a walk's table and stack, while they grow.
const PLACES: u64 = 4;

impl<R: Rules> Solver<R> {
    /// All that is reachable from `limit`, and the memory that the list holds.
    fn reach(&self, limit: &R::Position, budget: &mut Budget) -> Checked<(Reached<R>, u64)> {
        self.keeper.run(limit, budget, |_, budget| {
            let (mut listed, mut shelf) = (footprint(limit), Shelf::default());
            let reached = Reached::walk(self.rules(), limit, |new| {
                budget.list_move()?;
                let Some(position) = new else { return Ok(()) };
                budget.spend_position()?;
                budget.admit(position)?;
                let (own, owned) = (size_of_val(position) as u64, shelf.owned_bytes(position));
                budget.unhashed = shelf.unhashed_bytes();
                listed += own + owned;
                // One copy is in the table, and one on the stack.
                budget.spend_bytes(PLACES * own + 2 * owned)
            });
            Ok((reached?, listed))
        })
    }

    /// [`Rules::positions`], once it is known that listing them stays within the budget, and the
    /// budget that the list leaves for the query of each.
    fn listed(&self, limit: &R::Position) -> Checked<(impl Iterator<Item = Owned<R>>, Budget<'_>)> {
        let is_default = self.rules().lists_by_default(limit, Internal);
        let (mut reached, mut budget) = (None, self.list_budget(limit));
        if is_default || !self.rules().positions_are_lazy() {
            let (list, bytes) = self.reach(limit, &mut budget)?;
            reached = is_default.then_some(list);
            if !is_default {
                self.rules().check_list(limit, Internal)?;
            }
            budget.spend_bytes(bytes)?;
        }
        let own = (!is_default).then(|| self.rules().positions(limit));
        Ok((reached.into_iter().flatten().chain(own.into_iter().flatten()), budget))
    }

    /// The positions within `limit` whose values are in `window`, with those values. An error is the last item.
    pub(super) fn positions_where(
        &self,
        limit: &R::Position,
        goal: Goal,
        window: Window<u64>,
    ) -> impl Iterator<Item = Checked<(Owned<R>, u64)>> {
        fallible::flatten(self.listed(limit).map(|(positions, mut budget)| {
            fallible::filter_map(Ok(positions), move |position: Owned<R>| {
                budget.next_query(&position)?;
                let value = self.ask(position.borrow(), goal, &mut budget)?.into();
                Ok(window.holds(&value).then_some((position, value)))
            })
        }))
    }
}
