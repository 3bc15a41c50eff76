//! How much memory a position takes.
//!
//! Rust cannot ask a value what it owns. But a position feeds all that it holds to a `Hasher`, so
//! a hasher can weigh it with no further trait bound. The `Debug` text of a sample shows what the
//! hash leaves out.

mod scale;
mod shape;

use alloc::vec::Vec;
use core::fmt::Debug;
use core::hash::Hash;
use core::mem::{needs_drop, replace};

use self::scale::Scale;
use self::shape::Shape;

/// Work on a position takes one more step for so many of its bytes.
pub(crate) const BYTES_PER_STEP: u64 = 24;
/// The most positions between two samples. It is prime, so as not to fall in step with the rules.
const SAMPLE_GAP: u64 = 251;

/// The steps that one move in this position takes.
#[inline]
pub(crate) fn steps<T: Hash + ?Sized>(position: &T) -> u64 {
    1 + footprint(position) / BYTES_PER_STEP
}

/// The bytes that a copy of the value takes, with all that it owns. It is exact and free for a
/// value that owns nothing, and else an estimate.
#[inline]
pub(crate) fn footprint<T: Hash + ?Sized>(value: &T) -> u64 {
    if needs_drop::<T>() { Scale::weigh(value, |_| false).0 } else { size_of_val(value) as u64 }
}

/// The part of the footprint that lies outside the value itself.
#[inline]
pub(crate) fn owned_bytes<T: Hash>(value: &T) -> u64 {
    footprint(value) - size_of::<T>() as u64
}

/// Weighs the positions of a store, more closely than one by one.
#[derive(Clone, Default)]
pub(crate) struct Shelf {
    /// Where the slices of the last position lie. A slice that lies there again is shared.
    addresses: Vec<usize>,
    /// The shape of the last sample.
    shape: Shape,
    weighed: u64,
    next_sample: u64,
}

impl Shelf {
    /// What a position adds to the memory that is owned. The position before it must still exist.
    #[inline]
    pub(crate) fn owned_bytes<P: Hash + Debug>(&mut self, position: &P) -> u64 {
        if !needs_drop::<P>() {
            return 0;
        }
        // Printing is slow, so the samples grow rarer.
        if self.weighed == self.next_sample {
            self.shape = Shape::of(position, Scale::weigh(position, |_| false));
            self.next_sample += (1 + self.weighed / 4).min(SAMPLE_GAP);
        }
        self.weighed += 1;
        let mut slices = 0;
        let (bytes, pieces) = Scale::weigh(position, |address| {
            slices += 1;
            self.addresses.resize(self.addresses.len().max(slices), 0);
            replace(&mut self.addresses[slices - 1], address) == address
        });
        bytes + self.shape.hidden_bytes(pieces) - size_of::<P>() as u64
    }

    /// What the last sample owned in fields that its hash leaves out.
    #[inline]
    pub(crate) const fn unhashed_bytes(&self) -> u64 {
        self.shape.unhashed
    }
}
