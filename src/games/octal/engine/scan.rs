//! The value of one heap.
//!
//! Marking a split's value serves every candidate for the mex, but goes one split at a time.
//! Looking for one value goes through many splits at a time. So splits are marked while many
//! candidates are open, and the last few are looked for. With classes, the rare heaps mark all
//! common options first, and the first common value left unmarked needs no search at all.

use alloc::vec;
use alloc::vec::Vec;

use super::classes::Sparse;
use super::options::{Options, sides};

/// The smaller parts that are marked in one go.
const BATCH: usize = 256;
/// Past this many smaller parts, marking closes too few candidates to pay.
const MAX_MARKED: usize = 8192;
/// With more open candidates than this, marking is faster than looking for each.
const FEW: usize = 16;

#[derive(Clone)]
pub(super) struct Scan {
    /// One mark for every `u16`, so that marking needs no bounds check.
    seen: Vec<bool>,
    /// A power of two above every value so far, and so above every xor of two.
    span: usize,
    /// How many heaps `span` accounts for.
    counted: usize,
}

impl Scan {
    pub(super) fn new() -> Self {
        Self { seen: vec![false; 1 << 16], span: 1, counted: 0 }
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
        let seen = self.seen.first_chunk_mut().expect("there is a mark for every value");
        options.simd.run(
            #[inline(always)]
            || mex(seen, self.span, values, options, sparse),
        )
    }
}

#[inline(always)]
fn mex(
    seen: &mut [bool; 1 << 16],
    span: usize,
    values: &[u16],
    options: &Options,
    sparse: Option<&Sparse>,
) -> usize {
    let heap = values.len();
    seen[..span].fill(false);
    options.unsplit(values, heap).for_each(|value| seen[usize::from(value)] = true);
    // The mex is at most `ceiling`, and probably at most `likely`.
    let (mut ceiling, mut likely) = (span, usize::from(values[heap - 1]));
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
    let mut unmarked = 1;
    for candidate in 0..ceiling {
        while !seen[candidate]
            && unmarked <= MAX_MARKED.min(heap / 2)
            && open(&seen[candidate..likely.max(candidate)]) > FEW
        {
            for (rest, parts) in options.splits(heap, unmarked..unmarked + BATCH) {
                let (smaller, larger) = sides(values, rest, parts);
                mark(seen, smaller, larger);
            }
            unmarked += BATCH;
        }
        if !seen[candidate] && !options.has_split(values, heap, unmarked, candidate as u16) {
            return candidate;
        }
    }
    ceiling
}

#[inline(always)]
fn open(seen: &[bool]) -> usize {
    seen.iter().map(|&seen| u32::from(!seen)).sum::<u32>() as usize
}

/// The xors go through a buffer, so that they are vector code and the marks an unrolled run.
#[inline(always)]
fn mark(seen: &mut [bool; 1 << 16], smaller: &[u16], larger: &[u16]) {
    let mut buffer = [0; BATCH];
    for (xor, (a, b)) in buffer.iter_mut().zip(smaller.iter().zip(larger.iter().rev())) {
        *xor = a ^ b;
    }
    buffer[..smaller.len()].iter().for_each(|&xor| seen[usize::from(xor)] = true);
}
