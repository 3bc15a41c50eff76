//! What one query may spend.

use alloc::vec::Vec;
use core::fmt::Debug;
use core::hash::Hash;

use super::SearchError;
use super::footprint::footprint;

/// How many copies of its largest position a search and the rules may be working on.
const WORKING_COPIES: u64 = 16;

#[derive(Clone, Copy, Debug)]
pub(super) struct Budget {
    pub(super) max_positions: u64,
    pub(super) max_moves: u64,
    pub(super) max_memory: u64,
    positions: u64,
    moves: u64,
    /// The memory in use. A query that inherits a memo spends that memo's bytes first.
    pub(super) bytes: u64,
    /// The memory set aside for working copies.
    reserve: u64,
}

impl Budget {
    pub(super) const DEFAULT: Self = Self {
        max_positions: 20_000_000,
        max_moves: 500_000_000,
        max_memory: if usize::BITS < 64 { 1 << 30 } else { 2 << 30 },
        positions: 0,
        moves: 0,
        bytes: 0,
        reserve: 0,
    };

    #[inline]
    pub(super) fn spend_move<P: Debug>(&mut self) -> Result<(), SearchError<P>> {
        self.spend_moves(1)
    }

    #[inline]
    pub(super) fn spend_moves<P: Debug>(&mut self, count: u64) -> Result<(), SearchError<P>> {
        self.moves += count;
        if self.moves > self.max_moves {
            return Err(SearchError::TooManyMoves { max_moves: self.max_moves });
        }
        Ok(())
    }

    #[inline]
    pub(super) fn spend_position<P: Debug>(&mut self) -> Result<(), SearchError<P>> {
        self.positions += 1;
        if self.positions > self.max_positions {
            return Err(SearchError::TooManyPositions { max_positions: self.max_positions });
        }
        Ok(())
    }

    #[inline]
    pub(super) fn moves(&self) -> u64 {
        self.moves
    }

    #[inline]
    pub(super) fn positions(&self) -> u64 {
        self.positions
    }

    /// Takes back what was spent on the positions after so many, which are no longer held.
    pub(super) fn forget_positions_after(&mut self, positions: u64) {
        (self.positions, self.reserve) = (positions, 0);
    }

    /// Whether freeing so many bytes is worth a second try at a query that ran out of memory.
    pub(super) fn is_much(&self, bytes: u64) -> bool {
        bytes > self.max_memory / 16
    }

    /// Call it before allocating. A refusal spends nothing.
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
