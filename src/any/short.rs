//! A board's short search, for the answers that it can do without.

use super::bounds::Bounds;
use super::entry::{AnyPlan, Reply};
use super::games::Kind;
use super::state::State;
use crate::size::{Amount, HeapSize};
use crate::solver::{Budget, Goal, Solver};
use crate::theory::{Checked, Lock, Misere, QueryError};

#[derive(Clone)]
pub(super) struct ShortSearch<N: HeapSize> {
    solver: ByConvention<N>,
    /// The fewest tokens on which it has failed. It is not tried again on so many, so that many
    /// large positions do not each spend the whole budget.
    pub(super) failed_on: Lock<Option<Amount>>,
}

#[derive(Clone)]
enum ByConvention<N: HeapSize> {
    Normal(Solver<Kind<N>>),
    Misere(Solver<Misere<Kind<N>>>),
}

impl<N: HeapSize> ShortSearch<N> {
    pub(super) fn new(kind: Kind<N>, is_misere: bool) -> Self {
        let solver = match is_misere {
            false => ByConvention::Normal(Solver::new(kind)),
            true => ByConvention::Misere(Solver::new(Misere(kind))),
        };
        Self { solver, failed_on: Lock::new(None) }
    }

    pub(super) fn value(&self, state: &State<N>, bounds: &Bounds) -> Reply<Amount> {
        let ByConvention::Normal(solver) = &self.solver else { return Ok(None) };
        self.attempt(state, bounds, |budget| {
            solver.ask(state, Goal::Value, budget).map(Amount::from)
        })
    }

    pub(super) fn plan(&self, state: &State<N>, bounds: &Bounds) -> Reply<AnyPlan<N>> {
        self.attempt(state, bounds, |budget| match &self.solver {
            ByConvention::Normal(solver) => solver.plan(state, budget),
            ByConvention::Misere(solver) => solver.plan(state, budget),
        })
    }

    /// It fails only if it is stopped.
    fn attempt<T>(
        &self,
        state: &State<N>,
        bounds: &Bounds,
        search: impl FnOnce(&mut Budget) -> Checked<T>,
    ) -> Reply<T> {
        let (mut failed_on, tokens) = (self.failed_on.checked_open()?, state.tokens());
        if failed_on.as_ref().is_some_and(|failed| *failed <= tokens) {
            return Ok(None);
        }
        match search(&mut bounds.short()) {
            Err(QueryError::Stopped) => Err(QueryError::Stopped),
            found => Ok(found.inspect_err(|_| *failed_on = Some(tokens)).ok()),
        }
    }
}
