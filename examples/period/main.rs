//! Proves the period of a code or a subtraction game, or a misère quotient, or guesses a pattern.

#[path = "../common/code.rs"]
mod code;
#[path = "../common/finish.rs"]
mod finish;
mod game;
#[path = "../common/number.rs"]
mod number;

use std::cmp::Reverse;
use std::io::{self, BufWriter, Write};
use std::ops::ControlFlow;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, ensure};
use clap::Parser;
use code::{CODES, Code};
use game::{Game, Moves};
use impartial::{LimitError, Nimber, Octal, Pattern};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use number::flag;

/// Finds and proves the period of a game's Grundy values, or its misère quotient.
///
/// Where it proves no period, it prints a guess at the pattern if it has one. For an octal code it uses
/// a second core where that helps.
#[derive(Parser)]
#[command(name = "period")]
struct Arguments {
    #[arg(help = format!("{CODES}. Or a subtraction game, such as subtraction:1,3,4 or \"n -> n - k if k in {{1, 3, 4}}\""))]
    game: Game,
    /// The last heap to compute [default: 10^6 for octal codes, 10^7 for subtraction, and 10^4 for wider
    /// codes, which allow 32768]
    #[arg(long, value_name = "N", value_parser = flag::<u64>)]
    max_heap: Option<u64>,
    /// Print the values of heaps 0 to N, one a line, as they come. Misère values come at the end, as later heaps
    /// can change them
    #[arg(long)]
    values: bool,
    /// Prove the misère quotient, for play in which the last move loses
    #[arg(long)]
    misere: bool,
    /// Print the quotient's generators, relations, losing elements and heaps too
    #[arg(long, conflicts_with = "values")]
    quotient: bool,
    /// The most steps of work for the quotient [default: 4000000000]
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
    normal(moves, max_heap, arguments.values)
}

/// It draws itself only where standard error is a terminal.
fn progress_bar(max_heap: u64) -> Result<ProgressBar> {
    let style =
        ProgressStyle::with_template("{wide_bar} heap {human_pos} of {human_len}, {elapsed}")?;
    Ok(ProgressBar::new(max_heap).with_style(style).with_finish(ProgressFinish::AndClear))
}

fn normal(moves: &Moves, max_heap: u64, lists_values: bool) -> Result<()> {
    let (mut out, bar) = (BufWriter::new(io::stdout().lock()), progress_bar(max_heap)?);
    let (mut table, mut printed) = (moves.table()?, 0);
    let (limit, period) = loop {
        let start = Instant::now();
        let extended = table.extend(max_heap, |heap| {
            bar.set_position(heap);
            let is_due = lists_values && start.elapsed() >= Duration::from_millis(100);
            if is_due { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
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
        if period.is_some() || limit >= max_heap {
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
    let heap = (0..=limit).min_by_key(|&heap| Reverse(table.value(heap))).unwrap_or(0);
    writeln!(out, "largest value {} at heap {heap}", table.value(heap))?;
    if period.is_none()
        && let Some(pattern) = Pattern::guess((0..=limit).map(|heap| Nimber(table.value(heap))))
    {
        writeln!(out, "not proved, only {pattern}")?;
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
    let bar = progress_bar(max_heap)?;
    // What was proved before an error is still worth printing.
    let extended = table.extend_with(max_heap, move |heap| {
        bar.set_position(heap);
        ControlFlow::Continue(())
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
