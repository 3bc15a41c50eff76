//! The limit on the work of a method that tries moves or positions one by one.

use crate::theory::LimitError;

/// A step is about one move in a small position. This many steps take seconds.
const MAX_STEPS: u64 = 200_000_000;

#[derive(Clone, Copy)]
pub(crate) struct Allowance {
    left: u64,
    method: Option<&'static str>,
}

impl Allowance {
    /// The steps that it costs to keep an item in a table. This also bounds the memory.
    pub(crate) const KEPT: u64 = 32;

    /// For work that the user cannot avoid by overriding a method.
    pub(crate) const FULL: Self = Self { left: MAX_STEPS, method: None };

    /// For the default of a method that a user can override.
    pub(crate) const fn of(method: &'static str) -> Self {
        Self { method: Some(method), ..Self::FULL }
    }

    #[inline]
    pub(crate) fn spend(&mut self, steps: u64) -> Result<(), LimitError> {
        if steps > self.left {
            return Err(LimitError::TooManyToTry { method: self.method });
        }
        self.left -= steps;
        Ok(())
    }
}
