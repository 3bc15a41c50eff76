//! Plays a game in the terminal.

#[path = "../common/mod.rs"]
mod common;
mod table;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{Parser, ValueEnum};
use common::flags::{self, Chosen, Flags, OWN_RULES};
use common::line::numbers;
use common::progress::done;
use impartial::{AnyMove, BigUint, Board};
use table::{Choice, Table};

/// Plays a game against the computer, or between two people.
///
/// At your turn, type a move, or hint, why, undo, help or quit.
#[derive(Parser)]
#[command(name = "play", allow_negative_numbers = true, after_long_help = OWN_RULES)]
struct Arguments {
    #[arg(default_value = "matches", help = flags::names())]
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
    /// Make the computer's random moves the same in each game
    #[arg(long, value_name = "N", value_parser = common::number::flag::<u64>)]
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
    /// It wins whatever can be won. Where it knows the turns left, it hurries a win and delays a loss
    Perfect,
}

const COMPUTER: &str = "Computer";
/// A random move is chosen among at most this many, counted from a random heap.
const MAX_CHOICES: usize = 10_000;

fn main() -> ExitCode {
    let result = run(Arguments::parse(), &mut io::stdout().lock());
    common::finish::finish(result)
}

fn default_heaps(chosen: &Chosen) -> &'static str {
    match (&*chosen.name, chosen.usual_heaps()) {
        ("nim" | "lasker", _) | (_, Some(3)) => "3 4 5",
        ("matches", _) => "7 10",
        (_, Some(2)) => "9 14",
        ("moore", _) | (_, Some(4)) => "3 4 5 6",
        (_, Some(5)) => "2 3 4 5 6",
        (_, Some(6)) => "1 2 3 4 5 6",
        ("staircase", _) => "2 3 4",
        ("bash", _) => "21",
        ("subtraction" | "maximum", _) | (_, Some(1)) => "20",
        ("counting", _) => "100",
        _ => "12",
    }
}

fn run(mut arguments: Arguments, out: &mut dyn Write) -> Result<()> {
    arguments.heaps.insert(0, arguments.game);
    let mut chosen = arguments.flags.choose(&mut arguments.heaps, Some(3))?;
    let mut heaps = numbers(&arguments.heaps.join(" "))?;
    if heaps.is_empty() {
        heaps = numbers(default_heaps(&chosen))?;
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

    writeln!(
        out,
        "{}\n{}",
        flags::rules(table.board.game(), table.target.as_ref()),
        table.usage()
    )?;
    table.draw(out)?;
    // Against the computer, its reply is taken back too.
    let (round, mut played) = (if arguments.two_players { 1 } else { 2 }, 0);
    while !table.board.is_over() {
        let mv = match players[0] {
            COMPUTER => reply(out, table.board, arguments.level, &mut random)?,
            person => match table.ask(out, person)? {
                Choice::Move(mv) => mv,
                Choice::Quit => return Ok(writeln!(out, "\nGoodbye.")?),
                Choice::Undo if played < round => {
                    writeln!(out, "There is no move to take back.")?;
                    continue;
                }
                Choice::Undo => {
                    for _ in 0..round {
                        let mv = table.board.undo().context("no move was made")?;
                        writeln!(out, "Taken back: {}.", table.words(&mv))?;
                        players.reverse();
                    }
                    played -= round;
                    table.draw(out)?;
                    continue;
                }
            },
        };
        writeln!(out, "{}: {}.", players[0], table.words(&mv))?;
        table.board.play(&mv)?;
        played += 1;
        table.draw(out)?;
        players.reverse();
    }
    match players[usize::from(!table.board.game().is_misere())] {
        "You" => Ok(writeln!(out, "You win!")?),
        winner => Ok(writeln!(out, "{winner} wins!")?),
    }
}

fn reply(
    out: &mut dyn Write,
    board: &Board<BigUint>,
    level: Level,
    random: &mut fastrand::Rng,
) -> Result<AnyMove<BigUint>> {
    let mv = if level == Level::Easy || (level == Level::Medium && random.u8(..3) == 0) {
        random_move(board, random)
    } else {
        match done(board.strongest_move()) {
            Ok(mv) => mv,
            Err(error) => {
                writeln!(
                    out,
                    "The computer is unsure, and moves at random: {}.",
                    flags::advise(error.into())
                )?;
                random_move(board, random)
            }
        }
    };
    mv.context("the game is over")
}

fn random_move(board: &Board<BigUint>, random: &mut fastrand::Rng) -> Option<AnyMove<BigUint>> {
    let first = |board: &Board<BigUint>| Vec::from_iter(board.moves().take(MAX_CHOICES));
    let mut moves = first(board);
    if moves.len() == MAX_CHOICES
        && board.heaps().len() > 1
        && !matches!(moves[0], AnyMove::Leave(_) | AnyMove::LeaveIn { .. })
    {
        // Moves come heap by heap, so those of a later heap come first once the others are empty.
        let mut heaps = board.heaps().to_vec();
        let start = random.usize(..heaps.len());
        heaps[..start].fill(BigUint::ZERO);
        let later = first(&board.game().board(&heaps).ok()?);
        moves = if later.is_empty() { moves } else { later };
    }
    random.choice(moves)
}
