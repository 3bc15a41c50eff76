//! A board's strongest move and turns left: by formula, by a short search, or not at all.

use super::board::budgeted;
use super::kind::Kind;
use super::moves::Variant;
use super::state::{Shape, State};
use super::{AnyGame, AnyMove, Board};
use crate::size::{Amount, HeapSize};
use crate::solver::Lock;
use crate::theory::{Internal, Plan};
use crate::{Grundy, Heaps, LimitError, Misere, QueryError, Remoteness, Rules, Solver};

/// Where the turns are unknown, how many winning moves are compared.
const CANDIDATES: usize = 100;

impl<N: HeapSize> Board<N> {
    /// How many turns the game lasts if the winner hurries and the loser delays: its
    /// [remoteness](Remoteness).
    ///
    /// Nim, Matches, Wythoff and one heap of Bash have it at any size. Elsewhere it is `None` if a
    /// [short search](Self::with_max_positions) does not find it, or has failed on fewer tokens.
    #[must_use]
    pub fn turns_left(&self) -> Option<Amount> {
        self.plan().map(|plan| plan.turns)
    }

    /// The move that wins soonest or, in a lost position, loses last. It is `None` only when the
    /// game is over.
    ///
    /// Where the [turns left](Self::turns_left) are unknown it still wins whatever can be won. It
    /// then prefers a large take, and in a lost position makes the first legal move.
    ///
    /// # Errors
    ///
    /// If the position is past a [limit](Self#limits), or if each winning move would make a heap too
    /// large for `N`, as can happen on a staircase.
    pub fn strongest_move(&self) -> Result<Option<AnyMove<N>>, QueryError> {
        if let Some(plan) = self.plan() {
            return Ok(plan.mv);
        }
        let mut has_overflow = false;
        let playable = self.winning_moves().filter(|mv| {
            let fit = |mv| self.game.kind.check_fit(&self.state, mv, Internal);
            let overflows = mv.as_ref().is_ok_and(|mv| fit(mv).is_err());
            has_overflow |= overflows;
            !overflows
        });
        // Each further move of a search would cost as much as the first.
        let mut winning = playable.take(if self.is_searched() { 1 } else { CANDIDATES });
        let largest = winning.try_fold(None, |best: Option<AnyMove<N>>, mv| {
            let mv = mv?;
            Ok::<_, QueryError>(best.filter(|best| best.summary().1 >= mv.summary().1).or(Some(mv)))
        })?;
        drop(winning);
        if largest.is_none() && has_overflow {
            return Err(LimitError::Overflow.into());
        }
        Ok(largest.or_else(|| self.moves().next()))
    }

    fn plan(&self) -> Option<Plan<AnyMove<N>>> {
        let (state, is_misere) = (&self.state, self.game.is_misere);
        match (&self.game.kind, self.heaps()) {
            (Kind::Nim(game), _) => either(&game.0, Shape::of(state), is_misere),
            (Kind::Bash(Misere(Heaps(game))), [heap]) => either(game, heap, is_misere),
            (Kind::Matches(game), heaps) => plan(game, heaps).ok(),
            (Kind::Wythoff(game), _) => either(&game.0, Shape::of(state), is_misere),
            (Kind::Fraenkel(game), _) => either(&game.0, Shape::of(state), is_misere),
            _ => self.quick.attempt(state, || match &self.quick.solver {
                Search::Normal(solver) => plan(solver, state),
                Search::Misere(solver) => plan(solver, state),
            }),
        }
    }
}

fn plan<N, G: Remoteness<Move: Variant<N>>>(
    game: G,
    position: &G::Position,
) -> Result<Plan<AnyMove<N>>, QueryError> {
    let turns = game.checked_remoteness(position)?;
    Ok(Plan { turns, mv: game.checked_strongest_move(position)?.map(Variant::into_any) })
}

fn either<'a, N, G>(
    game: &'a G,
    position: &G::Position,
    is_misere: bool,
) -> Option<Plan<AnyMove<N>>>
where
    G: Remoteness<Move: Variant<N>>,
    Misere<&'a G>: Remoteness<Position = G::Position, Move = G::Move>,
{
    if is_misere { plan(Misere(game), position) } else { plan(game, position) }.ok()
}

#[derive(Clone)]
enum Search<N: HeapSize> {
    Normal(Solver<Kind<N>>),
    Misere(Solver<Misere<Kind<N>>>),
}

/// A search on a small budget, for answers that a board can do without.
pub(super) struct QuickSearch<N: HeapSize> {
    solver: Search<N>,
    /// The fewest tokens on which it has failed. It tries no more than that again, so that many
    /// large positions do not each spend the whole budget.
    failed_on: Lock<Option<Amount>>,
}

impl<N: HeapSize> QuickSearch<N> {
    pub(super) fn new(AnyGame { kind, is_misere, .. }: &AnyGame<N>) -> Self {
        let solver = if *is_misere {
            Search::Misere(Solver::new(Misere(kind.clone())))
        } else {
            Search::Normal(Solver::new(kind.clone()))
        };
        Self { solver, failed_on: Lock::new(None) }
    }

    pub(super) fn with_max_moves(self, moves: u64) -> Self {
        let solver = match self.solver {
            Search::Normal(solver) => Search::Normal(budgeted(solver, moves, moves)),
            Search::Misere(solver) => Search::Misere(budgeted(solver, moves, moves)),
        };
        Self { solver, failed_on: Lock::new(None) }
    }

    pub(super) fn grundy(&self, state: &State<N>) -> Option<Amount> {
        let Search::Normal(solver) = &self.solver else { return None };
        self.attempt(state, || solver.checked_grundy(state)).map(|value| value.0.into())
    }

    fn attempt<T>(
        &self,
        state: &State<N>,
        search: impl FnOnce() -> Result<T, QueryError>,
    ) -> Option<T> {
        let (mut failed_on, tokens) = (self.failed_on.open(), state.tokens());
        if failed_on.as_ref().is_some_and(|failed| *failed <= tokens) {
            return None;
        }
        search().inspect_err(|_| *failed_on = Some(tokens)).ok()
    }
}

impl<N: HeapSize> Clone for QuickSearch<N> {
    fn clone(&self) -> Self {
        Self { solver: self.solver.clone(), failed_on: Lock::new(self.failed_on.open().clone()) }
    }
}
