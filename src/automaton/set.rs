//! A set of positions, told by their digits.

use alloc::vec;
use alloc::vec::Vec;
use core::iter;

use num_bigint::BigUint;

use super::{Automaton, Numeration, START, State};
use crate::size::HeapSize;

/// The lists of numbers whose digits an automaton accepts. It must accept only valid words, and
/// ignore leading zeros.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct DigitSet {
    pub(crate) numeration: Numeration,
    pub(crate) automaton: Automaton,
}

impl DigitSet {
    pub(crate) const fn new(numeration: Numeration, automaton: Automaton) -> Self {
        Self { numeration, automaton }
    }

    pub(crate) const fn tracks(&self) -> usize {
        self.automaton.alphabet.tracks
    }

    pub(crate) fn contains(&self, heaps: &[BigUint]) -> bool {
        self.label(heaps) != 0
    }

    /// There is one number for each track. A `Reader` is faster for small ones.
    pub(super) fn label(&self, heaps: &[BigUint]) -> u32 {
        let last = self.word(heaps).into_iter().fold(START, |at, on| self.automaton.next(at, on));
        self.automaton.label(last)
    }

    /// A member with the fewest digits.
    pub(crate) fn shortest(&self) -> Option<Vec<BigUint>> {
        let automaton = &self.automaton;
        // States are numbered breadth first, so the first edge into each lies on a shortest word.
        let mut entries = vec![None; automaton.states()];
        for (edge, &state) in automaton.next.iter().enumerate().rev().filter(|it| *it.1 != START) {
            entries[state as usize] = Some((edge / automaton.letters, edge % automaton.letters));
        }
        let last = (0..automaton.states()).find(|&state| automaton.accepts(state as State))?;
        let back = Vec::from_iter(iter::successors(entries[last], |&(from, _)| entries[from]));
        let number = |track| {
            let digits =
                back.iter().rev().map(|&(_, on)| automaton.alphabet.digit(on, track) as u8);
            self.numeration.value(&Vec::from_iter(digits))
        };
        Some((0..self.tracks()).map(number).collect())
    }

    /// The letters of these numbers, as if they lay on the last tracks.
    pub(crate) fn word(&self, numbers: &[BigUint]) -> Vec<usize> {
        let words = self.numeration.aligned(numbers);
        (0..words[0].len()).map(|place| self.automaton.alphabet.letter(&words, place)).collect()
    }
}

pub(crate) fn big<N: HeapSize>(heaps: &[N]) -> Vec<BigUint> {
    heaps.iter().map(|heap| heap.as_big().into_owned()).collect()
}
