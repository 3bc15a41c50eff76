//! Plays a game in the terminal.

#[path = "../common/mod.rs"]
mod common;
mod view;

use std::io::{self, BufRead, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use common::catalog::{self, Name, Options};
use common::engine::{Board, Step};
use common::line::numbers;
use view::View;

/// Plays a game against the perfect computer, or between two people.
#[derive(Parser)]
#[command(name = "play", allow_negative_numbers = true)]
struct Arguments {
    #[arg(default_value = "matches")]
    game: Name,
    /// The heaps to start from; each game has a default
    #[arg(value_name = "HEAP")]
    heaps: Vec<String>,
    /// Let two people play each other
    #[arg(long)]
    two_players: bool,
    /// Let the computer move first
    #[arg(long, conflicts_with = "two_players")]
    computer_first: bool,
    #[command(flatten)]
    options: Options,
}

const COMPUTER: &str = "Computer";

fn main() -> ExitCode {
    common::finish::finish(run(Arguments::parse(), &mut io::stdout().lock()))
}

fn run(arguments: Arguments, out: &mut dyn Write) -> Result<()> {
    let mut opened = catalog::open(arguments.game, arguments.options)?;
    let mut heaps = numbers(&arguments.heaps.join(" "))?;
    if heaps.is_empty() {
        heaps = opened.start.iter().map(|&heap| heap.into()).collect();
    }
    let mut board = opened.engine.set_up(&heaps)?;
    let view = View::new(arguments.game, &heaps);
    let mut players = match (arguments.two_players, arguments.computer_first) {
        (true, _) => ["Player 1", "Player 2"],
        (_, true) => [COMPUTER, "You"],
        _ => ["You", COMPUTER],
    };
    if players.contains(&COMPUTER) {
        // A search that is too large should say so before anyone has moved.
        let _ = board.outcome()?;
    }

    let ending = if board.is_misere() { "loses" } else { "wins" };
    writeln!(out, "{} Whoever moves last {ending}.", opened.rules)?;
    writeln!(out, "Type {}; or `hint`, or `quit`.", view.usage(&*board))?;
    view.draw(out, &*board)?;
    while !board.is_over() {
        let step = match players[0] {
            COMPUTER => board.play_best()?,
            person => match ask(out, person, &mut *board, &view)? {
                Some(step) => step,
                None => return Ok(writeln!(out, "\nGoodbye.")?),
            },
        };
        writeln!(out, "{}: {}.", players[0], view.words(&step))?;
        view.draw(out, &*board)?;
        players.reverse();
    }
    match players[usize::from(!board.is_misere())] {
        "You" => Ok(writeln!(out, "You win!")?),
        winner => Ok(writeln!(out, "{winner} wins!")?),
    }
}

/// Asks until the person makes a legal move, quits, or the input ends.
fn ask(
    out: &mut dyn Write,
    person: &str,
    board: &mut dyn Board,
    view: &View,
) -> Result<Option<Step>> {
    loop {
        write!(out, "{person}> ")?;
        out.flush()?;
        let mut bytes = Vec::new();
        if io::stdin().lock().read_until(b'\n', &mut bytes)? == 0 {
            return Ok(None);
        }
        let reply = match String::from_utf8_lossy(&bytes).trim().to_lowercase().as_str() {
            "quit" | "q" | "exit" => return Ok(None),
            "" | "help" => format!("Type {}; or `hint`, or `quit`.", view.usage(board)),
            "hint" | "h" | "?" => match board.winning_moves(1).as_deref() {
                Ok([step, ..]) => format!("Hint: {}.", view.words(step)),
                Ok([]) => "Hint: every move loses against perfect play.".into(),
                Err(error) => format!("No hint: {error}."),
            },
            typed => match numbers(typed).and_then(|numbers| board.play(&numbers)) {
                Ok(step) => return Ok(Some(step)),
                Err(error) => format!("Not played: {}. Try again.", view.reason(&error)),
            },
        };
        writeln!(out, "{reply}")?;
    }
}
