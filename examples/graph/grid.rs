//! A board of free and blocked cells.

use std::path::Path;

use anyhow::{Result, bail, ensure};

use crate::common::file;
use crate::common::line::{is_gap, numbers};
use crate::common::number::{excerpt, plain};
use crate::named::{Graph, Names};

/// Each has up to four edges.
const MAX_CELLS: usize = 10_000_000;

/// With the cell of the token, if it is marked.
pub fn read(path: &Path, has_diagonals: bool) -> Result<(Graph, Option<usize>)> {
    let text = file::text(path, |line| plain(line).into())?;
    let is_comment = |line: &str| {
        line.starts_with('#') && line.contains(char::is_lowercase) && line.contains(' ')
    };
    let lines =
        (1..).zip(text.lines()).filter(|(_, line)| !line.chars().all(is_gap) && !is_comment(line));
    let mut lines = lines.peekable();
    // No row has digits, so these can only be a judge's rows and columns.
    let size = lines.next_if(|(_, line)| numbers(line).is_ok());
    let (mut cells, mut token, mut rows, mut width) = (Vec::new(), None, 0, None);
    for (number, line) in lines {
        let signs = line.chars().filter(|&sign| !is_gap(sign));
        rows += 1;
        for (column, sign) in (1..).zip(signs.clone()) {
            match sign {
                '#' => continue,
                '.' => {}
                'K' | 'S' if token.is_none() => token = Some(cells.len()),
                'K' | 'S' => bail!("line {number}: the board has a second token"),
                _ => bail!("line {number}: {} is none of . # K S", excerpt(&sign.to_string())),
            }
            ensure!(cells.len() < MAX_CELLS, "the board has more than 10,000,000 free cells");
            cells.push([rows, column]);
        }
        let (own, first) = (signs.clone().count(), *width.get_or_insert(signs.count()));
        ensure!(own == first, "line {number}: this row has {own} cells, and the first has {first}");
    }
    let Some(width) = width else { bail!("the file has no board") };
    if let Some((number, line)) = size {
        let (given, own) = (numbers(line)?, [rows, width].map(Into::into));
        let fits = given == own || rows == width && given == own[..1];
        ensure!(fits, "line {number}: the board below has {rows} rows and {width} columns");
    }

    let mut edges = Vec::new();
    for (from, &[row, column]) in cells.iter().enumerate() {
        let near =
            [[row, column + 1], [row + 1, column], [row + 1, column - 1], [row + 1, column + 1]];
        let free =
            near[..if has_diagonals { 4 } else { 2 }].iter().flat_map(|it| cells.binary_search(it));
        edges.extend(free.map(|to| [from, to]));
    }
    Ok((Graph { names: Names::Cells(cells), edges, lines: Vec::new() }, token))
}
