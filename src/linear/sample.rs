//! The losing positions of a cube, for the learner. Play may leave its box, so a cell near the edge may
//! be wrong. That can cost a proof, but not an answer.

use alloc::vec;

use super::region::Region;
use super::rulebook::Rulebook;
use super::sweep::{Marks, Run, sieve};
use crate::automaton::{Sample, Work, Worked};

/// Whatever the budget, a sample has at most so many cells, of a byte each.
const MAX_CELLS: u64 = 1 << 30;

/// The cells that are still `true` lose.
impl Marks for [bool] {
    fn has(&self, place: usize) -> bool {
        !self[place]
    }

    fn mark(&mut self, run: Run) {
        match run.step {
            1 => self[run.first..][..run.length].fill(false),
            _ => run.places().for_each(|place| self[place] = false),
        }
    }
}

pub(super) fn sample(
    book: &Rulebook,
    side: usize,
    is_misere: bool,
    work: &mut Work,
) -> Worked<Sample> {
    let region = Region::padded(book, side, work)?;
    work.spend(region.cells(MAX_CELLS.min(work.max_steps / 2))? / 64)?;
    let mut sample = Sample::filled(&region.sides, true)?;
    sieve(book, &region, is_misere, &mut sample.cells[..], work)?;
    sample.crop(&vec![side; book.heaps]);
    Ok(sample)
}
