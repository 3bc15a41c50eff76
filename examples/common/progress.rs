//! Shows that a board is at work, where standard error is a terminal.

use std::ops::ControlFlow;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use indicatif::{HumanCount, ProgressBar, ProgressFinish};

/// When the work began, and its spinner once it has one.
static WORK: Mutex<Option<(Instant, Option<ProgressBar>)>> = Mutex::new(None);

/// A board's callback.
pub fn show(steps: u64) -> ControlFlow<()> {
    let mut work = WORK.lock().expect("no thread panics while it draws");
    let (start, spinner) = work.get_or_insert_with(|| (Instant::now(), None));
    if start.elapsed() >= Duration::from_millis(500) {
        let new = || {
            let spinner = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
            spinner.enable_steady_tick(Duration::from_millis(100));
            spinner
        };
        let (steps, seconds) = (HumanCount(steps), start.elapsed().as_secs());
        spinner.get_or_insert_with(new).set_message(format!("working: {steps} steps, {seconds} s"));
    }
    ControlFlow::Continue(())
}

/// Takes the spinner off the screen, and passes on what the work gave. Call it before printing.
pub fn done<T>(answer: T) -> T {
    *WORK.lock().expect("no thread panics while it draws") = None;
    answer
}
