//! Depth-first search in the order of the moves, on a stack of its own.
//!
//! A list of moves borrows its position, so it cannot wait on the stack. A position that meets an
//! unsolved option is set aside with a count of the moves that it has read, and lists its moves
//! anew when it resumes. Before it is set aside it reads as many moves again as it had read, so
//! that the skipping stays in proportion to the moves.

mod path;
mod read;
mod trend;

use alloc::vec;
use alloc::vec::Vec;
use core::borrow::Borrow;
use core::mem;

pub(in crate::solver) use self::path::Search;
use self::path::{Edge, Frame};
use self::read::BATCH;
use super::goal::{Goal, adds};
use crate::solver::budget::Budget;
use crate::solver::memo::{Id, Status, Value, only};
use crate::theory::{Checked, Owned, QueryError, Rules, bits};

/// One query's use of the search.
pub(in crate::solver) struct Query<'a, 'w, R: Rules> {
    pub(in crate::solver) rules: &'a R,
    pub(in crate::solver) search: &'a mut Search<Owned<R>>,
    pub(in crate::solver) budget: &'a mut Budget<'w>,
}

/// Room for the position at hand, and for a batch of its options.
pub(super) struct Copies<P>(Vec<P>);

enum Progress {
    Descend(Id, Goal),
    Solved(Status),
}

impl<R: Rules> Query<'_, '_, R> {
    pub(super) fn copies(&self, root: Id) -> Copies<Owned<R>> {
        Copies(vec![self.search.memo.position(root).clone(); BATCH + 1])
    }

    /// Goes on until the root is solved, or the query's count of moves reaches `until`.
    pub(super) fn search_in_order(
        &mut self,
        until: u64,
        Copies(copies): &mut Copies<Owned<R>>,
    ) -> Checked<()> {
        let Some((scratch, [position])) = copies.split_first_chunk_mut() else { unreachable!() };
        while self.budget.moves() < until
            && let Some(mut frame) = self.search.path.last().cloned()
        {
            position.clone_from(self.search.memo.position(frame.id));
            let progress = self.resume(&mut frame, (*position).borrow(), scratch);
            if let Ok(Progress::Solved(status)) = progress {
                self.search.memo.update(frame.id, |known| known.on_path(false).and(status));
                self.search.edges.truncate(self.search.edges.len() - frame.edges as usize);
                self.search.path.pop();
                // The way back up a long path may try no move.
                self.budget.work(1)?;
            } else {
                let top = self.search.path.len() - 1;
                self.search.path[top] = frame;
                if let Progress::Descend(id, goal) = progress? {
                    self.descend(id, goal)?;
                }
            }
        }
        Ok(())
    }

    pub(super) fn descend(&mut self, id: Id, goal: Goal) -> Checked<()> {
        let Search { memo, path, .. } = &mut *self.search;
        if memo.status(id).is_on_path() {
            return Err(QueryError::endless(memo.position(id)));
        }
        self.budget.make_room(path)?;
        path.push(Frame {
            id,
            edges: 0,
            solved: 0,
            goal,
            has_read_all: false,
            moves_read: 0,
            small_values: 0,
        });
        memo.update(id, |status| status.on_path(true));
        Ok(())
    }

    /// Works on the top frame until it is solved or needs another position solved first.
    fn resume(
        &mut self,
        frame: &mut Frame,
        position: &R::Position,
        scratch: &mut [Owned<R>; BATCH],
    ) -> Checked<Progress> {
        let base = self.search.edges.len() - frame.edges as usize;
        loop {
            if let Some(progress) = self.review(frame, base) {
                return Ok(progress);
            }
            if frame.has_read_all {
                return Ok(Progress::Solved(self.conclude(frame, base)));
            }
            // After a stop the last batch is read again. An option that is met twice does no harm.
            let read = self.read_moves(frame, position, scratch);
            frame.edges =
                (self.search.edges.len() - base).try_into().map_err(|_| QueryError::OutOfMemory)?;
            read?;
            if frame.has_won() {
                return Ok(Progress::Solved(Status::WON));
            }
        }
    }

    /// Goes on through the options read so far, to one that is unsolved or that settles the goal.
    fn review(&self, frame: &mut Frame, base: usize) -> Option<Progress> {
        for option in Edge::options(&self.search.edges[base + frame.solved as usize..]) {
            let goal = frame.goal.for_parts(option.len());
            match self.search.sum(option, goal) {
                Err(unsolved) => return Some(Progress::Descend(unsolved, goal)),
                Ok(0) if frame.goal == Goal::Outcome => return Some(Progress::Solved(Status::WON)),
                Ok(_) => frame.solved += option.len() as u32,
            }
        }
        None
    }

    /// The values of the options that needed edges, once all are solved.
    #[inline]
    fn values(&self, base: usize) -> impl Iterator<Item = Value> {
        Edge::options(&self.search.edges[base..])
            .flat_map(|option| self.search.sum(option, Goal::Value))
    }

    /// The status of a position whose options are all solved, with no win among them if the goal
    /// is the outcome.
    fn conclude(&mut self, frame: &Frame, base: usize) -> Status {
        if frame.goal == Goal::Outcome {
            let is_won = frame.moves_read == 0 && !adds::<R>();
            return if is_won { Status::WON } else { Status::exactly(0) };
        }
        let value = match self.values(base).fold(frame.small_values, |all, value| all | only(value))
        {
            u64::MAX => self.large_mex(frame, base),
            small_values => small_values.trailing_ones(),
        };
        self.budget.spent.turns.note_value(value);
        Status::exactly(value)
    }

    /// The mex of options that have every value below 64.
    #[inline(never)]
    fn large_mex(&mut self, frame: &Frame, base: usize) -> Value {
        let mut seen = mem::take(&mut self.search.seen);
        seen.clear();
        seen.push(u64::MAX);
        // Each larger value below the mex takes an edge.
        seen.resize(frame.edges as usize / 64 + 2, 0);
        for value in self.values(base) {
            bits::try_insert(&mut seen, value as usize);
        }
        let mex = bits::next_absent(&seen, 0) as Value;
        self.search.seen = seen;
        mex
    }
}
