//! Positions to test a contest's programs with: half of them lose, and many of the others nearly do.

use std::collections::BTreeSet;

use anyhow::{Result, bail, ensure};
use clap::Args;
use fastrand::Rng;
use impartial::BigUint;

use crate::common::flags::Chosen;
use crate::common::number::{flag, within};
use crate::counts::Shape;
use crate::spaced;

type Position = Vec<BigUint>;

/// Drawing ends after this many tries in a row that gave nothing new.
const PATIENCE: usize = 2000;
/// A winning move is chosen among at most this many, the first in the list.
const MOVES: usize = 16;

#[derive(Args)]
#[command(next_help_heading = "Tests for a contest")]
#[group(skip)]
pub struct Sample {
    /// Print N positions with no heap above the one given, one a line, as --file reads them
    ///
    /// Half of the positions lose, rounded up. Half of the others are one token away from a losing position. Most
    /// are spread evenly within the limits, and about a quarter evenly by their number of digits. A position is
    /// repeated only if too few are found.
    #[arg(long, value_name = "N", value_parser = within::<usize, 1, 1_000_000>)]
    #[arg(conflicts_with_all = ["source", "explain", "p_positions", "count", "brief"])]
    sample: Option<usize>,
    /// The same seed gives the same positions [default: 0]
    #[arg(long, value_name = "S", value_parser = flag::<u64>, requires = "sample")]
    seed: Option<u64>,
}

impl Sample {
    pub const fn is_given(&self) -> bool {
        self.sample.is_some()
    }

    pub fn draw(&self, chosen: &mut Chosen, limits: &[BigUint]) -> Result<Vec<Position>> {
        let (count, heaps) = (self.sample.unwrap_or(0), chosen.heap_count());
        let mut urn = Urn { chosen, limits, random: Rng::with_seed(self.seed.unwrap_or(0)) };
        // Tables are made once, at their full size.
        urn.loses(limits)?;
        // A few short lines can look like a judge's counts, which `--file` would ask about.
        for _ in 0..100 {
            let losses = urn.losses(count.div_ceil(2))?;
            let mut all = [urn.wins(count / 2, &losses)?, losses].concat();
            urn.random.shuffle(&mut all);
            let lines = Vec::from_iter(all.iter().map(|heaps| spaced(heaps)));
            if count == 1 || Shape::of((1..).zip(lines.iter().map(String::as_str)), heaps).is_err()
            {
                return Ok(all);
            }
        }
        bail!(
            "every such sample looks like a judge's counts: ask for more positions, or larger ones"
        )
    }
}

struct Urn<'a> {
    chosen: &'a mut Chosen,
    limits: &'a [BigUint],
    random: Rng,
}

