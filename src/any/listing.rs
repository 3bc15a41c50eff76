//! The losing positions within a board's heaps.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use super::Board;
use super::answers::{Checked, Listed};
use super::kind::Kind;
use super::state::State;
use crate::size::{Amount, HeapSize, Span};
use crate::theory::fallible;
use crate::{FibonacciNim, FibonacciPosition, QueryError};

impl<N: HeapSize> Board<N> {
    /// The losing positions with no heap above the same heap here, lazily and in ascending order.
    /// An error is the last item.
    ///
    /// For Fibonacci Nim those are the heaps that lose at the start or, once a move was made, with
    /// the same [`max_take`](Self::max_take) as here.
    pub fn p_positions(&self) -> impl Iterator<Item = Result<Vec<N>, QueryError>> {
        fallible::flatten(self.answers(&self.state).map(|answers| -> Listed<'_, _> {
            match &self.game.kind {
                Kind::Fibonacci(game) => {
                    Box::new(self.losing_heaps(game).map(|heap| Ok(vec![heap?])))
                }
                _ => Box::new(
                    answers.list_losses(&self.state).map(|state| Ok(state?.heaps().to_vec())),
                ),
            }
        }))
    }

    /// How many items [`p_positions`](Self::p_positions) has.
    ///
    /// # Errors
    ///
    /// If the position is past a [limit](Self#limits). Where
    /// [no formula counts them](crate::Game::count_p_positions), also if the list is
    /// [too long](Self::with_max_positions).
    pub fn count_p_positions(&self) -> Result<Amount, QueryError> {
        let has_formula = match &self.game.kind {
            Kind::Nim(_)
            | Kind::Bash(_)
            | Kind::Matches(_)
            | Kind::Wythoff(_)
            | Kind::Fraenkel(_) => true,
            Kind::Staircase(_) => !self.game.is_misere,
            Kind::Fibonacci(_) | Kind::Moore(_) | Kind::Lasker(_) => false,
            Kind::Subtraction(_) | Kind::Octal(_) | Kind::TakeAndBreak(_) => !self.is_searched(),
        };
        if has_formula {
            return self.answers(&self.state)?.count_losses(&self.state);
        }
        let max_positions = self.max_listed;
        let too_many = QueryError::TooManyPositions { max_positions };
        // Heaps that are tried one by one may be many, though few of them lose.
        if self.max_take().is_some() && !self.lists_starts() && self.state.largest() > max_positions
        {
            return Err(too_many);
        }
        let count = self.p_positions().try_fold(0, |count, position| match position {
            Ok(_) if count == max_positions => Err(too_many.clone()),
            _ => position.map(|_| count + 1),
        });
        count.map(Amount::from)
    }

    /// Whether the losing heaps of Fibonacci Nim are the terms of its sequence.
    const fn lists_starts(&self) -> bool {
        self.is_start && !self.game.is_misere
    }

    fn losing_heaps<'a>(&'a self, game: &'a FibonacciNim<N>) -> Listed<'a, Checked<N>> {
        let last = &self.heaps()[0];
        if self.lists_starts() {
            return Box::new(game.losing_starts().take_while(move |heap| heap <= last).map(Ok));
        }
        Box::new(fallible::filter(Ok(Span::up_to(last)), move |heap: &N| {
            let state = State::Fibonacci(match self.max_take().filter(|_| !self.is_start) {
                Some(most) => FibonacciPosition { heap: heap.clone(), max_take: most.clone() },
                None => game.start(heap.clone()),
            });
            Ok(self.answers(&state)?.judge(&state)?.is_lose())
        }))
    }
}
