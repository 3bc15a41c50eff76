//! A page with its title.

use anyhow::Result;
use plotters::coord::Shift;
use plotters::prelude::*;

pub type Canvas<'a> = DrawingArea<SVGBackend<'a>, Shift>;

pub const FONT: &str = "sans-serif";
/// The pixels for a line of the title after the first, and for one of its characters.
const LINE: u32 = 20;
const CHARACTER: u32 = 8;

/// The SVG. The title's first line is large. The others are broken to fit, and make the page higher.
pub fn page(
    (width, height): (u32, u32),
    title: &str,
    draw: impl FnOnce(&Canvas<'_>) -> Result<()>,
) -> Result<String> {
    let (first, rest) = title.split_once('\n').unwrap_or((title, ""));
    let most = (width / CHARACTER) as usize;
    let lines = Vec::from_iter(rest.lines().flat_map(|line| broken(line, most)));
    let mut svg = String::new();
    {
        let height = height + LINE * lines.len() as u32;
        let whole = SVGBackend::with_string(&mut svg, (width, height)).into_drawing_area();
        whole.fill(&WHITE)?;
        let mut canvas = whole.margin(10, 0, 0, 0).titled(first, (FONT, 22))?;
        for line in lines {
            canvas = canvas.titled(&line, (FONT, 16))?;
        }
        draw(&canvas)?;
        whole.present()?;
    }
    Ok(svg)
}

/// Lines of up to `most` characters, which end between two moves or else two words where they can.
fn broken(text: &str, most: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let moves = text.split_inclusive(" | ");
    for piece in moves.flat_map(|mv| mv.split_inclusive(if mv.len() > most { " " } else { " | " }))
    {
        let characters: Vec<char> = piece.chars().collect();
        for part in characters.chunks(most) {
            match lines.last_mut().filter(|line| line.chars().count() + part.len() <= most) {
                Some(line) => line.extend(part),
                None => lines.push(part.iter().collect()),
            }
        }
    }
    lines
}
