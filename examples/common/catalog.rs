//! The games on offer. A new one needs a `Name`, an arm in `open`, and any option that it takes.

use anyhow::{Context, Result, bail};
use clap::{Args, ValueEnum};
use impartial::*;

use super::engine::{Engine, Entry, Formula, grundy};
use super::entries::{
    any_heaps, fibonacci, octal, octal_rules, one_heap, search, takes, two_heaps, within_table,
    wythoff_value,
};
use super::number::whole_number;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Name {
    /// Take 1 to --max-take from one heap, or --min-take to --max-take
    Bash,
    /// Two heaps: take any number from one, or the same number from both
    Wythoff,
    /// Take any number from one heap
    Nim,
    /// Take 1 to --max-take (default 3) from one heap; the last match loses
    Matches,
    /// Add 1 to --max-take (default 10) to a total; the heap is the number to be reached
    Counting,
    /// One heap: first take less than all, then at most --factor times the last take
    Fibonacci,
    /// Take any numbers from up to --heaps-per-move heaps
    Moore,
    /// Move tokens one step down; the first number is the lowest step
    Staircase,
    /// Take one of the numbers in --take from one heap
    Subtraction,
    /// Take from a heap and perhaps split it, as --code says
    Octal,
}

#[derive(Args)]
#[command(next_help_heading = "Rules")]
pub struct Options {
    /// Whoever makes the last move loses
    #[arg(long)]
    misere: bool,
    /// The most that a move takes (bash, matches, counting; for fibonacci, the next move)
    #[arg(long, value_name = "M", value_parser = whole_number)]
    max_take: Option<BigUint>,
    /// The least that a move takes (bash) [default: 1]
    #[arg(long, value_name = "L", value_parser = whole_number)]
    min_take: Option<BigUint>,
    /// Takes from both heaps must differ by less than this (wythoff) [default: 1]
    #[arg(long, value_name = "T", value_parser = whole_number)]
    tolerance: Option<BigUint>,
    /// A move takes at most this many times the last (fibonacci) [default: 2]
    #[arg(long, value_name = "K", value_parser = whole_number)]
    factor: Option<BigUint>,
    /// The most heaps that a move takes from (moore)
    #[arg(long, value_name = "K")]
    heaps_per_move: Option<usize>,
    /// The allowed takes, such as 1,3,4 (subtraction)
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    take: Option<String>,
    /// A code such as 0.77, or kayles, dawson, dawsons-kayles or grundy (octal)
    #[arg(long)]
    code: Option<String>,
    /// The last heap of the table [default: 10000000 for subtraction, 1000000 for octal]
    #[arg(long, value_name = "N")]
    max_heap: Option<u64>,
    /// The most positions that a search may meet, where there is no misère formula
    #[arg(long, value_name = "N", default_value_t = 2_000_000)]
    budget: u64,
}

pub struct Opened {
    pub engine: Box<dyn Engine>,
    /// The heaps that `play` starts from by default.
    pub start: &'static [u8],
    /// The moves, in a sentence.
    pub rules: String,
}

