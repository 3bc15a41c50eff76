//! The sequence term by term, up and down again, for numbers too long to keep them all.

use alloc::collections::VecDeque;

use crate::size::HeapSize;

/// The terms from the present gap to the present term. The factor is at least 2.
pub(super) struct Walk<'a, N> {
    factor: &'a N,
    terms: VecDeque<N>,
    /// How many terms come before the present one.
    pub(super) place: u64,
}

impl<'a, N: HeapSize> Walk<'a, N> {
    pub(super) fn new(factor: &'a N) -> Self {
        Self { factor, terms: VecDeque::from([N::one()]), place: 0 }
    }

    /// The walk at the first term past 1 that is at least `heap`.
    pub(super) fn reaching(factor: &'a N, heap: &N) -> Self {
        let mut walk = Self::new(factor);
        while walk.up().is_some_and(|term| term < heap) {}
        walk
    }

    pub(super) fn term(&self) -> &N {
        &self.terms[self.terms.len() - 1]
    }

    /// Moves to the next term, if it fits.
    pub(super) fn up(&mut self) -> Option<&N> {
        // Drop a spent gap only now, so that the term before the present one is always here.
        if self.terms[0].times(self.factor).is_some_and(|reach| reach < *self.term()) {
            self.terms.pop_front();
        }
        self.terms.push_back(self.term().plus(&self.terms[0])?);
        self.place += 1;
        self.terms.back()
    }

    /// Moves back to the last term that is at most `heap`, which is at least 1.
    pub(super) fn down_to(&mut self, heap: &N) -> N {
        while self.term() > heap {
            let above = self.terms.pop_back();
            self.place -= 1;
            // The difference of two neighbours is an earlier term, perhaps one already dropped.
            let gap = above.map(|above| above.minus(self.term()));
            if let Some(gap) = gap.filter(|gap| *gap < self.terms[0]) {
                self.terms.push_front(gap);
            }
        }
        self.term().clone()
    }
}
