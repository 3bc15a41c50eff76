//! Proves the period of a code or a subtraction game, or a misère quotient, or guesses a pattern.

#[path = "../common/code.rs"]
mod code;
#[path = "../common/finish.rs"]
mod finish;
mod game;
#[path = "../common/number.rs"]
mod number;

use std::io::{self, BufWriter, Write};
use std::ops::ControlFlow;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, ensure};
use clap::Parser;
use code::{CODES, Code};
use game::{Game, Moves};
use impartial::{LimitError, Octal, Pattern};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use number::flag;

/// Finds and proves the period of a game's Grundy values, or its misère quotient.
///
/// Where it proves no period, it says how far it came, and prints a guess at the pattern if it has one. For an
/// octal code it uses a second core where that helps.
#[derive(Parser)]
#[command(name = "period")]
struct Arguments {
    #[arg(help = format!("{CODES}. Or a subtraction game, such as subtraction:1,3,4 or \"n -> n - k if k in {{1, 3, 4}}\""))]
    game: Game,
    /// The last heap to compute [default: 10^6 for octal codes, 10^7 for subtraction, and 10^4 for wider
    /// codes, which allow 32768]
    #[arg(long, value_name = "N", value_parser = flag::<u64>)]
    max_heap: Option<u64>,
    /// Stop after this many seconds [default: 10, or no limit if another --max flag or --values is given]
    #[arg(long, value_name = "N", value_parser = flag::<u64>, conflicts_with = "values")]
    max_seconds: Option<u64>,
    /// Print the values of heaps 0 to --max-heap, one a line, as they come. Misère values come at the end, as later heaps
    /// can change them
    #[arg(long)]
    values: bool,
    /// Prove the misère quotient, for play in which the last move loses
    #[arg(long)]
    misere: bool,
    /// Print the quotient's generators, relations, losing elements and heaps too
    #[arg(long, conflicts_with = "values")]
    quotient: bool,
    /// The most look-ups in memory for the quotient [default: 4000000000]
    #[arg(long, value_name = "N", value_parser = flag::<u64>)]
    max_steps: Option<u64>,
    /// The largest order to try for the quotient, at most 65535 [default: 5000]
    #[arg(long, value_name = "N", value_parser = flag::<usize>)]
    max_order: Option<usize>,
}

fn main() -> ExitCode {
    finish::finish(run(&Arguments::parse()))
}

fn run(arguments: &Arguments) -> Result<()> {
    let Arguments { game: Game { moves, is_misere }, quotient, max_steps, max_order, .. } =
        arguments;
    let max_heap = arguments.max_heap.unwrap_or(match moves {
        Moves::Code(Code::Octal(_)) => 1_000_000,
        Moves::Code(Code::Wider(_)) => 10_000,
        Moves::Takes(_) => 10_000_000,
    });
    if arguments.misere || *is_misere {
        return misere(&moves.octal()?, max_heap, arguments);
    }
    let is_plain = !quotient && max_steps.is_none() && max_order.is_none();
    ensure!(is_plain, "--quotient, --max-steps and --max-order need --misere");
    normal(moves, max_heap, arguments)
}

impl Arguments {
    /// How long the work may take. Whoever sets another limit wants the work to reach it.
    fn time(&self) -> Duration {
        let has_limit = self.max_heap.or(self.max_steps).is_some() || self.max_order.is_some();
        let default = if has_limit || self.values { u64::MAX } else { 10 };
        Duration::from_secs(self.max_seconds.unwrap_or(default))
    }

    /// The last line of a run that the time has cut short.
    fn how_to_go_on(&self, max_heap: u64) -> String {
        let seconds = self.time().as_secs();
        let build =
            if cfg!(debug_assertions) { ". A build with --release is far faster" } else { "" };
        format!(
            "stopped after {seconds} s: to go on, raise --max-seconds, or give only --max-heap {max_heap}{build}"
        )
    }
}

