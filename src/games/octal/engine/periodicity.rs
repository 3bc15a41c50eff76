//! Proves a period by the theorem of Guy and Smith, as soon as the table is long enough.

use super::super::code::Code;
use crate::games::Period;
use crate::games::table::repetition;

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
    /// A period that a table of up to 1.5 times this length proves has ended its first cycle by
    /// three quarters of this one. So the last quarter repeats, and the least shift under which it
    /// does says when to look again.
    pub(super) fn attempt(&mut self, values: &[u16]) -> Option<Period> {
        let length = values.len();
        if length < self.due {
            return None;
        }
        // A proof at this very length has the whole second half repeat.
        let candidate = repetition(values, length - (length - self.max_take) / 2);
        if let Some(period) = candidate.filter(|&period| self.needed(period) <= length) {
            return Some(period);
        }
        // Any other period under which the quarter repeats is longer. If it has the same phase it
        // is a multiple, and if not it ends its first cycle after this one does.
        let earliest =
            repetition(values, length / 4).map_or(usize::MAX, |period| self.needed(period));
        self.due = earliest.clamp(length + 1, length + length / 2);
        None
    }
}
