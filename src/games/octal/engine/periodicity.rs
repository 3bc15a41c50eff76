//! Proves a period by the theorem of Guy and Smith, as soon as the table is long enough.

use core::iter;

use crate::games::Period;
use crate::games::shared::code::Code;
use crate::games::shared::table::repetition;

#[derive(Clone)]
pub(super) struct Proof {
    max_take: usize,
    /// No shorter table than this can prove a period.
    pub(super) due: usize,
}

impl Proof {
    pub(super) fn new(code: &Code) -> Self {
        // The theorem's proof would turn unequal parts into equal ones.
        let due = if code.unequal { usize::MAX } else { 4 + code.max_take() };
        Self { max_take: code.max_take(), due }
    }

    /// The length of table that proves this period. The theorem needs a preperiod of at least 1.
    fn needed(&self, period: Period) -> usize {
        2 * (period.preperiod.max(1) + period.length) as usize + self.max_take
    }

    /// The least period, if `values` prove one.
    ///
    /// The candidate is the shift under which the longest tail repeats. Its first cycle ends
    /// soonest, so no other period can be proved earlier. If not even the last quarter of the table
    /// repeats, no period can be proved before the table has grown by half.
    pub(super) fn attempt(&mut self, values: &[u16]) -> Option<Period> {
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
