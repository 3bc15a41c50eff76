//! The sequence as arithmetic runs, with no allocation.
//!
//! The term s is the gap for as long as the sequence is at most k·s. So the sequence is a chain
//! of runs whose gaps are the sequence itself, and one division crosses a whole run.

use core::array;

use crate::size::HeapSize;

/// Each level lags the one above by a factor of at least about φ, and φ¹⁸⁵ is past `u128`.
const LEVELS: usize = 192;

/// The terms `first`, `first + gap`, … below `end`, which is the next run's first.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Run<N> {
    first: N,
    pub(super) gap: N,
    /// `None` if the width ends first.
    end: Option<N>,
}

impl<N: HeapSize> Run<N> {
    pub(super) fn ends_by(&self, heap: &N) -> bool {
        self.end.as_ref().is_some_and(|end| end <= heap)
    }

    /// The last term that is at most `heap`, which lies within the run.
    pub(super) fn term_below(&self, heap: &N) -> N {
        heap.minus(&heap.minus(&self.first).remainder(&self.gap))
    }
}

/// The runs for a factor of at least 2, as far as gaps that fit `u128`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Runs<N> {
    factor: N,
    /// Level 0 is the gap. Each further level is the gap by which the one before it moves on.
    levels: [N; LEVELS],
    /// The first term of the next run.
    next: Option<N>,
}

impl<N: HeapSize> Runs<N> {
    pub(super) fn new(factor: N) -> Self {
        Self { factor, levels: array::from_fn(|_| N::one()), next: Some(N::one()) }
    }

    pub(super) fn starts_by(&self, heap: &N) -> bool {
        self.next.as_ref().is_some_and(|first| first <= heap)
    }

    /// The run in which `heap` lies, for runs that start by it.
    pub(super) fn run_at(mut self, heap: &N) -> Option<Run<N>> {
        self.find(|run| !run.ends_by(heap))
    }
}

impl<N: HeapSize> Iterator for Runs<N> {
    type Item = Run<N>;

    #[inline]
    fn next(&mut self) -> Option<Run<N>> {
        let Self { factor, levels, next } = self;
        let (first, gap) = (next.take()?, levels[0].clone());
        *next = gap.times(factor).and_then(|reach| {
            // Nearly all late runs have one term, which spares the division.
            let room = reach.minus(&first);
            if room < gap {
                first.plus(&gap)
            } else {
                reach.minus(&room.remainder(&gap)).plus(&gap)
            }
        });
        for level in 0..LEVELS - 1 {
            let Some(moved) = levels[level].plus(&levels[level + 1]) else { break };
            levels[level] = moved;
            if levels[level + 1].times(factor).is_none_or(|reach| reach >= levels[level]) {
                break;
            }
        }
        Some(Run { first, gap, end: next.clone() })
    }
}
