//! Depth-first search, on a stack of its own.
//!
//! A list of moves borrows its position, so it cannot wait on the stack. A position that meets an
//! unsolved option is set aside with a count of the moves that it has read, and lists its moves
//! anew when it resumes. Before it is set aside it reads as many moves again as it had read, so
//! that the skipping stays in proportion to the moves.

use alloc::borrow::ToOwned;
use alloc::vec::Vec;
use core::borrow::Borrow;
use core::{array, mem};

use super::SearchError;
use super::budget::Budget;
use super::index::Id;
use super::memo::{Memo, ON_PATH, Status, UNSOLVED, WON, make_room};
use crate::theory::{Convention, Owned, Rules};

/// How much the search must find out about a position.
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

    #[inline]
    fn is_met_by(self, status: Status) -> bool {
        status < WON || (status == WON && self == Self::Outcome)
    }
}

/// The options that are looked up together, so that their waits for memory overlap.
const BATCH: usize = 10;

/// Marks an edge whose option has more parts, in the edges that follow.
const MORE_PARTS: Id = 1 << 31;

/// A position that the search is working on.
#[derive(Clone)]
struct Frame {
    id: Id,
    /// How many of the edges on top of the stack are this position's.
    edges: u32,
    /// How many of those are known to be solved.
    solved: u32,
    goal: Goal,
    has_read_all: bool,
    moves_read: usize,
    /// The values below 64 of options that were solved when read. Those need no edge.
    small_values: u64,
}

enum Step {
    Descend(Id, Goal),
    Solved(Status),
}

#[derive(Clone)]
pub(super) struct Search<P> {
    pub(super) memo: Memo<P>,
    path: Vec<Frame>,
    /// For each frame, the parts of the options that it has read and still needs.
    edges: Vec<Id>,
    /// Scratch for the mex.
    seen: Vec<u64>,
}

type Found<T, R> = Result<T, SearchError<Owned<R>>>;

impl<P: core::hash::Hash + Eq> Search<P> {
    pub(super) fn new() -> Self {
        Self { memo: Memo::new(), path: Vec::new(), edges: Vec::new(), seen: Vec::new() }
    }

    /// Clears what an error or a panic left half done.
    fn abandon(&mut self) {
        let is_worth_freeing = self.path.len() + self.edges.len() > self.memo.positions.len() / 8;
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
    const ADDS: bool = <R::Convention as Convention>::TERMINAL.is_lose();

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
        let hash = self.prepare(&mut position);
        self.add_option(&position, hash, goal, |_| false)?;
        let goal = goal.for_parts(self.search.edges.len());
        (0..self.search.edges.len()).try_fold(0, |sum, edge| {
            let id = self.search.edges[edge] & !MORE_PARTS;
            self.run(id, goal)?;
            Ok(sum ^ self.status(id))
        })
    }

    #[inline]
    fn status(&self, edge: Id) -> Status {
        self.search.memo.statuses[(edge & !MORE_PARTS) as usize]
    }

