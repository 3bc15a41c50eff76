//! Rules as one line of text, and the way from them to a proved solution.
//!
//! `text` reads the notation, and `cases` reduces it to sums and comparisons.
//! An answer rests on those, on `proof` and the automata that it calls, on `ending`, which shows that play ends, and
//! on `plan`, which shows that a position has finitely many moves.
//! The `table` and the learner only make guesses.

mod cases;
mod cursor;
mod ending;
mod form;
mod options;
mod piece;
mod plan;
mod polyhedron;
mod proof;
mod rulebook;
mod rules;
mod search;
mod solution;
mod table;
mod takes;
mod text;
mod typed;

pub use rules::Linear;
pub use solution::LinearSolution;
pub(crate) use text::is_rules;
pub(crate) use typed::Typed;
