//! Tells from their moves whether rules are a subtraction game, however they are spelled.

use alloc::vec::Vec;
use core::slice;

use super::form::{Form, Move, Relation, VARIABLES};
use super::options::Known;
use super::plan::Plan;
use super::proof::{Goal, Prover};
use super::rulebook::Rulebook;
use crate::automaton::{Halt, Numeration, Work, Worked};

const MAX_TAKES: usize = 1 << 20;

/// The takes in ascending order, if they are finitely many, and any heap that holds one allows it.
pub(super) fn takes(book: &Rulebook, work: &mut Work) -> Worked<Option<Vec<u64>>> {
    if book.heaps > 1 {
        return Ok(None);
    }
    let mut plans = Vec::new();
    for piece in &book.pieces {
        let take = Form::variable(0).plus(-1, &piece.results[0])?;
        let free = [&[0], &piece.unknowns[..]].concat();
        let plan = Plan::new(free, &piece.equations, slice::from_ref(&take), &piece.rows, work)?;
        let Some(plan) = plan else { return Ok(None) };
        plans.push(plan);
    }
    // In a subtraction game nothing changes if each take is allowed from any heap. Play ends, so no such move adds
    // tokens.
    let anywhere: Vec<Move> = book.moves.iter().map(from_any_heap).collect::<Worked<_>>()?;
    if !are_the_same(&book.moves, &anywhere, work)? {
        return Ok(None);
    }
    let options = Known::new::<u64>(&plans, &[], &[]).options::<u64>(&plans, 1);
    let mut takes = Vec::new();
    for take in options {
        takes.push(*take.first().filter(|_| takes.len() < MAX_TAKES).ok_or(Halt::TooHard)?);
    }
    Ok(Some(takes))
}

/// Whether two lists of moves on one heap give each heap the same options. Minimal automata show that.
pub(super) fn are_the_same(first: &[Move], second: &[Move], work: &mut Work) -> Worked<bool> {
    let anything = Numeration::BINARY.valid(&[0], work)?.automaton;
    let mut automata = |moves| {
        Prover::new(moves, Numeration::BINARY, Goal::Losses, work)?.moves_into(&anything, work)
    };
    Ok(automata(first)? == automata(second)?)
}

/// A move that takes, from any heap, what `mv` takes from some heap. That other heap becomes one more unknown.
fn from_any_heap(mv: &Move) -> Worked<Move> {
    let other = Some(mv.unknowns.end).filter(|&other| other < VARIABLES).ok_or(Halt::TooHard)?;
    let moved = |mut form: Form| {
        form.multiples.swap(0, other);
        form
    };
    let (heap, left) = (Form::variable(other), moved(mv.results[0]));
    let bounds = [heap, left].map(|form| (form, Relation::AtLeast));
    Ok(Move {
        results: Vec::from([Form::variable(0).plus(-1, &heap)?.plus(1, &left)?]),
        conditions: mv
            .conditions
            .iter()
            .map(|&(form, relation)| (moved(form), relation))
            .chain(bounds)
            .collect(),
        unknowns: mv.unknowns.start..other + 1,
    })
}
