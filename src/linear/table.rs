//! The losing positions of a box, for the learner. A wrong cell can cost a proof, but not an answer.

use alloc::vec;
use alloc::vec::Vec;

use super::cursor::Cursor;
use super::ending::{Ranking, descending, has_negative, none_raises, weightings};
use super::form::{Form, LEFT, VARIABLES, orders};
use super::plan::Plan;
use super::rulebook::Rulebook;
use crate::automaton::{Halt, Sample, Work, Worked};

/// How many times longer a side may be made, so that play stays in the box.
const MAX_PADDING: usize = 64;

/// Whatever the budget, a table has at most so many cells, of a byte each.
const MAX_CELLS: u64 = 1 << 30;

/// The rows that keep the heaps below these sides.
fn within(sides: &[usize]) -> Vec<Form> {
    let row = |(heap, &side): (usize, &usize)| {
        Form::variable(heap).negated().with_constant(side as i64 - 1)
    };
    sides.iter().enumerate().map(row).collect()
}

/// Whether a move may take a heap out of the box.
fn escapes(book: &Rulebook, heap: usize, sides: &[usize], work: &mut Work) -> Worked<bool> {
    for piece in &book.pieces {
        let past =
            piece.results[heap].plus(-1, &Form::default().with_constant(sides[heap] as i64))?;
        if !piece.forbids(within(sides).into_iter().chain([past]), work)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// The sides of a box that holds all that play reaches from a cube, unless that takes too much padding.
fn padded(book: &Rulebook, side: usize, work: &mut Work) -> Worked<Vec<usize>> {
    let mut sides = vec![side; book.heaps];
    let mut most = vec![side.saturating_mul(MAX_PADDING); book.heaps];
    let mut sums = weightings(book.heaps).filter(|sum| !has_negative(sum));
    let mut heap = 0;
    while heap < book.heaps {
        if sides[heap] >= most[heap] || !escapes(book, heap, &sides, work)? {
            heap += 1;
            continue;
        }
        // A sum that never rises bounds each of its heaps.
        for sum in sums.by_ref() {
            if none_raises(&book.pieces, &sum, work)? {
                let total: i64 = sum.multiples.iter().sum();
                for (heap, weight) in sum.terms() {
                    most[heap] = most[heap].min((side as i64 * total / weight) as usize);
                }
            }
        }
        (sides[heap], heap) = (most[heap].min(sides[heap].saturating_add(side)), 0);
    }
    Ok(sides)
}

/// A plan whose last outputs are the heaps of a position, with the way from them to a cell.
struct Cells {
    plan: Plan,
    /// What each output adds to the place of a cell.
    strides: Vec<i128>,
    /// The distance between two cells of a run.
    step: isize,
}

impl Cells {
    fn new(plan: Plan, sample: &Sample, heaps: usize) -> Self {
        let mut strides = vec![0; plan.outputs.len() - heaps];
        strides.extend(sample.strides[..heaps].iter().map(|&stride| stride as i128));
        let moving = plan.outputs.iter().zip(&strides).flat_map(|(output, stride)| {
            let terms = output.terms.iter().filter(|term| Some(term.0) == plan.running());
            terms.map(move |term| stride * i128::from(term.1))
        });
        let step = moving.sum::<i128>() as isize;
        Self { plan, strides, step }
    }

    /// Gives `run` the first place and the length of each run of cells.
    fn runs(
        &self,
        known: [i128; VARIABLES],
        work: &mut Work,
        mut run: impl FnMut(usize, usize, &mut Work) -> Worked<()>,
    ) -> Worked<()> {
        let mut at = Cursor::new(&self.plan, known);
        while advance(&mut at, work)? {
            let place: i128 = at.outputs().zip(&self.strides).map(|(heap, by)| heap * by).sum();
            run(place as usize, at.skip_run() as usize + 1, work)?;
        }
        Ok(())
    }

    fn places(&self, first: usize, length: usize) -> impl Iterator<Item = usize> {
        (0..length as isize).map(move |count| first.wrapping_add_signed(count * self.step))
    }
}

fn advance(cursor: &mut Cursor<'_, i128>, work: &mut Work) -> Worked<bool> {
    let has_item = cursor.advance();
    work.spend(1 + cursor.rows_read / 8).map(|()| has_item)
}

fn has_move(book: &Rulebook, known: [i128; VARIABLES], work: &mut Work) -> Worked<bool> {
    for plan in &book.forward {
        if advance(&mut Cursor::new(plan, known), work)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Walks the box in the order of the ranking. A position that nothing has marked has no move to a
/// loss, so it loses, and marks all that move to it.
pub(super) fn tabulate(
    book: &Rulebook,
    side: usize,
    is_misere: bool,
    work: &mut Work,
) -> Worked<Sample> {
    let (heaps, sides) = (book.heaps, padded(book, side, work)?);
    let size = sides.iter().fold(1u64, |size, &side| size.saturating_mul(side as u64));
    if size > MAX_CELLS.min(work.max_steps / 2) {
        return Err(Halt::TooHard);
    }
    work.spend(size as usize / 64)?;
    let (mut sample, bounds) = (Sample::filled(&sides, true)?, within(&sides));
    let mut predecessors = Vec::new();
    for piece in &book.pieces {
        predecessors.push(Cells::new(piece.backward(&bounds, work)?, &sample, heaps));
    }
    let position: Vec<Form> = (0..heaps).map(Form::variable).collect();
    let Ranking { sums, is_sorted } = &book.ranking;
    let region = match is_sorted {
        true => [
            descending(&position)?,
            within(&vec![sides.iter().copied().fold(0, usize::max); heaps]),
        ]
        .concat(),
        false => bounds,
    };
    let (outputs, rows) = ([&sums[..], &position].concat(), [position, region].concat());
    let walk = Plan::new((0..heaps).collect(), &[], &outputs, &rows, work)?;
    let walk = Cells::new(walk.expect("a box is bounded"), &sample, heaps);
    // The loops run in `i128`.
    let plans = predecessors.iter().chain([&walk]).map(|cells| &cells.plan).chain(&book.forward);
    if plans.into_iter().any(|plan| plan.growth > i128::MAX as u128 / u128::from(MAX_CELLS)) {
        return Err(Halt::TooHard);
    }

    let Sample { cells, strides, .. } = &mut sample;
    let settle = |cells: &mut [bool], place: usize, work: &mut Work| {
        let mut known = [0; VARIABLES];
        for heap in 0..heaps {
            known[heap] = (place / strides[heap] % sides[heap]) as i128;
            known[LEFT + heap] = known[heap];
        }
        if is_misere && !has_move(book, known, work)? {
            cells[place] = false;
            return Ok(());
        }
        predecessors.iter().try_for_each(|from| {
            from.runs(known, work, |first, length, work| {
                if from.step == 1 {
                    cells[first..first + length].fill(false);
                    return work.spend(length / 1024);
                }
                from.places(first, length).for_each(|place| cells[place] = false);
                work.spend(length / 16)
            })
        })
    };
    if *is_sorted {
        // The walk gives the heaps in descending order, and all their orders have one rank.
        let (mut at, orders) =
            (Cursor::new(&walk.plan, [0; VARIABLES]), Vec::from_iter(orders(heaps)));
        while advance(&mut at, work)? {
            let sizes = Vec::from_iter(at.outputs().skip(sums.len()).map(|size| size as usize));
            work.spend(orders.len() / 4)?;
            for order in &orders {
                let placed = || order.iter().zip(&sizes);
                let place: usize = placed().map(|(&heap, size)| size * strides[heap]).sum();
                if placed().all(|(&heap, &size)| size < sides[heap]) && cells[place] {
                    settle(cells, place, work)?;
                }
            }
        }
    } else {
        walk.runs([0; VARIABLES], work, |first, length, work| {
            work.spend(length / 32)?;
            for place in walk.places(first, length) {
                if cells[place] {
                    settle(cells, place, work)?;
                }
            }
            Ok(())
        })?;
    }
    sample.crop(&vec![side; heaps]);
    Ok(sample)
}
