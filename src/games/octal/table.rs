//! An octal game with its Grundy values.

use alloc::vec::Vec;
use core::fmt;
use core::ops::ControlFlow;

use super::engine::Engine;
use super::split::twin_to_split;
use super::{Octal, Split, split};
use crate::games::shared::table::{Simd, Values, try_methods};
use crate::games::{LimitError, Period};
use crate::size::{Amount, HeapSize};
use crate::theory::count::{Tally, count_zeros};
use crate::theory::heaps::each_heap;
use crate::theory::product;
use crate::theory::{
    Game, Grundy, Internal, Nimber, NormalPlay, Outcome, QueryError, Rules, Window, forward_rules,
    or_panic,
};

/// A solved octal game, from [`Octal::solve`]. With a proved period it answers for heaps of any
/// size, and without one for those in its table. [Theory](crate::games::octal).
///
/// # Panics
///
/// The methods of [`Game`] and [`Grundy`] panic on any other heap, where their `checked_` twins fail.
///
/// # Example
///
/// ```
/// use impartial::{Game, Octal, Outcome};
///
/// let mut table = Octal::grundys_game().solve(1000)?;
/// assert!(table.period().is_err() && table.checked_outcome(&[1222]).is_err());
///
/// table.extend(2000)?;
/// assert_eq!(table.outcome(&[1222]), Outcome::Lose);
/// # Ok::<(), impartial::LimitError>(())
/// ```
#[derive(Clone)]
pub struct OctalTable<N = u64> {
    rules: Octal<N>,
    engine: Engine,
}

impl<N: HeapSize> OctalTable<N> {
    pub(super) fn new(rules: Octal<N>) -> Self {
        Self { engine: Engine::new(&rules.code, Simd::detect()), rules }
    }

    /// The same game and table, for heaps of another width.
    #[must_use]
    pub fn into_width<M: HeapSize>(self) -> OctalTable<M> {
        OctalTable { rules: self.rules.into_width(), engine: self.engine }
    }

    /// The rules that it solves.
    #[must_use]
    pub const fn rules(&self) -> &Octal<N> {
        &self.rules
    }

    /// The last heap in the table. A proved period ends the table early, and answers for the rest.
    #[must_use]
    pub fn limit(&self) -> u64 {
        self.table().limit()
    }

    /// The least period of the Grundy values, and its least preperiod.
    ///
    /// # Errors
    ///
    /// If none is proved within the table.
    pub fn period(&self) -> Result<Period, LimitError> {
        self.table().period()
    }

    /// The values of single heaps from 0 on: to the end of the table, or for ever once a period is
    /// proved.
    pub fn values(&self) -> impl Iterator<Item = Nimber> {
        self.table().iter()
    }

    /// Goes on from the end of the table to heap `limit`, or until a period is proved.
    ///
    /// # Errors
    ///
    /// If a value exceeds 65,535, or the table would not fit in memory. Memory is checked at heap
    /// 16,384, so a game whose period is proved before that accepts any limit. What was computed is
    /// kept.
    pub fn extend(&mut self, limit: u64) -> Result<(), LimitError> {
        self.extend_with(limit, |_| ControlFlow::Continue(()))
    }

    /// As [`extend`](Self::extend), but tells `progress` the last heap done, about every thousand
    /// heaps. If that breaks, the table ends there, and can be extended again.
    ///
    /// # Errors
    ///
    /// The same.
    ///
    /// # Example: stop early
    ///
    /// ```
    /// use std::ops::ControlFlow;
    /// use impartial::Octal;
    ///
    /// let mut table = Octal::new("0.6")?.solve(0)?;
    /// table.extend_with(1_000_000, |heap| {
    ///     if heap < 5000 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    /// })?;
    /// assert!((5000..10_000).contains(&table.limit()));
    /// # Ok::<(), impartial::RulesError>(())
    /// ```
    pub fn extend_with(
        &mut self,
        limit: u64,
        mut progress: impl FnMut(u64) -> ControlFlow<()>,
    ) -> Result<(), LimitError> {
        self.engine.extend(limit, &mut progress)
    }

    const fn table(&self) -> &Values<u16> {
        &self.engine.table
    }

    /// The smaller parts, up to `most`, of the splits of `rest` that have this value.
    fn splits_to(&self, rest: &N, most: N, value: u64) -> impl Iterator<Item = N> + use<'_, N> {
        let table = self.table();
        let rest = twin_to_split(rest, table.period);
        table.heaps_where(1, most, move |part| {
            u64::from(table.known[part]) ^ table.value(&(rest - part)) == value
        })
    }

    try_methods!(with values);
}

impl<N: HeapSize> Rules for OctalTable<N> {
    type Position = [N];
    type Move = Split<N>;
    type Convention = NormalPlay;

    forward_rules!(table => table.rules);
}

impl<N: HeapSize> Game for OctalTable<N> {
    #[inline]
    fn outcome(&self, heaps: &[N]) -> Outcome {
        self.grundy(heaps).outcome()
    }

    fn winning_moves(&self, heaps: &[N]) -> impl Iterator<Item = Split<N>> {
        self.moves_to_value(heaps, Nimber::zero())
    }

    fn p_positions(&self, limit: &[N]) -> impl Iterator<Item = Vec<N>> {
        self.positions_in(limit, Window::zero())
    }

    fn checked_count_p_positions(&self, limit: &[N]) -> Result<Amount, QueryError> {
        count_zeros(self, limit)
    }

    fn check_query(&self, heaps: &[N], _: Internal) -> Result<(), LimitError> {
        heaps.iter().try_for_each(|heap| self.table().fold(heap).map(drop))
    }
}

impl<N: HeapSize> Grundy for OctalTable<N> {
    type Value = u64;

    fn grundy(&self, heaps: &[N]) -> Nimber {
        heaps.iter().map(|heap| Nimber(self.table().value(heap))).sum()
    }

    fn moves_to_value(&self, heaps: &[N], value: Nimber) -> impl Iterator<Item = Split<N>> {
        let Nimber(change) = self.grundy(heaps) + value;
        // No move keeps a heap's value, so there is nothing to look for.
        let heaps = if change == 0 { &[] } else { heaps };
        each_heap(heaps, move |heap| {
            let target = self.table().value(heap) ^ change;
            let keeps = move |rest: &N| self.table().value(rest) == target;
            self.rules.moves_in(heap, keeps, move |rest, most| self.splits_to(rest, most, target))
        })
        .map(split)
    }

    fn value_bound(&self, limit: &[N], _: Internal) -> Option<u64> {
        product::sum_bound(limit.iter().map(|heap| self.table().largest_up_to(heap)))
    }

    fn positions_in(&self, limit: &[N], window: Window<u64>) -> impl Iterator<Item = Vec<N>> {
        or_panic(self.check_query(limit, Internal));
        let bounds = limit.iter().map(|heap| self.table().largest_up_to(heap));
        product::summing_into(window, bounds, |index, window| {
            self.table()
                .heaps_in(&limit[index], window)
                .map(|heap| (heap.clone(), self.table().value(&heap)))
        })
    }

    fn tallies(&self, limits: &[&[N]], _: Internal) -> Result<Vec<Tally>, QueryError> {
        Ok(self.table().tallies(limits.iter().copied().flatten())?)
    }
}

impl<N: HeapSize> fmt::Debug for OctalTable<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("OctalTable")
            .field("rules", &self.rules)
            .field("limit", &self.limit())
            .field("period", &self.table().period)
            .finish_non_exhaustive()
    }
}
