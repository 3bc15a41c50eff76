//! Proves an octal game's misère quotient heap by heap, until a period makes it whole.

use alloc::borrow::ToOwned;
use alloc::vec;
use core::ops::ControlFlow;

use super::code::Code;
use crate::games::shared::table::{Values, repetition};
use crate::games::{LimitError, Period};
use crate::quotient::{HeapRules, Leaves, Prover, Stop};

/// The steps between two reports of progress.
const STRIDE: u64 = 1_000_000;

impl HeapRules for Code {
    fn options(&self, heap: usize) -> impl Iterator<Item = Leaves> {
        (0..=self.max_take().min(heap)).flat_map(move |take| {
            let total = heap - take;
            let most = total.saturating_sub(self.unequal.into()) / 2;
            let whole = self.allows(take, usize::from(total > 0)).then_some(Leaves::Heap(total));
            let splits =
                (self.allows(take, 2) && most > 0).then_some(Leaves::Splits { total, most });
            whole.into_iter().chain(splits)
        })
    }
}

#[derive(Clone)]
pub(super) struct Tabulation {
    pub(super) prover: Prover,
    /// The numbers of the heaps' elements, as the last extension left them.
    pub(super) table: Values<u32>,
}

impl Tabulation {
    pub(super) fn new() -> Self {
        Self { prover: Prover::new(), table: Values { known: vec![0], period: None } }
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
    ) -> Result<(), LimitError> {
        if self.table.period.is_some() || limit <= self.table.limit() {
            return Ok(());
        }
        self.not_settled().map_or(Ok(()), Err)?;
        let (mut due, mut reported, mut result) = (0, self.prover.steps(), Ok(()));
        while self.table.period.is_none() && self.heaps() as u64 <= limit && result.is_ok() {
            result = self.prover.advance(code);
            // A look for a period takes as long as a heap, so most heaps go without.
            if self.heaps() >= due {
                due = self.heaps() + self.heaps() / 32 + 1;
                self.look_for_period(code);
            }
            if self.prover.steps() - reported >= STRIDE {
                reported = self.prover.steps();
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
        match result {
            Err(Stop::Memory) if self.table.period.is_none() => {
                Err(LimitError::OutOfMemory { limit })
            }
            Err(_) => self.not_settled().map_or(Ok(()), Err),
            Ok(()) => Ok(()),
        }
    }

    fn publish(&mut self) {
        self.prover.quotient().of_heap().clone_into(&mut self.table.known);
    }

    /// Closes the quotient if its heaps prove a period, by the theorem on the
    /// [quotients' page](crate::quotient).
    fn look_for_period(&mut self, code: &Code) {
        let elements = self.prover.quotient().of_heap();
        let needed = |period: &Period| {
            2 * (period.preperiod.max(1) + period.length) as usize + code.max_take()
        };
        // A period that these heaps prove repeats over this tail, and the least that does divides it.
        let period = repetition(elements, (elements.len() + code.max_take()).div_ceil(2));
        // The theorem's proof would turn unequal parts into equal ones.
        if let Some(period) =
            period.filter(|period| needed(period) <= elements.len() && !code.unequal)
        {
            self.prover.close(needed(&period), period.length as usize);
            self.table.period = Some(period);
        }
    }
}
