//! Depth-first search, on a stack of its own.
//!
//! A list of moves borrows its position, so it cannot wait on the stack. A position that meets an
//! unsolved option is set aside with a count of the moves that it has read, and lists its moves
//! anew when it resumes. Before it is set aside it reads as many moves again as it had read, so
//! that the skipping stays in proportion to the moves.

use alloc::vec::Vec;
use core::borrow::Borrow;
use core::{array, mem};

use super::SearchError;
use super::budget::Budget;
use super::index::Id;
use super::memo::{Memo, ON_PATH, Status, UNSOLVED, WON, make_room};
use super::read::BATCH;
use super::trend::Trends;
use crate::theory::{Convention, Owned, Rules};

/// How much the search must find out about a position.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Goal {
    Outcome,
    Value,
}

impl Goal {
    /// The outcome of a sum of several parts takes their values.
    pub(super) fn for_parts(self, count: usize) -> Self {
        if count > 1 { Self::Value } else { self }
    }

    #[inline]
    pub(super) fn is_met_by(self, status: Status) -> bool {
        status < WON || (status == WON && self == Self::Outcome)
    }
}

/// Marks an edge whose option has more parts, in the edges that follow.
pub(super) const MORE_PARTS: Id = 1 << 31;

/// A position that the search is working on.
#[derive(Clone)]
pub(super) struct Frame {
    id: Id,
    /// How many of the edges on top of the stack are this position's.
    edges: u32,
    /// How many of those are known to be solved.
    solved: u32,
    pub(super) goal: Goal,
    pub(super) has_read_all: bool,
    pub(super) moves_read: usize,
    /// The values below 64 of options that were solved when read. Those need no edge.
    pub(super) small_values: u64,
}

impl Frame {
    /// Whether the goal is the outcome, and an option is known to lose.
    #[inline]
    pub(super) fn has_won(&self) -> bool {
        self.goal == Goal::Outcome && self.small_values & 1 == 1
    }
}

enum Step {
    Descend(Id, Goal),
    Solved(Status),
}

#[derive(Clone)]
pub(super) struct Search<P> {
    pub(super) memo: Memo<P>,
    pub(super) trends: Trends,
    path: Vec<Frame>,
    /// For each frame, the parts of the options that it has read and still needs.
    pub(super) edges: Vec<Id>,
    /// Scratch for the mex.
    seen: Vec<u64>,
}

pub(super) type Found<T, R> = Result<T, SearchError<Owned<R>>>;

impl<P: core::hash::Hash + Eq> Search<P> {
    pub(super) fn new() -> Self {
        Self {
            memo: Memo::new(),
            trends: Trends::default(),
            path: Vec::new(),
            edges: Vec::new(),
            seen: Vec::new(),
        }
    }

    /// Clears what an error or a panic left half done.
    fn abandon(&mut self) {
        let is_worth_freeing = self.path.len() + self.edges.len() > self.memo.statuses.len() / 8;
        for frame in mem::take(&mut self.path) {
            self.memo.statuses[frame.id as usize] = UNSOLVED;
        }
        self.edges = Vec::new();
        if is_worth_freeing {
            self.memo.forget_unsolved();
        }
    }
}

/// One query's use of the search.
pub(super) struct Query<'a, R: Rules> {
    pub(super) rules: &'a R,
    pub(super) search: &'a mut Search<Owned<R>>,
    pub(super) budget: &'a mut Budget,
}

