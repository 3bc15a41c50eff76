//! Sets of positions that an automaton tells by their digits. Nothing here knows of a game.
//!
//! Each number lies on a *track*. A *letter* is one digit of each track, and a word is read from the
//! most significant letter on. Shorter numbers are padded with zeros.

mod alphabet;
mod arithmetic;
mod bitmap;
mod function;
mod graph;
mod grid;
mod irrational;
mod learn;
mod machine;
mod minimise;
mod numeration;
mod paths;
mod predicate;
mod print;
mod projection;
mod reader;
mod sample;
mod set;
#[cfg(test)]
mod tests;
mod work;

pub(crate) use alphabet::{Alphabet, figure};
pub(crate) use bitmap::Bitmap;
pub(crate) use function::{DigitFunction, Scale};
pub(crate) use graph::Members;
pub(crate) use grid::Grid;
pub(crate) use irrational::{Multiples, Whole};
pub(crate) use learn::learn;
pub(crate) use machine::{Automaton, START, State};
pub(crate) use numeration::Numeration;
pub(crate) use paths::MoveSet;
pub(crate) use predicate::{Conjunction, MAX_LETTERS, Predicate};
pub(crate) use print::{Meaning, digraph};
pub(crate) use reader::Reader;
pub(crate) use sample::{Point, Sample};
pub(crate) use set::{DigitSet, big};
pub(crate) use work::{Halt, Work, Worked};

/// The most heaps in a position. Each one more multiplies the letters.
pub(crate) const MAX_HEAPS: usize = 6;

/// The heaps, and a value beside them.
pub(crate) const MAX_TRACKS: usize = MAX_HEAPS + 1;
