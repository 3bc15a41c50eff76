//! Search, for rules with no formula.

// Rustdoc lists a type's methods in the order of these modules.
mod queries;

mod budget;
mod closure;
mod conjecture;
mod error;
mod footprint;
mod game;
mod genus;
mod keeper;
mod listing;
mod lock;
mod loopy;
mod memo;
mod remoteness;
mod retrograde;
mod search;
mod table;
mod twins;
mod verdict;
mod walk;

pub use closure::{Splitting, Successors};
pub use conjecture::Counterexample;
pub use error::SearchError;
pub use genus::Genus;
pub(crate) use lock::Lock;
pub use loopy::Loopy;
pub use queries::Solver;
pub use table::{TableError, TablePosition, Tabulated, sieve};
pub use verdict::Verdict;
