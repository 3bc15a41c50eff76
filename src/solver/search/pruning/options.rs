//! The options that the pruning search has read, and the order in which it tries them.

use alloc::borrow::ToOwned;
use core::borrow::Borrow;

use super::Pruning;
use super::counts::{Count, MAX_MOVES};
use super::stack::{Choice, Part};
use crate::solver::memo::Memo;
use crate::solver::search::goal::{PARTS_PER_MOVE, adds, parts_of};
use crate::theory::reach::play_into;
use crate::theory::{Internal, Owned, Rules};

/// How many options are played before the first is looked up. Playing hides the wait for memory.
const LOOK_AHEAD: usize = 2;
/// An option that the memo knows something about is tried as if it had this many moves fewer.
/// Without that, Cram takes a fifth longer or more.
const FAMILIAR: u32 = 6;

impl<R: Rules> Pruning<'_, '_, R> {
    /// Reads options until the solved ones show every value in `enough`, and gives the
    /// values seen and the number of moves played. The options stay on the stack.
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
        for mv in self.rules.capped_moves(position, Internal) {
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
        let start = stack.parts.top;
        let option = stack.parts.next(|| position.to_owned(), budget)?;
        play_into(*rules, position, mv, option).ok()?;
        if let Some(parts) = parts_of(*rules, (*option).borrow()) {
            budget.spend_pruning((parts.len() / PARTS_PER_MOVE) as u64)?;
            for mut part in parts {
                let hash = prepare(*rules, memo, &mut part);
                let slot = stack.parts.next(|| part.clone(), budget)?;
                *slot = part;
                stack.parts.push(*rules, hash, budget)?;
            }
        } else {
            let hash = prepare(*rules, memo, option);
            stack.parts.push(*rules, hash, budget)?;
        }
        budget.make_room(&mut stack.choices).ok()?;
        let (start, top) = (u32::try_from(start).ok()?, u32::try_from(stack.parts.top).ok()?);
        stack.choices.push(Choice { cost: 0, start, unsolved: top - start, sum: 0 });
        Some(())
    }

    /// Adds up an option's solved parts. Gives the set of the option's value, or the empty set while
    /// a part is unsolved.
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

    /// Keeps the unsolved options from `first` on that may have a `relevant` value, and sorts them by how cheap
    /// they look. Gives the number of their moves, and how many of those it had to list.
    pub(super) fn sort_options(
        &mut self,
        first: usize,
        wanted: u64,
        relevant: u64,
    ) -> Option<(u32, u64)> {
        let (mut kept, mut replies, mut counted) = (first, 0u32, 0);
        for number in first..self.stack.choices.len() {
            let mut choice = self.stack.choices[number];
            if choice.unsolved == 0 {
                continue;
            }
            let parts = &mut self.stack.parts.slots[choice.unsolved_parts()];
            if choice.question(relevant, parts[0].status.ruled_out()) == Some(0) {
                continue;
            }
            for part in &mut *parts {
                let position = part.position.borrow();
                let count = self.stack.counts.get(part.hash, || {
                    self.rules.check_position(position).ok()?;
                    Some(Count::of(self.rules.capped_moves(position, Internal)))
                })?;
                // A remembered count is charged too, so that the turns do not depend on the hashes.
                counted += u64::from(count.listed);
                part.moves = count.moves.into();
                choice.cost = choice.cost.saturating_add(part.moves);
            }
            replies = replies.saturating_add(choice.cost);
            for number in 1..parts.len() {
                if parts[number].moves > parts[0].moves {
                    parts.swap(0, number);
                }
            }
            // A part with a value ruled out was searched before, so the memo has some of its options.
            // And each value that is ruled out makes a wanted value more likely.
            let ruled_out = parts[0].status.ruled_out();
            let is_familiar =
                ruled_out != 0 && choice.question(wanted, ruled_out).is_some_and(|open| open != 0);
            choice.cost = choice.cost.saturating_add(if is_familiar { 0 } else { FAMILIAR });
            self.stack.choices[kept] = choice;
            kept += 1;
        }
        self.stack.choices.truncate(kept);
        sort(&mut self.stack.choices[first..], &self.stack.parts.slots);
        Some((replies, counted))
    }
}

/// The cheapest first. Ties go by position, so that two positions which share options try the same
/// option first, and only that option needs solving.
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
