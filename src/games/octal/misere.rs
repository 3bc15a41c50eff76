//! An octal game with its misère quotient.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;
use core::ops::ControlFlow;

use super::quotients::Tabulation;
use super::{Octal, Split};
use crate::games::shared::table::{Values, twin_to_split};
use crate::games::{Code, LimitError, Period};
use crate::quotient::{Element, Quotient, Stop};
use crate::size::{Amount, HeapSize};
use crate::theory::{
    Checked, Game, InHeap, Internal, Meter, Misere, MiserePlay, Outcome, QueryError, Rules,
    forward_rules, or_panic, product,
};

/// An octal game solved under misère play, from [`Octal::solve_misere`]. With a proved period it
/// answers for any number of heaps of any size, and without one for any number of the heaps in its
/// table. [Theory](crate::quotient).
///
/// # Limits
///
/// Many games have no finite quotient, so a table has a limit on its
/// [look-ups](Self::with_max_steps) and on the [order](Self::with_max_order) that it tries. By default
/// it gives up within about 5 seconds and 500 MB. It then says [`LimitError::NotSettled`], and
/// keeps the heaps proved so far.
///
/// # Panics
///
/// The methods of [`Game`] panic on any other heap, where their `checked_` twins fail.
///
/// # Example: keep what is proved
///
/// ```
/// use impartial::{Game, LimitError, Octal, Outcome};
///
/// let mut table = Octal::dawsons_kayles().solve_misere(0)?.with_max_order(100);
/// assert_eq!(table.extend(1000), Err(LimitError::NotSettled { heap: 25 }));
/// assert_eq!(table.outcome(&[24, 24, 9]), Outcome::Win);
/// assert!(table.checked_outcome(&[25]).is_err());
/// # Ok::<(), LimitError>(())
/// ```
#[derive(Clone)]
#[doc(alias("misère Kayles", "MisereSolver"))]
pub struct MisereTable<N = u64> {
    rules: Misere<Octal<N>>,
    tabulation: Tabulation,
}

impl<N: HeapSize> MisereTable<N> {
    /// For a code that is wider than octal, the table ends before a move can leave three heaps.
    pub(crate) fn new(code: &Code) -> Self {
        Self { rules: Misere(Octal::from_code(code.clone())), tabulation: Tabulation::new() }
    }

    /// Sets how many look-ups in memory all of the table's extensions may take together, which bounds
    /// their time. The default is 4 billion.
    ///
    /// The number counts look-ups, and not the steps of a [`Solver`](crate::Solver::with_progress), each
    /// of which is worth 32 look-ups. A table that ran out goes on from where it stopped, once it
    /// is given more.
    #[must_use]
    pub fn with_max_steps(mut self, max_look_ups: u64) -> Self {
        self.tabulation.prover.set_max_look_ups(max_look_ups);
        self
    }

    /// Sets the largest order of a monoid that the table tries to prove, which bounds its memory.
    /// The default is 5000, and more than 65,535 counts as that.
    ///
    /// Memory grows as the square of the order. The monoids tried on the way to a quotient can be
    /// many times as large as it is.
    #[must_use]
    pub fn with_max_order(mut self, max_order: usize) -> Self {
        self.tabulation.prover.set_max_order(max_order);
        self
    }

    /// The same game and table, for heaps of another width.
    #[must_use]
    pub fn into_width<M: HeapSize>(self) -> MisereTable<M> {
        MisereTable { rules: Misere(self.rules.0.into_width()), tabulation: self.tabulation }
    }

    /// The rules that it solves.
    #[must_use]
    pub const fn rules(&self) -> &Misere<Octal<N>> {
        &self.rules
    }

    /// The last heap proved. A proved period ends the table early, and answers for the rest.
    #[must_use]
    pub fn limit(&self) -> u64 {
        self.table().limit()
    }

