//! Search that prunes by the values that still matter, after Beling and Rogalski.
//!
//! It asks of a position whether its value is among some *wanted* ones. An option that has a value
//! rules that value out, so the answer is no as soon as the options show them all. If they do not,
//! the mex is at most the largest wanted value that is still unseen. So of each option it need only
//! be asked whether it has an unseen value up to that one. The outcome is the question about 0, and
//! the value comes from asking about 0, 1, 2, ... in turn.
//!
//! Each answer rests on options that were searched to their end, so it is right even if the rules
//! have a cycle elsewhere. On a cycle the search goes too deep, and gives up.

use alloc::borrow::ToOwned;
use alloc::vec::Vec;
use core::borrow::Borrow;
use core::fmt::Debug;
use core::hash::Hash;

use super::counts::Counts;
use super::options::{Choice, Parts};
use super::small_set::{only, up_to_largest};
use super::turns::Effort;
use crate::solver::budget::Budget;
use crate::solver::memo::{Id, Memo, Status, Value};
use crate::theory::bits::each_xor;
use crate::theory::{Owned, Rules};

const MAX_DEPTH: usize = 1024;

/// What a search found, or the memo holds. It has room for more ruled-out values than the memo.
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

/// A position that the search is working on.
struct Frame {
    /// Its place among the parts. Those of its own options start at `first_part`.
    part: usize,
    first_part: usize,
    /// Where its unsolved options start, and the one that is being tried.
    first_choice: usize,
    next: usize,
    wanted: u64,
    /// The values that its options are known to have.
    seen: u64,
    /// Whether it goes on to want the next value when one is ruled out.
    wants_value: bool,
}

/// The state of the search between its turns.
pub(super) struct Stack<P> {
    frames: Vec<Frame>,
    pub(super) choices: Vec<Choice>,
    pub(super) parts: Parts<P>,
    pub(super) counts: Counts,
}

impl<P: Hash + Clone + Debug> Stack<P> {
    pub(super) const fn new() -> Self {
        Self { frames: Vec::new(), choices: Vec::new(), parts: Parts::new(), counts: Counts::new() }
    }

    /// Empties it, and takes back what was paid for it.
    pub(super) fn free(&mut self, budget: &mut Budget) {
        let lists = self.frames.capacity() * size_of::<Frame>()
            + self.choices.capacity() * size_of::<Choice>();
        budget.bytes -= lists as u64 + self.parts.bytes() + self.counts.bytes();
        *self = Self::new();
    }
}

/// One turn of the search. A method that gives `None` has given up.
pub(super) struct Pruning<'a, R: Rules> {
    pub(super) rules: &'a R,
    pub(super) memo: &'a mut Memo<Owned<R>>,
    pub(super) budget: &'a mut Budget,
    pub(super) effort: &'a mut Effort,
    pub(super) stack: &'a mut Stack<Owned<R>>,
}

impl<R: Rules> Pruning<'_, R> {
    /// Goes on until its work reaches `until`, or the memo has the root's value or rules out
    /// `asked`.
    pub(super) fn take_turn(mut self, root: Id, asked: Option<Value>, until: u64) {
        let before = self.budget.bytes;
        if self.run(root, asked, until).is_none() {
            self.effort.has_given_up = true;
            self.stack.free(self.budget);
        }
        self.effort.bytes = (self.effort.bytes + self.budget.bytes).saturating_sub(before);
    }

    fn run(&mut self, root: Id, asked: Option<Value>, until: u64) -> Option<()> {
        self.stack.counts.grow(self.effort.counted, self.budget)?;
        let copy = &mut self.memo.position(root).clone();
        if self.stack.frames.is_empty() {
            self.stack.parts.top = 0;
            self.stack.parts.next(|| copy.clone(), self.budget)?;
            self.stack.parts.push(self.memo.hash(copy), self.budget)?;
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
                    // Only the largest part can be asked less than its value.
                    let wanted = choice.sum_of_others().map(|sum| {
                        each_xor(up_to_largest(frame.wanted & !seen) & !seen, sum) & !ruled_out
                    });
                    if wanted == Some(0) {
                        frame.next += 1;
                    } else if self.effort.work() < until {
                        self.open(last, wanted, ruled_out, copy)?;
                    } else {
                        return Some(());
                    }
                }
            }
        }
    }

    /// Starts to ask a part about the wanted values, or with none for its value.
    fn open(
        &mut self,
        part: usize,
        wanted: Option<u64>,
        ruled_out: u64,
        copy: &mut Owned<R>,
    ) -> Option<()> {
        let depth = self.stack.frames.len();
        if depth == MAX_DEPTH
            || self.effort.moves >= self.budget.max_moves
            || self.effort.positions >= self.budget.max_positions
        {
            return None;
        }
        self.effort.greatest_depth = self.effort.greatest_depth.max(depth);
        self.stack.parts.slots[part].position.clone_into(copy);
        let (first_part, first_choice) = (self.stack.parts.top, self.stack.choices.len());
        let enough = wanted.unwrap_or(u64::MAX);
        let (seen, moves) = self.read_options((*copy).borrow(), enough, ruled_out)?;
        self.effort.moves += moves;
        self.effort.repeats += if ruled_out == 0 { 0 } else { moves };
        let (wants_value, wanted) =
            (wanted.is_none(), wanted.unwrap_or(only(seen.trailing_ones())));
        if enough & !seen != 0 {
            self.sort_options(first_choice, wanted & !seen)?;
        }
        self.budget.make_room::<_, ()>(&mut self.stack.frames).ok()?;
        let next = first_choice;
        let frame = Frame { part, first_part, first_choice, next, wanted, seen, wants_value };
        self.stack.frames.push(frame);
        Some(())
    }

    /// Ends the top frame, and stores its answer.
    fn close(&mut self, answer: Answer) -> Option<Answer> {
        let frame = self.stack.frames.pop()?;
        let part = &self.stack.parts.slots[frame.part];
        let id = self.memo.find(&part.position, part.hash).or_else(|| {
            self.effort.positions += 1;
            self.memo.insert(&part.position, part.hash, self.budget).ok()
        })?;
        let status = match answer {
            Answer::Is(value) => Status::exactly(value),
            Answer::IsNot(values) => Status::without(values),
        };
        self.memo.update(id, |known| known.and(status));
        self.stack.choices.truncate(frame.first_choice);
        self.stack.parts.top = frame.first_part;
        Some(answer)
    }
}
