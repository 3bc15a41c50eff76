//! Visits the cells of a region, each after all that it has a move to.

use alloc::vec;
use alloc::vec::Vec;

use super::cursor::Cursor;
use super::ending::{Ranking, descending};
use super::form::{Form, VARIABLES, orders};
use super::plan::Plan;
use super::region::{Region, within};
use super::rulebook::Rulebook;
use crate::automaton::{Halt, Work, Worked};
use crate::theory::bits;

/// The most cells of a run that are visited with no look at the budget.
const MAX_RUN: usize = 1 << 18;

/// Evenly spaced cells.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub(super) first: usize,
    pub(super) length: usize,
    pub(super) stride: isize,
}

impl Run {
    pub(super) fn places(self) -> impl Iterator<Item = usize> {
        (0..self.length as isize)
            .map(move |count| self.first.wrapping_add_signed(count * self.stride))
    }
}

/// A plan whose last outputs are the heaps of a position, with the way from them to a cell.
#[derive(Clone)]
pub(super) struct Cells {
    plan: Plan,
    /// What each output adds to the place of a cell.
    strides: Vec<i64>,
    /// The distance between two cells of a run.
    stride: isize,
}

impl Cells {
    fn new(plan: Plan, region: &Region) -> Worked<Self> {
        check_growth(&plan, region)?;
        let mut strides = vec![0; plan.outputs.len() - region.sides.len()];
        strides.extend(region.strides().map(|stride| stride as i64));
        let moving = plan.outputs.iter().zip(&strides).flat_map(|(output, stride)| {
            let terms = output.terms.iter().filter(|term| Some(term.0) == plan.running());
            terms.map(move |term| stride.wrapping_mul(term.1))
        });
        // A stride that does not fit belongs to runs of one cell.
        let stride = moving.fold(0, i64::wrapping_add) as isize;
        Ok(Self { plan, strides, stride })
    }

    /// For each piece, the plan of its options. Every option is a cell only if play cannot leave the region.
    pub(super) fn options(book: &Rulebook, region: &Region) -> Worked<Vec<Self>> {
        book.forward.iter().map(|plan| Self::new(plan.clone(), region)).collect()
    }

    /// Gives `visit` the cells that these plans list, one after the other, for the same known variables.
    pub(super) fn runs(
        plans: &[Self],
        known: [i64; VARIABLES],
        work: &mut Work,
        mut visit: impl FnMut(Run, &mut Work) -> Worked<()>,
    ) -> Worked<()> {
        let Some(first) = plans.first() else { return Ok(()) };
        let mut at = Cursor::new(&first.plan, known);
        for Self { plan, strides, stride } in plans {
            at.restart(plan);
            while advance(&mut at, work)? {
                let place: i64 = at.outputs().zip(strides).map(|(heap, by)| heap * by).sum();
                let (length, stride) = (at.skip_run() as usize + 1, *stride);
                for done in (0..length).step_by(MAX_RUN) {
                    let first = (place as usize).wrapping_add_signed(done as isize * stride);
                    visit(Run { first, length: MAX_RUN.min(length - done), stride }, work)?;
                }
                if plan.deciding == 0 {
                    break;
                }
            }
        }
        Ok(())
    }
}

/// Refuses a plan whose loops could outgrow `i64` in this region.
fn check_growth(plan: &Plan, region: &Region) -> Worked<()> {
    if plan.growth > i64::MAX as u128 / region.longest() as u128 {
        Err(Halt::TooHard)
    } else {
        Ok(())
    }
}

fn has_move(book: &Rulebook, known: [i64; VARIABLES], work: &mut Work) -> Worked<bool> {
    for plan in &book.forward {
        if advance(&mut Cursor::new(plan, known), work)? {
            return Ok(true);
        }
    }
    Ok(false)
}

fn advance(cursor: &mut Cursor<'_, i64>, work: &mut Work) -> Worked<bool> {
    let has_item = cursor.advance();
    work.spend(1 + cursor.rows_read / 16).map(|()| has_item)
}

