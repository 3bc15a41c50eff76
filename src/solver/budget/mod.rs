//! The limits of one query, and its count of the positions, moves, steps and bytes that it has used.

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
/// The steps that it costs to store a new position, which misses every cache.
const STEPS_PER_POSITION: u64 = 4;
/// To list a position and ask about it takes as long as this many moves of a search.
const MOVES_PER_ITEM: u64 = 4;

/// To start a query takes as long as this many moves, however little it has to do.
pub(super) const MOVES_PER_QUERY: u64 = 16;

#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub(crate) max_positions: u64,
    pub(crate) max_moves: u64,
    pub(crate) max_memory: u64,
    /// The limit on both searches and all the items of a list together.
    pub(crate) max_steps: u64,
    /// Whether a query that runs past a limit tries again without the results of earlier queries. Such results
    /// change the order of a search, and can make it longer.
    pub(crate) is_steady: bool,
}

impl Limits {
    /// For work that is known to end.
    pub(super) const NONE: Self = Self {
        max_positions: u64::MAX,
        max_moves: u64::MAX,
        max_memory: u64::MAX,
        max_steps: u64::MAX,
        is_steady: false,
    };
}

impl Default for Limits {
    fn default() -> Self {
        let max_memory = if usize::BITS < 64 { 1 << 30 } else { 2 << 30 };
        Self {
            max_positions: 20_000_000,
            max_moves: 500_000_000,
            max_memory,
            max_steps: u64::MAX,
            is_steady: false,
        }
    }
}

/// What a query has spent. A stopped query resumes with this, so that a stop adds no budget.
#[derive(Clone, Copy, Default)]
pub(super) struct Spent {
    /// The account of the search whose turn it is.
    account: Account,
    /// How many of that account's moves are already counted in `steps`.
    metered: u64,
    steps: u64,
    /// The bytes in the memos when the query began.
    pub(super) inherited: u64,
    pub(super) turns: Turns,
}

