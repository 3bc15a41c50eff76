//! Guesses an automaton from a sample. A guess may well be wrong beyond it.

use alloc::vec;
use alloc::vec::Vec;
use core::array;

use super::sample::Point;
use super::{Automaton, DigitSet, MAX_HEAPS, Numeration, Sample, Work, Worked};

/// The most states of a guess, times its letters.
const MAX_TRANSITIONS: usize = 2048;

/// The sets that fit the sample, at most one in each system of digits, and the smallest first.
pub(crate) fn guesses(sample: &Sample, work: &mut Work) -> Worked<Vec<DigitSet>> {
    let mut sets = Vec::new();
    for numeration in Numeration::for_heaps(sample.heaps) {
        if let Some(automaton) = learn(sample, numeration, work)?
            && let set = DigitSet::new(numeration, automaton)
            && sample.fits(&set, work)?
        {
            sets.push(set);
        }
    }
    sets.sort_by_key(|set| set.automaton.states());
    Ok(sets)
}

/// The start of a valid word.
struct Prefix {
    values: [[i128; 2]; MAX_HEAPS],
    /// As in `Numeration::follow`.
    capped: u32,
    /// For 0, 1, 2, … letters to come, the box of the positions that begin so: its first corner, and
    /// its sides within the sample. The list ends when that corner leaves the sample.
    boxes: Vec<(Point, Point)>,
}

impl Prefix {
    fn new(
        values: [[i128; 2]; MAX_HEAPS],
        capped: u32,
        sample: &Sample,
        numeration: Numeration,
    ) -> Self {
        let (mut boxes, mut shifted) = (Vec::new(), values);
        let mut places = numeration.append([0; 2], 1);
        loop {
            let corner = shifted.map(|[value, _]| value);
            let room: [i128; MAX_HEAPS] =
                array::from_fn(|on| sample.sides[on] as i128 - corner[on]);
            if room.iter().any(|&room| room <= 0) {
                break;
            }
            // The largest digit and its ending together stay below the next place.
            let spans = [places[0], places[1] - numeration.top() * places[0]];
            let span = |on: usize| spans[capped as usize >> on & 1];
            let sides = array::from_fn(|on| span(on).min(room[on]) as usize);
            boxes.push((corner.map(|value| value as usize), sides));
            if sides == sample.sides {
                break;
            }
            shifted = shifted.map(|prefix| numeration.append(prefix, 0));
            places = numeration.append(places, 0);
        }
        Self { values, capped, boxes }
    }

    /// Whether each ending within the sample gives both prefixes the same verdict. With no `other`,
    /// whether no such ending makes this prefix a member.
    fn is_like(&self, other: Option<&Self>, sample: &Sample, work: &mut Work) -> Worked<bool> {
        if other.is_some_and(|other| other.capped != self.capped) {
            return Ok(false);
        }
        for (length, &(corner, sides)) in self.boxes.iter().enumerate() {
            let (second, sides) = match other.map(|other| other.boxes.get(length)) {
                None => (None, sides),
                Some(None) => break,
                Some(Some((at, own))) => (Some(*at), array::from_fn(|on| sides[on].min(own[on]))),
            };
            if !sample.agree(corner, second, sides, work)? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// Visits the prefixes, the shortest first. Each joins the first state that the sample does not tell
/// it from, or else becomes a state.
fn learn(sample: &Sample, numeration: Numeration, work: &mut Work) -> Worked<Option<Automaton>> {
    let (alphabet, mut next) = (numeration.alphabet(sample.heaps), Vec::new());
    let letters = alphabet.letters();
    let mut states = vec![Prefix::new([[0; 2]; MAX_HEAPS], 0, sample, numeration)];
    while let Some(&Prefix { mut values, capped, .. }) = states.get(next.len() / letters) {
        if states.len() * letters > MAX_TRANSITIONS {
            return Ok(None);
        }
        let letter = next.len() % letters;
        let Some(capped) = numeration.follow(capped, alphabet.digits(letter)) else {
            next.push(None);
            continue;
        };
        for (prefix, digit) in values.iter_mut().zip(alphabet.digits(letter)) {
            *prefix = numeration.append(*prefix, digit as i128);
        }
        let prefix = Prefix::new(values, capped, sample, numeration);
        work.spend(prefix.boxes.len())?;
        // Leading zeros change nothing, and a prefix of no known member is taken to have none.
        let mut target = next.is_empty().then_some(0);
        if target.is_none() && !prefix.is_like(None, sample, work)? {
            let mut state = 0;
            while state < states.len() && !prefix.is_like(Some(&states[state]), sample, work)? {
                state += 1;
            }
            states.extend((state == states.len()).then_some(prefix));
            target = Some(state);
        }
        next.push(target);
    }
    let step = |&state: &usize, letter, _: &mut Work| Ok(next[state * letters + letter]);
    let accepts = |&state: &usize| sample.cells[sample.place(&states[state].boxes[0].0)];
    Automaton::explore(alphabet, 0, step, accepts, work).map(Some)
}
