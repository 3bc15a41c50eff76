//! What a game is: the traits, outcomes and nimbers, and the ways to combine games.

mod convention;
mod forward;
mod game;
mod grundy;
pub(crate) mod heaps;
mod illegal;
mod misere;
pub(crate) mod misere_nim;
mod nimber;
mod ordinal;
mod outcome;
pub(crate) mod product;
pub(crate) mod reach;
mod rules;
mod sum;
mod window;

pub use convention::{Convention, MiserePlay, NormalPlay};
pub(crate) use forward::{forward_rules, game_by_values};
pub use game::Game;
pub use grundy::Grundy;
pub use heaps::{Heaps, InHeap};
pub use illegal::IllegalMove;
pub use misere::Misere;
pub use nimber::{Nimber, mex};
pub(crate) use ordinal::Ordinal;
pub use outcome::Outcome;
pub(crate) use rules::Internal;
pub use rules::{Owned, Rules};
pub use sum::{InSum, Sum};
pub(crate) use window::Window;

/// Unwraps a `try_` method for the trait method beside it, which panics with the same message.
#[track_caller]
pub(crate) fn or_panic<T>(result: Result<T, impl core::fmt::Display>) -> T {
    match result {
        Ok(value) => value,
        Err(error) => panic!("{error}"),
    }
}
