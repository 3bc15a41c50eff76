//! Search, for rules with no formula.

mod budget;
mod closure;
mod conjecture;
mod error;
mod footprint;
mod hash;
mod index;
mod lock;
mod memo;
mod pages;
mod queries;
mod read;
mod search;
mod table;
mod trend;
mod walk;

pub use closure::{Splitting, Successors};
pub use conjecture::Counterexample;
pub use error::SearchError;
pub use queries::Solver;
pub use table::*;
pub use walk::*;
