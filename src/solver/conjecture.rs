//! Checks a guessed formula against search.

use core::borrow::Borrow;
use core::fmt;

use super::{SearchError, Solver};
use crate::theory::{Nimber, NormalPlay, Outcome, Owned, Rules};

/// A position where a guessed formula is wrong, from [`Solver::counterexample`].
///
/// # Example
///
/// ```
/// use impartial::{Bash, Outcome, Solver};
///
/// let solver = Solver::new(Bash::new(3));
/// let wrong = solver.counterexample(&100, |n| Outcome::lose_if(n % 3 == 0))?.unwrap();
/// assert_eq!(wrong.to_string(), "at 3 the guess says lose, but the answer is win");
/// # Ok::<(), impartial::SearchError<u64>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Counterexample<P, A = Outcome> {
    /// The smallest position where the two differ.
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

#[expect(clippy::type_complexity, reason = "an alias would hide the answer's shape in the docs")]
impl<R: Rules> Solver<R> {
    /// The smallest position within `limit` where `guess` has the wrong outcome, or `None` if it
    /// is right throughout.
    ///
    /// It checks [`positions(limit)`](Rules::positions). For your own rules those are the
    /// positions **reachable from** `limit`, unless you override that method: with takes of 2 and
    /// 4, a limit of 100 checks no odd heap, so check 99 as well.
    ///
    /// # Errors
    ///
    /// If the search meets endless play or runs past its budget. Unless the rules'
    /// [positions are lazy](Rules::positions_are_lazy), all that is reachable from `limit` must fit
    /// one query's budget.
    ///
    /// # Example: take a power of two
    ///
    /// ```
    /// use impartial::{Outcome, Solver};
    ///
    /// let solver = Solver::from_fn(|&n: &u64| (0..64).map_while(move |k| n.checked_sub(1 << k)));
    /// let wrong = solver.counterexample(&1000, |n| Outcome::lose_if(n % 4 == 0))?;
    /// assert_eq!(wrong.unwrap().position, 3);
    /// assert_eq!(solver.counterexample(&1000, |n| Outcome::lose_if(n % 3 == 0))?, None);
    /// # Ok::<(), impartial::SearchError<u64>>(())
    /// ```
    #[doc(alias("conjecture", "check", "verify", "对拍"))]
    pub fn counterexample(
        &self,
        limit: &R::Position,
        guess: impl FnMut(&R::Position) -> Outcome,
    ) -> Result<Option<Counterexample<Owned<R>>>, SearchError<Owned<R>>> {
        self.first_difference(limit, guess, Self::try_outcome)
    }

    /// As [`counterexample`](Self::counterexample), for a guess at the Grundy values.
    ///
    /// # Errors
    ///
    /// The same.
    pub fn grundy_counterexample(
        &self,
        limit: &R::Position,
        guess: impl FnMut(&R::Position) -> Nimber,
    ) -> Result<Option<Counterexample<Owned<R>, Nimber>>, SearchError<Owned<R>>>
    where
        R: Rules<Convention = NormalPlay>,
    {
        self.first_difference(limit, guess, Self::try_grundy)
    }

    fn first_difference<A: PartialEq>(
        &self,
        limit: &R::Position,
        mut guess: impl FnMut(&R::Position) -> A,
        answer: impl Fn(&Self, &R::Position) -> Result<A, SearchError<Owned<R>>>,
    ) -> Result<Option<Counterexample<Owned<R>, A>>, SearchError<Owned<R>>> {
        for position in self.try_positions(limit)? {
            let (guessed, actual) = (guess(position.borrow()), answer(self, position.borrow())?);
            if guessed != actual {
                return Ok(Some(Counterexample { position, guessed, actual }));
            }
        }
        Ok(None)
    }
}
