//! The options of one heap.

use alloc::vec::Vec;
use core::ops::Range;

use super::super::code::Code;
use super::Simd;

/// The splits that one vector comparison covers.
const CHUNK: usize = 128;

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
        let [whole, single, splitting] = [0, 1, 2].map(|parts| code.takes_leaving(parts).collect());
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

    /// For each splitting take, what it leaves of `heap` and the smaller parts of that which lie
    /// in `parts`.
    #[inline(always)]
    pub(super) fn splits(
        &self,
        heap: usize,
        parts: Range<usize>,
    ) -> impl Iterator<Item = (usize, Range<usize>)> {
        self.splitting.iter().filter_map(move |&take| {
            let rest = heap.checked_sub(take)?;
            let end = parts.end.min((rest + 2 - usize::from(self.unequal)) / 2);
            (parts.start < end).then_some((rest, parts.start..end))
        })
    }

    /// A split of `heap` with this value, whose smaller part is in `parts`: as both its parts.
    #[inline(always)]
    pub(super) fn find_split(
        &self,
        values: &[u16],
        heap: usize,
        parts: Range<usize>,
        value: u16,
    ) -> Option<[usize; 2]> {
        for (rest, parts) in self.splits(heap, parts) {
            let (smaller, larger) = sides(values, rest, parts.clone());
            let mut skipped = 0;
            for (smaller, larger) in smaller
                .as_chunks::<CHUNK>()
                .0
                .iter()
                .zip(larger.as_rchunks::<CHUNK>().1.iter().rev())
            {
                // No early exit within a chunk, so that it is one run of vector code.
                let mut least = u16::MAX;
                for index in 0..CHUNK {
                    least = least.min(smaller[index] ^ larger[CHUNK - 1 - index] ^ value);
                }
                if least == 0 {
                    break;
                }
                skipped += CHUNK;
            }
            let pairs =
                smaller[skipped..].iter().zip(larger[..larger.len() - skipped].iter().rev());
            if let Some(index) = pairs.into_iter().position(|(a, b)| a ^ b == value) {
                let part = parts.start + skipped + index;
                return Some([part, rest - part]);
            }
        }
        None
    }
}

/// The values of the smaller `parts` of `rest`, and of their larger parts in reverse order.
#[inline(always)]
pub(super) fn sides(values: &[u16], rest: usize, parts: Range<usize>) -> (&[u16], &[u16]) {
    (&values[parts.clone()], &values[rest + 1 - parts.end..=rest - parts.start])
}
