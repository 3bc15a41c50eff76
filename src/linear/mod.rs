//! Rules as one line of text, and the way from them to a proved solution.
//!
//! `text` reads the notation, and `cases` reduces it to sums and comparisons. An answer rests on those two, on
//! `proof` and the automata that it calls, on `ending`, which shows that play ends, and on `plan`, which shows that
//! a position has finitely many moves. The `sample` and the learner only make guesses. Where they lead to no proof,
//! a `table` has the answers for small heaps. A table rests on `region` and `sweep` too.
//!
//! A `law` is text for a set of positions, and `claim` hands one to the proof. The `finder` looks for a short law,
//! and keeps only one that is proved.

mod cases;
mod claim;
mod cursor;
mod ending;
mod finder;
mod form;
mod fraction;
mod growing;
mod law;
mod lists;
mod options;
mod piece;
mod plan;
mod polyhedron;
mod proof;
mod region;
mod rulebook;
mod rules;
mod sample;
mod search;
mod solution;
mod sweep;
mod systems;
mod table;
mod takes;
mod text;
mod typed;
mod values;

pub(crate) use growing::Growing;
pub use law::Law;
pub use rules::Linear;
pub use solution::LinearSolution;
pub(crate) use table::{Outcomes, Values};
pub(crate) use text::is_rules;
pub(crate) use typed::Typed;
pub use values::LinearValues;
