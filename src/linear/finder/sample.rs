//! Positions with their outcomes, on which conditions are tried.

use alloc::collections::BTreeSet;
use alloc::vec;
use alloc::vec::Vec;

use num_bigint::BigUint;
use num_integer::Roots;

use crate::automaton::{MAX_HEAPS, Reader, Work, Worked};
use crate::linear::law::Law;

/// The heaps past those of the game are 0.
pub(super) type Point = [i64; MAX_HEAPS];

/// The sample has a whole cube of small positions, with about this many cells.
const SMALL: u64 = 625;
/// How many losing positions are taken below each of the `LIMITS`, with a few neighbours of each.
const LOSSES: usize = 64;
const LIMITS: [u64; 4] = [20, 70, 400, 3000];
/// The longest period that is looked for.
pub(super) const MAX_PERIOD: i64 = 250;

/// `None` if the heaps are so large that a small sum of them could overflow.
pub(super) fn point(heaps: &[BigUint]) -> Option<Point> {
    let mut point = [0; MAX_HEAPS];
    for (small, heap) in point.iter_mut().zip(heaps) {
        *small = i64::try_from(heap).ok().filter(|heap| *heap < 1 << 56)?;
    }
    Some(point)
}

pub(super) fn loses(losses: &Reader, point: &Point) -> bool {
    point.iter().all(|heap| *heap >= 0)
        && losses.contains(&point.map(i64::unsigned_abs)[..losses.set.tracks()])
}

#[derive(Clone)]
pub(super) struct Sample {
    heaps: usize,
    pub(super) is_sorted: bool,
    seen: BTreeSet<Point>,
    /// In the order in which they were added, each with whether it loses.
    pub(super) points: Vec<(Point, bool)>,
    seed: u64,
}

impl Sample {
    pub(super) fn new(losses: &Reader, work: &mut Work) -> Worked<Self> {
        let heaps = losses.set.tracks();
        let mut sample =
            Self { heaps, is_sorted: false, seen: BTreeSet::new(), points: Vec::new(), seed: 1 };
        let side = SMALL.nth_root(heaps as u32).max(3) as i64;
        for cell in 0..side.pow(heaps as u32) {
            sample.add(core::array::from_fn(|heap| cell / side.pow(heap as u32) % side), losses);
        }
        for limit in LIMITS {
            let limits = vec![BigUint::from(limit); heaps];
            work.spend(LOSSES * (16 + losses.set.automaton.transitions() * (1 << heaps) / 64))?;
            let (mut members, count) = (losses.set.members(&limits), losses.set.count(&limits));
            let gap = usize::try_from(count).unwrap_or(usize::MAX) / LOSSES;
            for _ in 0..LOSSES {
                // The gaps are uneven, so that they do not fall in with a period.
                let skipped = gap / 2 + sample.random(gap as u64 + 1) as usize;
                let Some(loss) = members.nth(skipped).and_then(|heaps| point(&heaps)) else {
                    break;
                };
                sample.add(loss, losses);
                for reach in [1, 1, 2, 8, limit] {
                    sample.add_near(loss, reach, losses);
                }
            }
        }
        Ok(sample)
    }

    fn random(&mut self, below: u64) -> u64 {
        self.seed = self.seed.wrapping_mul(0xd134_2543_de82_ef95).wrapping_add(1);
        ((u128::from(self.seed) * u128::from(below)) >> 64) as u64
    }

    fn add(&mut self, mut point: Point, losses: &Reader) {
        point.iter_mut().for_each(|heap| *heap = heap.abs());
        point[self.heaps..].fill(0);
        if self.is_sorted {
            point[..self.heaps].sort_unstable();
        }
        if self.seen.insert(point) {
            self.points.push((point, loses(losses, &point)));
        }
    }

    /// Adds a position in which about half of the heaps are moved by up to `reach`.
    fn add_near(&mut self, point: Point, reach: u64, losses: &Reader) {
        let moved = self.random(self.heaps as u64) as usize;
        let near = core::array::from_fn(|heap| match heap == moved || self.random(3) == 0 {
            true => point[heap] + (1 + self.random(reach) as i64) * (2 * self.random(2) as i64 - 1),
            false => point[heap],
        });
        self.add(near, losses);
    }

    pub(super) fn add_around(&mut self, point: Point, losses: &Reader) {
        self.add(point, losses);
        for reach in (0..128).map(|at| 1 << (at % 5)) {
            self.add_near(point, reach, losses);
        }
    }

    /// The same positions of a symmetric game, each with its heaps in ascending order.
    pub(super) fn sorted(mut self) -> Self {
        (self.is_sorted, self.seen) = (true, BTreeSet::new());
        self.points.iter_mut().for_each(|(point, _)| point[..self.heaps].sort_unstable());
        self.points.retain(|(point, _)| self.seen.insert(*point));
        self
    }

    /// The losing positions at which a law does not hold, by their place in the sample.
    pub(super) fn losses_outside(&self, law: Option<&Law>) -> Vec<u32> {
        let holds = |point: &Point| {
            law.is_some_and(|law| law.holds(&point.map(i64::unsigned_abs)[..self.heaps]))
        };
        (0..)
            .zip(&self.points)
            .filter(|(_, (point, loses))| *loses && !holds(point))
            .map(|it| it.0)
            .collect()
    }

    /// For each heap, and for all at once, the least amount that seems to change no outcome when it is added.
    pub(super) fn periods(&self, losses: &Reader, work: &mut Work) -> Worked<BTreeSet<i64>> {
        let is_far =
            |(point, _): &&(Point, bool)| point[..self.heaps].iter().all(|heap| *heap > 50);
        let (far, mut periods) =
            (Vec::from_iter(self.points.iter().filter(is_far)), BTreeSet::new());
        for moved in 0..=self.heaps {
            work.spend(far.len() + 16 * MAX_PERIOD as usize)?;
            let is_moved = |heap| heap == moved || moved == self.heaps && heap < moved;
            let keeps = |by: i64, (point, is_lost): &(Point, bool)| {
                *is_lost
                    == loses(
                        losses,
                        &core::array::from_fn(|heap| point[heap] + by * i64::from(is_moved(heap))),
                    )
            };
            periods.extend((1..=MAX_PERIOD).find(|&by| far.iter().all(|known| keeps(by, known))));
        }
        periods.remove(&1);
        Ok(periods)
    }
}
