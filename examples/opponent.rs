//! An opponent to copy into your own program. Try `opponent wythoff 9 14`.

use std::io::{self, Write};
use std::process::ExitCode;

use impartial::AnyGame;

fn main() -> ExitCode {
    let Err(error) = play() else { return ExitCode::SUCCESS };
    _ = writeln!(io::stderr(), "error: {error}");
    ExitCode::FAILURE
}

fn play() -> Result<(), Box<dyn std::error::Error>> {
    let (mut arguments, mut out) = (std::env::args().skip(1).peekable(), io::stdout());
    if arguments.peek().is_some_and(|word| word == "--help" || word == "-h") {
        return Ok(writeln!(out, "Usage: opponent [GAME] [HEAP]..., as in `opponent bash:3 21`")?);
    }
    let game: AnyGame = arguments.next().as_deref().unwrap_or("nim").parse()?;
    let heaps: Vec<u64> = arguments.map(|heap| heap.parse()).collect::<Result<_, _>>()?;
    let mut board = game.board(if heaps.is_empty() { &[7, 10] } else { &heaps })?;
    let mut is_your_turn = true;

    writeln!(out, "{} Type {}.", game.rules(), board.usage())?;
    while !board.is_over() {
        if is_your_turn {
            writeln!(out, "The heaps are {:?}. Your move?", board.heaps())?;
            let Some(line) = io::stdin().lines().next() else { return Ok(()) };
            if let Err(slip) = board.parse_move(&line?).and_then(|mv| board.play(&mv)) {
                writeln!(out, "No: {slip}.")?;
                continue;
            }
        } else if let Some(reply) = board.strongest_move()? {
            writeln!(out, "I {}.", board.describe(&reply))?;
            board.play(&reply)?;
        }
        is_your_turn = !is_your_turn;
    }
    // The outcome is for the player to move, at the end as at any time.
    let you_win = board.outcome()?.is_win() == is_your_turn;
    Ok(writeln!(out, "{}", if you_win { "You win." } else { "I win." })?)
}
