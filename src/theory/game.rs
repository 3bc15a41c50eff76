//! Perfect play.

use super::scan::Loss;
use super::{Internal, LimitError, Outcome, Owned, QueryError, Rules, or_panic, scan};
use crate::size::Amount;

/// A solved game: one that knows who wins, and how.
///
/// Games that rest on a table or a search have a limit. Past it the plain methods panic, as
/// indexing does, and their `checked_` twins give a [`QueryError`] with the same message. That
/// holds through any nesting of sums, solvers, references and boxes.
///
/// # Without a formula
///
/// To solve rules of your own by formula, write [`outcome`](Self::outcome). If the formula has a
/// limit, state it in [`Rules::check_position`]. If it asks another game that can fail, override
/// [`checked_outcome`](Self::checked_outcome) too.
///
/// The other methods then try moves or positions one by one: up to 200 million for a count, for a
/// check of a move, or for each item of a list, and fewer if positions are long. Past that limit the
/// [error](LimitError::TooManyToTry) names the method that needs a formula too. The
/// [guide](crate::guide#from-your-formula-to-a-move) has a game that answers at any size.
///
/// # Example: play any game to its end
///
/// Generic code holds an [`Owned`] position, and lends it out with `borrow`.
///
/// ```
/// use std::borrow::Borrow;
/// use impartial::{Game, IllegalMove, Nim, Owned, Wythoff};
///
/// fn length<G: Game>(game: G, mut position: Owned<G>) -> Result<u32, IllegalMove> {
///     let mut turns = 0;
///     while let Some(mv) = game.best_move(position.borrow()) {
///         game.play(&mut position, &mv)?;
///         turns += 1;
///     }
///     Ok(turns)
/// }
///
/// assert_eq!(length(Wythoff::new(), [7, 7])?, 7);
/// assert_eq!(length(Nim::new(), vec![2, 2])?, 4);
/// # Ok::<(), IllegalMove>(())
/// ```
///
/// # Why is there no `dyn Game`?
///
/// Each game has its own position and move types. To pick a game of heaps at run time,
/// use [`AnyGame`](crate::AnyGame). For other games, call a generic function such as `length`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no formula for who wins",
    note = "`Solver::new(rules)` solves any `Rules` by search, misère sums too",
    note = "an `Octal` game is solved by its `solve` method"
)]
pub trait Game: Rules {
    /// Whether the player to move wins with perfect play.
    ///
    /// With no move left that is `Lose` under normal play, and **`Win` under misère play**.
    fn outcome(&self, position: &Self::Position) -> Outcome;

    /// The legal moves that leave the opponent lost, once each, in the order of
    /// [`moves`](Rules::moves).
    ///
    /// By default it [tries each move](Game#without-a-formula).
    fn winning_moves(&self, position: &Self::Position) -> impl Iterator<Item = Self::Move> {
        scan::plain(scan::moves(self, position, Loss))
    }

    /// The first winning move. It is `None` in a lost position, and at the end of a misère game,
    /// which is won with no move left.
    #[must_use]
    fn winning_move(&self, position: &Self::Position) -> Option<Self::Move> {
        self.winning_moves(position).next()
    }

    /// The first winning move, else the first legal one. It is `None` only when the game is over.
    ///
    /// It passes over a move that makes a heap too large for its type, if another is as good.
    ///
    /// It wins whatever can be won, but may be slow about it. An opponent in a program should play
    /// [`Remoteness::strongest_move`](crate::Remoteness::strongest_move).
    #[must_use]
    #[doc(alias = "optimal_move")]
    fn best_move(&self, position: &Self::Position) -> Option<Self::Move> {
        or_panic(scan::best_move(self, position, self.winning_move(position)))
    }

    /// The losing positions among [`positions(limit)`](Rules::positions), in ascending order.
    ///
    /// For a built-in game that is each one with no heap above the same heap of `limit`, so both
    /// `[1, 2]` and `[2, 1]`. The list is lazy, and skips the winning positions unseen. For rules
    /// of your own it is by default those **reachable from** `limit`.
    #[doc(alias = "losing_positions")]
    fn p_positions(&self, limit: &Self::Position) -> impl Iterator<Item = Owned<Self>> {
        scan::plain(scan::losses(self, limit))
    }

