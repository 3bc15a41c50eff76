//! The heaps that lose with one `max_take`, or before the first move.
//!
//! Under normal play the former are the sums of terms above `max_take`. Let T be the least such term.
//! After a losing heap whose smallest part is s, smaller parts are added until they make T, or carry s
//! to the next term. So the next losing heap is further by T, or by the gap after s if that is less.

use core::iter;

use super::FibonacciNim;
use crate::size::{Amount, HeapSize, Span};
use crate::theory::count::count_list;
use crate::theory::fallible::optional;
use crate::theory::footprint::steps;
use crate::theory::{Allowance, Checked};

impl<N: HeapSize> FibonacciNim<N> {
    /// The heaps up to `last` that lose with this `max_take` or, given `None`, before the first move.
    pub(crate) fn losing_heaps(
        &self,
        max_take: Option<&N>,
        last: &N,
        is_misere: bool,
    ) -> Checked<impl Iterator<Item = N>> {
        let later = max_take.map(|most| {
            self.sequence.check(last).map(|()| self.heaps_lost_with(most.clone(), last, is_misere))
        });
        let starts = max_take.is_none().then(|| self.lost_starts(last, is_misere));
        Ok(optional(later.transpose()?).chain(optional(starts)))
    }

    /// How many items `losing_heaps` has.
    pub(crate) fn count_losing_heaps(
        &self,
        max_take: Option<&N>,
        last: &N,
        is_misere: bool,
    ) -> Checked<Amount> {
        let fewer = last.checked_minus(&N::one());
        let normal = |most: &N, last: &N| {
            let total = self.sequence.total(last, |smallest| u8::from(smallest > most).into())?;
            Ok((total + 1u8).into())
        };
        match (max_take, fewer) {
            // Listing the terms stores many of them, so each is charged as a kept item.
            (None, _) if !is_misere => {
                let starts = self.lost_starts(last, false).map(Ok);
                count_list(starts, Allowance::KEPT / 4 * steps(last), Allowance::FULL)
            }
            (Some(most), _) if !is_misere => normal(most, last),
            (None, Some(fewer)) if self.factor().is_zero() => Ok(fewer.into()),
            (Some(most), Some(fewer)) if !most.is_zero() => match self.factor().is_zero() {
                true => Ok(Amount::of(last)),
                false => normal(most, &fewer),
            },
            _ => Ok(Amount::ZERO),
        }
    }

    fn lost_starts(&self, last: &N, is_misere: bool) -> impl Iterator<Item = N> {
        let terms = (!is_misere).then(|| self.losing_starts().take_while(move |heap| heap <= last));
        // Under misère play the first player takes all but one, which wins if a reply is allowed.
        let all = (is_misere && self.factor().is_zero()).then(|| Span::new(2.into(), last.clone()));
        optional(terms).chain(optional(all))
    }

    /// `last` is within the game's limit.
    pub(super) fn heaps_lost_with(
        &self,
        max_take: N,
        last: &N,
        is_misere: bool,
    ) -> impl Iterator<Item = N> {
        let spare = N::from(is_misere.into());
        let top = last.checked_minus(&spare).filter(|_| !(is_misere && max_take.is_zero()));
        let all_lose = max_take.is_zero() || (is_misere && self.factor().is_zero());
        let least_term = match max_take < *last {
            _ if all_lose => Some(N::one()),
            true => self.sequence.term_above(&max_take),
            false => None,
        };
        let next = move |heap: &N| {
            let least_term = least_term.as_ref()?;
            if all_lose || heap.is_zero() {
                return heap.plus(least_term);
            }
            heap.plus(least_term.min(&self.sequence.gap_after(&self.smallest_part(heap))?))
        };
        let heaps = top.map(|top| {
            iter::successors(Some(N::zero()), move |heap| next(heap).filter(|next| *next <= top))
        });
        optional(heaps).filter_map(move |heap| heap.plus(&spare))
    }
}
