//! Gives each heap of a block the least common value that is not among its options.
//!
//! A heap's common options are a set of ranks, one bit each. A term adds one bit to the set of
//! every heap, and consecutive heaps read consecutive ranks, so one vector shift adds the bits. A
//! term reads only ranks that are known, so it serves at most as many heaps at once as its offset.
//! So far terms go a long run at a time, middling ones a short run, and the nearest heap by heap.

use alloc::vec::Vec;

use super::Simd;
use super::classes::Term;
use super::recent::Recent;

/// The most ranks that blocks deal with.
pub(super) const MAX_RANKS: usize = 512;
const LONG_RUN: usize = 32;
const SHORT_RUN: usize = 8;

/// Adds the terms' options to the sets of the `RUN` heaps from `ranks[place]` on. `sets[word]`
/// holds the ranks from 32·`word`, for each heap.
#[inline(always)]
fn add_terms<const RUN: usize, const WORDS: usize>(
    sets: &mut [[u32; RUN]; WORDS],
    terms: &[Term],
    ranks: &[u32],
    place: usize,
) {
    // Two words at a time fill the registers and no more.
    for (pair, sets) in sets.chunks_mut(2).enumerate() {
        let mut found = [[0u32; RUN]; 2];
        for term in terms {
            let sources: &[u32; RUN] =
                ranks[place - term.offset..].first_chunk().expect("a block has room");
            for (word, found) in found.iter_mut().enumerate().take(sets.len()) {
                let xor = term.rank ^ (32 * (2 * pair + word)) as u32;
                for (set, &source) in found.iter_mut().zip(sources) {
                    *set |= 1u32.unbounded_shl(source ^ xor);
                }
            }
        }
        for (set, found) in sets.as_flattened_mut().iter_mut().zip(found.as_flattened()) {
            *set |= found;
        }
    }
}

/// The least absent rank, for the few heaps whose set is full.
#[inline(never)]
fn large_rank(terms: &[Term], ranks: &[u32], place: usize) -> usize {
    let mut seen = [false; MAX_RANKS + 1];
    for term in terms {
        seen[MAX_RANKS.min((ranks[place - term.offset] ^ term.rank) as usize)] = true;
    }
    seen.iter().take_while(|&&seen| seen).count()
}

#[derive(Clone)]
pub(super) struct Guesser {
    /// The size of a set of options, in words of 32 ranks.
    pub(super) words: usize,
    /// For each rank, its common value for an even heap and an odd one.
    pub(super) commons: Vec<[u16; 2]>,
    pub(super) simd: Simd,
}

impl Guesser {
    /// Appends guesses up to `end` heaps, or until a heap has a rank past `commons`.
    pub(super) fn guess(
        &self,
        values: &mut Vec<u16>,
        end: usize,
        recent: &mut Recent,
        terms: &[Term],
    ) {
        let guess = match self.words {
            1 => Self::guess_in::<1>,
            2 => Self::guess_in::<2>,
            4 => Self::guess_in::<4>,
            5 => Self::guess_in::<5>,
            _ => Self::guess_in::<8>,
        };
        guess(self, values, end, recent, terms);
    }

    fn guess_in<const WORDS: usize>(
        &self,
        values: &mut Vec<u16>,
        end: usize,
        recent: &mut Recent,
        terms: &[Term],
    ) {
        self.simd.run(
            #[inline(always)]
            || guess_runs::<WORDS>(values, end, recent, &self.commons, terms),
        );
    }
}

#[inline(always)]
fn guess_runs<const WORDS: usize>(
    values: &mut Vec<u16>,
    end: usize,
    recent: &mut Recent,
    commons: &[[u16; 2]],
    terms: &[Term],
) {
    let below = |run: usize| terms.partition_point(|term| term.offset < run);
    let (near, far) = terms.split_at(below(LONG_RUN));
    let (nearest, middling) = near.split_at(below(SHORT_RUN));
    while values.len() < end {
        let mut long = [[0; LONG_RUN]; WORDS];
        let (ranks, place) = recent.ranks(values.len());
        add_terms(&mut long, far, ranks, place);
        for run in 0..LONG_RUN / SHORT_RUN {
            let mut short: [[u32; SHORT_RUN]; WORDS] =
                core::array::from_fn(|word| long[word].as_chunks().0[run]);
            let (ranks, place) = recent.ranks(values.len());
            add_terms(&mut short, middling, ranks, place);
            for lane in 0..SHORT_RUN.min(end - values.len()) {
                let (heap, mut set) = (values.len(), short.map(|word| word[lane]));
                let (ranks, place) = recent.ranks(heap);
                for term in nearest {
                    let rank = ranks[place - term.offset] ^ term.rank;
                    for (word, set) in set.iter_mut().enumerate() {
                        *set |= 1u32.unbounded_shl(rank ^ (32 * word) as u32);
                    }
                }
                let ones = |later, word: &u32| {
                    word.trailing_ones() as usize + if *word == u32::MAX { later } else { 0 }
                };
                let mut rank = set.iter().rfold(0, ones);
                if rank == 32 * WORDS {
                    rank = large_rank(terms, ranks, place);
                }
                let Some(value) = commons.get(rank) else { return };
                values.push(value[heap % 2]);
                recent.push(rank as u16);
            }
        }
    }
}
