//! From a name and flags to a board.

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::Args;
use impartial::{AnyGame, AnyMove, BigUint, Board, LimitError, QueryError, Take};

use super::line::numbers;
use super::number::{flag, whole_number};
use super::progress;

/// The help for the name of a game.
pub fn names() -> String {
    format!(
        "The game: {}, or counting (add 1 to 10 until the total reaches the heap). What follows a colon is \
         yours to choose: bash:3 takes 1 to 3, and maximum:1/3 at most a third. Most of these games take it as \
         a flag too. Or give rules of your own in quotes: see --help",
        AnyGame::NAMES.join(", ")
    )
}

pub const OWN_RULES: &str = "\
Rules of your own stand in quotes in the place of GAME:

  \"n -> n - k if k in {1, 3, 4}\"             take 1, 3 or 4
  \"n -> n - 1 | n / 2 if n even\"             take 1, or halve an even heap
  \"(n, cap) -> (n - k, 2k) if k <= cap\"      Fibonacci Nim
  \"{x, y} -> (x - k, y) | (x - k, y - k)\"    Wythoff's game
  \"(x, y) -> (x - k, y - l) if k + l <= 2 for k >= 0, l >= 0\"
                                             take 1 or 2 in all

The left side names 1 to 6 heaps. In braces they are alike, so each move holds whichever heap has which
name. Each move on the right gives the heaps that it leaves. A move must change the position, and no heap
may go below 0. Any other letter is a whole number that the mover chooses: at least 1, unless `for` says
otherwise. `if` and `for` belong to the one move before them.

  Numbers      2k + 1, 10^6, n / 3 (rounds down), ceil(n / 3), n % 3, min(x, y), max(x, y), abs(x - y)
  Conditions   < <= = != >= >, odd, even, in {1, 3}, joined by not, and, or, and brackets

Rules for one heap take any number of heaps, and a move is made in one of them.

Where a proof is found, it answers for heaps of any size. Otherwise the answers come from a table or a search.";

#[derive(Args)]
#[command(next_help_heading = "Rules")]
pub struct Flags {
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
    #[arg(long, value_name = "K", value_parser = flag::<usize>)]
    heaps_per_move: Option<usize>,
    /// The allowed takes, such as 1,3,4 (subtraction)
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    take: Option<String>,
    /// A code such as 0.77, 0.3F or 0.[3], or kayles, dawson, dawsons-kayles or grundy (octal)
    #[arg(long)]
    #[allow(rustdoc::broken_intra_doc_links, reason = "the brackets are part of a code")]
    code: Option<String>,
    /// The last heap of a table [default: 10^7 for subtraction, 10^6 for octal, 10^4 for misère octal
    /// and wider codes, or less if a period takes over a few seconds to find]
    #[arg(long, value_name = "N", value_parser = flag::<u64>, help_heading = "Limits")]
    max_heap: Option<u64>,
    /// The most positions that a search may meet, where there is no formula. A larger budget also
    /// allows a longer proof and a larger table for rules of your own
    #[arg(long, value_name = "N", default_value_t = 2_000_000)]
    #[arg(value_parser = flag::<u64>, help_heading = "Limits")]
    budget: u64,
}

/// A game as the command line chose it.
pub struct Chosen {
    /// The name before the colon, in lower case.
    pub name: String,
    game: AnyGame<BigUint>,
    flags: Flags,
    board: Option<Board<BigUint>>,
}

impl Flags {
    /// Takes the game's name off the front of `words`. `bash_default` is its largest take.
    pub fn choose(mut self, words: &mut Vec<String>, bash_default: Option<u8>) -> Result<Chosen> {
        let is_misere = |word: &str| matches!(&*word.to_lowercase(), "misere" | "misère");
        let length = if words.len() > 1 && is_misere(&words[0]) { 2 } else { 1 };
        let text = words.drain(..length).collect::<Vec<_>>().join(" ");
        let rest = text.split_once(' ').filter(|(first, _)| is_misere(first)).map(|(_, rest)| rest);
        let (name, given) = rest
            .unwrap_or(&text)
            .split_once(':')
            .map_or((rest.unwrap_or(&text), None), |(name, given)| (name, Some(given.into())));
        // In rules, unlike a name, the case of a letter matters.
        let (typed, name) = (name, name.trim().to_lowercase());
        let parameter = if given.is_some() { given } else { self.parameter(&name, bash_default)? };
        self.refuse_leftovers(&name)?;

        let parameter = parameter.map(|text| format!(":{text}")).unwrap_or_default();
        let game = format!("{}{parameter}", if name == "counting" { "bash" } else { typed });
        let game: AnyGame<BigUint> = game.parse()?;
        let game = if self.misere || rest.is_some() { game.into_misere() } else { game };
        Ok(Chosen { game, name, flags: self, board: None })
    }

