//! A function of positions, told by their digits.

use alloc::vec;
use alloc::vec::Vec;
use core::iter;

use num_bigint::BigUint;

use super::graph::Graph;
use super::numeration::Worth;
use super::print::Meaning;
use super::reader::take_letter;
use super::{
    Automaton, DigitSet, MAX_HEAPS, Members, Numeration, Reader, START, State, Work, Worked, big,
};
use crate::size::{Arith, HeapSize};

/// A value is less than `MAX_LEAD` times the least place above all heaps. So it fits the roomier width.
const MAX_LEAD: u128 = 1 << 24;
/// Values are few if they are all below this.
const FEW: u128 = 1 << 16;
/// The most steps to make the automaton for few values. Without it a value only takes longer.
const MAX_STEPS: u64 = 5_000_000;
/// The Fibonacci digits of a `u64`, and of `MAX_LEAD`.
const MAX_PLACES: usize = 93 + 35;

/// Which number stands for the value g on its track.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Scale {
    /// g itself.
    Plain,
    /// The place whose word is a 1 and g zeros. It serves values that grow as a logarithm.
    Place,
}

/// A value for each position.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct DigitFunction {
    /// The lists of a value's number and a position's heaps. It has one for each position.
    pairs: DigitSet,
    scale: Scale,
    /// How many more digits than its heaps a value's number can have.
    lead: usize,
    places: Vec<u128>,
    /// Where the values are few, it reads the heaps alone. The label of a state is 1 more than its value.
    few: Option<Reader>,
}

impl DigitFunction {
    /// The `pairs` must be proved to have one number for each position. It is `None` if a number can be too
    /// large.
    pub(crate) fn new(pairs: DigitSet, scale: Scale) -> Option<Self> {
        let (numeration, states) =
            (pairs.numeration, (0..pairs.automaton.states() as State).collect());
        let mut function =
            Self { pairs, scale, lead: 0, places: numeration.places().collect(), few: None };
        function.lead = function.longest_number([START].into(), 1, MAX_LEAD)?;
        if function.longest_number(states, function.heap_letters(), FEW).is_some() {
            let automaton = function.labelled(&mut Work::unwatched(MAX_STEPS)).ok();
            function.few =
                automaton.map(|automaton| Reader::new(DigitSet::new(numeration, automaton)));
        }
        Some(function)
    }

    const fn heap_letters(&self) -> usize {
        self.pairs.automaton.alphabet.unit(0)
    }

    /// The live states after a letter of the heaps, each with the number's digit beside it.
    fn transitions(&self, state: State, letter: usize) -> impl Iterator<Item = (State, u8)> {
        let (automaton, unit) = (&self.pairs.automaton, self.heap_letters());
        let beside =
            move |digit| Some((automaton.live(state, digit * unit + letter)?, digit as u8));
        (0..automaton.alphabet.radix).filter_map(beside)
    }

    /// The most digits of a number that begins in one of these states, beside the first `letters` of the
    /// heaps. It is `None` if such a number can reach `most`.
    fn longest_number(&self, mut states: Vec<State>, letters: usize, most: u128) -> Option<usize> {
        for length in 0..self.places.partition_point(|&place| place <= most) {
            let all = states
                .iter()
                .flat_map(|&state| (0..letters).flat_map(move |on| self.transitions(state, on)));
            states =
                all.filter(|&(_, digit)| length > 0 || digit > 0).map(|(state, _)| state).collect();
            states.sort_unstable();
            states.dedup();
            if states.is_empty() {
                return Some(length);
            }
        }
        None
    }

