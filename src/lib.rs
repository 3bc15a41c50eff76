//! Perfect play for impartial games: who wins, every winning move, and the losing positions, exact
//! at any size.
//!
//! It has theorems for the classic [games] of heaps, coins and graphs. It also
//! [solves a game of your own](#solve-a-game-of-your-own) from its rules, with a proof.
//! [What do you want?](#what-do-you-want) finds the tool for a task, and the [guide] has worked examples.
//!
//! # Who wins?
//!
//! Import the trait [`Game`] with the game. An [`Outcome`] is always for the player to move, and a *P-position*
//! is one that this player loses.
//!
//! ```
//! use impartial::{Bash, Beatty, Game, Matches, Nim, Outcome, Take, Wythoff};
//!
//! // Bash's game: take 1 to 3 from one heap.
//! assert_eq!(Bash::new(3).winning_move(&10), Some(2));
//!
//! // Wythoff's game: take from one heap, or the same from both.
//! let losing: Vec<_> = Wythoff::new().p_positions(&[5, 5]).collect();
//! assert_eq!(losing, [[0, 0], [1, 2], [2, 1], [3, 5], [5, 3]]);
//!
//! // Nim: take any number from one heap.
//! assert_eq!(Nim::new().winning_move(&[3, 4, 5]), Some(Take { heap: 0, count: 2 }));
//!
//! // The match game: take 1 to 3 from one heap, and the last match loses.
//! assert_eq!(Matches::new(3).outcome(&[2, 2]), Outcome::Lose);
//!
//! // A Beatty sequence: the sum of ⌊n√2⌋ for n up to 77.
//! assert_eq!(Beatty::new("sqrt(2)".parse()?)?.sum(&77), Some(4208));
//! # Ok::<(), impartial::BeattyError>(())
//! ```
//!
//! Each has a page with its theorem and proof: [Bash](games::bash), [Wythoff](games::wythoff),
//! [Nim](games::nim), [the match game](games::matches) and [Beatty sequences](beatty).
//!
//! # Play a move
//!
//! ```
//! use impartial::{Game, Nim, Rules, Take};
//!
//! let (nim, mut heaps) = (Nim::new(), vec![7, 11, 13]);
//! let mv = nim.best_move(&heaps).unwrap(); // `None` only when the game is over
//! assert_eq!(mv.to_string(), "take 1 from the 1st heap");
//! nim.play(&mut heaps, &mv)?;
//!
//! let slip = nim.play(&mut heaps, &Take { heap: 0, count: 9 });
//! assert_eq!(slip.unwrap_err().to_string(), "that heap holds only 6");
//! # Ok::<(), impartial::IllegalMove>(())
//! ```
//!
//! # Solve a game of your own
//!
//! Write its rules as one line of text. [`Linear`] looks for the losing positions, and proves them for all sizes.
//! It often finds a short formula for them too, a [`Law`].
//!
//! ```
//! use impartial::{Game, Linear};
//!
//! // Take an even number from one heap, or the same number from both.
//! let rules: Linear = "{x, y} -> (x - 2k, y) | (x - k, y - k)".parse()?;
//! let game = rules.solve()?;
//! assert_eq!(game.law().unwrap().to_string(), "{x, y}: x = floor(n*sqrt(2)/2) and y = x + n for n >= 0");
//!
//! let left = game.winning_move(&[10u64.pow(18), 2 * 10u64.pow(18)]);
//! assert_eq!(left, Some(vec![707106781186547524, 1707106781186547524]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Linear::prove`] checks a law of your own. [`Linear::solve_values`] proves Grundy values, which add over many
//! heaps. The [guide] shows each, and what to do where no proof is found.
//!
//! # Huge numbers
//!
//! `new` counts in `u64`. `generic` counts in any [`HeapSize`], from `u8` to `BigUint`, and formulas
//! are exact up to and including its `MAX`.
//!
//! ```
//! use impartial::{BigUint, Game, Outcome, Wythoff};
//!
//! let (game, googol) = (Wythoff::generic(), BigUint::from(10u8).pow(100));
//! let partner = game.partner(&googol).unwrap();
//! assert_eq!(game.outcome(&[googol, partner]), Outcome::Lose);
//! ```
//!
//! # What do you want?
//!
//! | To play | Use |
//! |---|---|
//! | with takes from a range, from a fixed set, or up to a fraction | [`Bash`], [`Subtraction`], [`MaximumNim`] |
//! | Fibonacci Nim, Kayles, coin turning and other games with a name | the list of [`games`] |
//! | on a tree or a graph | [`Hackenbush`], [`Geography`], and the guide for [tokens on arcs](guide#play-on-a-graph) |
//! | several games side by side | [`Heaps`], [`Sum`], and their [`Grundy`] values |
//! | so that the last move loses | [`Misere`]; for octal games [`MisereTable`] |
//! | as the opponent in a program, with the game chosen at run time | [`AnyGame`], [`Board`] |
//!
//! | For rules of your own | Use |
//! |---|---|
//! | prove who wins at any size | [`Linear::solve`] |
//! | find a formula for the losing positions, or check one | [`LinearSolution::law`], [`Linear::prove`] |
//! | play a rule for one heap on many large heaps | [`Linear::solve_values`], as the guide [shows](guide#one-rule-many-heaps) |
//! | solve rules that are written in Rust | [`Solver`], or [another tool](guide#pick-a-tool-for-your-rules) |
//! | guess a pattern from a table, and check it | [`DigitPattern`], [`Pattern`], [`Quadratic::guess_slope`], [`Solver::counterexample_among`] |
//!
//! | To | Use |
//! |---|---|
//! | show why a position wins, and how to find the move | [`Board::explain`] |
//! | win in the fewest turns | [`Remoteness`] |
//! | count the losing positions | [`Game::count_p_positions`]; modulo a number, [`count_losing_tuples`] |
//! | get an error at a limit, and no panic | the `checked_` methods, and the page of [`errors`] |
//! | show progress, set a deadline, or cancel | [`Solver::with_progress`], [`Board::with_progress`] |
//! | add or multiply nimbers | [`Nimber`] |
//! | sum ⌊nα + β⌋ for a slope such as e, π or −3/7 | [`RealBeatty`]; for a rational slope, [`beatty::floor_sum`] |
//!
//! Moves, tables, errors and the solver's types have their pages in the modules. They can be imported from the
//! crate root too: `use impartial::Take`.
//!
//! # Limits
//!
//! Tables, searches and proofs have limits, which their pages state. Past a limit, a method that returns a
//! `Result` fails. The others panic, and have `checked_` twins, much as indexing has `get`.
//!
//! No number wraps around. This is what becomes of one that would pass its width's `MAX`:
//!
//! | The number | The call gives |
//! |---|---|
//! | a partner, a pair, a term or a sum of a [`Beatty`] sequence, a guessed value | `None`, or the end of the list |
//! | an answer of [`RealBeatty`] or [`beatty::floor_sum`] | an error |
//! | a count of positions or of turns | an [`Amount`], which has any size |
//! | a Grundy value of [`Lasker`], [`LinearValues`], [`Coins`], [`Tartan`] or a [`Sum`] | a value of a wider type |
//! | a heap after a move of [`Staircase`] | an error when the move is played |
//! | a heap after a move of [`Linear`] rules | a panic when a list of moves reaches it, or an error from the `checked_` twin |
//!
//! # Features
//!
//! - `std`, on by default, chooses AVX2 and carry-less multiplication at run time, lets threads
//!   share a [`Solver`], lets an [`OctalTable`] start a thread if you ask, and lets a search
//!   [measure its memory](Solver::with_max_memory). Without it the crate is `no_std`, and needs `alloc`.
//! - `serde` [stores](guide#store-a-game) games, boards, moves, outcomes and nimbers.
//! - `num` accepts the `BigUint` and `BigRational` of `num` 0.4, which come from num-bigint 0.4. The
//!   [`BigUint`] here is that of num-bigint 0.5.

