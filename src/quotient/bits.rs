//! Sets of elements, and relations between them, at one bit each.

use alloc::vec::Vec;
use core::iter;

use super::work::{Stop, filled};

#[inline]
pub(super) fn has(set: &[u64], element: usize) -> bool {
    set[element / 64] >> (element % 64) & 1 == 1
}

#[inline]
pub(super) fn insert(set: &mut [u64], element: usize) {
    set[element / 64] |= 1 << (element % 64);
}

#[inline]
pub(super) fn unite(set: &mut [u64], other: &[u64]) {
    set.iter_mut().zip(other).for_each(|(word, other)| *word |= other);
}

/// The members of the set that has these words, in ascending order.
#[inline]
pub(super) fn members(words: impl Iterator<Item = u64>) -> impl Iterator<Item = usize> {
    let (mut words, mut start, mut word) = (words.enumerate(), 0, 0u64);
    iter::from_fn(move || {
        while word == 0 {
            (start, word) = words.next().map(|(index, word)| (64 * index, word))?;
        }
        let member = start + word.trailing_zeros() as usize;
        word &= word - 1;
        Some(member)
    })
}

/// The least element that is in both sets.
#[inline]
pub(super) fn first_common(a: &[u64], b: &[u64]) -> Option<usize> {
    members(a.iter().zip(b).map(|(a, b)| a & b)).next()
}

/// A set of elements for each element.
#[derive(Clone)]
pub(super) struct Relation {
    width: usize,
    words: Vec<u64>,
}

impl Relation {
    pub(super) fn empty(order: usize) -> Result<Self, Stop> {
        let width = order.div_ceil(64);
        Ok(Self { width, words: filled(order * width, 0)? })
    }

    #[inline]
    pub(super) fn row(&self, element: usize) -> &[u64] {
        &self.words[element * self.width..][..self.width]
    }

    #[inline]
    pub(super) fn row_mut(&mut self, element: usize) -> &mut [u64] {
        &mut self.words[element * self.width..][..self.width]
    }

    #[inline]
    pub(super) fn earlier_and_row_mut(
        &mut self,
        earlier: usize,
        element: usize,
    ) -> (&[u64], &mut [u64]) {
        let (before, after) = self.words.split_at_mut(element * self.width);
        (&before[earlier * self.width..][..self.width], &mut after[..self.width])
    }
}
