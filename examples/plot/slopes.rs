//! The lines that losing positions follow by their law, or seem to follow.

use anyhow::Result;
use impartial::{Beatty, Board, Law, Quadratic};

/// How many terms a slope is guessed from.
const TERMS: usize = 10_000;
/// A heap so large that a position beside a line has the line's slope, to all intents.
const FAR: u64 = 10u64.pow(15);
/// How far from a line a position may lie, and still follow it.
const NEAR: f64 = 3.0;

/// A line through the origin.
pub struct Line {
    pub slope: f64,
    pub label: String,
}

impl Line {
    fn new(slope: &Quadratic, standing: &str) -> Result<Self> {
        let far = Beatty::<u128>::generic(slope.clone())?.term(&FAR.into()).unwrap_or(0);
        let golden = [("φ", "phi"), ("1/φ", "1/phi")]
            .into_iter()
            .find(|it| it.1.parse().as_ref() == Ok(slope));
        let name = golden.map_or_else(|| slope.to_string(), |it| it.0.into());
        Ok(Self { slope: far as f64 / FAR as f64, label: format!("{standing}: slope {name}") })
    }

    fn passes(&self, [x, y]: [u64; 2]) -> bool {
        (y as f64 - self.slope * x as f64).abs() <= NEAR * self.slope.hypot(1.0)
    }
}

pub fn proved(law: &Law) -> Result<Vec<Line>> {
    law.slopes().iter().map(|slope| Line::new(slope, "proved")).collect()
}

/// The lines through far losing positions, if the positions in the picture follow them too.
pub fn guessed(mut board: Board, points: &[[u64; 2]]) -> Result<Vec<Line>> {
    let mut slopes = Vec::new();
    for far in [[FAR, FAR * 11 / 10], [FAR, FAR * 30], [FAR * 11 / 10, FAR], [FAR * 30, FAR]] {
        board.set_heaps(&far)?;
        let moves = (!board.is_searched()).then(|| board.winning_moves().take(8));
        for mv in moves.into_iter().flatten().map_while(Result::ok) {
            let left = board.heaps_after(&mv)?;
            // A little more than the ratio, so that a fraction is not missed from below.
            let [x, y] = [left[0], left[1].saturating_add(1000)].map(u128::from);
            let terms = (1..=TERMS as u128).map_while(|n| (n * y).checked_div(x)?.try_into().ok());
            slopes.extend(Quadratic::guess_slope(terms).filter(|slope| *slope > 0.into()));
        }
    }
    slopes.sort_by(|a, b| b.cmp(a));
    slopes.dedup();
    let lines = slopes.iter().map(|it| Line::new(it, "guess")).collect::<Result<Vec<_>>>()?;
    let near = points.iter().filter(|&&point| lines.iter().any(|line| line.passes(point)));
    Ok(if 2 * near.count() > points.len() { lines } else { Vec::new() })
}
