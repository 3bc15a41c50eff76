//! Sets of positions that an automaton tells by their digits. Nothing here knows of a game.
//!
//! Each number lies on a *track*. A *letter* is one digit of each track, and a word is read from the
//! most significant letter on. Shorter numbers are padded with zeros.

mod alphabet;
mod arithmetic;
mod learn;
mod machine;
mod minimise;
mod numeration;
mod paths;
mod print;
mod projection;
mod reader;
mod sample;
mod set;
#[cfg(test)]
mod tests;
mod work;

pub(crate) use alphabet::Alphabet;
pub(crate) use learn::guesses;
pub(crate) use machine::{Automaton, START, State};
pub(crate) use numeration::Numeration;
pub(crate) use paths::Members;
pub(crate) use projection::Projection;
pub(crate) use reader::Reader;
pub(crate) use sample::Sample;
pub(crate) use set::{DigitSet, big};
pub(crate) use work::{Halt, Work, Worked};

/// The most heaps in a position. Each one more multiplies the letters.
pub(crate) const MAX_HEAPS: usize = 4;
