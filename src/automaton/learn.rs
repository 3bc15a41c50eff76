//! Guesses an automaton from a sample. A guess may well be wrong beyond it.

use alloc::vec;
use alloc::vec::Vec;
use core::array;

use super::numeration::Worth;
use super::{Automaton, DigitSet, MAX_TRACKS, Numeration, Point, Sample, Work, Worked};

/// The start of a valid word.
struct Prefix {
    /// For each track what it is worth, and how many digits of the rule it ends in.
    worths: [Worth; MAX_TRACKS],
    begun: [u8; MAX_TRACKS],
    /// For 0, 1, 2, … letters to come, the positions that begin so. The list ends when they leave the sample.
    blocks: Vec<Block>,
}

/// The part of a box that lies in the sample.
struct Block {
    corner: Point,
    sides: Point,
    digest: u64,
}

impl Prefix {
    fn new(
        worths: [Worth; MAX_TRACKS],
        begun: [u8; MAX_TRACKS],
        sample: &dyn Sample,
        numeration: Numeration,
        work: &mut Work,
    ) -> Worked<Self> {
        let (mut blocks, mut shifted, mut place) = (Vec::new(), worths, numeration.first_places());
        let whole = sample.sides();
        while whole.iter().zip(&shifted).all(|(&side, worth)| worth[0] < side as i64) {
            let (mut corner, mut sides) = ([0; MAX_TRACKS], [1; MAX_TRACKS]);
            for (on, side) in whole.iter().enumerate() {
                corner[on] = shifted[on][0] as usize;
                sides[on] = numeration
                    .endings(begun[on].into(), place)
                    .min((side - corner[on]) as i64) as usize;
                shifted[on] = numeration.append(shifted[on], 0);
            }
            blocks.push(Block { corner, sides, digest: sample.digest(&corner, &sides, work)? });
            if sample.is_last(&corner, &sides) {
                break;
            }
            place = numeration.append(place, 0);
        }
        Ok(Self { worths, begun, blocks })
    }

    /// Whether each ending within the sample gives both prefixes the same verdict.
    fn is_like(&self, other: &Self, sample: &dyn Sample, work: &mut Work) -> Worked<bool> {
        if self.begun != other.begun {
            return Ok(false);
        }
        for (own, other) in self.blocks.iter().zip(&other.blocks) {
            if own.digest | other.digest == 0 {
                continue;
            }
            let sides: Point = array::from_fn(|on| own.sides[on].min(other.sides[on]));
            let mut digest = |block: &Block| match block.digest {
                digest if digest == 0 || block.sides.iter().eq(&sides) => Ok(digest),
                _ => sample.digest(&block.corner, &sides, work),
            };
            if digest(own)? != digest(other)? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// A guess in these digits, or `None` if the sample tells more than `max_states` prefixes apart.
///
/// It visits the prefixes, the shortest first. Each joins the first state that the sample does not tell it
/// from, or else becomes a state.
pub(crate) fn learn(
    sample: &dyn Sample,
    numeration: Numeration,
    max_states: usize,
    work: &mut Work,
) -> Worked<Option<DigitSet>> {
    let (alphabet, mut next) = (numeration.alphabet(sample.sides().len()), Vec::new());
    let letters = alphabet.letters();
    let mut states =
        vec![Prefix::new(Default::default(), [0; MAX_TRACKS], sample, numeration, work)?];
    while let Some(&Prefix { mut worths, mut begun, .. }) = states.get(next.len() / letters) {
        if states.len() > max_states {
            return Ok(None);
        }
        let is_valid = alphabet.digits(next.len() % letters).enumerate().all(|(on, digit)| {
            worths[on] = numeration.append(worths[on], digit as i64);
            numeration
                .follow(begun[on].into(), digit)
                .map(|longer| begun[on] = longer as u8)
                .is_some()
        });
        // Leading zeros change nothing.
        if !is_valid || next.is_empty() {
            next.push(is_valid.then_some(0));
            continue;
        }
        let prefix = Prefix::new(worths, begun, sample, numeration, work)?;
        work.spend(1 + prefix.blocks.len())?;
        // A prefix of no known member is taken to have none.
        if prefix.blocks.iter().all(|block| block.digest == 0) {
            next.push(None);
            continue;
        }
        let mut state = 0;
        while state < states.len() && !prefix.is_like(&states[state], sample, work)? {
            state += 1;
        }
        work.spend(state / 4)?;
        states.extend((state == states.len()).then_some(prefix));
        next.push(Some(state));
    }
    let transition = |&state: &usize, letter, _: &mut Work| Ok(next[state * letters + letter]);
    let accepts = |&state: &usize| states[state].blocks[0].digest != 0;
    Ok(Some(DigitSet::new(numeration, Automaton::explore(alphabet, 0, transition, accepts, work)?)))
}
