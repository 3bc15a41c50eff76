//! Octal games: take some tokens, and perhaps split the heap.
//!
//! A code such as `0.137` gives the rules. Digit j after the point says what taking j tokens may
//! leave of a heap: 1 for nothing, 2 for one heap and 4 for two heaps, added up. A 4 before the
//! point lets a move split a heap and take nothing. Whoever moves last wins.
//!
//! # Theorem (Guy and Smith)
//!
//! *Let t be the largest take, and n₀ ≥ 1. If G(n + p) = G(n) for n₀ ≤ n < 2n₀ + p + t, then it
//! holds for all n ≥ n₀.*
//!
//! Take a later n. A move from n + p leaves at least 2n₀ + 2p tokens, so its larger part has at
//! least n₀ + p. With p fewer that part is still a heap, and by induction has the same value, so
//! heap n has an option of the same value. Likewise each option of n has a part of at least n₀,
//! which can be given p more. The two heaps have the same option values, and so the same mex.
//!
//! A period is reported only once this theorem proves it. It does not cover Grundy's game, for
//! which no period is known.
//!
//! # Example
//!
//! ```
//! use impartial::{BigUint, Game, Octal, Outcome};
//!
//! let kayles = Octal::kayles().solve(1000)?;
//! assert_eq!(kayles.period()?.to_string(), "period 12 from heap 71");
//!
//! let row = [BigUint::from(10u8).pow(100)];
//! assert!(kayles.into_width().winning_move(&row).is_some());
//!
//! // Misère play has no values to add. A quotient takes their place.
//! assert_eq!(Octal::kayles().solve_misere(1000)?.outcome(&[9]), Outcome::Lose);
//! # Ok::<(), impartial::LimitError>(())
//! ```
//!
//! # Cost
//!
//! The table takes 2 bytes a heap. In most games nearly all heaps have values of one class, and a
//! value then costs time in proportion to the few heaps of the other. Where that fails, as for
//! `0.007`, it costs time in proportion to the heap, and up to 4 bytes more. The method is chosen as
//! the table grows. It uses AVX2 where the processor has it, and a second thread if you allow one.
//!
//! A query then takes one look-up for each heap. A winning move takes at most one for each split
//! up to the end of the first period.

mod code;
mod engine;
mod misere;
mod quotients;
mod reduced;
mod split;
mod table;

use alloc::vec::Vec;
use core::fmt;
use core::marker::PhantomData;

pub use misere::MisereTable;
pub(crate) use reduced::Reduced;
pub use split::Split;
pub use table::OctalTable;

use super::shared::code::{Code, rules_by_code, text_by_code};
use super::{LimitError, RulesError};
use crate::size::HeapSize;

/// The rules of an octal game, on any number of heaps. [`solve`](Self::solve) makes a
/// [`Game`](crate::Game) of them. [Theory](crate::games::octal).
///
/// A code parses from `0.77`, `.77` or `0·77`, with any trailing zeros and spaces around it, and
/// with up to 100 digits after the point. So do the names `kayles`, `dawson` (his chess),
/// `dawsons-kayles` and `grundy`.
///
/// # Example
///
/// ```
/// use impartial::{Grundy, Nimber, Octal};
///
/// let rules = Octal::new(".770")?;
/// assert_eq!(rules, Octal::kayles());
/// assert_eq!(rules.to_string(), "0.77");
/// assert_eq!(rules.solve(100)?.grundy(&[11]), Nimber(6));
/// # Ok::<(), impartial::RulesError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
#[doc(alias("take and break", "Kayles", "Dawson", "八进制游戏"))]
pub struct Octal<N = u64> {
    pub(crate) code: Code,
    width: PhantomData<N>,
}

impl Octal {
    /// The game with this code or name, on `u64` heaps.
    ///
    /// # Errors
    ///
    /// If the code is empty or too long, has a digit 8 or 9, or starts with neither 0 nor 4.
    pub fn new(code: &str) -> Result<Self, RulesError> {
        Self::generic(code)
    }

    /// Kayles, `0.77`: knock down one pin, or two that stand side by side.
    #[must_use]
    pub fn kayles() -> Self {
        Self::from_code(Code::new(&[0, 7, 7], &[]))
    }

    /// Dawson's chess, `0.137`: take a token along with its neighbours.
    #[must_use]
    pub fn dawsons_chess() -> Self {
        Self::from_code(Code::new(&[0, 1, 3, 7], &[]))
    }

    /// Dawson's Kayles, `0.07`: take two tokens that lie side by side.
    #[must_use]
    pub fn dawsons_kayles() -> Self {
        Self::from_code(Code::new(&[0, 0, 7], &[]))
    }

    /// Grundy's game: split a heap into two unequal ones. It has no code, and prints as `grundy`.
    #[must_use]
    pub fn grundys_game() -> Self {
        Self::from_code(code::grundys_game())
    }
}

impl<N: HeapSize> Octal<N> {
    /// The game with this code or name, on heaps of any width.
    ///
    /// # Errors
    ///
    /// As for [`new`](Octal::new).
    pub fn generic(code: &str) -> Result<Self, RulesError> {
        code::parse(code).map(Self::from_code)
    }

    const fn from_code(code: Code) -> Self {
        Self { code, width: PhantomData }
    }

    /// The same rules, for heaps of another width.
    #[must_use]
    pub fn into_width<M: HeapSize>(self) -> Octal<M> {
        Octal::from_code(self.code)
    }

    /// Computes the Grundy values up to heap `limit`, or until a period is proved.
    ///
    /// To watch or stop a long run, start with limit 0 and call [`OctalTable::extend_with`].
    ///
    /// # Errors
    ///
    /// As for [`OctalTable::extend`].
    pub fn solve(&self, limit: u64) -> Result<OctalTable<N>, LimitError> {
        let mut table = OctalTable::new(self.clone());
        table.extend(limit)?;
        Ok(table)
    }

    /// Solves misère play, where the last move loses, by proving the game's
    /// [quotient](crate::quotient) up to heap `limit`, or until a period is proved.
    ///
    /// To set limits, watch a long run, or keep the heaps proved before an error, start with limit
    /// 0 and call [`MisereTable::extend`].
    ///
    /// # Errors
    ///
    /// As for [`MisereTable::extend`].
    #[doc(alias = "misère")]
    pub fn solve_misere(&self, limit: u64) -> Result<MisereTable<N>, LimitError> {
        let mut table = MisereTable::new(&self.code);
        table.extend(limit)?;
        Ok(table)
    }
}

rules_by_code!(Octal, Split, game => game.code);
text_by_code!(Octal);
