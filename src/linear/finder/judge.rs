//! Keeps the shortest law that is proved to be the losing positions.

use alloc::format;
use alloc::string::ToString;
use alloc::vec::Vec;

use super::MAX_LENGTH;
use super::sample::{Point, point};
use crate::automaton::{DigitSet, Predicate, Reader, Work, Worked};
use crate::linear::law::{Law, compile};
use crate::linear::proof::{Goal, Prover};
use crate::linear::rulebook::Rulebook;
use crate::linear::text::read_law;

/// The most steps for the automaton of one law, and as many for its proof.
const MAX_STEPS: u64 = 4_000_000;

#[derive(PartialEq)]
pub(super) enum Verdict {
    Proved,
    WrongAt(Point),
    Unsettled,
}

pub(super) struct Judge<'a> {
    pub(super) book: &'a Rulebook,
    pub(super) goal: Goal,
    pub(super) names: Vec<&'a str>,
    pub(super) losses: &'a Reader,
    pub(super) best: Option<Law>,
}

impl Judge<'_> {
    pub(super) fn best_length(&self) -> usize {
        self.best.as_ref().map_or(MAX_LENGTH + 1, |law| law.to_string().chars().count())
    }

    fn predicate(set: &DigitSet) -> Predicate {
        Predicate::new(&Vec::from_iter(0..set.tracks()), set.automaton.clone())
    }

    pub(super) fn is_symmetric(&self, work: &mut Work) -> Worked<bool> {
        let losses = Self::predicate(&self.losses.set);
        for heap in 1..self.names.len() {
            let mut swapped = losses.clone();
            swapped.variables.swap(0, heap);
            if losses.both(&swapped, work)?.automaton != losses.automaton {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The law with this condition, in the digits of the losses unless it needs others.
    pub(super) fn law(
        &self,
        has_braces: bool,
        condition: &str,
        work: &mut Work,
    ) -> Worked<Option<Law>> {
        let [open, close] = if has_braces { ['{', '}'] } else { ['(', ')'] };
        let text = format!("{open}{}{close}: {condition}", self.names.join(", "));
        // A heap may have the name of a word that the condition needs.
        let Ok(tree) = read_law(&text) else { return Ok(None) };
        let set =
            work.within(MAX_STEPS, |work| compile(&tree, self.losses.set.numeration, work))?;
        Ok(set.map(|set| Law::new(&tree, set)))
    }

    /// Where a law in the digits of the losses is wrong.
    pub(super) fn errors(&self, law: &Law, work: &mut Work) -> Worked<DigitSet> {
        let errors =
            Self::predicate(law.set()).differs(&Self::predicate(&self.losses.set), work)?;
        Ok(DigitSet::new(law.set().numeration, errors.automaton))
    }

    pub(super) fn check(
        &mut self,
        has_braces: bool,
        condition: &str,
        work: &mut Work,
    ) -> Worked<Verdict> {
        let law = self.law(has_braces, condition, work)?;
        law.map_or(Ok(Verdict::Unsettled), |law| self.weigh(&law, work))
    }

    /// Keeps the law if it is proved, and is the shortest so far.
    pub(super) fn weigh(&mut self, law: &Law, work: &mut Work) -> Worked<Verdict> {
        let DigitSet { numeration, automaton } = law.set();
        if *numeration != self.losses.set.numeration {
            // The law and the solution use different digits, so their automata cannot be compared. But the rules
            // have just one set of losing positions, so it is enough to prove the law.
            let proves = |work: &mut Work| {
                Prover::new(&self.book.moves, *numeration, self.goal, work)?.proves(automaton, work)
            };
            if work.within(MAX_STEPS, proves)? != Some(true) {
                return Ok(Verdict::Unsettled);
            }
        } else if *automaton != self.losses.set.automaton {
            let position = self.errors(law, work)?.shortest().and_then(|heaps| point(&heaps));
            return Ok(position.map_or(Verdict::Unsettled, Verdict::WrongAt));
        }
        if law.to_string().chars().count() < self.best_length() {
            self.best = Some(law.clone());
        }
        Ok(Verdict::Proved)
    }
}
