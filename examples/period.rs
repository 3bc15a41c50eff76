//! Finds and proves the period of an octal game, under normal or misère play.

#[path = "common/finish.rs"]
mod finish;

use std::cmp::Reverse;
use std::io::{self, BufWriter, Write};
use std::ops::ControlFlow;
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use clap::Parser;
use impartial::{LimitError, Nimber, Octal};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Finds and proves the period of an octal game's Grundy values, or its misère quotient.
#[derive(Parser)]
#[command(name = "period")]
struct Arguments {
    /// A code such as 0.77, or kayles, dawson, dawsons-kayles or grundy
    code: Octal,
    /// The last heap to compute
    #[arg(long, value_name = "N", default_value_t = 1_000_000)]
    max_heap: u64,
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
    let arguments = Arguments::parse();
    finish::finish(if arguments.misere { misere(&arguments) } else { normal(&arguments) })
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

fn normal(&Arguments { ref code, max_heap, values, .. }: &Arguments) -> Result<()> {
    let mut table = code.solve(0)?;
    table.extend_with(max_heap, progress(max_heap)?)?;

    let mut out = BufWriter::new(io::stdout().lock());
    if values {
        for (_, Nimber(value)) in (0..=max_heap).zip(table.values()) {
            writeln!(out, "{value}")?;
        }
    } else {
        match table.period() {
            Ok(period) => writeln!(out, "{period}")?,
            Err(_) => writeln!(out, "no period proved up to heap {max_heap}")?,
        }
        let heaps = (0..=table.limit()).zip(table.values());
        let (heap, Nimber(value)) =
            heaps.min_by_key(|&(_, value)| Reverse(value)).unwrap_or_default();
        writeln!(out, "largest value {value} at heap {heap}")?;
    }
    Ok(out.flush()?)
}

fn misere(arguments: &Arguments) -> Result<()> {
    let (mut table, max_heap) = (arguments.code.solve_misere(0)?, arguments.max_heap);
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
