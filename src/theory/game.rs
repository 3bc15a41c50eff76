//! Perfect play.

use core::borrow::Borrow;

use super::reach::successor;
use super::{Outcome, Owned, Rules};

/// A solved game: one that knows who wins, and how.
///
/// Games that rest on a table or a search have a limit. Past it these methods panic, and the
/// type's own `try_` methods return an error with the same message.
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
/// Each game has its own position and move types. To pick a game at run time, `match` on the
/// choice and call one generic function, such as `length`, from each arm.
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
    fn winning_moves(&self, position: &Self::Position) -> impl Iterator<Item = Self::Move> {
        self.moves(position)
            .filter(move |mv| self.outcome(successor(self, position, mv).borrow()).is_lose())
    }

    /// The first winning move. It is `None` in a lost position, and at the end of a misère game,
    /// which is won with no move left.
    #[must_use]
    fn winning_move(&self, position: &Self::Position) -> Option<Self::Move> {
        self.winning_moves(position).next()
    }

    /// The first winning move, else the first legal one. It is `None` only when the game is over.
    #[must_use]
    #[doc(alias = "optimal_move")]
    fn best_move(&self, position: &Self::Position) -> Option<Self::Move> {
        self.winning_move(position).or_else(|| self.moves(position).next())
    }

    /// The losing positions among [`positions(limit)`](Rules::positions), in ascending order.
    ///
    /// For a built-in game that is each one with no heap above the same heap of `limit`, so both
    /// `[1, 2]` and `[2, 1]`. The list is lazy, and skips the winning positions unseen.
    #[doc(alias = "losing_positions")]
    fn p_positions(&self, limit: &Self::Position) -> impl Iterator<Item = Owned<Self>> {
        self.positions(limit).filter(move |position| self.outcome(position.borrow()).is_lose())
    }
}
