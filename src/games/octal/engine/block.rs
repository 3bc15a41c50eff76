//! Many heaps at once: guess that all are common, prove the guesses, and take back the wrong ones.

use alloc::vec;
use alloc::vec::Vec;

use super::classes::{Classes, Sparse};
use super::guess::{Guesser, MAX_RANKS};
use super::helper::Helper;
use super::options::Options;
use super::recent::{BLOCK, REACH, Recent};
use super::witness::{Block, Witnesses};

/// The sizes, in words of 32 ranks, that a set of options may have.
const WORDS: [usize; 5] = [1, 2, 4, 5, 8];
/// A heap whose set is full costs about as much as this many more words.
const FULL_SET_COST: usize = 12;
/// Rare heaps come in clusters, so blocks wait for this many common heaps in a row.
const CALM: usize = 16;
/// Keeps the ranks of earlier heaps to a small share of the memory.
const MAX_HISTORY: usize = 1 << 22;

#[derive(Clone)]
pub(super) struct Blocks {
    guesser: Guesser,
    recent: Recent,
    witnesses: Witnesses,
}

impl Blocks {
    /// Blocks that suit the latest values, or `None` if the values are too large.
    pub(super) fn new(values: &[u16], classes: Classes, options: &Options) -> Option<Self> {
        let latest = &values[values.len() - REACH.min(values.len() / 2)..];
        let latest_ranks = latest.iter().map(|&value| usize::from(classes.rank(value)));
        // Some room, for the values to grow until the next review.
        let ranks =
            Some(latest_ranks.clone().max()? * 5 / 4 + 16).filter(|&ranks| ranks <= MAX_RANKS)?;
        let mut counts = vec![0; ranks];
        latest_ranks.for_each(|rank| counts[rank] += 1);
        let past = |words: usize| counts.iter().skip(32 * words).sum::<u32>() as usize;
        let words = WORDS
            .into_iter()
            .min_by_key(|&words| words * latest.len() + FULL_SET_COST * past(words))?;
        let commons = (0..ranks as u16).map(|rank| [0, 1].map(|heap| classes.common(rank, heap)));
        Some(Self {
            guesser: Guesser { words, commons: commons.collect(), simd: options.simd },
            recent: Recent::new(ranks, values.len()),
            witnesses: Witnesses::new(values, classes, options, &counts),
        })
    }

    /// Appends up to a block of proved values. Says no if the next heap is left to a scan.
    pub(super) fn extend(
        &mut self,
        values: &mut Vec<u16>,
        end: usize,
        sparse: &Sparse,
        options: &Options,
        helper: &mut Helper,
    ) -> bool {
        let (start, classes) = (values.len(), sparse.classes);
        let (calm, history) = (start - sparse.last_rare, sparse.reach());
        // The terms miss a move that leaves a single rare heap. So the last rare heap must lie
        // further back than the largest take that leaves one heap.
        if calm <= options.single.last().map_or(CALM, |&take| take.max(CALM))
            || history > MAX_HISTORY
        {
            return false;
        }
        let Self { guesser, recent, witnesses } = self;
        recent.prepare(values, classes, history);
        // A wrong guess wastes the rest of its block, so blocks grow only while no rare heap turns
        // up.
        let end = end.min(start + BLOCK.min((2 * calm).next_multiple_of(32)));
        if helper.guess(values, end, guesser, sparse) {
            recent.enter(values, classes);
        } else {
            guesser.guess(values, end, recent, &sparse.terms);
        }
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
