//! How much memory a position takes.
//!
//! Rust cannot ask a value what it owns. But a position feeds what it holds to a `Hasher`, so a
//! hasher can weigh it with no further trait bound. Where the hash leaves something out, the rules can
//! state the size, or the growth of the process shows it.

mod gauge;
mod scale;
mod shelf;

use core::borrow::Borrow;
use core::hash::Hash;
use core::mem::needs_drop;

use self::scale::Scale;
pub(crate) use self::shelf::Shelf;
use super::{Owned, Rules};

/// Work on a position takes one more step for each `BYTES_PER_STEP` of its size.
pub(crate) const BYTES_PER_STEP: u64 = 24;

/// The steps that one move in this position takes.
#[inline]
pub(crate) fn steps<T: Hash + ?Sized>(position: &T) -> u64 {
    1 + footprint(position) / BYTES_PER_STEP
}

/// The bytes that a copy of the value takes, with all that it owns. It is exact and free for a
/// value that owns nothing, and else an estimate.
#[inline]
pub(crate) fn footprint<T: Hash + ?Sized>(value: &T) -> u64 {
    if needs_drop::<T>() { Scale::weigh(value, |_| false) } else { size_of_val(value) as u64 }
}

/// The footprint of a position, by the word of its rules if they give one.
#[inline]
pub(crate) fn position_bytes<R: Rules + ?Sized>(rules: &R, position: &R::Position) -> u64 {
    let with_itself = |owned: u64| owned.saturating_add(size_of::<Owned<R>>() as u64);
    rules.owned_bytes(position).map_or_else(|| footprint(position), with_itself)
}

/// The part of a position's footprint that lies outside the value itself.
#[inline]
pub(crate) fn owned_bytes<R: Rules + ?Sized>(rules: &R, position: &Owned<R>) -> u64 {
    let hashed = || footprint(position) - size_of::<Owned<R>>() as u64;
    rules.owned_bytes(position.borrow()).unwrap_or_else(hashed)
}

/// The whole footprint of a stored position.
#[inline]
pub(crate) fn stored_bytes<R: Rules + ?Sized>(rules: &R, position: &Owned<R>) -> u64 {
    owned_bytes(rules, position).saturating_add(size_of::<Owned<R>>() as u64)
}
