//! The first lines of a list, which look like edges: titles, a heading, and a judge's counts.

use std::collections::HashSet;

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::Args;

use crate::common::number::{excerpt, whole_number};
use crate::list::Line;
use crate::named::{Graph, Names};

/// Each vertex of a judge's graph takes memory, whether or not it has an edge.
const MAX_VERTICES: usize = 50_000_000;

/// A column's name is known if it is made of these, and perhaps of digits or a letter.
const WORDS: [&str; 23] = [
    "destination",
    "source",
    "target",
    "origin",
    "parent",
    "vertex",
    "second",
    "child",
    "start",
    "first",
    "right",
    "from",
    "dest",
    "head",
    "tail",
    "node",
    "left",
    "name",
    "src",
    "dst",
    "end",
    "to",
    "id",
];

#[derive(Args)]
#[command(next_help_heading = "The first line")]
pub struct Head {
    /// Read the file as a judge's input
    ///
    /// Its first line is `n m`, for n vertices and m edges. A single number is m, or for a tree n. The vertices
    /// are 1 to n, or start at 0 if a 0 is among them. A file of this shape is refused without --counts or
    /// --no-counts.
    #[arg(long)]
    counts: bool,
    /// Read the first line as an edge, though it looks like a judge's counts
    #[arg(long, conflicts_with = "counts")]
    no_counts: bool,
    /// Read the first line as an edge, though it looks like a heading
    #[arg(long)]
    no_heading: bool,
}

pub fn number(name: &str) -> Option<usize> {
    let spelled = || whole_number(name).ok()?.try_into().ok();
    name.parse().ok().or_else(|| name.starts_with(char::is_numeric).then(spelled)?)
}

fn numbers(line: &Line) -> usize {
    line.names.iter().filter(|name| number(name).is_some()).count()
}

fn is_known(name: &str) -> bool {
    // A letter counts only by itself, or `Tom` would be a heading's.
    let words = name.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 1);
    let key = String::from_iter(words).to_lowercase();
    !key.is_empty() && WORDS.iter().fold(key, |rest, word| rest.replace(word, "")).is_empty()
}

impl Head {
    /// The lines after any titles and a heading. Those are text that names no vertex, so they are known for what
    /// they are above a list of numbers, and else only by their words.
    pub fn below_titles<'a>(&self, lines: &'a [Line], given: &[String]) -> Result<&'a [Line]> {
        let is_numbered = |line: &Line| numbers(line) == line.names.len();
        let above = lines.iter().rposition(|line| !is_numbered(line)).map_or(0, |last| last + 1);
        let Some(first) = lines.first().filter(|first| !self.no_heading && !is_numbered(first))
        else {
            return Ok(lines);
        };
        let mut seen = HashSet::<&String>::from_iter(given);
        let is_text = |line: &'a Line| match &line.names[..] {
            [_, _] => numbers(line) == 0 && line.names.iter().all(|name| seen.insert(name)),
            names => number(&names[0]).is_none() && !given.contains(&names[0]),
        };
        let is_list = above < lines.len();
        if is_list && lines[..above].iter().all(is_text) {
            return Ok(&lines[above..]);
        }
        let names =
            first.edge().map_err(|error| anyhow!("{error}. If it is a title, put # before it"))?;
        let recurs = |name: &String| {
            given.contains(name) || lines[1..].iter().any(|it| it.names.contains(name))
        };
        let words = names.each_ref().map(|name| name.to_lowercase());
        let is_usual = [["from", "to"], ["source", "target"]].iter().any(|usual| words == *usual);
        let is_alone = !names.iter().any(recurs);
        // As `Graph 1` is, above numbers.
        let is_title =
            is_list && above == 1 && number(&names[0]).is_none() && !given.contains(&names[0]);
        // In a graph of `node1`, `node2`, … such names say nothing.
        let are_known = names.iter().all(|name| is_known(name))
            && !lines[1..].iter().flat_map(|it| &it.names).any(|name| is_known(name));
        if is_alone && are_known {
            return Ok(&lines[1..]);
        } else if is_usual || is_title || is_alone && lines.len() > 1 {
            bail!(
                "line {}: {} may be a heading or an edge. Put # before a heading, or add --no-heading",
                first.number,
                excerpt(&names.join(" "))
            );
        }
        Ok(lines)
    }

    /// The graph, if the lines are to be read as a judge's input.
    pub fn judges_graph(&self, lines: &[Line]) -> Result<Option<Graph>> {
        match (lines.split_first().filter(|_| !self.no_counts), self.counts) {
            (Some((first, edges)), true) => {
                let graph = counted(first, edges)?;
                ensure!(
                    graph.vertices() <= MAX_VERTICES,
                    "there are more than 50,000,000 vertices"
                );
                Ok(Some(graph))
            }
            (Some((first, edges @ [_, ..])), false) if counted(first, edges).is_ok() => {
                bail!(
                    "line {}: it may count the vertices and the edges. Add --counts if this is a judge's input, or \
                 --no-counts if it is an edge",
                    first.number
                )
            }
            _ => Ok(None),
        }
    }
}

fn counted(first: &Line, lines: &[Line]) -> Result<Graph> {
    let vertices = match Vec::from_iter(first.names.iter().map(|name| number(name)))[..] {
        [Some(vertices), Some(edges)] if edges == lines.len() => Some(vertices),
        [Some(vertices)] if vertices == lines.len() + 1 => Some(vertices),
        [Some(edges)] if edges == lines.len() => None,
        _ => bail!(
            "line {}: the counts do not fit the {} lines below them",
            first.number,
            lines.len()
        ),
    };
    let edge = |line: &Line| {
        let [a, b] = line.edge()?.each_ref().map(|name| number(name));
        a.zip(b)
            .map(<[_; 2]>::from)
            .with_context(|| format!("line {}: a judge's vertices are numbers", line.number))
    };
    let edges = lines.iter().map(edge).collect::<Result<Vec<_>>>()?;
    let ends = || edges.as_flattened().iter().copied();
    let least = usize::from(!ends().any(|vertex| vertex == 0));
    let used = ends().max().map_or(0, |last| (last - least).saturating_add(1));
    // Some judges count the vertices beside the ground, which is 0.
    let vertices =
        vertices.filter(|&count| least == 1 || count.checked_add(1) != Some(used)).unwrap_or(used);
    for (line, edge) in lines.iter().zip(&edges) {
        let is_within = edge.iter().all(|vertex| vertex - least < vertices);
        ensure!(
            is_within,
            "line {}: there are only {vertices} vertices, counted from {least}",
            line.number
        );
    }
    Ok(Graph {
        names: Names::Numbers(least..vertices.saturating_add(least)),
        edges: edges.into_iter().map(|edge| edge.map(|vertex| vertex - least)).collect(),
        lines: lines.iter().map(|line| line.number).collect(),
    })
}
