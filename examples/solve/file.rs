//! Streams the positions in a file, in whichever encoding and line ending it was saved.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::mem;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use encoding_rs::{Decoder, UTF_8, UTF_16BE, UTF_16LE};
use impartial::BigUint;

use crate::common::line::Line;
use crate::heading::Heading;

/// Gives each position to `answer`, and stops at the first line that is wrong, so that the
/// answers that were printed line up with the input.
pub fn each_position(
    path: &Path,
    out: &mut dyn Write,
    mut answer: impl FnMut(&[BigUint], &mut dyn Write) -> Result<()>,
) -> Result<()> {
    let unreadable = || format!("cannot read {}", path.display());
    let mut input: Box<dyn BufRead> = match path.to_str() {
        Some("-") => Box::new(io::stdin().lock()),
        _ => Box::new(BufReader::new(File::open(path).with_context(unreadable)?)),
    };
    let mut decoder = decoder_for(input.fill_buf().with_context(unreadable)?);
    let (mut lines, mut text, mut is_last) = (Lines::default(), String::new(), false);
    while !is_last {
        let bytes = input.fill_buf().with_context(unreadable)?;
        is_last = bytes.is_empty();
        text.clear();
        text.reserve(4 * bytes.len() + 16);
        let (_, read, _) = decoder.decode_to_string(bytes, &mut text, is_last);
        input.consume(read);
        for c in text.chars().chain(is_last.then_some('\n')) {
            let number = lines.ended + 1;
            let done =
                lines.push(c).and_then(|heaps| heaps.map_or(Ok(()), |heaps| answer(&heaps, out)));
            done.with_context(|| format!("line {number}"))?;
        }
        // Someone may be waiting for these answers before sending more.
        out.flush()?;
    }
    let heading = lines.first_heading.filter(|_| !lines.has_positions);
    ensure!(
        heading.is_none(),
        "line {}: there is text, but no position follows it",
        heading.unwrap_or(0)
    );
    Ok(())
}

/// A byte-order mark overrides this guess. Without one, UTF-16 shows in its zero bytes.
fn decoder_for(start: &[u8]) -> Decoder {
    let zeros = |parity| start.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count();
    let encoding = match (zeros(0), zeros(1)) {
        (even, odd) if 8 * even.max(odd) <= start.len() => UTF_8,
        (even, odd) if even > odd => UTF_16BE,
        _ => UTF_16LE,
    };
    encoding.new_decoder()
}

#[derive(Default)]
struct Lines {
    line: Line,
    ended: u64,
    after_return: bool,
    has_positions: bool,
    first_heading: Option<u64>,
    heading: Heading,
}

impl Lines {
    /// Gives the heaps when `c` ends a line that has a position.
    fn push(&mut self, c: char) -> Result<Option<Vec<BigUint>>> {
        if mem::replace(&mut self.after_return, c == '\r') && c == '\n' {
            return Ok(None);
        }
        if !matches!(c, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}') {
            return self.line.push(c).map(|()| None);
        }
        self.ended += 1;
        let line = mem::take(&mut self.line);
        if line.is_blank() {
            return Ok(None);
        }
        if !self.has_positions && line.is_heading() {
            self.first_heading.get_or_insert(self.ended);
            self.heading = Heading::new(&line);
            if line.has_digits() {
                eprintln!("note: line {} is taken for a title or a header", self.ended);
            }
            return Ok(None);
        }
        let heaps = self.heading.heaps(&line)?;
        if !mem::replace(&mut self.has_positions, true) {
            self.heading.note_first_row(&line);
        }
        Ok(Some(heaps))
    }
}