    /// The least period of the heaps' elements, and its least preperiod.
    ///
    /// # Errors
    ///
    /// If none is proved within the table.
    pub fn period(&self) -> Result<Period, LimitError> {
        self.table().period().map_err(|error| self.tabulation.not_settled().unwrap_or(error))
    }

    /// The quotient of the whole game if there is a period, and else of the heaps in the table.
    #[must_use]
    pub const fn quotient(&self) -> &Quotient {
        self.tabulation.prover.quotient()
    }

    /// A position's element in the [`quotient`](Self::quotient).
    ///
    /// # Errors
    ///
    /// If a heap is past the table.
    #[inline]
    pub fn element_of(&self, heaps: &[N]) -> Result<Element<'_>, LimitError> {
        heaps.iter().try_fold(self.quotient().element(0), |product, heap| {
            Ok(product * self.at(self.fold(heap)?))
        })
    }

    /// Goes on from the end of the table to heap `limit`, or until a period is proved.
    ///
    /// # Errors
    ///
    /// If a heap is not settled within the table's [limits](Self#limits), or memory is short. What
    /// was proved is kept. Until the limit that stopped it is raised, asking again fails at once.
    pub fn extend(&mut self, limit: u64) -> Result<(), LimitError> {
        self.extend_with(limit, |_| ControlFlow::Continue(()))
    }

    /// As [`extend`](Self::extend), but tells `progress` the last heap proved, at most once in a
    /// million look-ups. A hard heap is told many times. If that breaks, the table ends there, and can
    /// be extended again with no work lost.
    ///
    /// # Errors
    ///
    /// The same.
    ///
    /// # Example: give up after a tenth of a second
    ///
    /// ```
    /// use std::ops::ControlFlow;
    /// use std::time::Instant;
    /// use impartial::Octal;
    ///
    /// let (mut table, start) = (Octal::dawsons_kayles().solve_misere(0)?, Instant::now());
    /// table.extend_with(33, |_| {
    ///     if start.elapsed().as_millis() < 100 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    /// })?;
    /// assert!(table.limit() <= 33);
    /// # Ok::<(), impartial::LimitError>(())
    /// ```
    pub fn extend_with(
        &mut self,
        limit: u64,
        mut progress: impl FnMut(u64) -> ControlFlow<()>,
    ) -> Result<(), LimitError> {
        let (code, meter) = (&self.rules.0.code, &mut { Meter::UNWATCHED });
        let result = self.tabulation.extend(code, limit, &mut progress, meter);
        result
            .map_err(|_| self.tabulation.not_settled().unwrap_or(LimitError::OutOfMemory { limit }))
    }

    /// Extends the table as far as `max_look_ups` allows. It fails only if the meter stops it.
    pub(crate) fn settle(
        &mut self,
        limit: u64,
        max_look_ups: u64,
        meter: &mut Meter,
    ) -> Checked<()> {
        self.tabulation.prover.set_max_look_ups(max_look_ups);
        let progress = &mut |_| ControlFlow::Continue(());
        let result = self.tabulation.extend(&self.rules.0.code, limit, progress, meter);
        if result == Err(Stop::Break) { Err(QueryError::Stopped) } else { Ok(()) }
    }

    /// The outcome of heaps in descending order, if all are in the table.
    #[inline]
    pub(super) fn settled(&self, heaps: &[u32]) -> Option<Outcome> {
        let elements = heaps.iter().map(|&heap| self.at(heap as usize));
        let is_settled = u64::from(*heaps.first()?) <= self.limit();
        is_settled.then(|| elements.fold(self.at(0), |product, heap| product * heap).outcome())
    }

    const fn table(&self) -> &Values<u32> {
        &self.tabulation.table
    }

    /// A heap in the table that has the element of `heap`.
    #[inline]
    fn fold(&self, heap: &impl HeapSize) -> Result<usize, LimitError> {
        self.table().fold(heap).map_err(|error| self.tabulation.not_settled().unwrap_or(error))
    }

    /// The element of a heap in the table.
    #[inline]
    fn at(&self, heap: usize) -> Element<'_> {
        self.quotient().element(self.table().known[heap] as usize)
    }

    #[inline]
    #[track_caller]
    fn of_heap(&self, heap: &impl HeapSize) -> Element<'_> {
        self.at(or_panic(self.fold(heap)))
    }

    /// The moves in one heap that leave a loss, beside other heaps whose element is `others`.
    fn winning_moves_in(&self, heap: &N, others: Element<'_>) -> impl Iterator<Item = (N, [N; 3])> {
        let loses = move |left: Element<'_>| (others * left).outcome().is_lose();
        let splits = move |_: &N, rest: &N, most| {
            let rest = twin_to_split(rest, self.table().period);
            let fits = move |part| loses(self.at(part) * self.of_heap(&(rest - part)));
            self.table().heaps_where(N::one(), most, fits).map(|(part, _)| part)
        };
        self.rules.0.code.moves_in(heap, move |rest| loses(self.of_heap(rest)), splits)
    }
}

