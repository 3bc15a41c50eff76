//! The wins and losses of one heap, along a number line that is broken into rows.

use anyhow::Result;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use crate::charts::INK;
use crate::page::{FONT, page};

/// In pixels.
const MARGIN: i32 = 60;
const LENGTH: i32 = 800;
const ROW: i32 = 44;
/// Up to this size each heap has its number under it.
const MAX_NUMBERED: u64 = 400;

/// The heaps up to `size`, of which the `lost` ones ascend.
pub fn number_line(title: &str, size: u64, lost: &[u64]) -> Result<String> {
    let is_numbered = size <= MAX_NUMBERED;
    // A row has at most one heap to a pixel, so that each loss can be seen.
    let per_row = if is_numbered { 25 } else { (size / 2000).clamp(1, 8) * 100 };
    let rows = (size / per_row + 1) as i32;
    let place = |heap: u64| {
        (
            MARGIN + (heap % per_row) as i32 * LENGTH / per_row as i32,
            20 + ROW * (heap / per_row) as i32,
        )
    };
    let text = |size, at| (FONT, size).into_font().color(&BLACK).pos(Pos::new(at, VPos::Center));
    page(((LENGTH + 2 * MARGIN) as u32, (ROW * rows + 90) as u32), title, |canvas| {
        for first in (0..=size).step_by(per_row as usize) {
            let (start, end) = (place(first), place(size.min(first + per_row - 1)));
            canvas.draw(&PathElement::new([start, end], BLACK.mix(0.4)))?;
            if !is_numbered {
                canvas.draw(&Text::new(
                    first.to_string(),
                    (start.0 - 8, start.1),
                    text(14, HPos::Right),
                ))?;
            }
        }
        let dot =
            |at, is_lost| Circle::new(at, 7, if is_lost { INK.filled() } else { WHITE.filled() });
        let ring = |at| Circle::new(at, 7, INK);
        for heap in (0..=size).filter(|_| is_numbered) {
            let at @ (x, y) = place(heap);
            canvas.draw(&dot(at, lost.binary_search(&heap).is_ok()))?;
            canvas.draw(&ring(at))?;
            canvas.draw(&Text::new(heap.to_string(), (x, y + 18), text(14, HPos::Center)))?;
        }
        for (x, y) in lost.iter().filter(|_| !is_numbered).map(|&heap| place(heap)) {
            canvas.draw(&PathElement::new([(x, y - 8), (x, y + 8)], INK))?;
        }
        let key = match is_numbered {
            true => "The player to move loses at a full dot, and wins at an empty one.",
            false => "The player to move loses at a stroke, and wins elsewhere.",
        };
        Ok(canvas.draw(&Text::new(key, (MARGIN - 8, 24 + ROW * rows), text(16, HPos::Left)))?)
    })
}
