//! One bit for each position.

use alloc::vec::Vec;

/// A set of places in a box.
#[derive(Clone)]
pub(super) struct Bits(Vec<u64>);

impl Bits {
    /// An empty set with room for the places below `size`, if memory allows.
    pub(super) fn new(size: usize) -> Option<Self> {
        let mut words = Vec::new();
        words.try_reserve_exact(size.div_ceil(64)).ok()?;
        words.resize(size.div_ceil(64), 0);
        Some(Self(words))
    }

    #[inline]
    pub(super) fn insert(&mut self, place: usize) {
        self.0[place / 64] |= 1 << (place % 64);
    }

    /// Inserts places, and says whether there was room. With no panic in it, and nothing to reach
    /// through `self`, it stays cheap inside a caller's iterator.
    #[inline]
    pub(super) fn inserter(&mut self) -> impl FnMut(usize) -> bool {
        let words = &mut self.0[..];
        move |place| words.get_mut(place / 64).map(|word| *word |= 1 << (place % 64)).is_some()
    }

    #[inline]
    pub(super) fn contains(&self, place: usize) -> bool {
        self.0[place / 64] >> (place % 64) & 1 == 1
    }

    /// The first place in `from..size` that is not in the set.
    #[inline]
    pub(super) fn next_absent(&self, mut from: usize, size: usize) -> Option<usize> {
        while from < size {
            let absent = !self.0[from / 64] >> (from % 64);
            if absent != 0 {
                return Some(from + absent.trailing_zeros() as usize).filter(|&place| place < size);
            }
            from = (from | 63).checked_add(1)?;
        }
        None
    }
}
