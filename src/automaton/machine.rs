//! Minimal deterministic automata.

use alloc::vec;
use alloc::vec::Vec;
use core::hash::Hash;

use hashbrown::HashMap;

use super::minimise::{Draft, REJECT};
use super::{Alphabet, Halt, Work, Worked};

pub(crate) type State = u32;

pub(crate) const START: State = 0;

/// Whatever the budget, no automaton has more transitions, which take 1 GiB.
const MAX_TRANSITIONS: usize = 1 << 28;

/// It is always minimal, and numbers its states in the order in which a breadth-first walk meets
/// them. So two are equal exactly when they give each word the same label.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Automaton {
    pub(crate) alphabet: Alphabet,
    /// One row for each state, with one column for each letter.
    pub(super) next: Vec<State>,
    pub(super) letters: usize,
    /// A state accepts if its label is not 0.
    pub(super) labels: Vec<u32>,
    /// The state from which no word is accepted, if there is one.
    pub(super) dead: Option<State>,
}

impl Automaton {
    /// The automaton whose states are all that `transition` reaches from `start`. A transition gives `None` to
    /// reject for good.
    pub(crate) fn explore<K: Clone + Eq + Hash, L: Into<u32>>(
        alphabet: Alphabet,
        start: K,
        mut transition: impl FnMut(&K, usize, &mut Work) -> Worked<Option<K>>,
        label: impl Fn(&K) -> L,
        work: &mut Work,
    ) -> Worked<Self> {
        let letters = alphabet.letters();
        let mut numbers: HashMap<K, State> = HashMap::from([(start.clone(), REJECT + 1)]);
        let mut keys = vec![start];
        let (mut draft, mut done) = (Draft::new(), 0);
        while let Some(key) = keys.get(done).cloned() {
            done += 1;
            work.spend(4 + size_of::<K>() / 2 + letters / 4)?;
            if done > MAX_TRANSITIONS / letters {
                return Err(Halt::TooHard);
            }
            for letter in 0..letters {
                let Some(next) = transition(&key, letter, work)? else { continue };
                let target = numbers.entry(next).or_insert_with_key(|next| {
                    keys.push(next.clone());
                    keys.len() as State
                });
                draft.add_edge(letter, *target);
            }
            draft.end_state(label(&key).into());
        }
        drop((numbers, keys));
        draft.minimise(alphabet, work)
    }

    pub(crate) const fn states(&self) -> usize {
        self.labels.len()
    }

    pub(crate) const fn transitions(&self) -> usize {
        self.next.len()
    }

    #[inline]
    pub(crate) fn next(&self, state: State, letter: usize) -> State {
        self.next[state as usize * self.letters + letter]
    }

    /// The next state, if a word can still be accepted from it.
    #[inline]
    pub(crate) fn live(&self, state: State, letter: usize) -> Option<State> {
        Some(self.next(state, letter)).filter(|next| Some(*next) != self.dead)
    }

    #[inline]
    pub(super) fn label(&self, state: State) -> u32 {
        self.labels[state as usize]
    }

    #[inline]
    pub(crate) fn accepts(&self, state: State) -> bool {
        self.label(state) != 0
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.dead == Some(START)
    }
}
