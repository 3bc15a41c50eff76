//! The losing positions within a board's heaps.

use alloc::vec::Vec;

use super::board::{Board, ask};
use super::entry::{At, Entry};
use super::games::{OneOf, with};
use super::question::{CountLosses, ListLosses, Listed, WhoWins};
use super::state::State;
use crate::size::{Amount, HeapSize};
use crate::theory::{Checked, QueryError, fallible};

impl<N: HeapSize> Board<N> {
    /// The losing positions with no heap above the same heap here, lazily and in ascending order.
    /// An error is the last item.
    ///
    /// For Fibonacci Nim those are the heaps that lose at the start or, once a move was made, with
    /// the same [`max_take`](Self::max_take) as here.
    pub fn p_positions(&self) -> impl Iterator<Item = Result<Vec<N>, QueryError>> {
        fallible::flatten(self.losses(u64::MAX))
    }

    /// How many items [`p_positions`](Self::p_positions) has.
    ///
    /// # Errors
    ///
    /// If the position is past a [limit](Self#limits). Where
    /// [no formula counts them](crate::Game::count_p_positions), also if the list is
    /// [too long](Self::with_max_positions).
    pub fn count_p_positions(&self) -> Result<Amount, QueryError> {
        if self.game.kind.has_count()
            && let Some(count) = self.formula::<CountLosses>(&self.state)?
        {
            return Ok(count);
        }
        let max_positions = self.max_listed;
        let count = self.losses(max_positions)?.try_fold(0, |count, position| match position {
            Ok(_) if count == max_positions => Err(QueryError::TooManyPositions { max_positions }),
            _ => position.map(|_| count + 1),
        });
        count.map(Amount::from)
    }

    fn losses(&self, max_tried: u64) -> Checked<Listed<'_, Vec<N>>> {
        let judge = |state: &State<N>| self.answer::<WhoWins>(state);
        let own = ask!(self, &self.state, |game, at| game.losses(at, judge, max_tried))?;
        own.map_or_else(|| self.answer::<ListLosses>(&self.state), Ok)
    }
}
