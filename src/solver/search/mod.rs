//! Two searches that take turns on one memo.
//!
//! The search in order tries moves as the rules list them, and looks no further than it must for
//! an outcome. It copes with any depth and any number of moves, it finds the cycles, and every
//! error is its error. The pruning search is faster by far on most boards, but it reads every move
//! of a position and picks its own order, which may lead it astray. So it only ever helps: it fills
//! the memo, and gives up where it cannot go on.

mod counts;
mod options;
mod ordered;
mod pruning;
mod read;
mod small_set;
#[cfg(test)]
mod tests;
mod trend;
mod turns;

use alloc::borrow::ToOwned;
use alloc::vec::Vec;
use core::borrow::Borrow;
use core::fmt::Debug;
use core::hash::Hash;
use core::mem;

use self::ordered::{Edge, Frame};
use self::pruning::{Pruning, Stack};
use self::trend::Trends;
use self::turns::Turn;
pub(super) use self::turns::Turns;
use super::SearchError;
use super::budget::Budget;
use super::memo::{Id, Memo, Status, Value};
use crate::theory::{Convention, Owned, Rules};

/// The room on each stack that is kept between queries.
const KEPT: usize = 256;

type Found<T, R> = Result<T, SearchError<Owned<R>>>;

/// How much a search must find out about a position.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Goal {
    Outcome,
    Value,
}

impl Goal {
    /// The outcome of a sum of several parts takes their values.
    fn for_parts(self, count: usize) -> Self {
        if count > 1 { Self::Value } else { self }
    }

    /// The value, if it is known well enough. For the outcome, any win may count as 1.
    #[inline(always)]
    fn answer(self, status: Status) -> Option<Value> {
        let is_win = || self == Self::Outcome && status.ruled_out() & 1 == 1;
        status.value().or_else(|| is_win().then_some(1))
    }
}

/// Whether the values of parts add, as they do under normal play.
const fn adds<R: Rules>() -> bool {
    <R::Convention as Convention>::TERMINAL.is_lose()
}

/// The parts of a position, if it has any and their values add.
#[inline(always)]
fn parts_of<R: Rules>(rules: &R, position: &R::Position) -> Option<Vec<Owned<R>>> {
    let parts = if adds::<R>() { rules.parts(position) } else { None };
    parts.filter(|parts| !parts.is_empty())
}

/// What a solver keeps between queries.
#[derive(Clone)]
pub(super) struct Search<P> {
    memo: Memo<P>,
    trends: Trends,
    /// The stack of the search in order. After a panic it tells which marks to clear.
    path: Vec<Frame>,
    /// For each frame, the parts of the options that it has read and still needs.
    edges: Vec<Edge>,
    /// Scratch for the mex.
    seen: Vec<u64>,
}

impl<P: Hash + Eq + Clone + Debug> Search<P> {
    pub(super) fn new() -> Self {
        Self {
            memo: Memo::new(),
            trends: Trends::default(),
            path: Vec::new(),
            edges: Vec::new(),
            seen: Vec::new(),
        }
    }

    /// The memory that it holds between queries.
    pub(super) fn bytes(&self) -> u64 {
        self.memo.bytes()
    }

    /// Takes the search in order off its path.
    fn unwind(&mut self) {
        for frame in self.path.drain(..) {
            self.memo.update(frame.id, |status| status.on_path(false));
        }
    }

    /// Clears what a query left half done, and frees what it met in vain if that is much.
    #[inline]
    fn tidy(&mut self) {
        let waiting = self.path.len() + self.edges.len();
        if waiting > 0 || self.path.capacity().max(self.edges.capacity()) > KEPT {
            self.clear_stacks(waiting);
        }
    }

    #[cold]
    fn clear_stacks(&mut self, waiting: usize) {
        self.unwind();
        self.edges.clear();
        self.path.shrink_to(KEPT);
        self.edges.shrink_to(KEPT);
        if waiting > self.memo.len() / 8 {
            self.memo.forget_unknown();
        }
    }
}

/// One query's use of the search.
pub(super) struct Query<'a, R: Rules> {
    pub(super) rules: &'a R,
    pub(super) search: &'a mut Search<Owned<R>>,
    pub(super) budget: &'a mut Budget,
    pub(super) turns: &'a mut Turns,
}

impl<R: Rules> Query<'_, R> {
    /// The position's value. If the goal is its outcome, a win may give any value but 0.
    ///
    /// When memory runs out, it tries again without what it can do without: first what earlier
    /// queries left, then what pruning found.
    pub(super) fn solve(mut self, position: &R::Position, goal: Goal) -> Found<Value, R> {
        let (bytes, positions) = (self.budget.bytes, self.budget.positions());
        loop {
            self.budget.admit(position)?;
            self.search.tidy();
            let inherited = self.search.bytes();
            let result =
                self.budget.spend_bytes(inherited).and_then(|()| self.solve_sum(position, goal));
            self.search.tidy();
            self.budget.bytes = bytes;
            let pruned = mem::take(&mut self.turns.pruning.bytes);
            match result {
                Ok(value) => return Ok(value),
                Err(SearchError::TooMuchMemory { .. }) if self.budget.is_much(inherited) => {}
                Err(SearchError::TooMuchMemory { .. }) if self.budget.is_much(pruned) => {
                    self.turns.pruning.has_given_up = true;
                }
                Err(error) => return Err(error),
            }
            *self.search = Search::new();
            self.budget.forget_positions_after(positions);
        }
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

    /// The part's value, or any value but `asked` once that one is ruled out.
    #[inline(never)]
    fn solve_part(&mut self, root: Id, goal: Goal, asked: Option<Value>) -> Found<Value, R> {
        let answer = |status: Status| {
            let is_ruled_out = |&value: &Value| status.ruled_out().unbounded_shr(value) & 1 == 1;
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
            match self.turns.next(self.budget.moves(), value_depth) {
                Turn::InOrder { until_moves } => self.search_in_order(until_moves, &mut copies)?,
                Turn::Pruning { until_work } => Pruning {
                    rules: self.rules,
                    memo: &mut self.search.memo,
                    budget: self.budget,
                    effort: &mut self.turns.pruning,
                    stack: &mut stack,
                }
                .take_turn(root, asked, until_work),
            }
        }
    }
}
