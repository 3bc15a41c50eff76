//! What a game is: the traits, outcomes and errors. Its parts hold nimbers, the ways to combine
//! games, and the ways to list positions.

mod combine;
mod convention;
mod game;
mod grundy;
mod illegal;
mod limit;
mod listing;
pub(crate) mod nimber;
mod ordinal;
mod outcome;
mod query;
mod remoteness;
mod rules;

pub use combine::{Heaps, InHeap, InSum, Misere, Sum};
pub(crate) use combine::{MisereFormula, forward_rules, heaps, misere_nim};
pub use convention::{Convention, MiserePlay, NormalPlay};
pub use game::Game;
pub(crate) use game::checked_best_move;
pub use grundy::Grundy;
pub use illegal::IllegalMove;
pub use limit::LimitError;
pub(crate) use listing::{Window, count, fallible, product, reach, scan};
pub use nimber::{Nimber, mex};
pub(crate) use ordinal::Ordinal;
pub use outcome::Outcome;
pub use query::QueryError;
pub use remoteness::Remoteness;
pub(crate) use remoteness::{MisereRemoteness, Plan};
pub(crate) use rules::Internal;
pub use rules::{Owned, Rules};

/// Unwraps a fallible method for its plain twin, which panics with the same message.
#[track_caller]
pub(crate) fn or_panic<T>(result: Result<T, impl core::fmt::Display>) -> T {
    match result {
        Ok(value) => value,
        Err(error) => panic!("{error}"),
    }
}