    /// How many items [`p_positions`](Self::p_positions) has.
    ///
    /// By default it counts the list. So do [`Tartan`](crate::Tartan) and, within the budget of one
    /// query, a [`Solver`](crate::Solver). The other built-in games count from a formula or from their table.
    /// [`Heaps`](crate::Heaps) and [`Sum`](crate::Sum) need only how often each part has each
    /// value, so at worst they list each part alone. To give a game of your own a formula, override
    /// [`checked_count_p_positions`](Self::checked_count_p_positions).
    ///
    /// # Limit
    ///
    /// The pages of [Moore's Nim](crate::games::moore) and [Fibonacci Nim](crate::games::fibonacci)
    /// state their limits. One more case has no fast count: many parts whose values are many and
    /// unevenly spread. Such are heaps of Bash or Matches with unlike limits past a huge largest
    /// take. For takes from 1 to m on h heaps, a count is made if h ≤ 38, or h·m ≤ 2²⁴, or no limit
    /// exceeds m. Past that it may be refused.
    ///
    /// # Example
    ///
    /// ```
    /// use impartial::{BigUint, Game, Nim, Wythoff};
    ///
    /// assert_eq!(Nim::new().count_p_positions(&[7, 11, 13]).get(), Some(88u64));
    /// assert_eq!(Wythoff::new().count_p_positions(&[5, 5]).to_string(), "5");
    ///
    /// // Any 99 heaps leave one choice for the last.
    /// let count = Nim::new().count_p_positions(&[u64::MAX; 100]);
    /// assert_eq!(count.get(), Some(BigUint::from(2u8).pow(64 * 99)));
    /// ```
    #[must_use]
    #[doc(alias = "count_losing_positions")]
    fn count_p_positions(&self, limit: &Self::Position) -> Amount {
        or_panic(self.checked_count_p_positions(limit))
    }

    /// [`outcome`](Self::outcome), without the panic.
    ///
    /// # Errors
    ///
    /// If the position is past a limit, or a search fails.
    #[inline]
    fn checked_outcome(&self, position: &Self::Position) -> Result<Outcome, QueryError> {
        self.check_query(position, Internal)?;
        Ok(self.outcome(position))
    }

    /// [`winning_moves`](Self::winning_moves), without the panic. An error is its last item.
    fn checked_winning_moves(
        &self,
        position: &Self::Position,
    ) -> impl Iterator<Item = Result<Self::Move, QueryError>> {
        scan::checked_moves(self, position, Loss, |_| self.winning_moves(position))
    }

    /// [`winning_move`](Self::winning_move), without the panic.
    ///
    /// # Errors
    ///
    /// If the position is past a limit, or a search fails.
    fn checked_winning_move(
        &self,
        position: &Self::Position,
    ) -> Result<Option<Self::Move>, QueryError> {
        self.checked_winning_moves(position).next().transpose()
    }

    /// [`best_move`](Self::best_move), without the panic.
    ///
    /// # Errors
    ///
    /// If the position is past a limit, or a search fails.
    fn checked_best_move(
        &self,
        position: &Self::Position,
    ) -> Result<Option<Self::Move>, QueryError> {
        scan::best_move(self, position, self.checked_winning_move(position)?)
    }

    /// [`p_positions`](Self::p_positions), without the panic. An error is its last item.
    fn checked_p_positions(
        &self,
        limit: &Self::Position,
    ) -> impl Iterator<Item = Result<Owned<Self>, QueryError>> {
        scan::checked_losses(self, limit)
    }

    /// [`count_p_positions`](Self::count_p_positions), without the panic.
    ///
    /// # Errors
    ///
    /// If `limit` or the count is past a limit, or a search fails.
    fn checked_count_p_positions(&self, limit: &Self::Position) -> Result<Amount, QueryError> {
        scan::count(self, limit)
    }

    /// Checks that the game's tables cover a position, and so all that lies within or below it.
    #[doc(hidden)]
    #[inline]
    fn check_query(&self, position: &Self::Position, _: Internal) -> Result<(), LimitError> {
        self.check_position(position)
    }
}
