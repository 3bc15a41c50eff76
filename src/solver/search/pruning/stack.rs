//! What the pruning search keeps between its turns: positions, their options, and the options' parts.

use alloc::vec::Vec;
use core::fmt::Debug;
use core::hash::Hash;
use core::ops::Range;

use super::counts::Counts;
use crate::solver::budget::Budget;
use crate::solver::memo::{Memo, RulesOf, Status, Value, only};
use crate::theory::bits::each_xor;
use crate::theory::footprint::owned_bytes;

/// A position that the search is working on.
#[derive(Clone)]
pub(super) struct Frame {
    /// The position's place among the parts. The parts of its options start at `first_part`.
    pub(super) part: usize,
    pub(super) first_part: usize,
    /// Where its unsolved options start, and the one that is being tried.
    pub(super) first_choice: usize,
    pub(super) next: usize,
    pub(super) wanted: u64,
    /// The values that its options are known to have.
    pub(super) seen: u64,
    /// Whether the next value is wanted once the wanted one is ruled out.
    pub(super) wants_value: bool,
    /// The moves that the search had played when it came here.
    pub(super) moves_before: u64,
    /// The moves of all its unsolved options, which a probe would play.
    pub(super) replies: u32,
}

#[derive(Clone)]
pub(in crate::solver::search) struct Stack<P> {
    pub(super) frames: Vec<Frame>,
    pub(super) choices: Vec<Choice>,
    pub(super) parts: Parts<P>,
    pub(super) counts: Counts,
    /// How many of the lowest frames have had their probe.
    pub(super) probed: usize,
}

impl<P: Hash + Clone + Debug> Stack<P> {
    pub(in crate::solver::search) const fn new() -> Self {
        Self {
            frames: Vec::new(),
            choices: Vec::new(),
            parts: Parts::new(),
            counts: Counts::new(),
            probed: 0,
        }
    }

    /// Drops the frames from `depth` on, with their options.
    #[inline(always)]
    pub(super) fn cut(&mut self, depth: usize) {
        if let Some(frame) = self.frames.get(depth) {
            self.choices.truncate(frame.first_choice);
            self.parts.top = frame.first_part;
            self.frames.truncate(depth);
            self.probed = self.probed.min(depth);
        }
    }

    pub(in crate::solver::search) fn bytes(&self) -> u64 {
        let lists = self.frames.capacity() * size_of::<Frame>()
            + self.choices.capacity() * size_of::<Choice>();
        lists as u64 + self.parts.bytes() + self.counts.bytes()
    }

    /// Empties the stack, and takes back the payment for its memory.
    pub(in crate::solver::search) fn free(&mut self, budget: &mut Budget) {
        budget.release(self.bytes());
        *self = Self::new();
    }
}

/// A piece of an option.
#[derive(Clone)]
pub(super) struct Part<P> {
    pub(super) position: P,
    pub(super) hash: u64,
    /// What the memo said when the part was read.
    pub(super) status: Status,
    pub(super) moves: u32,
    /// What is paid for the memory that the position owns.
    bytes: u64,
}

impl<P: Hash + Eq + Clone + Debug> Part<P> {
    #[inline(always)]
    pub(super) fn status_in(&self, memo: &Memo<P>) -> Status {
        memo.find(&self.position, self.hash).map_or(Status::UNKNOWN, |id| memo.status(id))
    }
}

/// An option: the xor of its solved parts, and the place of its unsolved parts, the largest first.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub(super) cost: u32,
    pub(super) start: u32,
    pub(super) unsolved: u32,
    pub(super) sum: Value,
}

impl Choice {
    #[inline(always)]
    pub(super) fn unsolved_parts(&self) -> Range<usize> {
        self.start as usize..(self.start + self.unsolved) as usize
    }

    /// Takes in the value of the last unsolved part. Gives the set of the option's value, or the
    /// empty set while a part is unsolved.
    #[inline(always)]
    pub(super) fn solve_last(&mut self, value: Value) -> u64 {
        self.sum ^= value;
        self.unsolved -= 1;
        if self.unsolved == 0 { only(self.sum) } else { 0 }
    }

    /// The values of the last unsolved part that would give the option one of these `values`, but for those that
    /// are ruled out. It is `None` if the part's exact value is needed: while another part is unsolved, or if the
    /// solved ones add up to 64 or more.
    #[inline(always)]
    pub(super) fn question(&self, values: u64, ruled_out: u64) -> Option<u64> {
        (self.unsolved == 1 && self.sum < u64::BITS)
            .then(|| each_xor(values, self.sum) & !ruled_out)
    }
}

/// A stack of parts. The slots above the top stay, so that later parts can use their memory.
#[derive(Clone)]
pub(super) struct Parts<P> {
    pub(super) slots: Vec<Part<P>>,
    pub(super) top: usize,
}

impl<P: Hash + Clone + Debug> Parts<P> {
    pub(super) const fn new() -> Self {
        Self { slots: Vec::new(), top: 0 }
    }

    pub(super) fn bytes(&self) -> u64 {
        let owned: u64 = self.slots.iter().map(|part| part.bytes).sum();
        owned + (self.slots.capacity() * size_of::<Part<P>>()) as u64
    }

    /// The place of the next part. A new place starts as `filler`.
    #[inline(always)]
    pub(super) fn next(
        &mut self,
        filler: impl FnOnce() -> P,
        budget: &mut Budget,
    ) -> Option<&mut P> {
        if self.top == self.slots.len() {
            budget.make_room(&mut self.slots).ok()?;
            let (position, status) = (filler(), Status::UNKNOWN);
            self.slots.push(Part { position, hash: 0, status, moves: 0, bytes: 0 });
        }
        Some(&mut self.slots[self.top].position)
    }

    /// Takes the next part onto the stack.
    #[inline(always)]
    pub(super) fn push(
        &mut self,
        rules: &impl RulesOf<P>,
        hash: u64,
        budget: &mut Budget,
    ) -> Option<()> {
        let part = &mut self.slots[self.top];
        let owned = owned_bytes(rules, &part.position);
        let bytes = owned.saturating_add(budget.unhashed);
        if bytes > part.bytes {
            budget
                .admit(owned.saturating_add(size_of::<P>() as u64))
                .and_then(|()| budget.spend_bytes(bytes - part.bytes))
                .ok()?;
            part.bytes = bytes;
        }
        part.hash = hash;
        self.top += 1;
        Some(())
    }
}
