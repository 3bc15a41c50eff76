//! Rules over a box of small numbers.

mod error;
mod fill;
mod grid;
mod sieve;
mod tabulated;

pub use error::TableError;
pub use grid::TablePosition;
pub use sieve::{sieve, sieve_closed};
pub use tabulated::Tabulated;
