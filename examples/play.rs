//! Plays a game in the terminal.

mod common;

use std::io::{self, BufRead, Write};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{Parser, ValueEnum};
use common::flags::{self, Flags, NAMES};
use common::line::numbers;
use common::progress::done;
use impartial::{AnyMove, BigUint, Board, IllegalMove};

/// Plays a game against the computer, or between two people.
#[derive(Parser)]
#[command(name = "play", allow_negative_numbers = true)]
struct Arguments {
    #[arg(default_value = "matches", help = NAMES)]
    game: String,
    /// The heaps to start from; each game has a default
    #[arg(value_name = "HEAP")]
    heaps: Vec<String>,
    /// Let two people play each other
    #[arg(long)]
    two_players: bool,
    /// Let the computer move first
    #[arg(long, conflicts_with = "two_players")]
    computer_first: bool,
    /// How well the computer plays
    #[arg(long, default_value = "perfect", conflicts_with = "two_players")]
    level: Level,
    /// Makes the computer's random moves the same in each game
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    flags: Flags,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Level {
    /// It moves at random
    Easy,
    /// It makes one move in three at random
    Medium,
    /// It wins as fast as it can, or holds out as long as it can
    Perfect,
}

const COMPUTER: &str = "Computer";
/// A larger heap is drawn in part.
const MAX_DRAWN: usize = 50;
/// A random move is one of the first so many.
const MAX_CHOICES: usize = 10_000;

fn main() -> ExitCode {
    let result = run(Arguments::parse(), &mut io::stdout().lock());
    common::finish::finish(result.map_err(flags::advise))
}

fn default_heaps(name: &str) -> &'static str {
    match name {
        "nim" | "lasker" => "3 4 5",
        "matches" => "7 10",
        "wythoff" => "9 14",
        "moore" => "3 4 5 6",
        "staircase" => "2 3 4",
        "bash" => "21",
        "fibonacci" | "subtraction" => "20",
        "counting" => "100",
        _ => "12",
    }
}

fn run(mut arguments: Arguments, out: &mut dyn Write) -> Result<()> {
    arguments.heaps.insert(0, arguments.game);
    let mut chosen = arguments.flags.choose(&mut arguments.heaps, Some(3))?;
    let mut heaps = numbers(&arguments.heaps.join(" "))?;
    if heaps.is_empty() {
        heaps = numbers(default_heaps(&chosen.name))?;
    }
    let label = if chosen.name == "staircase" { "step" } else { "heap" };
    let target = (chosen.name == "counting").then(|| heaps[0].clone());
    let table = Table { board: chosen.board(&heaps)?, label, target };
    let mut random = arguments.seed.map_or_else(fastrand::Rng::new, fastrand::Rng::with_seed);
    let mut players = match (arguments.two_players, arguments.computer_first) {
        (true, _) => ["Player 1", "Player 2"],
        (_, true) => [COMPUTER, "You"],
        _ => ["You", COMPUTER],
    };
    if players.contains(&COMPUTER) && arguments.level != Level::Easy {
        // A game that is too large should say so before anyone has moved.
        let _ = done(table.board.outcome())?;
    }

    writeln!(out, "{}\n{}", table.rules(), table.usage())?;
    table.draw(out)?;
    while !table.board.is_over() {
        let mv = match players[0] {
            COMPUTER => done(reply(table.board, arguments.level, &mut random))?,
            person => match table.ask(out, person)? {
                Some(mv) => mv,
                None => return Ok(writeln!(out, "\nGoodbye.")?),
            },
        };
        writeln!(out, "{}: {}.", players[0], table.words(&mv))?;
        table.board.play(&mv)?;
        table.draw(out)?;
        players.reverse();
    }
    match players[usize::from(!table.board.game().is_misere())] {
        "You" => Ok(writeln!(out, "You win!")?),
        winner => Ok(writeln!(out, "{winner} wins!")?),
    }
}

