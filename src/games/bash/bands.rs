//! The takes and the heaps that have a given value. A value is a band of L heaps in each cycle.

use alloc::vec::Vec;
use core::iter;

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;

use super::Bash;
use crate::size::{Arith, Divisor, HeapSize, Span};
use crate::theory::count::Tally;
use crate::theory::{Census, Checked, Window};

impl<N: HeapSize> Census<N, N> for &Bash<N> {
    fn bound(self, limit: &N) -> Option<N> {
        Some(self.top_value(limit))
    }

    fn positions_in(self, limit: &N, window: Window<N>) -> impl Iterator<Item = Checked<(N, N)>> {
        let top = self.top_value(limit);
        let first = self.next_heap(N::zero(), N::zero(), &window, &top);
        let heaps = iter::successors(first, move |[start, residue, _]| {
            self.next_heap(start.clone(), residue.successor()?, &window, &top)
        });
        heaps.map_while(move |[start, residue, value]| {
            start.plus(&residue).filter(|heap| heap <= limit).map(|heap| Ok((heap, value)))
        })
    }

    fn tallies(self, limits: &[&N]) -> Checked<Vec<Tally>> {
        Ok(limits.iter().map(|limit| self.tally(limit)).collect())
    }
}

impl<N: HeapSize> Bash<N> {
    /// The takes that leave this value: a run in the heap's own cycle, and one in the cycle before.
    pub(super) fn takes_to(&self, heap: &N, value: &N) -> impl Iterator<Item = N> + use<N> {
        let residue = self.residue(heap);
        let start = value.times(&self.min_take);
        let this_cycle = start
            .as_ref()
            .and_then(|start| Some(self.takes_into(residue.checked_minus(start)?, &self.min_take)));
        let last_cycle = start.filter(|_| residue < *heap).and_then(|start| {
            // The cycle's end may cut its last band short.
            let to_end =
                self.cycle.as_ref()?.get().checked_minus(&start).filter(|n| !n.is_zero())?;
            Some(self.takes_into(residue.plus(&to_end)?, (&to_end).min(&self.min_take)))
        });
        this_cycle.into_iter().chain(last_cycle).flatten()
    }

    /// The heaps up to `limit` that have the value of the band which starts at `first`.
    pub(super) fn heaps_from_band(&self, first: N, limit: &N) -> impl Iterator<Item = N> + use<N> {
        let cycle = self.cycle.as_ref().map(|cycle| cycle.get().clone());
        // With no take allowed, the cycle ends before the second band.
        let start = Some(first).filter(|first| cycle.as_ref().is_none_or(|cycle| first < cycle));
        let (width, limit) = (self.min_take.clone(), limit.clone());
        Bands { start, offset: N::zero(), width, cycle, limit }
    }

    /// How many heaps up to `limit` have each value.
    fn tally(&self, limit: &N) -> Tally {
        let band_width = self.min_take.as_big();
        let cycle = &*band_width + &*self.max_take.as_big();
        let (cycles, rest) = (&*limit.as_big() + 1u8).div_rem(&cycle);
        // The first heaps of a cycle fill some bands, and part of one more.
        let first = |heaps: BigUint, times: BigUint| {
            let (full, part) = heaps.div_rem(&band_width);
            [(full.clone(), &*band_width - &part), (full + 1u8, part)]
                .map(|(end, height)| (end, BigInt::from(height * &times)))
        };
        Tally::of_layers(first(cycle, cycles).into_iter().chain(first(rest, 1u8.into())))
    }

    /// The legal takes that leave a heap in the band that starts `distance` below it.
    fn takes_into(&self, distance: N, band_width: &N) -> Span<N> {
        let least = distance.checked_minus(&band_width.minus(&N::one())).unwrap_or_else(N::zero);
        Span::new(least.max(self.min_take.clone()), distance.min(self.max_take.clone()))
    }

    /// The largest value of a heap up to `limit`.
    fn top_value(&self, limit: &N) -> N {
        let last = self.cycle.as_ref().map(|cycle| cycle.get().minus(&N::one()));
        self.band(last.filter(|last| last < limit).unwrap_or_else(|| limit.clone()))
    }

    /// The least heap from `start + residue` on whose value is in `window` and at most `top`. It is
    /// given as the start of its cycle, its residue and its value, which spares a division.
    #[inline]
    fn next_heap(&self, start: N, residue: N, window: &Window<N>, top: &N) -> Option<[N; 3]> {
        let cycle = self.cycle.as_ref().map(Divisor::get);
        let (start, residue, value) = match window.next_value(self.band(residue.clone()), top) {
            Some(value) if Some(&residue) != cycle => (start, residue, value),
            _ => (start.plus(cycle?)?, N::zero(), window.next_value(N::zero(), top)?),
        };
        Some([start, value.times(&self.min_take)?.max(residue), value])
    }
}

/// The heaps of one band in each cycle. The next is `start + offset`.
struct Bands<N> {
    start: Option<N>,
    offset: N,
    width: N,
    cycle: Option<N>,
    limit: N,
}

impl<N: HeapSize> Iterator for Bands<N> {
    type Item = N;

    #[inline]
    fn next(&mut self) -> Option<N> {
        let start = self.start.take()?;
        let heap = start.plus(&self.offset).filter(|heap| *heap <= self.limit)?;
        (self.start, self.offset) = match self.offset.successor().filter(|next| *next < self.width)
        {
            Some(offset) => (Some(start), offset),
            None => (self.cycle.as_ref().and_then(|cycle| start.plus(cycle)), N::zero()),
        };
        Some(heap)
    }

    fn nth(&mut self, skipped: usize) -> Option<N> {
        // The heap is at least each of these numbers, so the list ends where one does not fit.
        let (start, place) = (self.start.take()?, self.offset.plus(&skipped.cast()?)?);
        self.offset = place.remainder(&self.width);
        self.start = match place.quotient(&self.width) {
            cycles if cycles.is_zero() => Some(start),
            cycles => start.plus(&cycles.times(self.cycle.as_ref()?)?),
        };
        self.next()
    }
}
