//! What the games that split heaps tell a search.

use alloc::vec;
use alloc::vec::Vec;

use crate::size::HeapSize;

/// Each heap as a position of its own.
pub(in crate::games) fn single_heaps<N: HeapSize>(heaps: &[N]) -> Vec<Vec<N>> {
    heaps.iter().map(|heap| vec![heap.clone()]).collect()
}

/// Neither empty heaps nor the order of the others matter.
pub(in crate::games) fn sort_heaps<N: HeapSize>(heaps: &mut Vec<N>) {
    heaps.retain(|heap| !heap.is_zero());
    heaps.sort_unstable();
}
