//! The moves of a code: how they are listed, checked, played and put in words.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::iter;

use super::{Code, leaves};
use crate::size::{Amount, HeapSize, Span};
use crate::theory::{IllegalMove, Ordinal, listed};

/// A `Split` or a `Break`: it takes `count` from a heap, and leaves parts, with 0 for none.
pub(crate) struct Change<'a, N> {
    pub(in crate::games) heap: usize,
    pub(in crate::games) count: &'a N,
    pub(in crate::games) left: &'a [N],
}

impl<N: HeapSize> Change<'_, N> {
    fn parts(&self) -> impl Iterator<Item = &N> {
        self.left.iter().filter(|part| !part.is_zero())
    }

    /// The only heap needs no number.
    pub(crate) fn in_words(&self, is_only_heap: bool) -> String {
        let (count, parts) = (self.count, Vec::from_iter(self.parts()));
        let heap = if is_only_heap {
            "the heap".into()
        } else {
            format!("the {} heap", Ordinal(self.heap))
        };
        let left = if parts.is_empty() { "nothing".into() } else { listed(&parts, "and") };
        match parts.len() {
            2.. if count.is_zero() => format!("split {heap} into {left}"),
            _ if is_only_heap => format!("take {count}, leaving {left}"),
            _ => format!("take {count} from {heap}, leaving {left}"),
        }
    }

    #[inline]
    pub(in crate::games) fn apply(&self, heaps: &mut Vec<N>) {
        let mut parts = self.parts().cloned();
        heaps[self.heap] = parts.next().unwrap_or_else(N::zero);
        (self.heap + 1..).zip(parts).for_each(|(place, part)| heaps.insert(place, part));
    }

    pub(in crate::games) fn check(&self, code: &Code, heaps: &[N]) -> Result<(), IllegalMove> {
        let (heap, count) = (IllegalMove::find_heap(heaps, self.heap)?, self.count);
        let (digit, parts) = (code.digit(count), self.parts().count());
        if digit == 0 {
            return Err(IllegalMove::NoSuchTake { count: Amount::of(count) });
        }
        IllegalMove::check_holds(heap, count)?;
        let rest = heap.minus(count);
        if self.parts().try_fold(N::zero(), |sum, part| sum.plus(part)).as_ref() != Some(&rest) {
            Err(IllegalMove::WrongTotal { rest: rest.into() })
        } else if !leaves(digit, parts) {
            Err(IllegalMove::WrongParts { count: Amount::of(count), parts })
        } else if code.unequal && self.left[0] == self.left[1] {
            Err(IllegalMove::EqualParts)
        } else {
            Ok(())
        }
    }
}

/// Every middle part, up to `most`, beside this smallest one.
#[inline]
pub(in crate::games) fn middles<N: HeapSize>(smallest: &N, most: N) -> Span<N> {
    Span::new(smallest.clone().max(N::one()), most)
}

impl Code {
    /// Some moves in one heap, by take and then by parts. Each is its take and three rising parts.
    ///
    /// `keeps(rest)` filters the moves that leave one heap or none. For the splits,
    /// `choose(smallest, pair, most)` gives some of the [`middles`]. There the smallest part is 0 in
    /// a split into two, and the other two parts add up to `pair`.
    #[inline]
    pub(in crate::games) fn moves_in<N: HeapSize, I: Iterator<Item = N>>(
        &self,
        heap: &N,
        keeps: impl Fn(&N) -> bool,
        choose: impl Fn(&N, &N, N) -> I,
    ) -> impl Iterator<Item = (N, [N; 3])> {
        self.moves_in_with(heap, keeps, |rest| rest.quotient(&3.into()), choose)
    }

    /// The same, where the smallest of three parts goes no further than `reach(rest)`.
    #[inline]
    pub(in crate::games) fn moves_in_with<N: HeapSize, I: Iterator<Item = N>>(
        &self,
        heap: &N,
        keeps: impl Fn(&N) -> bool,
        reach: impl Fn(&N) -> N,
        choose: impl Fn(&N, &N, N) -> I,
    ) -> impl Iterator<Item = (N, [N; 3])> {
        // Three nested `flat_map`s would slow a search by a tenth.
        let (mut takes, mut count, mut rest) = (self.takes(heap), N::zero(), N::zero());
        let (mut smallest, mut splits) = (Span::takes(&N::zero()), None::<(N, N, I)>);
        iter::from_fn(move || {
            loop {
                if let Some((a, pair, middles)) = &mut splits
                    && let Some(b) = middles.next()
                {
                    return Some((count.clone(), [a.clone(), b.clone(), pair.minus(&b)]));
                }
                splits = smallest.next().map(|a| {
                    let pair = rest.minus(&a);
                    let halved = pair.checked_minus(&u8::from(self.unequal).into());
                    let most = halved.map_or_else(N::zero, |pair| pair.quotient(&2.into()));
                    let middles = choose(&a, &pair, most);
                    (a, pair, middles)
                });
                if splits.is_none() {
                    count = takes.next()?;
                    rest = heap.minus(&count);
                    let digit = self.digit(&count);
                    let most = if leaves(digit, 3) { reach(&rest) } else { N::zero() };
                    smallest = Span::new(u8::from(!leaves(digit, 2)).into(), most);
                    if leaves(digit, usize::from(!rest.is_zero())) && keeps(&rest) {
                        return Some((count.clone(), [N::zero(), N::zero(), rest.clone()]));
                    }
                }
            }
        })
    }

    /// The takes worth trying. No long run of them is without a move, however large the heap.
    #[inline]
    fn takes<N: HeapSize>(&self, heap: &N) -> impl Iterator<Item = N> + use<N> {
        let last = N::from(self.max_take() as u8);
        let leaves_some = self.tail.iter().any(|&digit| digit > 1);
        let all = (!self.tail.is_empty() && !leaves_some && last < *heap).then(|| heap.clone());
        let first = u8::from(self.digits[0] == 0).into();
        Span::new(first, if leaves_some { heap } else { heap.min(&last) }.clone()).chain(all)
    }
}
