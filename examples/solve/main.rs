//! Says who wins a position, and lists the winning moves.

#[path = "../common/mod.rs"]
mod common;
mod file;
mod heading;
mod table;

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::{Args, Parser};
use common::flags::{self, Flags, NAMES, OWN_RULES};
use common::number::flag;
use common::progress::done;
use impartial::{AnyMove, BigUint};
use table::Table;

type Board = impartial::Board<BigUint>;

/// Says who wins a position with perfect play, and lists the winning moves.
#[derive(Parser)]
#[command(name = "solve", allow_negative_numbers = true, after_long_help = OWN_RULES)]
struct Arguments {
    #[arg(help = NAMES)]
    game: String,
    /// The heaps, of any size, in digits or as a power such as 10^18
    #[arg(value_name = "HEAP")]
    heaps: Vec<String>,
    /// Read one position a line from a file, or with - from standard input
    ///
    /// The file is UTF-8, or UTF-16 with a byte-order mark, of up to 256 MiB. Spaces, tabs, commas,
    /// semicolons or bars separate the heaps, and a # starts a comment. Titles and empty rows are skipped,
    /// and so are row numbers written 1. 2. 3. or headed by nothing, #, ID, index or no.
    ///
    /// If a line is wrong, or a column may not be a heap, the file is refused before any answer.
    #[arg(long, value_name = "PATH")]
    file: Option<PathBuf>,
    /// The file's columns that hold the heaps, by heading or by number: left,right or 2,3
    #[arg(long, value_name = "LIST", value_delimiter = ',', requires = "file")]
    columns: Vec<String>,
    #[command(flatten)]
    report: Report,
    #[command(flatten)]
    flags: Flags,
}

#[derive(Args)]
struct Report {
    /// Print one line: win or lose, then after tabs the position that each winning move leaves
    #[arg(long)]
    brief: bool,
    /// Show the game's theorem at work on the position
    #[arg(long, conflicts_with_all = ["brief", "p_positions", "count"])]
    explain: bool,
    /// The most winning moves to list
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = flag::<usize>)]
    max_moves: usize,
    /// List the losing positions with no heap above the one given
    #[arg(long, conflicts_with = "file")]
    p_positions: bool,
    /// Count the losing positions with no heap above the one given
    #[arg(long)]
    count: bool,
}

fn main() -> ExitCode {
    common::finish::finish(done(run(Arguments::parse())).map_err(flags::advise))
}

fn run(Arguments { game, mut heaps, file, columns, report, flags }: Arguments) -> Result<()> {
    heaps.insert(0, game);
    let mut chosen = flags.choose(&mut heaps, None)?;
    let is_counting = chosen.name == "counting";
    let mut out = BufWriter::new(io::stdout().lock());
    if let Some(path) = file {
        ensure!(heaps.is_empty(), "give the heaps as numbers or with --file, not both");
        let text = file::text(&path).with_context(|| format!("cannot read {}", path.display()))?;
        let lines = file::lines(&text)?;
        let table = Table::new(&lines, &columns, chosen.heap_count())?;
        // The first pass only checks, so that a file with a wrong line gets no answer.
        for is_checked in [false, true] {
            for row in table.rows {
                let place = || format!("line {}", row.number);
                let board = table
                    .position(row)
                    .and_then(|heaps| chosen.board(&heaps))
                    .with_context(place)?;
                if is_checked {
                    report.write(&mut out, board, is_counting).with_context(place)?;
                    write!(out, "{}", if report.brief || report.count { "" } else { "\n" })?;
                }
            }
        }
        return Ok(out.flush()?);
    }
    let heaps = common::line::numbers(&heaps.join(" "))?;
    ensure!(!heaps.is_empty(), "the heaps are missing: give them as numbers, or with --file");
    report.write(&mut out, chosen.board(&heaps)?, is_counting)?;
    Ok(out.flush()?)
}

fn spaced(heaps: &[BigUint]) -> String {
    let mut text: String = heaps.iter().map(|heap| heap.to_string() + " ").collect();
    text.pop();
    text
}

