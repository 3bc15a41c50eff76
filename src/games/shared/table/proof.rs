//! Proves the period of a code by the theorem on the page of `take_and_break`, as soon as the table
//! is long enough.

use core::iter;

use super::{Period, repetition};
use crate::games::shared::code::Code;

#[derive(Clone)]
pub(in crate::games) struct Proof {
    max_take: usize,
    max_parts: usize,
    /// No shorter table than this can prove a period.
    pub(in crate::games) due: usize,
}

impl Proof {
    pub(in crate::games) fn new(code: &Code) -> Self {
        let (max_take, max_parts) = (code.max_take(), if code.ever_leaves(3) { 3 } else { 2 });
        let due = if code.can_prove_period() { 2 * max_parts + max_take } else { usize::MAX };
        Self { max_take, max_parts, due }
    }

    /// The length of table that proves this period. The theorem needs a preperiod of at least 1.
    fn needed(&self, period: Period) -> usize {
        self.max_parts * (period.preperiod.max(1) + period.length) as usize + self.max_take
    }

    /// No shorter table than this, which starts with `values`, can prove a period. The first cycle
    /// cannot end before the largest value has appeared.
    pub(in crate::games) fn earliest(&self, values: &[u16]) -> usize {
        let first = values.iter().enumerate().rev().max_by_key(|&(_, value)| value);
        self.due.max(self.max_parts * first.map_or(0, |(heap, _)| heap + 1))
    }

    /// The least period, if `values` prove one.
    ///
    /// The candidate is the shift under which the longest tail repeats. Its first cycle ends
    /// soonest, so no other period can be proved earlier. If not even the last quarter of the table
    /// repeats, no period can be proved before the table has grown by half.
    pub(in crate::games) fn attempt(&mut self, values: &[u16]) -> Option<Period> {
        let length = values.len();
        if length < self.due {
            return None;
        }
        let longer = |period: &Period| {
            repetition(values, length - (period.preperiod + period.length) as usize + 1)
        };
        let best = iter::successors(repetition(values, length / 4), longer).last();
        self.due = best.map_or(usize::MAX, |period| self.needed(period)).min(length + length / 2);
        best.filter(|_| self.due <= length)
    }
}
