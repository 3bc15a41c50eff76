//! A tour past the [first page](crate): sums, opponents, rules of your own, limits and storage.
//!
//! # Add games
//!
//! [`Heaps`] plays any number of one game side by side, and [`Sum`] two unlike ones. [`Misere`]
//! makes the last move lose. Misère values do not add, so a misère sum needs a [`Solver`].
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
//! # Be the opponent
//!
//! An [`AnyGame`] is a built-in game of heaps by its name, and its [`Board`] does the rest. The example
//! `opponent` is a whole program to copy. Where the game's type is known, [`Remoteness`] gives the
//! same moves.
//!
//! ```
//! use impartial::AnyGame;
//!
//! let game: AnyGame = "wythoff".parse()?;
//! let mut board = game.board(&[7, 7])?;
//! let mv = board.strongest_move()?.unwrap();
//! assert_eq!(board.describe(&mv), "take 7 from both heaps");
//! println!("{}", board.explain()?);
//!
//! board.play(&mv)?;
//! assert!(board.is_over());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Write your own rules
//!
//! Give a [`Solver`] a closure from a position to those one move away, or implement [`Rules`] for
//! moves with names. Then guess the formula, and let it check.
//!
//! ```
//! use impartial::{Game, Outcome, Solver};
//!
//! // Take at most half of the heap.
//! let solver = Solver::from_fn(|&n: &u64| n.div_ceil(2)..n);
//! assert!((0..=40).filter(|n| solver.outcome(n).is_lose()).eq([0, 1, 3, 7, 15, 31]));
//!
//! let guess = |&n: &u64| Outcome::lose_if((n + 1).is_power_of_two());
//! assert_eq!(solver.counterexample(&500, guess)?, None);
//! # Ok::<(), impartial::SearchError<u64>>(())
//! ```
//!
//! A solver's `p_positions(&40)` lists only what play can reach from 40, which here leaves out 0.
//! Override [`Rules::positions`] to list more, or use a [`Tabulated`], which solves every heap.
//! The module [`solver`] says which method suits which game.
//!
//! # Ask without a panic
//!
//! Tables and searches have limits. The questions of [`Game`], [`Grundy`] and [`Remoteness`] have
//! `checked_` twins that give a [`QueryError`] there, however the games are nested. In a list, the
//! error is the last item. Generic code, and code that takes input from people, should use these.
//!
//! ```
//! use impartial::{Game, Heaps, Nim, Outcome, Subtraction, Sum};
//!
//! let squares = Subtraction::squares(100)?;
//! let game = Sum(Heaps(&squares), Nim::new());
//! assert_eq!(game.checked_outcome(&(vec![5, 7], vec![])), Ok(Outcome::Lose));
//!
//! let error = game.checked_best_move(&(vec![5, 101], vec![])).unwrap_err();
//! assert_eq!(error.to_string(), "heap 101 is past the table, which ends at heap 100");
//! # Ok::<(), impartial::RulesError>(())
//! ```
//!
//! # Set a deadline
//!
//! A [`Solver`] or a [`Board`] tells a callback of long work, about once a millisecond. The callback
//! can draw a progress bar, or stop the work at a deadline or on a flag. To go on, ask again.
//!
//! ```
//! use std::ops::ControlFlow::{Break, Continue};
//! use std::time::{Duration, Instant};
//! use impartial::{AnyGame, QueryError};
//!
//! let deadline = Instant::now() + Duration::from_millis(20);
//! let board = "misere dawson".parse::<AnyGame>()?.board(&[300])?
//!     .with_progress(move |_| if Instant::now() < deadline { Continue(()) } else { Break(()) });
//! let mv = match board.strongest_move() {
//!     Err(QueryError::Stopped) => board.moves().next(), // any move is better than a late one
//!     found => found?,
//! };
//! assert!(mv.is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Store a game
//!
//! With the feature `serde`, a game is stored as its parameters, and loading checks them as its
//! constructor does. In text, a field with a default may be left out: `max_take = 3` is a [`Bash`].
//! What one release stores loads in every later one, in text and in binary formats.
//!
//! - Load a game in the width that stored it. A `BigUint` is stored as a list of 32-bit digits, lowest
//!   first, so a stored `u64` does not load as one.
//! - Tables and solvers are not stored. Store their rules and limit, and make them again.
//! - Loading a [`Subtraction`] or [`Coins::runs`] builds its table, so a short document can cost much
//!   time and memory. A subtraction game takes at least 4 bytes for each heap up to its `limit`, and
//!   at worst 24: for a limit of 10⁸, gigabytes. Check the limit in a document that you do not trust.

#[cfg(doc)]
use crate::*;