#[derive(Clone, Copy)]
pub(crate) struct Budget<'a> {
    limits: Limits,
    pub(crate) meter: Meter<'a>,
    pub(super) spent: Spent,
    /// What the earlier positions of a count have spent.
    carried: Account,
    /// The count of moves at which the limits and the callback are next checked. Until then, counting a move takes
    /// one comparison.
    alarm: u64,
    /// The memory in use. A query that inherits a memo spends that memo's bytes first.
    bytes: u64,
    /// The memory set aside for working copies.
    reserve: u64,
    /// What the last stored position owns beyond what its hash shows.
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
            carried: Account::default(),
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

    /// Counts the latest moves as steps, checks the limits, and sets the next alarm.
    #[cold]
    fn ring(&mut self) -> Checked<()> {
        self.check_moves(self.moves())?;
        let moves = self.moves() - self.spent.metered;
        self.spent.metered += moves;
        self.work(moves)?;
        self.alarm = self
            .moves()
            .saturating_add(self.room())
            .min(self.limits.max_moves - self.carried.moves);
        Ok(())
    }

    /// The steps of one move, in the longest position so far.
    #[inline]
    fn weight(&self) -> u64 {
        1 + self.surcharge + self.reserve / WORKING_COPIES / BYTES_PER_STEP
    }

    /// How many moves fit before the callback is due or the steps run out.
    pub(super) fn room(&self) -> u64 {
        self.meter.room().min(self.limits.max_steps.saturating_sub(self.spent.steps))
            / self.weight()
    }

    /// Counts the steps of some moves, without counting the moves against `max_moves`. If this function were
    /// inlined, it would take registers from the loops around it.
    #[inline(never)]
    pub(super) fn work(&mut self, moves: u64) -> Checked<()> {
        let steps = self.charge(moves.saturating_mul(self.weight()))?;
        self.meter.spend(steps)
    }

    /// Counts the steps of one item of a list. A stop loses them, as the list starts over.
    #[inline]
    pub(crate) fn list(&mut self, item: &(impl Hash + ?Sized)) -> Checked<()> {
        let steps = self.charge(MOVES_PER_ITEM * steps(item))?;
        self.meter.risk(steps)
    }

    /// Counts a move of the walk that finds the items of a list. A stop loses that walk too.
    pub(super) fn list_move(&mut self) -> Checked<()> {
        self.spend_moves(1)?;
        self.meter.risk(MOVES_PER_ITEM * self.weight())
    }

    #[inline]
    fn charge(&mut self, steps: u64) -> Checked<u64> {
        self.spent.steps = self.spent.steps.saturating_add(steps);
        if self.spent.steps > self.limits.max_steps {
            return Err(QueryError::TooManySteps { max_steps: self.limits.max_steps });
        }
        Ok(steps)
    }

    /// Starts the query for the next item of a list. Positions and moves count from 0 again, but the steps of all
    /// items add up.
    pub(crate) fn next_query(&mut self, item: &(impl Hash + ?Sized)) -> Checked<()> {
        // The memo of a list outgrows that of one query, and so is slower to add to.
        self.spent.steps += 2 * STEPS_PER_POSITION * self.spent.account.positions;
        self.ring().and_then(|()| self.list(item))?;
        (self.spent, self.alarm) = (Spent { steps: self.spent.steps, ..Spent::default() }, 0);
        Ok(())
    }

    /// Starts the query for the next position of a count. It gets what the earlier positions have left of the budget.
    pub(super) fn next_share(&mut self, item: &(impl Hash + ?Sized)) -> Checked<()> {
        let Account { moves, positions } = self.used();
        self.next_query(item)?;
        self.carried.moves += moves + MOVES_PER_QUERY;
        self.carried.positions += positions;
        self.check_moves(0)
    }

    /// The larger of the accounts of the two searches.
    pub(super) fn used(&self) -> Account {
        let (own, pruning) = (self.spent.account, self.spent.turns.pruning.spent);
        Account {
            moves: own.moves.max(pruning.moves),
            positions: own.positions.max(pruning.positions),
        }
    }

    /// The moves that a list may try between two of its items.
    pub(super) fn moves_between_items(&self) -> u64 {
        self.limits.max_moves.max(Limits::default().max_moves).saturating_mul(4)
    }

    /// Counts the steps from 0 again.
    pub(crate) const fn reset_steps(&mut self) {
        self.spent.steps = 0;
    }

    /// Restores what a stopped query had spent. Moves after the first `kept` will be repeated, and
    /// so are not charged twice.
    pub(super) fn resume(&mut self, spent: Spent, kept: Option<u64>) {
        let kept = kept.unwrap_or(spent.account.moves);
        self.meter.make_up((spent.account.moves - kept).saturating_mul(self.weight()));
        let account = Account { moves: kept, ..spent.account };
        (self.spent, self.alarm) = (Spent { account, metered: kept, ..spent }, 0);
    }

    /// Fails if `count` moves are past the limit. It spends nothing.
    #[inline]
    pub(super) fn check_moves(&self, count: u64) -> Checked<()> {
        if count.saturating_add(self.carried.moves) > self.limits.max_moves {
            return Err(QueryError::TooManyMoves { max_moves: self.limits.max_moves });
        }
        Ok(())
    }

    #[inline]
    pub(super) fn spend_position(&mut self) -> Checked<()> {
        self.spent.account.positions += 1;
        self.spent.steps += STEPS_PER_POSITION;
        if self.spent.account.positions + self.carried.positions > self.limits.max_positions {
            return Err(QueryError::TooManyPositions { max_positions: self.limits.max_positions });
        }
        Ok(())
    }

    pub(super) fn next_turn(&mut self, value_depth: usize) -> Turn {
        self.spent.turns.next(self.moves(), self.limits.max_moves, value_depth)
    }

    /// Runs a turn of the pruning search. Each of the two searches has the full budget. If the turn
    /// gives `None`, pruning ends for this query. The callback is called only after the turn.
    pub(super) fn prune(&mut self, turn: impl FnOnce(&mut Self) -> Option<()>) -> Checked<()> {
        let in_order = mem::replace(&mut self.spent.account, self.spent.turns.pruning.spent);
        let (bytes, work) = (self.bytes, self.pruned());
        self.spent.turns.pruning.has_given_up = turn(self).is_none();
        let (work, pruning) = (self.pruned() - work, &mut self.spent.turns.pruning);
        pruning.spent = mem::replace(&mut self.spent.account, in_order);
        pruning.bytes = (pruning.bytes + self.bytes).saturating_sub(bytes);
        self.work(work)
    }

    /// Lets pruning go on, after some bytes of its results were freed.
    pub(super) fn restart_pruning(&mut self, freed: u64) {
        self.release(freed);
        let pruning = &mut self.spent.turns.pruning;
        (pruning.bytes, pruning.has_given_up) = (pruning.bytes.saturating_sub(freed), false);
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

    /// Ends a try that began with the budget `start` and gave `error`, and says whether to try
    /// again with empty memos.
    ///
    /// A steady query that inherited results gets the whole of `start` again. Any other query tries again only if it
    /// ran out of memory, and there is more than `spare_bytes` to gain. If the results of earlier queries took that
    /// much, it tries without them. Otherwise, if pruning took that much, it tries without pruning too. Of the first
    /// try, only the steps stay charged.
    #[inline]
    pub(super) fn settle(&mut self, start: &Self, error: Option<&QueryError>) -> bool {
        use QueryError::{TooManyMoves, TooManyPositions, TooManySteps, TooMuchMemory};
        let pruned = mem::take(&mut self.spent.turns.pruning.bytes);
        let (Spent { inherited, steps, .. }, much) = (self.spent, self.spare_bytes());
        self.bytes = start.bytes;
        let is_out_of_memory = match error {
            Some(TooMuchMemory { .. }) => true,
            Some(TooManyMoves { .. } | TooManyPositions { .. } | TooManySteps { .. }) => false,
            _ => return false,
        };
        let again = Self { meter: self.meter, alarm: 0, reserve: 0, ..*start };
        if self.limits.is_steady && inherited > 0 {
            *self = again;
        } else if is_out_of_memory && inherited.max(pruned) > much {
            *self = Self { spent: Spent { steps, ..start.spent }, ..again };
            self.spent.turns.pruning.has_given_up |= inherited <= much;
        } else {
            return false;
        }
        true
    }

    /// Memos of up to this many bytes are not worth dropping, as that would gain a query little room.
    pub(super) const fn spare_bytes(&self) -> u64 {
        self.limits.max_memory / 16
    }
}
