//! The methods that answer for all heaps: a theorem, and the proofs of outcomes and of values.

use super::*;
use crate::any::driver::Effort;
use crate::any::working::{by_automaton, by_law, values_by_automaton};
use crate::games::maximum::MaximumNim;
use crate::linear::{Law, Linear, LinearSolution, LinearValues};
use crate::theory::{LimitError, Lock, MiserePlay, QueryError};

type Maximum<N> = Misere<Heaps<MaximumNim<N>>>;

/// The theorem of maximum Nim, for rules that have just its moves. A board turns the theorem's takes into moves of
/// the rules.
#[derive(Clone)]
pub(in crate::any) struct Theorem<N: HeapSize> {
    pub(super) rules: Typed<N>,
    /// Maximum Nim, if the rules were shown to be that game, and the most steps that a try at showing it has had.
    pub(super) game: Kept<(Option<Maximum<N>>, u64)>,
}

impl<N: HeapSize> Theorem<N> {
    fn game(&self, at: At<'_, N>) -> Reply<&Maximum<N>> {
        let steps = at.driver.proof_steps(at.effort);
        let found = self.game.get(at, Default::default, |(game, given), _, _| {
            if game.is_none() && *given < steps {
                *game = self.rules.as_maximum_nim(steps).map(|game| Misere(Heaps(game)));
                *given = steps;
            }
            Ok(())
        });
        Ok(found?.0.as_ref())
    }
}

impl<N: HeapSize> Method<N> for Theorem<N> {
    fn ask<'a, Q: Question<'a, N>>(&'a self, at: At<'a, N>) -> Reply<Q::Answer> {
        self.game(at)?.map_or(Ok(None), |game| game.ask::<Q>(at))
    }

    fn working(&self, at: At<'_, N>, focus: &Focus<'_, N>) -> Reply<Working> {
        self.game(at)?.map_or(Ok(None), |game| game.working(at, focus))
    }

    fn value(&self, at: At<'_, N>) -> Reply<Amount> {
        self.game(at)?.map_or(Ok(None), |game| game.value(at))
    }

    fn proved_value(&self, at: At<'_, N>) -> Reply<Amount> {
        self.value(at)
    }

    fn review(&mut self) {
        self.game.review();
    }
}

#[derive(Clone)]
pub(super) enum Proof<N: HeapSize, T> {
    Found(T),
    Open {
        /// The most steps with which a try has failed, and what it tried.
        failed: (u64, Option<String>),
        /// A longer try that was stopped: its steps, and the rules that hold its work.
        begun: Option<Box<(u64, Linear<N>)>>,
    },
}

#[derive(Clone)]
pub(in crate::any) struct Prover<N: HeapSize, T> {
    pub(super) rules: Row<Typed<N>>,
    pub(super) proof: Kept<Proof<N, T>>,
}

impl<N: HeapSize, T: Clone> Prover<N, T> {
    /// A proof does not depend on the heaps, so no try is made twice.
    fn proof(
        &self,
        at: At<'_, N>,
        steps: u64,
        solve: impl Fn(&Linear<N>, Meter) -> Checked<T>,
    ) -> Checked<&Proof<N, T>> {
        self.proof.get(
            at,
            || Proof::Open { failed: (0, None), begun: None },
            |proof, _, meter| {
                let Proof::Open { failed, begun } = proof else { return Ok(()) };
                if steps <= failed.0 {
                    return Ok(());
                }
                begun.take_if(|begun| begun.0 != steps);
                let new =
                    || Box::new((steps, Linear::of(self.rules.game.clone()).with_max_steps(steps)));
                *proof = match solve(&begun.get_or_insert_with(new).1, *meter) {
                    Err(QueryError::Limit(LimitError::NoProof { tried, .. })) => {
                        Proof::Open { failed: (steps, Some(tried)), begun: None }
                    }
                    found => Proof::Found(found?),
                };
                Ok(())
            },
        )
    }
}

impl<N: HeapSize, T> Proof<N, T> {
    /// What was proved. If nothing was, it tells the driver what was tried, for the error of the question.
    fn needed(&self, at: At<'_, N>) -> Option<&T> {
        match self {
            Self::Found(game) => Some(game),
            Self::Open { failed: (_, tried), .. } => {
                at.driver.no_proof.open().clone_from(tried);
                None
            }
        }
    }
}

#[derive(Clone)]
enum Either<N: HeapSize> {
    Normal(LinearSolution<N>),
    Misere(LinearSolution<N, MiserePlay>),
}

