//! Makes ever larger tables, guesses from each, and hands the guesses to the prover.
//!
//! Most guesses only fit by chance, and a table refutes them sooner than a proof does. So a guess waits for the
//! next table, unless that table is costly or will not be made. A guess that the prover finds too hard waits for
//! another table, and gets more steps if it still fits.

use alloc::format;
use alloc::vec::Vec;
use core::mem;

use hashbrown::HashMap;
use hashbrown::hash_map::Entry;
use num_integer::Roots;

use super::proof::{Goal, Prover};
use super::rulebook::Rulebook;
use super::sample::Table;
use super::systems::systems;
use crate::automaton::{DigitSet, Halt, MoveSet, Numeration, Scale, Work, Worked, learn};
use crate::theory::{Checked, LimitError, Meter, QueryError, listed};

/// The least number of cells and the least side of the first table. Each further table has four times the cells.
const FIRST_CELLS: u64 = 1 << 7;
const FIRST_SIDE: u64 = 4;

/// After a table that took more steps than this, the likeliest guess gets a short try before the next table is
/// made.
const COSTLY: u64 = 2_000_000;

/// A guess with at most this many transitions is cheap to refute, so it is always worth a proof.
const SMALL_GUESS: usize = 512;

/// The digits and the scale of a guess.
type System = (Numeration, Goal);

pub(super) struct Proved {
    pub(super) goal: Goal,
    pub(super) losses: DigitSet,
    pub(super) wins: MoveSet,
}

#[derive(Clone)]
struct Guess {
    goal: Goal,
    set: DigitSet,
    /// Whether it is worth a proof even if no larger table confirms it.
    is_likely: bool,
    /// The steps that the prover has spent on it in vain.
    wasted: u64,
}

impl Guess {
    fn fits(&self, table: &Table, work: &mut Work) -> Worked<bool> {
        let fits = table
            .read(self.set.numeration, self.goal, |sample| sample.seems_to_fit(&self.set, work));
        Ok(fits? == Some(true))
    }
}

/// The state of a search for a proof. A stopped task leaves it unchanged, so the search can resume.
#[derive(Default)]
pub(super) struct Search {
    pub(super) goal: Goal,
    /// How many tables were read, and the side of the last.
    tables: u32,
    side: usize,
    /// The systems in which the learner has not yet failed, each with the size of its last guess.
    systems: Vec<(System, usize)>,
    /// The next table, once it is made, and in how many of the systems it was read.
    table: Option<Table>,
    read: usize,
    /// The steps that the last table took to make.
    cost: u64,
    has_last_table: bool,
    /// The guesses that wait for the next table, and those entered for the prover, the smallest first.
    waiting: Vec<Guess>,
    entered: Vec<Guess>,
    /// The guesses that the prover has refuted, and how many were still too hard for it after the last table.
    refuted: Vec<Guess>,
    hard: usize,
    provers: HashMap<System, Prover>,
    spent: u64,
}

impl Search {
    /// A search for values tries both scales.
    pub(super) fn new(book: &Rulebook, goal: Goal) -> Self {
        let other = matches!(goal, Goal::Values(_)).then_some(Goal::Values(Scale::Place));
        let digits = systems(&book.moves, goal);
        let systems = [goal]
            .into_iter()
            .chain(other)
            .flat_map(|goal| digits.iter().map(move |&it| ((it, goal), 0)));
        Self { goal, systems: systems.collect(), ..Self::default() }
    }

    pub(super) fn run(&mut self, book: &Rulebook, max_steps: u64, meter: Meter) -> Checked<Proved> {
        let mut work = Work { meter, spent: self.spent, max_steps };
        loop {
            work.meter.start(&(self.goal, self.spent));
            if let Some(guess) = self.entered.first() {
                // A wrong guess can take any number of steps, and must leave some for the others.
                let left = max_steps.saturating_sub(work.spent);
                let steps = match (self.has_last_table, &self.table) {
                    (true, _) if self.entered.len() == 1 => left,
                    (true, _) => left / 2,
                    // No larger table has confirmed the guess.
                    (false, None) => self.cost / 4,
                    (false, _) => {
                        (max_steps / 16).max(work.spent / 2).max(guess.wasted.saturating_mul(4))
                    }
                };
                work.max_steps = work.spent + steps.min(left);
                if let Some(proved) = self.judge(book, &mut work)? {
                    return Ok(proved);
                }
            } else if self.has_last_table {
                return Err(self.failure(book, max_steps).into());
            } else {
                work.max_steps = max_steps - max_steps / 4;
                // The learner's work grows with the square of the states.
                let max_states = (256 + max_steps.isqrt() / 8).try_into().unwrap_or(usize::MAX);
                if unless_too_hard(self.guess(book, max_states, &mut work))?.is_none() {
                    (self.has_last_table, self.table) = (true, None);
                    self.entered = mem::take(&mut self.waiting);
                    self.entered.retain(|guess| guess.is_likely);
                }
            }
            self.spent = work.spent;
        }
    }

