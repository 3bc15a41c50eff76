//! Which heaps up to a limit have which values.

use alloc::vec::Vec;
use core::iter;

use num_bigint::BigUint;

use super::{Period, Values};
use crate::size::HeapSize;
use crate::theory::count::Tally;
use crate::theory::{Census, Checked, Window, fallible};

impl<N: HeapSize, V: Copy + Ord + Into<u64>> Census<N, u64> for &Values<V> {
    fn bound(self, limit: &N) -> Option<u64> {
        self.fold(limit).ok()?;
        let count = limit.cast().map_or(usize::MAX, |limit: usize| limit.saturating_add(1));
        self.known.iter().take(count).max().map(|&value| value.into())
    }

    fn positions_in(
        self,
        limit: &N,
        window: Window<u64>,
    ) -> impl Iterator<Item = Checked<(N, u64)>> {
        let value = |twin: usize| self.known[twin].into();
        let heaps =
            self.heaps_where(N::zero(), limit.clone(), move |twin| window.holds(&value(twin)));
        let found = heaps.map(move |(heap, twin)| Ok((heap, value(twin))));
        fallible::flatten(self.fold(limit).map(|_| found).map_err(Into::into))
    }

    fn tallies(self, limits: &[&N]) -> Checked<Vec<Tally>> {
        let counts = self.counts(limits.iter().copied())?;
        Ok(counts.map(|counts| Tally::of_counts(counts.into_iter().enumerate())).collect())
    }
}

impl<V: Copy + Ord + Into<u64>> Values<V> {
    /// For each limit, in any order, how many heaps up to it have each value. That takes one pass
    /// over the table: the heaps are those up to the limit's twin, and some whole cycles.
    pub(in crate::games) fn counts<'a, N: HeapSize>(
        &self,
        limits: impl Iterator<Item = &'a N>,
    ) -> Checked<impl Iterator<Item = Vec<BigUint>>> {
        let Period { length, preperiod } =
            self.period.unwrap_or(Period { length: 0, preperiod: 0 });
        let mut in_cycle = Vec::new();
        add(&mut in_cycle, &self.known[preperiod as usize..][..length as usize]);

        let twins = limits.map(|limit| Ok((self.fold(limit)?, limit)));
        let mut twins = twins.collect::<Checked<Vec<_>>>()?;
        twins.sort_unstable();
        let (mut in_table, mut next) = (alloc::vec![0; in_cycle.len()], 0);
        Ok(twins.into_iter().map(move |(twin, limit)| {
            add(&mut in_table, &self.known[next..twin + 1]);
            next = twin + 1;
            let cycles = (&*limit.as_big() - twin) / length.max(1);
            let each_cycle = in_cycle.iter().chain(iter::repeat(&0));
            in_table.iter().zip(each_cycle).map(|(count, each)| &cycles * each + count).collect()
        }))
    }
}

/// Adds 1 to the count of each value.
fn add<V: Copy + Into<u64>>(counts: &mut Vec<u64>, values: &[V]) {
    for value in values.iter().map(|&value| value.into() as usize) {
        counts.resize(counts.len().max(value + 1), 0);
        counts[value] += 1;
    }
}
