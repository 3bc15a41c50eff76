//! Perfect play for impartial games.
#![no_std]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

pub mod beatty;
pub mod games;
mod size;
mod solver;
mod theory;

#[doc(inline)]
pub use beatty::{Beatty, BeattyError, Quadratic, WythoffArray, Zeckendorf};
#[doc(inline)]
pub use games::{
    LimitError, Period, RulesError, Take, TakePair,
    bash::Bash,
    fibonacci::{FibonacciNim, FibonacciPosition},
    fraenkel::Fraenkel,
    matches::Matches,
    moore::{Moore, TakeMany},
    nim::Nim,
    octal::{Octal, OctalTable, Split},
    staircase::{Staircase, StepDown},
    subtraction::Subtraction,
    wythoff::{Wythoff, WythoffTable},
};
#[doc(no_inline)]
pub use num_bigint::BigUint;
pub use size::{Amount, HeapSize, Widen};
pub use solver::{Counterexample, SearchError, Solver, Splitting, Successors};
pub use theory::{
    Convention, Game, Grundy, Heaps, IllegalMove, InHeap, InSum, Misere, MiserePlay, Nimber,
    NormalPlay, Outcome, Owned, Rules, Sum, mex,
};
