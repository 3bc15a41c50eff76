//! What the solver knows.
//!
//! Each position is stored once, in the order met, and goes by its place in that list. The hash
//! table and the search's stack hold those 4-byte numbers alone, which keeps both small.

use alloc::vec::Vec;
use core::hash::{BuildHasher, Hash};

use hashbrown::{DefaultHashBuilder, HashTable};

pub(super) type Id = u32;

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
    pub(super) positions: Vec<P>,
    pub(super) statuses: Vec<Status>,
    ids: HashTable<Id>,
    hasher: DefaultHashBuilder,
}

/// Makes room for one more item. Growing by a quarter wastes less than `Vec`'s doubling.
#[inline]
pub(super) fn make_room<T>(list: &mut Vec<T>) -> Option<()> {
    if list.len() == list.capacity() {
        list.try_reserve_exact(list.len() / 4 + 16).ok()?;
    }
    Some(())
}

impl<P: Hash + Eq> Memo<P> {
    pub(super) fn new() -> Self {
        Self {
            positions: Vec::new(),
            statuses: Vec::new(),
            ids: HashTable::new(),
            hasher: DefaultHashBuilder::default(),
        }
    }

    #[inline]
    pub(super) fn find(&self, position: &P) -> Option<Id> {
        let hash = self.hasher.hash_one(position);
        self.ids.find(hash, |&id| self.positions[id as usize] == *position).copied()
    }

    /// Adds a position that is not there yet, unless there is no room.
    pub(super) fn insert(&mut self, position: P) -> Option<Id> {
        let id = self.positions.len();
        if id == MAX_POSITIONS {
            return None;
        }
        make_room(&mut self.positions)?;
        make_room(&mut self.statuses)?;
        if id == self.ids.capacity() {
            self.index(2 * id + 7)?;
        }
        let hash = self.hasher.hash_one(&position);
        self.positions.push(position);
        self.statuses.push(UNSOLVED);
        self.link(hash, id);
        Some(id as Id)
    }

    #[inline]
    fn link(&mut self, hash: u64, id: usize) {
        self.ids.insert_unique(hash, id as Id, |&id| {
            self.hasher.hash_one(&self.positions[id as usize])
        });
    }

    /// Builds the table afresh. That reads the positions in order, where the table's own growth
    /// would read them at random.
    fn index(&mut self, capacity: usize) -> Option<()> {
        let mut ids = HashTable::new();
        ids.try_reserve(capacity / 8 * 7 + 7, |_| 0).ok()?;
        self.ids = ids;
        self.link_all();
        Some(())
    }

    fn link_all(&mut self) {
        for id in 0..self.positions.len() {
            self.link(self.hasher.hash_one(&self.positions[id]), id);
        }
    }

    /// Frees what a failed search met and did not solve. Every id changes.
    pub(super) fn forget_unsolved(&mut self) {
        let mut statuses = self.statuses.iter();
        self.positions.retain(|_| statuses.next().is_some_and(|&status| status <= WON));
        self.statuses.retain(|&status| status <= WON);
        self.positions.shrink_to_fit();
        self.statuses.shrink_to_fit();
        self.ids.clear();
        self.ids.shrink_to(self.positions.len(), |_| 0);
        self.link_all();
    }
}
