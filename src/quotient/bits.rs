//! Sets of elements, and relations between them, at one bit each.

use alloc::vec::Vec;

use super::work::{Stop, filled};

#[inline]
pub(super) fn has(set: &[u64], element: usize) -> bool {
    set[element / 64] >> (element % 64) & 1 == 1
}

#[inline]
pub(super) fn flip(set: &mut [u64], element: usize) {
    set[element / 64] ^= 1 << (element % 64);
}

#[inline]
pub(super) fn unite(set: &mut [u64], other: &[u64]) {
    set.iter_mut().zip(other).for_each(|(word, other)| *word |= other);
}

/// The least element that is in both sets.
#[inline]
pub(super) fn first_common(a: &[u64], b: &[u64]) -> Option<usize> {
    let (index, word) =
        a.iter().zip(b).map(|(a, b)| a & b).enumerate().find(|&(_, word)| word != 0)?;
    Some(64 * index + word.trailing_zeros() as usize)
}

/// A set of elements for each element.
#[derive(Clone)]
pub(super) struct Relation {
    order: usize,
    width: usize,
    words: Vec<u64>,
}

impl Relation {
    pub(super) fn empty(order: usize) -> Result<Self, Stop> {
        let width = order.div_ceil(64);
        Ok(Self { order, width, words: filled(order * width, 0)? })
    }

    pub(super) fn order(&self) -> usize {
        self.order
    }

    #[inline]
    pub(super) fn row(&self, element: usize) -> &[u64] {
        &self.words[element * self.width..][..self.width]
    }

    #[inline]
    pub(super) fn row_mut(&mut self, element: usize) -> &mut [u64] {
        &mut self.words[element * self.width..][..self.width]
    }

    /// Adds to an element's set all that `others` lacks.
    pub(super) fn add_all_but(&mut self, element: usize, others: &[u64]) {
        let (last, spare) = (self.width - 1, 64 * self.width - self.order);
        let row = self.row_mut(element);
        row.iter_mut().zip(others).for_each(|(word, other)| *word |= !other);
        row[last] &= u64::MAX >> spare;
    }
}