impl<N: HeapSize> Rules for MisereTable<N> {
    type Position = [N];
    type Move = Split<N>;
    type Convention = MiserePlay;

    forward_rules!(table => table.rules);
}

impl<N: HeapSize> Game for MisereTable<N> {
    #[inline]
    fn outcome(&self, heaps: &[N]) -> Outcome {
        or_panic(self.element_of(heaps)).outcome()
    }

    fn winning_moves(&self, heaps: &[N]) -> impl Iterator<Item = Split<N>> {
        let heaps = if self.outcome(heaps).is_lose() { &[] } else { heaps };
        // Elements do not divide, so the other heaps are those before one times those after it.
        let identity = self.quotient().element(0);
        let mut after = vec![identity; heaps.len()];
        for index in (1..heaps.len()).rev() {
            after[index - 1] = after[index] * self.of_heap(&heaps[index]);
        }
        let mut before = identity;
        heaps.iter().zip(after).enumerate().flat_map(move |(index, (heap, after))| {
            let others = before * after;
            before = before * self.of_heap(heap);
            self.winning_moves_in(heap, others).map(move |mv| Split::of(InHeap { heap: index, mv }))
        })
    }

    fn p_positions(&self, limit: &[N]) -> impl Iterator<Item = Vec<N>> {
        or_panic(self.check_query(limit, Internal));
        let known = &self.table().known;
        let heaps_up_to =
            |last: &N| &known[..=last.cast().unwrap_or(usize::MAX).min(known.len() - 1)];
        let completions = self.quotient().completions(limit.iter().map(heaps_up_to));
        let identity = self.quotient().element(0);
        let lists = product::lexicographic(limit.len(), identity, move |index, before| {
            let can_lose = completions[index].clone();
            let passes = move |heap| can_lose[(before * self.at(heap)).number];
            let heaps = self.table().heaps_where(N::zero(), limit[index].clone(), passes);
            heaps.map(move |(heap, twin)| (heap, before * self.at(twin)))
        });
        // The empty position is won.
        lists.filter(|heaps| !heaps.is_empty())
    }

    fn checked_count_p_positions(&self, limit: &[N]) -> Result<Amount, QueryError> {
        self.check_query(limit, Internal)?;
        Ok(self.quotient().count_losing(self.table().counts(limit.iter())?).into())
    }

    fn check_query(&self, heaps: &[N], _: Internal) -> Result<(), LimitError> {
        heaps.iter().try_for_each(|heap| self.fold(heap).map(drop))
    }
}

impl<N: HeapSize> fmt::Debug for MisereTable<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("MisereTable")
            .field("rules", &self.rules.0)
            .field("limit", &self.limit())
            .field("order", &self.quotient().order())
            .field("period", &self.table().period)
            .finish_non_exhaustive()
    }
}