/// Visits the region in the order of the ranking, which every move lowers.
pub(super) fn sweep(
    book: &Rulebook,
    region: &Region,
    work: &mut Work,
    mut visit: impl FnMut(Run, &mut Work) -> Worked<()>,
) -> Worked<()> {
    let ranking =
        if region.is_sorted { book.ranking.of_alike(book.heaps) } else { book.ranking.clone() };
    let (heaps, Ranking { sums, is_sorted }) = (book.heaps, &ranking);
    let position: Vec<Form> = (0..heaps).map(Form::variable).collect();
    let bounds = match is_sorted {
        true if region.is_sorted => [descending(&position)?, region.rows()].concat(),
        true => [descending(&position)?, within(&vec![region.longest(); heaps])].concat(),
        false => region.rows(),
    };
    let (outputs, rows) = ([&sums[..], &position].concat(), [position, bounds].concat());
    let walk = Plan::new((0..heaps).collect(), &[], &outputs, &rows, work)?;
    let walk = Cells::new(walk.expect("a box is bounded"), region)?;
    if *is_sorted == region.is_sorted {
        return Cells::runs(&[walk], [0; VARIABLES], work, |run, work| {
            work.spend(run.length / if region.is_sorted { 4 } else { 32 })?;
            visit(run, work)
        });
    }
    // The walk gives the heaps in descending order, and all their orders have one rank.
    let (mut at, orders) = (Cursor::new(&walk.plan, [0; VARIABLES]), Vec::from_iter(orders(heaps)));
    let mut placed = vec![0; heaps];
    while advance(&mut at, work)? {
        let sizes = Vec::from_iter(at.outputs().skip(sums.len()).map(|size| size as usize));
        work.spend(orders.len() / 4)?;
        for order in &orders {
            order.iter().zip(&sizes).for_each(|(&heap, &size)| placed[heap] = size);
            if let Some(first) = region.place(&placed) {
                visit(Run { first, length: 1, stride: 0 }, work)?;
            }
        }
    }
    Ok(())
}

/// A mark for each cell that is known to win.
pub(super) trait Marks {
    fn has(&self, place: usize) -> bool;
    /// Marks the cells of a run, and returns the steps that this took.
    fn mark(&mut self, run: Run) -> usize;
    /// Hears of a cell that loses.
    fn lose(&mut self, _: usize) {}
}

impl Marks for [u64] {
    fn has(&self, place: usize) -> bool {
        bits::has(self, place)
    }

    fn mark(&mut self, run: Run) -> usize {
        if run.stride == 1 {
            bits::insert_range(self, run.first..run.first + run.length);
            return run.length / 1024;
        }
        run.places().for_each(|place| bits::insert(self, place));
        run.length / 16
    }
}

/// Marks the wins. A cell that nothing has marked at its turn has no move to a loss within the region.
/// So it loses, and marks all that move to it.
pub(super) fn sieve(
    book: &Rulebook,
    region: &Region,
    is_misere: bool,
    wins: &mut (impl Marks + ?Sized),
    work: &mut Work,
) -> Worked<()> {
    book.forward.iter().try_for_each(|plan| check_growth(plan, region))?;
    let (rows, mut predecessors) = (region.rows(), Vec::new());
    for piece in &book.pieces {
        predecessors.push(Cells::new(piece.backward(&rows, work)?, region)?);
    }
    sweep(book, region, work, |run, work| {
        for first in run.places() {
            if wins.has(first) {
                continue;
            }
            let known = region.known(first);
            if is_misere && !has_move(book, known, work)? {
                wins.mark(Run { first, length: 1, stride: 0 });
                continue;
            }
            wins.lose(first);
            Cells::runs(&predecessors, known, work, |run, work| work.spend(wins.mark(run)))?;
        }
        Ok(())
    })
}
