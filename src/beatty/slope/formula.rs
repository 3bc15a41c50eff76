//! A number as a list of operations, which can be worked out to any precision.

use alloc::vec;
use alloc::vec::Vec;

use super::interval::Interval;
use super::{Surd, constants};
use crate::beatty::BeattyError;

/// With the limit on precision, this keeps an answer or a refusal within a few seconds.
const MAX_COST: u32 = 200;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Operation {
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

/// Operations in postfix order, so that neither working it out nor dropping it recurses.
#[derive(Clone, Debug)]
pub(crate) struct Formula(Vec<Operation>);

impl Formula {
    /// An operation that takes no operand.
    pub(crate) fn of(number: Operation) -> Self {
        Self(vec![number])
    }

    pub(super) fn operations(&self) -> &[Operation] {
        &self.0
    }

    /// Applies an operation that takes one operand.
    pub(crate) fn then(mut self, operation: Operation) -> Result<Self, BeattyError> {
        self.0.push(operation);
        let cost = self.0.iter().map(|operation| match operation {
            Operation::Power(k) | Operation::Root(k) => (u32::BITS - k.leading_zeros()).max(1),
            _ => 1,
        });
        if cost.sum::<u32>() <= MAX_COST { Ok(self) } else { Err(BeattyError::TooMuchWork) }
    }

    /// Applies an operation that takes two operands.
    pub(crate) fn join(mut self, right: Self, operation: Operation) -> Result<Self, BeattyError> {
        self.0.extend(right.0);
        self.then(operation)
    }

    pub(super) fn interval(&self, bits: u64) -> Result<Interval, BeattyError> {
        let (mut e, mut pi, mut stack) = (None, None, Vec::<Interval>::new());
        for operation in &self.0 {
            let mut pop = || stack.pop().expect("each operation follows its operands");
            let value = match operation {
                Operation::Exact(number) => Interval::around(number, number, bits),
                Operation::Cut { low, high } => Interval::around(low, high, bits),
                Operation::E => e.get_or_insert_with(|| constants::e(bits)).clone(),
                Operation::Pi => pi.get_or_insert_with(|| constants::pi(bits)).clone(),
                Operation::Add => pop().plus(pop()),
                Operation::Multiply => pop().times(&pop(), bits)?,
                Operation::Negate => pop().negated(),
                Operation::Reciprocal => pop().reciprocal(bits)?,
                Operation::Power(exponent) => pop().power(*exponent, bits)?,
                Operation::Root(degree) => pop().root(*degree, bits)?,
            };
            stack.push(value);
        }
        Ok(stack.pop().expect("a formula has an operation"))
    }
}
