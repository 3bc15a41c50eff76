//! Proves that a guess is the set of losing positions, for all sizes at once.
//!
//! A position has the Grundy value g just if it loses beside a heap of g in Nim. So values are the losing
//! positions of a game with one more heap. Where the place with g zeros stands for g, that heap moves to
//! any smaller place.
//!
//! Call a position *allowed* if its digits are valid, if that heap is a place where it must be, and if
//! under misère play it has a move. Where play ends, the losing positions are the only set with these two
//! properties:
//!
//! 1. Each member is allowed, and has no move to a member.
//! 2. Each other allowed position has a move to a member.
//!
//! The positions that have a given move to a member are those of an automaton, and so a finite search
//! decides both. The moves are taken one at a time, and a heap that a move keeps has one track for both
//! positions. Nothing here trusts the table or the learner.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::form::{Form, LEFT, Move, Relation, UNKNOWN};
use crate::automaton::{
    Automaton, Conjunction, MoveSet, Numeration, Predicate, START, Scale, Work, Worked,
};
use crate::theory::Convention;

mod faults;
#[cfg(test)]
mod tests;

/// Which losing positions are to be told.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Goal {
    #[default]
    Losses,
    MisereLosses,
    /// Those of the game beside a heap of Nim, which comes first. They are the pairs of a value and a position.
    Values(Scale),
}

impl Goal {
    pub(super) const fn losses<C: Convention>() -> Self {
        if C::TERMINAL.is_win() { Self::MisereLosses } else { Self::Losses }
    }
}

/// A game in one system of digits.
pub(super) struct Prover {
    numeration: Numeration,
    moves: Vec<Statements>,
    /// It has a track for each heap, and accepts only valid words.
    allowed: Predicate,
}

impl Prover {
    pub(super) fn new(
        rules: &[Move],
        numeration: Numeration,
        goal: Goal,
        work: &mut Work,
    ) -> Worked<Self> {
        let rules = if matches!(goal, Goal::Values(_)) { beside_nim(rules)? } else { rules.into() };
        let moves = rules.iter().map(|mv| Statements::new(mv, numeration, work));
        let mut moves: Vec<Statements> = moves.collect::<Worked<_>>()?;
        // The simplest are cheapest, and may be enough for the second property.
        moves.sort_by_key(|mv| mv.changed.len());
        let found = Vec::from_iter(0..rules[0].results.len());
        let mut allowed = numeration.valid(&found, work)?;
        if goal == Goal::Values(Scale::Place) {
            allowed = allowed.and(&numeration.is_place(0, work)?, &found, work)?;
        } else if goal == Goal::MisereLosses {
            let mut has_move = numeration.truth(false, work)?;
            for mv in &moves {
                let is_legal = mv.comparisons.exists(|at| at >= LEFT, mv.leaves(&allowed), work)?;
                has_move = has_move.or(&is_legal, work)?;
            }
            allowed = allowed.and(&has_move, &found, work)?;
        }
        Ok(Self { numeration, moves, allowed })
    }

    /// Whether the guess is right.
    pub(super) fn proves(&self, guess: &Automaton, work: &mut Work) -> Worked<bool> {
        let (allowed, found) = (&self.allowed, &self.allowed.variables);
        let is_lost = Predicate::new(found, guess.clone());
        // Automata are minimal, so leading zeros change nothing just if a zero leads from the start to the start.
        if guess.next(START, 0) != START || is_lost.and(allowed, found, work)?.automaton != *guess {
            return Ok(false);
        }
        let mut wins = Vec::new();
        for mv in &self.moves {
            // The last track costs most to drop, and a wrong guess mostly fails here before that.
            let last = mv.changed.first().map(|heap| LEFT + heap);
            let tracks = Vec::from_iter(found.iter().copied().chain(last));
            let winning =
                mv.comparisons.exists(|at| !tracks.contains(&at), mv.leaves(&is_lost), work)?;
            if !winning.and(&is_lost, &tracks, work)?.automaton.is_empty() {
                return Ok(false);
            }
            wins.push(winning);
        }
        let (mut is_known, mut wins) = (is_lost, wins.into_iter());
        while is_known.automaton != allowed.automaton {
            let Some(winning) = wins.next() else { return Ok(false) };
            let is_won = winning.without(|at| at >= LEFT, work)?;
            is_known = is_known.or(&is_won.and(allowed, found, work)?, work)?;
        }
        Ok(true)
    }

