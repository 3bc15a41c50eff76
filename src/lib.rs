//! Perfect play for impartial games.
#![no_std]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

pub mod beatty;
mod size;
mod theory;

pub use beatty::{Beatty, BeattyError, Quadratic, WythoffArray, Zeckendorf};
pub use num_bigint::BigUint;
pub use size::{Amount, HeapSize, Widen};
pub use theory::{
    Convention, Game, Grundy, Heaps, IllegalMove, InHeap, InSum, Misere, MiserePlay, Nimber,
    NormalPlay, Outcome, Owned, Rules, Sum, mex,
};
