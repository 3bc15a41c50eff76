//! Take-and-break games: take some tokens, and leave the rest in up to three heaps.
//!
//! A code gives the rules, as for an [octal game](super::octal), but in hexadecimal. Digit j after
//! the point says what taking j tokens may leave of a heap: 1 for nothing, 2 for one heap, 4 for
//! two heaps and 8 for three, added up. A 4, 8 or C before the point lets a move split a heap and
//! take nothing. Digits in brackets repeat for ever, so Nim is `0.[3]` and
//! [Lasker's Nim](super::lasker) is `4.[3]`. Whoever moves last wins.
//!
//! # Theorem
//!
//! *Let T(m) be the values of two heaps that are left of m tokens by a take whose digit has the 8.
//! The moves from heap n that leave three heaps have the values G(a) ⊕ t, for 1 ≤ a ≤ n/3 and t in
//! T(n − a).*
//!
//! Set the smallest part a aside. The take and the other two parts make up the n − a tokens that
//! remain. So one set for each heap stands for all takes, however many there are.
//!
//! *Let a code with no tail take at most t and leave at most k heaps, and let n₀ ≥ 1. If
//! G(n + p) = G(n) for n₀ ≤ n < kn₀ + (k − 1)p + t, then it holds for all n ≥ n₀.*
//!
//! Take a later n. A move from n + p leaves at least k(n₀ + p) tokens, so its largest part has at
//! least n₀ + p. With p fewer that part is still a heap, and by induction has the same value. Likewise
//! each option of n has a part of at least n₀, which can be given p more. So the two heaps have the
//! same mex. For k = 2 this is the theorem of [Guy and Smith](super::octal).
//!
//! Many codes have values that grow for ever, and so no period. A [`Pattern`](crate::Pattern) can
//! guess how they grow. For an octal code, [`Octal`](crate::Octal) is faster.
//!
//! # Example
//!
//! ```
//! use impartial::{Game, TakeAndBreak};
//!
//! let table = TakeAndBreak::new("0.3F")?.solve(1000)?;
//! assert!(table.values().map(|value| value.0).take(9).eq([0, 1, 2, 0, 1, 2, 3, 4, 5]));
//!
//! let mv = table.winning_move(&[8]).unwrap();
//! assert_eq!(mv.to_string(), "take 2 from the 1st heap, leaving 3 and 3");
//!
//! let periodic = TakeAndBreak::new("0.B")?.solve(100)?;
//! assert_eq!(periodic.period()?.length, 2);
//! assert!(periodic.winning_move(&[10u64.pow(18) + 1]).is_some());
//! # Ok::<(), impartial::RulesError>(())
//! ```
//!
//! # Cost
//!
//! A table goes up to heap 32,768 at most. A heap n takes O(n) steps, so the table takes time
//! quadratic in its limit. With three parts there is also a search for each 64 values below the
//! mex. That starts where it ended for the last heap, so it is short as a rule, but it can take n/3
//! steps. If moves can split, each heap takes up to two bits of memory for each value so far.
//!
//! The outcome then takes one look-up for each heap. The winning moves in a heap n take O(n) steps
//! for each take, and as many for each move listed. With a period, n counts as no more than the
//! end of its first cycle, but a move that leaves three heaps may take the square of that.

mod code;
mod engine;
mod moves;
mod table;

use alloc::vec::Vec;
use core::fmt;
use core::marker::PhantomData;

pub use moves::Break;
pub use table::TakeAndBreakTable;

use super::shared::code::{Code, rules_by_code, text_by_code};
use super::{LimitError, RulesError};
use crate::size::HeapSize;

/// The rules of a take-and-break game, on any number of heaps. [`solve`](Self::solve) makes a
/// [`Game`](crate::Game) of them. [Theory](crate::games::take_and_break).
///
/// A code has hexadecimal digits in either case, and may end in a tail in brackets that repeats:
/// `0.3F`, `.3f`, `0.[3]`, `4.0[37]`. It may have 100 digits after the point. It prints in its
/// shortest form, and two codes are equal if their rules are.
///
/// # Example
///
/// ```
/// use impartial::TakeAndBreak;
///
/// assert_eq!(TakeAndBreak::new(".f3[33]")?.to_string(), "0.F[3]");
/// assert_eq!(
///     TakeAndBreak::new("0.[3").unwrap_err().to_string(),
///     "expected a hexadecimal digit or `]` at character 5 of the code, but it ends there"
/// );
/// # Ok::<(), impartial::RulesError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
#[doc(alias("hexadecimal game", "all-but subtraction"))]
pub struct TakeAndBreak<N = u64> {
    pub(crate) code: Code,
    width: PhantomData<N>,
}

impl TakeAndBreak {
    /// The game with this code, on `u64` heaps.
    ///
    /// # Errors
    ///
    /// If the code is empty, too long or malformed. The error names the first character at fault.
    pub fn new(code: &str) -> Result<Self, RulesError> {
        Self::generic(code)
    }
}

impl<N: HeapSize> TakeAndBreak<N> {
    /// The game with this code, on heaps of any width.
    ///
    /// # Errors
    ///
    /// As for [`new`](TakeAndBreak::new).
    pub fn generic(code: &str) -> Result<Self, RulesError> {
        Ok(Self { code: code::parse(code)?, width: PhantomData })
    }

    /// Computes the Grundy values up to heap `limit`, and proves their period if they show it.
    ///
    /// # Errors
    ///
    /// As for [`TakeAndBreakTable::extend`].
    pub fn solve(&self, limit: u64) -> Result<TakeAndBreakTable<N>, LimitError> {
        let mut table = TakeAndBreakTable::new(self.clone());
        table.extend(limit)?;
        Ok(table)
    }
}

rules_by_code!(TakeAndBreak, Break, game => game.code);
text_by_code!(TakeAndBreak);
