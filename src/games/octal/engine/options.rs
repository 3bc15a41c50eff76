//! The options of one heap.

use alloc::vec::Vec;
use core::ops::Range;

use super::Simd;
use crate::games::shared::code::{Code, leaves};

/// The splits that one vector comparison covers.
const CHUNK: usize = 256;

#[derive(Clone)]
pub(super) struct Options {
    /// The takes that may leave nothing, one heap, and two heaps.
    whole: Vec<usize>,
    pub(super) single: Vec<usize>,
    pub(super) splitting: Vec<usize>,
    pub(super) unequal: bool,
    pub(super) simd: Simd,
}

impl Options {
    pub(super) fn new(code: &Code, simd: Simd) -> Self {
        let leaving =
            |parts| (0..=code.max_take()).filter(move |take| leaves(code.digit(take), parts));
        let [whole, single, splitting] = [0, 1, 2].map(|parts| leaving(parts).collect());
        Self { whole, single, splitting, unequal: code.unequal, simd }
    }

    /// The values of the options of `heap` that do not split it.
    #[inline(always)]
    pub(super) fn unsplit(&self, values: &[u16], heap: usize) -> impl Iterator<Item = u16> {
        let single = self
            .single
            .iter()
            .filter(move |&&take| take < heap)
            .map(move |take| values[heap - take]);
        single.chain(self.whole.contains(&heap).then_some(0))
    }

    /// For each splitting take, the rest of `heap`, and the smaller parts that it may have.
    #[inline(always)]
    pub(super) fn splits(&self, heap: usize) -> impl Iterator<Item = (usize, Range<usize>)> {
        self.splitting.iter().filter_map(move |&take| {
            let rest = heap.checked_sub(take)?;
            let end = (rest + 2 - usize::from(self.unequal)) / 2;
            (end > 1).then_some((rest, 1..end))
        })
    }

    /// Whether `heap` has an option of this value.
    #[inline(always)]
    pub(super) fn has(&self, values: &[u16], heap: usize, value: u16) -> bool {
        self.unsplit(values, heap).any(|option| option == value)
            || self.has_split(values, heap, value)
    }

    /// Whether `heap` has a split of this value.
    #[inline(always)]
    pub(super) fn has_split(&self, values: &[u16], heap: usize, value: u16) -> bool {
        for (rest, parts) in self.splits(heap) {
            let (smaller, larger) = sides(values, rest, parts);
            let ((smaller, smaller_end), (larger_end, larger)) =
                (smaller.as_chunks::<CHUNK>(), larger.as_rchunks::<CHUNK>());
            for (smaller, larger) in smaller.iter().zip(larger.iter().rev()) {
                if any_xor_is(smaller, larger, value) {
                    return true;
                }
            }
            if any_xor_is(smaller_end, larger_end, value) {
                return true;
            }
        }
        false
    }
}

/// Has no early exit, so that it is one run of vector code.
#[inline(always)]
fn any_xor_is(smaller: &[u16], larger: &[u16], value: u16) -> bool {
    let mut least = u16::MAX;
    for (a, b) in smaller.iter().zip(larger.iter().rev()) {
        least = least.min(a ^ b ^ value);
    }
    least == 0
}

/// The values of the smaller `parts` of `rest`, and of their larger parts in reverse order.
#[inline(always)]
pub(super) fn sides(values: &[u16], rest: usize, parts: Range<usize>) -> (&[u16], &[u16]) {
    (&values[parts.clone()], &values[rest + 1 - parts.end..=rest - parts.start])
}
