//! The solver's questions and answers.

use alloc::borrow::ToOwned;
use core::borrow::Borrow;
use core::fmt;

use super::SearchError;
use super::budget::Budget;
use super::lock::{Lock, open};
use super::memo::Status;
use super::search::{Goal, Query, Search};
use super::walk::Walks;
use crate::theory::reach::{Reached, successor};
use crate::theory::{
    Game, Grundy, Internal, Nimber, NormalPlay, Outcome, Owned, QueryError, Rules, Window,
    checked_best_move, fallible, forward_rules, or_panic,
};

/// Plays any [`Rules`] perfectly, by search.
///
/// It is a [`Game`] under normal and misère play, and a [`Grundy`] under normal play. It solves a
/// position once and remembers it between queries. It uses no recursion, so a game may be millions
/// of moves deep. With the `std` feature threads can share a solver; their queries take turns.
///
/// A query for the outcome stops at the first winning move. So it may answer, rightly, without
/// meeting a cycle that lies elsewhere in the game.
///
/// # Budget
///
/// One query may meet 20 million new positions and try 500 million moves, unless you set
/// [`with_max_positions`](Self::with_max_positions) or [`with_max_moves`](Self::with_max_moves).
/// A list of winning moves is one query. In a list of P-positions each position is one. A position
/// takes about 12 bytes beside its own size, and 40 more while the search is below it.
///
/// # Panics
///
/// The methods of `Game` and `Grundy` panic where their `checked_` twins give a [`QueryError`].
/// The solver's own `try_` methods give a [`SearchError`], which keeps the type of the position.
///
/// # Example: take one token, or half of an even heap
///
/// ```
/// use impartial::{Game, Grundy, Nimber, Solver};
///
/// let solver = Solver::from_fn(|&n: &u64| match n {
///     0 => vec![],
///     _ if n % 2 == 0 && n > 2 => vec![n - 1, n / 2],
///     _ => vec![n - 1],
/// });
/// assert_eq!(solver.winning_move(&10), Some(9)); // a move is the position that it leaves
/// assert_eq!(solver.grundy(&10), Nimber(1));
/// assert!(solver.p_positions(&10).eq([0, 2, 5, 7, 9]));
/// ```
#[doc(alias("search", "memoization", "brute force", "打表"))]
pub struct Solver<R: Rules> {
    rules: R,
    /// Unspent: each query takes a copy.
    pub(super) budget: Budget,
    search: Lock<Search<Owned<R>>>,
    pub(super) walks: Lock<Walks<Owned<R>>>,
}

impl<R: Rules> Solver<R> {
    /// A solver for these rules that knows nothing yet.
    #[must_use]
    pub fn new(rules: R) -> Self {
        Self {
            rules,
            budget: Budget::DEFAULT,
            search: Lock::new(Search::new()),
            walks: Lock::new(Walks::new()),
        }
    }

    /// Sets how many new positions one query may meet, which bounds its memory. The memo is kept.
    #[must_use]
    pub fn with_max_positions(mut self, max_positions: u64) -> Self {
        self.budget.max_positions = max_positions;
        self
    }

    /// Sets how many moves one query may try, which bounds its time. The memo is kept.
    #[must_use]
    pub fn with_max_moves(mut self, max_moves: u64) -> Self {
        self.budget.max_moves = max_moves;
        self
    }

    /// Sets how many bytes the solver may hold. The default is 2 GiB, or 1 GiB on a 32-bit target.
    #[must_use]
    pub fn with_max_memory(mut self, bytes: u64) -> Self {
        self.budget.max_memory = bytes;
        self
    }

    /// The rules that it solves.
    #[must_use]
    pub const fn rules(&self) -> &R {
        &self.rules
    }

    fn solve(
        &self,
        position: Owned<R>,
        goal: Goal,
        budget: &mut Budget,
    ) -> Result<Status, SearchError<Owned<R>>> {
        Query { rules: &self.rules, search: &mut open(&self.search), budget }.solve(position, goal)
    }

