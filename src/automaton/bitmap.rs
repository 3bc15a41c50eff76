//! A sample at a bit a cell.

use alloc::vec;
use alloc::vec::Vec;
use core::{array, iter};

use num_bigint::BigUint;

use super::sample::{Point, mix};
use super::{DigitSet, Halt, MAX_TRACKS, Reader, Sample, Work, Worked};
use crate::theory::bits;

/// A spot check reads this many members, and then skips ever wider gaps.
const SPOTS: u64 = 256;

/// Which positions of a box are members. A *row* is the cells that differ only in the first heap.
pub(crate) struct Bitmap {
    sides: Vec<usize>,
    /// For each heap but the first, and each of its sizes, what that adds to the place of a cell.
    offsets: Vec<Vec<usize>>,
    /// Whether the order of the heaps is of no account, so that only the rows of ascending heaps are stored.
    is_symmetric: bool,
    pub(crate) cells: Vec<u64>,
}

impl Bitmap {
    /// An empty box of at most `max_cells` stored cells. If it is symmetric, its sides must be equal. If
    /// not, the first heap counts fastest in the place of a cell, then the second, and so on.
    pub(crate) fn new(sides: &[usize], is_symmetric: bool, max_cells: u64) -> Worked<Self> {
        let fit = |cells: Option<usize>| {
            cells.filter(|&cells| cells as u64 <= max_cells).ok_or(Halt::TooHard)
        };
        let (mut offsets, mut cells) = (Vec::<Vec<usize>>::new(), fit(Some(sides[0]))?);
        for &side in &sides[1..] {
            // Where the heaps ascend, a slice has only the rows whose lower heaps are at most its own.
            let below = offsets.last().filter(|_| is_symmetric);
            let slice = |size: usize| below.and_then(|below| below.get(size + 1)).unwrap_or(&cells);
            let (mut own, mut total) = (vec![], 0usize);
            for size in 0..side {
                own.push(total);
                total = fit(total.checked_add(*slice(size)))?;
            }
            offsets.push(own);
            cells = total;
        }
        // One spare word lets any 64 cells be read at once.
        let cells = bits::empty(cells.saturating_add(64)).ok_or(Halt::TooHard)?;
        Ok(Self { sides: sides.into(), offsets, is_symmetric, cells })
    }

    /// The place of a cell. In a symmetric box its heaps must ascend, but for the first.
    #[inline]
    pub(crate) fn place(&self, point: &Point) -> usize {
        point[0] + point[1..].iter().zip(&self.offsets).map(|(&size, own)| own[size]).sum::<usize>()
    }

    /// In a symmetric box, the same point with its heaps from the `first` on in ascending order.
    #[inline(always)]
    pub(crate) fn sorted(&self, mut point: Point, first: usize) -> Point {
        // For so few numbers, swaps with no branch are several times as fast as `sort`.
        for last in
            (first + 1..MAX_TRACKS).filter(|&last| self.is_symmetric && last < self.sides.len())
        {
            for at in (first..last).rev() {
                (point[at], point[at + 1]) =
                    (point[at].min(point[at + 1]), point[at].max(point[at + 1]));
            }
        }
        point
    }

    /// Makes a position of the box a member, and in a symmetric box each of its orders.
    pub(crate) fn insert(&mut self, point: Point) {
        let mut point = self.sorted(point, 0);
        for heap in 0..if self.is_symmetric { self.sides.len() } else { 1 } {
            point.swap(0, heap);
            let place = self.place(&point);
            bits::insert(&mut self.cells, place);
        }
    }

    /// Looks only at the cells below these sides, which are at most those that it was made with.
    pub(crate) fn crop(&mut self, sides: &[usize]) {
        self.sides.copy_from_slice(sides);
    }

    fn whole(&self) -> Point {
        array::from_fn(|on| *self.sides.get(on).unwrap_or(&1))
    }

    /// Gives `visit` the cells of a part of the box, up to 64 of a row at a time, with the first of them. It
    /// ends early at a `false`, which it gives back.
    #[inline]
    fn scan(
        &self,
        corner: &Point,
        sides: &Point,
        work: &mut Work,
        mut visit: impl FnMut(&Point, u64) -> bool,
    ) -> Worked<bool> {
        let (mut at, mut rows) = (*corner, 0usize);
        loop {
            at[0] = corner[0];
            let mut place = self.place(&self.sorted(at, 1));
            for left in (1..=sides[0]).rev().step_by(64) {
                let pair = u128::from(self.cells[place / 64 + 1]) << 64;
                let word = (pair | u128::from(self.cells[place / 64])) >> (place % 64);
                if !visit(&at, word as u64 & u64::MAX >> (64 - left.min(64))) {
                    return Ok(false);
                }
                (at[0], place) = (at[0] + 64, place + 64);
            }
            work.spend(usize::from(rows % 4 == 0) + sides[0] / 1024)?;
            rows += 1;
            let next = (1..self.sides.len()).find(|&on| at[on] + 1 < corner[on] + sides[on]);
            let Some(next) = next else { return Ok(true) };
            at[next] += 1;
            (1..next).for_each(|on| at[on] = corner[on]);
        }
    }

    /// Each place along an axis at which the slice across it differs from the slice before.
    pub(crate) fn changes(&self, axis: usize) -> impl Iterator<Item = usize> {
        let mut slice = self.whole();
        slice[axis] = 1;
        let digest = move |place| {
            let corner = array::from_fn(|on| if on == axis { place } else { 0 });
            self.digest(&corner, &slice, &mut Work::unwatched(u64::MAX))
        };
        let mut last = digest(0);
        (1..self.sides[axis])
            .filter(move |&place| core::mem::replace(&mut last, digest(place)) != last)
    }

    /// Whether the set has as many members in the box, and has those that are looked up. After n members,
    /// n / `spots` are skipped.
    pub(crate) fn fits(&self, set: &DigitSet, spots: u64, work: &mut Work) -> Worked<bool> {
        work.spend(16 + set.automaton.transitions())?;
        let (reader, mut members, mut next, mut read) = (Reader::new(set.clone()), 0, 0, 0);
        let has_all = self.scan(&Point::default(), &self.whole(), work, |&first, word| {
            members += u64::from(word.count_ones());
            members <= next || {
                next = members + members / spots;
                bits::members(iter::once(word)).all(|bit| {
                    let mut point = first;
                    (point[0], read) = (point[0] + bit, read + 1);
                    reader.contains(&point[..self.sides.len()])
                })
            }
        })?;
        work.spend(read)?;
        let limits = Vec::from_iter(self.sides.iter().map(|side| BigUint::from(side - 1)));
        Ok(has_all && set.count(&limits) == members.into())
    }
}

impl Sample for Bitmap {
    fn sides(&self) -> &[usize] {
        &self.sides
    }

    fn is_last(&self, _: &Point, sides: &Point) -> bool {
        sides.starts_with(&self.sides)
    }

    fn digest(&self, corner: &Point, sides: &Point, work: &mut Work) -> Worked<u64> {
        let (mut digest, mut index) = (0, 0);
        self.scan(corner, sides, work, |_, word| {
            (digest, index) = (mix(digest, index, word), index + 1);
            true
        })?;
        Ok(digest)
    }

    fn seems_to_fit(&self, guess: &DigitSet, work: &mut Work) -> Worked<bool> {
        self.fits(guess, SPOTS, work)
    }
}
