//! Search, for rules with no formula.

mod budget;
mod closure;
mod conjecture;
mod error;
mod hash;
mod index;
mod lock;
mod memo;
mod queries;
mod search;

pub use closure::{Splitting, Successors};
pub use conjecture::Counterexample;
pub use error::SearchError;
pub use queries::Solver;