    /// The moves that leave this status, all on one budget.
    fn moves_to_status(
        &self,
        position: &R::Position,
        goal: Goal,
        status: u64,
    ) -> impl Iterator<Item = Result<R::Move, SearchError<Owned<R>>>> {
        let mut budget = self.budget;
        let known = self.rules.check_position(position).map_err(SearchError::Limit);
        fallible::filter(known.map(|()| self.rules.moves(position)), move |mv| {
            budget.spend_move()?;
            self.rules.check_fit(position, mv, Internal).map_err(SearchError::Limit)?;
            Ok(u64::from(self.solve(successor(&self.rules, position, mv), goal, &mut budget)?)
                == status)
        })
    }

    /// [`Rules::positions`], once it is known that listing them stays within the budget.
    pub(super) fn try_positions(
        &self,
        limit: &R::Position,
    ) -> Result<impl Iterator<Item = Owned<R>>, SearchError<Owned<R>>> {
        let mut budget = self.budget;
        let walk = || {
            Reached::walk(&self.rules, limit, SearchError::Limit, |new| {
                budget.spend_move()?;
                new.map_or(Ok(()), |_| budget.spend_position())
            })
        };
        let is_default = self.rules.lists_by_default(limit, Internal);
        let reached = (is_default || !self.rules.positions_are_lazy()).then(walk).transpose()?;
        let own = (!is_default).then(|| self.rules.positions(limit));
        Ok(reached.filter(|_| is_default).into_iter().flatten().chain(own.into_iter().flatten()))
    }

    /// [`outcome`](Game::outcome), without the panic.
    ///
    /// # Errors
    ///
    /// If the search meets endless play or runs past its budget.
    pub fn try_outcome(&self, position: &R::Position) -> Result<Outcome, SearchError<Owned<R>>> {
        let status = self.solve(position.to_owned(), Goal::Outcome, &mut { self.budget })?;
        Ok(Outcome::lose_if(status == 0))
    }

    /// [`winning_moves`](Game::winning_moves), without the panic. It is lazy, and an error is its
    /// last item.
    pub fn try_winning_moves(
        &self,
        position: &R::Position,
    ) -> impl Iterator<Item = Result<R::Move, SearchError<Owned<R>>>> {
        self.moves_to_status(position, Goal::Outcome, 0)
    }

    /// [`winning_move`](Game::winning_move), without the panic.
    ///
    /// # Errors
    ///
    /// If the search meets endless play or runs past its budget.
    pub fn try_winning_move(
        &self,
        position: &R::Position,
    ) -> Result<Option<R::Move>, SearchError<Owned<R>>> {
        self.try_winning_moves(position).next().transpose()
    }

    /// [`best_move`](Game::best_move), without the panic.
    ///
    /// # Errors
    ///
    /// If the search meets endless play or runs past its budget.
    pub fn try_best_move(
        &self,
        position: &R::Position,
    ) -> Result<Option<R::Move>, SearchError<Owned<R>>> {
        Ok(self.try_winning_move(position)?.or_else(|| self.rules.moves(position).next()))
    }

    /// [`p_positions`](Game::p_positions), without the panic. An error is its last item.
    ///
    /// Unless the rules' [positions are lazy](Rules::positions_are_lazy), all that is reachable
    /// from `limit` must fit one query's budget.
    pub fn try_p_positions(
        &self,
        limit: &R::Position,
    ) -> impl Iterator<Item = Result<Owned<R>, SearchError<Owned<R>>>> {
        let loses = |position: &Owned<R>| Ok(self.try_outcome(position.borrow())?.is_lose());
        fallible::filter(self.try_positions(limit), loses)
    }
}

