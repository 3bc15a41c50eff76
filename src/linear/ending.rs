//! Shows that play ends.
//!
//! Suppose that no move raises a weighted sum of the heaps. Suppose too that some moves lower it, and
//! can be made only while it is above some bound. Those moves are then made finitely often, so play
//! ends if it does without them. The other moves get weights of their own, until none is left.

use alloc::vec::Vec;

use num_integer::Integer;

use super::form::Form;
use super::piece::Piece;
use super::polyhedron::is_empty;
use crate::automaton::{Work, Worked};

/// The largest weight that is tried, for 1 to 4 heaps. Each gives at most about 2,400 sums.
const MAX_WEIGHT: [i64; 4] = [1, 24, 6, 3];

/// The weighted sums to try, the simplest first.
pub(super) fn weightings(heaps: usize) -> impl Iterator<Item = Form> + Clone {
    (1..=MAX_WEIGHT[heaps - 1]).flat_map(move |most| {
        let choices = 2 * most + 1;
        let weighting = |number: i64| {
            let mut sum = Form::default();
            for (heap, weight) in (0..).zip(&mut sum.multiples[..heaps]) {
                *weight = number / choices.pow(heap) % choices - most;
            }
            sum
        };
        let mut sums = Vec::from_iter((0..choices.pow(heaps as u32)).map(weighting));
        sums.retain(|sum| {
            let factor = sum.terms().fold(0, |factor, (_, weight)| weight.gcd(&factor));
            factor == 1 && sum.terms().any(|(_, weight)| weight.abs() == most)
        });
        sums.sort_by_key(|sum| (has_negative(sum), sum.terms().count(), sum.multiples));
        sums
    })
}

pub(super) fn has_negative(sum: &Form) -> bool {
    sum.terms().any(|(_, weight)| weight < 0)
}

/// What a move adds to the sum.
fn gain(piece: &Piece, sum: &Form) -> Worked<Form> {
    let add = |gain: Form, (heap, weight): (usize, i64)| gain.plus(weight, &piece.results[heap]);
    sum.terms().try_fold(sum.negated(), add)
}

pub(super) fn none_raises<'a>(
    pieces: impl IntoIterator<Item = &'a Piece>,
    sum: &Form,
    work: &mut Work,
) -> Worked<bool> {
    for piece in pieces {
        if !piece.forbids([gain(piece, sum)?.less_one()?], work)? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Whether each move lowers the sum, and finds it above some bound.
fn uses_up(piece: &Piece, sum: &Form, work: &mut Work) -> Worked<bool> {
    // Without their constants the rows allow just the directions in which the piece is endless.
    let directions = piece.rows.iter().map(|row| row.with_constant(0));
    let downwards = directions.chain([sum.negated().less_one()?]).collect();
    Ok(piece.forbids([gain(piece, sum)?], work)?
        && (!has_negative(sum) || is_empty(downwards, work)?))
}

/// Sums that every move lowers in dictionary order, if play is shown to end.
pub(super) fn ranking(
    pieces: &[Piece],
    heaps: usize,
    work: &mut Work,
) -> Worked<Option<Vec<Form>>> {
    let (mut open, mut sums) = (Vec::from_iter(pieces), Vec::new());
    let mut candidates = weightings(heaps);
    while !open.is_empty() {
        let Some(sum) = candidates.next() else { return Ok(None) };
        if !none_raises(open.iter().copied(), &sum, work)? {
            continue;
        }
        let mut others = Vec::new();
        for &piece in &open {
            others.extend((!uses_up(piece, &sum, work)?).then_some(piece));
        }
        if others.len() < open.len() {
            sums.push(sum);
            (open, candidates) = (others, weightings(heaps));
        }
    }
    Ok(Some(sums))
}
