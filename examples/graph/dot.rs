//! The graph as text for Graphviz.

use std::io::{self, Write};

use impartial::Verdict;

use crate::named::{Graph, Names};
use crate::report::{Answer, Moves};

const MARK: &str = "color=darkorange, penwidth=3";

/// Graphviz reads escapes such as `\N` and entities such as `&lt;` in a label.
fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;"))
}

/// A vertex goes by its number, and has its name only as a label.
pub fn write(out: &mut dyn Write, graph: &Graph, answer: &Answer) -> io::Result<()> {
    let Answer { verdict, moves, given, .. } = answer;
    let (vertices, edges) = match moves {
        Moves::Visits(vertices) => (&vertices[..], &[][..]),
        Moves::Cuts(edges) | Moves::Arcs(edges) => (&[][..], &edges[..]),
    };
    let is_marked =
        |all: &[usize], one| *verdict == Verdict::Win && all.binary_search(&one).is_ok();
    let (kind, joint) =
        if matches!(moves, Moves::Arcs(_)) { ("digraph", "->") } else { ("graph", "--") };
    let key = if *verdict == Verdict::Win { ", by each move in orange" } else { "" };
    writeln!(out, "{kind} {{\n  label=\"The player to move {verdict}s{key}.\";")?;
    match (&graph.names, moves) {
        (Names::Cells(_), _) => writeln!(out, "  layout=neato;")?,
        (_, Moves::Cuts(_)) => writeln!(out, "  rankdir=BT;")?,
        _ => {}
    }
    for vertex in 0..graph.vertices() {
        let count =
            given.partition_point(|it| *it <= vertex) - given.partition_point(|it| *it < vertex);
        write!(out, "  {vertex} [label={}", quoted(&graph.name(vertex)))?;
        match (count, moves) {
            (0, _) => {}
            (_, Moves::Cuts(_)) => write!(out, ", shape=box, style=filled")?,
            (1, _) => write!(out, ", style=filled")?,
            _ => write!(out, ", style=filled, xlabel=\"{count} tokens\"")?,
        }
        if let Names::Cells(cells) = &graph.names {
            write!(out, ", pos=\"{},-{}!\"", cells[vertex][1], cells[vertex][0])?;
        }
        writeln!(
            out,
            "{}];",
            if is_marked(vertices, vertex) { format!(", {MARK}") } else { String::new() }
        )?;
    }
    for (edge, [a, b]) in graph.edges.iter().enumerate() {
        let mark = if is_marked(edges, edge) { format!(" [{MARK}]") } else { String::new() };
        writeln!(out, "  {a} {joint} {b}{mark};")?;
    }
    writeln!(out, "}}")
}
