//! A board's table, which grows when it is first needed for larger heaps.

#[cfg(not(feature = "std"))]
use core::cell::OnceCell as Once;
#[cfg(feature = "std")]
use std::sync::OnceLock as Once;

use super::state::State;
use crate::size::HeapSize;
use crate::solver::Lock;
use crate::theory::LimitError;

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

    /// The same for a table that starts anew each time. It is at least twice the `old` one, so
    /// that rising heaps cost little in all.
    pub(super) fn doubling(self, old: u64, default: u64) -> u64 {
        old.saturating_mul(2).max(self.largest).min(self.max_heap.unwrap_or(default))
    }
}

/// Lends out a table through `&self`, for as long as a list of moves needs it.
#[derive(Clone)]
pub(super) struct LazyTable<T> {
    pub(super) max_heap: Option<u64>,
    /// The table, and why it ends too soon if it does.
    grown: Once<(T, Result<(), LimitError>)>,
    /// The table of earlier heaps, from which the next one grows.
    seed: Lock<Option<T>>,
}

impl<T> LazyTable<T> {
    pub(super) const fn new() -> Self {
        Self { max_heap: None, grown: Once::new(), seed: Lock::new(None) }
    }

    pub(super) fn get(
        &self,
        state: &State<impl HeapSize>,
        new: impl FnOnce() -> T,
        grow: impl FnOnce(&mut T, Reach) -> Result<(), LimitError>,
    ) -> Result<&T, LimitError> {
        let (table, result) = self.grown.get_or_init(|| {
            let mut table = self.seed.open().take().unwrap_or_else(new);
            let reach = Reach { largest: state.largest(), max_heap: self.max_heap };
            let result = grow(&mut table, reach);
            (table, result)
        });
        result.clone().map(|()| table)
    }

    /// Call it whenever the heaps or the limit change.
    pub(super) fn review(&mut self) {
        if let Some((table, _)) = self.grown.take() {
            self.seed = Lock::new(Some(table));
        }
    }
}
