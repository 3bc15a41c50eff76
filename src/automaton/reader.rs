//! Tells whether a set holds a position, at about the speed of finding its digits.

use alloc::vec::Vec;
use core::hint::select_unpredictable;

use num_traits::ops::overflowing::OverflowingSub;

use super::{Alphabet, DigitSet, MAX_HEAPS, START, State, big};
use crate::size::HeapSize;

/// The most letters of an alphabet that is read two letters at a time.
const MAX_LEAPING: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Reader {
    pub(crate) set: DigitSet,
    places: Vec<u64>,
    wide_places: Vec<u128>,
    /// The next state for each state and two letters, if those are few. Each lookup must wait for the one
    /// before, so reading two letters at once saves about a quarter of the time.
    leaps: Vec<State>,
    /// Whether no letter leads away from a state.
    is_settled: Vec<bool>,
}

impl Reader {
    pub(crate) fn new(set: DigitSet) -> Self {
        let DigitSet { numeration, automaton } = &set;
        let onward = |state| (0..automaton.letters).map(move |on| automaton.next(state, on));
        Self {
            places: numeration.places().map_while(|place| place.try_into().ok()).collect(),
            wide_places: numeration.places().collect(),
            leaps: match automaton.letters {
                ..=MAX_LEAPING => automaton.next.iter().copied().flat_map(onward).collect(),
                _ => Vec::new(),
            },
            is_settled: (0..automaton.states() as State)
                .map(|at| onward(at).all(|to| to == at))
                .collect(),
            set,
        }
    }

    pub(crate) fn contains<N: HeapSize>(&self, heaps: &[N]) -> bool {
        self.label(heaps) != 0
    }

    /// There is one heap for each track. Primitive heaps take no allocation.
    pub(super) fn label<N: HeapSize>(&self, heaps: &[N]) -> u32 {
        let mut wide = [0; MAX_HEAPS];
        for (wide, heap) in wide.iter_mut().zip(heaps) {
            let Some(heap) = heap.as_u128() else { return self.set.label(&big(heaps)) };
            *wide = heap;
        }
        self.set.automaton.label(self.last_state(wide))
    }

    fn last_state(&self, heaps: [u128; MAX_HEAPS]) -> State {
        let (alphabet, narrow) = (self.set.automaton.alphabet, heaps.map(|heap| heap as u64));
        match (narrow.map(u128::from) == heaps, alphabet.radix, alphabet.tracks) {
            (true, 2, 1) => self.read_narrow::<2, 1>(narrow),
            (true, 3, 1) => self.read_narrow::<3, 1>(narrow),
            (true, 4, 1) => self.read_narrow::<4, 1>(narrow),
            (true, 2, 2) => self.read_narrow::<2, 2>(narrow),
            (true, 3, 2) => self.read_narrow::<3, 2>(narrow),
            (true, 4, 2) => self.read_narrow::<4, 2>(narrow),
            (true, 2, 3) => self.read_narrow::<2, 3>(narrow),
            (true, 2, 4) => self.read_narrow::<2, 4>(narrow),
            (true, ..) => self.read(alphabet, &self.places, narrow),
            _ => self.read(alphabet, &self.wide_places, heaps),
        }
    }

    /// With a constant alphabet the loops unroll. Inlined, the copies would be merged into one again.
    #[inline(never)]
    fn read_narrow<const RADIX: usize, const TRACKS: usize>(
        &self,
        heaps: [u64; MAX_HEAPS],
    ) -> State {
        self.read(Alphabet { radix: RADIX, tracks: TRACKS }, &self.places, heaps)
    }

    /// The state after the digits of the heaps, which are found as they are read.
    #[inline(always)]
    fn read<W: Copy + Ord + OverflowingSub>(
        &self,
        alphabet: Alphabet,
        places: &[W],
        mut heaps: [W; MAX_HEAPS],
    ) -> State {
        let (rests, letters) = (&mut heaps[..alphabet.tracks], alphabet.letters());
        let length = places.partition_point(|place| rests.iter().any(|heap| heap >= place));
        let (pairs, highest) = places[..length].as_chunks();
        let first = highest.first().map_or(0, |&place| take_letter(alphabet, rests, place));
        let automaton = &self.set.automaton;
        let mut state = automaton.next(START, first);
        for &[low, high] in pairs.iter().rev() {
            if self.is_settled[state as usize] {
                break;
            }
            let (high, low) =
                (take_letter(alphabet, rests, high), take_letter(alphabet, rests, low));
            state = match letters {
                ..=MAX_LEAPING => {
                    // The letters are added first, as their sum need not wait for the state.
                    self.leaps[state as usize * letters * letters + (high * letters + low)]
                }
                _ => automaton.next(automaton.next(state, high), low),
            };
        }
        state
    }
}

/// Takes a place from each number as often as it fits.
#[inline(always)]
pub(super) fn take_letter<W: Copy + Ord + OverflowingSub>(
    alphabet: Alphabet,
    rests: &mut [W],
    place: W,
) -> usize {
    let mut letter = 0;
    for rest in rests {
        letter *= alphabet.radix;
        for _ in 1..alphabet.radix {
            let (less, is_short) = rest.overflowing_sub(&place);
            *rest = select_unpredictable(is_short, *rest, less);
            letter += usize::from(!is_short);
        }
    }
    letter
}
