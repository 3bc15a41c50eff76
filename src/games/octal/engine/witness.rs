//! Proves the guesses of a block: each rare value below a heap's guess must be an option.
//!
//! A witness for a value v is a small part and a rank y whose xor with the part's value is v. The
//! bitmap of y, moved by the part and the take, shows every heap of the block that has the option v in that
//! way. Witnesses with frequent ranks soon cover the block. For a heap that none covers, a new one
//! is sought, the most frequent ranks first; and if there is none, all its splits are searched.

use alloc::vec;
use alloc::vec::Vec;
use core::array;
use core::cmp::Reverse;

use super::classes::Classes;
use super::options::Options;
use super::recent::{Bits, REACH, Recent};
use crate::games::shared::code::MAX_DIGITS as MAX_TAKE;

/// The most small parts that are kept for one rank.
const MAX_PARTS: usize = 1024;
/// The parts that are tried with one rank. Many ranks occur only in some residues of the heap.
const TRIES: usize = 24;

/// Witnesses that are applied together, as [`Recent::locate`] gives them.
#[derive(Clone)]
struct Group {
    bit: u8,
    /// The first witness fills the places past `length`.
    bytes: [u32; 8],
    length: u8,
}

#[derive(Clone)]
pub(super) struct Witnesses {
    /// For each value, its witnesses.
    known: Vec<Vec<Group>>,
    /// For each rank that a guess may have, the small common parts of that rank, each plus a take.
    offsets: Vec<Vec<u16>>,
    /// The ranks that have occurred lately, the most frequent first.
    frequent: Vec<u16>,
}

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
    /// No witnesses yet. `counts` says how often each rank has occurred lately.
    pub(super) fn new(values: &[u16], classes: Classes, options: &Options, counts: &[u32]) -> Self {
        let mut offsets = vec![Vec::new(); counts.len()];
        // Below half of every later heap's rest, so that no witness is a split into equal parts.
        let parts = 1..(values.len().saturating_sub(MAX_TAKE) / 2).min(REACH - MAX_TAKE);
        for part in parts.filter(|&part| classes.is_common(values[part], part)) {
            let list: Option<&mut Vec<u16>> =
                offsets.get_mut(usize::from(classes.rank(values[part])));
            if let Some(list) = list.filter(|list| list.len() < MAX_PARTS) {
                list.extend(options.splitting.iter().map(|take| (part + take) as u16));
            }
        }
        let mut frequent: Vec<u16> =
            (0..).zip(counts).filter(|&(_, &count)| count > 0).map(|(rank, _)| rank).collect();
        frequent.sort_by_key(|&rank| Reverse(counts[usize::from(rank)]));
        Self { known: Vec::new(), offsets, frequent }
    }

    /// The first heap whose guess is wrong, or the block's end.
    ///
    /// A proof for one heap reads only earlier ones, so every guess before the first wrong one is
    /// proved.
    #[inline(always)]
    pub(super) fn first_wrong(&mut self, block: &Block<'_>) -> usize {
        let &Block { values, start, recent, classes, .. } = block;
        let largest = values[start..].iter().copied().max().unwrap_or(0);
        self.known.resize(self.known.len().max(largest.into()), Vec::new());
        let (mut end, mut above) = (values.len(), Bits::default());
        for value in (0..=largest).rev() {
            let [even, odd] =
                [start, start + 1].map(|heap| u64::from(classes.is_common(value, heap)));
            let common = 0x5555_5555_5555_5555 * (even + 2 * odd);
            let unproved = above.map(|heaps| heaps & !common);
            if !is_empty(unproved) {
                end = self.prove(block, value, unproved, end);
            }
            // A value below the largest may have a higher rank, if it is common at the other parity.
            if common != 0 && usize::from(classes.rank(value)) < self.offsets.len() {
                let (byte, bit) = recent.locate(classes.rank(value), 0);
                above = combine(above, recent.union(start, &[byte], bit), |above, own| {
                    above | own & common
                });
            }
        }
        end
    }

    /// The first heap of `unproved` that lacks the option `value`, if such a heap lies below `end`.
    #[inline(always)]
    fn prove(&mut self, block: &Block<'_>, value: u16, mut unproved: Bits, end: usize) -> usize {
        for group in &self.known[usize::from(value)] {
            unproved = block.without(unproved, &group.bytes, group.bit);
            if is_empty(unproved) {
                return end;
            }
        }
        while let Some(word) = unproved.iter().position(|&word| word != 0) {
            let heap = block.start + 64 * word + unproved[word].trailing_zeros() as usize;
            unproved[word] &= unproved[word] - 1;
            if heap >= end {
                break;
            } else if let Some((byte, bit)) = self.learn(block, heap, value) {
                unproved = block.without(unproved, &[byte], bit);
            } else if !block.options.has(block.values, heap, value) {
                return heap;
            }
        }
        end
    }

    /// Finds and keeps a witness that covers `heap`, with as frequent a rank as can be.
    fn learn(&mut self, block: &Block<'_>, heap: usize, value: u16) -> Option<(u32, u8)> {
        let (ranks, place) = block.recent.ranks(heap);
        let (byte, bit) = self.frequent.iter().find_map(|&rank| {
            let offsets = self.offsets.get(usize::from(rank ^ block.classes.rank(value)))?;
            // Start anywhere, or the first tries would all be witnesses that have just failed.
            let (last, first) = offsets.split_at(heap.checked_rem(offsets.len())?);
            let covers = |offset: &&u16| ranks[place - usize::from(**offset)] == rank.into();
            // Two plain loops are faster than one over a `chain`.
            let first = &first[..first.len().min(TRIES)];
            let last = &last[..last.len().min(TRIES - first.len())];
            let &offset = first.iter().find(covers).or_else(|| last.iter().find(covers))?;
            Some(block.recent.locate(rank, offset.into()))
        })?;
        let known = &mut self.known[usize::from(value)];
        match known
            .iter_mut()
            .rfind(|group| group.bit == bit)
            .filter(|group| usize::from(group.length) < group.bytes.len())
        {
            Some(group) => {
                (group.bytes[usize::from(group.length)], group.length) = (byte, group.length + 1)
            }
            None => known.push(Group { bit, bytes: [byte; 8], length: 1 }),
        }
        Some((byte, bit))
    }
}

impl Block<'_> {
    #[inline(always)]
    fn without(&self, heaps: Bits, bytes: &[u32], bit: u8) -> Bits {
        combine(heaps, self.recent.union(self.start, bytes, bit), |heaps, covered| heaps & !covered)
    }
}
