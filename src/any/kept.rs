//! What a method keeps: a table, a quotient or a proof. It grows when it is first needed for new heaps.

#[cfg(not(feature = "std"))]
use core::cell::OnceCell as Once;
#[cfg(feature = "std")]
use std::sync::OnceLock as Once;

use super::driver::Effort;
use super::method::At;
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

    /// As `last`, for a table that is rebuilt each time. The new table is at least twice the `old` one, so that a
    /// series of rising heaps costs little in all.
    pub(super) fn doubling(self, old: u64, default: u64) -> u64 {
        old.saturating_mul(2).max(self.largest).min(self.max_heap.unwrap_or(default))
    }
}

/// A value that is made at the first question, and then lent out through `&self`.
#[derive(Clone)]
pub(super) struct Kept<T> {
    /// The value after a short try and after a long one, each with the error that ended its growth, if any.
    grown: [Once<(T, Checked<()>)>; 2],
    /// The value from which the next one grows: it was made for earlier heaps, or its growth was stopped.
    seed: Lock<Option<T>>,
}

impl<T: Clone> Kept<T> {
    pub(super) const fn new() -> Self {
        Self { grown: [Once::new(), Once::new()], seed: Lock::new(None) }
    }

    /// Starts with this value as the seed.
    pub(super) const fn seeded(value: T) -> Self {
        Self { grown: [Once::new(), Once::new()], seed: Lock::new(Some(value)) }
    }

    /// The value starts as `new`. It is given to `grow` once for each effort, whenever the heaps have changed.
    pub(super) fn get(
        &self,
        at: At<'_, impl HeapSize>,
        new: impl FnOnce() -> T,
        grow: impl FnOnce(&mut T, Reach, &mut Meter) -> Checked<()>,
    ) -> Checked<&T> {
        let [short, long] = &self.grown;
        let grown = if at.effort == Effort::Long || long.get().is_some() { long } else { short };
        // The thread that locks the seed grows the value, unless another did while it waited.
        if grown.get().is_none()
            && let mut seed = self.seed.checked_open()?
            && grown.get().is_none()
        {
            let mut value =
                seed.take().or_else(|| Some(short.get()?.0.clone())).unwrap_or_else(new);
            let reach = Reach { largest: at.root.largest(), max_heap: at.driver.max_heap };
            match grow(&mut value, reach, &mut at.driver.watch.meter()) {
                Err(QueryError::Stopped) => *seed = Some(value),
                result => _ = grown.set((value, result)),
            }
        }
        let (value, result) = grown.get().ok_or(QueryError::Stopped)?;
        result.clone().map(|()| value)
    }

    pub(super) fn review(&mut self) {
        let [short, long] = self.grown.each_mut().map(Once::take);
        if let Some((value, _)) = long.or(short) {
            self.seed.open().get_or_insert(value);
        }
    }
}

/// A game, and what a method keeps for it.
#[derive(Clone)]
pub(super) struct Table<G, T> {
    pub(super) game: G,
    pub(super) kept: Kept<T>,
}

impl<G: Clone, T: Clone> Table<G, T> {
    pub(super) fn new(game: &G) -> Self {
        Self { game: game.clone(), kept: Kept::new() }
    }

    /// As [`Kept::get`], where `new` makes the first value from a copy of the game.
    pub(super) fn get(
        &self,
        at: At<'_, impl HeapSize>,
        new: impl FnOnce(G) -> T,
        grow: impl FnOnce(&mut T, Reach, &mut Meter) -> Checked<()>,
    ) -> Checked<&T> {
        self.kept.get(at, || new(self.game.clone()), grow)
    }
}
