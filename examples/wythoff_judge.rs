//! HDU 1527: for each pair of heaps, prints 1 if the first player wins and 0 if not.

#[path = "common/finish.rs"]
mod finish;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::{Context, Result};
use impartial::{BigUint, Game, Wythoff};

fn main() -> ExitCode {
    finish::finish(run())
}

fn run() -> Result<()> {
    let input = io::read_to_string(io::stdin())?;
    let mut heaps = input
        .trim_start_matches('\u{FEFF}')
        .split_whitespace()
        .map(|word| word.parse::<BigUint>().with_context(|| format!("`{word}` is not a heap")));
    let mut out = BufWriter::new(io::stdout().lock());
    while let Some(first) = heaps.next() {
        let pair = [first?, heaps.next().context("the last pair lacks its second heap")??];
        writeln!(out, "{}", u8::from(Wythoff::generic().outcome(&pair).is_win()))?;
    }
    Ok(out.flush()?)
}