impl<R: Rules> Query<'_, R> {
    pub(super) const ADDS: bool = <R::Convention as Convention>::TERMINAL.is_lose();

    /// The position's value, or `WON` if the goal is its outcome. Only a loss gives 0.
    pub(super) fn solve(mut self, position: Owned<R>, goal: Goal) -> Found<Status, R> {
        if !self.search.path.is_empty() || !self.search.edges.is_empty() {
            self.search.abandon();
        }
        let result = self.solve_parts(position, goal);
        match result {
            Ok(_) => self.search.path.shrink_to(1024),
            Err(_) => self.search.abandon(),
        }
        self.search.edges.clear();
        self.search.edges.shrink_to(1024);
        result
    }

    fn solve_parts(&mut self, mut position: Owned<R>, goal: Goal) -> Found<Status, R> {
        self.rules.canonicalize(&mut position);
        match self.parts(&position) {
            Some(parts) => self.push_parts(parts)?,
            None => {
                let id = self.id_of(&position, self.search.memo.hash(&position))?;
                self.push_edge(id)?;
            }
        }
        let goal = goal.for_parts(self.search.edges.len());
        (0..self.search.edges.len()).try_fold(0, |sum, edge| {
            let id = self.search.edges[edge] & !MORE_PARTS;
            self.run(id, goal)?;
            Ok(sum ^ self.status(id))
        })
    }

    #[inline]
    pub(super) fn status(&self, edge: Id) -> Status {
        self.search.memo.statuses[(edge & !MORE_PARTS) as usize]
    }

    fn run(&mut self, root: Id, goal: Goal) -> Found<(), R> {
        if goal.is_met_by(self.status(root)) {
            return Ok(());
        }
        self.descend(root, goal)?;
        let mut position = self.search.memo.positions[root].clone();
        let scratch = &mut array::from_fn(|_| position.clone());
        while let Some(mut frame) = self.search.path.last().cloned() {
            position.clone_from(&self.search.memo.positions[frame.id]);
            match self.resume(&mut frame, position.borrow(), scratch)? {
                Step::Descend(id, goal) => {
                    let top = self.search.path.len() - 1;
                    self.search.path[top] = frame;
                    self.descend(id, goal)?;
                }
                Step::Solved(status) => {
                    self.search.memo.statuses[frame.id as usize] = status;
                    self.search.edges.truncate(self.search.edges.len() - frame.edges as usize);
                    self.search.path.pop();
                }
            }
        }
        Ok(())
    }

    fn descend(&mut self, id: Id, goal: Goal) -> Found<(), R> {
        let Search { memo, path, .. } = &mut *self.search;
        if memo.statuses[id as usize] == ON_PATH {
            return Err(SearchError::EndlessPlay { position: memo.positions[id].clone() });
        }
        make_room(path).ok_or(SearchError::OutOfMemory)?;
        path.push(Frame {
            id,
            edges: 0,
            solved: 0,
            goal,
            has_read_all: false,
            moves_read: 0,
            small_values: 0,
        });
        memo.statuses[id as usize] = ON_PATH;
        Ok(())
    }

    /// Works on the top frame until it is solved or needs another position solved first.
    fn resume(
        &mut self,
        frame: &mut Frame,
        position: &R::Position,
        scratch: &mut [Owned<R>; BATCH],
    ) -> Found<Step, R> {
        let base = self.search.edges.len() - frame.edges as usize;
        loop {
            if let Some(step) = self.review(frame, base) {
                return Ok(step);
            }
            if frame.has_read_all {
                return Ok(Step::Solved(self.conclude(frame, base)));
            }
            self.read_moves(frame, position, scratch)?;
            frame.edges = (self.search.edges.len() - base)
                .try_into()
                .map_err(|_| SearchError::OutOfMemory)?;
            if frame.has_won() {
                return Ok(Step::Solved(WON));
            }
        }
    }

    /// Goes on through the options read so far, to one that is unsolved or that settles the goal.
    fn review(&self, frame: &mut Frame, base: usize) -> Option<Step> {
        let waiting = &self.search.edges[base + frame.solved as usize..];
        for option in waiting.split_inclusive(|edge| edge & MORE_PARTS == 0) {
            let goal = frame.goal.for_parts(option.len());
            if let Some(unsolved) = option.iter().find(|&&part| !goal.is_met_by(self.status(part)))
            {
                return Some(Step::Descend(unsolved & !MORE_PARTS, goal));
            }
            if frame.goal == Goal::Outcome && self.sum(option) == 0 {
                return Some(Step::Solved(WON));
            }
            frame.solved += option.len() as u32;
        }
        None
    }

    #[inline]
    pub(super) fn sum(&self, option: &[Id]) -> Status {
        option.iter().fold(0, |sum, &part| sum ^ self.status(part))
    }

    /// The status of a position whose options are all solved, with no win among them if the goal
    /// is the outcome.
    fn conclude(&mut self, frame: &Frame, base: usize) -> Status {
        if frame.goal == Goal::Outcome {
            return if frame.moves_read == 0 && !Self::ADDS { WON } else { 0 };
        }
        let options = self.search.edges[base..].split_inclusive(|edge| edge & MORE_PARTS == 0);
        let bits = options.map(|option| 1u64.unbounded_shl(self.sum(option)));
        match bits.fold(frame.small_values, |all, bit| all | bit) {
            u64::MAX => self.large_mex(frame, base),
            small_values => small_values.trailing_ones(),
        }
    }

    /// The mex of options that have every value below 64.
    #[inline(never)]
    fn large_mex(&mut self, frame: &Frame, base: usize) -> Status {
        let mut seen = mem::take(&mut self.search.seen);
        seen.clear();
        seen.push(frame.small_values);
        // The mex is at most the number of options.
        seen.resize(frame.moves_read / 64 + 1, 0);
        for option in self.search.edges[base..].split_inclusive(|edge| edge & MORE_PARTS == 0) {
            let value = self.sum(option) as usize;
            seen.get_mut(value / 64).into_iter().for_each(|word| *word |= 1 << (value % 64));
        }
        let full = seen.iter().take_while(|&&word| word == u64::MAX).count();
        let mex = 64 * full as Status + seen[full].trailing_ones();
        self.search.seen = seen;
        mex
    }
}
