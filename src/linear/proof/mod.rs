//! Proves that a guess is the set of losing positions, for all sizes at once.
//!
//! Call a position *allowed* if its digits are valid and, under misère play, it has a move. Where play
//! ends, the losing positions are the only set with these two properties:
//!
//! 1. Each member is allowed, and has no move to a member.
//! 2. Each other allowed position has a move to a member.
//!
//! Both are statements about automata, and a finite search decides each. Nothing here trusts the
//! table or the learner.

use alloc::collections::VecDeque;
use alloc::vec::Vec;

use hashbrown::HashMap;

use super::form::{Form, LEFT, Move, Relation, leaving};
use crate::automaton::{Automaton, Halt, Numeration, Projection, START, State, Work, Worked};

#[cfg(test)]
mod tests;

/// The most letters while a move's unknowns have tracks.
const MAX_LETTERS: usize = 1 << 16;

/// A game in one system of digits.
pub(super) struct Prover {
    /// Reads a position on the first tracks, and on the others one that is a move away.
    pub(super) moves: Automaton,
    allowed: Automaton,
}

impl Prover {
    pub(super) fn new(
        rules: &[Move],
        numeration: Numeration,
        is_misere: bool,
        work: &mut Work,
    ) -> Worked<Self> {
        let heaps = rules[0].results.len();
        let mut moves = Automaton::empty(numeration.alphabet(2 * heaps), work)?;
        for mv in rules {
            moves = moves.or(&relation(mv, numeration, work)?, work)?;
        }
        let allowed =
            if is_misere { moves.project(heaps, work) } else { numeration.valid(heaps, work) }?;
        Ok(Self { moves, allowed })
    }

    /// If the guess is right, the automaton of the winning moves, on the tracks of `moves`.
    pub(super) fn prove(&self, guess: &Automaton, work: &mut Work) -> Worked<Option<Automaton>> {
        let heaps = guess.alphabet.tracks;
        let tracks: Vec<usize> = (0..2 * heaps).collect();
        let (found, left) = tracks.split_at(heaps);
        // As automata are minimal, leading zeros change nothing just if they keep the first state.
        if guess.next(START, 0) != START || guess.and(&self.allowed, found, work)? != *guess {
            return Ok(None);
        }
        let wins = self.moves.and(guess, left, work)?;
        let is_right =
            wins.and(guess, found, work)?.is_empty() && self.covers(guess, &wins, work)?;
        Ok(is_right.then_some(wins))
    }

    /// Whether each allowed position is in the guess, or has one of the `wins`.
    fn covers(&self, guess: &Automaton, wins: &Automaton, work: &mut Work) -> Worked<bool> {
        let wins = Projection::new(wins, guess.alphabet.tracks, work)?;
        let mut open = VecDeque::from([(START, START, wins.start(work)?)]);
        let mut seen: HashMap<(State, State), Vec<Vec<State>>> = HashMap::new();
        while let Some((guessed, allowed, set)) = open.pop_front() {
            // An ending that finds no winning move from this set finds none from a part of it.
            let earlier = seen.entry((guessed, allowed)).or_default();
            work.spend(1 + earlier.len() / 4)?;
            let is_part =
                |part: &Vec<State>| part.iter().all(|state| set.binary_search(state).is_ok());
            if earlier.iter().any(is_part) {
                continue;
            }
            if self.allowed.accepts(allowed) && !guess.accepts(guessed) && !wins.accepts(&set) {
                return Ok(false);
            }
            for letter in 0..guess.alphabet.letters() {
                if let Some(allowed) = self.allowed.live(allowed, letter) {
                    open.push_back((
                        guess.next(guessed, letter),
                        allowed,
                        wins.step(&set, letter, work)?,
                    ));
                }
            }
            earlier.push(set);
        }
        Ok(true)
    }
}

/// Accepts the heaps that a move finds, beside those that it leaves.
fn relation(mv: &Move, numeration: Numeration, work: &mut Work) -> Worked<Automaton> {
    let heaps = mv.results.len();
    let mut conditions: Vec<(Form, Relation)> = leaving(&mv.results)
        .map(|form| (form, Relation::Equal))
        .chain(mv.conditions.clone())
        .collect();
    let mut variables: Vec<usize> = (0..heaps).chain(LEFT..LEFT + heaps).collect();
    for unknown in mv.unknowns.clone() {
        let gives_it = |(form, relation): &(Form, Relation)| {
            *relation == Relation::Equal && form.multiples[unknown].abs() == 1
        };
        let Some(index) = conditions.iter().position(gives_it) else {
            variables.push(unknown);
            continue;
        };
        let (equation, _) = conditions.remove(index);
        for (form, _) in &mut conditions {
            *form = form.without(unknown, &equation)?;
        }
    }
    if numeration.alphabet(variables.len()).letters() > MAX_LETTERS {
        return Err(Halt::TooHard);
    }

    let mut automaton = numeration.valid(variables.len(), work)?;
    for (form, relation) in conditions {
        let terms = variables.iter().map(|&variable| form.multiples[variable]).enumerate();
        let (tracks, multiples): (Vec<usize>, Vec<i64>) = terms.filter(|term| term.1 != 0).unzip();
        let holds = |ordering| relation.holds(ordering);
        let comparison = numeration.compare(&multiples, -i128::from(form.constant), holds, work)?;
        automaton = automaton.and(&comparison, &tracks, work)?;
    }
    if variables.len() > 2 * heaps { automaton.project(2 * heaps, work) } else { Ok(automaton) }
}