    /// Makes the next table and checks the guesses against it, or reads it in one system of digits.
    fn guess(&mut self, book: &Rulebook, max_states: usize, work: &mut Work) -> Worked<()> {
        let cells = FIRST_CELLS.max(FIRST_SIDE.pow(book.heaps as u32)) << (2 * self.tables);
        let side = usize::try_from(cells.nth_root(book.heaps as u32)).map_err(|_| Halt::TooHard)?;
        let Some(table) = &self.table else {
            // A table that is bound to fail is not begun.
            let before = work.spent;
            if self.systems.is_empty() || self.cost > work.max_steps.saturating_sub(before) / 3 {
                return Err(Halt::TooHard);
            }
            let (table, mut confirmed) = (Table::new(book, side, self.goal, work)?, Vec::new());
            for guess in &self.waiting {
                confirmed.extend(guess.fits(&table, work)?.then(|| guess.clone()));
            }
            (self.table, self.cost) = (Some(table), work.spent - before);
            (self.waiting, self.entered) = (Vec::new(), confirmed);
            return Ok(());
        };

        let ((numeration, goal), before) = self.systems[self.read];
        match table
            .read(numeration, goal, |sample| learn(sample, numeration, max_states, work))?
            .flatten()
        {
            None => _ = self.systems.remove(self.read),
            Some(set) => {
                // From one table, a wider alphabet gets fewer states and more transitions. Their geometric mean
                // compares guesses across alphabets.
                let size =
                    set.automaton.states().saturating_mul(set.automaton.transitions()).isqrt();
                // A guess that only remembers the table grows with it.
                let is_likely =
                    set.automaton.transitions() <= SMALL_GUESS || size <= before + before / 4;
                let guess = Guess { goal, set, is_likely, wasted: 0 };
                let mut known = self.waiting.iter().chain(&self.refuted);
                if known.all(|old| (old.goal, &old.set) != (goal, &guess.set))
                    && guess.fits(table, work)?
                {
                    self.waiting.push(guess);
                    self.waiting.sort_by_key(|guess| guess.set.automaton.transitions());
                }
                self.systems[self.read].1 = size;
                self.read += 1;
            }
        }
        // A larger table seldom gives a smaller guess, so a system whose last guess was far larger than the best
        // skips this table.
        let best = self.systems[..self.read].iter().map(|&(_, size)| size).min();
        let is_behind = |&(_, size): &(_, usize)| best.is_some_and(|best| size > 2 * best);
        if self.systems.get(self.read).is_none_or(is_behind) {
            self.systems.sort_by_key(|&(_, size)| size);
            if self.cost > COSTLY && self.waiting.first().is_some_and(|guess| guess.is_likely) {
                self.entered.push(self.waiting.remove(0));
            }
            (self.table, self.read, self.side, self.tables) = (None, 0, side, self.tables + 1);
        }
        Ok(())
    }

    /// Has the prover judge the next guess.
    fn judge(&mut self, book: &Rulebook, work: &mut Work) -> Checked<Option<Proved>> {
        let (before, Guess { goal, set: DigitSet { numeration, automaton }, .. }) =
            (work.spent, &self.entered[0]);
        let mut prove = || {
            let prover = match self.provers.entry((*numeration, *goal)) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => {
                    new.insert(Prover::new(&book.moves, *numeration, *goal, work)?)
                }
            };
            prover.proves(automaton, work)?.then(|| prover.moves_into(automaton, work)).transpose()
        };
        let verdict = unless_too_hard(prove())?;
        let guess = self.entered.remove(0);
        match verdict {
            Some(Some(wins)) => {
                return Ok(Some(Proved { goal: guess.goal, losses: guess.set, wins }));
            }
            Some(None) => self.refuted.push(guess),
            None if self.has_last_table => self.hard += 1,
            None => {
                self.waiting.push(Guess { is_likely: true, wasted: work.spent - before, ..guess })
            }
        }
        Ok(None)
    }

    fn failure(&self, book: &Rulebook, max_steps: u64) -> LimitError {
        let systems =
            Vec::from_iter(systems(&book.moves, self.goal).into_iter().map(Numeration::name));
        let (wrong, hard) = (self.refuted.len(), self.hard);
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

pub(super) fn unless_too_hard<T>(result: Worked<T>) -> Checked<Option<T>> {
    match result {
        Ok(found) => Ok(Some(found)),
        Err(Halt::TooHard) => Ok(None),
        Err(Halt::Stopped) => Err(QueryError::Stopped),
    }
}
