//! The losing positions or the values of a cube, for the learner. Play may leave the box of losing
//! positions, so a cell near its edge may be wrong. That can cost a proof, but not an answer.

use alloc::vec;
use core::array;

use super::proof::Goal;
use super::region::Region;
use super::rulebook::Rulebook;
use super::sweep::{Marks, Run, sieve};
use super::table::values;
use crate::automaton::{Bitmap, Grid, Numeration, Point, Sample, Work, Worked};
use crate::theory::bits;

/// The most cells of a sample, whatever the budget. They take 1 GiB.
const MAX_CELLS: u64 = 1 << 33;

/// With fewer heaps, to sort the heaps of each cell costs more than to visit all their orders.
const MIN_SORTED: usize = 3;

pub(super) enum Table {
    Losses(Bitmap),
    Values(Grid),
}

impl Table {
    pub(super) fn new(book: &Rulebook, side: usize, goal: Goal, work: &mut Work) -> Worked<Self> {
        if !matches!(goal, Goal::Values(_)) {
            return losses(book, side, goal == Goal::MisereLosses, work).map(Self::Losses);
        }
        let (region, values) = values(book, &vec![side - 1; book.heaps], work)?;
        Ok(Self::Values(Grid::new(&vec![side; book.heaps], region.strides().collect(), values)))
    }

    /// Reads the table as a sample for this goal, unless its values are too large for the goal's scale.
    pub(super) fn read<T>(
        &self,
        numeration: Numeration,
        goal: Goal,
        read: impl FnOnce(&dyn Sample) -> Worked<T>,
    ) -> Worked<Option<T>> {
        match (self, goal) {
            (Self::Losses(losses), _) => read(losses).map(Some),
            (Self::Values(grid), Goal::Values(scale)) => {
                grid.pairs(numeration, scale).map(|pairs| read(&pairs)).transpose()
            }
            (Self::Values(_), _) => Ok(None),
        }
    }
}

fn losses(book: &Rulebook, side: usize, is_misere: bool, work: &mut Work) -> Worked<Bitmap> {
    let is_sorted = book.are_alike && book.heaps >= MIN_SORTED;
    let region = Region::padded(book, side, is_sorted, work)?;
    // More heaps need more cells to show as many digits.
    let max_cells =
        MAX_CELLS.min((work.max_steps / 8).saturating_mul(book.heaps.pow(2).max(4) as u64));
    let empty = |work: &mut Work| {
        let table = Bitmap::new(&region.sides, is_sorted, max_cells)?;
        work.spend(table.cells.len()).map(|()| table)
    };
    let mut losses = empty(work)?;
    if is_sorted {
        // The sieve names a cell by its place in the whole cube.
        region.cells(u64::MAX)?;
        let mut sorted = Sorted { region: &region, wins: empty(work)?, losses: &mut losses };
        sieve(book, &region, is_misere, &mut sorted, work)?;
    } else {
        sieve(book, &region, is_misere, &mut losses.cells[..], work)?;
        losses.cells.iter_mut().for_each(|wins| *wins = !*wins);
    }
    losses.crop(&vec![side; book.heaps]);
    Ok(losses)
}

/// Marks for heaps that are alike, where a position stands for all its orders. If one order moves to a
/// loss, so do the others. So the sweep visits only descending heaps, and their wins are marked wherever
/// one of their orders moves to a loss that it visits.
struct Sorted<'a> {
    region: &'a Region,
    wins: Bitmap,
    losses: &'a mut Bitmap,
}

impl Sorted<'_> {
    fn point(&self, place: usize) -> Point {
        let mut heaps = self.region.heaps(place);
        array::from_fn(|_| heaps.next().unwrap_or(0))
    }

    /// The cell of `wins` for any order of these heaps.
    fn cell(&self, point: Point) -> usize {
        self.wins.place(&self.wins.sorted(point, 0))
    }
}

impl Marks for Sorted<'_> {
    fn has(&self, place: usize) -> bool {
        bits::has(&self.wins.cells, self.cell(self.point(place)))
    }

    fn mark(&mut self, run: Run) -> usize {
        let mut point = self.point(run.first);
        let second = run.places().nth(1).map_or(point, |place| self.point(place));
        let stride: Point = array::from_fn(|on| second[on].wrapping_sub(point[on]));
        for _ in 0..run.length {
            let cell = self.cell(point);
            bits::insert(&mut self.wins.cells, cell);
            point = array::from_fn(|on| point[on].wrapping_add(stride[on]));
        }
        run.length / 4
    }

    fn lose(&mut self, place: usize) {
        self.losses.insert(self.point(place));
    }
}
