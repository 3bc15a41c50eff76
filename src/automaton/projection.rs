//! "There is a number for this track such that …"

use alloc::vec;
use alloc::vec::Vec;
use core::mem;

use super::{Automaton, START, State, Work, Worked};

impl Automaton {
    /// Accepts the words on the other tracks that some word on this one completes, perhaps after leading zeros.
    ///
    /// A state is the sorted set of the live states that this automaton could be in.
    pub(super) fn project(&self, track: usize, work: &mut Work) -> Worked<Self> {
        let (radix, unit) = (self.alphabet.radix, self.alphabet.unit(track));
        let transition = |set: &[State], letter: usize, work: &mut Work| {
            let (first, mut next) = (letter / unit * unit * radix + letter % unit, Vec::new());
            for digit in 0..radix {
                next.extend(set.iter().filter_map(|&state| self.live(state, first + digit * unit)));
            }
            work.spend(1 + (set.len() * radix / 2 + 2 * next.len()) / 8)?;
            next.sort_unstable();
            next.dedup();
            Ok(next)
        };
        // The hidden number may be the longest, so the start has all that leading zeros reach.
        let (mut start, mut known) = (vec![START], 0);
        while mem::replace(&mut known, start.len()) < start.len() {
            start.extend(transition(&start, 0, work)?);
            start.sort_unstable();
            start.dedup();
        }
        let transition = |set: &Vec<State>, letter, work: &mut Work| {
            Ok(Some(transition(set, letter, work)?).filter(|next| !next.is_empty()))
        };
        let accepts = |set: &Vec<State>| set.iter().any(|&state| self.accepts(state));
        Self::explore(
            self.alphabet.with_tracks(self.alphabet.tracks - 1),
            start,
            transition,
            accepts,
            work,
        )
    }
}
