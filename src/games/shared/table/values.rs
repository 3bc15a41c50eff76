//! The Grundy values of single heaps, which a period extends for ever.

use alloc::vec::Vec;
use core::iter;

use super::Period;
use crate::games::LimitError;
use crate::size::{Amount, Arith, HeapSize};
use crate::theory::{Nimber, or_panic};

#[derive(Clone, PartialEq, Eq, Hash)]
pub(in crate::games) struct Values<V> {
    /// From heap 0, which is always there. With a period, it holds at least one whole cycle.
    pub(in crate::games) known: Vec<V>,
    pub(in crate::games) period: Option<Period>,
    /// Whether the table ends where `Subtraction::new` ends it, so that an error must name the cure.
    pub(in crate::games) has_default_limit: bool,
}

/// Makes room for the heaps up to `limit`, so that a table that cannot fit fails before the work.
pub(in crate::games) fn reserve<V>(values: &mut Vec<V>, limit: u64) -> Result<(), LimitError> {
    let length = usize::try_from(limit).ok().and_then(|limit| limit.checked_add(1));
    length
        .and_then(|length| values.try_reserve_exact(length.saturating_sub(values.len())).ok())
        .ok_or(LimitError::OutOfMemory { limit })
}

impl<V: Copy + Ord + Into<u64>> Values<V> {
    /// The table of heap 0 alone.
    pub(in crate::games) fn new(zero: V) -> Self {
        Self { known: alloc::vec![zero], period: None, has_default_limit: false }
    }

    pub(in crate::games) fn limit(&self) -> u64 {
        self.known.len() as u64 - 1
    }

    pub(in crate::games) fn period(&self) -> Result<Period, LimitError> {
        self.period.ok_or(LimitError::PeriodNotProved { limit: self.limit() })
    }

    /// To the end of the table, or for ever if there is a period.
    pub(in crate::games) fn iter(&self) -> impl Iterator<Item = Nimber> {
        let cycle = self.known.len() - self.period.map_or(0, |period| period.length as usize);
        self.known
            .iter()
            .chain(self.known[cycle..].iter().cycle())
            .map(|&value| Nimber(value.into()))
    }

    /// A heap in the table that has the value of `heap`.
    #[inline]
    pub(in crate::games) fn fold<N: HeapSize>(&self, heap: &N) -> Result<usize, LimitError> {
        if let Some(index) = heap.cast().filter(|&index: &usize| index < self.known.len()) {
            return Ok(index);
        }
        self.period
            .and_then(|period| fold_above(heap, period.preperiod, period.length))
            .ok_or_else(|| self.past(Amount::of(heap)))
    }

    #[cold]
    fn past(&self, heap: Amount) -> LimitError {
        match self.has_default_limit {
            true => LimitError::PeriodOutOfReach { heap, limit: self.limit() },
            false => LimitError::PastTable { heap, limit: self.limit() },
        }
    }

    #[inline]
    #[track_caller]
    pub(in crate::games) fn value<N: HeapSize>(&self, heap: &N) -> u64 {
        self.known[or_panic(self.fold(heap))].into()
    }

    /// The heaps from `first` to `last` that pass a test, each with its twin in
    /// the first cycle. The test sees only the twin, so one cycle with no pass ends the list.
    pub(in crate::games) fn heaps_where<N: HeapSize>(
        &self,
        first: N,
        last: N,
        passes: impl Fn(usize) -> bool,
    ) -> impl Iterator<Item = (N, usize)> {
        let (start, end) = self.period.map_or((0, usize::MAX), |Period { length, preperiod }| {
            (preperiod as usize, (preperiod + length) as usize)
        });
        let wrapped = move |index: usize| if index == end { start } else { index };
        let twin =
            self.period.and_then(|period| fold_above(&first, period.preperiod, period.length));
        let mut next = twin.or_else(|| first.cast()).map(|twin| (first, twin));
        iter::from_fn(move || {
            let (from, index) = next.take()?;
            let room = last.checked_minus(&from)?.cast().unwrap_or(usize::MAX);
            let indices = iter::successors(Some(index), |index| Some(wrapped(index + 1)));
            let (skipped, index) =
                (0..=room.min(end)).zip(indices).find(|&(_, index)| passes(index))?;
            let heap = from.plus(&skipped.cast()?)?;
            next = heap.successor().map(|from| (from, wrapped(index + 1)));
            Some((heap, index))
        })
    }
}

/// The least number from `floor` on that is `heap` modulo `length`, if `heap` is that large.
#[inline]
pub(in crate::games) fn fold_above<N: HeapSize>(
    heap: &N,
    floor: u64,
    length: u64,
) -> Option<usize> {
    let above = heap.checked_minus(&floor.cast()?)?;
    let offset =
        length.cast().map_or_else(|| above.cast(), |length| above.remainder(&length).cast());
    offset.and_then(|offset: u64| (floor + offset).cast())
}

/// A small number that splits as `rest` does in a table with this period: it is still so large that
/// each larger part lies in the periodic heaps. With no period, `rest` must be in the table.
pub(in crate::games) fn twin_to_split<N: HeapSize>(rest: &N, period: Option<Period>) -> usize {
    let twin = period.and_then(|Period { length, preperiod }| {
        fold_above(rest, 2 * (preperiod + length), length)
    });
    twin.unwrap_or_else(|| rest.cast().expect("the heap is in the table or below its twin"))
}
