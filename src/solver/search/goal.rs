//! What the searches ask of a position, and of its parts.

use alloc::vec::Vec;

use crate::solver::memo::{Status, Value};
use crate::theory::{Convention, Owned, Rules};

/// How much a search must find out about a position.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::solver) enum Goal {
    Outcome,
    Value,
}

impl Goal {
    /// The outcome of a sum of several parts takes their values.
    pub(super) fn for_parts(self, count: usize) -> Self {
        if count > 1 { Self::Value } else { self }
    }

    /// The value, if it is known well enough. For the outcome, any win may count as 1.
    #[inline(always)]
    pub(super) fn answer(self, status: Status) -> Option<Value> {
        let is_win = || self == Self::Outcome && status.ruled_out() & 1 == 1;
        status.value().or_else(|| is_win().then_some(1))
    }
}

/// Whether the values of parts add, as they do under normal play.
pub(super) const fn adds<R: Rules>() -> bool {
    <R::Convention as Convention>::TERMINAL.is_lose()
}

/// An option counts as one more move for each `PARTS_PER_MOVE` of its parts.
pub(super) const PARTS_PER_MOVE: usize = 16;

/// The parts of a position, if it has any and their values add.
#[inline(always)]
pub(super) fn parts_of<R: Rules>(rules: &R, position: &R::Position) -> Option<Vec<Owned<R>>> {
    let parts = if adds::<R>() { rules.parts(position) } else { None };
    parts.filter(|parts| !parts.is_empty())
}
