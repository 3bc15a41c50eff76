//! Shows that play ends.
//!
//! Suppose that no move raises a weighted sum of the heaps. Suppose too that some moves lower it, and
//! can be made only while it is above some bound. Those moves are then made finitely often, so play
//! ends if it does without them. The other moves get weights of their own, until none is left.
//!
//! Failing that, the same is tried with the weights given to the heaps by size, the largest first.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use num_integer::Integer;

use super::form::{Form, orders, reordered};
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
            let weights = (0..heaps as u32).map(|heap| number / choices.pow(heap) % choices - most);
            let is_new = weights.clone().any(|weight| weight.abs() == most)
                && weights.clone().fold(0, |factor, weight| weight.gcd(&factor)) == 1;
            is_new.then(|| {
                let mut sum = Form::default();
                sum.multiples.iter_mut().zip(weights).for_each(|(own, weight)| *own = weight);
                sum
            })
        };
        let mut sums = Vec::from_iter((0..choices.pow(heaps as u32)).filter_map(weighting));
        sums.sort_by_cached_key(|sum| (has_negative(sum), sum.terms().count(), sum.multiples));
        sums
    })
}

pub(super) fn has_negative(sum: &Form) -> bool {
    sum.terms().any(|(_, weight)| weight < 0)
}

/// What a move adds to the sum.
fn gain(piece: &Piece, sum: &Form) -> Worked<Form> {
    // A fold would copy the form once for each variable, and proofs call this thousands of times.
    let mut gain = sum.negated();
    for (heap, weight) in sum.terms() {
        gain = gain.plus(weight, &piece.results[heap])?;
    }
    Ok(gain)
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

/// Sums that every move lowers in dictionary order.
#[derive(Clone, Default)]
pub(super) struct Ranking {
    pub(super) sums: Vec<Form>,
    /// Whether they are sums of the heaps in descending order.
    pub(super) is_sorted: bool,
}

/// A ranking, if play is shown to end.
pub(super) fn ranking(pieces: &[Piece], heaps: usize, work: &mut Work) -> Worked<Option<Ranking>> {
    if let Some(sums) = falling_sums(pieces, heaps, work)? {
        return Ok(Some(Ranking { sums, is_sorted: false }));
    }
    let sums = sorted(pieces, heaps, work).and_then(|pieces| falling_sums(&pieces, heaps, work));
    Ok(sums.ok().flatten().map(|sums| Ranking { sums, is_sorted: true }))
}

/// The rows which say that these values do not rise.
pub(super) fn descending(values: &[Form]) -> Worked<Vec<Form>> {
    values.windows(2).map(|pair| pair[0].plus(-1, &pair[1])).collect()
}

/// The same moves, from heaps in descending order to heaps in descending order.
fn sorted(pieces: &[Piece], heaps: usize, work: &mut Work) -> Worked<Vec<Piece>> {
    let found = descending(&Vec::from_iter((0..heaps).map(Form::variable)))?;
    let (mut seen, mut sorted) = (BTreeSet::new(), Vec::new());
    for (piece, order) in
        pieces.iter().flat_map(|piece| orders(heaps).map(move |order| (piece, order)))
    {
        let renamed =
            |forms: &[Form]| Vec::from_iter(forms.iter().map(|form| form.renamed(&order)));
        let (results, rows) = (
            reordered(&renamed(&piece.results), &order),
            [renamed(&piece.rows), found.clone()].concat(),
        );
        let piece = Piece { results, rows, equations: renamed(&piece.equations), ..piece.clone() };
        work.spend(piece.rows.len())?;
        if !seen.insert(piece.outline()) || piece.forbids([], work)? {
            continue;
        }
        for results in orders(heaps).map(|order| reordered(&piece.results, &order)) {
            let left = descending(&results)?;
            if !piece.forbids(left.clone(), work)? {
                sorted.push(Piece {
                    results,
                    rows: [&piece.rows[..], &left].concat(),
                    ..piece.clone()
                });
            }
        }
    }
    Ok(sorted)
}

fn falling_sums(pieces: &[Piece], heaps: usize, work: &mut Work) -> Worked<Option<Vec<Form>>> {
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
