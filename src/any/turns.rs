//! A board's strongest move and turns left: by formula, by a short search, or not at all.

use super::board::Board;
use super::driver::{Effort, Try};
use super::entry::Entry;
use super::games::{OneOf, with};
use super::method::{AnyPlan, Method, Reply};
use super::moves::AnyMove;
use super::question::FindBest;
use crate::size::{Amount, HeapSize};
use crate::theory::{Checked, Internal, LimitError, QueryError, Rules};

/// Where the turns are unknown, how many winning moves are compared.
const CANDIDATES: usize = 100;

impl<N: HeapSize> Board<N> {
    /// How many turns the game lasts if the winner hurries and the loser delays: its
    /// [remoteness](crate::Remoteness).
    ///
    /// Nim, Matches, Wythoff and one heap of Bash have it at any size. Elsewhere it is `None` if a
    /// [short search](Self::with_max_positions) does not find it, or is [stopped](Self::with_progress).
    #[must_use]
    pub fn turns_left(&self) -> Option<Amount> {
        self.driver.watch.begin_prompt();
        Some(self.plan().ok()??.turns)
    }

    /// The move that wins soonest or, in a lost position, loses last. It is `None` only when the
    /// game is over.
    ///
    /// Where the [turns left](Self::turns_left) are unknown, the move still wins whatever can be won. The board
    /// then prefers a large take. In a lost position it makes the first legal move or, under rules as text, the
    /// last.
    ///
    /// # Errors
    ///
    /// If the position is past a [limit](Self#limits), or if every move as good would make a heap
    /// too large for `N`, as can happen on a staircase and under rules as text.
    pub fn strongest_move(&self) -> Result<Option<AnyMove<N>>, QueryError> {
        self.begin().strongest()
    }

    pub(super) fn strongest(&self) -> Reply<AnyMove<N>> {
        if let Some(plan) = self.plan()? {
            return Ok(plan.mv);
        }
        // Under a search each further winning move would cost as much as the first, so only one is read.
        let is_searched = self.takes_a_search()?;
        let (mut largest, mut has_overflow) = (None::<AnyMove<N>>, false);
        for mv in self.wins(&self.state).take(if is_searched { 1 } else { CANDIDATES }) {
            match mv.and_then(|mv| self.fitting(mv)) {
                Ok(mv) => {
                    largest = largest.filter(|best| best.summary().1 >= mv.summary().1).or(Some(mv))
                }
                Err(QueryError::Limit(LimitError::Overflow)) => has_overflow = true,
                Err(error) => return Err(error),
            }
        }
        if largest.is_none() && has_overflow {
            let other = self.answer(self.tries(&self.state), |by| match by {
                Try::Methods(at) => self.methods.ask::<FindBest>(at),
                Try::Search(at) => {
                    self.searched_wins(at, self.moves()).next().transpose().map(Some)
                }
            })?;
            return self.fitting(other.ok_or(LimitError::Overflow)?).map(Some);
        }
        let delay = || with!(&self.game.kind, game => game.delaying_move(&self.state));
        match largest.or_else(delay).or_else(|| self.moves().next()) {
            None if !self.is_over() => Err(LimitError::Overflow.into()),
            mv => Ok(mv),
        }
    }

    fn fitting(&self, mv: AnyMove<N>) -> Checked<AnyMove<N>> {
        self.game.kind.check_fit(&self.state, &mv, Internal)?;
        Ok(mv)
    }

    pub(super) fn plan(&self) -> Reply<AnyPlan<N>> {
        self.methods.plan(self.at(&self.state, Effort::Short))
    }
}
