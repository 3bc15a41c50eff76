//! Proves an octal game's misère quotient heap by heap, until a period makes it whole.

use core::mem;
use core::ops::ControlFlow;

use crate::games::shared::code::{Code, MAX_DIGITS, leaves};
use crate::games::shared::table::{Values, repetition};
use crate::games::{LimitError, Period};
use crate::quotient::{HeapRules, Leaves, Prover, Stop};
use crate::theory::Meter;

/// The look-ups between two reports of progress.
const STRIDE: u64 = 1_000_000;

impl HeapRules for Code {
    fn options(&self, heap: usize) -> impl Iterator<Item = Leaves> {
        (0..=heap).zip(self.all_digits()).flat_map(move |(take, digit)| {
            let total = heap - take;
            let most = total.saturating_sub(self.unequal.into()) / 2;
            let whole = leaves(digit, usize::from(total > 0)).then_some(Leaves::Heap(total));
            let splits = (leaves(digit, 2) && most > 0).then_some(Leaves::Splits { total, most });
            whole.into_iter().chain(splits)
        })
    }
}

#[derive(Clone)]
pub(super) struct Tabulation {
    pub(super) prover: Prover,
    /// The numbers of the heaps' elements, as the last extension left them.
    pub(super) table: Values<u32>,
    /// The order of the quotient that those numbers are of.
    order: usize,
}

impl Tabulation {
    pub(super) fn new() -> Self {
        Self { prover: Prover::new(), table: Values::new(0), order: 1 }
    }

    /// The error for all that lies past the table, if a limit ended it.
    pub(super) fn not_settled(&self) -> Option<LimitError> {
        self.prover.is_stopped().then(|| LimitError::NotSettled { heap: self.heaps() as u64 })
    }

    fn heaps(&self) -> usize {
        self.prover.quotient().of_heap().len()
    }

    pub(super) fn extend(
        &mut self,
        code: &Code,
        limit: u64,
        progress: &mut dyn FnMut(u64) -> ControlFlow<()>,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        // The proof knows no move that leaves three heaps.
        let triple = code.all_digits().take(MAX_DIGITS + 1).position(|digit| leaves(digit, 3));
        let limit = triple.map_or(limit, |take| limit.min(take as u64 + 2));
        if self.table.period.is_some() || limit <= self.table.limit() {
            return Ok(());
        }
        if self.prover.is_stopped() {
            return Err(Stop::LookUps);
        }
        // A look for a period passes over the whole table, so most heaps go without.
        let next_look = |heaps: usize| heaps + heaps / 32 + 2;
        let (mut due, mut reported, mut result) =
            (next_look(self.heaps()), self.prover.look_ups(), Ok(()));
        while self.table.period.is_none() && self.heaps() as u64 <= limit && result.is_ok() {
            result = self.prover.advance(code, meter);
            if self.heaps() >= due {
                due = next_look(self.heaps());
                self.look_for_period(code);
            }
            if self.prover.look_ups() - reported >= STRIDE {
                reported = self.prover.look_ups();
                // The table must be whole if `progress` panics.
                self.publish();
                if progress(self.table.limit()).is_break() {
                    break;
                }
            }
        }
        if self.table.period.is_none() {
            self.look_for_period(code);
        }
        self.publish();
        if self.table.period.is_some() { Ok(()) } else { result }
    }

    /// Brings the table up to date. The earlier heaps' elements change only when the quotient grows.
    fn publish(&mut self) {
        let (quotient, known) = (self.prover.quotient(), &mut self.table.known);
        let has_grown = mem::replace(&mut self.order, quotient.order()) != quotient.order();
        known.truncate(if has_grown { 0 } else { quotient.of_heap().len() });
        known.extend_from_slice(&quotient.of_heap()[known.len()..]);
    }

    /// Closes the quotient if its heaps prove a period, by the theorem on the
    /// [quotients' page](crate::quotient).
    fn look_for_period(&mut self, code: &Code) {
        if !code.can_prove_period() || code.ever_leaves(3) {
            return;
        }
        let elements = self.prover.quotient().of_heap();
        let needed = |period: &Period| {
            2 * (period.preperiod.max(1) + period.length) as usize + code.max_take()
        };
        // A period that these heaps prove repeats over this tail, and the least that does divides it.
        let period = repetition(elements, (elements.len() + code.max_take()).div_ceil(2));
        if let Some(period) = period.filter(|period| needed(period) <= elements.len()) {
            self.prover.close(needed(&period), period.length as usize);
            self.table.period = Some(period);
        }
    }
}
