//! The part of a set that lies in a box.

use alloc::vec::Vec;
use core::array;

use num_bigint::BigUint;

use super::{DigitSet, Halt, MAX_HEAPS, Reader, Work, Worked};

/// A position, or the sides of a box. Axes past the heaps have the one coordinate 0.
pub(super) type Point = [usize; MAX_HEAPS];

/// Which positions of a box are members.
pub(crate) struct Sample {
    pub(super) heaps: usize,
    pub(super) sides: Point,
    /// How far apart the neighbours along each axis are stored. Along the first they are adjacent.
    pub(crate) strides: Point,
    pub(crate) cells: Vec<bool>,
}

impl Sample {
    /// A box with these sides, whose cells are all set to `is_member`.
    pub(crate) fn filled(sides: &[usize], is_member: bool) -> Worked<Self> {
        let mut sample = Self {
            heaps: sides.len(),
            sides: [1; MAX_HEAPS],
            strides: [0; MAX_HEAPS],
            cells: Vec::new(),
        };
        let mut size = 1usize;
        for (axis, &side) in sides.iter().enumerate() {
            (sample.sides[axis], sample.strides[axis]) = (side, size);
            size = size.checked_mul(side).ok_or(Halt::TooHard)?;
        }
        sample.cells.try_reserve_exact(size).map_err(|_| Halt::TooHard)?;
        sample.cells.resize(size, is_member);
        Ok(sample)
    }

    /// Makes a position a member, if it lies in the box.
    pub(crate) fn insert(&mut self, heaps: &[u64]) {
        if heaps.iter().zip(self.sides).all(|(&heap, side)| heap < side as u64) {
            let place =
                heaps.iter().zip(self.strides).map(|(&heap, stride)| heap as usize * stride);
            self.cells[place.sum::<usize>()] = true;
        }
    }

    /// Looks only at the cells below these sides, which are at most those that it was made with.
    pub(crate) fn crop(&mut self, sides: &[usize]) {
        self.sides[..sides.len()].copy_from_slice(sides);
    }

    pub(super) fn place(&self, point: &[usize]) -> usize {
        point.iter().zip(self.strides).map(|(coordinate, stride)| coordinate * stride).sum()
    }

    /// The first points of the rows of a box with these sides.
    fn rows([_, a, b, c]: Point) -> impl Iterator<Item = Point> {
        (0..c).flat_map(move |w| (0..b).flat_map(move |z| (0..a).map(move |y| [0, y, z, w])))
    }

    /// Whether two boxes with these sides and these first corners hold the same. With no second
    /// corner, whether the first box is empty.
    pub(super) fn agree(
        &self,
        first: Point,
        second: Option<Point>,
        sides: Point,
        work: &mut Work,
    ) -> Worked<bool> {
        let (first, second) = (self.place(&first), second.map(|corner| self.place(&corner)));
        for start in Self::rows(sides) {
            work.spend(1 + sides[0] / 1024)?;
            let row = |corner: usize| &self.cells[corner + self.place(&start)..][..sides[0]];
            let is_alike = match second {
                Some(second) => row(first) == row(second),
                None => !row(first).iter().fold(false, |any, cell| any | cell),
            };
            if !is_alike {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Each place along an axis at which the slice across it differs from the slice before.
    pub(crate) fn changes(&self, axis: usize) -> impl Iterator<Item = usize> {
        let (mut slice, work) = (self.sides, || Work::unwatched(u64::MAX));
        slice[axis] = 1;
        let corner = move |place| array::from_fn(|on| if on == axis { place } else { 0 });
        (1..self.sides[axis]).filter(move |&place| {
            self.agree(corner(place - 1), Some(corner(place)), slice, &mut work()) == Ok(false)
        })
    }

    /// Whether the set has just these members in the box.
    pub(crate) fn fits(&self, set: &DigitSet, work: &mut Work) -> Worked<bool> {
        work.spend(16 + set.automaton.next.len())?;
        let (reader, mut members) = (Reader::new(set.clone()), 0u64);
        for start in Self::rows(self.sides) {
            work.spend(1 + self.sides[0] / 128)?;
            let row = &self.cells[self.place(&start)..][..self.sides[0]];
            for (x, _) in row.iter().enumerate().filter(|(_, is_member)| **is_member) {
                work.spend(1)?;
                if !reader.contains(&[x, start[1], start[2], start[3]][..self.heaps]) {
                    return Ok(false);
                }
                members += 1;
            }
        }
        let limits = self.sides.map(|side| BigUint::from(side - 1));
        Ok(set.count(&limits[..self.heaps]) == members.into())
    }
}
