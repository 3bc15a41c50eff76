//! Ways to solve rules that you write in Rust. The [guide](crate::guide#pick-a-tool-for-your-rules) says
//! which to pick.
//!
//! Write the rules as a closure that gives the [`Successors`] of a position, or as a [`Splitting`]
//! if moves break a position into parts. For moves with names, implement [`Rules`](crate::Rules).
//! [`Solver`] has an example, and says how rules can [speed up](Solver#speed) a search.

// Rustdoc lists a type's methods in the order of these modules.
mod queries;

mod budget;
mod closure;
mod conjecture;
mod game;
mod genus;
mod keeper;
mod listing;
mod loopy;
mod measures;
mod memo;
mod pattern;
mod remoteness;
mod retrograde;
mod search;
mod table;
mod verdict;
mod walk;

pub(crate) use budget::{Budget, Limits};
pub use closure::{Splitting, Successors};
pub use conjecture::Counterexample;
pub use genus::Genus;
pub use loopy::Loopy;
pub use pattern::{DigitPattern, Pattern};
pub use queries::Solver;
#[doc(no_inline)]
pub use table::TableError;
pub use table::{TablePosition, Tabulated, sieve, sieve_closed};
pub use verdict::Verdict;
