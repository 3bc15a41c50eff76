//! Says who wins a position, and lists the winning moves.

#[path = "../common/mod.rs"]
mod common;
mod counts;
#[path = "../common/file.rs"]
mod file;
mod heading;
mod input;
mod law;
mod names;
mod sample;
mod table;

use std::fmt::Write as _;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::{Args, Parser};
use common::flags::{self, Flags, OWN_RULES};
use common::number::flag;
use common::progress::done;
use impartial::{AnyMove, BigUint, Outcome, QueryError};
use input::{Count, Input};
use law::Laws;
use sample::Sample;

type Board = impartial::Board<BigUint>;

const MISSING: &str = "the heaps are missing: give them as numbers, or with --file";

/// Says who wins a position with perfect play, and lists the winning moves.
#[derive(Parser)]
#[command(name = "solve", allow_negative_numbers = true, after_long_help = [OWN_RULES, law::HELP].join("\n\n"))]
struct Arguments {
    #[arg(help = flags::names())]
    game: String,
    /// The heaps, of any size, in digits or as a power such as 10^18
    #[arg(value_name = "HEAP")]
    heaps: Vec<String>,
    #[command(flatten)]
    report: Report,
    #[command(flatten)]
    laws: Laws,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    sample: Sample,
    #[command(flatten)]
    flags: Flags,
}

#[derive(Args)]
struct Report {
    /// Print one line: win or lose, then after tabs the position that each winning move leaves. With --law or
    /// --check, print the law alone, or the heaps at which it fails
    #[arg(long)]
    brief: bool,
    /// Show the game's theorem at work on the position
    #[arg(long, conflicts_with_all = ["brief", "p_positions", "count"])]
    explain: bool,
    /// The most winning moves to list
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = flag::<usize>)]
    max_moves: usize,
    /// List the losing positions with no heap above the one given
    #[arg(long, conflicts_with = "source")]
    p_positions: bool,
    /// Count the losing positions with no heap above the one given
    #[arg(long)]
    count: bool,
}

fn main() -> ExitCode {
    match done(run(Arguments::parse())) {
        // That is an answer, and is printed already.
        Err(error) if matches!(error.downcast_ref(), Some(QueryError::LawFails { .. })) => {
            ExitCode::FAILURE
        }
        result => common::finish::finish(result.map_err(flags::advise)),
    }
}

fn run(Arguments { game, mut heaps, report, laws, input, sample, flags }: Arguments) -> Result<()> {
    heaps.insert(0, game);
    let mut chosen = flags.choose(&mut heaps, None)?;
    let is_counting = chosen.name == "counting";
    let count = match is_counting {
        true => Count { only: Some(1), usual: Some(1) },
        false => Count { only: chosen.heap_count(), usual: chosen.usual_heaps() },
    };
    let mut out = BufWriter::new(io::stdout().lock());
    if input.is_given() {
        ensure!(heaps.is_empty(), "give the heaps as numbers or in lines to read, not both");
        input.read(count, |heaps| {
            let board = chosen.board(&heaps)?;
            // The board has its own copy, and a line may be millions of heaps.
            drop(heaps);
            report.write(&mut out, board, is_counting)?;
            write!(out, "{}", if report.brief || report.count { "" } else { "\n" })?;
            Ok(if input.each_line { out.flush() } else { Ok(()) }?)
        })?;
        return Ok(out.flush()?);
    }
    let heaps = common::line::numbers(&heaps.join(" "))?;
    if laws.is_given() {
        laws.write(&mut out, &mut chosen, &heaps, report.brief)?;
        if heaps.is_empty() {
            ensure!(!report.needs_heaps(), MISSING);
            return Ok(out.flush()?);
        }
        write!(out, "{}", if report.brief { "" } else { "\n" })?;
    }
    ensure!(!heaps.is_empty(), MISSING);
    if sample.is_given() {
        for position in done(sample.draw(&mut chosen, &heaps)).map_err(flags::with_cause)? {
            writeln!(out, "{}", spaced(&position))?;
        }
    } else {
        report.write(&mut out, chosen.board(&heaps)?, is_counting)?;
    }
    Ok(out.flush()?)
}

fn spaced(heaps: &[BigUint]) -> String {
    let mut text = String::new();
    for heap in heaps {
        // The `Display` of a big number allocates, however small it is.
        _ = match u64::try_from(heap) {
            Ok(small) => write!(text, "{small} "),
            Err(_) => write!(text, "{heap} "),
        };
    }
    text.pop();
    text
}

impl Report {
    const fn needs_heaps(&self) -> bool {
        self.explain || self.p_positions || self.count
    }

    fn write(&self, out: &mut dyn Write, board: &Board, is_counting: bool) -> Result<()> {
        self.write_answer(out, board, is_counting).map_err(flags::with_cause)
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
            let outcome = done(board.outcome())?;
            let (moves, ending) = winning_moves(board, outcome, self.max_moves);
            write!(out, "{outcome}")?;
            for mv in moves {
                write!(out, "\t{}", spaced(&board.heaps_after(&mv)?))?;
            }
            writeln!(out)?;
            ending?;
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
        let (moves, ending) = winning_moves(board, outcome, self.max_moves.saturating_add(1));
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
        if let Some(value) = &value {
            writeln!(out, "Grundy value: {value}")?;
        }
        // Misère play has no values.
        match (turns.is_none(), value.is_none() && !board.game().is_misere()) {
            (true, true) => writeln!(out, "The turns left and the Grundy value are out of reach.")?,
            (true, false) => writeln!(out, "The turns left are out of reach.")?,
            (false, true) => writeln!(out, "The Grundy value is out of reach.")?,
            (false, false) => {}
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
        ending?;
        if self.explain {
            writeln!(out, "\n{}", flags::explain(board, target)?)?;
        }
        Ok(())
    }
}

/// The moves that were found, and the error if a limit has cut their list short.
fn winning_moves(
    board: &Board,
    outcome: Outcome,
    most: usize,
) -> (Vec<AnyMove<BigUint>>, Result<()>) {
    let mut moves = Vec::new();
    // In a lost position, only a search of every move would find that none wins.
    if most == 0 || outcome.is_lose() {
        return (moves, Ok(()));
    }
    let ending = board.winning_moves().take(most).try_for_each(|mv| mv.map(|mv| moves.push(mv)));
    done((moves, ending.context("there may be more winning moves")))
}
