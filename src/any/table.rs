//! A board's table, which grows when it is first needed for larger heaps.

#[cfg(not(feature = "std"))]
use core::cell::OnceCell as Once;
#[cfg(feature = "std")]
use std::sync::OnceLock as Once;

use super::bounds::Bounds;
use super::state::State;
use crate::size::HeapSize;
use crate::theory::{Checked, Lock, Meter, QueryError};

/// How far a table is wanted, and how far it may go.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    pub(super) largest: u64,
    max_heap: Option<u64>,
}

impl Reach {
    /// The last heap of a table whose game has this default limit.
    pub(super) fn last(self, default: u64) -> u64 {
        self.doubling(0, default)
    }

    /// Whether the heaps are past this default limit, so that only a period can answer for them.
    pub(super) fn needs_period(self, default: u64) -> bool {
        self.max_heap.is_none() && self.largest > default
    }

    /// As `last`, for a table that starts anew each time. It is at least twice the `old` one, so
    /// that rising heaps cost little in all.
    pub(super) fn doubling(self, old: u64, default: u64) -> u64 {
        old.saturating_mul(2).max(self.largest).min(self.max_heap.unwrap_or(default))
    }
}

/// A table that is built at the first question, and then lent out through `&self`.
#[derive(Clone)]
pub(super) struct LazyTable<T> {
    /// The table, and why it ends too soon if it does.
    grown: Once<(T, Checked<()>)>,
    /// The table of earlier heaps, or one that was stopped, from which the next one grows.
    seed: Lock<Option<T>>,
}

impl<T> LazyTable<T> {
    pub(super) const fn new() -> Self {
        Self { grown: Once::new(), seed: Lock::new(None) }
    }

    pub(super) fn get(
        &self,
        root: &State<impl HeapSize>,
        bounds: &Bounds,
        new: impl FnOnce() -> T,
        grow: impl FnOnce(&mut T, Reach, &mut Meter) -> Checked<()>,
    ) -> Checked<&T> {
        // The thread that locks the seed grows the table, unless another did while it waited.
        if self.grown.get().is_none()
            && let mut seed = self.seed.checked_open()?
            && self.grown.get().is_none()
        {
            let mut table = seed.take().unwrap_or_else(new);
            let reach = Reach { largest: root.largest(), max_heap: bounds.max_heap };
            match grow(&mut table, reach, &mut bounds.watch.meter()) {
                Err(QueryError::Stopped) => *seed = Some(table),
                result => _ = self.grown.set((table, result)),
            }
        }
        let (table, result) = self.grown.get().ok_or(QueryError::Stopped)?;
        result.clone().map(|()| table)
    }

    /// Call it whenever the heaps or the limit change.
    pub(super) fn review(&mut self) {
        if let Some((table, _)) = self.grown.take() {
            self.seed = Lock::new(Some(table));
        }
    }
}
