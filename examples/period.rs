//! Proves the period of a code or the misère quotient of an octal game, or guesses a code's pattern.

#[path = "common/code.rs"]
mod code;
#[path = "common/finish.rs"]
mod finish;

use std::cmp::Reverse;
use std::io::{self, BufWriter, Write};
use std::ops::ControlFlow;
use std::process::ExitCode;

use anyhow::{Result, anyhow, bail};
use clap::Parser;
use code::{CODES, Code};
use impartial::{LimitError, Nimber, Octal, Pattern, Period};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Finds and proves the period of a code's Grundy values, or an octal game's misère quotient.
///
/// Where it proves no period, it prints a guess at the pattern if it has one.
#[derive(Parser)]
#[command(name = "period")]
struct Arguments {
    #[arg(help = CODES)]
    code: Code,
    /// The last heap to compute [default: 1000000, or 10000 for wider codes, which allow 32768]
    #[arg(long, value_name = "N")]
    max_heap: Option<u64>,
    /// Print the values of heaps 0 to N, one a line
    #[arg(long)]
    values: bool,
    /// Prove the misère quotient, for play in which the last move loses
    #[arg(long)]
    misere: bool,
    /// Print the quotient's generators, relations, losing elements and heaps too
    #[arg(long, requires = "misere", conflicts_with = "values")]
    quotient: bool,
    /// The most steps of work for the quotient [default: 4000000000]
    #[arg(long, value_name = "N", requires = "misere")]
    max_steps: Option<u64>,
    /// The largest order to try for the quotient, at most 65535 [default: 5000]
    #[arg(long, value_name = "N", requires = "misere")]
    max_order: Option<usize>,
}

fn main() -> ExitCode {
    finish::finish(run(&Arguments::parse()))
}

fn run(arguments: &Arguments) -> Result<()> {
    match &arguments.code {
        Code::Octal(game) => {
            let max_heap = arguments.max_heap.unwrap_or(1_000_000);
            if arguments.misere {
                return misere(game, max_heap, arguments);
            }
            let mut table = game.solve(0)?;
            table.extend_with(max_heap, progress(max_heap)?)?;
            let last = if arguments.values { max_heap } else { table.limit() };
            normal(|| (0..=last).zip(table.values()), table.period().ok(), arguments)
        }
        Code::Wider(game) if arguments.misere => {
            bail!("--misere needs an octal code; `solve octal:{game} --misere` answers a position")
        }
        Code::Wider(game) => {
            let table = game.solve(arguments.max_heap.unwrap_or(10_000))?;
            normal(|| (0..).zip(table.values()), table.period().ok(), arguments)
        }
    }
}

/// Moves a bar, which draws itself only where standard error is a terminal.
fn progress(max_heap: u64) -> Result<impl FnMut(u64) -> ControlFlow<()>> {
    let style =
        ProgressStyle::with_template("{wide_bar} heap {human_pos} of {human_len}, {elapsed}")?;
    let bar = ProgressBar::new(max_heap).with_style(style).with_finish(ProgressFinish::AndClear);
    Ok(move |heap| {
        bar.set_position(heap);
        ControlFlow::Continue(())
    })
}

/// `heaps` lists each heap of the table with its value.
fn normal<I: Iterator<Item = (u64, Nimber)>>(
    heaps: impl Fn() -> I,
    period: Option<Period>,
    arguments: &Arguments,
) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    if arguments.values {
        heaps().try_for_each(|(_, Nimber(value))| writeln!(out, "{value}"))?;
        return Ok(out.flush()?);
    }
    match period {
        Some(period) => writeln!(out, "{period}")?,
        None => writeln!(out, "no period proved up to heap {}", heaps().count() - 1)?,
    }
    let (heap, Nimber(value)) =
        heaps().min_by_key(|&(_, value)| Reverse(value)).unwrap_or_default();
    writeln!(out, "largest value {value} at heap {heap}")?;
    if period.is_none()
        && let Some(pattern) = Pattern::guess(heaps().map(|(_, value)| value))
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
    // What was proved before an error is still worth printing.
    let extended = table.extend_with(max_heap, progress(max_heap)?);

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
