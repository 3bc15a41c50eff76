//! Perfect play for impartial games: who wins, every winning move, and the losing positions, exact
//! at any size. It has Nim, Wythoff's game and their relatives by formula, subtraction and octal
//! games by proved periods, and a solver for rules that you write.
//!
//! # Who wins?
//!
//! An [`Outcome`] is always for the player to move. The methods come from the traits [`Game`],
//! [`Rules`] and [`Grundy`], so import those with the game.
//!
//! ```
//! use impartial::{Game, Matches, Nim, Outcome, Wythoff};
//!
//! assert_eq!(Nim::new().outcome(&[3, 4, 5]), Outcome::Win);
//! assert_eq!(Wythoff::new().outcome(&[3, 5]), Outcome::Lose);
//! assert_eq!(Matches::new(3).outcome(&[2, 2]), Outcome::Lose); // the last match loses
//! ```
//!
//! # What should I play?
//!
//! ```
//! use impartial::{Game, Nim, Rules, Take};
//!
//! let nim = Nim::new();
//! let mut heaps = vec![7, 11, 13];
//! assert_eq!(nim.winning_moves(&heaps).count(), 3);
//!
//! let mv = nim.best_move(&heaps).unwrap(); // `None` only when the game is over
//! assert_eq!(mv.to_string(), "take 1 from the 1st heap");
//! nim.play(&mut heaps, &mv)?;
//!
//! let slip = nim.play(&mut heaps, &Take { heap: 0, count: 9 });
//! assert_eq!(slip.unwrap_err().to_string(), "that heap holds only 6");
//! # Ok::<(), impartial::IllegalMove>(())
//! ```
//!
//! # List the losing positions
//!
//! ```
//! use impartial::{Game, Wythoff};
//!
//! let losing: Vec<_> = Wythoff::new().p_positions(&[5, 5]).collect();
//! assert_eq!(losing, [[0, 0], [1, 2], [2, 1], [3, 5], [5, 3]]);
//! ```
//!
//! # Huge numbers
//!
//! `new` counts in `u64`. `generic` counts in any [`HeapSize`], from `u8` to `BigUint`, which
//! this crate re-exports from `num-bigint`.
//!
//! ```
//! use impartial::{BigUint, Game, Outcome, Wythoff};
//!
//! let game = Wythoff::<BigUint>::generic();
//! let googol = BigUint::from(10u8).pow(100);
//! let partner = game.partner(&googol).unwrap();
//! assert_eq!(game.outcome(&[googol, partner]), Outcome::Lose);
//! ```
//!
//! # Add games
//!
//! [`Heaps`] plays any number of one game side by side, and [`Sum`] two unlike ones. [`Misere`]
//! makes the last move lose.
//!
//! ```
//! use impartial::{Bash, Game, Grundy, Heaps, Misere, Nim, Nimber, Octal, Outcome, Sum};
//!
//! assert_eq!(Heaps(Bash::new(3)).grundy(&[5, 7, 2, 5]), Nimber(1));
//! assert_eq!(Misere(Nim::new()).outcome(&[1, 1, 1]), Outcome::Lose);
//!
//! let kayles = Octal::kayles().solve(1000)?;
//! assert_eq!(Sum(Bash::new(3), kayles).outcome(&(7, vec![6])), Outcome::Lose);
//! # Ok::<(), impartial::LimitError>(())
//! ```
//!
//! # Write your own
//!
//! Give a [`Solver`] a closure from a position to those one move away, or implement [`Rules`] for
//! moves with names. Then guess the formula, and let it check.
//!
//! ```
//! use impartial::{Game, Outcome, Solver};
//!
//! // Take at most half of the heap.
//! let solver = Solver::from_fn(|&n: &u64| n.div_ceil(2)..n);
//! assert!(solver.p_positions(&40).eq([1, 3, 7, 15, 31]));
//!
//! let guess = |&n: &u64| Outcome::lose_if((n + 1).is_power_of_two());
//! assert_eq!(solver.counterexample(&500, guess)?, None);
//! # Ok::<(), impartial::SearchError<u64>>(())
//! ```
//!
//! # The games
//!
//! Each name leads to a page with the theorem and its proof. The cost is that of one outcome, for
//! h heaps of b binary digits.
//!
//! | Game | Type | A position loses when | Cost | [`Grundy`] | [`Misere`] |
//! |---|---|---|---|---|---|
//! | [Take 1 to m](games::bash) | [`Bash`] | m + 1 divides the heap | a division | yes | formula |
//! | [Nim](games::nim) | [`Nim`] | the heaps' xor is 0 | h xors | yes | formula |
//! | [Matches](games::matches) | [`Matches`] | its heaps mod (m + 1) lose in misère Nim | h divisions | no | it is |
//! | [Wythoff's](games::wythoff) | [`Wythoff`] | it is (⌊kφ⌋, ⌊kφ⌋ + k) | 2 products | [`WythoffTable`] | formula |
//! | [t-Wythoff](games::fraenkel) | [`Fraenkel`] | it is (⌊kα⌋, ⌊kα⌋ + tk) | a division, a term | search | formula |
//! | [Fibonacci Nim](games::fibonacci) | [`FibonacciNim`] | its smallest part may not be taken | b look-ups | search | search |
//! | [Moore's Nim](games::moore) | [`Moore`] | k + 1 divides each digit's count of ones | h·b steps | search | formula |
//! | [Staircase Nim](games::staircase) | [`Staircase`] | the odd steps' xor is 0 | h/2 xors | yes | search |
//! | [Subtraction](games::subtraction) | [`Subtraction`] | its value is 0, by table and period | a look-up | yes | formula |
//! | [Octal, Grundy's](games::octal) | [`Octal`], [`OctalTable`] | its values' xor is 0 | h look-ups | yes | search |
//! | Your own | [`Solver`] | every move leaves a win | a search | yes | search |
//!
//! The [`beatty`] module has the exact sequences ⌊nα + β⌋ behind Wythoff's game.
//!
//! # Limits
//!
//! - Formulas are exact up to and including the width's `MAX`. A call that makes a larger number
//!   returns an `Option`. A move in [`Staircase`] can outgrow its width, and is then refused.
//! - Tables and search have a limit that you can set. [`FibonacciNim`] has a fixed one, for vast
//!   factors and heaps. Past a limit the `try_` methods fail and the trait methods panic, as `get`
//!   and indexing do. A limit is never reported as a loss, or as value 0.
//! - Misère play ends in a `Win` with no winning move. Misère values do not add, so a misère sum
//!   needs a [`Solver`].
//! - Games are for two players with the same moves, and always end: no draws and no chance.
//!
//! # Features
//!
//! - `std`, on by default, chooses AVX2 at run time and lets threads share a [`Solver`]. Without it
//!   the crate is `no_std`, and needs `alloc`.
//! - `serde` stores moves, positions, outcomes, nimbers and games. A game is stored as its
//!   parameters, and loading checks them as its constructor does. The width is not stored, and a
//!   `BigUint` is a list of 32-bit digits, lowest first. For an [`OctalTable`], a [`WythoffTable`]
//!   or a [`Solver`], store the rules or the limit.

#![no_std]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

pub mod beatty;
pub mod games;
pub mod quotient;
mod size;
mod solver;
mod theory;

#[doc(inline)]
pub use beatty::*;
#[doc(inline)]
pub use games::{
    LimitError, Period, RulesError, Take, TakePair,
    bash::Bash,
    coins::*,
    fibonacci::{FibonacciNim, FibonacciPosition},
    fraenkel::Fraenkel,
    lasker::*,
    matches::Matches,
    moore::{Moore, TakeMany},
    nim::Nim,
    octal::*,
    staircase::{Staircase, StepDown},
    subtraction::Subtraction,
    take_and_break::*,
    wythoff::{Wythoff, WythoffTable},
};
#[doc(no_inline)]
pub use num_bigint::BigUint;
pub use quotient::*;
pub use size::{Amount, HeapSize, Widen};
pub use solver::*;
pub use theory::{
    Convention, Game, Grundy, Heaps, IllegalMove, InHeap, InSum, Misere, MiserePlay, Nimber,
    NormalPlay, Outcome, Owned, QueryError, Remoteness, Rules, Sum, mex,
};

/// Runs the README's code as a test.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
