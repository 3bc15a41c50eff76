//! Search, for rules with no formula.

mod budget;
mod closure;
mod conjecture;
mod error;
mod footprint;
mod game;
mod listing;
mod lock;
mod loopy;
mod memo;
mod queries;
mod retrograde;
mod search;
mod table;
mod verdict;
mod walk;

pub use closure::{Splitting, Successors};
pub use conjecture::Counterexample;
pub use error::SearchError;
pub(crate) use lock::{Lock, open};
pub use loopy::Loopy;
pub use queries::Solver;
pub use table::{TableError, TablePosition, Tabulated, sieve};
pub use verdict::Verdict;
pub use walk::Genus;
