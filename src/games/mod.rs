//! One page for each game: its rules, its theorem with a proof, an example and its costs.
//!
//! The types are also at the crate root.

pub mod bash;
pub mod coins;
pub mod fibonacci;
pub mod fraenkel;
pub mod lasker;
pub mod matches;
pub mod moore;
pub mod nim;
pub mod octal;
mod shared;
pub mod staircase;
pub mod subtraction;
pub mod take_and_break;
pub mod wythoff;

pub use shared::{Period, RulesError, Take, TakePair};

pub use crate::theory::LimitError;
