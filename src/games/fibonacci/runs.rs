//! The sequence as arithmetic runs, with no allocation.
//!
//! The term s is the step for as long as the sequence is at most k·s. So the sequence is a chain
//! of runs whose steps are the sequence itself, and one division crosses a whole run.

use core::{array, iter};

use crate::size::HeapSize;

/// Each level lags the one above by a factor of at least about φ, and φ¹⁸⁵ is past `u128`.
const LEVELS: usize = 192;

/// The terms `first`, `first + step`, … below `end`, which is the next run's first.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Run<N> {
    first: N,
    step: N,
    /// `None` if the width ends first.
    end: Option<N>,
}

impl<N: HeapSize> Run<N> {
    pub(super) fn ends_by(&self, heap: &N) -> bool {
        self.end.as_ref().is_some_and(|end| end <= heap)
    }

    /// The last term that is at most `heap`, which lies within the run.
    pub(super) fn term_below(&self, heap: &N) -> N {
        heap.minus(&heap.minus(&self.first).remainder(&self.step))
    }
}

/// The runs for a factor of at least 2, as far as steps that fit `u128`.
pub(super) fn runs<N: HeapSize>(factor: &N) -> impl Iterator<Item = Run<N>> {
    // Level 0 is the step. Each further level is the step by which the one before it moves on.
    let mut levels: [N; LEVELS] = array::from_fn(|_| N::one());
    let mut next = Some(N::one());
    iter::from_fn(move || {
        let (first, step) = (next.take()?, levels[0].clone());
        next = step
            .times(factor)
            .and_then(|reach| reach.minus(&reach.minus(&first).remainder(&step)).plus(&step));
        for level in 0..LEVELS - 1 {
            let Some(moved) = levels[level].plus(&levels[level + 1]) else { break };
            levels[level] = moved;
            if levels[level + 1].times(factor).is_none_or(|reach| reach >= levels[level]) {
                break;
            }
        }
        Some(Run { first, step, end: next.clone() })
    })
}
