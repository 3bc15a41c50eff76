//! The losing positions within a board's heaps.

use alloc::vec::Vec;

use super::board::Board;
use super::driver::Try;
use super::method::{At, Method};
use super::question::{Listed, boxed, length};
use super::state::State;
use crate::size::{Amount, HeapSize};
use crate::theory::{QueryError, Rules, fallible};

impl<N: HeapSize> Board<N> {
    /// The losing positions with no heap above the same heap here, lazily and in ascending order.
    /// An error is the last item.
    ///
    /// For Fibonacci Nim those are the heaps that lose at the start or, once a move was made, with
    /// the same [`max_take`](Self::max_take) as here.
    pub fn p_positions(&self) -> impl Iterator<Item = Result<Vec<N>, QueryError>> {
        self.begin().list(self.wide_tries(), |by| match by {
            Try::Methods(at) => self.methods.losses(at),
            Try::Search(at) => Ok(Some(self.searched_losses(at, false))),
        })
    }

    /// How many items [`p_positions`](Self::p_positions) has.
    ///
    /// # Errors
    ///
    /// If the position or the [count](crate::Game::count_p_positions) is past a [limit](Self#limits).
    pub fn count_p_positions(&self) -> Result<Amount, QueryError> {
        self.begin().answer(self.wide_tries(), |by| match by {
            Try::Methods(at) => self.methods.count(at),
            Try::Search(at) => length(self.searched_losses(at, true)).map(Some),
        })
    }

    /// The losing positions, by search. A count gets the steps of one search in all, and a list gets them anew for
    /// each item.
    fn searched_losses<'a>(&'a self, at: At<'a, N>, is_counted: bool) -> Listed<'a, Vec<N>> {
        let mut budget = self.driver.budget(at.effort);
        budget.meter.start(&self.state);
        let states = self.game.kind.positions(&self.state);
        boxed(fallible::filter_map(Ok(states), move |state: State<N>| {
            budget.next_query(&state)?;
            let is_lost = self.search(At { state: &state, ..at }, &mut budget)?.is_lose();
            if is_lost && !is_counted {
                budget.reset_steps();
            }
            Ok(is_lost.then(|| state.into_heaps()))
        }))
    }
}
