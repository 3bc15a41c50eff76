//! Gives each position a value that follows from the values of all its options, as its genus and
//! its remoteness do. Neither adds over parts, so the walk takes positions whole.
//!
//! A list of moves borrows its position, so it cannot wait on the stack. A position lists its moves
//! once up to the first unsolved option, and once more for the rest when that option is solved.
//! The first pass pays for every move. So a position with too many is refused before any memory is
//! spent on them, and a long one goes deep, and runs out of memory, before it goes wide.

use alloc::borrow::ToOwned;
use alloc::vec::Vec;
use core::borrow::Borrow;

use super::budget::Budget;
use super::error::{Found, SearchError};
use super::memo::{Id, Memo, Status, Value};
use crate::theory::reach::play_into;
use crate::theory::{Owned, Rules};

/// A position that the walk is working on.
struct Frame {
    id: Id,
    /// Where its options start on the stack.
    start: usize,
    /// Where the options that are not known to be solved start.
    unsolved: usize,
    /// Whether some of its options are not on the stack yet.
    has_more: bool,
}

/// One query's walk. `fold` gives a position's value from those of its options, in any order.
pub(super) struct Walk<'a, R: Rules, F> {
    rules: &'a R,
    memo: &'a mut Memo<Owned<R>>,
    budget: &'a mut Budget,
    fold: F,
    path: Vec<Frame>,
    /// The ids of each frame's options. They turn into values as they are found solved.
    options: Vec<u32>,
}

impl<'a, R: Rules, F: FnMut(&mut [Value], &mut Budget) -> Found<Value, R>> Walk<'a, R, F> {
    pub(super) fn new(
        rules: &'a R,
        memo: &'a mut Memo<Owned<R>>,
        budget: &'a mut Budget,
        fold: F,
    ) -> Self {
        Self { rules, memo, budget, fold, path: Vec::new(), options: Vec::new() }
    }

    pub(super) fn value(&mut self, position: &R::Position) -> Found<Value, R> {
        self.rules.check_position(position).map_err(SearchError::Limit)?;
        self.solve(position.to_owned())
    }

    /// The value of what a listed move leaves.
    pub(super) fn value_after(&mut self, position: &R::Position, mv: &R::Move) -> Found<Value, R> {
        let mut option = position.to_owned();
        play_into(self.rules, position, mv, &mut option).map_err(SearchError::Limit)?;
        self.solve(option)
    }

    fn solve(&mut self, mut position: Owned<R>) -> Found<Value, R> {
        let root = self.id_of(&mut position)?;
        let result = self.memo.status(root).value().map_or_else(|| self.run(root, position), Ok);
        if result.is_err() {
            self.unwind();
            self.memo.forget_unknown(self.options.len());
        }
        result
    }

    fn run(&mut self, root: Id, position: Owned<R>) -> Found<Value, R> {
        let (copies, mut value) = (&mut [position.clone(), position], 0);
        self.enter(root, copies)?;
        while let Some(frame) = self.path.last_mut() {
            while let Some(option) = self.options.get_mut(frame.unsolved)
                && let Some(value) = self.memo.status(*option).value()
            {
                (*option, frame.unsolved) = (value, frame.unsolved + 1);
            }
            let Frame { id, start, unsolved, has_more } = *frame;
            if let Some(&option) = self.options.get(unsolved) {
                self.enter(option, copies)?;
            } else if has_more {
                frame.has_more = false;
                self.read_rest(id, unsolved - start, copies)?;
            } else {
                value = (self.fold)(&mut self.options[start..], self.budget)?;
                self.memo.update(id, |_| Status::exactly(value));
                self.options.truncate(start);
                self.path.pop();
            }
        }
        Ok(value)
    }

    /// Puts an unsolved position on the path, and its options on the stack up to an unsolved one.
    fn enter(&mut self, id: Id, [position, option]: &mut [Owned<R>; 2]) -> Found<(), R> {
        position.clone_from(self.memo.position(id));
        if self.memo.status(id).is_on_path() {
            return Err(SearchError::EndlessPlay { position: position.clone() });
        }
        let (position, start): (&R::Position, _) = ((*position).borrow(), self.options.len());
        self.rules.check_position(position).map_err(SearchError::Limit)?;
        let mut moves = self.rules.moves(position);
        self.budget.check_moves(moves.size_hint().0 as u64)?;
        let mut has_more = false;
        while let Some(mv) = moves.next() {
            self.budget.spend_moves(1)?;
            let id = self.push_option(position, &mv, option)?;
            if self.memo.status(id).value().is_none() {
                has_more = self.budget.spend_list(moves)?;
                break;
            }
        }
        self.budget.make_room(&mut self.path)?;
        self.path.push(Frame { id, start, unsolved: start, has_more });
        self.memo.update(id, |status| status.on_path(true));
        Ok(())
    }

    /// Puts the options after the first `read` on the stack.
    fn read_rest(
        &mut self,
        id: Id,
        read: usize,
        [position, option]: &mut [Owned<R>; 2],
    ) -> Found<(), R> {
        position.clone_from(self.memo.position(id));
        let (rules, position): (_, &R::Position) = (self.rules, (*position).borrow());
        rules
            .moves(position)
            .skip(read)
            .try_for_each(|mv| self.push_option(position, &mv, option).map(drop))
    }

    #[inline]
    fn push_option(
        &mut self,
        position: &R::Position,
        mv: &R::Move,
        option: &mut Owned<R>,
    ) -> Found<Id, R> {
        play_into(self.rules, position, mv, option).map_err(SearchError::Limit)?;
        let id = self.id_of(option)?;
        self.budget.make_room(&mut self.options)?;
        self.options.push(id);
        Ok(id)
    }

    /// Makes a position canonical and gives its id, which is new if the position is.
    #[inline]
    fn id_of(&mut self, position: &mut Owned<R>) -> Found<Id, R> {
        self.rules.canonicalize(position);
        self.memo.id_of(position, self.memo.hash(position), self.budget)
    }
}

impl<R: Rules, F> Walk<'_, R, F> {
    fn unwind(&mut self) {
        for frame in self.path.drain(..) {
            self.memo.update(frame.id, |status| status.on_path(false));
        }
    }
}

/// After an error, or a panic in the rules, the next walk must not take this path for a cycle.
impl<R: Rules, F> Drop for Walk<'_, R, F> {
    fn drop(&mut self) {
        self.unwind();
    }
}
