//! Finds and proves the period of an octal game.

#[path = "common/finish.rs"]
mod finish;

use std::cmp::Reverse;
use std::io::{self, BufWriter, Write};
use std::ops::ControlFlow;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use impartial::{Nimber, Octal};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Finds and proves the period of an octal game's Grundy values.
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
}

fn main() -> ExitCode {
    finish::finish(run(&Arguments::parse()))
}

fn run(&Arguments { ref code, max_heap, values }: &Arguments) -> Result<()> {
    let mut table = code.solve(0)?;
    // The bar draws itself only where standard error is a terminal.
    let style =
        ProgressStyle::with_template("{wide_bar} heap {human_pos} of {human_len}, {elapsed}")?;
    let bar = ProgressBar::new(max_heap).with_style(style).with_finish(ProgressFinish::AndClear);
    table.extend_with(max_heap, move |heap| {
        bar.set_position(heap);
        ControlFlow::Continue(())
    })?;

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
