//! What one query may spend. A traversal asks its budget for room, and tells it of work.

mod memory;
mod turns;

use core::hash::Hash;
use core::mem;

pub(super) use self::turns::Turn;
use self::turns::{Account, Turns};
use crate::theory::footprint::{BYTES_PER_STEP, steps};
use crate::theory::{Checked, Meter, QueryError};

/// How many copies of its largest position a search and the rules may be working on.
const WORKING_COPIES: u64 = 16;
/// A new position misses every cache.
const STEPS_PER_POSITION: u64 = 4;
/// To list a position and ask about it takes as long as so many moves of a search.
const MOVES_PER_ITEM: u64 = 4;

#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub(crate) max_positions: u64,
    pub(crate) max_moves: u64,
    pub(crate) max_memory: u64,
    /// For all the work of a query together.
    pub(crate) max_steps: u64,
}

impl Default for Limits {
    fn default() -> Self {
        let max_memory = if usize::BITS < 64 { 1 << 30 } else { 2 << 30 };
        Self { max_positions: 20_000_000, max_moves: 500_000_000, max_memory, max_steps: u64::MAX }
    }
}

/// What a query has spent. One that is stopped keeps this, so that stops give it no more budget.
#[derive(Clone, Copy, Default)]
pub(super) struct Spent {
    /// That of the traversal which is at work.
    account: Account,
    /// The moves of that account which are among the steps.
    metered: u64,
    steps: u64,
    /// The memory that earlier queries had left.
    pub(super) inherited: u64,
    pub(super) turns: Turns,
}

#[derive(Clone, Copy)]
pub(crate) struct Budget<'a> {
    limits: Limits,
    pub(crate) meter: Meter<'a>,
    pub(super) spent: Spent,
    /// Until so many moves no limit is reached and no call is due, so a move takes one comparison.
    alarm: u64,
    /// The memory in use. A query that inherits a memo spends that memo's bytes first.
    bytes: u64,
    /// The memory set aside for working copies.
    reserve: u64,
    /// What a position owns in fields that its hash leaves out, as the last sample showed.
    pub(super) unhashed: u64,
    /// The steps that each move takes beyond those for its length.
    pub(crate) surcharge: u64,
}

impl<'a> Budget<'a> {
    #[inline]
    pub(crate) fn new(limits: Limits, meter: Meter<'a>) -> Self {
        Self {
            limits,
            meter,
            spent: Spent::default(),
            alarm: 0,
            bytes: 0,
            reserve: 0,
            unhashed: 0,
            surcharge: 0,
        }
    }

    #[inline]
    pub(super) fn moves(&self) -> u64 {
        self.spent.account.moves
    }

    #[inline]
    pub(super) fn spend_moves(&mut self, count: u64) -> Checked<()> {
        self.spent.account.moves += count;
        if self.moves() > self.alarm { self.ring() } else { Ok(()) }
    }

    #[cold]
    fn ring(&mut self) -> Checked<()> {
        self.check_moves(self.moves())?;
        let moves = self.moves() - self.spent.metered;
        self.spent.metered += moves;
        self.work(moves)?;
        self.alarm = self.moves().saturating_add(self.room()).min(self.limits.max_moves);
        Ok(())
    }

    /// The steps of one move, in the longest position so far.
    #[inline]
    fn weight(&self) -> u64 {
        1 + self.surcharge + self.reserve / WORKING_COPIES / BYTES_PER_STEP
    }

    /// The moves until the steps need a look.
    pub(super) fn room(&self) -> u64 {
        self.meter.room().min(self.limits.max_steps.saturating_sub(self.spent.steps))
            / self.weight()
    }

    /// Tells of work that takes as long as so many moves, but is none. Inlined, it would take
    /// registers from the loops around it.
    #[inline(never)]
    pub(super) fn work(&mut self, moves: u64) -> Checked<()> {
        let steps = self.charge(moves.saturating_mul(self.weight()))?;
        self.meter.spend(steps)
    }

    /// Tells of one item of a list. After a stop the list starts over, and lists it again.
    #[inline]
    pub(crate) fn list(&mut self, item: &(impl Hash + ?Sized)) -> Checked<()> {
        let steps = self.charge(MOVES_PER_ITEM * steps(item))?;
        self.meter.risk(steps)
    }