    fn run(&mut self, root: Id, goal: Goal) -> Found<(), R> {
        if goal.is_met_by(self.status(root)) {
            return Ok(());
        }
        self.descend(root, goal)?;
        let mut position = self.search.memo.positions[root as usize].clone();
        let scratch = &mut array::from_fn(|_| position.clone());
        while let Some(mut frame) = self.search.path.last().cloned() {
            position.clone_from(&self.search.memo.positions[frame.id as usize]);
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
            return Err(SearchError::EndlessPlay { position: memo.positions[id as usize].clone() });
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
            let has_won = self.read_moves(frame, position, scratch)?;
            frame.edges = (self.search.edges.len() - base)
                .try_into()
                .map_err(|_| SearchError::OutOfMemory)?;
            if has_won {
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
    fn sum(&self, option: &[Id]) -> Status {
        option.iter().fold(0, |sum, &part| sum ^ self.status(part))
    }

    /// Reads moves until they end or an unsolved option has waited long enough. Says whether the
    /// goal is the outcome and a move wins.
    #[inline]
    fn read_moves(
        &mut self,
        frame: &mut Frame,
        position: &R::Position,
        scratch: &mut [Owned<R>; BATCH],
    ) -> Found<bool, R> {
        let (mut read, mut small_values, mut pause_at) =
            (frame.moves_read, frame.small_values, usize::MAX);
        let mut moves = self.rules.moves(position);
        if let Some(last) = read.checked_sub(1) {
            moves.nth(last);
        }
        loop {
            // The first move often leads somewhere new, and any move may settle an outcome.
            let wanted = if read == 0 || frame.goal == Goal::Outcome { 1 } else { BATCH };
            let (mut hashes, mut count) = ([0; BATCH], 0);
            for ((option, hash), mv) in
                scratch.iter_mut().zip(&mut hashes[..wanted]).zip(&mut moves)
            {
                position.clone_into(option);
                self.rules.play_unchecked(option, &mv);
                (*hash, count) = (self.prepare(option), count + 1);
            }
            self.search.memo.ids.fetch(&hashes[..count]);
            for (option, &hash) in scratch.iter().zip(&hashes[..count]) {
                self.budget.spend_move()?;
                let is_settled = |status| status < u64::BITS || frame.goal == Goal::Outcome;
                match self.add_option(option, hash, frame.goal, is_settled)? {
                    None => pause_at = pause_at.min(read.saturating_mul(2)),
                    Some(0) if frame.goal == Goal::Outcome => return Ok(true),
                    Some(status) => small_values |= 1u64.unbounded_shl(status),
                }
                read += 1;
            }
            frame.has_read_all = count < wanted;
            if frame.has_read_all || read > pause_at {
                break;
            }
        }
        (frame.moves_read, frame.small_values) = (read, small_values);
        Ok(false)
    }

    /// The status of `position`, if it is known well enough for the goal. It pushes an edge for
    /// each part, unless the status is known and `is_settled`.
    #[inline(always)]
    fn add_option(
        &mut self,
        position: &Owned<R>,
        hash: u64,
        goal: Goal,
        is_settled: impl Fn(Status) -> bool,
    ) -> Found<Option<Status>, R> {
        let parts = if Self::ADDS { self.rules.parts(position.borrow()) } else { None };
        let Some(mut parts) = parts.filter(|parts| !parts.is_empty()) else {
            let id = self.id_of(position, hash)?;
            let status = Some(self.status(id)).filter(|&status| goal.is_met_by(status));
            if !status.is_some_and(is_settled) {
                self.push_edge(id)?;
            }
            return Ok(status);
        };
        let (start, last, mut sum) = (self.search.edges.len(), parts.len() - 1, Some(0));
        let goal = goal.for_parts(parts.len());
        for (index, part) in parts.iter_mut().enumerate() {
            let hash = self.prepare(part);
            let id = self.id_of(part, hash)?;
            self.push_edge(if index < last { id | MORE_PARTS } else { id })?;
            sum = sum.filter(|_| goal.is_met_by(self.status(id))).map(|sum| sum ^ self.status(id));
        }
        if sum.is_some_and(is_settled) {
            self.search.edges.truncate(start);
        }
        Ok(sum)
    }

    #[inline(always)]
    fn id_of(&mut self, position: &Owned<R>, hash: u64) -> Found<Id, R> {
        self.search.memo.find(position, hash).map_or_else(|| self.add_position(position, hash), Ok)
    }

    /// Puts a position in its canonical form, and gives its hash.
    #[inline(always)]
    fn prepare(&self, position: &mut Owned<R>) -> u64 {
        self.rules.canonicalize(position);
        self.search.memo.hash(position)
    }

    fn push_edge(&mut self, edge: Id) -> Found<(), R> {
        make_room(&mut self.search.edges).ok_or(SearchError::OutOfMemory)?;
        self.search.edges.push(edge);
        Ok(())
    }

    #[inline(never)]
    fn add_position(&mut self, position: &Owned<R>, hash: u64) -> Found<Id, R> {
        self.budget.spend_position()?;
        self.search.memo.insert(position.clone(), hash).ok_or(SearchError::OutOfMemory)
    }

    /// The status of a position whose options are all solved, with no win among them if the goal
    /// is the outcome.
    fn conclude(&mut self, frame: &Frame, base: usize) -> Status {
        if frame.goal == Goal::Outcome {
            return if frame.moves_read == 0 && !Self::ADDS { WON } else { 0 };
        }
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
