//! Which heaps up to a limit have which values.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::iter;

use super::MaximumNim;
use crate::size::HeapSize;
use crate::theory::count::Tally;
use crate::theory::{Census, Checked, Game, Internal, LimitError, Window, fallible};

/// The most runs in all the tallies of a count. Each takes about 100 bytes.
const MAX_RUNS: usize = 1 << 21;

impl<N: HeapSize> Census<N, N> for &MaximumNim<N> {
    fn bound(self, limit: &N) -> Option<N> {
        Some(self.max_take(limit))
    }

    /// It merges the heaps of each value. A value joins when the one before has had its first heap.
    fn positions_in(self, limit: &N, window: Window<N>) -> impl Iterator<Item = Checked<(N, N)>> {
        let mut values = window.values(self.max_take(limit));
        let mut first =
            move || values.next().and_then(|value| Some((self.cap.rise_to(&value)?, value, true)));
        let mut open = BinaryHeap::from_iter(first().map(Reverse));
        let heaps = iter::from_fn(move || {
            let Reverse((heap, value, is_first)) = open.pop().filter(|next| next.0.0 <= *limit)?;
            let later = self.cap.next_alike(&heap).map(|next| (next, value.clone(), false));
            open.extend(later.into_iter().chain(is_first.then(&mut first).flatten()).map(Reverse));
            Some(Ok((heap, value)))
        });
        fallible::flatten(self.check_query(limit, Internal).map(|()| heaps).map_err(Into::into))
    }

    /// Each heap of the descent from a limit has, with its options, each value up to its cap once.
    fn tallies(self, limits: &[&N]) -> Checked<Vec<Tally>> {
        let mut room = MAX_RUNS;
        let tally = |limit: &&N| {
            self.check_query(limit, Internal)?;
            let runs = Vec::from_iter(self.descent(limit).take(room + 1));
            room = room.checked_sub(runs.len()).ok_or(LimitError::TooHardToCount)?;
            let layers = runs
                .iter()
                .map(|run| (&*run.cap.as_big() + 1u8, (u128::from(run.further) + 1).into()));
            Ok(Tally::of_layers(layers))
        };
        limits.iter().map(tally).collect()
    }
}
