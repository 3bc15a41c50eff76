//! The moves of a take-and-break game: how they are listed, checked and played.

use alloc::vec::Vec;
use core::fmt;

use super::code::{Code, leaves};
use crate::games::octal::Split;
use crate::size::{Amount, HeapSize, Span};
use crate::theory::heaps::each_heap;
use crate::theory::{IllegalMove, InHeap, Ordinal};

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

impl<N: HeapSize> Break<N> {
    fn parts(&self) -> impl Iterator<Item = &N> {
        self.left.iter().filter(|part| !part.is_zero())
    }

    pub(in crate::games) fn apply(&self, heaps: &mut Vec<N>) {
        let mut parts = self.parts().cloned();
        heaps[self.heap] = parts.next().unwrap_or_else(N::zero);
        heaps.splice(self.heap + 1..self.heap + 1, parts);
    }
}

impl<N: HeapSize> fmt::Display for Break<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self { count, left: [a, b, c], .. }, heap) = (self, Ordinal(self.heap));
        match self.parts().count() {
            3 if count.is_zero() => write!(f, "split the {heap} heap into {a}, {b} and {c}"),
            3 => write!(f, "take {count} from the {heap} heap, leaving {a}, {b} and {c}"),
            _ => {
                let mut parts = self.parts().cloned();
                let left = [(); 2].map(|()| parts.next().unwrap_or_else(N::zero));
                fmt::Display::fmt(&Split { heap: self.heap, count: count.clone(), left }, f)
            }
        }
    }
}

impl Code {
    pub(in crate::games) fn moves<N: HeapSize>(
        &self,
        heaps: &[N],
    ) -> impl Iterator<Item = Break<N>> {
        self.moves_where(heaps, |_, _| true, |_, _, _, middles| middles)
    }

    /// The moves heap by heap, then by take, then by parts.
    ///
    /// `keeps(heap, rest)` filters those that leave one heap or none. For the others,
    /// `choose(heap, smallest, pair, middles)` filters the middle parts, where the smallest part
    /// is 0 if there are only two, and the other two add up to `pair`.
    pub(super) fn moves_where<N: HeapSize, I: Iterator<Item = N>>(
        &self,
        heaps: &[N],
        keeps: impl Fn(&N, &N) -> bool + Copy,
        choose: impl Fn(&N, &N, &N, Span<N>) -> I + Copy,
    ) -> impl Iterator<Item = Break<N>> {
        let moves_in = move |heap| {
            self.takes(heap).flat_map(move |count: N| {
                let (digit, rest) = (self.digit(&count), N::minus(heap, &count));
                let whole = leaves(digit, usize::from(!rest.is_zero())) && keeps(heap, &rest);
                let whole = whole.then(|| [N::zero(), N::zero(), rest.clone()]);
                let most = if leaves(digit, 3) { rest.quotient(&3.into()) } else { N::zero() };
                let splits =
                    Span::new(u8::from(!leaves(digit, 2)).into(), most).flat_map(move |a| {
                        let pair = rest.minus(&a);
                        let middles = Span::new(a.clone().max(N::one()), pair.quotient(&2.into()));
                        choose(heap, &a, &pair, middles)
                            .map(move |b| [a.clone(), b.clone(), pair.minus(&b)])
                    });
                whole.into_iter().chain(splits).map(move |left| (count.clone(), left))
            })
        };
        each_heap(heaps, moves_in).map(|InHeap { heap, mv: (count, left) }| Break {
            heap,
            count,
            left,
        })
    }

    /// The takes worth trying. No long run of them is without a move, however large the heap.
    fn takes<N: HeapSize>(&self, heap: &N) -> impl Iterator<Item = N> + use<N> {
        let last = N::from(self.digits.len() as u8 - 1);
        let leaves_some = self.tail.iter().any(|&digit| digit > 1);
        let all = (!leaves_some && last < *heap).then(|| heap.clone());
        Span::up_to(if leaves_some { heap } else { heap.min(&last) }).chain(all)
    }

    pub(in crate::games) fn check<N: HeapSize>(
        &self,
        heaps: &[N],
        mv: &Break<N>,
    ) -> Result<(), IllegalMove> {
        let (heap, count) = (IllegalMove::find_heap(heaps, mv.heap)?, &mv.count);
        let (digit, parts) = (self.digit(count), mv.parts().count());
        if digit == 0 {
            return Err(IllegalMove::NoSuchTake { count: Amount::of(count) });
        }
        IllegalMove::check_holds(heap, count)?;
        let rest = heap.minus(count);
        if mv.parts().try_fold(N::zero(), |sum, part| sum.plus(part)).as_ref() != Some(&rest) {
            Err(IllegalMove::WrongTotal { rest: rest.into() })
        } else if leaves(digit, parts) {
            Ok(())
        } else {
            Err(IllegalMove::WrongParts { count: Amount::of(count), parts })
        }
    }
}
