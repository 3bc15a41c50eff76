//! How often each Grundy value occurs.

use alloc::vec::Vec;

use num_bigint::{BigInt, BigUint};
use num_traits::{One, Zero};

use super::polynomial::{Polynomial, merged};
use crate::size::HeapSize;

/// The number of a game's positions of each value, as a sum of layers: each layer `(end, height)` adds
/// `height` positions to every value below `end`. A Nim heap of any size is a single layer.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tally {
    /// The ends rise, and neither an end nor a height is 0.
    layers: Vec<(BigUint, BigInt)>,
}

impl Tally {
    /// From layers in any order. A height may be negative, if no count is.
    pub(crate) fn of_layers(layers: impl IntoIterator<Item = (BigUint, BigInt)>) -> Self {
        Self { layers: merged(layers.into_iter().filter(|(end, _)| !end.is_zero()).collect()) }
    }

    /// From values, each with a number of positions.
    pub(crate) fn of_counts<V: HeapSize>(
        counts: impl IntoIterator<Item = (V, impl Into<BigInt>)>,
    ) -> Self {
        Self::of_layers(counts.into_iter().flat_map(|(value, count)| {
            let (value, count) = (value.as_big().into_owned(), count.into());
            [(value.clone(), -&count), (value + 1u8, count)]
        }))
    }

    /// One position of each value up to `limit`.
    pub(crate) fn of_nim_heap<N: HeapSize>(limit: &N) -> Self {
        Self::of_layers([(&*limit.as_big() + 1u8, BigInt::one())])
    }

    pub(super) fn total(&self) -> BigInt {
        self.layers.iter().map(|(end, height)| BigInt::from(end.clone()) * height).sum()
    }

    pub(super) fn count(&self, value: u8) -> BigInt {
        let value = BigUint::from(value);
        self.layers.iter().filter(|(end, _)| value < *end).map(|(_, height)| height).sum()
    }

    /// The binary digits of the largest value.
    pub(super) fn bits(&self) -> u64 {
        self.layers.last().map_or(0, |(end, _)| (end - 1u8).bits())
    }

    /// For each block of values that agree above `bit`, the positions without that bit less those
    /// with it. A layer covers both halves of a block alike, unless it ends there.
    pub(super) fn excesses(&self, bit: u64) -> Polynomial {
        let below = (BigUint::one() << bit) - 1u8;
        let terms = self.layers.iter().map(|(end, height)| {
            let past_half = end & &below;
            let excess = if end.bit(bit) { &below - past_half + 1u8 } else { past_half };
            (end >> (bit + 1), BigInt::from(excess) * height)
        });
        merged(terms.collect())
    }
}
