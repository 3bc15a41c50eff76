//! The solver's questions and answers.

use core::borrow::Borrow;
use core::fmt;

use super::SearchError;
use super::budget::Budget;
use super::lock::{Lock, open};
use super::memo::Value;
use super::search::{Goal, Query, Search, Turns};
use super::walk::Walks;
use crate::theory::reach::successor;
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
/// # Speed
///
/// It prunes by itself. One search tries the moves in their order, and for an outcome it stops at
/// the first win. If that does not end soon, a second search takes turns with it. This one tries
/// first the options that have the fewest moves, and asks of each only what can still change the
/// answer. It gets most of the time in a shallow game with small values, as most board games are.
///
/// Your rules can help:
///
/// - [`parts`](Rules::parts) does the most. A position that falls apart then costs the sum of its
///   parts, not their product. Give `None` for a position in one piece, which spares a list.
/// - [`canonicalize`](Rules::canonicalize) divides the work by up to the number of symmetries. It
///   runs after every move, so keep it cheap.
/// - List first the [`moves`](Rules::moves) that are likely to win, or that leave little to play.
///   Both searches stop reading at a move that settles the question. If the list has an exact
///   `size_hint`, the moves of an option are counted without being listed.
///
/// **The rules must not query their own solver**, nor clone it. It is locked while they run, so
/// that would wait for ever, or panic. They may query another.
///
/// # Cycles
///
/// A cycle that the search meets is an error; [`Loopy`](crate::Loopy) solves such games. A query
/// may answer, rightly, without meeting a cycle that lies elsewhere in the game.
///
/// # Budget
///
/// One query may meet 20 million new positions and try 500 million moves, unless you set
/// [`with_max_positions`](Self::with_max_positions) or [`with_max_moves`](Self::with_max_moves).
/// The second search may spend as much again, so it never costs the first an answer. A list of
/// winning moves is one query. In a list of P-positions each position is one.
///
/// The solver holds at most 2 GiB, over all its queries, unless you set
/// [`with_max_memory`](Self::with_max_memory). A position takes about 12 bytes beside its own size,
/// and 40 more while the search is below it.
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
    pub(super) search: Lock<Search<Owned<R>>>,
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

    /// Sets how many new positions one query may meet. The memo is kept.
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
    ///
    /// A query that finds the memory full of what earlier ones left forgets that, and starts again.
    /// What a position owns, such as the items of a `Vec`, is estimated from the bytes that it feeds
    /// to a `Hasher`. One position may take a sixteenth of the budget, as a search works on copies.
    ///
    /// # Example: a list that grows for ever
    ///
    /// ```
    /// use impartial::{SearchError, Solver};
    ///
    /// let solver = Solver::from_fn(|list: &Vec<u8>| [list.repeat(2)]).with_max_memory(1 << 20);
    /// let error = solver.try_outcome(&vec![0]).unwrap_err();
    /// assert_eq!(error, SearchError::TooMuchMemory { max_memory: 1 << 20 });
    /// ```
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

    pub(super) fn into_rules(self) -> R {
        self.rules
    }

    pub(super) fn solve(
        &self,
        position: &R::Position,
        goal: Goal,
        budget: &mut Budget,
        turns: &mut Turns,
    ) -> Result<Value, SearchError<Owned<R>>> {
        Query { rules: &self.rules, search: &mut open(&self.search), budget, turns }
            .solve(position, goal)
    }

    /// The moves that leave this status, all on one budget.
    fn moves_to_status(
        &self,
        position: &R::Position,
        goal: Goal,
        status: u64,
    ) -> impl Iterator<Item = Result<R::Move, SearchError<Owned<R>>>> {
        let (mut budget, mut turns) = (self.budget, Turns::default());
        let known = self.rules.check_position(position).map_err(SearchError::Limit);
        fallible::filter(known.map(|()| self.rules.moves(position)), move |mv| {
            budget.spend_move()?;
            budget.admit(position)?;
            self.rules.check_fit(position, mv, Internal).map_err(SearchError::Limit)?;
            Ok(u64::from(self.solve(
                successor(&self.rules, position, mv).borrow(),
                goal,
                &mut budget,
                &mut turns,
            )?) == status)
        })
    }

    /// [`outcome`](Game::outcome), without the panic.
    ///
    /// # Errors
    ///
    /// If the search meets endless play or runs past its budget.
    pub fn try_outcome(&self, position: &R::Position) -> Result<Outcome, SearchError<Owned<R>>> {
        let status =
            self.solve(position, Goal::Outcome, &mut { self.budget }, &mut Turns::default())?;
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
        self.positions_where(limit, Goal::Outcome, |value| value == 0)
    }
}

impl<R: Rules<Convention = NormalPlay>> Solver<R> {
    /// [`grundy`](Grundy::grundy), without the panic.
    ///
    /// # Errors
    ///
    /// If the search meets endless play or runs past its budget.
    pub fn try_grundy(&self, position: &R::Position) -> Result<Nimber, SearchError<Owned<R>>> {
        Ok(Nimber(
            self.solve(position, Goal::Value, &mut { self.budget }, &mut Turns::default())?.into(),
        ))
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
        let holds = move |value| window.holds(&u64::from(value));
        self.positions_where(limit, Goal::Value, holds).map(|position| Ok(position?))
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
            .field("max_memory", &self.budget.max_memory)
            .finish_non_exhaustive()
    }
}
