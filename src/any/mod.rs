//! A game chosen at run time.
//!
//! `entry` says what a board asks of a game, and `games` has the list of games and one file of
//! answers for each. A board knows no game.

mod board;
mod bounds;
mod entry;
mod explain;
mod game;
mod games;
mod listing;
mod moves;
mod name;
mod notation;
mod one_of;
mod question;
mod rules;
mod sentence;
mod short;
mod state;
#[cfg(feature = "serde")]
mod stored;
mod table;
mod turns;
mod unsolved;
mod working;

pub use board::Board;
pub use game::AnyGame;
pub use moves::AnyMove;
