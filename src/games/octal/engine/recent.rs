//! The recent common heaps, laid out for vector code: as a list of ranks, and as one bitmap of
//! heaps for each rank.

use alloc::vec;
use alloc::vec::Vec;
use core::array;

use super::classes::Classes;

/// The heaps in a block.
pub(super) const BLOCK: usize = 256;
/// One bit for each heap of a block.
pub(super) type Bits = [u64; BLOCK / 64];

/// How far before a block the bitmaps reach.
pub(super) const REACH: usize = 1 << 15;
/// The most heaps that can be added before all is laid out afresh.
const MAX_ROOM: usize = 1 << 18;

/// Stands for a rare heap, or one below 1. Its xor with any rank is too large to count.
const NO_RANK: u16 = 1 << 15;

#[derive(Clone)]
pub(super) struct Recent {
    /// The heap at which all was last laid out.
    origin: usize,
    /// How far before `origin` the ranks reach, and how far after `origin`.
    history: usize,
    room: usize,
    /// As wide as the sets that they go into, which spares vector code a conversion.
    ranks: Vec<u32>,
    bitmaps: Vec<u8>,
    /// The bytes in one bitmap.
    stride: usize,
    /// The heaps entered so far.
    length: usize,
}

impl Recent {
    /// Nothing entered yet. It suits a table that is to grow by about `growth` heaps.
    pub(super) fn new(bitmaps: usize, growth: usize) -> Self {
        let room = growth.min(MAX_ROOM) + BLOCK;
        // An odd number of cache lines keeps the bitmaps from falling on the same cache sets.
        let stride = 64 * (((REACH + room) / 512 + 2) | 1);
        Self {
            origin: 0,
            history: 0,
            room,
            ranks: Vec::new(),
            bitmaps: vec![0; bitmaps * stride],
            stride,
            length: 0,
        }
    }

    /// Enters all of `values`, and makes sure of room for a block and of `history` ranks before it.
    pub(super) fn prepare(&mut self, values: &[u16], classes: Classes, history: usize) {
        let start = values.len();
        if self.ranks.is_empty()
            || start + BLOCK > self.origin + self.room
            || self.history + (start - self.origin) < history
        {
            (self.origin, self.history) = (start, history.max(REACH) + BLOCK);
            self.length = start.saturating_sub(self.history).max(1);
            self.ranks.clear();
            self.ranks.resize(self.history + self.room, NO_RANK.into());
            self.bitmaps.fill(0);
        }
        self.enter(values, classes);
    }

    /// Enters the rest of `values`, for which there is room.
    pub(super) fn enter(&mut self, values: &[u16], classes: Classes) {
        for (heap, &value) in values.iter().enumerate().skip(self.length) {
            self.push(if classes.is_common(value, heap) { classes.rank(value) } else { NO_RANK });
        }
    }

    #[inline(always)]
    pub(super) fn push(&mut self, rank: u16) {
        self.ranks[self.length + self.history - self.origin] = rank.into();
        self.flip(self.length, rank.into());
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
    fn flip(&mut self, heap: usize, rank: u32) {
        if let Some(bit) = (heap + REACH).checked_sub(self.origin)
            && let Some(byte) = self.bitmaps.get_mut(rank as usize * self.stride + bit / 8)
        {
            *byte ^= 1 << (bit % 8);
        }
    }

    /// All the ranks, and the place of `heap` among them.
    #[inline(always)]
    pub(super) fn ranks(&self, heap: usize) -> (&[u32], usize) {
        (&self.ranks, heap + self.history - self.origin)
    }

    /// Where to read which heaps have this rank `offset` heaps before them: as a byte and a bit.
    #[inline(always)]
    pub(super) fn locate(&self, rank: u16, offset: usize) -> (u32, u8) {
        let bit = REACH - offset;
        ((usize::from(rank) * self.stride + bit / 8) as u32, (bit % 8) as u8)
    }

    /// For the block that starts at `start`, the union of what is at these places. All the places
    /// have the same bit offset, so one shift serves them all.
    #[inline(always)]
    pub(super) fn union(&self, start: usize, bytes: &[u32], bit: u8) -> Bits {
        let first = start - self.origin + usize::from(bit);
        let (bitmaps, shift) = (&self.bitmaps[first / 8..], first % 8);
        let (mut low, mut high) = (Bits::default(), Bits::default());
        for &byte in bytes {
            let row = &bitmaps[byte as usize..byte as usize + BLOCK / 8 + 1];
            // The same words one byte on hold the bits that the shift brings in.
            for (sum, row) in [(&mut low, row), (&mut high, &row[1..])] {
                for (sum, word) in sum.iter_mut().zip(row.as_chunks().0) {
                    *sum |= u64::from_le_bytes(*word);
                }
            }
        }
        array::from_fn(|word| low[word] >> shift | high[word] << (8 - shift))
    }
}
