//! Says who wins a position, and lists the winning moves.

#[path = "../common/mod.rs"]
mod common;
mod file;

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::Parser;
use common::catalog::{self, Name, Options};
use common::engine::Board;
use common::notation::spaced;

/// Says who wins a position with perfect play, and lists the winning moves.
#[derive(Parser)]
#[command(name = "solve", allow_negative_numbers = true)]
struct Arguments {
    game: Name,
    /// The heaps, of any size
    #[arg(value_name = "HEAP")]
    heaps: Vec<String>,
    /// Print one line: win or lose, then after tabs the position that each winning move leaves
    #[arg(long)]
    brief: bool,
    /// The most winning moves to list
    #[arg(long, value_name = "N", default_value_t = 20)]
    max_moves: usize,
    /// List the losing positions with no heap above the one given
    #[arg(long, conflicts_with = "file")]
    p_positions: bool,
    /// Read one position a line from a file, or with - from standard input
    #[arg(long, value_name = "PATH", conflicts_with = "heaps")]
    file: Option<PathBuf>,
    #[command(flatten)]
    options: Options,
}

fn main() -> ExitCode {
    common::finish::finish(run(Arguments::parse()))
}

fn run(arguments: Arguments) -> Result<()> {
    let Arguments { game, heaps, brief, max_moves, p_positions, file, options } = arguments;
    let mut engine = catalog::open(game, options)?.engine;
    let report = if brief { write_brief } else { write_long };
    if let Some(path) = file {
        let mut out = BufWriter::new(io::stdout().lock());
        return file::each_position(&path, &mut out, |heaps, out| {
            report(out, &*engine.set_up(heaps)?, max_moves)?;
            Ok(if brief { Ok(()) } else { writeln!(out) }?)
        });
    }
    let heaps = common::line::numbers(&heaps.join(" "))?;
    ensure!(!heaps.is_empty(), "the heaps are missing: give them as numbers, or with --file");
    // Line by line, as the next P-position may be long in coming.
    let mut out = io::stdout().lock();
    if p_positions {
        engine.p_positions(&heaps, &mut |heaps| Ok(writeln!(out, "{}", spaced(heaps))?))
    } else {
        report(&mut out, &*engine.set_up(&heaps)?, max_moves)
    }
}

fn write_brief(out: &mut dyn Write, board: &dyn Board, max_moves: usize) -> Result<()> {
    let outcome = board.outcome()?;
    let steps = board.winning_moves(if outcome.is_win() { max_moves } else { 0 })?;
    write!(out, "{outcome}")?;
    steps.iter().try_for_each(|step| write!(out, "\t{}", spaced(&step.heaps)))?;
    Ok(writeln!(out)?)
}

fn write_long(out: &mut dyn Write, board: &dyn Board, max_moves: usize) -> Result<()> {
    let outcome = board.outcome()?;
    let steps =
        board.winning_moves(if outcome.is_win() { max_moves.saturating_add(1) } else { 0 })?;
    writeln!(
        out,
        "Position {}{}: the player to move {outcome}s.",
        spaced(&board.heaps()),
        board.remark()
    )?;
    if board.is_searched() {
        writeln!(out, "This game has no misère formula, so the answer comes from a search.")?;
    }
    if let Some(value) = board.grundy_value() {
        writeln!(out, "Grundy value: {value}")?;
    }
    if board.is_over() {
        let rule = if board.is_misere() { "loses" } else { "wins" };
        writeln!(out, "No move is left, and whoever moved last {rule}.")?;
    } else if !steps.is_empty() {
        writeln!(out, "Winning moves:")?;
    }
    for step in steps.iter().take(max_moves) {
        writeln!(out, "  {} -> {}{}", step.words, spaced(&step.heaps), step.remark)?;
    }
    if steps.len() > max_moves {
        writeln!(out, "  ... and more; raise --max-moves to see them")?;
    }
    Ok(())
}