    #[inline]
    fn charge(&mut self, steps: u64) -> Checked<u64> {
        self.spent.steps = self.spent.steps.saturating_add(steps);
        if self.spent.steps > self.limits.max_steps {
            return Err(QueryError::TooManySteps { max_steps: self.limits.max_steps });
        }
        Ok(steps)
    }

    /// Starts the next query of a list, with all of the positions and moves, and the steps left.
    pub(crate) fn next_query(&mut self, item: &(impl Hash + ?Sized)) -> Checked<()> {
        // The memo of a list outgrows that of one query, and so is slower to add to.
        self.spent.steps += 2 * STEPS_PER_POSITION * self.spent.account.positions;
        self.ring().and_then(|()| self.list(item))?;
        (self.spent, self.alarm) = (Spent { steps: self.spent.steps, ..Spent::default() }, 0);
        Ok(())
    }

    /// Gives back all the steps.
    pub(crate) const fn reset_steps(&mut self) {
        self.spent.steps = 0;
    }

    /// Goes on from a stop, and takes back any moves after the first `kept`, which it will repeat.
    pub(super) fn resume(&mut self, spent: Spent, kept: Option<u64>) {
        let kept = kept.unwrap_or(spent.account.moves);
        self.meter.make_up((spent.account.moves - kept).saturating_mul(self.weight()));
        let account = Account { moves: kept, ..spent.account };
        (self.spent, self.alarm) = (Spent { account, metered: kept, ..spent }, 0);
    }

    /// Refuses a count of moves that no query may try. It spends nothing.
    #[inline]
    pub(super) fn check_moves(&self, count: u64) -> Checked<()> {
        if count > self.limits.max_moves {
            return Err(QueryError::TooManyMoves { max_moves: self.limits.max_moves });
        }
        Ok(())
    }

    #[inline]
    pub(super) fn spend_position(&mut self) -> Checked<()> {
        self.spent.account.positions += 1;
        self.spent.steps += STEPS_PER_POSITION;
        if self.spent.account.positions > self.limits.max_positions {
            return Err(QueryError::TooManyPositions { max_positions: self.limits.max_positions });
        }
        Ok(())
    }

    pub(super) fn next_turn(&mut self, value_depth: usize) -> Turn {
        self.spent.turns.next(self.moves(), self.limits.max_moves, value_depth)
    }

    /// Runs a turn of the pruning search, which has the full budget on an account of its own.
    /// After a turn that gives `None` there is no other. A stop waits for the end of the turn.
    pub(super) fn prune(&mut self, turn: impl FnOnce(&mut Self) -> Option<()>) -> Checked<()> {
        let in_order = mem::replace(&mut self.spent.account, self.spent.turns.pruning.spent);
        let (bytes, work) = (self.bytes, self.pruned());
        self.spent.turns.pruning.has_given_up = turn(self).is_none();
        let (work, pruning) = (self.pruned() - work, &mut self.spent.turns.pruning);
        pruning.spent = mem::replace(&mut self.spent.account, in_order);
        pruning.bytes = (pruning.bytes + self.bytes).saturating_sub(bytes);
        self.work(work)
    }

    /// The work of the pruning search so far, during its turn.
    #[inline]
    pub(super) fn pruned(&self) -> u64 {
        self.spent.turns.work(self.moves())
    }

    /// Pays for moves of the pruning search.
    #[inline]
    pub(super) fn spend_pruning(&mut self, count: u64) -> Option<()> {
        self.spent.account.moves += count;
        self.check_moves(self.moves()).ok()
    }

    /// Ends a try that began with the budget `start`, and says whether to try again with empty
    /// memos. A try that is repeated is not charged, but for its steps.
    ///
    /// A query that runs out of memory does without what is much in its way: first what earlier
    /// queries left, then what pruning found.
    #[inline]
    pub(super) fn settle(&mut self, start: &Self, is_out_of_memory: bool) -> bool {
        let pruned = mem::take(&mut self.spent.turns.pruning.bytes);
        let (Spent { inherited, steps, .. }, much) = (self.spent, self.limits.max_memory / 16);
        let tries_again = is_out_of_memory && inherited.max(pruned) > much;
        if tries_again {
            let spent = Spent { steps, ..start.spent };
            *self = Self { spent, meter: self.meter, alarm: 0, reserve: 0, ..*start };
            self.spent.turns.pruning.has_given_up |= inherited <= much;
        }
        self.bytes = start.bytes;
        tries_again
    }
}
