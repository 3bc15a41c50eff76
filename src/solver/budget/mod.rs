//! What one query may spend. A traversal asks its budget for room, and tells it of work.

mod turns;

use alloc::vec::Vec;
use core::fmt::Debug;
use core::hash::Hash;
use core::mem;

pub(super) use self::turns::Turn;
use self::turns::{Account, Turns};
use super::SearchError;
use super::footprint::footprint;

/// How many copies of its largest position a search and the rules may be working on.
const WORKING_COPIES: u64 = 16;

#[derive(Clone, Copy)]
pub(super) struct Budget {
    pub(super) max_positions: u64,
    pub(super) max_moves: u64,
    pub(super) max_memory: u64,
    /// The account of the traversal that is at work.
    spent: Account,
    /// The memory in use. A query that inherits a memo spends that memo's bytes first.
    bytes: u64,
    /// The memory set aside for working copies.
    reserve: u64,
    pub(super) turns: Turns,
}

impl Default for Budget {
    fn default() -> Self {
        Self {
            max_positions: 20_000_000,
            max_moves: 500_000_000,
            max_memory: if usize::BITS < 64 { 1 << 30 } else { 2 << 30 },
            spent: Account::default(),
            bytes: 0,
            reserve: 0,
            turns: Turns::default(),
        }
    }
}

impl Budget {
    #[inline]
    pub(super) fn moves(&self) -> u64 {
        self.spent.moves
    }

    #[inline]
    pub(super) fn spend_moves<P: Debug>(&mut self, count: u64) -> Result<(), SearchError<P>> {
        self.spent.moves += count;
        self.check_moves(self.spent.moves)
    }

    /// Refuses a count of moves that no query may try. It spends nothing.
    #[inline]
    pub(super) fn check_moves<P: Debug>(&self, count: u64) -> Result<(), SearchError<P>> {
        if count > self.max_moves {
            return Err(SearchError::TooManyMoves { max_moves: self.max_moves });
        }
        Ok(())
    }

    /// Pays for the rest of a list of moves, and says whether it had any.
    #[inline]
    pub(super) fn spend_list<P: Debug>(
        &mut self,
        mut moves: impl Iterator,
    ) -> Result<bool, SearchError<P>> {
        // A copy stays in registers.
        let mut copy = *self;
        let has_any = moves.try_fold(false, |_, _| copy.spend_moves(1).map(|()| true));
        self.spent = copy.spent;
        has_any
    }

    #[inline]
    pub(super) fn spend_position<P: Debug>(&mut self) -> Result<(), SearchError<P>> {
        self.spent.positions += 1;
        if self.spent.positions > self.max_positions {
            return Err(SearchError::TooManyPositions { max_positions: self.max_positions });
        }
        Ok(())
    }

    /// Runs a turn of the pruning search, which has the full budget on an account of its own.
    /// After a turn that gives `None` there is no other.
    pub(super) fn prune(&mut self, turn: impl FnOnce(&mut Self) -> Option<()>) {
        let (in_order, bytes) =
            (mem::replace(&mut self.spent, self.turns.pruning.spent), self.bytes);
        self.turns.pruning.has_given_up = turn(self).is_none();
        let pruning = &mut self.turns.pruning;
        pruning.spent = mem::replace(&mut self.spent, in_order);
        pruning.bytes = (pruning.bytes + self.bytes).saturating_sub(bytes);
    }

    /// Ends a try that began with the budget `start`, and says whether to try again with empty
    /// memos. A try that is repeated is not charged.
    ///
    /// A query that runs out of memory does without what is much in its way: first the `inherited`
    /// bytes that earlier queries left, then what pruning found.
    #[inline]
    pub(super) fn settle(&mut self, start: &Self, inherited: u64, is_out_of_memory: bool) -> bool {
        let pruned = mem::take(&mut self.turns.pruning.bytes);
        let much = self.max_memory / 16;
        let tries_again = is_out_of_memory && inherited.max(pruned) > much;
        if tries_again {
            *self = Self { reserve: 0, ..*start };
            self.turns.pruning.has_given_up |= inherited <= much;
        }
        self.bytes = start.bytes;
        tries_again
    }

    /// Takes back the payment for memory that was freed.
    pub(super) fn release(&mut self, bytes: u64) {
        self.bytes -= bytes;
    }

    /// Pays for memory before it is allocated. A refusal spends nothing.
    #[inline]
    pub(super) fn spend_bytes<P: Debug>(&mut self, bytes: u64) -> Result<(), SearchError<P>> {
        let total = self.bytes.saturating_add(bytes);
        if total.saturating_add(self.reserve) > self.max_memory {
            return Err(SearchError::TooMuchMemory { max_memory: self.max_memory });
        }
        self.bytes = total;
        Ok(())
    }

    /// Sets memory aside for the working copies of a position. Call it before the first copy.
    #[inline]
    pub(super) fn admit<P: Debug>(
        &mut self,
        position: &(impl Hash + ?Sized),
    ) -> Result<(), SearchError<P>> {
        self.reserve = self.reserve.max(footprint(position).saturating_mul(WORKING_COPIES));
        self.spend_bytes(0)
    }

    /// Makes room for one more item, and pays for it. Growing by a quarter wastes less than
    /// `Vec`'s doubling.
    #[inline(always)]
    pub(super) fn make_room<T, P: Debug>(
        &mut self,
        list: &mut Vec<T>,
    ) -> Result<(), SearchError<P>> {
        if list.len() < list.capacity() { Ok(()) } else { self.reserve(list, list.len() / 4 + 4) }
    }

    /// Makes room for exactly `more` items in a full list, and pays for it.
    #[cold]
    pub(super) fn reserve<T, P: Debug>(
        &mut self,
        list: &mut Vec<T>,
        more: usize,
    ) -> Result<(), SearchError<P>> {
        self.spend_bytes((more as u64).saturating_mul(size_of::<T>() as u64))?;
        list.try_reserve_exact(more).map_err(|_| SearchError::OutOfMemory)
    }
}
