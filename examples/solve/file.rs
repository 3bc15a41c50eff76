//! Streams the positions in a file, in whichever encoding and line ending it was saved.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::mem;
use std::path::Path;

use anyhow::{Context, Result};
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
    let (mut line, mut heading, mut text) = (Line::default(), Heading::default(), String::new());
    let (mut number, mut after_return, mut is_last) = (1, false, false);
    while !is_last {
        let bytes = input.fill_buf().with_context(unreadable)?;
        is_last = bytes.is_empty();
        text.clear();
        text.reserve(4 * bytes.len() + 16);
        let (_, read, _) = decoder.decode_to_string(bytes, &mut text, is_last);
        input.consume(read);
        for c in text.chars().chain(is_last.then_some('\n')) {
            if mem::replace(&mut after_return, c == '\r') && c == '\n' {
                continue;
            }
            let place = move || format!("line {number}");
            line.push(c).with_context(place)?;
            if matches!(c, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}') {
                let heaps = heading.read(mem::take(&mut line), number).with_context(place)?;
                heaps.map_or(Ok(()), |heaps| answer(&heaps, out)).with_context(place)?;
                number += 1;
            }
        }
        // Someone may be waiting for these answers before sending more.
        out.flush()?;
    }
    heading.end()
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
