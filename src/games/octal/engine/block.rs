//! Many heaps at once: guess that all are common, prove it, and take back what fails.

use alloc::vec::Vec;

use super::classes::Sparse;
use super::guess::guess;
use super::options::Options;
use super::recent::{BLOCK, Recent};
use super::witness::{Block, Witnesses};

/// The sizes, in words of 32 ranks, that a set of options may have. Past these, a scan is faster.
const WORDS: [usize; 5] = [1, 2, 4, 6, 8];
/// Rare heaps come in clusters, so blocks wait for this many common heaps in a row.
const CALM: usize = 16;
/// Keeps the ranks of earlier heaps to a small share of the memory.
const MAX_HISTORY: usize = 1 << 22;

#[derive(Clone)]
pub(super) struct Blocks {
    /// For each rank that the sets hold, its common value for an even heap and an odd one.
    commons: Vec<[u16; 2]>,
    recent: Recent,
    witnesses: Witnesses,
    /// The heaps guessed, and the blocks cut short by a rank too large.
    guessed: usize,
    overflows: usize,
}

impl Blocks {
    /// Blocks with sets that hold nearly all the later heaps' ranks, if any do. `earlier` must have
    /// had the same classes.
    pub(super) fn new(values: &[u16], sparse: &Sparse, earlier: Option<Self>) -> Option<Self> {
        let (classes, later) = (sparse.classes, &values[values.len() / 2..]);
        let past = |ranks: usize| {
            later.iter().filter(|&&value| usize::from(classes.rank(value)) >= ranks).count()
        };
        let ranks = WORDS
            .map(|words| 32 * words)
            .into_iter()
            .find(|&ranks| past(ranks) <= later.len() / 1024)?;
        let commons =
            (0..ranks as u16).map(|rank| [0, 1].map(|heap| classes.common(rank, heap))).collect();
        let (recent, witnesses) = earlier
            .filter(|earlier| earlier.commons == commons)
            .map(|earlier| (earlier.recent, earlier.witnesses))
            .unwrap_or_default();
        Some(Self { commons, recent, witnesses, guessed: 0, overflows: 0 })
    }

    /// Whether the sets are still large enough.
    pub(super) fn fits(&self) -> bool {
        self.overflows <= self.guessed / 1024
    }

    /// Appends up to a block of proved values. Says no if the next heap is left to a scan.
    pub(super) fn extend(
        &mut self,
        values: &mut Vec<u16>,
        end: usize,
        sparse: &Sparse,
        options: &Options,
    ) -> bool {
        let (start, classes) = (values.len(), sparse.classes);
        let (calm, history) =
            (start - sparse.last_rare, sparse.terms.last().map_or(0, |term| term.offset));
        if calm < CALM || history > MAX_HISTORY {
            return false;
        }
        let Self { commons, recent, witnesses, .. } = self;
        recent.prepare(values, classes, commons.len(), history);
        // A wrong guess wastes the rest of its block, so blocks grow only as the calm lasts.
        let end = end.min(start + BLOCK.min((2 * calm).next_multiple_of(32)));
        match commons.len() / 32 {
            1 => options.simd.run(
                #[inline(always)]
                || guess::<1>(values, end, recent, commons, sparse, options),
            ),
            2 => options.simd.run(
                #[inline(always)]
                || guess::<2>(values, end, recent, commons, sparse, options),
            ),
            4 => options.simd.run(
                #[inline(always)]
                || guess::<4>(values, end, recent, commons, sparse, options),
            ),
            6 => options.simd.run(
                #[inline(always)]
                || guess::<6>(values, end, recent, commons, sparse, options),
            ),
            _ => options.simd.run(
                #[inline(always)]
                || guess::<8>(values, end, recent, commons, sparse, options),
            ),
        }
        self.guessed += values.len() - start;
        self.overflows += usize::from(values.len() < end);
        let block = Block { values, start, recent, classes, options };
        let proved = options.simd.run(
            #[inline(always)]
            || witnesses.first_wrong(&block),
        );
        values.truncate(proved);
        recent.truncate(proved);
        proved == end
    }
}