impl Report {
    fn write(&self, out: &mut dyn Write, board: &Board, is_counting: bool) -> Result<()> {
        self.write_answer(out, board, is_counting).map_err(|error| flags::with_cause(error, board))
    }

    fn write_answer(&self, out: &mut dyn Write, board: &Board, is_counting: bool) -> Result<()> {
        if self.count {
            writeln!(out, "{}", done(board.count_p_positions())?)?;
        } else if self.p_positions {
            for heaps in board.p_positions() {
                writeln!(out, "{}", spaced(&done(heaps)?))?;
                // The next one may be long in coming.
                out.flush()?;
            }
        } else if self.brief {
            let (moves, outcome) = done((winning_moves(board, self.max_moves)?, board.outcome()?));
            write!(out, "{outcome}")?;
            for mv in moves {
                write!(out, "\t{}", spaced(&board.heaps_after(&mv)?))?;
            }
            writeln!(out)?;
        } else {
            self.write_long(out, board, board.heaps().first().filter(|_| is_counting))?;
        }
        Ok(())
    }

    fn write_long(
        &self,
        out: &mut dyn Write,
        board: &Board,
        target: Option<&BigUint>,
    ) -> Result<()> {
        let outcome = done(board.outcome())?;
        let position = match (target, board.max_take()) {
            (Some(target), _) => format!("Counting to {target}"),
            (_, Some(most)) => format!("Position {} (next take at most {most})", board.heaps()[0]),
            _ => format!("Position {}", spaced(board.heaps())),
        };
        writeln!(out, "{position}: the player to move {outcome}s.")?;
        // An explanation says this itself, and likewise that no move is left.
        if board.is_searched() && !self.explain {
            writeln!(
                out,
                "No formula or proof covers this position, so the answer comes from a search."
            )?;
        }
        // The rest may take longer, or fail.
        out.flush()?;
        let moves = winning_moves(board, self.max_moves.saturating_add(1))?;
        let (turns, value) = (board.turns_left(), board.grundy().ok().flatten());
        let fastest =
            done(if turns.is_some() && moves.len() > 1 { board.strongest_move()? } else { None });
        if board.is_over() && !self.explain {
            let rule = if board.game().is_misere() { "loses" } else { "wins" };
            writeln!(out, "No move is left, and whoever moved last {rule}.")?;
        } else if let Some(turns) = turns.as_ref().filter(|_| !board.is_over()) {
            let plural = if turns.get() == Some(1u8) { "" } else { "s" };
            writeln!(out, "With best play the game ends in {turns} turn{plural}.")?;
        }
        if let Some(value) = value {
            writeln!(out, "Grundy value: {value}")?;
        }

        let line = |mv: &AnyMove<BigUint>| -> Result<String> {
            let left = if target.is_some() || matches!(mv, AnyMove::Leave(_)) {
                String::new()
            } else {
                format!(" -> {}", spaced(&board.heaps_after(mv)?))
            };
            let mark = if fastest.as_ref() == Some(mv) { "  (fastest)" } else { "" };
            Ok(format!("  {}{left}{mark}", flags::words(board, mv, target)))
        };
        let listed = &moves[..moves.len().min(self.max_moves)];
        if !moves.is_empty() {
            writeln!(out, "Winning moves:")?;
        }
        for mv in listed.iter().chain(fastest.iter().filter(|mv| !listed.contains(mv))) {
            writeln!(out, "{}", line(mv)?)?;
        }
        if moves.len() > listed.len() {
            writeln!(out, "  ... the list is cut short; raise --max-moves to see more")?;
        }
        if self.explain {
            writeln!(out, "\n{}", flags::explain(board, target)?)?;
        }
        Ok(())
    }
}

fn winning_moves(board: &Board, most: usize) -> Result<Vec<AnyMove<BigUint>>> {
    // In a lost position, only a search of every move would find that none wins.
    if most == 0 || board.outcome()?.is_lose() {
        return Ok(Vec::new());
    }
    Ok(board.winning_moves().take(most).collect::<Result<_, _>>()?)
}
