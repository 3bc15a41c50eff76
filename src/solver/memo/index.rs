//! A hash table of ids that answers from one cache line.
//!
//! A general table keeps its hash tags apart from its items, so a look-up waits for memory twice.
//! Here an id and its tag share a word, and a bucket of words is compared at once. With `hashbrown` a
//! large board of Cram takes 1.3 times as long.

use alloc::vec::Vec;

use super::prefetch::prefetch;

pub(in crate::solver) type Id = u32;

const SLOTS: usize = 8;
/// The average that a bucket may hold before the table is too full to be fast.
const LOAD: usize = 6;

/// Its slots fill from the front. A slot is 0, or a tag with its top bit set and then an id.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Bucket([u32; SLOTS]);

#[derive(Clone, Default)]
pub(super) struct Index {
    /// None, or a power of two.
    buckets: Vec<Bucket>,
    /// The bits of a slot that hold its id.
    id_mask: u32,
}

impl Index {
    /// Empties the table and gives it room for the ids below `count`, at most 2³⁰. If memory is
    /// short, it changes nothing.
    pub(super) fn reset(&mut self, count: usize) -> Option<()> {
        let length = count.div_ceil(LOAD).next_power_of_two();
        self.buckets.try_reserve_exact(length.saturating_sub(self.buckets.len())).ok()?;
        self.buckets.clear();
        self.buckets.resize(length, Bucket::default());
        self.buckets.shrink_to_fit();
        self.id_mask = (length * SLOTS - 1) as u32;
        Some(())
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.buckets[..])
    }

    pub(super) fn capacity(&self) -> usize {
        self.buckets.len() * LOAD
    }

    #[inline(always)]
    fn tag(&self, hash: u64) -> u32 {
        ((hash >> 32) as u32 | 1 << 31) & !self.id_mask
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, hash: u64) {
        self.buckets.get(self.place(hash)).into_iter().for_each(prefetch);
    }

    #[inline(always)]
    fn place(&self, hash: u64) -> usize {
        hash as usize & self.buckets.len().wrapping_sub(1)
    }

    /// The id with this hash that passes the test. The test may be given any number.
    #[inline(always)]
    pub(super) fn find(&self, hash: u64, is_it: impl Fn(Id) -> bool) -> Option<Id> {
        let (tag, place) = (self.tag(hash), self.place(hash));
        // Nearly always one slot of the first bucket matches, and this finds it with no branch.
        let matching = |&slot: &u32| if slot & !self.id_mask == tag { slot } else { 0 };
        let Bucket(slots) = self.buckets.get(place)?;
        match slots.iter().map(matching).fold(0, |any, slot| any | slot) {
            0 if slots[SLOTS - 1] == 0 => None,
            slot @ 1.. if is_it(slot & self.id_mask) => Some(slot & self.id_mask),
            _ => self.probe(tag, place, is_it),
        }
    }

    #[inline(never)]
    fn probe(&self, tag: u32, mut place: usize, is_it: impl Fn(Id) -> bool) -> Option<Id> {
        loop {
            let Bucket(slots) = &self.buckets[place];
            for id in slots.iter().map(|slot| slot ^ tag) {
                if id <= self.id_mask && is_it(id) {
                    return Some(id);
                }
            }
            if slots[SLOTS - 1] == 0 {
                return None;
            }
            place = self.place(place as u64 + 1);
        }
    }

    /// Adds an id below the capacity.
    #[inline]
    pub(super) fn insert(&mut self, hash: u64, id: Id) {
        let (slot, mask) = (self.tag(hash) | id, self.buckets.len() - 1);
        let mut place = self.place(hash);
        while self.buckets[place].0[SLOTS - 1] != 0 {
            place = (place + 1) & mask;
        }
        let Bucket(slots) = &mut self.buckets[place];
        slots[slots.iter().map(|slot| slot >> 31).sum::<u32>() as usize] = slot;
    }
}
