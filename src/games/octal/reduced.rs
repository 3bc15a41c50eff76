//! Misère play of a code, on fewer positions that have the same outcomes.
//!
//! Write ∗1 for the least heap that has a move. Beside any other heaps:
//!
//! 1. a heap with no move is nothing, and so are two of ∗1;
//! 2. a heap G is a simpler position H if it has all the options of H, and each of its other options
//!    has a move to H. Where H has no move, G must also win (Conway), as it does by a move to ∗1.
//!
//! And a position whose heaps are *all* within the proved quotient is looked up there. A quotient
//! says nothing beside a larger heap.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::MisereTable;
use crate::games::Code;
use crate::size::HeapSize;
use crate::theory::{MiserePlay, Rules};

/// The heaps that are simplified. Larger ones are rare in a position, and rarely simple.
const SIMPLIFIED: u32 = 48;

/// A position has its heaps in descending order. The turns left are not those of the true game.
#[derive(Clone)]
pub(crate) struct Reduced<N> {
    pub(crate) table: MisereTable<N>,
    /// The heaps that stand for each small heap, with 0 for none.
    simplest: Vec<[u32; 2]>,
    /// ∗1, or 0 if no small heap has a move.
    star: u32,
}

impl<N: HeapSize> Reduced<N> {
    pub(crate) fn new(code: &Code) -> Self {
        let mut rules = Self { table: MisereTable::new(code), simplest: Vec::new(), star: 0 };
        // Each distinct position of one heap or none, with or without ∗1, and its options.
        let mut known = Vec::from([([0; 2], BTreeSet::new())]);
        for heap in 0..SIMPLIFIED {
            let options = rules.options(&[heap]);
            let is_simplest = |(form, theirs): &&([u32; 2], BTreeSet<_>)| {
                let simpler = rules.sum(form);
                let reverses = |option: &Vec<u32>| rules.options(option).contains(&simpler);
                theirs.is_subset(&options)
                    && (!theirs.is_empty()
                        || options.is_empty()
                        || options.contains(&[rules.star][..]))
                    && options.difference(theirs).all(reverses)
            };
            let form = known.iter().find(is_simplest).map(|&(form, _)| form);
            rules.simplest.push(form.unwrap_or([heap, 0]));
            if form.is_none() {
                known.push(([heap, 0], options));
                match rules.star {
                    0 => rules.star = heap,
                    star => known.push(([heap, star], rules.options(&[heap, star]))),
                }
            }
        }
        rules
    }

    fn options(&self, heaps: &[u32]) -> BTreeSet<Vec<u32>> {
        let after = |mv| {
            let mut option = heaps.to_vec();
            self.play_unchecked(&mut option, &mv);
            option
        };
        self.moves(heaps).map(after).collect()
    }

    /// The position of heaps in any order.
    pub(crate) fn sum(&self, heaps: &[u32]) -> Vec<u32> {
        let (mut sorted, mut position) = (heaps.to_vec(), Vec::new());
        // Each then finds its place near the end.
        sorted.sort_unstable_by_key(|&heap| {
            Reverse(self.simplest.get(heap as usize).map_or(heap, |form| form[0]))
        });
        sorted.into_iter().for_each(|heap| self.add(&mut position, heap));
        position
    }

    #[inline]
    fn add(&self, position: &mut Vec<u32>, heap: u32) {
        for heap in self.simplest.get(heap as usize).copied().unwrap_or([heap, 0]) {
            if heap != 0 && position.pop_if(|last| *last == heap && heap == self.star).is_none() {
                let place = position.iter().rposition(|&other| other >= heap);
                position.insert(place.map_or(0, |place| place + 1), heap);
            }
        }
    }
}

impl<N: HeapSize> Rules for Reduced<N> {
    type Position = [u32];
    /// A heap's place, and the parts that it leaves.
    type Move = (usize, [u32; 3]);
    type Convention = MiserePlay;

    fn moves(&self, heaps: &[u32]) -> impl Iterator<Item = Self::Move> {
        let distinct =
            (0..heaps.len()).filter(|&place| place == 0 || heaps[place - 1] != heaps[place]);
        distinct.flat_map(move |place| {
            let all = |smallest: &u32, _: &u32, most: u32| ((*smallest).max(1)..most + 1).rev();
            let moves = self.table.rules().0.code.moves_in(&heaps[place], |_| true, all);
            moves.map(move |(_, parts)| (place, parts))
        })
    }

    fn play_unchecked(&self, position: &mut Vec<u32>, &(place, parts): &Self::Move) {
        position.remove(place);
        parts.into_iter().for_each(|part| self.add(position, part));
    }

    /// A settled position becomes the empty one if it wins, and ∗1 if it loses.
    fn canonicalize(&self, position: &mut Vec<u32>) {
        if self.star != 0
            && let Some(outcome) = self.table.settled(position)
        {
            position.clear();
            position.extend(outcome.is_lose().then_some(self.star));
        }
    }
}
