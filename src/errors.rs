//! The six errors, and which call gives which.
//!
//! | Error | It says that | It comes from |
//! |---|---|---|
//! | [`RulesError`] | the parameters, code, name or text make no game or law | a game's constructor, parsing, or setting up a [`Board`] |
//! | [`IllegalMove`] | the rules do not allow the move | `play`, `after`, `check_move`, `parse_move` |
//! | [`QueryError`] | a question met a limit or a cycle, or was stopped, or a law is false | every `checked_` question, a [`Solver`], a [`Loopy`], a [`Board`], [`Linear::solve`], [`Linear::prove`], [`count_losing_tuples`] |
//! | [`LimitError`] | a table does not reach or cannot grow, no proof was found, or a position does not fit its game | a table's `solve`, `extend` and `period`, [`Linear::takes`], and other calls inside [`QueryError::Limit`] |
//! | [`TableError`] | the rules do not stay in a box | [`Tabulated`], [`sieve`] |
//! | [`BeattyError`] | a slope is wrong, or an answer is not proved or does not fit | the module [`beatty`] |
//!
//! For a function that asks questions of games, pick [`QueryError`]: `?` converts a `LimitError` to
//! it. For one that also makes games or plays moves, pick `Box<dyn Error>`. Only the error for a
//! false law says anything about who wins.

#[cfg(doc)]
use crate::{Board, Linear, Loopy, Solver, Tabulated, beatty, count_losing_tuples, sieve};
#[doc(inline)]
pub use crate::{
    beatty::BeattyError,
    solver::TableError,
    theory::{IllegalMove, LimitError, QueryError, RulesError},
};
