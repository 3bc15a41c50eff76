//! Shows that play ends.
//!
//! Suppose that no move raises a weighted sum of the heaps. Suppose too that some moves lower it, and
//! can be made only while it is above some bound. Those moves are then made finitely often, so play
//! ends if it does without them. The other moves get weights of their own, until none is left.
//!
//! Failing that, the same is tried with the weights given to the heaps by size, the largest first.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;
use core::mem;

use num_integer::Integer;

use super::form::{Form, orders, reordered};
use super::piece::Piece;
use super::polyhedron::is_empty;
use super::rulebook::Rulebook;
use crate::automaton::{Halt, MAX_HEAPS, Work, Worked};

/// The largest weight that is tried in a sum of 1 to 6 heaps. The other heaps have the weight 0.
const MAX_WEIGHT: [i64; MAX_HEAPS] = [1, 24, 6, 3, 2, 2];

/// The weighted sums to try, the simplest first. No weight is below `least`.
pub(super) fn weightings(heaps: usize, least: i64) -> impl Iterator<Item = Form> {
    (1..=MAX_WEIGHT[1]).flat_map(move |most| {
        let max_terms =
            MAX_WEIGHT.iter().rposition(|&weight| weight >= most).map_or(0, |at| at + 1);
        let terms = |weights: &[i64]| weights.iter().filter(|&&weight| weight != 0).count();
        let mut lists = Vec::from([[0; MAX_HEAPS]]);
        for heap in 0..heaps {
            let longer = |mut weights: [i64; MAX_HEAPS]| {
                let most = if terms(&weights) < max_terms { most } else { 0 };
                (least.max(-most)..=most).map(move |weight| {
                    weights[heap] = weight;
                    weights
                })
            };
            lists = lists.into_iter().flat_map(longer).collect();
        }
        lists.retain(|weights| {
            weights.iter().any(|weight| weight.abs() == most)
                && weights.iter().fold(0, |factor, weight| weight.gcd(&factor)) == 1
        });
        lists.sort_by_key(|weights| (weights.iter().any(|&w| w < 0), terms(weights), *weights));
        lists.into_iter().map(|weights| {
            let mut sum = Form::default();
            sum.multiples[..MAX_HEAPS].copy_from_slice(&weights);
            sum
        })
    })
}

fn has_negative(sum: &Form) -> bool {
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

/// Tells which sums no move raises.
pub(super) struct Raisers<'a> {
    pieces: Vec<&'a Piece>,
    /// What some moves add to each heap. Each such move was found to raise one sum, and is a free test of the later
    /// sums.
    examples: Vec<Vec<i128>>,
    /// How many more examples may be looked for. The search for examples ends at the first that is too hard to
    /// find.
    tries: usize,
}

impl<'a> Raisers<'a> {
    pub(super) fn new(pieces: impl IntoIterator<Item = &'a Piece>) -> Self {
        Self { pieces: pieces.into_iter().collect(), examples: Vec::new(), tries: 64 }
    }

