//! The losing positions within a board's heaps.

use alloc::vec::Vec;

use super::board::{Board, ask};
use super::entry::{At, Entry};
use super::games::{OneOf, with};
use super::question::{CountLosses, ListLosses, Listed, WhoWins, boxed};
use super::state::State;
use crate::size::{Amount, HeapSize};
use crate::theory::{Checked, QueryError, Rules, fallible};

impl<N: HeapSize> Board<N> {
    /// The losing positions with no heap above the same heap here, lazily and in ascending order.
    /// An error is the last item.
    ///
    /// For Fibonacci Nim those are the heaps that lose at the start or, once a move was made, with
    /// the same [`max_take`](Self::max_take) as here.
    pub fn p_positions(&self) -> impl Iterator<Item = Result<Vec<N>, QueryError>> {
        fallible::flatten(self.begin().losses(false))
    }

    /// How many items [`p_positions`](Self::p_positions) has.
    ///
    /// # Errors
    ///
    /// If the position is past a [limit](Self#limits). Where
    /// [no formula counts them](crate::Game::count_p_positions), also if the list is
    /// [too long](Self::with_max_positions).
    pub fn count_p_positions(&self) -> Result<Amount, QueryError> {
        if self.begin().game.kind.has_count()
            && let Some(count) = self.formula::<CountLosses>(&self.state)?
        {
            return Ok(count);
        }
        let max_positions = self.bounds.few();
        let count = self.losses(true)?.try_fold(0, |count, position| match position {
            Ok(_) if count == max_positions => Err(QueryError::TooManyPositions { max_positions }),
            _ => position.map(|_| count + 1),
        });
        count.map(Amount::from)
    }

    /// A count has the steps of one search for the whole list, and a lazy list for each item.
    fn losses(&self, is_counted: bool) -> Checked<Listed<'_, Vec<N>>> {
        let (is_misere, listed) = (self.game.is_misere(), self.formula::<ListLosses>(&self.state));
        let mut budget = self.list_budget();
        let mut judge = move |state: &State<N>| {
            budget.next_query(state)?;
            let formula = self.formula::<WhoWins>(state)?;
            let outcome = formula.map_or_else(|| self.search(state, &mut budget), Ok)?;
            if !is_counted && (outcome.is_lose() || !is_misere) {
                budget.forgive_steps();
            }
            Ok(outcome)
        };
        let max_tried = if is_counted { self.bounds.few() } else { u64::MAX };
        if let Some(own) = ask!(self, &self.state, |game, at| game.losses(at, judge, max_tried))? {
            return Ok(own);
        }
        if let Some(listed) = listed? {
            if !is_counted {
                return Ok(listed);
            }
            let bits = self.heaps().iter().map(N::bit_len).max().unwrap_or(0);
            return Ok(boxed(listed.map(move |heaps| {
                // A formula may choose each digit of each heap with a look at all the others.
                let heaps = heaps?;
                let digits = bits * heaps.iter().filter(|heap| !heap.is_zero()).count() as u64;
                (0..=digits / 32).try_for_each(|_| budget.list(&heaps))?;
                Ok(heaps)
            })));
        }
        let states = self.game.kind.positions(&self.state);
        Ok(boxed(fallible::filter_map(Ok(states), move |state: State<N>| {
            Ok(judge(&state)?.is_lose().then(|| state.heaps().to_vec()))
        })))
    }
}
