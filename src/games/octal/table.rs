//! An octal game with its Grundy values.

use core::fmt;
use core::ops::ControlFlow;

use super::engine::Engine;
use super::{Octal, Split};
use crate::games::shared::code::game_by_table;
use crate::games::shared::table::{Simd, twin_to_split};
use crate::games::{LimitError, Period};
use crate::size::HeapSize;
use crate::theory::{Checked, Meter, Nimber, STRIDE};

/// A solved octal game, from [`Octal::solve`]. With a proved period it answers for heaps of any
/// size, and without one for those in its table. [Theory](crate::games::octal).
///
/// # Panics
///
/// The methods of [`Game`](crate::Game) and [`Grundy`](crate::Grundy) panic on any other heap,
/// where their `checked_` twins fail.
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
    pub(crate) fn new(rules: Octal<N>) -> Self {
        Self { engine: Engine::new(&rules.code, Simd::detect()), rules }
    }

    /// Lets [`extend`](Self::extend) use up to this many threads, the caller's included. The default is 1.
    /// The values are the same with any number, and every thread ends before the call does.
    ///
    /// A second thread speeds up a game in which nearly all heaps have values of one
    /// [class](crate::games::octal#cost), such as 0.6 or Grundy's game. It is started only where it
    /// pays, and no game uses a third.
    ///
    /// # Example
    ///
    /// ```
    /// use impartial::Octal;
    ///
    /// let mut table = Octal::new("0.161")?.solve(0)?.with_max_threads(2);
    /// table.extend(100_000)?;
    /// assert!(table.values().eq(table.rules().solve(100_000)?.values()));
    /// # Ok::<(), impartial::RulesError>(())
    /// ```
    #[cfg(feature = "std")]
    #[must_use]
    #[doc(alias("parallel", "multithreaded"))]
    pub fn with_max_threads(mut self, max_threads: usize) -> Self {
        self.engine.may_start_thread = max_threads > 1;
        self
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
        self.engine.table.limit()
    }

    /// The least period of the Grundy values, and its least preperiod.
    ///
    /// # Errors
    ///
    /// If none is proved within the table.
    pub fn period(&self) -> Result<Period, LimitError> {
        self.engine.table.period()
    }

    /// The values of single heaps from 0 on: to the end of the table, or for ever once a period is
    /// proved.
    pub fn values(&self) -> impl Iterator<Item = Nimber> {
        self.engine.table.iter()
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

    /// As [`extend`](Self::extend), but tells `progress` the last heap done, at least once in 1024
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
        self.engine.extend(limit, u64::MAX, &mut progress)
    }

    /// As `extend`, but it also ends once the whole table has taken the work of `max_work` splits.
    pub(crate) fn grow(&mut self, limit: u64, max_work: u64, meter: &mut Meter) -> Checked<()> {
        let mut watched = Ok(());
        self.engine.extend(limit, max_work, &mut |heap| {
            watched = meter.spend(heap.min(STRIDE));
            if watched.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        watched
    }

    /// The moves in one heap that leave this value.
    fn moves_to(&self, heap: &N, value: u64) -> impl Iterator<Item = (N, [N; 3])> {
        let table = &self.engine.table;
        let splits = move |_: &N, rest: &N, most| {
            let rest = twin_to_split(rest, table.period);
            let fits =
                move |part| u64::from(table.known[part]) ^ table.value(&(rest - part)) == value;
            table.heaps_where(N::one(), most, fits).map(|(part, _)| part)
        };
        self.rules.code.moves_in(heap, move |rest| table.value(rest) == value, splits)
    }
}

game_by_table!(OctalTable, Split);

impl<N: HeapSize> fmt::Debug for OctalTable<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("OctalTable")
            .field("rules", &self.rules)
            .field("limit", &self.limit())
            .field("period", &self.engine.table.period)
            .finish_non_exhaustive()
    }
}
