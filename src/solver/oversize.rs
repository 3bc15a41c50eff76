//! Tells, without a walk, that a position of heaps is too large for one.
//!
//! A walk tries every move of every position that play can reach. So it fails on a position that
//! reaches too many others, or that reaches one on which it has failed. Neither test ever rules out a
//! walk that a new solver could finish.
//!
//! Both take a `step`: a number of tokens by which play can shrink any larger heap, perhaps leaving
//! other heaps beside it.

use alloc::vec::Vec;

use crate::size::HeapSize;
use crate::theory::{Checked, QueryError};

/// Whether play from these heaps, the largest last, is sure to meet more than `most` positions.
fn reaches_more_than<N: HeapSize>(heaps: &[N], step: &N, most: u64) -> bool {
    // Each heap shrinks by itself, and k heaps give each position in at most k! orders. The two
    // smallest sizes are left out, as they may be too small to split.
    let mut positions = 1u128;
    (1..).zip(heaps.iter().rev()).any(|(count, heap)| {
        let sizes = heap.quotient(step).cast().unwrap_or(u64::MAX).saturating_sub(2);
        positions = positions * u128::from(sizes) / count;
        positions > most.into()
    })
}

/// The positions on which a walk has tried too many moves, each with its largest heap last.
#[derive(Clone)]
pub(crate) struct Failures<N>(Vec<Vec<N>>);

impl<N: HeapSize> Failures<N> {
    pub(crate) const fn new() -> Self {
        Self(Vec::new())
    }

    /// The result of `walk`, or `None` if it is sure to try more than `most` moves or positions.
    /// `max_take` limits the next move, in a game where a position has such a limit.
    pub(crate) fn unless_oversize<T>(
        &mut self,
        (heaps, max_take): (&[N], Option<&N>),
        step: Option<N>,
        most: u64,
        walk: impl FnOnce() -> Checked<T>,
    ) -> Option<Checked<T>> {
        let Some(step) = &step else { return Some(walk()) };
        // A larger next take, like a larger heap, only adds moves.
        let sizes: Vec<N> = max_take.into_iter().chain(heaps).cloned().collect();
        let reaches_a_failure = self.0.iter().any(|failure| can_shrink(&sizes, failure, step));
        if reaches_a_failure || reaches_more_than(heaps, step, most) {
            return None;
        }
        let found = walk();
        if let Err(QueryError::TooManyMoves { .. } | QueryError::TooManyPositions { .. }) = found {
            self.0.retain(|larger| !can_shrink(larger, &sizes, step));
            self.0.push(sizes);
        }
        Some(found)
    }
}

/// Further heaps in `from` only add moves, and an empty heap in `to` has none to match.
fn can_shrink<N: HeapSize>(from: &[N], to: &[N], step: &N) -> bool {
    let shrinks = |(from, to): (&N, &N)| {
        to.is_zero() || from.checked_minus(to).is_some_and(|gap| gap.remainder(step).is_zero())
    };
    from.len() >= to.len() && from.iter().rev().zip(to.iter().rev()).all(shrinks)
}