    /// The moves that lead to a member of a set.
    pub(super) fn moves_into(&self, set: &Automaton, work: &mut Work) -> Worked<MoveSet> {
        let mut relations = BTreeMap::<&[usize], Predicate>::new();
        for mv in &self.moves {
            let mut relation = mv.comparisons.exists(
                |at| at >= UNKNOWN,
                self.numeration.truth(true, work)?,
                work,
            )?;
            if let Some(others) = relations.get(&*mv.changed) {
                relation = relation.or(others, work)?;
            }
            relations.insert(&mv.changed, relation);
        }
        let (found, mut kinds) = (&self.allowed.variables, Vec::new());
        for (changed, relation) in relations {
            let tracks = [&found[..], &left(changed, changed)].concat();
            let is_member = Predicate::new(&left(found, changed), set.clone());
            let automaton = relation.and(&is_member, &tracks, work)?.automaton;
            kinds.extend((!automaton.is_empty()).then(|| (changed.into(), automaton)));
        }
        Ok(MoveSet { numeration: self.numeration, kinds })
    }
}

/// The same moves on the heaps from the second on, and a move of Nim in the first.
fn beside_nim(rules: &[Move]) -> Worked<Vec<Move>> {
    let heaps = rules[0].results.len();
    let order = Vec::from_iter((1..=heaps).chain([0]));
    let shifted = |mv: &Move| {
        let results = [&mv.results[..], &[Form::variable(heaps)]].concat();
        Move { results, ..mv.clone() }.renamed(&order)
    };
    let (smaller, unknowns) = (Form::variable(UNKNOWN), UNKNOWN..UNKNOWN + 1);
    let results = [smaller].into_iter().chain((1..=heaps).map(Form::variable)).collect();
    let conditions = Vec::from([(smaller.plus(-1, &Form::variable(0))?, Relation::Less)]);
    Ok(rules.iter().map(shifted).chain([Move { results, conditions, unknowns }]).collect())
}

/// A move, as statements about the heaps before it, the new sizes of the heaps that it changes, and its unknowns.
struct Statements {
    changed: Vec<usize>,
    comparisons: Conjunction,
}

impl Statements {
    fn new(mv: &Move, numeration: Numeration, work: &mut Work) -> Worked<Self> {
        let (changed, mut automata) = (mv.changed(), Vec::new());
        for (form, relation) in comparisons(mv)? {
            let (terms, holds) = (Vec::from_iter(form.terms()), |order| relation.holds(order));
            automata.push(numeration.compare(&terms, -form.constant, holds, work)?);
        }
        // A heap that is changed whatever its size is in no comparison.
        for &heap in &changed {
            if !automata.iter().any(|it| it.variables.contains(&heap)) {
                automata.push(numeration.valid(&[heap], work)?);
            }
        }
        Ok(Self { changed, comparisons: Conjunction::new(automata, numeration, work)? })
    }

    /// The statement that the move leaves a position in this set.
    fn leaves(&self, set: &Predicate) -> Predicate {
        Predicate::new(&left(&set.variables, &self.changed), set.automaton.clone())
    }
}

/// The variables of these heaps after a move. One that the move keeps has the same variable as before it.
fn left(heaps: &[usize], changed: &[usize]) -> Vec<usize> {
    heaps.iter().map(|heap| if changed.contains(heap) { LEFT + heap } else { *heap }).collect()
}

/// All that a move says, without the unknowns that an equation gives.
pub(super) fn comparisons(mv: &Move) -> Worked<Vec<(Form, Relation)>> {
    let mut conditions = Vec::new();
    for heap in mv.changed() {
        conditions
            .push((mv.results[heap].plus(-1, &Form::variable(LEFT + heap))?, Relation::Equal));
    }
    conditions.extend(&mv.conditions);
    for unknown in mv.unknowns.clone() {
        let gives_it = |(form, relation): &(Form, Relation)| {
            *relation == Relation::Equal && form.multiples[unknown].abs() == 1
        };
        let Some(index) = conditions.iter().position(gives_it) else { continue };
        let (equation, _) = conditions.remove(index);
        for (form, _) in &mut conditions {
            *form = form.without(unknown, &equation)?;
        }
    }
    Ok(conditions)
}