#![no_std]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

mod any;
mod automaton;
pub mod beatty;
mod catalogue;
pub mod errors;
pub mod games;
pub mod guide;
mod linear;
pub mod quotient;
mod size;
pub mod solver;
mod theory;

pub use any::{AnyGame, AnyMove, Board};
#[doc(inline)]
pub use beatty::Beatty;
#[doc(inline)]
pub use games::{
    bash::Bash,
    coins::{Coins, Tartan},
    fibonacci::FibonacciNim,
    fraenkel::Fraenkel,
    geography::Geography,
    hackenbush::Hackenbush,
    lasker::Lasker,
    matches::Matches,
    maximum::MaximumNim,
    moore::Moore,
    nim::Nim,
    octal::Octal,
    staircase::Staircase,
    subtraction::Subtraction,
    take_and_break::TakeAndBreak,
    wythoff::Wythoff,
};
pub use linear::{Law, Linear, LinearSolution, LinearValues};
#[doc(no_inline)]
pub use num_bigint::BigUint;
#[doc(no_inline)]
pub use short_paths::*;
pub use size::{Amount, HeapSize, Widen};
pub use theory::{
    Convention, Game, Grundy, Heaps, Misere, MiserePlay, Nimber, NormalPlay, Outcome, Owned,
    Remoteness, Rules, Sum, count_losing_tuples, mex,
};

/// Names at the crate root that the manual shows only in their own modules. Rustdoc would give
/// each a line on the front page, if it were not behind a glob.
mod short_paths {
    pub use crate::beatty::{Quadratic, Real, RealBeatty, WythoffArray, Zeckendorf};
    pub use crate::errors::*;
    pub use crate::games::coins::{Turn, TurnGrid};
    pub use crate::games::fibonacci::FibonacciPosition;
    pub use crate::games::geography::{GeographyPosition, Visit};
    pub use crate::games::hackenbush::Cut;
    pub use crate::games::moore::TakeMany;
    pub use crate::games::octal::{MisereTable, OctalTable, Split};
    pub use crate::games::staircase::StepDown;
    pub use crate::games::take_and_break::{Break, TakeAndBreakTable};
    pub use crate::games::wythoff::WythoffTable;
    pub use crate::games::{InHeap, InSum, Period, Take, TakePair};
    pub use crate::quotient::Quotient;
    pub use crate::solver::{
        Counterexample, DigitPattern, Genus, Loopy, Pattern, Solver, Splitting, Successors,
        TablePosition, Tabulated, Verdict, sieve,
    };
}

/// Runs the README's code as a test.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
