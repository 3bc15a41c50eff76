//! Tries a board's methods in order, and sets their budgets.
//!
//! A proof, a quotient or a table may take seconds where a search ends at once, and the other way round. So each
//! method has a short try before any has a long one.

use alloc::string::String;
use core::iter;

use super::board::Board;
use super::method::{At, Method, Reply};
use super::question::Listed;
use super::state::State;
use crate::size::{Amount, HeapSize};
use crate::solver::{Budget, Limits};
use crate::theory::{Checked, Lock, Outcome, QueryError, Watch, fallible};

/// The steps of a short try at a proof, whatever the budget. Most proofs that are ever found take fewer.
const SHORT_PROOF: u64 = 1_500_000;
/// With at most this many tokens, or positions to list, even a long search is likely to end sooner than a long proof.
const FEW_TOKENS: u32 = 200;

const SEARCHED: &str = "every game ends its methods with a search";

/// Which of its two tries a method is given.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Effort {
    Short,
    Long,
}

/// One try at a question: by the methods that need no search, or by a search.
pub(super) enum Try<'a, N> {
    Methods(At<'a, N>),
    Search(At<'a, N>),
}

#[derive(Clone)]
pub(super) struct Driver {
    pub(super) max_heap: Option<u64>,
    /// The one budget, from which the moves, steps and bytes follow.
    pub(super) max_positions: u64,
    pub(super) watch: Watch,
    /// Whether a search has failed at these heaps. If so, a question that is asked again skips the early search.
    pub(super) has_failed: Lock<bool>,
    /// What the last proof that failed had tried.
    pub(super) no_proof: Lock<Option<String>>,
}

impl Driver {
    pub(super) fn new() -> Self {
        let (watch, has_failed, no_proof) = Default::default();
        Self { max_heap: None, max_positions: 2_000_000, watch, has_failed, no_proof }
    }

    /// The steps of a search or a table.
    pub(super) const fn steps(&self, effort: Effort) -> u64 {
        self.max_positions.saturating_mul(if matches!(effort, Effort::Short) { 8 } else { 64 })
    }

    pub(super) const fn proof_steps(&self, effort: Effort) -> u64 {
        if matches!(effort, Effort::Short) {
            SHORT_PROOF
        } else {
            self.max_positions.saturating_mul(50)
        }
    }

    /// The moves of a search.
    pub(super) const fn moves(&self, effort: Effort) -> u64 {
        if matches!(effort, Effort::Short) {
            self.max_positions / 10
        } else {
            self.max_positions.saturating_mul(25)
        }
    }

    pub(super) fn budget(&self, effort: Effort) -> Budget<'_> {
        let (max_moves, max_steps) = (self.moves(effort), self.steps(effort));
        let max_positions = self.max_positions.min(max_moves);
        // The memory has a floor, so that a small budget runs out of positions first.
        let max_memory = max_positions.saturating_mul(512).max(1 << 20);
        let limits = Limits { max_positions, max_moves, max_memory, max_steps, is_steady: true };
        Budget::new(limits, self.watch.meter())
    }

    /// The error of the last search, restated to name `max_positions`, the only limit on a search that the user
    /// sets.
    fn explain(&self, error: QueryError) -> QueryError {
        use QueryError::{TooManyMoves, TooManyPositions, TooManySteps, TooMuchMemory, Unproved};
        let max_positions = self.max_positions;
        match error {
            TooManyPositions { .. }
            | TooManyMoves { .. }
            | TooManySteps { .. }
            | TooMuchMemory { .. } => {
                let tried = self.no_proof.open().clone();
                tried.map_or(TooManyPositions { max_positions }, |tried| Unproved {
                    max_positions,
                    tried,
                })
            }
            other => other,
        }
    }
}

/// A `state` here is the board's position, a position within its heaps, or one that play reaches from it.
impl<N: HeapSize> Board<N> {
    /// Starts a user's question, whose steps count from 0.
    pub(super) fn begin(&self) -> &Self {
        self.driver.watch.begin();
        self
    }

    pub(super) fn at<'a>(&'a self, state: &'a State<N>, effort: Effort) -> At<'a, N> {
        let (is_misere, is_start) = (self.game.is_misere(), self.is_start);
        At { state, is_misere, is_start, root: &self.state, driver: &self.driver, effort }
    }

