//! Says who wins a game on a graph, and lists the winning moves.

#[path = "../common"]
mod common {
    pub mod file;
    pub mod finish;
    #[allow(dead_code, reason = "this example reads no rows of heaps")]
    pub mod line;
    pub mod number;
}
mod dot;
mod grid;
mod head;
mod list;
mod named;
mod report;
mod tokens;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use clap::{Args, Parser, Subcommand};
use head::Head;
use impartial::{
    Game, Geography, GeographyPosition, Grundy, Hackenbush, LimitError, Outcome, RulesError,
};
use named::Graph;
use report::{Answer, Moves, Report};

const FILES: &str = "\
A file has one edge a line, as two names. Spaces, tabs, commas, semicolons or bars separate them. A name is
any text, in double quotes if it has a separator or a # in it. Otherwise a # starts a comment. A heading such as
from,to is passed over, and a first line that may or may not be an edge is refused. The file is UTF-8, or
UTF-16 with a byte-order mark, of up to 256 MiB.";

/// Says who wins a game on a graph with perfect play, and lists the winning moves. Whoever moves last wins.
#[derive(Parser)]
#[command(name = "graph", after_long_help = FILES)]
struct Arguments {
    #[command(subcommand)]
    game: Command,
    #[command(flatten)]
    report: Report,
}

#[derive(Subcommand)]
enum Command {
    /// Green Hackenbush: cut an edge, and all that is no longer joined to the ground falls
    #[command(after_long_help = FILES)]
    Hackenbush {
        /// The vertex that is the ground. Repeat the flag if there are several
        #[arg(long, value_name = "V", required = true, allow_hyphen_values = true)]
        ground: Vec<String>,
        #[command(flatten)]
        source: Source,
    },
    /// Move a token along an edge, in either direction, to a vertex that it has not visited
    #[command(after_long_help = FILES)]
    Geography {
        /// Where the token stands. Without it, the first move puts the token on any vertex
        #[arg(long, value_name = "V", allow_hyphen_values = true)]
        start: Option<String>,
        /// Read a board: . is a free cell, # a blocked one, and K or S the token's. The token moves one cell up,
        /// down or sideways. A cell's name is its row and column from 1, as in 2,3
        #[arg(long, conflicts_with_all = ["no_counts", "no_heading"])]
        grid: bool,
        /// On a board, let the token move diagonally too
        #[arg(long, requires = "grid")]
        king: bool,
        #[command(flatten)]
        source: Source,
    },
    /// Move one of some tokens along an arc, from a line's first name to its second. Endless play is a draw
    ///
    /// Where several tokens can reach a cycle, the search is limited to 2,000,000 positions.
    #[command(after_long_help = FILES)]
    Tokens {
        #[command(flatten)]
        source: Source,
        /// The vertex of each token. Several may share one
        #[arg(value_name = "V", required = true, allow_negative_numbers = true, help_heading = None)]
        tokens: Vec<String>,
    },
}

#[derive(Args)]
struct Source {
    /// The edges, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    head: Head,
}

fn main() -> ExitCode {
    common::finish::finish(run(Arguments::parse()))
}

fn run(Arguments { game, report }: Arguments) -> Result<()> {
    let (graph, answer) = match game {
        Command::Hackenbush { source, ground } => {
            let graph = list::read(&source.file, &source.head, &ground)?;
            let answer = hackenbush(&graph, graph.find_all(&ground).context("--ground")?)?;
            (graph, answer)
        }
        Command::Geography { source, start, grid, king } => {
            let (graph, marked) = match grid {
                true => grid::read(&source.file, king)?,
                false => (list::read(&source.file, &source.head, start.as_slice())?, None),
            };
            let token = graph.find_all(start.as_slice()).context("--start")?.pop();
            if token.zip(marked).is_some_and(|(token, marked)| token != marked) {
                bail!("the board has its token on another cell than --start");
            }
            let answer = geography(&graph, token.or(marked))?;
            (graph, answer)
        }
        Command::Tokens { source, tokens } => {
            let graph = list::read(&source.file, &source.head, &tokens)?;
            let answer = tokens::solve(&graph, graph.find_all(&tokens)?)?;
            (graph, answer)
        }
    };
    report.write(&graph, &answer)
}

fn hackenbush(graph: &Graph, mut grounds: Vec<usize>) -> Result<Answer> {
    grounds.sort_unstable();
    let merged = |vertex| if grounds.binary_search(&vertex).is_ok() { grounds[0] } else { vertex };
    let game = match Hackenbush::new(graph.edges.iter().map(|edge| edge.map(merged)), grounds[0]) {
        Err(RulesError::Limit(LimitError::FloatingEdge { edge })) => {
            bail!(
                "line {}: the edge {} has no path to the ground",
                graph.lines[edge],
                graph.ends(edge)
            )
        }
        game => game?,
    };
    let start = game.start();
    let value = game.grundy(&start);
    let moves = Moves::Cuts(game.winning_moves(&start).map(|cut| cut.edge).collect());
    Ok(Answer { verdict: value.outcome().into(), value: Some(value), moves, given: grounds })
}

fn geography(graph: &Graph, token: Option<usize>) -> Result<Answer> {
    let game = Geography::new(graph.vertices(), graph.edges.iter().copied())?;
    let position = token.map_or_else(|| game.start(), GeographyPosition::at);
    let visits = Vec::from_iter(game.winning_moves(&position).map(|visit| visit.vertex));
    let verdict = Outcome::lose_if(visits.is_empty()).into();
    Ok(Answer { verdict, value: None, moves: Moves::Visits(visits), given: Vec::from_iter(token) })
}