    /// `true` only if no move raises the sum.
    pub(super) fn spare(&mut self, sum: &Form, work: &mut Work) -> Worked<bool> {
        work.spend(1 + self.examples.len() / 8)?;
        let raises = |gains: &Vec<i128>| {
            gains.iter().zip(sum.multiples).map(|(gain, by)| gain * i128::from(by)).sum::<i128>()
                > 0
        };
        if self.examples.iter().any(raises) {
            return Ok(false);
        }
        for piece in &self.pieces {
            let rises = gain(piece, sum)?.less_one()?;
            if !piece.forbids([rises], work)? {
                let example = (self.tries > 0).then(|| piece.example(rises)).flatten();
                self.tries = example.as_ref().map_or(0, |_| self.tries - 1);
                self.examples.extend(example);
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// Whether each move of the piece lowers the sum, and can be made only while the sum is above some bound.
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

impl Ranking {
    /// A ranking of the heaps in descending order, given that they are alike.
    ///
    /// The sums then rank the heaps in every order. Added up over all orders, each is a multiple of the
    /// total of the heaps. So the first of those that is not 0 falls with every move.
    pub(super) fn of_alike(&self, heaps: usize) -> Self {
        if self.is_sorted {
            return self.clone();
        }
        let mut weights = self.sums.iter().map(|sum| sum.multiples.iter().sum::<i64>());
        let sign = weights.find(|&weight| weight != 0).map_or(1, i64::signum);
        Self { sums: Vec::from([total(heaps, sign)]), is_sorted: true }
    }
}

fn total(heaps: usize, weight: i64) -> Form {
    let mut total = Form::default();
    total.multiples[..heaps].fill(weight);
    total
}

/// A sum whose values below `floor` all count as equal. So the key has a least value on every set of positions.
pub(super) struct Key {
    pub(super) sum: Form,
    pub(super) floor: i64,
}

impl Key {
    pub(super) fn is_total(&self, heaps: usize) -> bool {
        self.sum == total(heaps, 1)
    }
}

/// The sums of the ranking, after the total of the heaps if no move raises that total. Every move lowers these keys
/// in dictionary order, since a move that is ranked by a sum is made only while that sum is at its floor or above.
pub(super) fn keys(book: &Rulebook, work: &mut Work) -> Worked<Vec<Key>> {
    let tokens = total(book.heaps, 1);
    let adds_none = Raisers::new(&book.pieces).spare(&tokens, work)?;
    let mut keys = Vec::from_iter(adds_none.then_some(Key { sum: tokens, floor: 0 }));
    let mut pieces = match book.ranking.is_sorted {
        true => sorted(&book.pieces, book.heaps, work)?,
        false => book.pieces.clone(),
    };
    for &sum in &book.ranking.sums {
        let mut floor = 0;
        for piece in mem::take(&mut pieces) {
            match uses_up(&piece, &sum, work)? {
                true if has_negative(&sum) => floor = floor.min(floor_of(&piece, &sum, work)?),
                true => {}
                false => pieces.push(piece),
            }
        }
        keys.push(Key { sum, floor });
    }
    Ok(keys)
}

/// A value of at most 0 below which the sum allows no move of the piece. It is as high as can be shown.
fn floor_of(piece: &Piece, sum: &Form, work: &mut Work) -> Worked<i64> {
    let mut is_floor = |floor: i64| piece.forbids([sum.negated().with_constant(floor - 1)], work);
    let mut stride = 1i64;
    while !is_floor(-stride)? {
        stride = stride.checked_mul(2).ok_or(Halt::TooHard)?;
    }
    let mut floor = -stride;
    while stride > 0 {
        floor += if floor + stride <= 0 && is_floor(floor + stride)? { stride } else { 0 };
        stride /= 2;
    }
    Ok(floor)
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
        sorted.extend(by_order_of_results(&piece, work)?);
    }
    Ok(sorted)
}

/// The parts of a piece in which the heaps that it leaves have one order, each with its results in that order.
fn by_order_of_results(piece: &Piece, work: &mut Work) -> Worked<Vec<Piece>> {
    let mut parts = Vec::from([Piece { results: Vec::new(), ..piece.clone() }]);
    for result in &piece.results {
        for part in mem::take(&mut parts) {
            // Equal heaps keep their order.
            for place in 0..=part.results.len() {
                let mut longer = part.clone();
                longer.results.insert(place, *result);
                longer.rows.extend(descending(&longer.results[place.saturating_sub(1)..=place])?);
                if let Some(next) = part.results.get(place) {
                    longer.rows.push(result.plus(-1, next)?.less_one()?);
                }
                parts.extend((!longer.forbids([], work)?).then_some(longer));
            }
        }
    }
    Ok(parts)
}

fn falling_sums(pieces: &[Piece], heaps: usize, work: &mut Work) -> Worked<Option<Vec<Form>>> {
    let (mut open, mut sums) = (Raisers::new(pieces), Vec::new());
    let mut candidates = weightings(heaps, i64::MIN);
    while !open.pieces.is_empty() {
        let Some(sum) = candidates.next() else { return Ok(None) };
        if !open.spare(&sum, work)? {
            continue;
        }
        let mut others = Vec::new();
        for &piece in &open.pieces {
            others.extend((!uses_up(piece, &sum, work)?).then_some(piece));
        }
        if others.len() < open.pieces.len() {
            sums.push(sum);
            (open, candidates) = (Raisers::new(others), weightings(heaps, i64::MIN));
        }
    }
    Ok(Some(sums))
}
