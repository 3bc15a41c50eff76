//! Rules as text, such as `n -> n - k if k <= n / 2`.

use super::*;
use crate::any::kept::Kept;
use crate::any::question::{Listed, boxed, length};
use crate::any::working::by_automaton;
use crate::linear::{Growing, Linear, LinearSolution, Outcomes, Typed, is_rules};
use crate::theory::{Game, LimitError, MiserePlay, QueryError};

impl<N: HeapSize> Entry<N> for Typed<N> {
    /// Even a short try at a proof answers for all heaps, so it comes before a table.
    type Methods = (Prover<N>, Tables<N>, Search<N>);
    const NOTATION: Notation = Notation::Leave;
    const HEAPS_ARE_ALIKE: bool = false;

    fn read(name: Name<'_>) -> Named<Self> {
        let read = if name.is_stored { Self::load } else { str::parse };
        let rules: Self =
            is_rules(name.text).then(|| read(name.text)).ok_or(RulesError::UnknownGame)??;
        let text = rules.text().into();
        Ok((rules, text))
    }

    fn in_words(&self) -> String {
        Self::in_words(self)
    }

    fn methods(&self, game: &AnyGame<N>) -> Self::Methods {
        let tables = Tables { rules: self.clone(), outcomes: Kept::new(), values: Kept::new() };
        (
            Prover { rules: self.clone(), proof: Kept::new() },
            tables,
            Search::new(game, None).with_surcharge(self.pieces() as u64 / 4),
        )
    }

    fn heap_count(&self) -> Option<usize> {
        Some(self.heaps())
    }

    fn delaying_move(&self, state: &State<N>) -> Option<AnyMove<N>> {
        self.last_move(state.heaps()).map(AnyMove::Leave)
    }
}

#[derive(Clone)]
enum Proof<N: HeapSize> {
    Normal(LinearSolution<N>),
    Misere(LinearSolution<N, MiserePlay>),
    Open {
        /// The most steps with which a try has failed.
        failed: u64,
        /// A longer try that was stopped: its steps, and the rules that hold its work.
        begun: Option<Box<(u64, Linear<N>)>>,
    },
}

#[derive(Clone)]
pub(in crate::any) struct Prover<N: HeapSize> {
    rules: Typed<N>,
    proof: Kept<Proof<N>>,
}

impl<N: HeapSize> Prover<N> {
    /// A proof does not depend on the heaps, so no try is made twice.
    fn proof(&self, at: At<'_, N>) -> Checked<&Proof<N>> {
        let steps = at.driver.proof_steps(at.effort);
        self.proof.get(
            at,
            || Proof::Open { failed: 0, begun: None },
            |proof, _, meter| {
                let Proof::Open { failed, begun } = proof else { return Ok(()) };
                if steps <= *failed {
                    return Ok(());
                }
                begun.take_if(|begun| begun.0 != steps);
                let new =
                    || Box::new((steps, Linear::of(self.rules.clone()).with_max_steps(steps)));
                let (_, rules) = &**begun.get_or_insert_with(new);
                let found = match at.is_misere {
                    true => rules.solve_on(*meter).map(Proof::Misere),
                    false => rules.solve_on(*meter).map(Proof::Normal),
                };
                *proof = match found {
                    Err(QueryError::Limit(LimitError::NoProof { tried, .. })) => {
                        *at.driver.no_proof.open() = Some(tried);
                        Proof::Open { failed: steps, begun: None }
                    }
                    found => found?,
                };
                Ok(())
            },
        )
    }
}

impl<N: HeapSize> Method<N> for Prover<N> {
    fn ask<'a, Q: Question<'a, N>>(&'a self, at: At<'a, N>) -> Reply<Q::Answer> {
        match self.proof(at)? {
            Proof::Normal(game) => Q::ask(game, at.state),
            Proof::Misere(game) => Q::ask(game, at.state),
            Proof::Open { .. } => Ok(None),
        }
    }

    fn working(&self, at: At<'_, N>, focus: &Focus<'_, N>) -> Reply<Working> {
        let losses = match self.proof(at)? {
            Proof::Normal(game) => game.losses(),
            Proof::Misere(game) => game.losses(),
            Proof::Open { .. } => return Ok(None),
        };
        Ok(Some(by_automaton(losses, &self.rules.names(), at.heaps(), focus)))
    }

    fn review(&mut self) {
        self.proof.review();
    }
}

#[derive(Clone)]
pub(in crate::any) struct Tables<N: HeapSize> {
    rules: Typed<N>,
    outcomes: Kept<Growing<Outcomes<N>>>,
    values: Kept<Growing<Vec<u32>>>,
}

impl<N: HeapSize> Tables<N> {
    fn outcomes(&self, at: At<'_, N>) -> Reply<&Outcomes<N>> {
        let (heaps, steps) = (at.root.heaps(), at.driver.steps(at.effort));
        let table = self.outcomes.get(
            at,
            || Growing::NEW,
            |table, _, meter| table.cover(&self.rules, heaps, at.is_misere, steps, meter),
        );
        Ok(table?.game(at.heaps()))
    }
}

impl<N: HeapSize> Method<N> for Tables<N> {
    fn ask<'a, Q: Question<'a, N>>(&'a self, at: At<'a, N>) -> Reply<Q::Answer> {
        self.outcomes(at)?.map_or(Ok(None), |table| Q::ask(table, at.state))
    }

    fn working(&self, at: At<'_, N>, focus: &Focus<'_, N>) -> Reply<Working> {
        let Some(table) = self.outcomes(at)? else { return Ok(None) };
        let theorem = "No formula or proof covers this position, so the answer comes from a table of all that play\n\
            can reach. It is filled from the end of the game: a position loses when no move leaves a loss.";
        let verdict = if table.outcome(at.heaps()).is_win() { "a" } else { "no" };
        let reason = format!("The table has {verdict} loss one move away");
        Ok(Some(Working::plain(theorem.into(), at.heaps(), reason, focus)))
    }

    fn losses<'a>(&'a self, at: At<'a, N>) -> Reply<Listed<'a, Vec<N>>> {
        Ok(self.outcomes(at)?.map(|table| boxed(table.losses(at.heaps(), at.driver.watch.meter()))))
    }

    fn count(&self, at: At<'_, N>) -> Reply<Amount> {
        self.losses(at)?.map(length).transpose()
    }

    fn value(&self, at: At<'_, N>) -> Reply<Amount> {
        let (heaps, steps) = (at.root.heaps(), at.driver.steps(at.effort));
        let table = self.values.get(
            at,
            || Growing::NEW,
            |table, _, meter| table.cover(&self.rules, heaps, steps, meter),
        );
        Ok(table?.value(at.heaps()).map(Amount::from))
    }

    fn review(&mut self) {
        self.outcomes.review();
        self.values.review();
    }
}
