//! Who wins when the moves run out.

use core::fmt::Debug;
use core::hash::Hash;

use super::Outcome;

trait Sealed {}

/// How a game ends: [`NormalPlay`] or [`MiserePlay`].
///
/// It is a type so that the compiler can refuse to add misère games by xor.
///
/// # Example
///
/// ```
/// use impartial::{Convention, MiserePlay, NormalPlay, Outcome};
///
/// assert_eq!(NormalPlay::TERMINAL, Outcome::Lose);
/// assert_eq!(MiserePlay::TERMINAL, Outcome::Win);
/// ```
#[expect(private_bounds, reason = "there are two conventions")]
pub trait Convention: Sealed + Copy + Debug + Eq + Hash + 'static {
    /// The outcome for a player who has no move.
    const TERMINAL: Outcome;
}

/// Whoever makes the last move wins.
///
/// # Example
///
/// ```
/// use impartial::{Game, Nim, NormalPlay, Outcome};
///
/// fn empty(game: impl Game<Position = [u64], Convention = NormalPlay>) -> Outcome {
///     game.outcome(&[])
/// }
/// assert_eq!(empty(Nim::new()), Outcome::Lose);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct NormalPlay;

/// Whoever makes the last move loses.
///
/// [`Misere`](crate::Misere) turns normal rules into these, and says how such a game ends.
///
/// # Example
///
/// ```
/// use impartial::{Game, Matches, Outcome};
///
/// assert_eq!(Matches::new(3).outcome(&[0]), Outcome::Win);
/// assert_eq!(Matches::new(3).winning_move(&[0]), None);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct MiserePlay;

impl Sealed for NormalPlay {}
impl Sealed for MiserePlay {}

impl Convention for NormalPlay {
    const TERMINAL: Outcome = Outcome::Lose;
}

impl Convention for MiserePlay {
    const TERMINAL: Outcome = Outcome::Win;
}
