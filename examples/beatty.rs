//! Prints terms, sums and indices of a Beatty sequence, or guesses its slope and offset.

#[path = "common/finish.rs"]
mod finish;
#[path = "common/line.rs"]
mod line;
#[path = "common/number.rs"]
mod number;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{Args, Parser};
use impartial::beatty::BigInt;
use impartial::{BigUint, Quadratic, Real, RealBeatty};
use number::whole_number;

/// Prints terms, sums and indices of floor(n * SLOPE + OFFSET), n = 1, 2, 3, ..., exactly and at any size.
#[derive(Parser)]
#[command(name = "beatty", allow_negative_numbers = true)]
struct Arguments {
    /// A number: phi, "sqrt(2)", 22/7, -1.25, e, "pi/2", "2^(1/3)", or 3.14159... if it is cut short
    #[arg(allow_hyphen_values = true, required_unless_present = "guess")]
    slope: Option<Real>,
    /// A number to add before rounding down
    #[arg(long, value_name = "X", allow_hyphen_values = true, default_value = "0")]
    offset: Real,
    /// Use the sequence of the positive integers that this one leaves out
    #[arg(long)]
    complement: bool,
    #[command(flatten)]
    question: Question,
}

#[derive(Args)]
#[group(required = true, multiple = false)]
struct Question {
    /// Print terms 1 to N
    #[arg(long, value_name = "N", value_parser = whole_number)]
    terms: Option<BigUint>,
    /// Print term N
    #[arg(long, value_name = "N", value_parser = whole_number)]
    term: Option<BigUint>,
    /// Print the sum of terms 1 to N
    #[arg(long, value_name = "N", value_parser = whole_number)]
    sum: Option<BigUint>,
    /// Print the sum of n times term n, for n = 1 to N
    #[arg(long, value_name = "N", value_parser = whole_number)]
    weighted_sum: Option<BigUint>,
    /// Print the sum of the squares of terms 1 to N
    #[arg(long, value_name = "N", value_parser = whole_number)]
    sum_of_squares: Option<BigUint>,
    /// Print the least index whose term is M
    #[arg(long, value_name = "M", value_parser = whole_number)]
    index_of: Option<BigUint>,
    /// Guess the slope and any offset from the first terms. If none are given, read them from standard input
    #[arg(long, value_name = "TERM", num_args = 0.., conflicts_with_all = ["slope", "offset", "complement"])]
    guess: Option<Vec<String>>,
}

fn main() -> ExitCode {
    finish::finish(run(Arguments::parse()))
}

fn run(Arguments { slope, offset, complement, question }: Arguments) -> Result<()> {
    let Some(slope) = slope else { return guess(&question.guess.unwrap_or_default()) };
    let sequence = RealBeatty::<BigInt>::generic(slope).with_offset(offset);
    let sequence = if complement { sequence.complement()? } else { sequence };
    let mut out = BufWriter::new(io::stdout().lock());
    if let Some(last) = question.terms.map(BigInt::from) {
        let indices = std::iter::successors(Some(BigInt::from(1)), |n| Some(n + 1));
        for n in indices.take_while(|n| *n <= last) {
            writeln!(out, "{}", sequence.term(&n).with_context(|| format!("term {n}"))?)?;
        }
    } else if let Some(n) = question.term {
        writeln!(out, "{}", sequence.term(&n.into())?)?;
    } else if let Some(n) = question.sum {
        writeln!(out, "{}", sequence.sum(&n.into())?)?;
    } else if let Some(n) = question.weighted_sum {
        writeln!(out, "{}", sequence.weighted_sum(&n.into())?)?;
    } else if let Some(n) = question.sum_of_squares {
        writeln!(out, "{}", sequence.sum_of_squares(&n.into())?)?;
    } else if let Some(m) = question.index_of.map(BigInt::from) {
        writeln!(out, "{}", sequence.index_of(&m)?.with_context(|| format!("{m} is not a term"))?)?;
    }
    Ok(out.flush()?)
}

fn guess(words: &[String]) -> Result<()> {
    let text = if words.is_empty() { io::read_to_string(io::stdin())? } else { words.join(" ") };
    let mut terms = Vec::new();
    for row in text.lines() {
        // People end such a list with dots.
        for term in line::numbers(row.trim_end_matches(['.', '…', ' ', ',']))? {
            terms.push(u64::try_from(term).ok().context("a term is past 2^64")?);
        }
    }
    let count = terms.len();
    let (slope, offset) = Quadratic::guess_slope_and_offset(terms).with_context(|| {
        format!(
            "no simple slope stands out from these {count} terms; more may help, if they lie along a line"
        )
    })?;
    let offset = if offset == 0.into() { String::new() } else { format!(", offset {offset}") };
    Ok(writeln!(io::stdout(), "guessed from {count} terms: slope {slope}{offset}")?)
}