fn until(is_due: bool) -> ControlFlow<()> {
    if is_due { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}

/// It draws itself only where standard error is a terminal.
fn progress_bar(max_heap: u64) -> Result<ProgressBar> {
    let style =
        ProgressStyle::with_template("{wide_bar} heap {human_pos} of {human_len}, {elapsed}")?;
    Ok(ProgressBar::new(max_heap).with_style(style).with_finish(ProgressFinish::AndClear))
}

fn normal(moves: &Moves, max_heap: u64, arguments: &Arguments) -> Result<()> {
    let (start, time, lists_values) = (Instant::now(), arguments.time(), arguments.values);
    let (mut out, bar) = (BufWriter::new(io::stdout().lock()), progress_bar(max_heap)?);
    let (mut table, mut printed) = (moves.table()?, 0);
    let (limit, period) = loop {
        let pause = if lists_values { start.elapsed() + Duration::from_millis(100) } else { time };
        let extended = table.extend(max_heap, |heap| {
            bar.set_position(heap);
            until(start.elapsed() >= pause)
        });
        let (limit, period) = table.reach();
        // A limit that is refused at once prints nothing. A later error follows the values so far.
        if lists_values && (extended.is_ok() || limit > 0) {
            let mut heaps = printed..=if period.is_some() { max_heap } else { limit };
            bar.suspend(|| {
                heaps.try_for_each(|heap| writeln!(out, "{}", table.value(heap)))?;
                out.flush()
            })?;
            printed = limit + 1;
        }
        extended?;
        if period.is_some() || limit >= max_heap || start.elapsed() >= time {
            break (limit, period);
        }
    };
    drop(bar);
    if lists_values {
        return Ok(());
    }
    match period {
        Some(period) => writeln!(out, "{period}")?,
        None => writeln!(out, "no period proved up to heap {limit}")?,
    }
    let values = table.values();
    let largest = values.iter().map(|value| value.0).max().unwrap_or(0);
    let heap = values.iter().position(|value| value.0 == largest).unwrap_or(0);
    writeln!(out, "largest value {largest} at heap {heap}")?;
    if period.is_none()
        && let Some(pattern) = Pattern::guess(values)
    {
        writeln!(out, "not proved, only {pattern}")?;
    }
    if period.is_none() && limit < max_heap {
        writeln!(out, "{}", arguments.how_to_go_on(max_heap))?;
    }
    Ok(out.flush()?)
}

fn misere(game: &Octal, max_heap: u64, arguments: &Arguments) -> Result<()> {
    let mut table = game.solve_misere(0)?;
    if let Some(max_steps) = arguments.max_steps {
        table = table.with_max_steps(max_steps);
    }
    if let Some(max_order) = arguments.max_order {
        table = table.with_max_order(max_order);
    }
    let (start, bar) = (Instant::now(), progress_bar(max_heap)?);
    // What was proved before an error is still worth printing.
    let extended = table.extend_with(max_heap, move |heap| {
        bar.set_position(heap);
        until(start.elapsed() >= arguments.time())
    });

    let (mut out, quotient) = (BufWriter::new(io::stdout().lock()), table.quotient());
    if arguments.values {
        for element in (0..=max_heap).map_while(|heap| table.element_of(&[heap]).ok()) {
            writeln!(out, "{element}")?;
        }
    } else {
        let losing = quotient.losing_elements().count();
        writeln!(out, "order {}, with {losing} losing", quotient.order())?;
        match table.period() {
            Ok(period) => writeln!(out, "{period}")?,
            Err(_) => writeln!(out, "no period proved up to heap {}", table.limit())?,
        }
        for (heap, order) in quotient.growth() {
            writeln!(out, "grew to order {order} at heap {heap}")?;
        }
        if arguments.quotient {
            writeln!(out, "\n{quotient}")?;
        }
        if extended.is_ok() && table.period().is_err() && table.limit() < max_heap {
            writeln!(out, "{}", arguments.how_to_go_on(max_heap))?;
        }
    }
    out.flush()?;
    extended.map_err(|error| match error {
        LimitError::NotSettled { .. } if arguments.max_order >= Some(65_535) => {
            anyhow!("{error}; a larger --max-steps may settle it")
        }
        LimitError::NotSettled { .. } => {
            anyhow!("{error}; a larger --max-steps or --max-order may settle it")
        }
        _ => error.into(),
    })
}