fn reply(
    board: &Board<BigUint>,
    level: Level,
    random: &mut fastrand::Rng,
) -> Result<AnyMove<BigUint>> {
    let mv = if level == Level::Easy || (level == Level::Medium && random.u8(..3) == 0) {
        random.choice(board.moves().take(MAX_CHOICES).collect::<Vec<_>>())
    } else {
        board.strongest_move()?
    };
    mv.context("the game is over")
}

/// The board as the players see it: as heaps or, in the counting game, as a total.
struct Table<'a> {
    board: &'a mut Board<BigUint>,
    label: &'static str,
    target: Option<BigUint>,
}

impl Table<'_> {
    fn rules(&self) -> String {
        let rules = self.board.game().rules();
        match &self.target {
            Some(target) => rules
                .replace("Take", "Add")
                .replace("from one heap", &format!("to the total, without passing {target}")),
            None => rules,
        }
    }

    fn usage(&self) -> String {
        let numbers = if self.target.is_some() { "how much to add" } else { self.board.usage() };
        format!("Type {numbers}. Or type `hint`, `why` or `quit`.")
    }

    fn words(&self, mv: &AnyMove<BigUint>) -> String {
        flags::words(self.board, mv, self.target.as_ref())
    }

    fn read(&self, typed: &str) -> Result<AnyMove<BigUint>, String> {
        let numbers = numbers(typed).map_err(|error| error.to_string())?;
        let digits: Vec<_> = numbers.iter().map(BigUint::to_string).collect();
        self.board.parse_move(&digits.join(" ")).map_err(|error| match (&self.target, error) {
            (Some(target), IllegalMove::NotEnough { .. }) => format!("that would pass {target}"),
            (Some(_), error) => error.to_string().replace("take", "add"),
            (None, error) => error.to_string().replace("heap", self.label),
        })
    }

    fn hint(&self) -> Result<String> {
        let mv = self
            .board
            .strongest_move()?
            .filter(|_| self.board.outcome().is_ok_and(|outcome| outcome.is_win()));
        Ok(mv.map_or("every move loses against perfect play".into(), |mv| self.words(&mv)))
    }

    /// Asks until the person types a legal move, quits, or the input ends.
    fn ask(&self, out: &mut dyn Write, person: &str) -> Result<Option<AnyMove<BigUint>>> {
        loop {
            write!(out, "{person}> ")?;
            out.flush()?;
            let mut bytes = Vec::new();
            if io::stdin().lock().read_until(b'\n', &mut bytes)? == 0 {
                return Ok(None);
            }
            let answer = match String::from_utf8_lossy(&bytes).trim().to_lowercase().as_str() {
                "quit" | "q" | "exit" => return Ok(None),
                "" | "help" => self.usage(),
                "hint" | "h" | "?" => match done(self.hint()) {
                    Ok(hint) => format!("Hint: {hint}."),
                    Err(error) => format!("No hint: {error}."),
                },
                "why" | "why?" => match done(self.board.explain()) {
                    Ok(text) if self.target.is_some() => format!("{}\n{text}\n", flags::COUNTING),
                    Ok(text) => format!("{text}\n"),
                    Err(error) => format!("No explanation: {error}."),
                },
                typed => match self.read(typed) {
                    Ok(mv) => return Ok(Some(mv)),
                    Err(reason) => format!("Not played: {reason}. Try again."),
                },
            };
            writeln!(out, "{answer}")?;
        }
    }

    fn draw(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out)?;
        for (number, heap) in (1..).zip(self.board.heaps()) {
            if let Some(target) = &self.target {
                writeln!(out, "  total {} of {target}", target - heap)?;
                continue;
            }
            let size = usize::try_from(heap).unwrap_or(usize::MAX);
            let fives =
                (0..size.min(MAX_DRAWN)).step_by(5).map(|drawn| "|".repeat((size - drawn).min(5)));
            let more = if size > MAX_DRAWN { " ..." } else { "" };
            let most = self.board.max_take().map(|most| format!(" (next take at most {most})"));
            let tokens = fives.collect::<Vec<_>>().join(" ");
            writeln!(
                out,
                "  {} {number}: {heap:>3}  {tokens}{more}{}",
                self.label,
                most.unwrap_or_default()
            )?;
        }
        writeln!(out)
    }
}
