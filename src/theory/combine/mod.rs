//! Games made of other games: sums, misère play, references and boxes.

mod forward;
pub(crate) mod heaps;
mod misere;
pub(crate) mod misere_nim;
mod sum;

pub(crate) use forward::{forward_rules, game_by_values};
pub use heaps::{Heaps, InHeap};
pub use misere::Misere;
pub use sum::{InSum, Sum};
