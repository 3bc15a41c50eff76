//! A take-and-break game with its Grundy values.

use alloc::vec::Vec;
use core::fmt;

use super::engine::Engine;
use super::{Break, TakeAndBreak};
use crate::games::LimitError;
use crate::size::{Amount, HeapSize, Span};
use crate::theory::count::{Tally, count_zeros};
use crate::theory::{
    Game, Grundy, Internal, Nimber, NormalPlay, Outcome, QueryError, Rules, Window, forward_rules,
    or_panic, product,
};

/// A solved take-and-break game, from [`TakeAndBreak::solve`]. It answers for the heaps in its
/// table. [Theory](crate::games::take_and_break).
///
/// # Panics
///
/// The methods of [`Game`] and [`Grundy`] panic on a larger heap, where their `checked_` twins
/// fail.
///
/// # Example
///
/// ```
/// use impartial::{Game, Outcome, TakeAndBreak};
///
/// let mut table = TakeAndBreak::new("0.3F")?.solve(10)?;
/// assert!(table.checked_outcome(&[12, 15]).is_err());
///
/// table.extend(20)?;
/// assert_eq!(table.outcome(&[12, 15]), Outcome::Lose);
/// # Ok::<(), impartial::RulesError>(())
/// ```
#[derive(Clone)]
pub struct TakeAndBreakTable<N = u64> {
    rules: TakeAndBreak<N>,
    engine: Engine,
}

impl<N: HeapSize> TakeAndBreakTable<N> {
    pub(super) fn new(rules: TakeAndBreak<N>) -> Self {
        Self { rules, engine: Engine::new() }
    }

    /// The rules that it solves.
    #[must_use]
    pub const fn rules(&self) -> &TakeAndBreak<N> {
        &self.rules
    }

    /// The last heap in the table.
    #[must_use]
    pub fn limit(&self) -> u64 {
        self.engine.table.limit()
    }

    /// The values of single heaps, from 0 to the end of the table.
    pub fn values(&self) -> impl Iterator<Item = Nimber> {
        self.engine.table.iter()
    }

    /// Goes on from the end of the table to heap `limit`.
    ///
    /// # Errors
    ///
    /// At once if `limit` is above 32,768. Also if memory runs out; what was computed is kept.
    pub fn extend(&mut self, limit: u64) -> Result<(), LimitError> {
        self.engine.extend(&self.rules.code, limit)
    }
}

impl<N: HeapSize> Rules for TakeAndBreakTable<N> {
    type Position = [N];
    type Move = Break<N>;
    type Convention = NormalPlay;

    forward_rules!(table => table.rules);
}

impl<N: HeapSize> Game for TakeAndBreakTable<N> {
    #[inline]
    fn outcome(&self, heaps: &[N]) -> Outcome {
        self.grundy(heaps).outcome()
    }

    fn winning_moves(&self, heaps: &[N]) -> impl Iterator<Item = Break<N>> {
        self.moves_to_value(heaps, Nimber::zero())
    }

    fn p_positions(&self, limit: &[N]) -> impl Iterator<Item = Vec<N>> {
        self.positions_in(limit, Window::zero())
    }

    fn checked_count_p_positions(&self, limit: &[N]) -> Result<Amount, QueryError> {
        count_zeros(self, limit)
    }

    fn check_query(&self, heaps: &[N], _: Internal) -> Result<(), LimitError> {
        heaps.iter().try_for_each(|heap| self.engine.table.fold(heap).map(drop))
    }
}

impl<N: HeapSize> Grundy for TakeAndBreakTable<N> {
    type Value = u64;

    fn grundy(&self, heaps: &[N]) -> Nimber {
        heaps.iter().map(|heap| Nimber(self.engine.table.value(heap))).sum()
    }

    fn moves_to_value(&self, heaps: &[N], value: Nimber) -> impl Iterator<Item = Break<N>> {
        let (Nimber(change), table) = (self.grundy(heaps) + value, &self.engine.table);
        let keeps = move |heap: &N, rest: &N| table.value(heap) ^ table.value(rest) == change;
        let choose = move |heap: &N, smallest: &N, pair: &N, middles: Span<N>| {
            let wanted = table.value(heap) ^ change ^ table.value(smallest);
            let possible = self.engine.has_pair(or_panic(table.fold(pair)), wanted);
            let pair = pair.clone();
            let fits = move |part: &N| table.value(part) ^ table.value(&pair.minus(part)) == wanted;
            possible.then_some(middles).into_iter().flatten().filter(fits)
        };
        // No move keeps a heap's value, so there is nothing to look for.
        self.rules.code.moves_where(if change == 0 { &[] } else { heaps }, keeps, choose)
    }

    fn tallies(&self, limits: &[&[N]], _: Internal) -> Result<Vec<Tally>, QueryError> {
        Ok(self.engine.table.tallies(limits.iter().copied().flatten())?)
    }

    fn value_bound(&self, limit: &[N], _: Internal) -> Option<u64> {
        product::sum_bound(limit.iter().map(|heap| self.engine.table.largest_up_to(heap)))
    }

    fn positions_in(&self, limit: &[N], window: Window<u64>) -> impl Iterator<Item = Vec<N>> {
        or_panic(self.check_query(limit, Internal));
        let table = &self.engine.table;
        let bounds = limit.iter().map(|heap| table.largest_up_to(heap));
        product::summing_into(window, bounds, |index, window| {
            table.heaps_in(&limit[index], window).map(|heap| (heap.clone(), table.value(&heap)))
        })
    }
}

impl<N: HeapSize> fmt::Debug for TakeAndBreakTable<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TakeAndBreakTable")
            .field("rules", &self.rules)
            .field("limit", &self.limit())
            .finish_non_exhaustive()
    }
}
