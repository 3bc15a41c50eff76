//! A board's searches, and their budgets.

use super::entry::{AnyPlan, plan};
use super::games::Kind;
use super::state::State;
use crate::size::{Amount, HeapSize};
use crate::solver::{Lock, Solver};
use crate::theory::{Checked, Grundy, Misere, Rules};

#[derive(Clone)]
pub(super) struct Searches<N: HeapSize> {
    /// For want of a formula or a table, which only misère games can lack.
    pub(super) full: Solver<Misere<Kind<N>>>,
    /// On a small budget, for answers that a board can do without.
    quick: Quick<N>,
    /// The fewest tokens on which the quick search has failed. It is not tried again on so many,
    /// so that many large positions do not each spend the whole budget.
    failed_on: Lock<Option<Amount>>,
}

#[derive(Clone)]
enum Quick<N: HeapSize> {
    Normal(Solver<Kind<N>>),
    Misere(Solver<Misere<Kind<N>>>),
}

impl<N: HeapSize> Searches<N> {
    pub(super) fn new(kind: &Kind<N>, is_misere: bool) -> Self {
        let misere = || Solver::new(Misere(kind.clone()));
        let quick = if is_misere {
            Quick::Misere(misere())
        } else {
            Quick::Normal(Solver::new(kind.clone()))
        };
        Self { full: misere(), quick, failed_on: Lock::new(None) }
    }

    /// Sets the positions of the full search, and the moves of the quick one.
    pub(super) fn with_budgets(self, positions: u64, moves: u64) -> Self {
        let quick = match self.quick {
            Quick::Normal(solver) => Quick::Normal(budgeted(solver, moves, moves)),
            Quick::Misere(solver) => Quick::Misere(budgeted(solver, moves, moves)),
        };
        let full = budgeted(self.full, positions, positions.saturating_mul(25));
        Self { full, quick, failed_on: Lock::new(None) }
    }

    pub(super) fn value(&self, state: &State<N>) -> Option<Amount> {
        let Quick::Normal(solver) = &self.quick else { return None };
        self.attempt(state, || solver.checked_grundy(state)).map(|value| value.0.into())
    }

    pub(super) fn plan(&self, state: &State<N>) -> Option<AnyPlan<N>> {
        self.attempt(state, || match &self.quick {
            Quick::Normal(solver) => plan(solver, state),
            Quick::Misere(solver) => plan(solver, state),
        })
    }

    fn attempt<T>(&self, state: &State<N>, search: impl FnOnce() -> Checked<T>) -> Option<T> {
        let (mut failed_on, tokens) = (self.failed_on.open(), state.tokens());
        if failed_on.as_ref().is_some_and(|failed| *failed <= tokens) {
            return None;
        }
        search().inspect_err(|_| *failed_on = Some(tokens)).ok()
    }
}

/// The memory has a floor, so that a small budget runs out of positions first.
fn budgeted<R: Rules>(solver: Solver<R>, positions: u64, moves: u64) -> Solver<R> {
    let bytes = positions.saturating_mul(512).max(1 << 20);
    solver.with_max_positions(positions).with_max_moves(moves).with_max_memory(bytes)
}
