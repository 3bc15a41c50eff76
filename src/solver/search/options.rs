//! The options that the pruning search has read, and the order in which it tries them.

use alloc::borrow::ToOwned;
use alloc::vec::Vec;
use core::borrow::Borrow;
use core::fmt::Debug;
use core::hash::Hash;
use core::ops::Range;

use super::counts::{Count, MAX_MOVES};
use super::pruning::Pruning;
use super::small_set::only;
use super::{adds, parts_of};
use crate::solver::budget::Budget;
use crate::solver::footprint::owned_bytes;
use crate::solver::memo::{Memo, Status, Value};
use crate::theory::bits::each_xor;
use crate::theory::{Internal, Owned, Rules};

/// How many options are played before the first is looked up. That work hides the wait for memory.
const LOOK_AHEAD: usize = 2;
/// An option that the memo knows something about is tried as if it had so many moves fewer.
const FAMILIAR: u32 = 6;

/// A piece of an option.
pub(super) struct Part<P> {
    pub(super) position: P,
    pub(super) hash: u64,
    /// What the memo said when the part was read.
    status: Status,
    moves: u32,
    /// What is paid for the memory that the position owns.
    bytes: u64,
}

impl<P: Hash + Eq + Clone + Debug> Part<P> {
    #[inline(always)]
    pub(super) fn status_in(&self, memo: &Memo<P>) -> Status {
        memo.find(&self.position, self.hash).map_or(Status::UNKNOWN, |id| memo.status(id))
    }
}

/// An option: the xor of its solved parts, and the place of the others, the largest first.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    cost: u32,
    start: u32,
    unsolved: u32,
    sum: Value,
}

impl Choice {
    #[inline(always)]
    pub(super) fn unsolved_parts(&self) -> Range<usize> {
        self.start as usize..(self.start + self.unsolved) as usize
    }

    /// Takes in the value of the last unsolved part. It gives the set of the option's value, if
    /// that is known now.
    #[inline(always)]
    pub(super) fn solve_last(&mut self, value: Value) -> u64 {
        self.sum ^= value;
        self.unsolved -= 1;
        if self.unsolved == 0 { only(self.sum) } else { 0 }
    }

    /// The xor of the solved parts, if it is small and just one part is left.
    #[inline(always)]
    pub(super) fn sum_of_others(&self) -> Option<Value> {
        (self.unsolved == 1 && self.sum < u64::BITS).then_some(self.sum)
    }
}

/// A stack of parts. Those above its top stay, so that the next ones can use their memory.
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
            budget.make_room::<_, P>(&mut self.slots).ok()?;
            let (position, status) = (filler(), Status::UNKNOWN);
            self.slots.push(Part { position, hash: 0, status, moves: 0, bytes: 0 });
        }
        Some(&mut self.slots[self.top].position)
    }

    /// Takes the next part onto the stack.
    #[inline(always)]
    pub(super) fn push(&mut self, hash: u64, budget: &mut Budget) -> Option<()> {
        let part = &mut self.slots[self.top];
        let bytes = owned_bytes(&part.position);
        if bytes > part.bytes {
            budget
                .admit::<P>(&part.position)
                .and_then(|()| budget.spend_bytes(bytes - part.bytes))
                .ok()?;
            part.bytes = bytes;
        }
        part.hash = hash;
        self.top += 1;
        Some(())
    }
}

