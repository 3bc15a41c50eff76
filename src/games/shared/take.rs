//! Moves that several games share.

use core::fmt;

use crate::size::HeapSize;
use crate::theory::{IllegalMove, InHeap, Ordinal};

/// The take that cuts `heap` down to `left`, if that is a move.
pub(in crate::games) fn cut<N: HeapSize>(heap: &N, left: &N) -> Option<N> {
    (left < heap).then(|| heap.minus(left))
}

/// Takes `count` tokens from one of several heaps.
///
/// # Example
///
/// ```
/// use impartial::{Nim, Rules, Take};
///
/// let mv = Take { heap: 0, count: 2 };
/// assert_eq!(Nim::new().after(&[3, 4], &mv), Ok(vec![1, 4]));
/// assert_eq!(mv.to_string(), "take 2 from the 1st heap");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Take<N = u64> {
    /// Which heap, counted from 0.
    pub heap: usize,
    /// How many tokens.
    pub count: N,
}

impl<N: HeapSize> Take<N> {
    pub(in crate::games) fn check(&self, heaps: &[N]) -> Result<(), IllegalMove> {
        IllegalMove::check_take(IllegalMove::find_heap(heaps, self.heap)?, &self.count)
    }

    pub(in crate::games) fn apply(&self, heaps: &mut [N]) {
        heaps[self.heap] = heaps[self.heap].minus(&self.count);
    }
}

impl<N> From<InHeap<N>> for Take<N> {
    fn from(InHeap { heap, mv }: InHeap<N>) -> Self {
        Self { heap, count: mv }
    }
}

impl<N: fmt::Display> fmt::Display for Take<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "take {} from the {} heap", self.count, Ordinal(self.heap))
    }
}

/// Takes tokens from either or both of two heaps.
///
/// # Example
///
/// ```
/// use impartial::{Rules, TakePair, Wythoff};
///
/// let mv = TakePair { first: 1, second: 1 };
/// assert_eq!(Wythoff::new().after(&[5, 8], &mv), Ok([4, 7]));
/// assert_eq!(mv.to_string(), "take 1 from both heaps");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct TakePair<N = u64> {
    /// How many from the first heap.
    pub first: N,
    /// How many from the second heap.
    pub second: N,
}

impl<N: HeapSize> TakePair<N> {
    pub(in crate::games) fn from_first(first: N) -> Self {
        Self { first, second: N::zero() }
    }

    pub(in crate::games) fn from_second(second: N) -> Self {
        Self { first: N::zero(), second }
    }

    pub(in crate::games) fn takes_from_both(&self) -> bool {
        !self.first.is_zero() && !self.second.is_zero()
    }

    /// Checks all but how the two amounts compare.
    pub(in crate::games) fn check(&self, [x, y]: &[N; 2]) -> Result<(), IllegalMove> {
        if self.first.is_zero() && self.second.is_zero() {
            return Err(IllegalMove::NothingTaken);
        }
        IllegalMove::check_holds(x, &self.first)?;
        IllegalMove::check_holds(y, &self.second)
    }

    pub(in crate::games) fn apply(&self, heaps: &mut [N; 2]) {
        *heaps = [heaps[0].minus(&self.first), heaps[1].minus(&self.second)];
    }
}

impl<N: HeapSize> fmt::Display for TakePair<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self { first, second } if second.is_zero() => Take { heap: 0, count: first }.fmt(f),
            Self { first, second } if first.is_zero() => Take { heap: 1, count: second }.fmt(f),
            Self { first, second } if first == second => write!(f, "take {first} from both heaps"),
            Self { first, second } => {
                write!(f, "take {first} from the 1st heap and {second} from the 2nd")
            }
        }
    }
}
