//! What the solver knows.
//!
//! Each position is stored once, in the order met, and goes by its place in that list. The hash
//! table and the search's stack hold those 4-byte numbers alone, which keeps both small.

mod index;
mod pages;
mod prefetch;
mod status;

use alloc::borrow::ToOwned;
use alloc::vec::Vec;
use core::fmt::Debug;
use core::hash::{BuildHasher, Hash};

use hashbrown::DefaultHashBuilder;

pub(super) use self::index::Id;
use self::index::Index;
use self::pages::Pages;
pub(super) use self::status::{Status, Value, only};
use super::budget::Budget;
use crate::theory::footprint::{Shelf, stored_bytes};
use crate::theory::{Checked, QueryError, Rules};

/// Below this, an id leaves a bit for its user and the index has bits left for a tag.
const MAX_POSITIONS: usize = 1 << 30;

/// Rules whose positions are stored as `P`.
pub(super) trait RulesOf<P>: Rules<Position: ToOwned<Owned = P>> {}

impl<P, R: Rules<Position: ToOwned<Owned = P>>> RulesOf<P> for R {}

#[derive(Clone)]
pub(super) struct Memo<P> {
    positions: Pages<P>,
    statuses: Vec<Status>,
    ids: Index,
    hasher: DefaultHashBuilder,
    shelf: Shelf,
}

impl<P: Hash + Eq + Clone + Debug> Memo<P> {
    pub(super) fn new() -> Self {
        Self {
            positions: Pages::new(),
            statuses: Vec::new(),
            ids: Index::default(),
            hasher: DefaultHashBuilder::default(),
            shelf: Shelf::default(),
        }
    }

    pub(super) fn len(&self) -> usize {
        self.statuses.len()
    }

    /// The memory that it holds.
    pub(super) fn bytes(&self) -> u64 {
        let statuses = self.statuses.capacity() * size_of::<Status>();
        (self.positions.bytes() + statuses + self.ids.bytes()) as u64 + self.shelf.bytes()
    }

    #[inline(always)]
    pub(super) fn hash(&self, position: &P) -> u64 {
        self.hasher.hash_one(position)
    }

    /// Gets ready to find the position with this hash, so that other work can fill the wait.
    #[inline(always)]
    pub(super) fn prefetch(&self, hash: u64) {
        self.ids.prefetch(hash);
    }

    #[inline(always)]
    pub(super) fn find(&self, position: &P, hash: u64) -> Option<Id> {
        self.ids.find(hash, |id| self.is_at(position, id))
    }

    /// Whether a position has this id, which may be any number.
    #[inline(always)]
    pub(super) fn is_at(&self, position: &P, id: Id) -> bool {
        self.positions.get(id) == Some(position)
    }

    #[inline(always)]
    pub(super) fn position(&self, id: Id) -> &P {
        &self.positions[id]
    }

    #[inline(always)]
    pub(super) fn status(&self, id: Id) -> Status {
        self.statuses[id as usize]
    }

    #[inline(always)]
    pub(super) fn update(&mut self, id: Id, change: impl FnOnce(Status) -> Status) {
        let status = &mut self.statuses[id as usize];
        *status = change(*status);
    }

    /// A position's id. A new position is added, and counts against the budget.
    #[inline(always)]
    pub(super) fn id_of(
        &mut self,
        rules: &impl RulesOf<P>,
        position: &P,
        hash: u64,
        budget: &mut Budget,
    ) -> Checked<Id> {
        if let Some(id) = self.find(position, hash) {
            return Ok(id);
        }
        budget.spend_position()?;
        self.insert(rules, position, hash, budget)
    }

    /// Adds a position that is not there yet, and pays for its memory.
    #[inline(never)]
    fn insert(
        &mut self,
        rules: &impl RulesOf<P>,
        position: &P,
        hash: u64,
        budget: &mut Budget,
    ) -> Checked<Id> {
        let id = self.len();
        if id == MAX_POSITIONS {
            return Err(QueryError::OutOfMemory);
        }
        budget.admit(stored_bytes(rules, position))?;
        let copy = position.clone();
        let owned_bytes = self.shelf.weigh(rules, &copy);
        budget.unhashed = self.shelf.unhashed(owned_bytes);
        budget.spend_bytes(owned_bytes)?;
        if id == self.ids.capacity() {
            // The index doubles.
            budget.spend_bytes(self.ids.bytes() as u64)?;
            self.reindex(id + 1).ok_or(QueryError::OutOfMemory)?;
        }
        // A list that grows holds two blocks for a moment. So this one grows only with the index, while the
        // positions are still few.
        if id == self.statuses.capacity() {
            budget.reserve(&mut self.statuses, self.ids.capacity() - id)?;
        }
        self.positions.push(copy, budget)?;
        self.ids.insert(hash, id as Id);
        self.statuses.push(Status::UNKNOWN);
        budget.owe(self.shelf.put(rules, position, owned_bytes))?;
        Ok(id as Id)
    }

    fn reindex(&mut self, count: usize) -> Option<()> {
        self.ids.reset(count)?;
        for (id, position) in (0..).zip(self.positions.iter()) {
            self.ids.insert(self.hasher.hash_one(position), id);
        }
        Some(())
    }

    /// Frees the positions of which nothing is known, if a traversal has left many options `waiting`. Every id then
    /// changes.
    pub(super) fn forget_unknown(&mut self, rules: &impl RulesOf<P>, waiting: usize) {
        if waiting > self.len() / 8 {
            self.retain(rules, |status| status != Status::UNKNOWN);
        }
    }

    /// Frees the positions whose bounds were cheap to find, if they are many, and says whether it did.
    /// Every id then changes.
    pub(super) fn forget_cheap(&mut self, rules: &impl RulesOf<P>) -> bool {
        let bounds =
            self.statuses.iter().filter(|status| status.is_cheap() && status.ruled_out() != 0);
        let are_many = bounds.count() > self.len() / 4;
        if are_many {
            self.retain(rules, |status| !status.is_cheap());
        }
        are_many
    }

    fn retain(&mut self, rules: &impl RulesOf<P>, keep: fn(Status) -> bool) {
        self.positions.retain(self.statuses.iter().copied().map(keep));
        self.statuses.retain(|&status| keep(status));
        self.statuses.shrink_to_fit();
        self.shelf.keep(rules, self.positions.iter());
        self.reindex(self.len()).expect("a table that does not grow needs no memory");
    }
}
