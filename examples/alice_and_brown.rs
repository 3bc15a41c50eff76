//! AtCoder ABC059 D, "Alice&Brown", from its rules alone. Try `echo 2 1 | alice_and_brown`.
//!
//! There are two piles of up to 10¹⁸ stones. A move takes 2k stones from one pile, and puts k of them on
//! the other. Alice starts, and whoever cannot move loses.

use std::io::{self, Write};

use anyhow::{Context, Result};
use impartial::{Game, Linear};

fn main() -> Result<()> {
    let rules: Linear = "{x, y} -> (x - 2k, y + k)".parse()?;
    let game = rules.solve()?;

    let input = io::read_to_string(io::stdin())?;
    let piles = input.trim_start_matches('\u{FEFF}').split_whitespace().map(str::parse);
    let piles: Vec<u64> = piles.collect::<Result<_, _>>().context("a pile is a whole number")?;

    let winner = if game.checked_outcome(&piles)?.is_win() { "Alice" } else { "Brown" };
    Ok(writeln!(io::stdout(), "{winner}")?)
}
