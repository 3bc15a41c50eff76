//! A take-and-break game with its Grundy values.

use core::fmt;
use core::ops::ControlFlow;

use super::engine::{Engine, MAX_LIMIT, check_limit};
use super::{Break, TakeAndBreak};
use crate::games::shared::code::game_by_table;
use crate::games::shared::table::twin_to_split;
use crate::games::{LimitError, Period};
use crate::size::{Arith, HeapSize, Span};
use crate::theory::{Checked, Meter, Nimber};

/// The heaps between two reports of progress.
const STRIDE: u64 = 16;

/// A solved take-and-break game, from [`TakeAndBreak::solve`]. With a proved period it answers
/// for heaps of any size, and without one for those in its table.
/// [Theory](crate::games::take_and_break).
///
/// # Panics
///
/// The methods of [`Game`](crate::Game) and [`Grundy`](crate::Grundy) panic on any other heap,
/// where their `checked_` twins fail.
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
    pub(crate) fn new(rules: TakeAndBreak<N>) -> Self {
        Self { engine: Engine::new(&rules.code), rules }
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

    /// The least period of the Grundy values, and its least preperiod.
    ///
    /// # Errors
    ///
    /// If none is proved within the table, as none ever is for a code with a repeating tail.
    pub fn period(&self) -> Result<Period, LimitError> {
        self.engine.table.period()
    }

    /// The values of single heaps, from 0 to the end of the table.
    pub fn values(&self) -> impl Iterator<Item = Nimber> {
        self.engine.table.iter().take(self.engine.table.known.len())
    }

    /// Goes on from the end of the table to heap `limit`.
    ///
    /// # Errors
    ///
    /// At once if `limit` is past the [cap](crate::games::take_and_break#cost). Also if memory runs out;
    /// what was computed is kept.
    pub fn extend(&mut self, limit: u64) -> Result<(), LimitError> {
        self.engine.extend(&self.rules.code, limit)
    }

    /// As [`extend`](Self::extend), but tells `progress` the last heap done, once in 16 heaps. If
    /// that breaks, the table ends there, and can be extended again.
    ///
    /// # Errors
    ///
    /// The same.
    pub fn extend_with(
        &mut self,
        limit: u64,
        mut progress: impl FnMut(u64) -> ControlFlow<()>,
    ) -> Result<(), LimitError> {
        check_limit(limit)?;
        while self.limit() < limit {
            self.extend(limit.min(self.limit() + STRIDE))?;
            if progress(self.limit()).is_break() {
                break;
            }
        }
        Ok(())
    }

    /// Grows until it answers for `heap`, by its length or by a period, but not past `limit`.
    pub(crate) fn cover(&mut self, heap: u64, limit: u64, meter: &mut Meter) -> Checked<()> {
        let limit = limit.min(MAX_LIMIT);
        // A table that cannot reach the heap grows only while there is hope of a period.
        let is_useful = |table: &Self| limit == heap || table.engine.may_prove_period(limit);
        while self.period().is_err() && self.limit() < limit && is_useful(self) {
            self.extend(limit.min(self.limit() + STRIDE))?;
            meter.spend(self.limit())?;
        }
        if self.period().is_ok() || self.limit() >= heap {
            return Ok(());
        }
        check_limit(heap)?;
        Err(LimitError::PastTable { heap: heap.into(), limit }.into())
    }

    /// The moves in one heap that leave this value.
    fn moves_to(&self, heap: &N, value: u64) -> impl Iterator<Item = (N, [N; 3])> {
        let table = &self.engine.table;
        let middles = move |smallest: &N, pair: &N, most| {
            let (wanted, pair) = (value ^ table.value(smallest), twin_to_split(pair, table.period));
            let most = if self.engine.may_have_pair(pair, wanted) { most } else { N::zero() };
            let fits =
                move |part| u64::from(table.known[part]) ^ table.value(&(pair - part)) == wanted;
            table.heaps_where(smallest.clone().max(N::one()), most, fits).map(|(part, _)| part)
        };
        // Moving one period of tokens from the smallest part to the largest keeps both values. So if
        // no smallest part in the first cycle leaves the value, no later one does.
        let reach = move |rest: &N| {
            let third = rest.quotient(&3.into());
            let cycle = table.period.and_then(|Period { length, preperiod }| {
                let start = preperiod.max(1);
                Some((start.cast::<N>()?, (start + length - 1).cast::<N>()?))
            });
            let Some((first, last)) = cycle.filter(|(_, last)| *last < third) else { return third };
            let goes_on = Span::new(first, last.clone()).any(|smallest| {
                let pair = rest.minus(&smallest);
                middles(&smallest, &pair, pair.quotient(&2.into())).next().is_some()
            });
            if goes_on { third } else { last }
        };
        self.rules.code.moves_in_with(heap, move |rest| table.value(rest) == value, reach, middles)
    }
}

game_by_table!(TakeAndBreakTable, Break);

impl<N: HeapSize> fmt::Debug for TakeAndBreakTable<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TakeAndBreakTable")
            .field("rules", &self.rules)
            .field("limit", &self.limit())
            .field("period", &self.engine.table.period)
            .finish_non_exhaustive()
    }
}
