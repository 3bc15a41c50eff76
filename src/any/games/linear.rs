//! Rules as text, such as `n -> n - k if k <= n / 2`.

use super::*;
use crate::any::working::by_automaton;
use crate::linear::{Linear, LinearSolution, Typed, is_rules};
use crate::theory::{Game, Lock, MiserePlay, Outcome, QueryError};

/// The steps of a first try at a proof. Most that are ever found take fewer.
const FIRST_STEPS: u64 = 1_500_000;
/// With up to so many positions within the heaps, a search is likely to end sooner than a second try.
const FEW_POSITIONS: u64 = 1 << 17;

impl<N: HeapSize> Entry<N> for Typed<N> {
    type Table = Tries<N>;
    const NOTATION: Notation = Notation::Leave;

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

    fn opening(&self, heaps: &[N]) -> Result<State<N>, RulesError> {
        match (self.heaps(), heaps.len()) {
            (expected, given) if expected != given => {
                Err(RulesError::WrongHeapCount { expected, given })
            }
            _ => Ok(State::Heaps(heaps.to_vec())),
        }
    }

    fn ask<'a, Q: Question<'a, N>>(&'a self, at: At<'a, N, Tries<N>>) -> Reply<Q::Answer> {
        let answer = proof(self, &at, false)?.map(|proof| match proof {
            Proof::Normal(game) => Q::ask(game, at.state),
            Proof::Misere(game) => Q::ask(game, at.state),
        });
        answer.transpose()
    }

    fn insist(&self, at: At<'_, N, Tries<N>>) -> Reply<Outcome> {
        Ok(proof(self, &at, true)?.map(|proof| match proof {
            Proof::Normal(game) => game.outcome(at.heaps()),
            Proof::Misere(game) => game.outcome(at.heaps()),
        }))
    }

    fn working(&self, at: At<'_, N, Tries<N>>, focus: &Focus<'_, N>) -> Checked<Working> {
        let losses = match proof(self, &at, false)?.expect("`ask` has an answer") {
            Proof::Normal(game) => game.losses(),
            Proof::Misere(game) => game.losses(),
        };
        Ok(by_automaton(losses, &self.names(), at.heaps(), focus))
    }

    fn delaying_move(&self, state: &State<N>) -> Option<AnyMove<N>> {
        self.last_move(state.heaps()).map(AnyMove::Leave)
    }

    fn has_more_moves_than(&self, state: &State<N>, most: u64) -> bool {
        self.has_longer_run(state.heaps(), most)
    }

    fn surcharge(&self) -> u64 {
        self.pieces() as u64 / 4
    }

    fn step(&self) -> Option<N> {
        None
    }
}

#[derive(Clone)]
enum Proof<N> {
    Normal(LinearSolution<N>),
    Misere(LinearSolution<N, MiserePlay>),
}

/// The rules, which keep stopped work, and what that work has found.
type Try<N> = LazyTable<(Linear<N>, Option<Proof<N>>)>;

/// A short try at a proof, and a full one. Neither depends on the heaps, so each is made once.
#[derive(Clone)]
pub(in crate::any) struct Tries<N: HeapSize> {
    first: Try<N>,
    second: Try<N>,
    /// The steps of the second, once it was begun.
    second_steps: Lock<Option<u64>>,
}

/// The proof, if one is found. For small heaps the second try is made only if it `is_needed`.
fn proof<'a, N: HeapSize>(
    rules: &Typed<N>,
    at: &At<'a, N, Tries<N>>,
    is_needed: bool,
) -> Reply<&'a Proof<N>> {
    let (unbegun, steps) = (|| Lock::new(None), at.bounds.proof_steps());
    let new = || Tries { first: Try::new(), second: Try::new(), second_steps: unbegun() };
    let tries = at.table(new, |tries, _, _| {
        if tries.second_steps.open().is_some_and(|before| before < steps) {
            (tries.second, tries.second_steps) = (Try::new(), unbegun());
        }
        Ok(())
    })?;
    let attempt = |table: &'a Try<N>, steps| {
        let new = || (Linear::of(rules.clone()).with_max_steps(steps), None);
        let found = table.get(at.root, at.bounds, new, |(rules, proof), _, meter| {
            let found = match at.is_misere {
                true => rules.solve_on(*meter).map(Proof::Misere),
                false => rules.solve_on(*meter).map(Proof::Normal),
            };
            found.map(|found| *proof = Some(found))
        });
        match found {
            Err(QueryError::Limit(_)) => Ok(None),
            found => found.map(|(_, proof)| proof.as_ref()),
        }
    };
    if let Some(proof) = attempt(&tries.first, FIRST_STEPS)? {
        return Ok(Some(proof));
    }
    let side = |heap: &N| heap.cast().unwrap_or(u64::MAX).saturating_add(1);
    let is_small = at.root.heaps().iter().map(side).fold(1, u64::saturating_mul) <= FEW_POSITIONS;
    if is_small && !is_needed && tries.second_steps.open().is_none() {
        return Ok(None);
    }
    let steps = *tries.second_steps.open().get_or_insert(steps);
    attempt(&tries.second, steps)
}
