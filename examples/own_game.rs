//! A game of your own, from its rules to a formula: tabulate, guess, check, and use it at any size.

#[path = "common/finish.rs"]
mod finish;

use std::io::{self, Write};
use std::ops::Range;
use std::process::ExitCode;

use anyhow::{Context, Result};
use impartial::{Game, Nimber, Outcome, Pattern, Solver, Tabulated};

/// Take at least one token, and at most half of the heap. These are the heaps that can be left.
fn at_most_half(&heap: &u64) -> Range<u64> {
    heap.div_ceil(2)..heap
}

fn main() -> ExitCode {
    finish::finish(run(&mut io::stdout()))
}

fn run(out: &mut impl Write) -> Result<()> {
    let table = Tabulated::from_fn(&200, at_most_half)?;
    writeln!(out, "Losing heaps up to 10: {:?}", Vec::from_iter(table.p_positions(&10)))?;
    writeln!(out, "Values: {:?}", Vec::from_iter(table.values().take(16).map(|value| value.0)))?;

    let pattern = Pattern::guess(table.values()).context("the table shows no pattern")?;
    writeln!(out, "Pattern {pattern}")?;

    // A guess is worth a check on heaps that it was not read from.
    let guess = |heap: &u64| pattern.value(heap).unwrap_or(Nimber(u64::MAX));
    match Solver::from_fn(at_most_half).grundy_counterexample_among(201..=2000, guess)? {
        Some(wrong) => writeln!(out, "Refuted: {wrong}.")?,
        None => writeln!(out, "Confirmed by search up to 2000.")?,
    }

    // The values of heaps side by side add by xor.
    let heaps = [10u64.pow(18), 10u64.pow(18) + 7, 10u64.pow(18) + 9];
    let sum: Option<Nimber> = heaps.iter().map(|heap| pattern.value(heap)).sum();
    let outcome = Outcome::lose_if(sum.context("the pattern has no value there")? == Nimber(0));
    Ok(writeln!(out, "If the pattern holds, the player to move at {heaps:?} will {outcome}.")?)
}
