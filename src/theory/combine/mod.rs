//! Games made of other games: sums, misère play, references and boxes.

mod by_values;
mod forward;
pub(crate) mod heaps;
mod misere;
pub(crate) mod misere_nim;
mod pointers;
mod sum;

pub(crate) use by_values::{by_values, count_zeros, positions_of_value};
pub(crate) use forward::{forward, forward_rules};
pub use heaps::{Heaps, InHeap};
pub use misere::Misere;
pub(crate) use misere::{MisereFormula, MisereRemoteness};
pub use sum::{InSum, Sum};
