//! The positions within a limit, and their answers.

use alloc::collections::BTreeMap;
use core::borrow::Borrow;

use super::Solver;
use super::budget::{Budget, MOVES_PER_QUERY};
use super::search::Goal;
use crate::theory::footprint::{Shelf, position_bytes, stored_bytes};
use crate::theory::reach::Reached;
use crate::theory::{Checked, Internal, Owned, QueryError, Rules, Window, fallible};

/// About how many places a position takes in a walk's table and stack, while they grow.
const PLACES: u64 = 4;

impl<R: Rules> Solver<R> {
    /// All that is reachable from `limit`, and the memory that the list holds.
    fn reach(&self, limit: &R::Position, budget: &mut Budget) -> Checked<(Reached<R>, u64)> {
        self.run(limit, budget, |_, budget| {
            let rules = self.rules();
            let (mut listed, mut shelf) = (position_bytes(rules, limit), Shelf::default());
            let reached = Reached::walk(rules, limit, |new| {
                budget.list_move()?;
                let Some(position) = new else { return Ok(()) };
                budget.spend_position()?;
                budget.admit(stored_bytes(rules, position))?;
                let (own, weight) = (size_of_val(position) as u64, shelf.weigh(rules, position));
                budget.unhashed = shelf.unhashed(weight);
                let owned = weight.saturating_add(shelf.put(rules, position, weight));
                listed = owned.saturating_add(listed + own);
                // One copy is in the table, and one on the stack.
                budget.spend_bytes(owned.saturating_mul(2).saturating_add(PLACES * own))
            });
            Ok((reached?, listed))
        })
    }

    /// [`Rules::positions`], once it is known that listing them stays within the budget, and the
    /// memory that the list holds.
    fn listed<'a, 'b>(
        &'a self,
        limit: &'b R::Position,
        budget: &mut Budget,
    ) -> Checked<(impl Iterator<Item = Owned<R>> + use<'a, 'b, R>, u64)> {
        let is_default = self.rules().lists_by_default(limit, Internal);
        let (mut reached, mut held) = (None, 0);
        if is_default || !self.rules().positions_are_lazy() {
            let (list, bytes) = self.reach(limit, budget)?;
            (reached, held) = (is_default.then_some(list), bytes);
            if !is_default {
                self.rules().check_list(limit, Internal)?;
            }
        }
        budget.spend_bytes(held)?;
        let own = (!is_default).then(|| self.rules().positions(limit));
        Ok((reached.into_iter().flatten().chain(own.into_iter().flatten()), held))
    }

    /// The positions within `limit` whose values are in `window`, with those values. An error is the last item.
    pub(super) fn positions_where(
        &self,
        limit: &R::Position,
        goal: Goal,
        window: Window<u64>,
    ) -> impl Iterator<Item = Checked<(Owned<R>, u64)>> {
        let (mut budget, mut tried) = (self.list_budget(limit), 0u64);
        let positions = self.listed(limit, &mut budget).map(|(positions, _)| positions);
        fallible::filter_map(positions, move |position: Owned<R>| {
            let max_moves = budget.moves_between_items();
            if tried > max_moves {
                return Err(QueryError::TooManyMoves { max_moves });
            }
            budget.next_query(&position)?;
            let value = self.ask(position.borrow(), goal, &mut budget)?.into();
            let is_item = window.holds(&value);
            tried = if is_item { 0 } else { tried + MOVES_PER_QUERY + budget.used().moves };
            Ok(is_item.then_some((position, value)))
        })
    }

    /// How often each value occurs within `limit`, all on one budget.
    pub(super) fn count_values(
        &self,
        limit: &R::Position,
        goal: Goal,
        budget: &mut Budget,
    ) -> Checked<BTreeMap<u64, u64>> {
        let ((positions, held), mut counts) = (self.listed(limit, budget)?, BTreeMap::new());
        // The walk that has listed the positions was a query of its own.
        budget.next_query(limit)?;
        for position in positions {
            budget.next_share(&position)?;
            *counts.entry(self.ask(position.borrow(), goal, budget)?.into()).or_insert(0) += 1;
        }
        budget.next_share(limit)?;
        budget.release(held);
        Ok(counts)
    }
}
