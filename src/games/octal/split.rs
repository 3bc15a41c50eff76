//! The move of an octal game.

use core::fmt;

use crate::games::shared::code::Change;
use crate::size::HeapSize;
use crate::theory::InHeap;

/// A move in an [`Octal`](crate::Octal) game: what it takes from a heap, and what it leaves.
///
/// The parts take the heap's place in the position. A heap that is used up stays as a 0.
///
/// # Example
///
/// ```
/// use impartial::{Octal, Rules, Split};
///
/// let mv = Split { heap: 0, count: 1, left: [2, 4] };
/// assert_eq!(Octal::kayles().after(&[7, 3], &mv), Ok(vec![2, 4, 3]));
/// assert_eq!(mv.to_string(), "take 1 from the 1st heap, leaving 2 and 4");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Split<N = u64> {
    /// Which heap, counted from 0.
    pub heap: usize,
    /// How many tokens it takes, which may be none.
    pub count: N,
    /// The parts that it leaves, with 0 for none. The game lists the smaller first, and accepts
    /// either order.
    pub left: [N; 2],
}

impl<N> Split<N> {
    /// A move of a code that leaves at most two heaps.
    pub(in crate::games) fn of(InHeap { heap, mv }: InHeap<(N, [N; 3])>) -> Self {
        let (count, [_, smaller, larger]) = mv;
        Self { heap, count, left: [smaller, larger] }
    }

    pub(crate) fn change(&self) -> Change<'_, N> {
        Change { heap: self.heap, count: &self.count, left: &self.left }
    }
}

impl<N: HeapSize> fmt::Display for Split<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.change().in_words(false))
    }
}
