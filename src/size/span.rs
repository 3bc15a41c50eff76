//! Inclusive ranges of any width.

use super::{Arith, HeapSize};

/// `first..=last`, which `core` cannot iterate for a generic number.
#[derive(Clone, Debug)]
pub(crate) struct Span<N> {
    next: Option<N>,
    last: N,
}

impl<N: HeapSize> Span<N> {
    pub(crate) fn new(first: N, last: N) -> Self {
        Self { next: Some(first), last }
    }

    /// `0..=last`: the heaps within a limit.
    pub(crate) fn up_to(last: &N) -> Self {
        Self::new(N::zero(), last.clone())
    }

    /// `1..=last`: the takes from a heap.
    pub(crate) fn takes(last: &N) -> Self {
        Self::new(N::one(), last.clone())
    }
}

impl<N: HeapSize> Iterator for Span<N> {
    type Item = N;

    #[inline]
    fn next(&mut self) -> Option<N> {
        let current = self.next.take().filter(|current| *current <= self.last)?;
        self.next = current.successor();
        Some(current)
    }

    #[inline]
    fn nth(&mut self, skipped: usize) -> Option<N> {
        self.next = self.next.take()?.plus(&skipped.cast()?);
        self.next()
    }
}
