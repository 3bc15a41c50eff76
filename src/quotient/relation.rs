//! Relations between elements, at one bit for each pair.

use alloc::vec::Vec;

use super::work::{Stop, filled};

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