/// Opens a game, and refuses any option that it does not take.
pub fn open(name: Name, mut options: Options) -> Result<Opened> {
    let o = &mut options;
    // A game with a formula under either convention. Only normal play has a `$value`.
    macro_rules! formula {
        ($game:expr, $read:expr $(, $value:expr)?) => {{
            let game = $game;
            if o.misere {
                Box::new(Entry::new(Formula(Misere(game)), $read)) as Box<dyn Engine>
            } else {
                Box::new(Entry::new(Formula(game), $read)$(.with_value($value))?)
            }
        }};
    }
    let (engine, start, rules): (Box<dyn Engine>, &[u8], String) = match name {
        Name::Bash => {
            let (min, max) = (or(&mut o.min_take, 1), required(&mut o.max_take, "--max-take M")?);
            let rules = format!("Take {min} to {max} from one heap.");
            (
                formula!(Heaps(Bash::generic(max).with_min_take(min)?), any_heaps, grundy),
                &[21],
                rules,
            )
        }
        Name::Counting => {
            let max = or(&mut o.max_take, 10);
            let rules = format!("Add 1 to {max} to the total, without passing the target.");
            (formula!(Heaps(Bash::generic(max)), one_heap, grundy), &[100], rules)
        }
        Name::Wythoff => match o.tolerance.take().filter(|t| *t != 1u8.into()) {
            None => {
                let rules = "Take any number from one heap, or the same number from both.";
                (formula!(Wythoff::generic(), two_heaps, wythoff_value), &[9, 14], rules.into())
            }
            Some(t) => {
                let rules = format!(
                    "Take any number from one heap, or from both numbers less than {t} apart."
                );
                (formula!(Fraenkel::generic(t)?, two_heaps), &[9, 14], rules)
            }
        },
        Name::Nim => (
            formula!(Nim::generic(), any_heaps, grundy),
            &[3, 4, 5],
            "Take any number from one heap.".into(),
        ),
        Name::Matches => {
            let game = Matches::generic(or(&mut o.max_take, 3));
            let rules = format!("Take 1 to {} matches from one heap.", game.max_take());
            (Box::new(Entry::new(Formula(game), any_heaps)), &[7, 10], rules)
        }
        Name::Fibonacci => {
            let game = FibonacciNim::generic().with_factor(or(&mut o.factor, 2));
            let rules = format!("Take at most {} times the last take.", game.factor());
            (fibonacci(game, o.max_take.take(), o.misere.then_some(o.budget)), &[20], rules)
        }
        Name::Moore => {
            let most = required(&mut o.heaps_per_move, "--heaps-per-move K")?;
            let rules = format!("Take any numbers from up to {most} of the heaps.");
            (formula!(Moore::generic(most), any_heaps), &[3, 4, 5, 6], rules)
        }
        Name::Staircase => {
            let (game, rules) = (Staircase::generic(), "Move tokens one step down, or off step 1.");
            let normal = Box::new(Entry::new(Formula(game.clone()), any_heaps).with_value(grundy));
            (if o.misere { search(game, o.budget) } else { normal }, &[2, 3, 4], rules.into())
        }
        Name::Subtraction => {
            let takes = takes(&required(&mut o.take, "--take LIST")?).context("--take")?;
            let game = Subtraction::with_limit(takes, o.max_heap.take().unwrap_or(10_000_000))?;
            let rules = format!("Take one of {:?} from one heap.", game.takes());
            let end = game.period().is_err().then(|| game.limit());
            (
                formula!(
                    Heaps(game.into_width()),
                    move |_, heaps| within_table(heaps, end),
                    grundy
                ),
                &[20],
                rules,
            )
        }
        Name::Octal => {
            let game = Octal::generic(&required(&mut o.code, "--code CODE")?)?;
            let (rules, max_heap) = (octal_rules(&game), o.max_heap.take().unwrap_or(1_000_000));
            (if o.misere { search(game, o.budget) } else { octal(&game, max_heap)? }, &[12], rules)
        }
    };
    options.refuse_leftovers()?;
    Ok(Opened { engine, start, rules })
}

impl Options {
    fn refuse_leftovers(&self) -> Result<()> {
        let given = [
            ("--max-take", self.max_take.is_some()),
            ("--min-take", self.min_take.is_some()),
            ("--tolerance", self.tolerance.is_some()),
            ("--factor", self.factor.is_some()),
            ("--heaps-per-move", self.heaps_per_move.is_some()),
            ("--take", self.take.is_some()),
            ("--code", self.code.is_some()),
            ("--max-heap", self.max_heap.is_some()),
        ];
        match given.iter().find(|(_, is_given)| *is_given) {
            Some((flag, _)) => bail!("{flag} does not apply to this game"),
            None => Ok(()),
        }
    }
}

fn required<T>(option: &mut Option<T>, flag: &str) -> Result<T> {
    option.take().with_context(|| format!("this game needs {flag}"))
}

fn or(option: &mut Option<BigUint>, default: u8) -> BigUint {
    option.take().unwrap_or(default.into())
}
