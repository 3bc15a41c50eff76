//! Misère quotients: who wins when the last move loses, for any number of heaps of any size.
//!
//! In Nim each heap has a value, the values add by xor, and the sum 0 loses. That works for every
//! game in which the last move wins. When the last move loses, as in *misère* play, it fails: no
//! one kind of value serves all games. But one game's positions meet only each other, and for one
//! game a short list of values often serves. That list is the game's *quotient* (Plambeck and
//! Siegel).
//!
//! Call two positions *alike* if they have the same outcome whatever heaps are added to both. A
//! class of alike positions is an [`Element`]. Putting positions side by side *multiplies* their
//! elements, so the elements form a commutative monoid, the [`Quotient`]. It is used as Nim's
//! values are: look up each heap, multiply, and see whether the product is one that loses. Unlike
//! in Nim, several elements lose, and two equal heaps need not cancel.
//!
//! # Example: the game 0.123
//!
//! A move takes a heap of one token, or two tokens from a heap of more than two, or three tokens
//! from any heap. The quotient has 20 elements, and the heaps repeat with period 5.
//!
//! ```
//! use impartial::{Game, Octal, Outcome};
//!
//! let table = Octal::new("0.123")?.solve_misere(100)?;
//! assert_eq!(table.quotient().to_string(), "\
//! order 20
//! generators: a = heap 1, b = heap 3, c = heap 6, d = heap 8, e = heap 9
//! relations: a^2 = 1, b^4 = b^2, b^2c = c, c^2 = c, b^2d = b^3, cd = bc, d^2 = 1, b^2e = e, ce = ac,
//!   de = be, e^2 = c
//! losing: a, b^2, c, ad, be
//! heaps from 0: 1, a, 1, b, b
//! heaps from 5, repeating: a, c, 1, d, e");
//!
//! // These heaps are d, a and d. As d^2 = 1 their product is a, which loses.
//! assert_eq!(table.outcome(&[1_000_000_043, 30, 13]), Outcome::Lose);
//!
//! // These are b and d, and bd wins. Taking 2 from the 3 leaves ad, which loses.
//! let mv = table.winning_move(&[3, 8]).unwrap();
//! assert_eq!(mv.to_string(), "take 2 from the 1st heap, leaving 1");
//! # Ok::<(), impartial::RulesError>(())
//! ```
//!
//! # Why the answer is proved
//!
//! A quotient is built heap by heap. Most heaps take an element that is already there. When none
//! will do, a larger monoid is guessed, and mended at the least position that it gets wrong. No
//! guess counts until it has passed this test.
//!
//! *Let a monoid call the empty position won, and give the identity to each heap with no move. It
//! has every outcome right if and only if (a) no position that it calls lost has a move to another,
//! and (b) each position that it calls won has a move to one that it calls lost, or no move at all.*
//!
//! The two conditions define an outcome, by induction. They speak of endlessly many positions, but
//! the test is finite. For (a), the other heaps matter only through their product. For (b), build a
//! position with no winning move one heap at a time. Whether a heap can be added depends only on
//! two elements: the product of the heaps so far, and that of the heaps to come. So a search over
//! pairs of elements covers any number of heaps.
//!
//! The guessing cannot end if the quotient is infinite, and is not proved to end otherwise. So it
//! has [limits](crate::MisereTable#limits). Reaching one means "not settled", never "infinite".
//!
//! # Theorem (Plambeck and Siegel)
//!
//! *Let t be the largest take of an octal game, and n₀ ≥ 1. Write Φ(n) for the element of heap n in
//! the quotient of the heaps below 2n₀ + 2p + t. If Φ(n + p) = Φ(n) for n₀ ≤ n < 2n₀ + p + t, then
//! that is the quotient of the whole game, and Φ(n + p) = Φ(n) for all n ≥ n₀.*
//!
//! Take a later n. As [under normal play](crate::games::octal), adding p tokens to the larger part
//! matches the options of heap n with those of heap n + p, element for element. Given the element
//! of n, heap n + p then adds nothing to (a) or (b).
//!
//! # Cost
//!
//! To prove a monoid of order q for n heaps takes at most about nq² look-ups, and n²/4 more if moves
//! split heaps. Each growth of the quotient tries several monoids, some far larger than the result.
//!
//! An outcome then takes two look-ups for each heap. A winning move takes at most a few for each
//! split up to the end of the first period. To count the P-positions within a limit, or to start
//! listing them, takes, for each heap, a pass over the table and up to q² look-ups.

mod contexts;
mod element;
mod failure;
mod guess;
mod listing;
mod monoid;
mod print;
mod proof;
mod proved;
mod prover;
mod relation;
mod rules;
mod stuck;
#[cfg(test)]
mod tests;
mod word;
mod work;

pub use element::Element;
pub use proved::Quotient;
pub(crate) use prover::Prover;
pub(crate) use rules::{HeapRules, Leaves};
pub(crate) use work::{MAX_LOOK_UPS, Stop};
