//! The lines that losing positions seem to follow.

use anyhow::Result;
use impartial::{Beatty, Quadratic};

use crate::survey::Survey;

/// How many terms a slope is guessed from, where they cost little.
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
    fn guessed(slope: &Quadratic) -> Result<Self> {
        let far = Beatty::<u128>::generic(slope.clone())?.term(&FAR.into()).unwrap_or(0);
        Ok(Self { slope: far as f64 / FAR as f64, label: format!("guess: slope {slope}") })
    }

    fn passes(&self, [x, y]: [u64; 2]) -> bool {
        (y as f64 - self.slope * x as f64).abs() <= NEAR * self.slope.hypot(1.0)
    }
}

/// Each losing heap above 0 after its number, and a line if they are the terms of a Beatty sequence.
pub fn of_one_heap(survey: &mut Survey, lost: &[u64]) -> Result<(Vec<[u64; 2]>, Vec<Line>)> {
    let mut terms: Vec<u64> = lost.iter().copied().filter(|&heap| heap > 0).collect();
    let points = (1..).zip(&terms).map(|(number, &heap)| [number, heap]).collect();
    // A slope needs more terms than a picture has, and those of a search would be slow to come.
    let size = survey.board.heaps()[0];
    if !survey.board.is_searched() && size < TERMS as u64 {
        survey.board.set_heaps(&[TERMS as u64])?;
        if !survey.board.is_searched() {
            let more = survey.board.p_positions().map_while(Result::ok).flatten();
            terms = more.filter(|&heap| heap > 0).collect();
        }
    }
    let lines = Quadratic::guess_slope(terms).map(|slope| Line::guessed(&slope)).transpose()?;
    Ok((points, lines.into_iter().collect()))
}

/// The lines through far losing positions, if the positions in the picture follow them too.
pub fn of_two_heaps(survey: &mut Survey, points: &[[u64; 2]]) -> Result<Vec<Line>> {
    if survey.is_wythoff() {
        let phi = (1.0 + 5f64.sqrt()) / 2.0;
        let lines = [(phi, "slope φ"), (1.0 / phi, "slope 1/φ")];
        return Ok(lines.map(|(slope, label)| Line { slope, label: label.into() }).into());
    }
    // Heaps that are played side by side lose by their values, and not along lines.
    if survey.board.game().heap_count().is_none() {
        return Ok(Vec::new());
    }

    // A line is not worth a long try at a proof.
    let (mut board, mut slopes) = (survey.board.clone().with_max_positions(200_000), Vec::new());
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
    let lines = slopes.iter().map(Line::guessed).collect::<Result<Vec<_>>>()?;
    let near = points.iter().filter(|&&point| lines.iter().any(|line| line.passes(point)));
    Ok(if 2 * near.count() > points.len() { lines } else { Vec::new() })
}