    /// What follows the colon, from the flags that it uses up.
    fn parameter(&mut self, name: &str, bash_default: Option<u8>) -> Result<Option<String>> {
        let needs = |flag| anyhow!("this game needs {flag}");
        Ok(Some(match name {
            "bash" => {
                let max = self.max_take.take().or(bash_default.map(BigUint::from));
                let min = self.min_take.take().unwrap_or(1u8.into());
                format!(
                    "{min}-{}",
                    max.ok_or_else(|| needs("--max-take M, or a name like bash:3"))?
                )
            }
            "counting" => self.max_take.take().unwrap_or(10u8.into()).to_string(),
            "matches" => self.max_take.take().unwrap_or(3u8.into()).to_string(),
            "wythoff" => self.tolerance.take().unwrap_or(1u8.into()).to_string(),
            "fibonacci" => self.factor.take().unwrap_or(2u8.into()).to_string(),
            "moore" => {
                self.heaps_per_move.take().ok_or_else(|| needs("--heaps-per-move K"))?.to_string()
            }
            "octal" => self.code.take().ok_or_else(|| needs("--code CODE"))?,
            "subtraction" => {
                // Here a comma always separates, so the list is read one item at a time.
                let list = self.take.take().ok_or_else(|| needs("--take LIST"))?;
                let takes = list.split([',', '，']).map(numbers).collect::<Result<Vec<_>>>();
                takes.context("--take")?.concat().iter().map(|take| format!("{take},")).collect()
            }
            _ => return Ok(None),
        }))
    }

    fn refuse_leftovers(&self, name: &str) -> Result<()> {
        let given = [
            ("--max-take", self.max_take.is_some() && name != "fibonacci"),
            ("--min-take", self.min_take.is_some()),
            ("--tolerance", self.tolerance.is_some()),
            ("--factor", self.factor.is_some()),
            ("--heaps-per-move", self.heaps_per_move.is_some()),
            ("--take", self.take.is_some()),
            ("--code", self.code.is_some()),
        ];
        match given.iter().find(|(_, is_given)| *is_given) {
            Some((flag, _)) => {
                bail!("{flag} does not apply to this game, or its name already says it")
            }
            None => Ok(()),
        }
    }
}

impl Chosen {
    /// How many heaps the game takes, if that number is fixed.
    pub fn heap_count(&self) -> Option<usize> {
        self.game.heap_count()
    }

    /// How many heaps it is mostly played with, if there is such a number. Rules of one heap take any
    /// number too.
    pub fn usual_heaps(&self) -> Option<usize> {
        self.game.to_linear().map(|rules| rules.heaps()).or(self.heap_count())
    }

    /// One board serves every position, so that its tables are built once.
    pub fn board(&mut self, heaps: &[BigUint]) -> Result<&mut Board<BigUint>> {
        let is_counting = self.name == "counting";
        ensure!(!is_counting || heaps.len() == 1, "too many heaps: this game takes 1, the target");
        let board = match &mut self.board {
            Some(board) => board.set_heaps(heaps).map(|()| board)?,
            none => {
                let board = self
                    .game
                    .board(heaps)?
                    .with_max_positions(self.flags.budget)
                    .with_progress(progress::show);
                none.insert(self.flags.max_heap.into_iter().fold(board, Board::with_max_heap))
            }
        };
        self.flags.max_take.clone().map_or(Ok(()), |most| board.set_max_take(most))?;
        Ok(board)
    }
}

/// The rules, which in the counting game speak of its `target`.
pub fn rules(game: &AnyGame<BigUint>, target: Option<&BigUint>) -> String {
    let (Some(target), Some(takes)) = (target, game.take_range()) else { return game.rules() };
    let (least, most) = takes.into_inner();
    let end = if game.is_misere() { "loses" } else { "wins" };
    format!(
        "Add {least} to {most} to the total, without passing {target}. Whoever moves last {end}."
    )
}

/// The board's explanation, which for the counting game speaks of a heap.
pub fn explain(board: &Board<BigUint>, target: Option<&BigUint>) -> Result<String, QueryError> {
    let text = progress::done(board.explain())?;
    let link =
        "Think of what remains to be said as a heap, so that to add is to take. The game is then:";
    Ok(if target.is_some() {
        format!("{}\n{link}\n{text}", rules(board.game(), target))
    } else {
        text
    })
}

/// A move in words. In the counting game, which has a `target`, the heap is what remains to be said.
pub fn words(board: &Board<BigUint>, mv: &AnyMove<BigUint>, target: Option<&BigUint>) -> String {
    match (mv, target) {
        (AnyMove::Take(Take { count, .. }), Some(target)) => {
            format!("add {count} and say {}", target - &board.heaps()[0] + count)
        }
        _ => board.describe(mv),
    }
}

/// Says why there was a search, if the error is that of one.
pub fn with_cause(error: anyhow::Error) -> anyhow::Error {
    match error.downcast_ref() {
        Some(QueryError::TooManyPositions { .. }) => {
            error.context("no formula or proof covers this position")
        }
        _ => error,
    }
}

/// Adds the flag that sets the limit which an error names.
pub fn advise(error: anyhow::Error) -> anyhow::Error {
    match error.downcast_ref() {
        Some(QueryError::Limit(LimitError::PastTable { .. })) => {
            anyhow!("{error:#}, and no period was proved; --max-heap sets where the table ends")
        }
        Some(QueryError::Limit(LimitError::NoProof { .. })) => {
            anyhow!("{error:#}; try a larger --budget, or --check with a simple law of your own")
        }
        Some(QueryError::TooManyPositions { .. } | QueryError::Unproved { .. }) => {
            anyhow!("{error:#}; try smaller heaps or a larger --budget")
        }
        _ => error,
    }
}
