//! The recent common heaps, laid out for vector code: as a list of ranks, and as one bitmap of
//! heaps for each rank.

use alloc::vec::Vec;
use core::array;

use super::classes::Classes;

/// The heaps in a block.
pub(super) const BLOCK: usize = 256;
/// One bit for each heap of a block.
pub(super) type Bits = [u64; BLOCK / 64];

/// How far before a block the bitmaps reach.
pub(super) const REACH: usize = 1 << 15;
/// How many heaps can be added before all is laid out afresh.
const ROOM: usize = 1 << 17;
/// The odd words keep the bitmaps from all falling on the same cache sets.
const STRIDE: usize = (REACH + ROOM) / 64 + 24;

/// Stands for a rare heap, or one below 1. Its xor with any rank is too large to count.
const NO_RANK: u16 = 1 << 15;

#[derive(Clone, Default)]
pub(super) struct Recent {
    /// The heap at which all was last laid out.
    origin: usize,
    /// How far before `origin` the ranks reach.
    history: usize,
    ranks: Vec<u16>,
    bitmaps: Vec<u64>,
    /// How many heaps of each rank there were in the bitmaps at `origin`.
    pub(super) counts: Vec<u32>,
    /// The heaps entered so far.
    length: usize,
}

impl Recent {
    /// Enters all of `values`, and makes sure of room for a block and of `history` ranks before it.
    pub(super) fn prepare(
        &mut self,
        values: &[u16],
        classes: Classes,
        bitmaps: usize,
        history: usize,
    ) {
        let start = values.len();
        if start + BLOCK > self.origin + ROOM
            || self.history + (start - self.origin) < history
            || bitmaps != self.counts.len()
        {
            (self.origin, self.history) = (start, history.max(REACH) + BLOCK);
            self.length = start.saturating_sub(self.history).max(1);
            refill(&mut self.ranks, self.history + ROOM, NO_RANK);
            refill(&mut self.bitmaps, bitmaps * STRIDE, 0);
            refill(&mut self.counts, bitmaps, 0);
        }
        for (heap, &value) in values.iter().enumerate().skip(self.length) {
            let rank = if classes.is_common(value, heap) { classes.rank(value) } else { NO_RANK };
            self.counts.get_mut(usize::from(rank)).into_iter().for_each(|count| *count += 1);
            self.push(rank);
        }
    }

    #[inline(always)]
    pub(super) fn push(&mut self, rank: u16) {
        self.ranks[self.length + self.history - self.origin] = rank;
        self.flip(self.length, rank);
        self.length += 1;
    }

    /// Takes back the heaps from `length` on.
    pub(super) fn truncate(&mut self, length: usize) {
        for heap in length..self.length {
            self.flip(heap, self.ranks[heap + self.history - self.origin]);
        }
        self.length = length;
    }

    #[inline(always)]
    fn flip(&mut self, heap: usize, rank: u16) {
        if let Some(bit) = (heap + REACH).checked_sub(self.origin)
            && let Some(word) = self.bitmaps.get_mut(usize::from(rank) * STRIDE + bit / 64)
        {
            *word ^= 1 << (bit % 64);
        }
    }

    /// All the ranks, and the place of `heap` among them.
    #[inline(always)]
    pub(super) fn ranks(&self, heap: usize) -> (&[u16], usize) {
        (&self.ranks, heap + self.history - self.origin)
    }

    /// Which heaps of the block that starts at `start` have this rank `offset` heaps before them.
    #[inline(always)]
    pub(super) fn bits(&self, rank: u16, start: usize, offset: usize) -> Bits {
        let bit = start + REACH - self.origin - offset;
        let words = &self.bitmaps[usize::from(rank) * STRIDE + bit / 64..][..=BLOCK / 64];
        let shift = bit % 64;
        array::from_fn(|word| words[word] >> shift | (words[word + 1] << 1) << (63 - shift))
    }
}

fn refill<T: Clone>(list: &mut Vec<T>, length: usize, value: T) {
    list.clear();
    list.resize(length, value);
}
