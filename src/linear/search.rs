//! Makes ever larger tables, guesses from each, and hands the guesses to the prover.
//!
//! Most guesses only fit by chance, and a table refutes them sooner than a proof does. So a guess waits
//! for the next table, unless there is to be none.

use alloc::format;
use alloc::vec::Vec;

use hashbrown::HashMap;
use num_integer::Roots;

use super::proof::Prover;
use super::rulebook::Rulebook;
use super::sample::sample;
use crate::automaton::{DigitSet, Halt, Numeration, Sample, Work, Worked, guesses};
use crate::theory::{Checked, LimitError, Meter, QueryError, listed};

const FIRST_CELLS: u64 = 1 << 7;

/// The losing positions, and the winning moves.
pub(super) type Proved = [DigitSet; 2];

/// How far the work has come. A task that is stopped leaves this as it was.
#[derive(Default)]
pub(super) struct Search {
    pub(super) is_misere: bool,
    /// How many tables were read, and the side of the last.
    tables: u32,
    side: usize,
    /// The next table, once it is made.
    unread: Option<Sample>,
    has_last_table: bool,
    /// The guesses from the last table.
    waiting: Vec<DigitSet>,
    /// The guesses for the prover, how many it has seen, and how many were too hard for it.
    entered: Vec<DigitSet>,
    judged: usize,
    hard: usize,
    /// `None` for digits in which the moves are too hard.
    provers: HashMap<Numeration, Option<Prover>>,
    spent: u64,
}

impl Search {
    pub(super) fn new(is_misere: bool) -> Self {
        Self { is_misere, ..Self::default() }
    }

    pub(super) fn run(&mut self, book: &Rulebook, max_steps: u64, meter: Meter) -> Checked<Proved> {
        let (mut work, share) = (Work { meter, spent: self.spent, max_steps }, max_steps / 4);
        loop {
            work.meter.start(&(self.is_misere, self.spent));
            if self.judged < self.entered.len() {
                // One hard proof must leave steps for others.
                work.max_steps = max_steps.min(work.spent.saturating_add(share));
                if let Some(proved) = self.judge(book, &mut work)? {
                    return Ok(proved);
                }
            } else if self.has_last_table {
                return Err(self.failure(book, max_steps).into());
            } else {
                work.max_steps = max_steps - share;
                if unless_too_hard(self.guess(book, &mut work))?.is_none() {
                    self.has_last_table = true;
                    self.entered.append(&mut self.waiting);
                }
            }
            self.spent = work.spent;
        }
    }

    /// Makes the next table, or reads it.
    fn guess(&mut self, book: &Rulebook, work: &mut Work) -> Worked<()> {
        let side = (FIRST_CELLS << (2 * self.tables)).nth_root(book.heaps as u32);
        let side = usize::try_from(side).map_err(|_| Halt::TooHard)?;
        let Some(sample) = &self.unread else {
            self.unread = Some(sample(book, side, self.is_misere, work)?);
            return Ok(());
        };
        let mut confirmed = Vec::new();
        for guess in &self.waiting {
            confirmed.extend(sample.fits(guess, work)?.then(|| guess.clone()));
        }
        if confirmed.is_empty() {
            self.waiting = guesses(sample, work)?;
            self.waiting.retain(|guess| !self.entered.contains(guess));
            (self.unread, self.side, self.tables) = (None, side, self.tables + 1);
        } else {
            self.waiting.clear();
            self.entered.extend(confirmed);
        }
        Ok(())
    }

    /// Makes the prover for the next guess, or has it judge that guess.
    fn judge(&mut self, book: &Rulebook, work: &mut Work) -> Checked<Option<Proved>> {
        let guess @ &DigitSet { numeration, .. } = &self.entered[self.judged];
        let verdict = match self.provers.get(&numeration) {
            None => {
                let prover = Prover::new(&book.moves, numeration, self.is_misere, work);
                self.provers.insert(numeration, unless_too_hard(prover)?);
                return Ok(None);
            }
            Some(None) => None,
            Some(Some(prover)) => unless_too_hard(prover.prove(&guess.automaton, work))?,
        };
        self.judged += 1;
        self.hard += usize::from(verdict.is_none());
        Ok(verdict.flatten().map(|wins| [guess.clone(), DigitSet::new(numeration, wins)]))
    }

    fn failure(&self, book: &Rulebook, max_steps: u64) -> LimitError {
        let systems = Vec::from_iter(Numeration::for_heaps(book.heaps).map(Numeration::name));
        let (wrong, hard) = (self.judged - self.hard, self.hard);
        let tried = match self.side {
            0 => "not even the smallest table could be made and read".into(),
            side => format!(
                "tables of heaps up to {} were read in {} digits; of the guesses from them, the prover refuted {wrong} and could not check {hard}",
                side - 1,
                listed(&systems, "and")
            ),
        };
        LimitError::NoProof { max_steps, tried }
    }
}

fn unless_too_hard<T>(result: Worked<T>) -> Checked<Option<T>> {
    match result {
        Ok(found) => Ok(Some(found)),
        Err(Halt::TooHard) => Ok(None),
        Err(Halt::Stopped) => Err(QueryError::Stopped),
    }
}
