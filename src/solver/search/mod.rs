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
use core::borrow::Borrow;

pub(super) use self::goal::Goal;
use self::goal::parts_of;
use self::ordered::Edge;
pub(super) use self::ordered::{Query, Search};
use self::pruning::{Pruning, Stack};
use super::budget::Turn;
use super::error::Found;
use super::memo::{Id, Status, Value, only};
use crate::theory::Rules;

impl<R: Rules> Query<'_, R> {
    /// The position's value. If the goal is its outcome, a win may give any value but 0.
    pub(super) fn solve(mut self, position: &R::Position, goal: Goal) -> Found<Value, R> {
        self.search.tidy();
        let result = self.solve_sum(position, goal);
        self.search.tidy();
        result
    }

    fn solve_sum(&mut self, position: &R::Position, goal: Goal) -> Found<Value, R> {
        let mut position = position.to_owned();
        self.rules.canonicalize(&mut position);
        match parts_of(self.rules, position.borrow()) {
            Some(parts) => self.push_parts(parts)?,
            None => {
                let id = self.id_of(&position, self.search.memo.hash(&position))?;
                if let Some(value) = goal.answer(self.search.memo.status(id)) {
                    return Ok(value);
                }
                self.push_edge(Edge::last(id))?;
            }
        }
        let count = self.search.edges.len();
        let mut sum = 0;
        for number in 0..count {
            // The last part settles the outcome by having the value of the others, or not.
            let asked = (goal == Goal::Outcome && number + 1 == count).then_some(sum);
            sum ^= self.solve_part(self.search.edges[number].id(), goal.for_parts(count), asked)?;
            self.search.edges.truncate(count);
        }
        self.search.edges.clear();
        Ok(sum)
    }

    /// The part's value, or any other value than `asked` once `asked` is ruled out.
    #[inline(never)]
    fn solve_part(&mut self, root: Id, goal: Goal, asked: Option<Value>) -> Found<Value, R> {
        let answer = |status: Status| {
            let is_ruled_out = |&value: &Value| status.ruled_out() & only(value) != 0;
            status.value().or_else(|| asked.filter(is_ruled_out).map(|value| value ^ 1))
        };
        if let Some(value) = answer(self.search.memo.status(root)) {
            return Ok(value);
        }
        let mut copies = self.start(root, goal)?;
        let mut stack = Stack::new();
        loop {
            if let Some(value) = answer(self.search.memo.status(root)) {
                self.search.unwind();
                stack.free(self.budget);
                return Ok(value);
            }
            let value_depth = if goal == Goal::Value { self.search.path.len() } else { 0 };
            match self.budget.turns.next(self.budget.moves(), value_depth) {
                Turn::InOrder { until_moves } => self.search_in_order(until_moves, &mut copies)?,
                Turn::Pruning { until_work } => self.budget.prune(|budget| {
                    let (rules, memo, stack) = (self.rules, &mut self.search.memo, &mut stack);
                    Pruning { rules, memo, budget, stack }.take_turn(root, asked, until_work)
                }),
            }
        }
    }
}