impl Urn<'_> {
    fn loses(&mut self, heaps: &[BigUint]) -> Result<bool> {
        Ok(self.chosen.board(heaps)?.outcome()?.is_lose())
    }

    fn is_within(&self, heaps: &[BigUint]) -> bool {
        heaps.len() == self.limits.len()
            && heaps.iter().zip(self.limits).all(|(heap, most)| heap <= most)
    }

    fn any(&mut self) -> Position {
        let longest = self.limits.iter().map(BigUint::bits).max().unwrap_or(0);
        let length = if self.random.u8(..4) == 0 { self.random.u64(..=longest) } else { longest };
        let heap = |most: &BigUint| {
            let choices = (most + 1u8).min(BigUint::from(1u8) << length);
            // With 64 bits to spare, the remainder is as good as uniform.
            let digits = (0..choices.bits() / 32 + 3).map(|_| self.random.u32(..));
            BigUint::new(digits.collect()) % choices
        };
        self.limits.iter().map(heap).collect()
    }

    /// It may lie just past the limits.
    fn beside(&mut self, heaps: &[BigUint]) -> Position {
        let (mut near, at) = (heaps.to_vec(), self.random.usize(..heaps.len()));
        near[at] = if heaps[at].bits() == 0 || self.random.bool() {
            &heaps[at] + 1u8
        } else {
            &heaps[at] - 1u8
        };
        near
    }

    /// Adds the positions from `draw` that lie within the limits and have this outcome, until there are `count` or
    /// no new ones come.
    fn fill(
        &mut self,
        found: &mut BTreeSet<Position>,
        (count, loses): (usize, bool),
        mut draw: impl FnMut(&mut Self) -> Result<Position>,
    ) -> Result<()> {
        let mut misses = 0;
        while found.len() < count && misses < PATIENCE {
            let heaps = draw(self)?;
            let is_new =
                self.is_within(&heaps) && !found.contains(&heaps) && self.loses(&heaps)? == loses;
            misses = if is_new && found.insert(heaps) { 0 } else { misses + 1 };
        }
        Ok(())
    }

    /// Exactly `count` positions, with repeats if there are too few.
    fn exactly(
        &mut self,
        count: usize,
        found: BTreeSet<Position>,
        verb: &str,
    ) -> Result<Vec<Position>> {
        ensure!(count == 0 || !found.is_empty(), "no position within these limits {verb}");
        let mut found = Vec::from_iter(found);
        self.random.shuffle(&mut found);
        Ok(found.into_iter().cycle().take(count).collect())
    }

    fn losses(&mut self, count: usize) -> Result<Vec<Position>> {
        let mut found = BTreeSet::new();
        // Losses may be rare, but each win has a move to one.
        self.fill(&mut found, (count, true), |urn| {
            let mut heaps = urn.any();
            // A move takes tokens, so some start higher up.
            for _ in 0..if urn.random.u8(..3) == 0 { 4 } else { 0 } {
                heaps = heaps.into_iter().zip(urn.any()).map(|(a, b)| a.max(b)).collect();
            }
            let board = urn.chosen.board(&heaps)?;
            let mut moves = Vec::new();
            if board.outcome()?.is_win() {
                // A search may find a first move, and not get as far as a second.
                moves.extend(board.winning_moves().take(MOVES).map_while(Result::ok));
            }
            let left = urn.random.choice(moves).map(|mv| board.heaps_after(&mv)).transpose()?;
            Ok(left.unwrap_or(heaps))
        })?;
        // That runs dry where the losses are few, and then they can be listed.
        if found.len() < count {
            let board = self.chosen.board(self.limits)?;
            let mut listed = board.p_positions().take(2 * count).collect::<Result<Vec<_>, _>>()?;
            self.random.shuffle(&mut listed);
            while let Some(heaps) = listed.pop().filter(|_| found.len() < count) {
                found.insert(heaps);
            }
        }
        self.exactly(count, found, "loses")
    }

    fn wins(&mut self, count: usize, losses: &[Position]) -> Result<Vec<Position>> {
        let near = |urn: &mut Self| {
            let at = urn.random.usize(..losses.len());
            Ok(urn.beside(&losses[at]))
        };
        let mut found = BTreeSet::new();
        self.fill(&mut found, (count.div_ceil(2), false), near)?;
        self.fill(&mut found, (count, false), |urn| Ok(urn.any()))?;
        self.fill(&mut found, (count, false), near)?;
        // Where that runs dry, the box is small or has few wins.
        let mut next = Some(vec![BigUint::ZERO; self.limits.len()]);
        for _ in 0..16 * count + PATIENCE {
            let Some(heaps) = next.take().filter(|_| found.len() < count) else { break };
            if let Some(at) = (0..heaps.len()).rfind(|&at| heaps[at] < self.limits[at]) {
                let following = next.insert(heaps.clone());
                following[at] += 1u8;
                following[at + 1..].fill(BigUint::ZERO);
            }
            if !self.loses(&heaps)? {
                found.insert(heaps);
            }
        }
        self.exactly(count, found, "wins")
    }
}
