//! `HeapSize`, and the arithmetic of each width.

mod amount;
mod arith;
mod big;
mod divisor;
mod primitive;
mod room;
mod root;
mod span;
mod widen;

use core::fmt::{Debug, Display};
use core::hash::Hash;
use core::str::FromStr;

pub use amount::Amount;
pub(crate) use arith::{Arith, Digits};
pub(crate) use divisor::Divisor;
pub(crate) use room::{Room, roomy};
pub(crate) use root::square_root;
pub(crate) use span::Span;
pub use widen::Widen;

/// A number of tokens: `u8`, `u16`, `u32`, `u64`, `u128`, `usize` or `BigUint`. With the feature
/// `num`, the `BigUint` of `num` 0.4 is one too.
///
/// A game's `new` counts in `u64`, and its `generic` in any of these. Answers are exact up to
/// and including the type's `MAX`. Other crates cannot implement this trait.
///
/// # Example: one function for every width
///
/// ```
/// use impartial::{BigUint, Game, HeapSize, Nim};
///
/// fn first_player_wins<N: HeapSize>(heaps: &[N]) -> bool {
///     Nim::generic().outcome(heaps).is_win()
/// }
///
/// assert!(first_player_wins(&[u8::MAX, 1]));
/// assert!(first_player_wins(&[BigUint::from(10u8).pow(100)]));
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot count the tokens in a heap",
    note = "heaps are `u8`, `u16`, `u32`, `u64`, `u128`, `usize` or `impartial::BigUint`",
    note = "`num::BigUint` is another type, and needs this crate's feature `num`",
    note = "a bare literal is an `i32`: call `new` in place of `generic`, or write `3u64`"
)]
#[expect(private_bounds, reason = "public arithmetic would collide with a user's `num_traits`")]
pub trait HeapSize:
    Arith + Room + Clone + Ord + Hash + Debug + Display + FromStr + From<u8> + Send + Sync + 'static
{
}
