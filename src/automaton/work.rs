//! The budget of work on automata.

use crate::theory::Meter;

/// Why work ended with no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Halt {
    /// It needs more steps, more memory or larger numbers than it may have.
    TooHard,
    /// The user's callback stopped it.
    Stopped,
}

pub(crate) type Worked<T> = Result<T, Halt>;

/// Counts steps of about 60 ns each. No step keeps more than a few words, so it bounds memory too.
pub(crate) struct Work<'a> {
    pub(crate) meter: Meter<'a>,
    pub(crate) spent: u64,
    pub(crate) max_steps: u64,
}

impl Work<'_> {
    pub(crate) const fn unwatched(max_steps: u64) -> Self {
        Self { meter: Meter::UNWATCHED, spent: 0, max_steps }
    }

    /// The result of a task that may take up to `steps` of the steps that are left, or `None` if it needs more.
    pub(crate) fn within<T>(
        &mut self,
        steps: u64,
        task: impl FnOnce(&mut Self) -> Worked<T>,
    ) -> Worked<Option<T>> {
        let all = self.max_steps;
        self.max_steps = all.min(self.spent.saturating_add(steps));
        let result = task(self);
        self.max_steps = all;
        if matches!(result, Err(Halt::TooHard)) {
            self.spend(0).map(|()| None)
        } else {
            result.map(Some)
        }
    }

    #[inline]
    pub(crate) fn spend(&mut self, steps: usize) -> Worked<()> {
        self.spent = self.spent.saturating_add(steps as u64);
        if self.spent > self.max_steps {
            return Err(Halt::TooHard);
        }
        self.meter.risk(steps as u64).map_err(|_| Halt::Stopped)
    }
}
