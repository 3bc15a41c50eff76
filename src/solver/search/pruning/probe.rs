//! Orders the options of a hard position again, by looking one move further.
//!
//! To show that an option has a wanted value, the search must refute each reply to it. So the best guess at an
//! option's cost is the number of different replies that the memo does not refute yet. That number is small for a
//! symmetric option, and for one that is close to solved positions. To find it for every option takes a *probe*,
//! which plays all their moves. So a position is probed only once its search has taken several times as long.

use alloc::borrow::ToOwned;
use core::borrow::Borrow;

use super::counts::MAX_MOVES;
use super::stack::Choice;
use super::{Answer, Pruning};
use crate::theory::{Owned, Rules, STRIDE};

/// A position is probed after its search has played this many times the moves of the probe.
const PATIENCE: u64 = 6;
/// The cost of an option that is known to have no wanted value.
const REFUTED: u32 = u32::MAX;

impl<R: Rules> Pruning<'_, '_, R> {
    /// Whether it is time to probe the lowest frame that has not had its probe.
    #[inline]
    pub(super) fn is_probe_due(&self) -> bool {
        self.stack.frames.get(self.stack.probed).is_some_and(|frame| {
            self.budget.moves() - frame.moves_before > PATIENCE * u64::from(frame.replies)
        })
    }

    /// Drops the frames above that one, and sorts the options that it has yet to try.
    #[cold]
    pub(super) fn probe(&mut self, copy: &mut Owned<R>) -> Option<()> {
        let frame = self.stack.frames[self.stack.probed].clone();
        self.stack.probed += 1;
        // A probe cannot be paused, so a long one would keep the callback waiting.
        if u64::from(frame.replies) > STRIDE {
            return Some(());
        }
        self.stack.cut(self.stack.probed);
        for number in frame.next..self.stack.choices.len() {
            let choice = self.stack.choices[number];
            let part = choice.start as usize;
            if let Some(wanted) = choice.question(frame.wanted & !frame.seen, 0)
                && self.stack.parts.slots[part].moves < MAX_MOVES.into()
            {
                self.stack.choices[number].cost = self.open_replies(part, wanted, copy)?;
            }
        }
        self.stack.choices[frame.next..].sort_by_key(|choice| choice.cost);
        Some(())
    }

    /// How many different options of a part may still have a wanted value.
    fn open_replies(&mut self, part: usize, wanted: u64, copy: &mut Owned<R>) -> Option<u32> {
        let Answer::IsNot(ruled_out) = self.stack.parts.slots[part].status_in(self.memo).into()
        else {
            return Some(0);
        };
        if wanted & !ruled_out == 0 {
            return Some(REFUTED);
        }
        let (first_part, first_choice) = (self.stack.parts.top, self.stack.choices.len());
        self.stack.parts.slots[part].position.clone_into(copy);
        let (seen, moves) = self.read_options((*copy).borrow(), wanted, ruled_out)?;
        self.budget.spend_pruning(moves)?;
        if seen != ruled_out {
            self.store(part, Answer::IsNot(seen), moves)?;
        }

        let (wanted, parts) = (wanted & !seen, &self.stack.parts.slots);
        let is_open = |reply: &Choice| {
            let ruled_out = || parts[reply.start as usize].status.ruled_out();
            reply.unsolved > 0 && reply.question(wanted, ruled_out()) != Some(0)
        };
        let key = |reply: &Choice| (parts[reply.start as usize].hash, reply.sum);
        let cost = if wanted == 0 {
            REFUTED
        } else {
            let replies = &mut self.stack.choices[first_choice..];
            replies.sort_unstable_by_key(key);
            let alike = replies.chunk_by(|a, b| key(a) == key(b));
            alike.filter(|replies| replies.iter().any(is_open)).count() as u32
        };
        self.stack.choices.truncate(first_choice);
        self.stack.parts.top = first_part;
        Some(cost)
    }
}
