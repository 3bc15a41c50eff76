//! The move of an octal game.

use core::fmt;

use crate::games::Period;
use crate::games::shared::table::fold_above;
use crate::size::HeapSize;
use crate::theory::Ordinal;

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

impl<N: HeapSize> Split<N> {
    pub(super) fn parts(&self) -> impl Iterator<Item = &N> {
        self.left.iter().filter(|part| !part.is_zero())
    }
}

impl<N: HeapSize> fmt::Display for Split<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self { count, left: [a, b], .. }, heap) = (self, Ordinal(self.heap));
        match self.parts().count() {
            2 if count.is_zero() => write!(f, "split the {heap} heap into {a} and {b}"),
            2 => write!(f, "take {count} from the {heap} heap, leaving {a} and {b}"),
            1 => write!(f, "take {count} from the {heap} heap, leaving {}", a.max(b)),
            _ => write!(f, "take {count} from the {heap} heap, leaving nothing"),
        }
    }
}

/// A small number that splits as `rest` does in a table with this period: it is still so large that
/// each larger part lies in the periodic heaps. With no period, `rest` must be in the table.
pub(super) fn twin_to_split<N: HeapSize>(rest: &N, period: Option<Period>) -> usize {
    let twin = period.and_then(|Period { length, preperiod }| {
        fold_above(rest, 2 * (preperiod + length), length)
    });
    twin.unwrap_or_else(|| rest.cast().expect("the heap is in the table or below its twin"))
}