    /// The tries at a question about one position.
    pub(super) fn tries<'a>(&'a self, state: &'a State<N>) -> impl Iterator<Item = Try<'a, N>> {
        use Effort::{Long, Short};
        // Most questions end at the first try, so the others are chosen only after it.
        let later = iter::once_with(move || {
            // A search that cannot try all the moves ends only if an early move wins, so a short search is enough.
            let moves = self.game.kind.fewest_moves(state);
            let last = if moves > self.driver.moves(Long) { Short } else { Long };
            let early = if self.state.tokens() <= Amount::from(FEW_TOKENS) { last } else { Short };
            let is_early = moves <= self.driver.moves(early) && !*self.driver.has_failed.open();
            let search = |effort| Try::Search(self.at(state, effort));
            let long = Some(Try::Methods(self.at(state, Long)));
            [
                is_early.then(|| search(early)),
                long,
                (!is_early || early != last).then(|| search(last)),
            ]
        });
        iter::once(Try::Methods(self.at(state, Short))).chain(later.flatten().flatten())
    }

    /// The tries at a question about all the positions within the heaps. A search of them all is slow, so it comes
    /// last, unless they are few.
    pub(super) fn wide_tries(&self) -> impl Iterator<Item = Try<'_, N>> {
        let [short, long] =
            [Effort::Short, Effort::Long].map(|effort| self.at(&self.state, effort));
        let positions = self.heaps().iter().try_fold(1u32, |positions, heap| {
            positions.checked_mul(heap.cast::<u32>()?.checked_add(1)?)
        });
        let mut tries = [Try::Methods(short), Try::Methods(long), Try::Search(long)];
        if positions.is_some_and(|positions| positions <= FEW_TOKENS) {
            tries.swap(1, 2);
        }
        tries.into_iter()
    }

    /// The first answer that `ask` gets.
    pub(super) fn answer<'a, T>(
        &'a self,
        mut tries: impl Iterator<Item = Try<'a, N>>,
        ask: impl Fn(Try<'a, N>) -> Reply<T>,
    ) -> Checked<T> {
        Ok(self.go_on(&mut tries, None, &ask)?.0)
    }

    /// The first list that `ask` gets. Every method lists in the same order, so if a search fails midway, the next
    /// try skips the items already given and goes on.
    pub(super) fn list<'a, T: 'a>(
        &'a self,
        mut tries: impl Iterator<Item = Try<'a, N>>,
        ask: impl Fn(Try<'a, N>) -> Reply<Listed<'a, T>>,
    ) -> impl Iterator<Item = Checked<T>> {
        let (mut list, mut read, mut given) = (self.go_on(&mut tries, None, &ask), 0u64, 0);
        fallible::until_error(iter::from_fn(move || {
            loop {
                let (item, is_searched) = match &mut list {
                    Ok((items, is_searched)) => (items.next()?, *is_searched),
                    Err(error) => return Some(Err(error.clone())),
                };
                read += 1;
                match item {
                    Err(error) if is_searched => {
                        (list, read) = (self.go_on(&mut tries, Some(error), &ask), 0)
                    }
                    Ok(_) if read <= given => {}
                    item => {
                        given = read;
                        return Some(item);
                    }
                }
            }
        }))
    }

    /// The next answer, and whether a search gave it. The `failure` of a search leaves the question to
    /// the next try, unless it is a stop.
    fn go_on<'a, T>(
        &'a self,
        tries: &mut impl Iterator<Item = Try<'a, N>>,
        mut failure: Option<QueryError>,
        ask: &impl Fn(Try<'a, N>) -> Reply<T>,
    ) -> Checked<(T, bool)> {
        loop {
            match failure {
                Some(error @ (QueryError::Stopped | QueryError::Reentered)) => return Err(error),
                Some(_) => *self.driver.has_failed.open() = true,
                None => {}
            }
            let Some(next) = tries.next() else {
                return Err(self.driver.explain(failure.expect(SEARCHED)));
            };
            let is_search = matches!(next, Try::Search(_));
            match ask(next) {
                Ok(Some(answer)) => return Ok((answer, is_search)),
                Ok(None) => {}
                Err(error) if is_search => failure = Some(error),
                Err(error) => return Err(error),
            }
        }
    }

    /// The outcome by a search that has a whole budget to itself.
    pub(super) fn search_once(&self, at: At<'_, N>) -> Checked<Outcome> {
        self.search(at, &mut self.driver.budget(at.effort))
    }

    /// The outcome by the first of the game's searches that takes the position.
    pub(super) fn search(&self, at: At<'_, N>, budget: &mut Budget) -> Checked<Outcome> {
        Ok(self.methods.search(at, budget)?.expect(SEARCHED))
    }
}
