//! The answer, in words or in one line.

use std::io::{self, BufWriter, Write};

use anyhow::Result;
use clap::Args;
use impartial::{Nimber, Verdict};

use crate::common::number::flag;
use crate::dot;
use crate::named::Graph;

/// Those that win or, in a drawn position, keep the draw. They ascend.
pub enum Moves {
    /// Edges.
    Cuts(Vec<usize>),
    /// Vertices.
    Visits(Vec<usize>),
    /// Edges, as arcs.
    Arcs(Vec<usize>),
}

pub struct Answer {
    pub verdict: Verdict,
    pub value: Option<Nimber>,
    pub moves: Moves,
    /// The vertices of the ground or of the tokens, in ascending order.
    pub given: Vec<usize>,
}

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct Report {
    /// Print one line: win, lose or draw, then after tabs each winning move, as an edge's two names or a vertex's
    #[arg(long, global = true)]
    brief: bool,
    /// Print the graph for Graphviz, with the winning moves in orange. `dot -Tsvg` draws it
    #[arg(long, global = true, conflicts_with_all = ["brief", "max_moves"])]
    dot: bool,
    /// The most moves to list [default: 20, or all with --brief]
    #[arg(long, global = true, value_name = "N", value_parser = flag::<usize>)]
    max_moves: Option<usize>,
}

impl Report {
    pub fn write(&self, graph: &Graph, answer: &Answer) -> Result<()> {
        let (mut out, Answer { verdict, value, moves, .. }) =
            (BufWriter::new(io::stdout().lock()), answer);
        let (Moves::Cuts(all) | Moves::Visits(all) | Moves::Arcs(all)) = moves;
        let listed = &all
            [..all.len().min(self.max_moves.unwrap_or(if self.brief { usize::MAX } else { 20 }))];
        if self.dot {
            dot::write(&mut out, graph, answer)?;
        } else if self.brief {
            write!(out, "{verdict}")?;
            for &mv in listed.iter().filter(|_| *verdict == Verdict::Win) {
                let is_vertex = matches!(moves, Moves::Visits(_));
                write!(
                    out,
                    "\t{}",
                    if is_vertex { graph.name(mv) } else { graph.ends(mv).into() }
                )?;
            }
            writeln!(out)?;
        } else {
            writeln!(out, "The player to move {verdict}s.")?;
            value.map_or(Ok(()), |value| writeln!(out, "Grundy value: {value}"))?;
            if !all.is_empty() {
                writeln!(
                    out,
                    "{} moves:",
                    if *verdict == Verdict::Win { "Winning" } else { "Drawing" }
                )?;
            }
            for &mv in listed {
                let end = |at: usize| graph.name(graph.edges[mv][at]);
                match moves {
                    Moves::Cuts(_) => writeln!(
                        out,
                        "  cut between {} and {} (line {})",
                        end(0),
                        end(1),
                        graph.lines[mv]
                    ),
                    Moves::Visits(_) => writeln!(out, "  put the token on {}", graph.name(mv)),
                    Moves::Arcs(_) => {
                        writeln!(out, "  move a token from {} to {}", end(0), end(1))
                    }
                }?;
            }
            if listed.len() < all.len() {
                writeln!(
                    out,
                    "  ... and {} more; raise --max-moves to see them",
                    all.len() - listed.len()
                )?;
            }
        }
        Ok(out.flush()?)
    }
}
