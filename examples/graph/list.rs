//! A file that lists edges.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;

use anyhow::{Result, bail, ensure};

use crate::common::file::{self, has_words, item, rows, separator, uncommented};
use crate::common::line::{CLOSERS, OPENERS, SEPARATORS};
use crate::common::number::{excerpt, is_missing, plain};
use crate::head::{Head, number};
use crate::named::{Graph, Names};

/// The names on a line.
pub struct Line {
    pub number: usize,
    pub names: Vec<String>,
}

impl Line {
    pub fn edge(&self) -> Result<&[String; 2]> {
        let number = self.number;
        match &self.names[..] {
            [only] => bail!("line {number}: an edge is two names, and {} is one", excerpt(only)),
            [_, _, _, ..] => bail!(
                "line {number}: an edge is two names, and there is a third column with {}. Remove it, or put quotes around \
                 a name that has a separator",
                excerpt(&self.names[2])
            ),
            names if names.iter().any(String::is_empty) => {
                bail!("line {number}: a name is missing")
            }
            names => Ok(names.try_into()?),
        }
    }
}

/// Separators and spaces become those of ASCII. A name stays as it is, though `Ｃ` and `C` are one vertex.
pub fn with_plain_signs(text: &str) -> String {
    let is_sign = |plain: &str| {
        plain.is_empty() || plain.starts_with(SEPARATORS) || [" ", "#"].contains(&plain)
    };
    let each = |c: char| {
        Some(plain(c.encode_utf8(&mut [0; 4])).into_owned())
            .filter(|it| is_sign(it))
            .unwrap_or(c.into())
    };
    if text.is_ascii() {
        text.into()
    } else {
        text.replace('\u{A0}', " ").chars().map(each).collect()
    }
}

/// The names in `given` are known to be those of vertices.
pub fn read(path: &Path, head: &Head, given: &[String]) -> Result<Graph> {
    let is_end = |sign| sign == ' ' || SEPARATORS.contains(&sign);
    let clean = |line: &str| {
        item(&uncommented(&with_plain_signs(line))).1.trim_start().trim_end_matches(is_end).into()
    };
    let text = file::text(path, clean)?;
    let lines = lines(&text)?;
    let lines = head.below_titles(&lines, given)?;
    if let Some(graph) = head.judges_graph(lines)? {
        return Ok(graph);
    }
    ensure!(!lines.is_empty(), "the file has no edge");
    let (mut names, mut vertices, mut edges) = (Vec::new(), HashMap::new(), Vec::new());
    for line in lines {
        edges.push(line.edge()?.each_ref().map(|name| {
            *vertices.entry(plain(name)).or_insert_with(|| {
                names.push(name.clone());
                names.len() - 1
            })
        }));
    }
    // A spreadsheet may write 3 in one column and 3.0 in the other.
    let mut spellings = HashMap::new();
    for (name, value) in names.iter().filter_map(|name| Some((name, number(name)?))) {
        if let Some(other) = spellings.insert(value, name) {
            bail!(
                "{} and {} are one number, but two names: write them alike",
                excerpt(other),
                excerpt(name)
            );
        }
    }
    let is_hole = |name: &&String| {
        2 * spellings.len() >= names.len() && is_missing(name) && !given.contains(name)
    };
    if let Some(name) = names.iter().find(is_hole) {
        bail!("among numbers, {} marks a vertex that is missing", excerpt(name));
    }
    Ok(Graph {
        names: Names::Texts(names),
        edges,
        lines: lines.iter().map(|it| it.number).collect(),
    })
}

fn lines(text: &str) -> Result<Vec<Line>> {
    // Each stretch of lines with one separator: that, its first line and its first byte.
    let (mut stretches, mut start) = (Vec::<(char, usize, usize)>::new(), 0);
    for (number, line) in (1..).zip(text.split_inclusive('\n')) {
        let own = has_words(line).then(|| separator(line));
        stretches.extend(
            own.filter(|own| stretches.last().is_none_or(|it| it.0 != *own))
                .map(|it| (it, number, start)),
        );
        start += line.len();
    }
    let (mut lines, ends) =
        (Vec::new(), stretches.iter().skip(1).map(|it| it.2).chain([text.len()]));
    for (&(separator, first, start), end) in stretches.iter().zip(ends) {
        for row in rows(&text[start..end], first, separator) {
            let row = row?;
            let is_printable = !row.cells.iter().any(|name| name.contains(char::is_control));
            ensure!(
                is_printable,
                "line {}: a name has a tab, a line break or the like in it",
                row.number
            );
            lines.extend(
                has_words(row.text)
                    .then(|| Line { number: row.number, names: unwrapped(row.cells) }),
            );
        }
    }
    // What parts two names on one line cannot be trusted to lie inside one on another.
    let used = Vec::from_iter(BTreeSet::from_iter(stretches.iter().map(|it| it.0)));
    let is_in_doubt = |name: &&String| used.len() > 1 && name.contains(&used[..]);
    if let Some((line, name)) =
        lines.iter().find_map(|it| Some((it, it.names.iter().find(is_in_doubt)?)))
    {
        bail!(
            "line {}: {} may be one name or two: use one kind of separator",
            line.number,
            excerpt(name)
        );
    }
    Ok(lines)
}

/// Without the brackets around a pair such as `('a', 'b')`, and without quotes that follow a space.
fn unwrapped(mut names: Vec<String>) -> Vec<String> {
    let mut quotes = &[['"', '"'], ['“', '”'], ['\'', '\'']][..2];
    if let [first, .., last] = &mut names[..]
        && first.starts_with(OPENERS)
        && !first.contains(CLOSERS)
        && last.ends_with(CLOSERS)
    {
        *first = first.trim_start_matches(|c| OPENERS.contains(&c) || c == ' ').into();
        *last = last.trim_end_matches(|c| CLOSERS.contains(&c) || c == ' ').into();
        quotes = &[['"', '"'], ['“', '”'], ['\'', '\'']];
    }
    for name in &mut names {
        if let Some(inner) =
            quotes.iter().find_map(|[open, close]| name.strip_prefix(*open)?.strip_suffix(*close))
        {
            *name = inner.into();
        }
    }
    names
}
