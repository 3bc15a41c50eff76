//! The positions that a table holds: a box, perhaps with corners cut off.

use alloc::vec;
use alloc::vec::Vec;
use core::mem;

use super::ending::{Raisers, weightings};
use super::form::{Form, LEFT, VARIABLES, multiply_add};
use super::rulebook::Rulebook;
use crate::automaton::{Halt, Work, Worked};

/// How many times longer the learner's box may be made, so that play stays in it.
const MAX_PADDING: usize = 64;

#[derive(Clone)]
pub(super) struct Region {
    /// Each heap is below its side. The first heap counts fastest in the place of a cell.
    pub(super) sides: Vec<usize>,
    /// Rows that bound sums of heaps.
    cuts: Vec<Form>,
    /// Whether a sweep visits only descending heaps. They are then alike, and the region holds all their
    /// orders.
    pub(super) is_sorted: bool,
}

impl Region {
    /// A region that holds all that play reaches from a cube, unless that takes too much padding.
    pub(super) fn padded(
        book: &Rulebook,
        side: usize,
        is_sorted: bool,
        work: &mut Work,
    ) -> Worked<Self> {
        let mut region = Self { sides: vec![side; book.heaps], cuts: Vec::new(), is_sorted };
        let mut most = vec![side.saturating_mul(MAX_PADDING); book.heaps];
        region.cut(book, &mut most, work)?;
        while let Some(heap) = region.open_side(book, &most, work)? {
            region.sides[heap] = most[heap].min(region.sides[heap].saturating_add(side));
        }
        if is_sorted {
            region.sides = vec![region.longest(); book.heaps];
        }
        Ok(region)
    }

    /// A region that holds the box up to `corner`, and that **play cannot leave**.
    ///
    /// No move raises the sum of a cut. So a move keeps to each cut, and to each side that a cut
    /// implies. Each other side is raised until no move from the region is past it.
    pub(super) fn closed(
        book: &Rulebook,
        corner: &[usize],
        max_cells: u64,
        work: &mut Work,
    ) -> Worked<Self> {
        let sides = corner.iter().map(|heap| heap.saturating_add(1)).collect();
        let mut region = Self { sides, cuts: Vec::new(), is_sorted: false };
        let mut most = vec![usize::MAX; book.heaps];
        region.cells(max_cells)?;
        region.cut(book, &mut most, work)?;
        while let Some(heap) = region.open_side(book, &most, work)? {
            // Where a move brings one heap up to another, only equal sides will do.
            let (side, longest) = (region.sides[heap], region.longest());
            let most = if side < longest { most[heap].min(longest) } else { most[heap] };
            region.sides[heap] = most.min(side.saturating_mul(2));
            region.cells(max_cells)?;
        }
        Ok(region)
    }

    /// If play may leave the box, adds cuts: a sum of heaps that no move raises is at most its value in the far
    /// corner. Each cut lowers `most`, the longest that each side may need to be.
    fn cut(&mut self, book: &Rulebook, most: &mut [usize], work: &mut Work) -> Worked<()> {
        if self.open_side(book, most, work)?.is_none() {
            // No side needs to grow, so no search for one is made again.
            most.copy_from_slice(&self.sides);
            return Ok(());
        }
        let (mut cuts, mut raisers) = (vec![None; book.heaps], Raisers::new(&book.pieces));
        for sum in weightings(book.heaps, 0) {
            if self.is_sorted && sum.multiples[..book.heaps].iter().any(|&weight| weight != 1) {
                continue;
            }
            let add = |total, (heap, weight): (usize, i64)| {
                multiply_add(total, weight, self.sides[heap] as i64 - 1)
            };
            let total = sum.terms().try_fold(0, add)?;
            let sides =
                sum.terms().map(|(heap, weight)| (heap, usize::try_from(total / weight + 1)));
            let lower = Vec::from_iter(sides.filter_map(|(heap, side)| {
                Some((heap, side.ok().filter(|&side| side < most[heap])?))
            }));
            if !lower.is_empty() && raisers.spare(&sum, work)? {
                for (heap, side) in lower {
                    (most[heap], cuts[heap]) = (side, Some(sum.negated().with_constant(total)));
                }
            }
        }
        self.cuts.extend(cuts.into_iter().flatten());
        Ok(())
    }

    /// A heap whose side is below its `most`, and that a move may take past that side.
    fn open_side(&self, book: &Rulebook, most: &[usize], work: &mut Work) -> Worked<Option<usize>> {
        for heap in (0..book.heaps).filter(|&heap| self.sides[heap] < most[heap]) {
            let side = Form::default().with_constant(self.sides[heap] as i64);
            for piece in &book.pieces {
                let past = piece.results[heap].plus(-1, &side)?;
                if !piece.forbids(self.rows().into_iter().chain([past]), work)? {
                    return Ok(Some(heap));
                }
            }
        }
        Ok(None)
    }

    /// How many cells the box has, if that is at most `max_cells`.
    pub(super) fn cells(&self, max_cells: u64) -> Worked<usize> {
        let cells = self.sides.iter().try_fold(1usize, |cells, &side| cells.checked_mul(side));
        cells.filter(|&cells| cells as u64 <= max_cells.min(isize::MAX as u64)).ok_or(Halt::TooHard)
    }

    pub(super) fn longest(&self) -> usize {
        self.sides.iter().copied().fold(0, usize::max)
    }

    /// The rows that hold in just this region, where no heap is negative.
    pub(super) fn rows(&self) -> Vec<Form> {
        [within(&self.sides), self.cuts.clone()].concat()
    }

    /// What each heap adds to the place of a cell.
    pub(super) fn strides(&self) -> impl Iterator<Item = usize> {
        self.sides.iter().scan(1, |cells, side| Some(mem::replace(cells, *cells * side)))
    }

    /// The place of a position, if it lies in the region.
    pub(super) fn place(&self, heaps: &[usize]) -> Option<usize> {
        let value = |cut: &Form| {
            cut.terms().map(|(heap, by)| i128::from(by) * heaps[heap] as i128).sum::<i128>()
        };
        let is_inside = heaps.iter().zip(&self.sides).all(|(heap, side)| heap < side)
            && self.cuts.iter().all(|cut| value(cut) + i128::from(cut.constant) >= 0);
        is_inside.then(|| heaps.iter().zip(self.strides()).map(|(heap, by)| heap * by).sum())
    }

    pub(super) fn heaps(&self, place: usize) -> impl Iterator<Item = usize> {
        self.sides.iter().scan(place, |rest, side| Some(mem::replace(rest, *rest / side) % side))
    }

    /// The known variables for a cell: its heaps, set both as those before a move and as those after it.
    pub(super) fn known(&self, place: usize) -> [i64; VARIABLES] {
        let mut known = [0; VARIABLES];
        for (heap, size) in self.heaps(place).enumerate() {
            (known[heap], known[LEFT + heap]) = (size as i64, size as i64);
        }
        known
    }
}

/// The rows that keep the heaps below these sides.
pub(super) fn within(sides: &[usize]) -> Vec<Form> {
    let row = |(heap, &side): (usize, &usize)| {
        Form::variable(heap).negated().with_constant(side as i64 - 1)
    };
    sides.iter().enumerate().map(row).collect()
}
