//! A game of one heap whose values may repeat, and its growing table.

use std::ops::ControlFlow;
use std::str::FromStr;

use anyhow::{Context, Error, Result, bail, ensure};
use impartial::{
    AnyGame, Grundy, Nimber, Octal, OctalTable, Period, RulesError, Subtraction, TakeAndBreakTable,
};

use crate::code::Code;

#[derive(Clone)]
pub struct Game {
    pub moves: Moves,
    pub is_misere: bool,
}

#[derive(Clone)]
pub enum Moves {
    Code(Code),
    Takes(Vec<u64>),
}

impl FromStr for Game {
    type Err = Error;

    /// Reads a name as `solve` does, or what follows its colon.
    fn from_str(text: &str) -> Result<Self> {
        let is_number =
            text.starts_with(|c: char| c.is_ascii_digit() || c == '.') && !text.contains('>');
        let is_list = is_number && text.contains(',');
        let advice = "write a code with a point, or takes after `subtraction:`";
        ensure!(!is_list || text.replace(',', ".").parse::<Code>().is_err(), "{advice}");
        let name = if is_list { format!("subtraction:{text}") } else { text.into() };
        let game = match name.parse::<AnyGame>() {
            Err(error) if name.contains(':') || !is_number && error != RulesError::UnknownGame => {
                return Err(error.into());
            }
            Err(_) => return Ok(Self { moves: Moves::Code(text.parse()?), is_misere: false }),
            Ok(game) => game,
        };
        let takes = game
            .takes()
            .ok()
            .context("these rules have too many takes, or are too hard, to be listed")?;
        let moves = match game.code() {
            Some(code) => Moves::Code(code.parse()?),
            None => Moves::Takes(takes.context(
                "only a code or a subtraction game with finitely many takes has a period to find; \
                 try `plot grundy`, or `solve --explain`",
            )?),
        };
        Ok(Self { moves, is_misere: game.is_misere() })
    }
}

impl Moves {
    /// The same moves as an octal code, which a misère quotient needs.
    pub fn octal(&self) -> Result<Octal> {
        match self {
            Self::Code(Code::Octal(game)) => Ok(game.clone()),
            Self::Code(Code::Wider(game)) => {
                bail!(
                    "--misere needs an octal code; `solve octal:{game} --misere` answers a position"
                )
            }
            Self::Takes(takes) => {
                let last = takes.last().copied().unwrap_or(0);
                ensure!(last <= 100, "--misere needs an octal code, whose takes end at 100");
                let digits = (1..=last).map(|take| if takes.contains(&take) { '3' } else { '0' });
                Ok(Octal::new(&format!("0.{}", String::from_iter(digits)))?)
            }
        }
    }

    /// The table of heap 0.
    pub fn table(&self) -> Result<Table> {
        Ok(match self {
            Self::Code(Code::Octal(game)) => {
                let threads = std::thread::available_parallelism().map_or(1, usize::from);
                Table::Octal(game.solve(0)?.with_max_threads(threads).into())
            }
            Self::Code(Code::Wider(game)) => Table::Wider(game.solve(0)?),
            Self::Takes(takes) => Table::Takes(Subtraction::with_limit(takes.clone(), 0)?),
        })
    }
}

pub enum Table {
    Octal(Box<OctalTable>),
    Wider(TakeAndBreakTable),
    Takes(Subtraction),
}

impl Table {
    /// Goes on towards `max_heap`, until `progress` breaks or sooner.
    pub fn extend(
        &mut self,
        max_heap: u64,
        progress: impl FnMut(u64) -> ControlFlow<()>,
    ) -> Result<()> {
        match self {
            Self::Octal(table) => table.extend_with(max_heap, progress)?,
            Self::Wider(table) => table.extend_with(max_heap, progress)?,
            // The memory is reserved at once, and a period may end the table long before a huge --max-heap.
            Self::Takes(table) => {
                table.extend_with(table.limit().max(1).saturating_mul(4).min(max_heap), progress)?
            }
        }
        Ok(())
    }

    /// The last heap computed, and the period if one is proved.
    pub fn reach(&self) -> (u64, Option<Period>) {
        match self {
            Self::Octal(table) => (table.limit(), table.period().ok()),
            Self::Wider(table) => (table.limit(), table.period().ok()),
            Self::Takes(table) => (table.limit(), table.period().ok()),
        }
    }

    /// The values of the heaps that were computed.
    pub fn values(&self) -> Vec<Nimber> {
        let count = self.reach().0 as usize + 1;
        let mut values = Vec::with_capacity(count);
        match self {
            Self::Octal(table) => values.extend(table.values().take(count)),
            Self::Wider(table) => values.extend(table.values().take(count)),
            Self::Takes(table) => values.extend(table.values().take(count)),
        }
        values
    }

    pub fn value(&self, heap: u64) -> u64 {
        match self {
            Self::Octal(table) => table.grundy(&[heap]).0,
            Self::Wider(table) => table.grundy(&[heap]).0,
            Self::Takes(table) => table.grundy(&heap).0,
        }
    }
}