impl<R: Rules> Pruning<'_, R> {
    /// Reads options until those that are solved show every value in `enough`, and gives the
    /// values seen and the number of moves played. It leaves the options on the stack.
    #[inline]
    pub(super) fn read_options(
        &mut self,
        position: &R::Position,
        enough: u64,
        mut seen: u64,
    ) -> Option<(u64, u64)> {
        self.rules.check_position(position).ok()?;
        let first = self.stack.choices.len();
        let (mut read, mut looked_up) = (0, first);
        for mv in self.rules.moves(position) {
            if read == usize::from(MAX_MOVES) {
                return None;
            }
            read += 1;
            self.push_option(position, &mv)?;
            if read > LOOK_AHEAD {
                seen |= self.look_up(looked_up);
                looked_up += 1;
                if enough & !seen == 0 {
                    return Some((seen, read as u64));
                }
            }
        }
        while looked_up < first + read && enough & !seen != 0 {
            seen |= self.look_up(looked_up);
            looked_up += 1;
        }
        // At the end of a misère game the player to move has won.
        Some((seen | u64::from(read == 0 && !adds::<R>()), read as u64))
    }

    #[inline(always)]
    fn push_option(&mut self, position: &R::Position, mv: &R::Move) -> Option<()> {
        let Self { rules, stack, memo, budget, .. } = self;
        rules.check_fit(position, mv, Internal).ok()?;
        let start = stack.parts.top;
        let option = stack.parts.next(|| position.to_owned(), budget)?;
        position.clone_into(option);
        rules.play_unchecked(option, mv);
        if let Some(parts) = parts_of(*rules, (*option).borrow()) {
            for mut part in parts {
                let hash = prepare(*rules, memo, &mut part);
                let slot = stack.parts.next(|| part.clone(), budget)?;
                *slot = part;
                stack.parts.push(hash, budget)?;
            }
        } else {
            let hash = prepare(*rules, memo, option);
            stack.parts.push(hash, budget)?;
        }
        budget.make_room::<_, ()>(&mut stack.choices).ok()?;
        let (start, top) = (u32::try_from(start).ok()?, u32::try_from(stack.parts.top).ok()?);
        stack.choices.push(Choice { cost: 0, start, unsolved: top - start, sum: 0 });
        Some(())
    }

    /// Adds up an option's solved parts. It gives the set of its value, if that is known now.
    #[inline(always)]
    fn look_up(&mut self, choice: usize) -> u64 {
        let choice = &mut self.stack.choices[choice];
        let (parts, mut known) = (&mut self.stack.parts.slots[choice.unsolved_parts()], 0);
        for number in (0..parts.len()).rev() {
            parts[number].status = parts[number].status_in(self.memo);
            if let Some(value) = parts[number].status.value() {
                known = choice.solve_last(value);
                if number != choice.unsolved as usize {
                    parts.swap(number, choice.unsolved as usize);
                }
            }
        }
        known
    }

    /// Keeps the unsolved options from `first` on, and puts those that look cheapest first.
    pub(super) fn sort_options(&mut self, first: usize, wanted: u64) -> Option<()> {
        let mut kept = first;
        for number in first..self.stack.choices.len() {
            let mut choice = self.stack.choices[number];
            if choice.unsolved == 0 {
                continue;
            }
            let parts = &mut self.stack.parts.slots[choice.unsolved_parts()];
            for part in &mut *parts {
                let position = part.position.borrow();
                let count = self.stack.counts.get(part.hash, || {
                    self.rules.check_position(position).ok()?;
                    Some(Count::of(self.rules.moves(position)))
                })?;
                // Charged even if it was known, so that the turns do not depend on the hashes.
                self.effort.counted += u64::from(count.listed);
                part.moves = count.moves.into();
                choice.cost = choice.cost.saturating_add(part.moves);
            }
            for number in 1..parts.len() {
                if parts[number].moves > parts[0].moves {
                    parts.swap(0, number);
                }
            }
            // Its options are in the memo too, and with fewer values left each is more likely.
            let is_familiar = choice.sum_of_others().is_some_and(|sum| {
                let ruled_out = each_xor(parts[0].status.ruled_out(), sum);
                ruled_out != 0 && wanted & !ruled_out != 0
            });
            choice.cost = choice.cost.saturating_add(if is_familiar { 0 } else { FAMILIAR });
            self.stack.choices[kept] = choice;
            kept += 1;
        }
        self.stack.choices.truncate(kept);
        sort(&mut self.stack.choices[first..], &self.stack.parts.slots);
        Some(())
    }
}

/// The cheapest first. Ties go by position, so that two positions which share options try the same
/// one, and it is solved once.
fn sort<P: Ord>(choices: &mut [Choice], parts: &[Part<P>]) {
    let largest = |choice: &Choice| &parts[choice.start as usize].position;
    choices.sort_unstable_by(|a, b| a.cost.cmp(&b.cost).then_with(|| largest(b).cmp(largest(a))));
}

/// Makes a part ready to be looked up, and gives its hash.
#[inline(always)]
fn prepare<R: Rules>(rules: &R, memo: &Memo<Owned<R>>, part: &mut Owned<R>) -> u64 {
    rules.canonicalize(part);
    let hash = memo.hash(part);
    memo.prefetch(hash);
    hash
}
