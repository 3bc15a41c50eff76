//! Gives each position a value that follows from the values of all its options, as its genus and
//! its remoteness do. Neither adds over parts, so the walk takes positions whole.
//!
//! A list of moves borrows its position, so it cannot wait on the stack. A position lists its moves once up to the
//! first unsolved option, and once more for the rest when that option is solved. The first pass charges the budget
//! for every move. So a position with too many moves is refused before any memory is spent on them. And a walk over
//! long positions goes deep, and runs out of memory, before it goes wide.

use alloc::borrow::ToOwned;
use alloc::vec::Vec;
use core::borrow::Borrow;
use core::fmt::Debug;
use core::hash::Hash;
use core::mem;

use super::budget::{Budget, Spent};
use super::memo::{Id, Memo, Status, Value};
use crate::theory::reach::play_into;
use crate::theory::{Checked, Internal, Owned, QueryError, Rules};

/// A position that the walk is working on.
#[derive(Clone)]
struct Frame {
    id: Id,
    /// Where its options start on the stack.
    start: usize,
    /// Where the options that are not known to be solved start.
    unsolved: usize,
    /// Whether some of its options are not on the stack yet.
    has_more: bool,
}

/// What the walks keep between queries: the memo and, after a stop or a panic, the stacks.
#[derive(Clone)]
pub(super) struct Trail<P> {
    memo: Memo<P>,
    path: Vec<Frame>,
    /// The ids of each frame's options. They turn into values as they are found solved.
    options: Vec<u32>,
    /// The root of a walk that was stopped, what it had spent, and the moves that it keeps.
    paused: Option<(Id, Spent, u64)>,
}

impl<P: Hash + Eq + Clone + Debug> Trail<P> {
    pub(super) fn new() -> Self {
        Self { memo: Memo::new(), path: Vec::new(), options: Vec::new(), paused: None }
    }

    pub(super) fn bytes(&self) -> u64 {
        self.memo.bytes() + (size_of_val(&self.path[..]) + size_of_val(&self.options[..])) as u64
    }

    /// Leaves the path, so that the next walk does not take it for a cycle. Gives how many options
    /// were waiting.
    fn unwind(&mut self) -> usize {
        for frame in mem::take(&mut self.path) {
            self.memo.update(frame.id, |status| status.on_path(false));
        }
        mem::take(&mut self.options).len()
    }
}

/// One query's walk. `fold` gives a position's value from those of its options, in any order.
pub(super) struct Walk<'a, 'w, R: Rules, F> {
    rules: &'a R,
    trail: &'a mut Trail<Owned<R>>,
    budget: &'a mut Budget<'w>,
    fold: F,
    /// The moves of the positions that were entered in full.
    kept: u64,
}

impl<'a, 'w, R: Rules, F: FnMut(&mut [Value], &mut Budget) -> Checked<Value>> Walk<'a, 'w, R, F> {
    pub(super) fn new(
        rules: &'a R,
        trail: &'a mut Trail<Owned<R>>,
        budget: &'a mut Budget<'w>,
        fold: F,
    ) -> Self {
        Self { rules, trail, budget, fold, kept: 0 }
    }

    pub(super) fn value(&mut self, position: &R::Position) -> Checked<Value> {
        self.rules.check_position(position)?;
        self.solve(position.to_owned())
    }

    /// The value of what a listed move leaves.
    pub(super) fn value_after(&mut self, position: &R::Position, mv: &R::Move) -> Checked<Value> {
        self.budget.list(position)?;
        let mut option = position.to_owned();
        play_into(self.rules, position, mv, &mut option)?;
        self.solve(option)
    }

    fn solve(&mut self, mut position: Owned<R>) -> Checked<Value> {
        let root = self.id_of(&mut position)?;
        if let Some(value) = self.trail.memo.status(root).value() {
            return Ok(value);
        }
        match self.trail.paused.take() {
            Some((id, spent, kept)) if id == root => self.budget.resume(spent, Some(kept)),
            _ => _ = self.trail.unwind(),
        }
        let result = self.run(root, position);
        if matches!(result, Err(QueryError::Stopped)) {
            self.trail.paused = Some((root, self.budget.spent, self.kept));
        } else {
            let waiting = self.trail.unwind();
            self.trail.memo.forget_unknown(self.rules, waiting);
        }
        result
    }

