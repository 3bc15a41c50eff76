//! Worked examples: rules of your own, sums, graphs, opponents, limits and storage.
//!
//! # Prove rules of your own
//!
//! Write the rules as [`Linear`] text. In Wythoff's game a move takes any number from one heap, or the same number
//! from both. The braces let either heap be `x`. [`Linear::solve`] learns an automaton that tells the losing
//! positions by their digits, and proves it for all sizes. If it finds no proof,
//! [pick another tool](#pick-a-tool-for-your-rules).
//!
//! ```
//! use impartial::{Game, Linear, Outcome};
//!
//! let rules: Linear = "{x, y} -> (x - k, y) | (x - k, y - k)".parse()?;
//! let game = rules.solve()?;
//! assert_eq!(game.to_string(), "proved for all heaps: an automaton of 8 states on Fibonacci digits");
//! assert_eq!(game.outcome(&[618033988749894848, 10u64.pow(18)]), Outcome::Lose);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Find or check a law
//!
//! A [`Law`] is a formula for the losing positions. The solution's [`law`](LinearSolution::law) looks for a short one,
//! and proves it. For the rules above it is Wythoff's theorem: the nth pair starts at ⌊nφ⌋, a term of a [`Beatty`] sequence.
//! [`Linear::prove`] proves a law of your own, or gives a least position at which it fails.
//!
//! ```
//! # use impartial::Linear;
//! # let rules: Linear = "{x, y} -> (x - k, y) | (x - k, y - k)".parse()?;
//! # let game = rules.solve()?;
//! let law = game.law().unwrap();
//! assert_eq!(law.to_string(), "{x, y}: x = floor(n*phi) and y = x + n for n >= 0");
//!
//! let guess = "{x, y}: x = floor(8n / 5), y = x + n for n >= 0".parse()?;
//! assert!(rules.prove(&guess).unwrap_err().to_string().starts_with("the law fails at 20 and 33"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # One rule, many heaps
//!
//! Many problems give a rule for one heap, and many large heaps. [`solve_values`](Linear::solve_values) proves the
//! rule's Grundy values for all sizes, and [`Heaps`] adds them.
//!
//! ```
//! use impartial::{Game, Heaps, Linear};
//!
//! let rules: Linear = "n -> n - 1 | n / 2 if n even".parse()?; // take 1, or halve an even heap
//! let heaps = [vec![10u64.pow(18)], vec![10u64.pow(18) + 2], vec![7]];
//! let mv = Heaps(rules.solve_values()?).winning_move(&heaps).unwrap();
//! assert_eq!((mv.heap, mv.mv), (0, vec![5 * 10u64.pow(17)]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The example `solve` does the same from the command line or a file, and `--explain` shows the values and
//! their xor.
//!
//! # Look at small positions
//!
//! A [`Solver`] needs no proof. It finds the small losing positions by search, and they may suggest a law.
//!
//! ```
//! use impartial::{Game, Linear, Solver};
//!
//! let rules: Linear = "{x, y} -> (x - k, y) | (x - k, y - k)".parse()?;
//! let solver = Solver::new(&rules);
//! let pairs = solver.p_positions(&[10, 10]).filter(|heaps| heaps[0] < heaps[1]);
//! assert!(pairs.eq([[1, 2], [3, 5], [4, 7], [6, 10]]));
//! # Ok::<(), impartial::RulesError>(())
//! ```
//!
//! In Wythoff's game they lie along two lines. The example `plot` draws such a picture for one or two heaps.
//!
//! ```text
//! 10 . . . . . . o . . . .
//!  9 . . . . . . . . . . .
//!  8 . . . . . . . . . . .
//!  7 . . . . o . . . . . .
//!  6 . . . . . . . . . . o
//!  5 . . . o . . . . . . .
//!  4 . . . . . . . o . . .
//!  3 . . . . . o . . . . .
//!  2 . o . . . . . . . . .
//!  1 . . o . . . . . . . .
//!  0 o . . . . . . . . . .
//!    0 1 2 3 4 5 6 7 8 9 10
//! ```
//!
//! # Pick a tool for your rules
//!
//! Take the first row that fits. Each page has an example.
//!
//! | Your rules | Use | You get |
//! |---|---|---|
//! | take from a fixed set, a range, or at most a fraction | [`Subtraction`], [`Bash`], [`MaximumNim`] | Grundy values at any size, by a theorem or a proved period |
//! | 1 to 6 heaps, with sums, quotients and remainders by numbers, and comparisons | [`Linear`] | where it finds a proof, who wins and how at any size, the Grundy values, and often a short [`Law`] |
//! | the same, where no proof is found | a [`Board`] | all answers from a table or a search |
//! | one heap, with a rule that `Linear` cannot express, such as "take a divisor" | [`Tabulated`], then [`Pattern`] | **a guess** at the Grundy value of any heap |
//! | a few heaps with such rules, as in Euclid's game | [`sieve`], then [`DigitPattern`] | the losing positions of a box, and **a guess** at who wins at any size |
//! | a few small numbers, where every move goes down | [`Tabulated`] | all answers for a whole box |
//! | any position, where play always ends | [`Solver`] | all answers, from as few positions as it needs |
//! | play can go round in a circle | [`Loopy`] | a [`Verdict`] of win, lose or draw, and the move |
//!
//! Check a guess on positions that it was not read from, with [`Solver::counterexample_among`]. The
//! example `own_game` does so. The module [`solver`] says how to write rules in Rust.
//!
//! # From your formula to a move
//!
//! Once you trust a formula, make it a [`Game`] and a [`Grundy`]. Here a move takes a power of 2, and the
//! value is the remainder by 3. With `outcome` and `grundy` alone the other methods
//! [try every case](Game#without-a-formula), which serves for up to millions of moves. Where there are more,
//! override [`moves_to_value`](Grundy::moves_to_value) with a formula too, as is done here for `p_positions`.
//!
//! ```
//! use impartial::{Game, Grundy, Heaps, Nimber, NormalPlay, Outcome, Rules};
//!
//! struct PowersOfTwo;
//!
//! impl Rules for PowersOfTwo {
//!     type Position = u64;
//!     type Move = u64;
//!     type Convention = NormalPlay;
//!
//!     fn moves(&self, heap: &u64) -> impl Iterator<Item = u64> {
//!         (0..64).map(|bit| 1 << bit).take_while(move |take| take <= heap)
//!     }
//!     fn play_unchecked(&self, heap: &mut u64, take: &u64) { *heap -= take }
//! }
//!
//! impl Game for PowersOfTwo {
//!     fn outcome(&self, heap: &u64) -> Outcome { Outcome::lose_if(heap % 3 == 0) }
//!     fn p_positions(&self, limit: &u64) -> impl Iterator<Item = u64> { (0..=*limit).step_by(3) }
//! }
//!
//! impl Grundy for PowersOfTwo {
//!     type Value = u64;
//!
//!     fn grundy(&self, heap: &u64) -> Nimber { Nimber(heap % 3) }
//! }
//!
//! let mv = Heaps(PowersOfTwo).winning_move(&[10u64.pow(18), 10u64.pow(18) + 1]).unwrap();
//! assert_eq!((mv.heap, mv.mv), (0, 2));
//! ```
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
//! # Play on a graph
//!
//! [`Hackenbush`] cuts edges, and [`Geography`] moves a token that may not come back. Both give every winning move
//! on millions of edges. The example `graph` reads a graph from a file. Tokens that follow arcs need no type of their own.
//!
//! **Tokens on a graph with no cycle.** A move takes one token along an arc. A [`Solver`] gives each vertex its
//! value, and [`Heaps`] adds the tokens.
//!
//! ```
//! use impartial::{Game, Heaps, Outcome, Solver};
//!
//! let arcs = [vec![1], vec![2], vec![]]; // POJ 2425
//! let tokens = Heaps(Solver::from_fn(|&vertex: &usize| arcs[vertex].iter().copied()));
//! assert_eq!(tokens.outcome(&[0, 1]), Outcome::Win);
//! assert_eq!(tokens.outcome(&[1, 1]), Outcome::Lose);
//! ```
//!
//! **One token, with draws.** Where the token can go round for ever, [`Loopy`] works back from the dead ends.
//!
//! ```
//! use impartial::{Loopy, Verdict};
//!
//! let arcs = [vec![0, 1], vec![2, 3], vec![0], vec![2, 4], vec![]]; // KöMaL S.13
//! let game = Loopy::from_fn(&0, |&vertex: &usize| arcs[vertex].iter().copied())?;
//! assert_eq!(game.verdict(&0), Some(Verdict::Draw));
//! assert_eq!((game.verdict(&3), game.best_move(&3)), (Some(Verdict::Win), Some(4)));
//! # Ok::<(), impartial::QueryError>(())
//! ```
//!
//! **Staircase Nim on a tree.** A move takes any number of tokens from a vertex to its parent. As on a
//! [`Staircase`], only the vertices at an odd depth count, and they play as Nim. To take from such a vertex, move the
//! tokens to its parent.
//!
//! ```
//! use impartial::{Game, Nim};
//!
//! let (parents, tokens) = ([0, 0, 0, 1, 3], [9, 5, 1, 8, 2]); // the root is 0, and parents come first
//! let mut depths = [0; 5];
//! (1..5).for_each(|vertex| depths[vertex] = depths[parents[vertex]] + 1);
//! let odd: Vec<usize> = (0..5).filter(|&vertex| depths[vertex] % 2 == 1).collect();
//! let heaps: Vec<u64> = odd.iter().map(|&vertex| tokens[vertex]).collect();
//! let take = Nim::new().winning_move(&heaps).unwrap();
//! assert_eq!((odd[take.heap], take.count), (1, 2));
//! ```
//!
//! # Be the opponent
//!
//! An [`AnyGame`] is a game of heaps by its name or its rules, and its [`Board`] plays, judges and explains.
//! The example `opponent` is a whole program to copy. Where the game's type is known at compile time,
//! [`Remoteness`] gives the fastest win.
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
//! assert_eq!(board.undo(), Some(mv));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Ask without a panic
//!
//! The questions of [`Game`], [`Grundy`] and [`Remoteness`] have `checked_` twins that give a
//! [`QueryError`] at a limit, however the games are nested. In a list, the error is the last item.
//! Generic code, and code that takes input from people, should use these.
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
//! - A game on a graph is stored as its edges. A stored position is checked against its graph when it is used.
//! - [`Linear`] rules are stored as their text. Tables, solvers and proofs are not stored. Store their
//!   rules and limit, and make them again.
//! - Loading a [`Subtraction`] or [`Coins::runs`] builds its table, within a cap of 2³² takes from a heap. Each
//!   heap counts as 200 takes more than it has. That allows 2×10⁷ heaps with a few takes, 1.4×10⁷ with 100 takes,
//!   and the squares to 3×10⁶, and ends within seconds. A longer table is refused. To load it all the same, put
//!   `games::Uncapped` around its type.
//!
//! # Store a game in progress
//!
//! A stored [`Board`] has its position, and no moves to undo. To keep those, store the board as it
//! was at the start, together with the [`history`](Board::history). After loading, play the moves
//! again, which also checks them.
//!
//! ```
//! use impartial::{AnyGame, AnyMove, Board};
//!
//! let start: Board = "kayles".parse::<AnyGame>()?.board(&[9])?;
//! let mut board = start.clone();
//! board.play(&board.parse_move("1 1 4")?)?;
//! let saved: (Board, Vec<AnyMove>) = (start, board.history().to_vec()); // `serde` stores this pair
//!
//! let (mut loaded, moves) = saved;
//! moves.iter().try_for_each(|mv| loaded.play(mv))?;
//! assert_eq!(loaded.heaps(), [4, 4]);
//! loaded.undo();
//! assert_eq!(loaded.heaps(), [9]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(doc)]
use crate::*;
