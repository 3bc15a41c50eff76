//! What the solver knows.
//!
//! Each position is stored once, in the order met, and goes by its place in that list. The hash
//! table and the search's stack hold those 4-byte numbers alone, which keeps both small.

use alloc::vec::Vec;
use core::hash::Hash;

use hashbrown::DefaultHashBuilder;

use super::hash::hash_of;
use super::index::{Id, Index};
use super::pages::Pages;

/// With fewer positions than this, every value and every xor of values stays below the marks.
const MAX_POSITIONS: usize = 1 << 30;

/// A position's Grundy value, or one of the marks. Under misère play, 0 stands for a loss.
pub(super) type Status = u32;
/// A win whose value was not needed.
pub(super) const WON: Status = Status::MAX - 2;
pub(super) const UNSOLVED: Status = Status::MAX - 1;
/// The search is working on this position, so a move to it closes a cycle.
pub(super) const ON_PATH: Status = Status::MAX;

#[derive(Clone)]
pub(super) struct Memo<P> {
    pub(super) positions: Pages<P>,
    pub(super) statuses: Vec<Status>,
    pub(super) ids: Index,
    hasher: DefaultHashBuilder,
}

/// Makes room for one more item. Growing by a quarter wastes less than `Vec`'s doubling.
#[inline(always)]
pub(super) fn make_room<T>(list: &mut Vec<T>) -> Option<()> {
    if list.len() == list.capacity() {
        list.try_reserve_exact(list.len() / 4 + 16).ok()?;
    }
    Some(())
}

impl<P: Hash + Eq> Memo<P> {
    pub(super) fn new() -> Self {
        Self {
            positions: Pages::new(),
            statuses: Vec::new(),
            ids: Index::default(),
            hasher: DefaultHashBuilder::default(),
        }
    }

    #[inline(always)]
    pub(super) fn hash(&self, position: &P) -> u64 {
        hash_of(&self.hasher, position)
    }

    #[inline(always)]
    pub(super) fn find(&self, position: &P, hash: u64) -> Option<Id> {
        self.ids.find(hash, |id| self.positions.get(id) == Some(position))
    }

    /// Adds a position that is not there yet, unless there is no room.
    pub(super) fn insert(&mut self, position: P, hash: u64) -> Option<Id> {
        let id = self.statuses.len();
        if id == MAX_POSITIONS {
            return None;
        }
        make_room(&mut self.statuses)?;
        if id == self.ids.capacity() {
            self.reindex(id + 1)?;
        }
        self.positions.push(position)?;
        self.ids.insert(hash, id as Id);
        self.statuses.push(UNSOLVED);
        Some(id as Id)
    }

    fn reindex(&mut self, count: usize) -> Option<()> {
        self.ids.reset(count)?;
        for (id, position) in (0..).zip(self.positions.iter()) {
            self.ids.insert(hash_of(&self.hasher, position), id);
        }
        Some(())
    }

    /// Frees what a failed search met and did not solve. Every id changes.
    pub(super) fn forget_unsolved(&mut self) {
        self.positions.retain(self.statuses.iter().map(|&status| status <= WON));
        self.statuses.retain(|&status| status <= WON);
        self.statuses.shrink_to_fit();
        self.reindex(self.statuses.len()).expect("a table that does not grow needs no memory");
    }
}