    fn run(&mut self, root: Id, position: Owned<R>) -> Checked<Value> {
        let (copies, mut value) = (&mut [position.clone(), position], 0);
        self.kept = self.budget.moves();
        if self.trail.path.is_empty() {
            self.enter(root, copies)?;
        }
        while let Some(frame) = self.trail.path.last_mut() {
            while let Some(option) = self.trail.options.get_mut(frame.unsolved)
                && let Some(value) = self.trail.memo.status(*option).value()
            {
                (*option, frame.unsolved) = (value, frame.unsolved + 1);
            }
            let Frame { id, start, unsolved, has_more } = *frame;
            if let Some(&option) = self.trail.options.get(unsolved) {
                self.enter(option, copies)?;
            } else if has_more {
                self.read_rest(id, unsolved - start, copies)?;
                self.trail.path.last_mut().into_iter().for_each(|frame| frame.has_more = false);
            } else {
                self.budget.work(1)?;
                value = (self.fold)(&mut self.trail.options[start..], self.budget)?;
                self.trail.memo.update(id, |_| Status::exactly(value));
                self.trail.options.truncate(start);
                self.trail.path.pop();
            }
        }
        Ok(value)
    }

    /// Puts an unsolved position on the path, and its options on the stack up to an unsolved one.
    fn enter(&mut self, id: Id, [position, option]: &mut [Owned<R>; 2]) -> Checked<()> {
        position.clone_from(self.trail.memo.position(id));
        if self.trail.memo.status(id).is_on_path() {
            return Err(QueryError::endless(position));
        }
        let (position, start): (&R::Position, _) = ((*position).borrow(), self.trail.options.len());
        self.rules.check_position(position)?;
        let mut moves = self.rules.capped_moves(position, Internal);
        self.budget.check_moves(moves.size_hint().0 as u64)?;
        let mut read = || {
            while let Some(mv) = moves.next() {
                self.budget.spend_moves(1)?;
                let id = self.push_option(position, &mv, option)?;
                if self.trail.memo.status(id).value().is_none() {
                    return moves.try_fold(false, |_, _| self.budget.spend_moves(1).map(|()| true));
                }
            }
            Ok(false)
        };
        let has_more = read().inspect_err(|error| {
            // After a stop the position is entered anew.
            if *error == QueryError::Stopped {
                self.trail.options.truncate(start);
            }
        })?;
        self.kept = self.budget.moves();
        self.budget.make_room(&mut self.trail.path)?;
        self.trail.path.push(Frame { id, start, unsolved: start, has_more });
        self.trail.memo.update(id, |status| status.on_path(true));
        Ok(())
    }

    /// Puts the options after the first `read` on the stack.
    fn read_rest(
        &mut self,
        id: Id,
        read: usize,
        [position, option]: &mut [Owned<R>; 2],
    ) -> Checked<()> {
        position.clone_from(self.trail.memo.position(id));
        let (rules, position): (_, &R::Position) = (self.rules, (*position).borrow());
        rules.capped_moves(position, Internal).skip(read).try_for_each(|mv| {
            self.push_option(position, &mv, option).and_then(|_| self.budget.work(1))
        })
    }

    #[inline]
    fn push_option(
        &mut self,
        position: &R::Position,
        mv: &R::Move,
        option: &mut Owned<R>,
    ) -> Checked<Id> {
        play_into(self.rules, position, mv, option)?;
        let id = self.id_of(option)?;
        self.budget.make_room(&mut self.trail.options)?;
        self.trail.options.push(id);
        Ok(id)
    }

    /// Gives the id of a position, up to symmetry, which is new if the position is.
    #[inline]
    fn id_of(&mut self, position: &mut Owned<R>) -> Checked<Id> {
        self.rules.apply_symmetry(position, Internal);
        self.trail.memo.id_of(self.rules, position, self.trail.memo.hash(position), self.budget)
    }
}
