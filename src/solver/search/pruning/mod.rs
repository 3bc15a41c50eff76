//! Search that prunes by the values that still matter, after Beling and Rogalski.
//!
//! The search asks whether a position's value is among some *wanted* values. The value of an option
//! is not the position's, so the answer is no as soon as the options show every wanted value.
//! Until then only the values up to the largest unseen wanted one matter. So an option need only be
//! asked whether it has an unseen value in that range. The outcome is the question about 0, and the
//! value comes from asking about 0, 1, 2, ... in turn.
//!
//! Each answer rests on options that were searched to their end, so a cycle elsewhere in the game
//! cannot make an answer wrong. On a cycle the search goes too deep, and gives up.

mod counts;
mod options;
mod probe;
mod stack;
#[cfg(test)]
mod tests;

use alloc::borrow::ToOwned;
use core::borrow::Borrow;

use self::stack::Frame;
pub(super) use self::stack::Stack;
use crate::solver::budget::Budget;
use crate::solver::memo::{Id, Memo, Status, Value, only};
use crate::theory::{Owned, Rules};

const MAX_DEPTH: usize = 1024;
/// A bound is costly if its search plays at least this many moves.
const COSTLY_MOVES: u64 = 64;

/// What a search found, or the memo holds. `IsNot` has room for more values than the memo.
#[derive(Clone, Copy)]
enum Answer {
    Is(Value),
    IsNot(u64),
}

impl From<Status> for Answer {
    #[inline(always)]
    fn from(status: Status) -> Self {
        status.value().map_or_else(|| Self::IsNot(status.ruled_out()), Self::Is)
    }
}

/// The values of options that still matter: the unseen ones, up to the largest that is wanted.
#[inline(always)]
fn relevant(wanted: u64, seen: u64) -> u64 {
    u64::MAX.unbounded_shr((wanted & !seen).leading_zeros()) & !seen
}

/// One turn of the search. A method that gives `None` has given up.
pub(super) struct Pruning<'a, 'w, R: Rules> {
    pub(super) rules: &'a R,
    pub(super) memo: &'a mut Memo<Owned<R>>,
    pub(super) budget: &'a mut Budget<'w>,
    pub(super) stack: &'a mut Stack<Owned<R>>,
}

impl<R: Rules> Pruning<'_, '_, R> {
    /// Goes on until its work reaches `until`, or the memo has the root's value or rules out
    /// `asked`.
    pub(super) fn take_turn(mut self, root: Id, asked: Option<Value>, until: u64) -> Option<()> {
        let going_on = self.run(root, asked, until);
        if going_on.is_none() {
            self.stack.free(self.budget);
        }
        going_on
    }

    fn run(&mut self, root: Id, asked: Option<Value>, until: u64) -> Option<()> {
        self.stack.counts.grow(self.budget.spent.turns.counted(), self.budget)?;
        let copy = &mut self.memo.position(root).clone();
        if self.stack.frames.is_empty() {
            self.stack.parts.top = 0;
            self.stack.parts.next(|| copy.clone(), self.budget)?;
            self.stack.parts.push(self.rules, self.memo.hash(copy), self.budget)?;
            let wanted = asked.map(only).filter(|&set| Status::without(set) != Status::UNKNOWN);
            self.open(0, wanted, self.memo.status(root).ruled_out(), copy)?;
        }
        let mut answer = None;
        loop {
            let Stack { frames, choices, parts, .. } = &mut *self.stack;
            let Some(frame) = frames.last_mut() else { return Some(()) };
            let seen = frame.seen;
            if frame.wanted & !seen == 0 {
                if !frame.wants_value {
                    answer = Some(self.close(Answer::IsNot(seen))?);
                    continue;
                }
                frame.wanted = 1u64.checked_shl(seen.trailing_ones())?;
                frame.next = frame.first_choice;
            }
            let Some(choice) = choices.get_mut(frame.next) else {
                answer = Some(self.close(Answer::Is(seen.trailing_ones()))?);
                continue;
            };
            let Some(last) = choice.unsolved_parts().next_back() else {
                frame.next += 1;
                continue;
            };
            let recall = || parts.slots[last].status_in(self.memo).into();
            match answer.take().unwrap_or_else(recall) {
                Answer::Is(value) => frame.seen |= choice.solve_last(value),
                Answer::IsNot(ruled_out) => {
                    let wanted = choice.question(relevant(frame.wanted, seen), ruled_out);
                    if wanted == Some(0) {
                        frame.next += 1;
                    } else if self.budget.pruned() >= until {
                        return Some(());
                    } else if self.is_probe_due() {
                        self.probe(copy)?;
                    } else {
                        self.open(last, wanted, ruled_out, copy)?;
                    }
                }
            }
        }
    }

    /// Starts to ask a part about the wanted values, or, given `None`, for its value.
    fn open(
        &mut self,
        part: usize,
        wanted: Option<u64>,
        ruled_out: u64,
        copy: &mut Owned<R>,
    ) -> Option<()> {
        let depth = self.stack.frames.len();
        if depth == MAX_DEPTH {
            return None;
        }
        self.stack.parts.slots[part].position.clone_into(copy);
        let (first_part, first_choice) = (self.stack.parts.top, self.stack.choices.len());
        let moves_before = self.budget.moves();
        let enough = wanted.unwrap_or(u64::MAX);
        let (seen, moves) = self.read_options((*copy).borrow(), enough, ruled_out)?;
        self.budget.spend_pruning(moves)?;
        let (wants_value, wanted) =
            (wanted.is_none(), wanted.unwrap_or(only(seen.trailing_ones())));
        let is_settled = enough & !seen == 0;
        let relevant = if wants_value { !seen } else { relevant(wanted, seen) };
        let (replies, counted) = match is_settled {
            true => (0, 0),
            false => self.sort_options(first_choice, wanted & !seen, relevant)?,
        };
        self.budget.spent.turns.note_opened(depth, if ruled_out == 0 { 0 } else { moves }, counted);
        self.budget.make_room(&mut self.stack.frames).ok()?;
        let next = first_choice;
        let frame = Frame {
            part,
            first_part,
            first_choice,
            next,
            wanted,
            seen,
            wants_value,
            moves_before,
            replies,
        };
        self.stack.frames.push(frame);
        Some(())
    }

    /// Ends the top frame, and stores its answer.
    fn close(&mut self, answer: Answer) -> Option<Answer> {
        let &Frame { part, moves_before, .. } = self.stack.frames.last()?;
        self.store(part, answer, self.budget.moves() - moves_before)?;
        self.stack.cut(self.stack.frames.len() - 1);
        Some(answer)
    }

    /// Enters an answer in the memo, after a search of a part that played this many `moves`.
    #[inline(always)]
    fn store(&mut self, part: usize, answer: Answer, moves: u64) -> Option<()> {
        let part = &self.stack.parts.slots[part];
        let id = self.memo.id_of(self.rules, &part.position, part.hash, self.budget).ok()?;
        let status = match answer {
            Answer::Is(value) => Status::exactly(value),
            Answer::IsNot(values) => Status::without(values).costly(moves >= COSTLY_MOVES),
        };
        self.memo.update(id, |known| known.and(status));
        Some(())
    }
}
