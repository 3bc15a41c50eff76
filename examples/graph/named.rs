//! A graph whose vertices have names.

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::Range;

use anyhow::{Context, Result};

use crate::common::line::{is_gap, numbers};
use crate::common::number::{excerpt, plain, whole_number};
use crate::list::with_plain_signs;

pub enum Names {
    /// In the order in which the file first has them.
    Texts(Vec<String>),
    /// A judge's, some of which may have no edge.
    Numbers(Range<usize>),
    /// The row and the column of each free cell, from 1 and in ascending order.
    Cells(Vec<[usize; 2]>),
}

pub struct Graph {
    pub names: Names,
    pub edges: Vec<[usize; 2]>,
    /// The line of each edge, if they were listed.
    pub lines: Vec<usize>,
}

impl Graph {
    pub fn vertices(&self) -> usize {
        match &self.names {
            Names::Texts(names) => names.len(),
            Names::Numbers(range) => range.len(),
            Names::Cells(cells) => cells.len(),
        }
    }

    pub fn name(&self, vertex: usize) -> Cow<'_, str> {
        match &self.names {
            Names::Texts(names) => names[vertex].as_str().into(),
            Names::Numbers(range) => (range.start + vertex).to_string().into(),
            Names::Cells(cells) => format!("{},{}", cells[vertex][0], cells[vertex][1]).into(),
        }
    }

    /// The two names of an edge, as a file would have them.
    pub fn ends(&self, edge: usize) -> String {
        let quoted = |vertex| match self.name(vertex) {
            name if name.contains([' ', '"']) => format!("\"{}\"", name.replace('"', "\"\"")),
            name => name.into_owned(),
        };
        self.edges[edge].map(quoted).join(" ")
    }

    pub fn find_all(&self, names: &[String]) -> Result<Vec<usize>> {
        let texts: HashMap<_, usize> = match &self.names {
            Names::Texts(texts) if !names.is_empty() => {
                texts.iter().map(|it| plain(it)).zip(0..).collect()
            }
            _ => HashMap::new(),
        };
        let find = |name: &str| match &self.names {
            Names::Texts(_) => texts.get(plain(&with_plain_signs(name)).trim()).copied(),
            Names::Numbers(range) => {
                let number = usize::try_from(whole_number(name).ok()?).ok()?;
                range.contains(&number).then(|| number - range.start)
            }
            Names::Cells(cells) => {
                let place =
                    numbers(name.trim_matches(is_gap)).ok()?.into_iter().map(usize::try_from);
                cells
                    .binary_search(&place.collect::<Result<Vec<_>, _>>().ok()?.try_into().ok()?)
                    .ok()
            }
        };
        let missing = |name| match self.names {
            Names::Cells(_) => {
                format!("{} is not the row and the column of a free cell", excerpt(name))
            }
            _ => format!("the graph has no vertex {}", excerpt(name)),
        };
        names.iter().map(|name| find(name).with_context(|| missing(name))).collect()
    }
}
