//! Counts the moves of options, which is how the pruning search guesses their cost.
//!
//! Listing the moves of every option can cost more than the search itself, and an option that stays
//! unsolved is met many times. So recent counts are kept, by hash alone: a wrong count could only
//! change the order. Without them, misère Kayles takes 1.3 times as long.

use alloc::vec::Vec;
use core::mem::needs_drop;

use crate::solver::budget::Budget;

/// The most moves that are counted.
pub(super) const MAX_MOVES: u16 = 4096;
const MAX_ENTRIES: u64 = 1 << 16;

#[derive(Clone, Copy, Default)]
pub(super) struct Count {
    pub(super) moves: u16,
    /// How many of the moves had to be listed for the count.
    pub(super) listed: u16,
}

impl Count {
    #[inline]
    pub(super) fn of<I: Iterator>(list: I) -> Self {
        let most = usize::from(MAX_MOVES);
        // A list that owns memory knows its length, but was most likely collected first.
        let (moves, is_listed) = match list.size_hint() {
            (least, Some(length)) if least == length => (length.min(most), needs_drop::<I>()),
            _ => (list.take(most).count(), true),
        };
        Self { moves: moves as u16, listed: if is_listed { moves as u16 } else { 0 } }
    }
}

#[derive(Clone)]
pub(super) struct Counts {
    /// None, or a power of two.
    entries: Vec<(u64, Count)>,
}

impl Counts {
    pub(super) const fn new() -> Self {
        Self { entries: Vec::new() }
    }

    pub(super) fn bytes(&self) -> u64 {
        size_of_val(&self.entries[..]) as u64
    }

    /// Grows in step with the moves that had to be listed so far. Growing empties the cache.
    pub(super) fn grow(&mut self, listed: u64, budget: &mut Budget) -> Option<()> {
        let length = (listed / 32).min(MAX_ENTRIES).checked_ilog2().map_or(0, |bits| 1 << bits);
        if length > self.entries.len() {
            budget.release(self.bytes());
            self.entries = Vec::new();
            budget.reserve(&mut self.entries, length).ok()?;
            self.entries.resize(length, Default::default());
        }
        Some(())
    }

    #[inline]
    pub(super) fn get(
        &mut self,
        hash: u64,
        count: impl FnOnce() -> Option<Count>,
    ) -> Option<Count> {
        let place = hash as usize & self.entries.len().wrapping_sub(1);
        let entry = self.entries.get_mut(place);
        if let Some(&mut (key, known)) = entry
            && key == hash
        {
            return Some(known);
        }
        let count = count()?;
        entry.into_iter().for_each(|entry| *entry = (hash, count));
        Some(count)
    }
}
