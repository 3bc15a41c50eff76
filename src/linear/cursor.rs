//! Runs the loops of a plan.

use core::{array, mem};

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::Signed;

use super::form::VARIABLES;
use super::plan::{Loop, Plan, Sum};

/// A type that a plan's growth shows to be wide enough.
pub(super) trait Number: Integer + Signed + Clone + From<i64> {}

impl Number for i64 {}
impl Number for i128 {}
impl Number for BigInt {}

pub(super) struct Cursor<'a, T> {
    plan: &'a Plan,
    values: [T; VARIABLES],
    /// The last value of each loop, by its variable.
    lasts: [T; VARIABLES],
    /// How many values each loop has tried since the last item.
    misses: [i64; VARIABLES],
    has_begun: bool,
    /// The work of the last advance.
    pub(super) rows_read: usize,
}

impl<'a, T: Number> Cursor<'a, T> {
    /// A cursor before the first item, given the known variables.
    pub(super) fn new(plan: &'a Plan, values: [T; VARIABLES]) -> Self {
        let lasts = array::from_fn(|_| T::zero());
        Self { plan, values, lasts, misses: [0; VARIABLES], has_begun: false, rows_read: 0 }
    }

    /// Begins another plan. A known variable keeps its value, unless an earlier plan has looped over it.
    pub(super) const fn restart(&mut self, plan: &'a Plan) {
        (self.plan, self.has_begun) = (plan, false);
    }

    /// Goes to the next item, if there is one. After `false` the cursor is spent.
    pub(super) fn advance(&mut self) -> bool {
        if mem::replace(&mut self.has_begun, true) {
            self.rows_read = 0;
            return self.search(self.plan.deciding, false);
        }
        self.rows_read = self.plan.guards.len();
        self.plan.guards.iter().all(|guard| !self.value(guard).is_negative())
            && self.search(0, true)
    }

    pub(super) fn outputs(&self) -> impl Iterator<Item = T> {
        self.plan.outputs.iter().map(|output| self.value(output))
    }

    /// How many items follow this one at even spacing.
    pub(super) fn rest_of_run(&self) -> T {
        let rest = |variable: usize| self.lasts[variable].clone() - self.values[variable].clone();
        self.plan.running().map_or_else(T::zero, rest)
    }

    /// Passes over those items, and says how many they are.
    pub(super) fn skip_run(&mut self) -> T {
        let Some(variable) = self.plan.running() else { return T::zero() };
        let last = self.lasts[variable].clone();
        last.clone() - mem::replace(&mut self.values[variable], last)
    }

    pub(super) fn value(&self, sum: &Sum) -> T {
        sum.terms.iter().fold(sum.constant.into(), |total: T, &(variable, multiple)| {
            total + self.values[variable].clone() * multiple.into()
        })
    }

    /// Finds the next item, where the first `depth` loops have values. If `opens`, it begins by opening the next
    /// loop, and otherwise by advancing the innermost open one.
    fn search(&mut self, mut depth: usize, mut opens: bool) -> bool {
        loop {
            if opens {
                let Some(next) = self.plan.loops.get(depth) else {
                    self.plan.loops.iter().for_each(|each| self.misses[each.variable] = 0);
                    return true;
                };
                opens = self.open(next);
                depth += usize::from(opens);
            } else {
                let Some(&Loop { variable, gap, .. }) = self.plan.loops[..depth].last() else {
                    return false;
                };
                opens =
                    self.values[variable] < self.lasts[variable] && self.misses[variable] <= gap;
                self.values[variable].inc();
                self.misses[variable] += 1;
                depth -= usize::from(!opens);
            }
        }
    }

    /// Sets a loop to its first value, if it has any.
    fn open(&mut self, &Loop { variable, ref bounds, gap }: &Loop) -> bool {
        self.rows_read += 1 + bounds.len();
        let (mut first, mut last) = (None, None::<T>);
        for (multiple, rest) in bounds {
            let rest = self.value(rest);
            let bound =
                if multiple.abs() == 1 { rest } else { rest.div_floor(&multiple.abs().into()) };
            if *multiple > 0 {
                first = first.max(Some(-bound));
            } else {
                last = last.filter(|last| *last < bound).or(Some(bound));
            }
        }
        // If there is a witness at all, one lies within the gap of any value that the bounds allow.
        let first = first.unwrap_or_else(|| last.clone().unwrap_or_else(T::zero) - gap.into());
        self.lasts[variable] = last.unwrap_or_else(|| first.clone() + gap.into());
        (self.values[variable], self.misses[variable]) = (first, 0);
        self.values[variable] <= self.lasts[variable]
    }
}
