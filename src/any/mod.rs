//! A game chosen at run time.

mod answers;
mod board;
mod explain;
mod game;
mod kind;
mod listing;
mod moves;
mod name;
mod state;
#[cfg(feature = "serde")]
mod stored;
mod table;
mod turns;
mod words;

pub use board::Board;
pub use game::AnyGame;
pub use moves::AnyMove;
