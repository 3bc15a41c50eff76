//! The move of a take-and-break game.

use core::fmt;

use crate::games::shared::code::Change;
use crate::size::HeapSize;
use crate::theory::InHeap;

/// A move in a [`TakeAndBreak`](crate::TakeAndBreak) game: what it takes from a heap, and what it
/// leaves.
///
/// The parts take the heap's place in the position. A heap that is used up stays as a 0.
///
/// # Example
///
/// ```
/// use impartial::{Break, Rules, TakeAndBreak};
///
/// let mv = Break { heap: 0, count: 2, left: [1, 2, 4] };
/// assert_eq!(TakeAndBreak::new("0.3F")?.after(&[9, 3], &mv), Ok(vec![1, 2, 4, 3]));
/// assert_eq!(mv.to_string(), "take 2 from the 1st heap, leaving 1, 2 and 4");
/// # Ok::<(), impartial::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Break<N = u64> {
    /// Which heap, counted from 0.
    pub heap: usize,
    /// How many tokens it takes, which may be none.
    pub count: N,
    /// The parts that it leaves, with 0 for none. The game lists them in ascending order, and
    /// accepts any order.
    pub left: [N; 3],
}

impl<N> Break<N> {
    pub(super) fn of(InHeap { heap, mv: (count, left) }: InHeap<(N, [N; 3])>) -> Self {
        Self { heap, count, left }
    }

    pub(crate) fn change(&self) -> Change<'_, N> {
        Change { heap: self.heap, count: &self.count, left: &self.left }
    }
}

impl<N: HeapSize> fmt::Display for Break<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.change().in_words(false))
    }
}