impl<R: Rules<Convention = NormalPlay>> Solver<R> {
    /// [`grundy`](Grundy::grundy), without the panic.
    ///
    /// # Errors
    ///
    /// If the search meets endless play or runs past its budget.
    pub fn try_grundy(&self, position: &R::Position) -> Result<Nimber, SearchError<Owned<R>>> {
        Ok(Nimber(self.solve(position.to_owned(), Goal::Value, &mut { self.budget })?.into()))
    }
}

impl<R: Rules> Rules for Solver<R> {
    type Position = R::Position;
    type Move = R::Move;
    type Convention = R::Convention;

    forward_rules!(solver => solver.rules);
}

impl<R: Rules> Game for Solver<R> {
    fn outcome(&self, position: &R::Position) -> Outcome {
        or_panic(self.try_outcome(position))
    }

    fn winning_moves(&self, position: &R::Position) -> impl Iterator<Item = R::Move> {
        self.try_winning_moves(position).map(or_panic)
    }

    fn p_positions(&self, limit: &R::Position) -> impl Iterator<Item = Owned<R>> {
        self.try_p_positions(limit).map(or_panic)
    }

    fn checked_outcome(&self, position: &R::Position) -> Result<Outcome, QueryError> {
        Ok(self.try_outcome(position)?)
    }

    fn checked_winning_moves(
        &self,
        position: &R::Position,
    ) -> impl Iterator<Item = Result<R::Move, QueryError>> {
        self.try_winning_moves(position).map(|mv| Ok(mv?))
    }

    fn checked_best_move(&self, position: &R::Position) -> Result<Option<R::Move>, QueryError> {
        checked_best_move(self, position)
    }

    fn checked_p_positions(
        &self,
        limit: &R::Position,
    ) -> impl Iterator<Item = Result<Owned<R>, QueryError>> {
        self.try_p_positions(limit).map(|position| Ok(position?))
    }
}

impl<R: Rules<Convention = NormalPlay>> Grundy for Solver<R> {
    type Value = u64;

    fn grundy(&self, position: &R::Position) -> Nimber {
        or_panic(self.try_grundy(position))
    }

    fn moves_to_value(
        &self,
        position: &R::Position,
        value: Nimber,
    ) -> impl Iterator<Item = R::Move> {
        self.checked_moves_to_value(position, value).map(or_panic)
    }

    fn checked_grundy(&self, position: &R::Position) -> Result<Nimber, QueryError> {
        Ok(self.try_grundy(position)?)
    }

    fn checked_moves_to_value(
        &self,
        position: &R::Position,
        value: Nimber,
    ) -> impl Iterator<Item = Result<R::Move, QueryError>> {
        self.moves_to_status(position, Goal::Value, value.0).map(|mv| Ok(mv?))
    }

    fn positions_in(
        &self,
        limit: &R::Position,
        window: Window<u64>,
    ) -> impl Iterator<Item = Owned<R>> {
        self.checked_positions_in(limit, window).map(or_panic)
    }

    fn checked_positions_in(
        &self,
        limit: &R::Position,
        window: Window<u64>,
    ) -> impl Iterator<Item = Result<Owned<R>, QueryError>> {
        let holds =
            move |position: &Owned<R>| Ok(window.holds(&self.try_grundy(position.borrow())?.0));
        fallible::filter(self.try_positions(limit), holds).map(|position| Ok(position?))
    }
}

impl<R: Rules + Default> Default for Solver<R> {
    fn default() -> Self {
        Self::new(R::default())
    }
}

/// The copy has a memo of its own, which starts as this one.
impl<R: Rules + Clone> Clone for Solver<R> {
    fn clone(&self) -> Self {
        Self {
            rules: self.rules.clone(),
            budget: self.budget,
            search: Lock::new(open(&self.search).clone()),
            walks: Lock::new(open(&self.walks).clone()),
        }
    }
}

impl<R: Rules + fmt::Debug> fmt::Debug for Solver<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("rules", &self.rules)
            .field("max_positions", &self.budget.max_positions)
            .field("max_moves", &self.budget.max_moves)
            .finish_non_exhaustive()
    }
}
