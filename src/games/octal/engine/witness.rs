//! Proves the guesses of a block: each rare value below a heap's guess must be an option.
//!
//! A witness for a value v is a small part a and a rank y that makes v with it. The bitmap of y,
//! moved by a and the take, shows every heap of the block that has the option v in that way. A few
//! witnesses whose ranks are frequent cover nearly all. A heap that none covers is searched in
//! full, and the split that is found becomes one more witness.

use alloc::vec::Vec;
use core::array;

use super::classes::Classes;
use super::options::Options;
use super::recent::{BLOCK, Bits, REACH, Recent};

/// A new witness is the best of this many splits.
const TRIES: usize = 4;
/// The witnesses that are applied between two looks at what is left to prove.
const GROUP: usize = 8;

#[derive(Clone, Copy)]
struct Witness {
    offset: u16,
    rank: u16,
}

/// For each value, its witnesses.
#[derive(Clone, Default)]
pub(super) struct Witnesses(Vec<Vec<Witness>>);

/// The guessed heaps, which are those of `values` from `start` on.
pub(super) struct Block<'a> {
    pub(super) values: &'a [u16],
    pub(super) start: usize,
    pub(super) recent: &'a Recent,
    pub(super) classes: Classes,
    pub(super) options: &'a Options,
}

#[inline(always)]
fn combine(a: Bits, b: Bits, op: impl Fn(u64, u64) -> u64) -> Bits {
    array::from_fn(|word| op(a[word], b[word]))
}

#[inline(always)]
fn is_empty(bits: Bits) -> bool {
    bits.iter().fold(0, |any, word| any | word) == 0
}

impl Witnesses {
    /// The first heap whose guess is wrong, or the block's end.
    ///
    /// A proof for one heap reads only earlier ones, so all before that heap stand.
    #[inline(always)]
    pub(super) fn first_wrong(&mut self, block: &Block<'_>) -> usize {
        let &Block { values, start, recent, classes, .. } = block;
        let largest = values[start..].iter().copied().max().unwrap_or(0);
        self.0.resize(self.0.len().max(largest.into()), Vec::new());
        let (mut end, mut above) = (values.len(), Bits::default());
        for value in (0..=largest).rev() {
            let [even, odd] =
                [start, start + 1].map(|heap| u64::from(classes.is_common(value, heap)));
            let common = 0x5555_5555_5555_5555 * (even + 2 * odd);
            let unproved = above.map(|heaps| heaps & !common);
            if !is_empty(unproved) {
                end = self.prove(block, value, unproved, end);
            }
            above = combine(above, recent.bits(classes.rank(value), start, 0), |above, own| {
                above | own & common
            });
        }
        end
    }

    /// The first heap of `unproved` that lacks the option `value`, if that is below `end`.
    #[inline(always)]
    fn prove(&mut self, block: &Block<'_>, value: u16, mut unproved: Bits, end: usize) -> usize {
        let witnesses = &mut self.0[usize::from(value)];
        for group in witnesses.chunks(GROUP) {
            for &witness in group {
                unproved = block.without(unproved, witness);
            }
            if is_empty(unproved) {
                return end;
            }
        }
        for lane in 0..BLOCK.min(end - block.start) {
            let heap = block.start + lane;
            if unproved[lane / 64] >> (lane % 64) & 1 == 0 {
                continue;
            }
            let (is_option, witness) = block.search(heap, value);
            if !is_option {
                return heap;
            }
            if let Some(witness) = witness {
                unproved = block.without(unproved, witness);
                let count = |witness: &Witness| block.recent.counts[usize::from(witness.rank)];
                witnesses.insert(
                    witnesses.partition_point(|old| count(old) >= count(&witness)),
                    witness,
                );
            }
        }
        end
    }
}

impl Block<'_> {
    #[inline(always)]
    fn without(&self, heaps: Bits, witness: Witness) -> Bits {
        combine(
            heaps,
            self.recent.bits(witness.rank, self.start, witness.offset.into()),
            |heaps, covered| heaps & !covered,
        )
    }

    /// Whether `heap` has the option `value`, and a witness that would have shown it.
    #[inline(always)]
    fn search(&self, heap: usize, value: u16) -> (bool, Option<Witness>) {
        let Self { values, classes, options, .. } = self;
        let (mut from, mut best) = (1, None);
        for _ in 0..TRIES {
            // Only the first search must go to the end, and only near parts can be witnesses.
            let parts = from..if from == 1 { heap } else { REACH / 2 };
            let Some([smaller, larger]) = options.find_split(values, heap, parts, value) else {
                break;
            };
            from = smaller + 1;
            let (offset, rank) = (heap - larger, classes.rank(values[larger]));
            // The part must be proved, and too small ever to be half of a later heap.
            if offset <= REACH
                && 2 * smaller < self.start
                && classes.is_common(values[larger], larger)
                && classes.is_common(values[smaller], smaller)
            {
                best = best.max(
                    self.recent
                        .counts
                        .get(usize::from(rank))
                        .map(|&count| (count, rank, offset as u16)),
                );
            }
        }
        let is_option = from > 1 || options.unsplit(values, heap).any(|option| option == value);
        (is_option, best.map(|(_, rank, offset)| Witness { offset, rank }))
    }
}
