//! Checks a guessed formula against search.

use alloc::borrow::ToOwned;
use core::borrow::Borrow;
use core::fmt;

use super::Solver;
use super::memo::Value;
use super::search::Goal;
use crate::theory::{Checked, Nimber, NormalPlay, Outcome, Owned, QueryError, Rules};

/// A position where a guessed formula is wrong, from [`Solver::counterexample_among`].
///
/// # Example
///
/// ```
/// use impartial::{Bash, Outcome, Solver};
///
/// let solver = Solver::new(Bash::new(3));
/// let wrong = solver.counterexample_among(0..=100, |n| Outcome::lose_if(n % 3 == 0))?.unwrap();
/// assert_eq!(wrong.to_string(), "at 3 the guess says lose, but the answer is win");
/// # Ok::<(), impartial::QueryError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Counterexample<P, A = Outcome> {
    /// The first position where the two differ.
    pub position: P,
    /// What the formula says.
    pub guessed: A,
    /// What search says.
    pub actual: A,
}

impl<P: fmt::Debug, A: fmt::Display> fmt::Display for Counterexample<P, A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { position, guessed, actual } = self;
        write!(f, "at {position:?} the guess says {guessed}, but the answer is {actual}")
    }
}

impl<R: Rules> Solver<R> {
    /// The first of these positions where `guess` has the wrong outcome, or `None` if it is right
    /// on all. The list is read lazily, and each position is one query.
    ///
    /// # Errors
    ///
    /// If the search meets endless play or runs past its budget.
    ///
    /// # Example: take 2 or 4
    ///
    /// ```
    /// use impartial::{Outcome, Solver};
    ///
    /// let solver = Solver::from_fn(|&n: &u64| (1..=2).filter_map(move |k| n.checked_sub(2 * k)));
    /// let wrong = solver.counterexample_among(0..=100, |n| Outcome::lose_if(n % 6 == 0))?;
    /// assert_eq!(wrong.unwrap().position, 1);
    /// # Ok::<(), impartial::QueryError>(())
    /// ```
    #[doc(alias("conjecture", "check", "verify", "对拍"))]
    pub fn counterexample_among(
        &self,
        positions: impl IntoIterator<Item: Borrow<R::Position>>,
        guess: impl FnMut(&R::Position) -> Outcome,
    ) -> Result<Option<Counterexample<Owned<R>>>, QueryError> {
        self.first_difference(positions, guess, OUTCOME)
    }

    /// As [`counterexample_among`](Self::counterexample_among), for a guess at the Grundy values.
    ///
    /// # Errors
    ///
    /// The same.
    ///
    /// # Example: single heaps of Lasker's Nim, where a move takes from a heap or splits it
    ///
    /// ```
    /// use impartial::{Nimber, Solver, Splitting};
    ///
    /// let solver = Solver::new(Splitting::new(|&n: &u64| {
    ///     (0..n).map(|left| vec![left]).chain((1..=n / 2).map(move |a| vec![a, n - a]))
    /// }));
    /// let guess = |heaps: &[u64]| match heaps[0] {
    ///     n if n % 4 == 3 => Nimber(n + 1),
    ///     n if n % 4 == 0 => Nimber(n - 1),
    ///     n => Nimber(n),
    /// };
    /// assert_eq!(solver.grundy_counterexample_among((1..=200).map(|n| [n]), guess)?, None);
    /// # Ok::<(), impartial::QueryError>(())
    /// ```
    pub fn grundy_counterexample_among(
        &self,
        positions: impl IntoIterator<Item: Borrow<R::Position>>,
        guess: impl FnMut(&R::Position) -> Nimber,
    ) -> Result<Option<Counterexample<Owned<R>, Nimber>>, QueryError>
    where
        R: Rules<Convention = NormalPlay>,
    {
        self.first_difference(positions, guess, VALUE)
    }

    fn first_difference<A: PartialEq>(
        &self,
        positions: impl IntoIterator<Item: Borrow<R::Position>>,
        mut guess: impl FnMut(&R::Position) -> A,
        (goal, answer): Question<A>,
    ) -> Checked<Option<Counterexample<Owned<R>, A>>> {
        let mut budget = self.list_budget(&());
        for position in positions {
            let position = position.borrow();
            let guessed = guess(position);
            budget.next_query(position)?;
            let actual = answer(self.ask(position, goal, &mut budget)?);
            if guessed != actual {
                return Ok(Some(Counterexample { position: position.to_owned(), guessed, actual }));
            }
        }
        Ok(None)
    }
}

/// What to search for, and how to read what the search gives.
type Question<A> = (Goal, fn(Value) -> A);
const OUTCOME: Question<Outcome> = (Goal::Outcome, |value| Outcome::lose_if(value == 0));
const VALUE: Question<Nimber> = (Goal::Value, |value| Nimber(value.into()));