    /// The automaton for few values. Its state is all that `pairs` could be in, each with the number so far.
    fn labelled(&self, work: &mut Work) -> Worked<Automaton> {
        type Ways = Vec<(State, Worth)>;
        let DigitSet { numeration, automaton } = &self.pairs;
        let transition = |ways: &Ways, letter: usize, work: &mut Work| {
            work.spend(1 + ways.len())?;
            let longer = |&(state, worth)| {
                self.transitions(state, letter)
                    .map(move |(next, digit)| (next, numeration.append(worth, digit.into())))
            };
            let mut next = Ways::from_iter(ways.iter().flat_map(longer));
            next.sort_unstable();
            Ok(Some(next).filter(|next| !next.is_empty()))
        };
        let mut start = vec![(START, Default::default())];
        for _ in 0..self.lead {
            start = transition(&start, 0, work)?.unwrap_or_default();
        }
        let label = |ways: &Ways| {
            let number =
                ways.iter().find(|way| automaton.accepts(way.0)).map(|way| way.1[0] as u128);
            number.map_or(0, |number| match self.scale {
                Scale::Plain => number as u32 + 1,
                Scale::Place => self.places.partition_point(|&place| place <= number) as u32,
            })
        };
        let alphabet = automaton.alphabet.with_tracks(self.pairs.tracks() - 1);
        Automaton::explore(alphabet, start, transition, label, work)
    }

    /// The simplest automaton that tells it, and how to read that.
    pub(crate) fn shown(&self) -> (&DigitSet, Meaning) {
        self.few
            .as_ref()
            .map_or((&self.pairs, Meaning::Pairs(self.scale)), |few| (&few.set, Meaning::Values))
    }

    /// The value of a position. Heaps of up to 64 bits take no allocation.
    #[inline]
    pub(crate) fn value<N: HeapSize>(&self, heaps: &[N]) -> N::Roomier {
        let value = match &self.few {
            Some(few) => (few.label(heaps) - 1).cast(),
            None => match self.narrow_value(heaps) {
                Some(value) => value.cast(),
                None => self.wide_value(&big(heaps)).cast(),
            },
        };
        value.expect("the lead is too short to pass the roomier width")
    }

    fn narrow_value<N: HeapSize>(&self, heaps: &[N]) -> Option<u128> {
        let mut rests = [0u128; MAX_HEAPS];
        for (rest, heap) in rests.iter_mut().zip(heaps) {
            *rest = heap.cast::<u64>()?.into();
        }
        let (rests, alphabet) = (&mut rests[..heaps.len()], self.pairs.automaton.alphabet);
        let length = self.places.partition_point(|place| rests.iter().any(|heap| heap >= place));
        let (places, mut trail) =
            (&self.places[..length + self.lead], [Frame::default(); MAX_PLACES]);
        let trail = &mut trail[..places.len()];
        for (frame, &place) in trail.iter_mut().zip(places.iter().rev()) {
            frame.letter = take_letter(alphabet, rests, place) as u32;
        }
        self.fill(trail);
        let digits = trail.iter().rev().map(|frame| u128::from(frame.digit));
        Some(match self.scale {
            Scale::Plain => digits.zip(places).map(|(digit, place)| digit * place).sum(),
            Scale::Place => digits.take_while(|&digit| digit == 0).count() as u128,
        })
    }

    fn wide_value(&self, heaps: &[BigUint]) -> BigUint {
        let letters = iter::repeat_n(0, self.lead).chain(self.pairs.word(heaps));
        let mut trail = Vec::from_iter(
            letters.map(|letter| Frame { letter: letter as u32, ..Frame::default() }),
        );
        self.fill(&mut trail);
        self.value_of(&Vec::from_iter(trail.iter().map(|frame| frame.digit)))
    }

    /// Finds the digits of the number, depth first.
    ///
    /// It meets no state twice at one place. For that state leads to acceptance with some ending, and the heaps
    /// with that ending would have two numbers.
    fn fill(&self, trail: &mut [Frame]) {
        let (automaton, unit) = (&self.pairs.automaton, self.heap_letters());
        let (mut place, mut state, mut digit) = (0, START, 0);
        while place < trail.len() || !automaton.accepts(state) {
            if place == trail.len() || digit == automaton.alphabet.radix {
                place -= 1;
                (state, digit) = (trail[place].state, usize::from(trail[place].digit) + 1);
            } else if let Some(next) =
                automaton.live(state, digit * unit + trail[place].letter as usize)
            {
                (trail[place].state, trail[place].digit) = (state, digit as u8);
                (place, state, digit) = (place + 1, next, 0);
            } else {
                digit += 1;
            }
        }
    }

