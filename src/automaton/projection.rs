//! "There are numbers for the last tracks such that …"

use alloc::vec;
use alloc::vec::Vec;

use super::{Alphabet, Automaton, START, State, Work, Worked};

/// Reads only the first tracks of an automaton, and follows all the states that it could be in.
/// Such a set is sorted, and leaves out the dead state.
pub(crate) struct Projection<'a> {
    automaton: &'a Automaton,
    alphabet: Alphabet,
    /// The states that one state can reach, for each state and each letter of the first tracks.
    targets: Vec<State>,
    bounds: Vec<usize>,
}

impl<'a> Projection<'a> {
    pub(crate) fn new(automaton: &'a Automaton, tracks: usize, work: &mut Work) -> Worked<Self> {
        let alphabet = automaton.alphabet.with_tracks(tracks);
        let (mut targets, mut bounds) = (Vec::new(), vec![0]);
        for row in automaton.next.chunks(automaton.letters / alphabet.letters()) {
            work.spend(1 + row.len() / 16)?;
            targets.extend(row.iter().filter(|&&target| Some(target) != automaton.dead));
            bounds.push(targets.len());
        }
        Ok(Self { automaton, alphabet, targets, bounds })
    }

    /// The set after any number of leading zeros, as a hidden number may be the longest.
    pub(crate) fn start(&self, work: &mut Work) -> Worked<Vec<State>> {
        let mut set = vec![START];
        loop {
            let mut wider = self.step(&set, 0, work)?;
            wider.extend(&set);
            wider.sort_unstable();
            wider.dedup();
            if wider == set {
                return Ok(set);
            }
            set = wider;
        }
    }

    pub(crate) fn step(&self, set: &[State], letter: usize, work: &mut Work) -> Worked<Vec<State>> {
        let (mut next, letters) = (Vec::new(), self.alphabet.letters());
        for &state in set {
            let row = state as usize * letters + letter;
            next.extend(&self.targets[self.bounds[row]..self.bounds[row + 1]]);
        }
        work.spend(2 + (set.len() + 2 * next.len()) / 8)?;
        next.sort_unstable();
        next.dedup();
        Ok(next)
    }

    pub(crate) fn accepts(&self, set: &[State]) -> bool {
        set.iter().any(|&state| self.automaton.accepts(state))
    }
}

impl Automaton {
    /// Accepts numbers on so many first tracks, if some on the others complete them.
    pub(crate) fn project(&self, tracks: usize, work: &mut Work) -> Worked<Self> {
        let sets = Projection::new(self, tracks, work)?;
        let step = |set: &Vec<State>, letter, work: &mut Work| {
            Ok(Some(sets.step(set, letter, work)?).filter(|next| !next.is_empty()))
        };
        Self::explore(sets.alphabet, sets.start(work)?, step, |set| sets.accepts(set), work)
    }
}
