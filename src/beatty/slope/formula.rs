//! A number as a list of steps, which can be worked out to any precision.

use alloc::vec;
use alloc::vec::Vec;

use super::interval::Interval;
use super::{Surd, constants};
use crate::beatty::BeattyError;

/// With the limit on precision, this keeps an answer or a refusal within a few seconds.
const MAX_COST: u32 = 200;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Step {
    Exact(Surd),
    /// A decimal that is cut or rounded: from `low` up to, but not including, `high`.
    Cut {
        low: Surd,
        high: Surd,
    },
    E,
    Pi,
    Add,
    Multiply,
    Negate,
    Reciprocal,
    Power(u32),
    Root(u32),
}

/// Steps in postfix order, so that neither working it out nor dropping it recurses.
#[derive(Clone, Debug)]
pub(crate) struct Formula(Vec<Step>);

impl Formula {
    /// A step that takes no operand.
    pub(crate) fn of(number: Step) -> Self {
        Self(vec![number])
    }

    pub(super) fn steps(&self) -> &[Step] {
        &self.0
    }

    /// Applies a step that takes one operand.
    pub(crate) fn then(mut self, step: Step) -> Result<Self, BeattyError> {
        self.0.push(step);
        let cost = self.0.iter().map(|step| match step {
            Step::Power(k) | Step::Root(k) => (u32::BITS - k.leading_zeros()).max(1),
            _ => 1,
        });
        if cost.sum::<u32>() <= MAX_COST { Ok(self) } else { Err(BeattyError::TooMuchWork) }
    }

    /// Applies a step that takes two operands.
    pub(crate) fn join(mut self, right: Self, step: Step) -> Result<Self, BeattyError> {
        self.0.extend(right.0);
        self.then(step)
    }

    pub(super) fn interval(&self, bits: u64) -> Result<Interval, BeattyError> {
        let (mut e, mut pi, mut stack) = (None, None, Vec::<Interval>::new());
        for step in &self.0 {
            let mut pop = || stack.pop().expect("each step follows its operands");
            let value = match step {
                Step::Exact(number) => Interval::around(number, number, bits),
                Step::Cut { low, high } => Interval::around(low, high, bits),
                Step::E => e.get_or_insert_with(|| constants::e(bits)).clone(),
                Step::Pi => pi.get_or_insert_with(|| constants::pi(bits)).clone(),
                Step::Add => pop().plus(pop()),
                Step::Multiply => pop().times(&pop(), bits)?,
                Step::Negate => pop().negated(),
                Step::Reciprocal => pop().reciprocal(bits)?,
                Step::Power(exponent) => pop().power(*exponent, bits)?,
                Step::Root(degree) => pop().root(*degree, bits)?,
            };
            stack.push(value);
        }
        Ok(stack.pop().expect("a formula has a step"))
    }
}
