//! How much memory a position takes.
//!
//! Rust cannot ask a value what it owns. But a position feeds all that it holds to a `Hasher`, so
//! a hasher that counts bytes measures it with no further trait bound.

use core::hash::{Hash, Hasher};
use core::mem::needs_drop;

/// What a list takes beside its items and its length: a pointer, a capacity, and the allocator's
/// own record and rounding.
const LIST: u64 = 32;

#[derive(Default)]
struct Scale {
    bytes: u64,
    /// Whether the last thing fed was a `usize`. One that anything else follows is taken for the
    /// length of a list.
    follows_usize: bool,
}

impl Hasher for Scale {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        self.bytes += bytes.len() as u64 + if self.follows_usize { LIST } else { 0 };
        self.follows_usize = false;
    }

    #[inline]
    fn write_usize(&mut self, _: usize) {
        self.bytes += size_of::<usize>() as u64;
        self.follows_usize = true;
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.bytes
    }
}

/// The bytes that a copy of the value takes, with all that it owns. It is exact and free for a
/// value that owns nothing, and else an estimate.
#[inline]
pub(super) fn footprint<T: Hash + ?Sized>(value: &T) -> u64 {
    let own = size_of_val(value) as u64;
    if !needs_drop::<T>() {
        return own;
    }
    let mut scale = Scale::default();
    value.hash(&mut scale);
    scale.finish().max(own + LIST)
}

/// The part of the footprint that lies outside the value itself.
#[inline]
pub(super) fn owned_bytes<T: Hash>(value: &T) -> u64 {
    footprint(value) - size_of::<T>() as u64
}

#[cfg(test)]
mod tests {
    use alloc::vec;

    use super::*;

    #[test]
    fn a_footprint_is_near_the_true_size() {
        let is_near = |found: u64, size: usize| (size..2 * size).contains(&(found as usize));
        assert_eq!((footprint(&[0u16; 5]), footprint(&[0u64; 9][..])), (10, 72));
        assert!(is_near(footprint(&vec![0u64; 1000]), 8000));
        assert!(is_near(footprint(&vec![(0usize, 0usize); 500]), 1000 * size_of::<usize>()));
        assert!(is_near(footprint(&vec![vec![true; 3]; 100]), 2700));
        assert!(is_near(footprint(&"x".repeat(1000)), 1000));
        assert_eq!(owned_bytes(&(1u8, 2u64)), 0);
    }
}
