//! How much memory a position takes.
//!
//! Rust cannot ask a value what it owns. But a position feeds all that it holds to a `Hasher`, so
//! a hasher can weigh it with no further trait bound. `Solver::with_max_memory` lists what that
//! misses.

mod scale;
mod shape;

use alloc::vec::Vec;
use core::fmt::Debug;
use core::hash::Hash;
use core::mem::{needs_drop, replace};

use self::scale::Scale;
use self::shape::Shape;

/// The bytes that a copy of the value takes, with all that it owns. It is exact and free for a
/// value that owns nothing, and else an estimate.
#[inline]
pub(super) fn footprint<T: Hash + ?Sized>(value: &T) -> u64 {
    if needs_drop::<T>() { Scale::weigh(value, |_| false).0 } else { size_of_val(value) as u64 }
}

/// The part of the footprint that lies outside the value itself.
#[inline]
pub(super) fn owned_bytes<T: Hash>(value: &T) -> u64 {
    footprint(value) - size_of::<T>() as u64
}

/// Weighs the positions of a store, more closely than one by one.
#[derive(Clone, Default)]
pub(super) struct Shelf {
    /// Where the slices of the last position lie. A slice that lies there again is shared.
    addresses: Vec<usize>,
    shape: Shape,
}

impl Shelf {
    /// What a position adds to the memory that is owned. The position before it must still exist.
    #[inline]
    pub(super) fn owned_bytes<P: Hash + Debug>(&mut self, position: &P) -> u64 {
        if !needs_drop::<P>() {
            return 0;
        }
        let mut slices = 0;
        let (bytes, pieces) = Scale::weigh(position, |address| {
            slices += 1;
            self.addresses.resize(self.addresses.len().max(slices), 0);
            replace(&mut self.addresses[slices - 1], address) == address
        });
        bytes + self.shape.hidden_bytes(position, pieces) - size_of::<P>() as u64
    }
}
