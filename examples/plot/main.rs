//! Draws losing positions and Grundy values as SVG.

mod charts;
#[path = "../common/code.rs"]
mod code;
#[path = "../common/finish.rs"]
mod finish;
mod line;
#[path = "../common/number.rs"]
mod number;
mod page;
mod slopes;
mod survey;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::{Args, Parser, Subcommand};
use code::{CODES, Code};
use number::within;
use page::page;
use survey::Survey;

const GAME: &str = "A game by its name, such as wythoff, kayles, maximum:1/3 or \"misere bash:3\". \
    Or rules of your own in quotes, such as \"{x, y} -> (x - 2k, y) | (x - k, y - k)\". \
    `solve --help` has the notation";

/// Draws the losing positions of a game of one or two heaps as SVG, or its Grundy values.
///
/// One heap gets a number line of wins and losses. Where a short law is proved, it stands above the picture,
/// and lines show its slopes. Without a law, a line is a guess and says so.
#[derive(Parser)]
#[command(name = "plot", subcommand_negates_reqs = true)]
#[command(override_usage = "plot <GAME> [OPTIONS]\n       plot <COMMAND> [OPTIONS]")]
struct Arguments {
    #[command(subcommand)]
    values: Option<Values>,
    #[arg(required = true, help = GAME)]
    game: Option<String>,
    #[command(flatten)]
    area: Area,
    /// Whoever makes the last move loses
    #[arg(long)]
    misere: bool,
    /// The file to write, whose name ends in .svg
    #[arg(long, value_name = "FILE", global = true, default_value = "plot.svg")]
    out: PathBuf,
}

#[derive(Args, PartialEq, Default)]
struct Area {
    /// The largest heap, up to 100000, or 500 for the values of two heaps [default: 40 for the losing
    /// positions of two heaps, 60 for their values, 200 for one heap]
    #[arg(long, value_name = "N", value_parser = within::<u64, 1, 100_000>)]
    size: Option<u64>,
    /// How many heaps, in a game that takes any number [default: 1 for values and for rules of one heap,
    /// else 2]
    #[arg(long, value_name = "N", value_parser = within::<u8, 1, 2>)]
    heaps: Option<u8>,
}

#[derive(Subcommand)]
enum Values {
    /// The Grundy values of a game: dots for one heap, and a heat map for two. Up to --size 20 the map shows the numbers
    Grundy {
        #[arg(default_value = "wythoff", help = GAME)]
        game: String,
        #[command(flatten)]
        area: Area,
    },
    /// The Grundy values of an octal or wider code, with a proved period marked
    Octal {
        #[arg(long, help = CODES)]
        code: Code,
        /// The last heap, up to 25000000, or 32768 for wider codes [default: enough to show the period, or else 2000]
        #[arg(long, value_name = "N", value_parser = within::<u64, 1, 25_000_000>)]
        size: Option<u64>,
    },
}

fn main() -> ExitCode {
    finish::finish(run(Arguments::parse()))
}

fn run(Arguments { values, game, area, misere, out }: Arguments) -> Result<()> {
    let is_svg = out.extension().is_some_and(|end| end.eq_ignore_ascii_case("svg"));
    ensure!(
        is_svg,
        "the picture is SVG, so --out must end in .svg, and {} does not",
        out.display()
    );
    let is_bare = game.is_none() && area == Area::default();
    ensure!(values.is_none() || is_bare, "put `grundy` or `octal` before the game and its size");
    ensure!(values.is_none() || !misere, "misère play has no Grundy values");
    let svg = match values {
        None => losses(&game.unwrap_or_default(), misere, &area)?,
        Some(Values::Grundy { game, area }) => grundy(&game, &area)?,
        Some(Values::Octal { code, size }) => charts::octal(&code, size)?,
    };
    std::fs::write(&out, svg).with_context(|| format!("cannot write {}", out.display()))
}

fn losses(game: &str, is_misere: bool, area: &Area) -> Result<String> {
    let mut survey = Survey::new(game, is_misere, area.heaps, 2)?;
    let (mut title, is_row) = (survey.title("Losing positions"), survey.heaps == 1);
    let size = area.size.unwrap_or(if is_row { 200 } else { 40 });
    let lost = survey.losses(size)?;
    // Heaps that are played side by side lose by their values, and not along lines.
    let has_lines = survey.board.game().heap_count() == Some(2);
    // A caption is worth only a short try at a proof, and lines not much more.
    let board = survey.board.with_max_positions(if has_lines { 200_000 } else { 30_000 });
    let law = if is_row || has_lines { board.law() } else { Ok(None) };
    // Rules with no proof have no far positions to guess from.
    let (may_guess, law) = (has_lines && law.is_ok(), law.unwrap_or(None));
    title.extend(law.iter().map(|law| format!("\nby the proved law\n{law}")));
    if is_row {
        return line::number_line(&title, size, &lost.concat());
    }
    let points: Vec<[u64; 2]> = lost.iter().map(|heaps| [heaps[0], heaps[1]]).collect();
    let lines = match law {
        Some(law) => slopes::proved(&law)?,
        None if may_guess => slopes::guessed(board, &points)?,
        None => Vec::new(),
    };
    charts::losses(&title, size, &points, &lines)
}

fn grundy(game: &str, area: &Area) -> Result<String> {
    let mut survey = Survey::new(game, false, area.heaps, 1)?;
    let (title, is_row) = (survey.title("Grundy values"), survey.heaps == 1);
    let size = area.size.unwrap_or(if is_row { 200 } else { 60 });
    ensure!(is_row || size <= 500, "the values of two heaps are drawn up to --size 500");
    let values = survey.values(size)?;
    if is_row {
        page(charts::ROW, &title, |canvas| {
            charts::heaps(canvas, || values.iter().copied(), size, None)
        })
    } else {
        page((720, 640), &title, |canvas| charts::heat_map(canvas, &values, size))
    }
}
