//! The value of one heap.
//!
//! Marking a split's value serves every candidate for the mex, but goes one split at a time.
//! Looking for a value goes through many splits at a time. So splits are marked while many
//! candidates are open, and the last few are looked for. With classes, the rare heaps mark all
//! common options first, and the first common value left unmarked needs no search at all.

use alloc::vec;
use alloc::vec::Vec;
use core::array;

use super::classes::Sparse;
#[cfg(all(feature = "std", target_arch = "x86_64"))]
use super::digits::Digits;
use super::options::{Options, sides};

/// The splits that are marked in one go, and the neighbours among them. Neighbouring parts give few
/// different values, so the runs are spread over the heap.
const BATCH: usize = 256;
const RUN: usize = 8;
/// 2³²/φ, whose multiples spread evenly.
const GOLDEN: u32 = 0x9E37_79B9;
/// Past this many splits, marking closes too few candidates to pay.
const MAX_MARKED: usize = 8192;
/// With more open candidates than this, marking is faster than looking for each.
const FEW: usize = 16;
/// The mean of this many latest values is the guess at the next.
const LATEST: usize = 32;

#[derive(Clone)]
pub(super) struct Scan {
    /// One mark for every `u16`, so that marking needs no bounds check.
    seen: Vec<bool>,
    /// A power of two above every value so far, and so above every xor of two.
    span: usize,
    /// How many heaps `span` accounts for.
    counted: usize,
    #[cfg(all(feature = "std", target_arch = "x86_64"))]
    digits: Digits,
}

impl Scan {
    pub(super) fn new() -> Self {
        Self {
            seen: vec![false; 1 << 16],
            span: 1,
            counted: 0,
            #[cfg(all(feature = "std", target_arch = "x86_64"))]
            digits: Digits::default(),
        }
    }

    /// The value of the heap that comes after `values`.
    pub(super) fn value(
        &mut self,
        values: &[u16],
        options: &Options,
        sparse: Option<&Sparse>,
    ) -> usize {
        let largest = values[self.counted..].iter().max().map_or(0, |&value| usize::from(value));
        (self.span, self.counted) =
            (self.span.max((largest + 1).next_power_of_two()), values.len());
        options.simd.run(
            #[inline(always)]
            || self.mex(values, options, sparse),
        )
    }

    #[inline(always)]
    fn mex(&mut self, values: &[u16], options: &Options, sparse: Option<&Sparse>) -> usize {
        let (heap, span) = (values.len(), self.span);
        let seen = self.seen.first_chunk_mut().expect("there is a mark for every value");
        seen[..span].fill(false);
        options.unsplit(values, heap).for_each(|value| seen[usize::from(value)] = true);
        // The mex is at most `ceiling`, and probably near `likely`.
        let latest = values.iter().rev().take(LATEST).map(|&value| usize::from(value));
        let (mut ceiling, mut likely) = (span, latest.sum::<usize>() / LATEST);
        if let Some(Sparse { classes, terms, .. }) = sparse {
            // Equal parts give 0, which is rare, so the mark on 0 can be taken back.
            let had_zero = seen[0];
            for term in &terms[..terms.partition_point(|term| term.offset < heap)] {
                seen[usize::from(values[heap - term.offset] ^ term.value)] = true;
            }
            seen[0] &= had_zero || !options.unequal;
            ceiling = (0..span)
                .find(|&value| !seen[value] && classes.is_common(value as u16, heap))
                .unwrap_or(span);
            likely = ceiling;
        }
        // With classes few heaps are scanned, which would not repay a copy of the table.
        #[cfg(all(feature = "std", target_arch = "x86_64"))]
        if sparse.is_none() && Digits::suits(options, heap) {
            mark(seen, values, options, likely, Digits::FEW);
            let absent = self.digits.first_absent(values, options, unmarked(&seen[..ceiling]));
            return absent.map_or(ceiling, usize::from);
        }
        mark(seen, values, options, likely, FEW);
        for candidate in unmarked(&seen[..ceiling]) {
            if !options.has_split(values, heap, candidate) {
                return candidate.into();
            }
        }
        ceiling
    }
}

#[inline(always)]
fn unmarked(seen: &[bool]) -> impl Iterator<Item = u16> {
    seen.iter().enumerate().filter(|&(_, &seen)| !seen).map(|(value, _)| value as u16)
}

/// Marks some splits of the heap after `values`, until only `few` values below `likely` are open.
#[inline(always)]
fn mark(seen: &mut [bool; 1 << 16], values: &[u16], options: &Options, likely: usize, few: usize) {
    let (heap, mut fraction) = (values.len(), 0u32);
    for _ in 0..MAX_MARKED.min(heap / 2).div_ceil(BATCH) {
        if seen[..likely].iter().map(|&seen| u32::from(!seen)).sum::<u32>() as usize <= few {
            return;
        }
        for (rest, parts) in options.splits(heap).filter(|(_, parts)| parts.len() >= RUN) {
            // The xors go through a buffer, so that they are vector code and the marks an unrolled run.
            let mut buffer = [[0; RUN]; BATCH / RUN];
            for xors in &mut buffer {
                fraction = fraction.wrapping_add(GOLDEN);
                let skipped = (u128::from(fraction) * (parts.len() - RUN + 1) as u128) >> 32;
                let start = parts.start + skipped as usize;
                let (smaller, larger) = sides(values, rest, start..start + RUN);
                *xors = array::from_fn(|at| smaller[at] ^ larger[RUN - 1 - at]);
            }
            buffer.as_flattened().iter().for_each(|&xor| seen[usize::from(xor)] = true);
        }
    }
}
