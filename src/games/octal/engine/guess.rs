//! Gives each heap of a block the least common value that is not among its options.
//!
//! A heap's common options are a set of ranks, one bit each. A term adds one bit to the set of
//! every heap, and consecutive heaps read consecutive ranks, so that is a vector shift. It can
//! serve as many heaps at once as its offset, because the ranks that it reads must be known. So
//! far terms go a long run at a time, middling ones a short run, and the nearest heap by heap.

use alloc::vec::Vec;

use super::classes::{Sparse, Term};
use super::options::Options;
use super::recent::Recent;

const LONG_RUN: usize = 32;
const SHORT_RUN: usize = 8;

/// Adds the terms' options to the sets of the `RUN` heaps from `ranks[place]` on. `sets[word]`
/// holds the ranks from 32·`word`, for each heap.
#[inline(always)]
fn add_terms<const RUN: usize, const WORDS: usize>(
    sets: &mut [[u32; RUN]; WORDS],
    terms: &[Term],
    ranks: &[u16],
    place: usize,
) {
    // Two words at a time fill the registers and no more.
    for (pair, sets) in sets.chunks_mut(2).enumerate() {
        let mut found = [[0u32; RUN]; 2];
        for term in terms {
            let sources: &[u16; RUN] =
                ranks[place - term.offset..].first_chunk().expect("a block has room");
            for (word, found) in found.iter_mut().enumerate().take(WORDS) {
                let xor = u32::from(term.rank) ^ (32 * (2 * pair + word)) as u32;
                for (set, &source) in found.iter_mut().zip(sources) {
                    *set |= 1u32.unbounded_shl(u32::from(source) ^ xor);
                }
            }
        }
        for (set, found) in sets.as_flattened_mut().iter_mut().zip(found.as_flattened()) {
            *set |= found;
        }
    }
}

/// Appends guesses up to `end` heaps, or until one needs a rank past 32·`WORDS`. `commons` has the
/// common value of each rank, for an even heap and an odd one.
#[inline(always)]
pub(super) fn guess<const WORDS: usize>(
    values: &mut Vec<u16>,
    end: usize,
    recent: &mut Recent,
    commons: &[[u16; 2]],
    sparse: &Sparse,
    options: &Options,
) {
    let below = |run: usize| sparse.terms.partition_point(|term| term.offset < run);
    let (near, far) = sparse.terms.split_at(below(LONG_RUN));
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
                let mut add = |rank: u16| {
                    for (word, set) in set.iter_mut().enumerate() {
                        *set |= 1u32.unbounded_shl(u32::from(rank) ^ (32 * word) as u32);
                    }
                };
                let (ranks, place) = recent.ranks(heap);
                nearest.iter().for_each(|term| add(ranks[place - term.offset] ^ term.rank));
                for take in &options.single {
                    let value = values[heap - take];
                    add(if sparse.classes.is_common(value, heap) {
                        sparse.classes.rank(value)
                    } else {
                        u16::MAX
                    });
                }
                let rank = set.iter().rfold(0, |later, word| {
                    word.trailing_ones() + if *word == u32::MAX { later } else { 0 }
                });
                let Some(value) = commons.get(rank as usize) else { return };
                values.push(value[heap % 2]);
                recent.push(rank as u16);
            }
        }
    }
}
