//! A game chosen at run time.
//!
//! `games` has a file for each game. The game's `Entry` gives its name and its rules, and lists its `Method`s. The
//! `driver` puts a board's questions to the methods in order. `search` and `quotient` are methods that several
//! games share.

mod board;
mod driver;
mod entry;
mod explain;
mod game;
mod games;
mod kept;
mod listing;
mod method;
mod moves;
mod name;
mod notation;
mod one_of;
mod question;
mod quotient;
mod rules;
mod search;
mod sentence;
mod state;
#[cfg(feature = "serde")]
mod stored;
mod turns;
mod working;

pub use board::Board;
pub use game::AnyGame;
pub use moves::AnyMove;
