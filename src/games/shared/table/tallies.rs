//! How often each value occurs among the heaps up to a limit.

use alloc::vec::Vec;

use num_bigint::BigUint;

use super::{Period, Values};
use crate::size::HeapSize;
use crate::theory::LimitError;
use crate::theory::count::Tally;

impl<V: Copy + Ord + Into<u64>> Values<V> {
    /// A tally for each limit, in any order, from one pass over the table.
    ///
    /// The heaps up to a limit are those up to its twin in the table, and some whole cycles.
    pub(in crate::games) fn tallies<'a, N: HeapSize>(
        &self,
        limits: impl Iterator<Item = &'a N>,
    ) -> Result<Vec<Tally>, LimitError> {
        let Period { length, preperiod } =
            self.period.unwrap_or(Period { length: 0, preperiod: 0 });
        let mut in_cycle = Vec::new();
        add(&mut in_cycle, &self.known[preperiod as usize..][..length as usize]);

        let mut twins =
            limits.map(|limit| Ok((self.fold(limit)?, limit))).collect::<Result<Vec<_>, _>>()?;
        twins.sort_unstable();
        let (mut in_table, mut next) = (alloc::vec![0; in_cycle.len()], 0);
        let tallies = twins.into_iter().map(|(twin, limit)| {
            add(&mut in_table, &self.known[next..twin + 1]);
            next = twin + 1;
            let cycles = (&*limit.as_big() - twin) / length.max(1);
            Tally::of_counts(in_table.iter().enumerate().map(|(value, &count)| {
                let each_cycle = in_cycle.get(value).copied().unwrap_or(0);
                (value, &cycles * each_cycle + BigUint::from(count))
            }))
        });
        Ok(tallies.collect())
    }
}

/// Adds 1 to the count of each value.
fn add<V: Copy + Into<u64>>(counts: &mut Vec<u64>, values: &[V]) {
    for value in values.iter().map(|&value| value.into() as usize) {
        counts.resize(counts.len().max(value + 1), 0);
        counts[value] += 1;
    }
}
