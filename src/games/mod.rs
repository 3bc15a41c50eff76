//! One page for each game: its rules, its theorem with a proof, an example and its costs.
//!
//! The types are also at the crate root. The cost here is that of one outcome, for h heaps of b
//! binary digits. "Search" means that a [`Solver`] gives the answer. For a game that is not here, write its
//! rules as [`Linear`] text.
//!
//! | Game | Type | A position loses when | Cost | [`Grundy`] values | [`Misere`] play |
//! |---|---|---|---|---|---|
//! | [Take 1 to m](bash) | [`Bash`] | m + 1 divides the heap | a product | formula | formula |
//! | [Wythoff's](wythoff) | [`Wythoff`] | it is (⌊kφ⌋, ⌊kφ⌋ + k) | 2 products | [`WythoffTable`] | formula |
//! | [Nim](nim) | [`Nim`] | the heaps' xor is 0 | h xors | formula | formula |
//! | [Matches](mod@matches) | [`Matches`] | its heaps mod (m + 1) lose in misère Nim | h remainders | none | always misère |
//! | [t-Wythoff](fraenkel) | [`Fraenkel`] | it is (⌊kα⌋, ⌊kα⌋ + tk) | a division, a term | search | formula |
//! | [Fibonacci Nim](fibonacci) | [`FibonacciNim`] | its smallest part may not be taken | b look-ups | search | formula |
//! | [Maximum Nim](maximum): take at most p/q | [`MaximumNim`] | Levine's recursion ends at 0 | about q/p steps | formula | formula |
//! | [Moore's Nim](moore) | [`Moore`] | k + 1 divides each digit's count of ones | h·b steps | search | formula |
//! | [Staircase Nim](staircase) | [`Staircase`] | the odd steps' xor is 0 | h/2 xors | formula | formula |
//! | [Lasker's Nim](lasker) | [`Lasker`] | its values' xor is 0 | h xors | formula | formula |
//! | [Subtraction](subtraction) | [`Subtraction`] | its value is 0 | a look-up | table, period | table, period |
//! | [Octal, Grundy's](octal) | [`Octal`] | its values' xor is 0 | h look-ups | [`OctalTable`] | [`MisereTable`] |
//! | [Hexadecimal codes](take_and_break) | [`TakeAndBreak`] | its values' xor is 0 | h look-ups | [`TakeAndBreakTable`] | search |
//! | [Coin turning](coins) | [`Coins`], [`Tartan`] | its heads' values' xor is 0 | a step a head | formula or table | search |
//! | [Green Hackenbush](hackenbush) | [`Hackenbush`] | its branches' xor is 0, once cycles are merged | a step an edge | formula | search |
//! | [Undirected geography](geography) | [`Geography`] | every maximum matching of the unvisited vertices covers each one that the token can go to | a matching | search | search |

pub mod bash;
pub mod coins;
pub mod fibonacci;
pub mod fraenkel;
pub mod geography;
pub mod hackenbush;
pub mod lasker;
pub mod matches;
pub mod maximum;
pub mod moore;
pub mod nim;
pub mod octal;
mod shared;
pub mod staircase;
pub mod subtraction;
pub mod take_and_break;
pub mod wythoff;

#[cfg(feature = "serde")]
pub use shared::Uncapped;
pub(crate) use shared::code::Code;
pub(crate) use shared::table::affordable;
pub use shared::{Period, Take, TakePair};

pub use crate::theory::{InHeap, InSum};
#[doc(no_inline)]
pub use crate::theory::{LimitError, RulesError};
#[cfg(doc)]
use crate::*;