#[derive(Clone)]
pub(in crate::any) struct Solution<N: HeapSize> {
    game: Either<N>,
    /// `None` until a law was looked for.
    law: Lock<Option<Option<Law>>>,
}

impl<N: HeapSize> Solution<N> {
    /// Proves the law if there is one, and else looks for a proof.
    pub(super) fn new(
        rules: &Linear<N>,
        law: Option<&Law>,
        is_misere: bool,
        meter: Meter,
    ) -> Checked<Self> {
        let game = match is_misere {
            true => Either::Misere(rules.solve_on(law, meter)?),
            false => Either::Normal(rules.solve_on(law, meter)?),
        };
        Ok(Self { game, law: Lock::new(None) })
    }

    pub(super) fn law(&self, meter: Meter) -> Checked<Option<Law>> {
        let mut kept = self.law.checked_open()?;
        let law = match (kept.take(), &self.game) {
            (Some(law), _) => law,
            (None, Either::Normal(game)) => game.law_on(meter)?,
            (None, Either::Misere(game)) => game.law_on(meter)?,
        };
        Ok(kept.insert(law).clone())
    }
}

/// Outcomes do not add, so their proof answers only for one position of the rules, and not for a sum.
impl<N: HeapSize> Prover<N, Solution<N>> {
    pub(super) fn solution(&self, at: At<'_, N>) -> Reply<&Solution<N>> {
        if self.rules.is_sum(at.heaps().len()) {
            return Ok(None);
        }
        let solve =
            |rules: &Linear<N>, meter: Meter| Solution::new(rules, None, at.is_misere, meter);
        Ok(self.proof(at, at.driver.proof_steps(at.effort), solve)?.needed(at))
    }
}

impl<N: HeapSize> Method<N> for Prover<N, Solution<N>> {
    fn ask<'a, Q: Question<'a, N>>(&'a self, at: At<'a, N>) -> Reply<Q::Answer> {
        match self.solution(at)?.map(|solution| &solution.game) {
            Some(Either::Normal(game)) => Q::ask(game, at.state),
            Some(Either::Misere(game)) => Q::ask(game, at.state),
            None => Ok(None),
        }
    }

    fn working(&self, at: At<'_, N>, focus: &Focus<'_, N>) -> Reply<Working> {
        let Some(solution) = self.solution(at)? else { return Ok(None) };
        let losses = match &solution.game {
            Either::Normal(game) => game.losses(),
            Either::Misere(game) => game.losses(),
        };
        Ok(Some(match solution.law(at.driver.watch.meter())? {
            Some(law) => by_law(&law, at.heaps(), focus),
            None => by_automaton(losses, &self.rules.game.names(), at.heaps(), focus),
        }))
    }

    fn review(&mut self) {
        self.proof.review();
    }
}

/// Values are harder to prove than outcomes, so they decide who wins only in a sum.
impl<N: HeapSize> Prover<N, Row<LinearValues<N>>> {
    fn values(&self, at: At<'_, N>) -> Checked<&Proof<N, Row<LinearValues<N>>>> {
        // The value of one position is not worth a long proof, as its outcome does not depend on it.
        let is_extra = at.effort == Effort::Long && !self.rules.adds(at);
        let steps = if is_extra {
            at.driver.steps(Effort::Short)
        } else {
            at.driver.proof_steps(at.effort)
        };
        self.proof(at, steps, |rules, meter| Ok(self.rules.of(rules.solve_values_on(meter)?)))
    }

    fn sum(&self, at: At<'_, N>) -> Reply<&Row<LinearValues<N>>> {
        if self.rules.adds(at) { Ok(self.values(at)?.needed(at)) } else { Ok(None) }
    }
}

impl<N: HeapSize> Method<N> for Prover<N, Row<LinearValues<N>>> {
    fn ask<'a, Q: Question<'a, N>>(&'a self, at: At<'a, N>) -> Reply<Q::Answer> {
        self.sum(at)?.map_or(Ok(None), |row| Q::ask(row, at.state))
    }

    fn working(&self, at: At<'_, N>, focus: &Focus<'_, N>) -> Reply<Working> {
        let values = self.sum(at)?.and_then(|row| row.game.digits());
        Ok(values.map(|values| values_by_automaton(values, &at.values(focus))))
    }

    fn value(&self, at: At<'_, N>) -> Reply<Amount> {
        let Proof::Found(row) = self.values(at)? else { return Ok(None) };
        Ok(Some(row.value(at.heaps())?.0.into()))
    }

    fn proved_value(&self, at: At<'_, N>) -> Reply<Amount> {
        self.value(at)
    }

    fn review(&mut self) {
        self.proof.review();
    }
}
