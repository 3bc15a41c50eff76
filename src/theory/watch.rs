//! Tells a user's callback of long work, and lets it stop that work.
//!
//! Work is counted in steps, as there may be no clock. A step is about one move of a search.

use alloc::boxed::Box;
use core::hash::{BuildHasher, Hash};
use core::ops::ControlFlow;
use core::panic::AssertUnwindSafe;

use hashbrown::DefaultHashBuilder;

use super::{Checked, Lock, QueryError};

/// The steps between two calls, which take about a millisecond.
pub(crate) const STRIDE: u64 = 16_384;

/// A callback that can be cloned. Not every target has an `Arc`, so a clone of a solver clones its callback.
pub(crate) trait Callback: Fn(u64) -> ControlFlow<()> + Send + Sync {
    fn copy(&self) -> Box<dyn Callback>;
}

impl<F: Fn(u64) -> ControlFlow<()> + Clone + Send + Sync + 'static> Callback for F {
    fn copy(&self) -> Box<dyn Callback> {
        Box::new(self.clone())
    }
}

#[derive(Default)]
pub(crate) struct Watch {
    /// The callback is called only while the memos are consistent, so a panic in it spoils nothing.
    callback: Option<AssertUnwindSafe<Box<dyn Callback>>>,
    hasher: DefaultHashBuilder,
    /// The steps that the callback was last told of in this query.
    steps: Lock<u64>,
    /// Whether the callback has asked for a stop that is being delayed.
    is_stopping: Lock<bool>,
    /// Whether this query stops at the first `Break`, even if asking again would then make no progress.
    is_prompt: Lock<bool>,
    /// What the last stop has cost.
    lost: Lock<Lost>,
}

/// Steps that must be done again after a stop, and the hash of the task that they belong to.
#[derive(Clone, Copy, Default)]
struct Lost {
    task: u64,
    steps: u64,
}

impl Watch {
    pub(crate) fn set(&mut self, callback: &dyn Callback) {
        self.callback = Some(AssertUnwindSafe(callback.copy()));
    }

    /// Starts a query, whose steps count from 0.
    #[inline]
    pub(crate) fn begin(&self) -> &Self {
        if self.callback.is_some() {
            (*self.steps.open(), *self.is_stopping.open(), *self.is_prompt.open()) =
                (0, false, false);
        }
        self
    }

    /// Starts a query that has no error to report a stop with. Its caller will not know to ask again, so every
    /// `Break` takes effect at once.
    pub(crate) fn begin_prompt(&self) {
        *self.begin().is_prompt.open() = true;
    }

    /// A meter for the next piece of the query.
    #[inline]
    pub(crate) fn meter(&self) -> Meter<'_> {
        self.callback.as_ref().map_or(Meter::UNWATCHED, |_| {
            let steps = *self.steps.open();
            Meter { watch: Some(self), steps, due: steps + STRIDE, ..Meter::UNWATCHED }
        })
    }
}

impl Clone for Watch {
    fn clone(&self) -> Self {
        let mut copy = Self::default();
        self.callback.iter().for_each(|callback| copy.set(&***callback));
        copy
    }
}

/// Counts the steps of one piece of work. The first `STRIDE` steps are never stopped, so asking again makes
/// progress.
#[derive(Clone, Copy)]
pub(crate) struct Meter<'a> {
    watch: Option<&'a Watch>,
    steps: u64,
    /// The count of steps at which the callback is next called.
    due: u64,
    /// A stop is delayed until the count of steps reaches this.
    earliest_stop: u64,
    at_risk: Lost,
}

impl Meter<'_> {
    pub(crate) const UNWATCHED: Self = Self {
        watch: None,
        steps: 0,
        due: u64::MAX,
        earliest_stop: 0,
        at_risk: Lost { task: 0, steps: 0 },
    };

    /// The steps until the next call.
    pub(crate) const fn room(&self) -> u64 {
        self.due.saturating_sub(self.steps)
    }

    /// Counts steps whose results outlast a stop.
    #[inline]
    pub(crate) fn spend(&mut self, steps: u64) -> Checked<()> {
        self.steps = self.steps.saturating_add(steps);
        if self.steps < self.due || self.call() { Ok(()) } else { Err(QueryError::Stopped) }
    }

    /// Starts a task that must begin again after a stop. If the last stop hit the same task, the next one is
    /// delayed.
    pub(crate) fn start(&mut self, task: &(impl Hash + ?Sized)) {
        let Some(watch) = self.watch else { return };
        let (task, lost) = (watch.hasher.hash_one(task), *watch.lost.open());
        self.at_risk = Lost { task, steps: 0 };
        self.make_up(if lost.task == task { lost.steps } else { 0 });
    }

    /// Counts steps of the task last passed to `start`. A stop loses them.
    #[inline]
    pub(crate) fn risk(&mut self, steps: u64) -> Checked<()> {
        self.at_risk.steps = self.at_risk.steps.saturating_add(steps);
        self.spend(steps)
    }

    /// Delays the next stop by twice the steps that the last one lost. Otherwise a task that is longer than the
    /// time between two stops would never end.
    pub(crate) fn make_up(&mut self, lost: u64) {
        self.earliest_stop =
            self.earliest_stop.max(self.steps.saturating_add(lost.saturating_mul(2)));
    }

    /// Whether the work may go on.
    #[cold]
    fn call(&mut self) -> bool {
        let Some(watch @ Watch { callback: Some(callback), .. }) = self.watch else { return true };
        (*watch.steps.open(), self.due) = (self.steps, self.steps.saturating_add(STRIDE));
        let wants_stop = callback.0(self.steps).is_break() || *watch.is_stopping.open();
        if *watch.is_prompt.open() {
            return !wants_stop;
        }
        let goes_on = !wants_stop || self.steps < self.earliest_stop;
        *watch.is_stopping.open() = wants_stop && goes_on;
        if !goes_on {
            *watch.lost.open() = self.at_risk;
        }
        goes_on
    }
}
