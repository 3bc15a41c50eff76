//! Two searches that take turns on one memo.
//!
//! The search in order tries moves as the rules list them, and looks no further than it must for
//! an outcome. It copes with any depth and any number of moves, finds the cycles, and reports every
//! error. The pruning search is faster by far on most boards, but reads every move of a position
//! and picks its own order, which may lead it astray. So pruning only ever helps: it fills the memo,
//! and gives up where it cannot go on.

mod goal;
mod ordered;
mod pruning;

use alloc::borrow::ToOwned;
use alloc::vec::Vec;
use core::borrow::Borrow;

pub(super) use self::goal::Goal;
use self::goal::parts_of;
pub(super) use self::ordered::{Query, Search};
use self::pruning::Pruning;
use super::budget::Turn;
use super::memo::{Id, Status, Value, only};
use crate::theory::{Checked, QueryError, Rules};

impl<R: Rules> Query<'_, '_, R> {
    /// The position's value. If the goal is its outcome, a win may give any value but 0.
    pub(super) fn solve(mut self, position: &R::Position, goal: Goal) -> Checked<Value> {
        loop {
            let result = self.solve_sum(position, goal);
            let is_full = matches!(result, Err(QueryError::TooMuchMemory { .. }));
            if !(is_full && self.search.make_room(self.rules, self.budget)) {
                self.search.tidy(self.rules, self.budget);
                return result;
            }
        }
    }

    fn solve_sum(&mut self, position: &R::Position, goal: Goal) -> Checked<Value> {
        let mut position = position.to_owned();
        self.rules.canonicalize(&mut position);
        let Some(mut parts) = parts_of(self.rules, position.borrow()) else {
            let id = self.id_of(&position, self.search.memo.hash(&position))?;
            let known = goal.answer(self.search.memo.status(id));
            return known.map_or_else(
                || self.solve_part(id, goal, (goal == Goal::Outcome).then_some(0)),
                Ok,
            );
        };
        let ids =
            parts.iter_mut().map(|part| self.id_of_part(part)).collect::<Checked<Vec<_>>>()?;
        drop(parts);
        (1..).zip(&ids).try_fold(0, |sum, (number, &id)| {
            // The last part settles the outcome by having the value of the others, or not.
            let asked = (goal == Goal::Outcome && number == ids.len()).then_some(sum);
            Ok(sum ^ self.solve_part(id, goal.for_parts(ids.len()), asked)?)
        })
    }

    /// The part's value, or any other value than `asked` once `asked` is ruled out.
    #[inline(never)]
    fn solve_part(&mut self, root: Id, goal: Goal, asked: Option<Value>) -> Checked<Value> {
        let answer = |status: Status| {
            let is_ruled_out = |&value: &Value| status.ruled_out() & only(value) != 0;
            status.value().or_else(|| asked.filter(is_ruled_out).map(|value| value ^ 1))
        };
        if let Some(value) = answer(self.search.memo.status(root)) {
            return Ok(value);
        }
        match self.search.paused.take() {
            Some((question, spent)) if question == (root, goal, asked) => {
                self.budget.resume(spent, None)
            }
            _ => {
                self.search.unwind(self.budget);
                self.descend(root, goal)?;
            }
        }
        let mut copies = self.copies(root);
        loop {
            if let Some(value) = answer(self.search.memo.status(root)) {
                self.search.unwind(self.budget);
                return Ok(value);
            }
            let value_depth = if goal == Goal::Value { self.search.path.len() } else { 0 };
            let turn = match self.budget.next_turn(value_depth) {
                Turn::InOrder { until_moves } => self.search_in_order(until_moves, &mut copies),
                Turn::Pruning { until_work } => self.budget.prune(|budget| {
                    let until =
                        until_work.min(budget.pruned().saturating_add(budget.room().max(1)));
                    let (rules, Search { memo, stack, .. }) = (self.rules, &mut *self.search);
                    Pruning { rules, memo, budget, stack }.take_turn(root, asked, until)
                }),
            };
            if turn == Err(QueryError::Stopped) {
                self.search.paused = Some(((root, goal, asked), self.budget.spent));
            }
            turn?;
        }
    }
}
