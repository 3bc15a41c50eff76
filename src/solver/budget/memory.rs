//! What a query may spend of memory.

use alloc::vec::Vec;

use super::{Budget, WORKING_COPIES};
use crate::theory::{Checked, QueryError};

impl Budget<'_> {
    /// Takes back the payment for memory that was freed.
    pub(in crate::solver) fn release(&mut self, bytes: u64) {
        self.bytes -= bytes;
    }

    /// Pays for memory before it is allocated. A refusal spends nothing.
    #[inline]
    pub(in crate::solver) fn spend_bytes(&mut self, bytes: u64) -> Checked<()> {
        let total = self.bytes.saturating_add(bytes);
        if total.saturating_add(self.reserve) > self.limits.max_memory {
            return Err(QueryError::TooMuchMemory { max_memory: self.limits.max_memory });
        }
        self.bytes = total;
        Ok(())
    }

    /// Pays for memory that is found to be in use already.
    #[inline]
    pub(in crate::solver) fn owe(&mut self, bytes: u64) -> Checked<()> {
        self.bytes = self.bytes.saturating_add(bytes);
        if bytes == 0 { Ok(()) } else { self.spend_bytes(0) }
    }

    /// Sets memory aside for the working copies of a position of this size. Call it before the first copy.
    #[inline]
    pub(in crate::solver) fn admit(&mut self, bytes: u64) -> Checked<()> {
        let reserve = bytes.saturating_add(self.unhashed).saturating_mul(WORKING_COPIES);
        if reserve > self.reserve {
            // A longer position makes each move more steps, so the alarm is set anew.
            (self.reserve, self.alarm) = (reserve, 0);
        }
        self.spend_bytes(0)
    }

    /// Makes room for one more item, and pays for it. Growing by a quarter wastes less than
    /// `Vec`'s doubling.
    #[inline(always)]
    pub(in crate::solver) fn make_room<T>(&mut self, list: &mut Vec<T>) -> Checked<()> {
        if list.len() < list.capacity() { Ok(()) } else { self.reserve(list, list.len() / 4 + 4) }
    }

    /// Makes room for exactly `more` items in a full list, and pays for it.
    #[cold]
    pub(in crate::solver) fn reserve<T>(&mut self, list: &mut Vec<T>, more: usize) -> Checked<()> {
        self.spend_bytes((more as u64).saturating_mul(size_of::<T>() as u64))?;
        list.try_reserve_exact(more).map_err(|_| QueryError::OutOfMemory)
    }
}