    /// The value whose number has these digits.
    fn value_of(&self, digits: &[u8]) -> BigUint {
        match self.scale {
            Scale::Plain => self.pairs.numeration.value(digits),
            Scale::Place => digits.iter().rev().take_while(|&&digit| digit == 0).count().into(),
        }
    }

    /// The number of a value, unless it is sure that no heaps up to `largest` have that value.
    pub(crate) fn number(&self, value: &BigUint, largest: &BigUint) -> Option<BigUint> {
        match self.scale {
            Scale::Plain => Some(value.clone()),
            Scale::Place => Some(place(
                self.pairs.numeration,
                value.cast().filter(|&g| g <= self.length(largest))?,
            )),
        }
    }

    /// No number of heaps up to `largest` has more digits. Two places more than double a place.
    fn length(&self, largest: &BigUint) -> usize {
        2 * largest.bits() as usize + self.lead
    }

    /// How many positions within the limits have this value.
    pub(crate) fn count(&self, value: &BigUint, limits: &[BigUint]) -> BigUint {
        let number = self.number(value, highest(limits));
        number.map_or(BigUint::ZERO, |number| self.pairs.count_beside(&[number], limits))
    }

    /// The positions within the limits that have one of these values.
    pub(crate) fn members(&self, values: &[BigUint], limits: &[BigUint]) -> Members {
        let largest = highest(limits);
        let numbers = Vec::from_iter(values.iter().filter_map(|value| self.number(value, largest)));
        let (words, mut graph) =
            (self.pairs.numeration.aligned(&[limits, &numbers].concat()), Graph::new());
        let (limits, numbers) = words.split_at(limits.len());
        let root =
            |number| self.pairs.automaton.add_to(&mut graph, number, limits, |_, letter| letter);
        let roots = numbers.chunks(1).map(root).collect();
        Members::new(self.pairs.numeration, limits.len(), graph, roots)
    }

    /// The paths of the positions within the limits whose values are at most `most`, and their root.
    /// `spell` gives an edge's letter from that of `pairs`.
    fn graph(
        &self,
        most: Option<&BigUint>,
        limits: &[BigUint],
        spell: impl Fn(usize) -> usize,
    ) -> (Graph, u32) {
        let (numeration, largest) = (self.pairs.numeration, highest(limits));
        let number = most.and_then(|most| self.number(most, largest));
        let number = number.unwrap_or_else(|| place(numeration, self.length(largest)));
        let (words, mut graph) = (numeration.aligned(&[&[number], limits].concat()), Graph::new());
        let root = self.pairs.automaton.add_to(&mut graph, &[], &words, |_, letter| spell(letter));
        (graph, root)
    }

    /// The positions within the limits whose values are at most this one. Each has one number, and so one path.
    pub(crate) fn members_up_to(&self, value: Option<&BigUint>, limits: &[BigUint]) -> Members {
        let unit = self.heap_letters();
        let (graph, root) = self.graph(value, limits, |letter| letter % unit);
        Members::new(self.pairs.numeration, limits.len(), graph, vec![root])
    }

    /// The largest value within the limits.
    pub(crate) fn largest(&self, limits: &[BigUint]) -> BigUint {
        let unit = self.heap_letters();
        let (graph, root) = self.graph(None, limits, |letter| letter / unit);
        self.value_of(&graph.highest(root))
    }

    /// About how many steps a count takes for each digit.
    pub(crate) const fn size(&self) -> usize {
        (self.pairs.automaton.states() * self.heap_letters()) << (self.pairs.tracks() - 1)
    }
}

/// One place of the search for a number: the heaps' letter, the state before it, and the digit that is tried.
#[derive(Clone, Copy, Default)]
struct Frame {
    letter: u32,
    state: State,
    digit: u8,
}

fn highest(limits: &[BigUint]) -> &BigUint {
    limits.iter().max().expect("a position has a heap")
}

/// The number whose word is a 1 followed by this many zeros.
fn place(numeration: Numeration, zeros: usize) -> BigUint {
    numeration.value(&[vec![1], vec![0; zeros]].concat())
}
