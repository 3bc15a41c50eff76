//! The positions of a box, numbered in dictionary order.

use core::fmt::Debug;
use core::hash::Hash;
use core::{iter, slice};

use super::TableError;
use crate::theory::LimitError;

/// A position of [`Tabulated`](crate::Tabulated) or [`sieve`](crate::sieve): a `u64` or a
/// `[u64; K]`. Other crates cannot implement this trait.
///
/// # Example: one function for any number of heaps
///
/// ```
/// use impartial::{TablePosition, sieve};
///
/// // With no moves, every position loses.
/// fn size<P: TablePosition>(limit: P) -> usize {
///     sieve(&limit, |_| None).map_or(0, |lost| lost.len())
/// }
/// assert_eq!((size(9), size([9, 4])), (10, 50));
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot number the cells of a table",
    note = "a table's positions are `u64` or `[u64; K]`; a `Solver` takes any type"
)]
#[expect(private_bounds, reason = "only numbers index a table")]
pub trait TablePosition: Coordinates + Copy + Ord + Hash + Debug + 'static {}

impl TablePosition for u64 {}
impl<const K: usize> TablePosition for [u64; K] {}

pub(in crate::solver) trait Coordinates {
    const ORIGIN: Self;

    fn coordinates(&self) -> &[u64];
    fn coordinates_mut(&mut self) -> &mut [u64];
}

impl Coordinates for u64 {
    const ORIGIN: Self = 0;

    #[inline]
    fn coordinates(&self) -> &[u64] {
        slice::from_ref(self)
    }

    #[inline]
    fn coordinates_mut(&mut self) -> &mut [u64] {
        slice::from_mut(self)
    }
}

impl<const K: usize> Coordinates for [u64; K] {
    const ORIGIN: Self = [0; K];

    #[inline]
    fn coordinates(&self) -> &[u64] {
        self
    }

    #[inline]
    fn coordinates_mut(&mut self) -> &mut [u64] {
        self
    }
}

/// Every position with no heap above the same heap of `limit`, in ascending order.
#[inline]
pub(super) fn within<P: TablePosition>(&limit: &P) -> impl Iterator<Item = P> + use<P> {
    iter::successors(Some(P::ORIGIN), move |&(mut position)| {
        for (heap, &last) in position.coordinates_mut().iter_mut().zip(limit.coordinates()).rev() {
            if *heap < last {
                *heap += 1;
                return Some(position);
            }
            *heap = 0;
        }
        None
    })
}

/// A box whose places, from 0 in dictionary order, all fit a `usize`.
#[derive(Clone, Copy)]
pub(super) struct Grid<P> {
    pub(super) limit: P,
    pub(super) size: usize,
}

impl<P: TablePosition> Grid<P> {
    pub(super) fn new(limit: P) -> Result<Self, TableError<P>> {
        let size = limit.coordinates().iter().try_fold(1usize, |size, &last| {
            size.checked_mul(usize::try_from(last).ok()?.checked_add(1)?)
        });
        size.map(|size| Self { limit, size }).ok_or(TableError::OutOfMemory { limit })
    }

    pub(super) fn out_of_memory(&self) -> TableError<P> {
        TableError::OutOfMemory { limit: self.limit }
    }

    /// The place of a position, if it is in the box.
    #[inline]
    pub(super) fn place(&self, position: &P) -> Option<usize> {
        self.place_within(position, &self.limit)
    }

    /// The place of a position, if no heap is above the same heap of a `corner` that lies in the box.
    #[inline]
    pub(super) fn place_within(&self, position: &P, corner: &P) -> Option<usize> {
        // Outside the box the sum may wrap, and is then thrown away. With an iterator this loop is
        // unrolled too late to be inlined into the rules' own, and a table takes twice as long.
        let (mut place, mut inside, mut axis) = (0usize, true, 0);
        while axis < position.coordinates().len() {
            let (heap, last) = (position.coordinates()[axis], self.limit.coordinates()[axis]);
            inside &= heap <= corner.coordinates()[axis];
            axis += 1;
            place = place.wrapping_mul(last as usize + 1).wrapping_add(heap as usize);
        }
        inside.then_some(place)
    }

    /// The place of a position, or an error that names the first heap past its limit.
    #[inline]
    pub(super) fn checked_place(&self, position: &P) -> Result<usize, LimitError> {
        self.place(position).ok_or_else(|| {
            let mut sides = iter::zip(position.coordinates(), self.limit.coordinates());
            let (&heap, &limit) = sides.find(|(heap, last)| heap > last).expect("it is outside");
            LimitError::PastTable { heap: heap.into(), limit }
        })
    }

    /// The position at a place.
    #[inline]
    pub(super) fn position(&self, place: usize) -> P {
        let (mut position, mut rest) = (P::ORIGIN, place as u64);
        if let [first, others @ ..] = position.coordinates_mut() {
            for (heap, last) in others.iter_mut().zip(&self.limit.coordinates()[1..]).rev() {
                (rest, *heap) = (rest / (last + 1), rest % (last + 1));
            }
            *first = rest;
        }
        position
    }
}
