//! All that a quotient needs to know of a game.

/// A game on heaps, in which a move puts smaller heaps in the place of one.
pub(crate) trait HeapRules {
    /// What the moves in a heap may leave. Heap 0 has none.
    fn options(&self, heap: usize) -> impl Iterator<Item = Leaves>;
}

/// One option of a heap, or a family of them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Leaves {
    /// One heap, or nothing if it is 0.
    Heap(usize),
    /// Two heaps of `total` tokens. The smaller has from 1 to `most`, which is at least 1.
    Splits { total: usize, most: usize },
}

impl Leaves {
    /// Each option as two heaps, with 0 for none.
    pub(super) fn pairs(self) -> impl ExactSizeIterator<Item = [usize; 2]> {
        let (total, smaller) = match self {
            Self::Heap(heap) => (heap, 0..1),
            Self::Splits { total, most } => (total, 1..most + 1),
        };
        smaller.map(move |part| [part, total - part])
    }
}
