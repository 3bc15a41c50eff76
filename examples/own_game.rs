//! A game of your own: write the rules, look at the losing heaps, guess, and let search check.

#[path = "common/finish.rs"]
mod finish;

use std::io::{self, Write};
use std::process::ExitCode;

use impartial::{Game, NormalPlay, Outcome, Rules, Solver};

/// Take at least one token, and at most half of the heap.
struct AtMostHalf;

impl Rules for AtMostHalf {
    type Position = u64;
    type Move = u64;
    type Convention = NormalPlay;

    fn moves(&self, heap: &u64) -> impl Iterator<Item = u64> {
        1..=heap / 2
    }

    fn play_unchecked(&self, heap: &mut u64, take: &u64) {
        *heap -= take;
    }

    // By default only the heaps that play can reach are listed, and it never reaches 0.
    fn positions(&self, &limit: &u64) -> impl Iterator<Item = u64> {
        0..=limit
    }

    fn positions_are_lazy(&self) -> bool {
        true
    }
}

fn main() -> ExitCode {
    finish::finish(run(&mut io::stdout()))
}

fn run(out: &mut impl Write) -> anyhow::Result<()> {
    let solver = Solver::new(AtMostHalf);
    writeln!(out, "Losing heaps up to 10: {:?}", solver.p_positions(&10).collect::<Vec<_>>())?;

    let mut check = |claim: &str, loses: fn(u64) -> bool| {
        match solver.counterexample(&2000, |&heap| Outcome::lose_if(loses(heap)))? {
            Some(wrong) => writeln!(out, "{claim}? Refuted: {wrong}.")?,
            None => writeln!(out, "{claim}? Confirmed up to 2000.")?,
        }
        Ok(())
    };
    check("0, 1, and then 3 more than a multiple of 4", |heap| heap <= 1 || heap % 4 == 3)?;
    check("One less than a power of two", |heap| (heap + 1).is_power_of_two())
}
