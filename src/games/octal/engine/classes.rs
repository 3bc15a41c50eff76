//! Sparse space: common values and rare ones.
//!
//! Call a value common if it has an odd number of ones under some mask, and rare if not. The xor
//! of two common values is rare, so a split has a common value only if one part is rare. In most
//! games some mask leaves few rare heaps, and the splits with a rare part give all of a heap's
//! common options.
//!
//! If all splitting takes have one parity, the two parts' parities add up to the heap's. The
//! heap's parity can then count as one more bit under the mask.

use alloc::vec;
use alloc::vec::Vec;

use super::options::Options;
use crate::theory::walsh_hadamard;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Classes {
    /// Never 0.
    mask: u16,
    /// What an even heap and an odd one add to the count of ones.
    parity: [bool; 2],
}

impl Classes {
    #[inline(always)]
    pub(super) fn is_common(self, value: u16, heap: usize) -> bool {
        ((value & self.mask).count_ones() % 2 == 1) != self.parity[heap % 2]
    }

    /// The value's place in its class: the value without the mask's lowest bit, which the class
    /// and the higher bits settle. Ranks keep the values' order, and add by xor as they do.
    #[inline(always)]
    pub(super) fn rank(self, value: u16) -> u16 {
        let below = self.lowest() - 1;
        value & below | (value >> 1) & !below
    }

    /// The value of this rank that is common for this heap.
    pub(super) fn common(self, rank: u16, heap: usize) -> u16 {
        let below = self.lowest() - 1;
        let value = rank & below | (rank & !below) << 1;
        if self.is_common(value, heap) { value } else { value | self.lowest() }
    }

    #[inline(always)]
    fn lowest(self) -> u16 {
        self.mask & self.mask.wrapping_neg()
    }
}

/// The splits with one part fixed: heap n has the option G(n − `offset`) ⊕ `value`.
#[derive(Clone, Copy)]
pub(super) struct Term {
    pub(super) offset: usize,
    pub(super) value: u16,
    pub(super) rank: u32,
}

#[derive(Clone)]
pub(super) struct Sparse {
    pub(super) classes: Classes,
    /// By offset: one for each rare heap and splitting take, and one for each take that leaves one
    /// heap.
    pub(super) terms: Vec<Term>,
    pub(super) last_rare: usize,
}

impl Sparse {
    /// The classes with the fewest rare heaps, or `None` if the rare heaps are still too many.
    pub(super) fn choose(values: &[u16], options: &Options) -> Option<Self> {
        let first_take = *options.splitting.first()?;
        let parity_counts =
            options.splitting.iter().all(|take| (take + first_take).is_multiple_of(2));
        let largest = usize::from(*values.iter().max()?);
        let mut counts = vec![0i64; 2 * (largest + 1).next_power_of_two()];
        for (heap, &value) in values.iter().enumerate().skip(1) {
            counts[2 * usize::from(value) + (heap + first_take) % 2] += 1;
        }
        // For each mask, the rare heaps less the common ones.
        walsh_hadamard::<i64>(&mut counts);
        let masks = (2..counts.len()).filter(|mask| parity_counts || mask % 2 == 0);
        let best = masks.min_by_key(|&mask| counts[mask])?;
        let rare = (counts[0] + counts[best]) / 2;
        if rare > counts[0] / 6 {
            return None;
        }
        let parity = [0, 1].map(|heap| (heap + first_take) & best & 1 == 1);
        let classes = Classes { mask: (best / 2) as u16, parity };
        // A move that leaves one heap is a term too, if that heap's value keeps its class.
        let singles = options.single.iter().filter(|&take| parity[take % 2] == parity[0]);
        let terms = singles.map(|&offset| Term { offset, value: 0, rank: 0 }).collect();
        let mut sparse = Self { classes, terms, last_rare: 0 };
        for (heap, &value) in values.iter().enumerate().skip(1) {
            sparse.note(heap, value, options);
        }
        Some(sparse)
    }

    /// How far back the terms read.
    pub(super) fn reach(&self) -> usize {
        self.terms.last().map_or(0, |term| term.offset)
    }

    /// Records the newest heap, if it is rare.
    #[inline]
    pub(super) fn note(&mut self, heap: usize, value: u16, options: &Options) {
        if !self.classes.is_common(value, heap) {
            self.last_rare = heap;
            for offset in options.splitting.iter().map(|take| heap + take) {
                let place = self.terms.partition_point(|term| term.offset < offset);
                self.terms
                    .insert(place, Term { offset, value, rank: self.classes.rank(value).into() });
            }
        }
    }
}
