//! The last method of every game: a search for the outcome, and a short walk for the turns and the value.

use alloc::vec::Vec;

use super::AnyGame;
use super::driver::Effort;
use super::games::Kind;
use super::method::{AnyPlan, At, Method, Reply};
use super::question::Question;
use super::working::{Focus, Working};
use crate::size::{Amount, HeapSize};
use crate::solver::{Budget, Solver};
use crate::theory::{Lock, Misere, Outcome, QueryError, Rules};

#[derive(Clone)]
enum Played<N: HeapSize> {
    Normal(Solver<Kind<N>>),
    Misere(Solver<Misere<Kind<N>>>),
}

#[derive(Clone)]
pub(super) struct Search<N: HeapSize> {
    /// A short search has less memory, and would drop the results of a long one to make room.
    short: Played<N>,
    long: Played<N>,
    stride: Option<N>,
    surcharge: u64,
    /// The sizes of positions on which a walk has failed, each with the limit on moves that it ran past.
    failures: Lock<Vec<(Vec<N>, u64)>>,
}

impl<N: HeapSize> Search<N> {
    /// `stride` is a number of tokens that play can take off any larger heap, again and again, perhaps leaving
    /// other heaps beside it. It is used to skip walks that are sure to fail. A wrong stride loses answers, and
    /// `None` only loses time.
    pub(super) fn new(game: &AnyGame<N>, stride: Option<N>) -> Self {
        let short = match game.is_misere() {
            true => Played::Misere(Solver::new(Misere(game.kind.clone()))),
            false => Played::Normal(Solver::new(game.kind.clone())),
        };
        Self { long: short.clone(), short, stride, surcharge: 0, failures: Lock::default() }
    }

    /// Sets the steps that each move takes, beyond the usual ones.
    pub(super) fn with_surcharge(self, surcharge: u64) -> Self {
        Self { surcharge, ..self }
    }

    /// The value and the plan, if a short walk finds them.
    ///
    /// A walk tries every move of every position that play can reach. It is skipped only where those are sure to be
    /// too many, so a board never skips a walk that a new board could finish.
    fn walk(
        &self,
        at: At<'_, N>,
        is_move_wanted: bool,
        budget: &mut Budget,
    ) -> Reply<(u32, AnyPlan<N>)> {
        let (kind, most) = (self.kind(), at.driver.moves(at.effort));
        let mut sorted = at.state.clone();
        kind.canonicalize(&mut sorted);
        // A larger next take, like a larger heap, only adds moves.
        let sizes = Vec::from_iter(sorted.max_take().into_iter().chain(sorted.heaps()).cloned());
        let mut failures = self.failures.checked_open()?;
        let stride = self.stride.as_ref().filter(|_| !kind.is_terminal(at.state));
        let is_hopeless = |stride| {
            let mut failed = failures.iter().filter(|(_, moves)| *moves >= most);
            reaches_more_than(sorted.heaps(), stride, most)
                || failed.any(|(failure, _)| can_shrink(&sizes, failure, stride))
        };
        if stride.is_some_and(is_hopeless) || kind.fewest_moves(at.state) > most {
            return Ok(None);
        }
        let found = match &self.short {
            Played::Normal(solver) => solver.measure(at.state, is_move_wanted, budget),
            Played::Misere(solver) => solver.measure(at.state, is_move_wanted, budget),
        };
        match (found, stride) {
            (Err(error @ (QueryError::Stopped | QueryError::Reentered)), _) => Err(error),
            (
                Err(QueryError::TooManyMoves { .. } | QueryError::TooManyPositions { .. }),
                Some(stride),
            ) => {
                failures.retain(|(larger, _)| !can_shrink(larger, &sizes, stride));
                failures.push((sizes, most));
                Ok(None)
            }
            (found, _) => Ok(found.ok()),
        }
    }

    fn kind(&self) -> &Kind<N> {
        match &self.short {
            Played::Normal(solver) => solver.rules(),
            Played::Misere(solver) => &solver.rules().0,
        }
    }
}

impl<N: HeapSize> Method<N> for Search<N> {
    fn ask<'a, Q: Question<'a, N>>(&'a self, _: At<'a, N>) -> Reply<Q::Answer> {
        Ok(None)
    }

    fn working(&self, _: At<'_, N>, _: &Focus<'_, N>) -> Reply<Working> {
        Ok(None)
    }

    fn value(&self, at: At<'_, N>) -> Reply<Amount> {
        let parts = self.kind().parts(at.state).unwrap_or_else(|| [at.state.clone()].into());
        let (budget, mut sum) = (&mut at.driver.budget(at.effort), 0);
        for state in &parts {
            let Some((value, _)) = self.walk(At { state, ..at }, false, budget)? else {
                return Ok(None);
            };
            sum ^= value;
        }
        Ok(Some(sum.into()))
    }

    fn plan(&self, at: At<'_, N>) -> Reply<AnyPlan<N>> {
        Ok(self.walk(at, true, &mut at.driver.budget(at.effort))?.map(|(_, plan)| plan))
    }

    fn search(&self, at: At<'_, N>, budget: &mut Budget) -> Reply<Outcome> {
        budget.surcharge = self.surcharge;
        match if at.effort == Effort::Short { &self.short } else { &self.long } {
            Played::Normal(solver) => solver.judge(at.state, budget).map(Some),
            Played::Misere(solver) => solver.judge(at.state, budget).map(Some),
        }
    }
}

/// Whether play from these heaps, the largest last, is sure to meet more than `most` positions.
fn reaches_more_than<N: HeapSize>(heaps: &[N], stride: &N, most: u64) -> bool {
    // Each heap shrinks by itself, and k heaps give each position in at most k! orders. The two
    // smallest sizes are left out, as they may be too small to split.
    let mut positions = 1u128;
    (1..).zip(heaps.iter().rev()).any(|(count, heap)| {
        let sizes = heap.quotient(stride).cast().unwrap_or(u64::MAX).saturating_sub(2);
        positions = positions * u128::from(sizes) / count;
        positions > most.into()
    })
}

/// Whether play can shrink the heaps `from` to the heaps `to`, by whole strides. Further heaps in `from` only add
/// moves, and an empty heap in `to` has no moves to match.
fn can_shrink<N: HeapSize>(from: &[N], to: &[N], stride: &N) -> bool {
    let shrinks = |(from, to): (&N, &N)| {
        to.is_zero() || from.checked_minus(to).is_some_and(|gap| gap.remainder(stride).is_zero())
    };
    from.len() >= to.len() && from.iter().rev().zip(to.iter().rev()).all(shrinks)
}
