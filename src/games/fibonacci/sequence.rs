//! The losing starts for one factor, and the parts into which they split a heap.

use alloc::vec::Vec;
use core::iter;

use super::runs::{Run, Runs};
use super::walk::Walk;
use crate::games::LimitError;
use crate::size::HeapSize;
use crate::theory::{Checked, Meter, STRIDE, or_panic};

const KEPT_RUNS: usize = 4096;
const RUNS_PER_MARK: usize = 1 << 16;

// Both keep a query within a few seconds.
const MAX_RUNS: u128 = 1 << 27;
const MAX_WALK_WORDS: u128 = 1 << 30;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Sequence<N> {
    pub(super) factor: N,
    kept: Vec<Run<N>>,
    /// Places from which a walk past the kept runs can start. Only a board has any.
    marks: Vec<Runs<u128>>,
}

impl<N: HeapSize> Sequence<N> {
    pub(super) fn new(factor: N) -> Self {
        let mut kept = Vec::new();
        if factor > N::one() {
            for run in Runs::new(factor.clone()).take(KEPT_RUNS) {
                let is_last = N::from_u128(u128::MAX).is_some_and(|max| !run.ends_by(&max));
                kept.push(run);
                if is_last {
                    break;
                }
            }
        }
        Self { factor, kept, marks: Vec::new() }
    }

    /// Walks once to `heap`, so that no later walk below it is long.
    pub(super) fn mark(&mut self, heap: &N, meter: &mut Meter) -> Checked<()> {
        let is_far =
            self.factor > N::one() && self.kept_run(heap).is_none() && self.check(heap).is_ok();
        let Some((mut runs, heap)) = self.last_mark(heap).filter(|_| is_far) else { return Ok(()) };
        while runs.nth(RUNS_PER_MARK).is_some() && runs.starts_by(&heap) {
            self.marks.push(runs.clone());
            meter.spend(STRIDE)?;
        }
        Ok(())
    }

    /// Where to start a walk to `heap` in `u128`, which is far faster than in a big number.
    fn last_mark(&self, heap: &N) -> Option<(Runs<u128>, u128)> {
        let (factor, heap) = self.factor.as_u128().zip(heap.as_u128())?;
        let below = &self.marks[..self.marks.partition_point(|mark| mark.starts_by(&heap))];
        Some((below.last().map_or_else(|| Runs::new(factor), Runs::clone), heap))
    }

    pub(super) fn terms(&self) -> impl Iterator<Item = N> {
        let mut walk = Walk::new(&self.factor);
        iter::successors(Some(N::one()), move |term| match self.factor.as_u128() {
            Some(0) => None,
            Some(1) => term.plus(term),
            _ => walk.up().cloned(),
        })
    }

    /// Whether a heap past `u128` is worth walking to term by term.
    fn walks_to(&self, heap: &N) -> bool {
        let bits = u128::from(heap.bit_len());
        // A term costs its length, and about 16 words' worth of allocation.
        let words = self.factor.as_u128().and_then(|k| k.checked_mul(bits * (bits / 64 + 16)));
        self.factor > N::one() && bits > 128 && words.is_some_and(|words| words <= MAX_WALK_WORDS)
    }

    pub(super) fn check(&self, heap: &N) -> Result<(), LimitError> {
        if self.factor <= N::one() || self.kept_run(heap).is_some() || self.walks_to(heap) {
            return Ok(());
        }
        // There is one run for each term up to heap/factor.
        let quotient = heap.quotient(&self.factor).as_u128().unwrap_or(u128::MAX);
        let runs = match (heap.as_u128(), self.factor.as_u128()) {
            (Some(_), Some(k)) => {
                quotient.min(k.saturating_mul(u128::from(128 - quotient.leading_zeros())))
            }
            _ => quotient.saturating_mul(u128::from(heap.bit_len().div_ceil(64))),
        };
        if runs <= MAX_RUNS { Ok(()) } else { Err(LimitError::TooManyTerms) }
    }

    fn kept_run(&self, heap: &N) -> Option<&Run<N>> {
        self.kept.get(self.kept.partition_point(|run| run.ends_by(heap)))
    }

    /// How far the next term lies above `term`, if there is one. With factor 0 there is none.
    pub(super) fn gap_after(&self, term: &N) -> Option<N> {
        if self.factor <= N::one() {
            (!self.factor.is_zero()).then(|| term.clone())
        } else if let Some(run) = self.kept_run(term) {
            Some(run.gap.clone())
        } else if self.walks_to(term) {
            Some(Walk::reaching(&self.factor, &term.successor()?).term().minus(term))
        } else if let Some((runs, term)) = self.last_mark(term) {
            N::from_u128(runs.run_at(&term)?.gap)
        } else {
            Some(Runs::new(self.factor.clone()).run_at(term)?.gap)
        }
    }

    /// The least term above `heap`, which is at least 1 and within the limit.
    pub(super) fn term_above(&self, heap: &N) -> Option<N> {
        let (below, _) = or_panic(self.splits(heap)).next()?;
        below.plus(&self.gap_after(&below)?)
    }

    /// The parts of `heap`, the smallest first, where that order comes cheaply: for factor 1, whose
    /// parts are the binary digits, and for a heap that is walked to.
    pub(super) fn rising_parts(&self, heap: N) -> Option<impl Iterator<Item = N>> {
        let is_binary = self.factor == N::one();
        if !is_binary && !self.walks_to(&heap) {
            return None;
        }
        let walked = (!is_binary).then(|| self.walked_parts(&heap));
        let bits =
            (0..if is_binary { heap.bit_len() } else { 0 }).filter(move |&bit| heap.has_bit(bit));
        let powers = bits.filter_map(|bit| N::ones(bit).successor());
        Some(powers.chain(walked.into_iter().flatten()))
    }

    /// Keeping the parts themselves would take memory quadratic in the heap's length. So the walk
    /// down notes only their places, and a second walk goes up as far as it is asked to.
    fn walked_parts(&self, heap: &N) -> impl Iterator<Item = N> + use<'_, N> {
        let (mut walk, mut rest) = (Walk::reaching(&self.factor, heap), heap.clone());
        let mut places = Vec::new();
        while !rest.is_zero() {
            rest = rest.minus(&walk.down_to(&rest));
            places.push(walk.place);
        }
        let mut walk = Walk::new(&self.factor);
        places.into_iter().rev().map(move |place| {
            while walk.place < place && walk.up().is_some() {}
            walk.term().clone()
        })
    }

    /// Each part of `heap`, the largest first, with the sum of the smaller ones. For factor 0 the
    /// parts are all 1, and only the last is given.
    pub(super) fn splits(&self, heap: &N) -> Result<impl Iterator<Item = (N, N)>, LimitError> {
        self.check(heap)?;
        let mut walk = self.walks_to(heap).then(|| Walk::reaching(&self.factor, heap));
        let mut rest =
            if self.factor.is_zero() { heap.min(&N::one()).clone() } else { heap.clone() };
        Ok(iter::from_fn(move || {
            let part = if rest.is_zero() {
                return None;
            } else if self.factor <= N::one() {
                N::ones(rest.bit_len() - 1).successor()?
            } else if let Some(run) = self.kept_run(&rest) {
                run.term_below(&rest)
            } else if let Some(walk) = &mut walk {
                walk.down_to(&rest)
            } else if let Some((runs, rest)) = self.last_mark(&rest) {
                N::from_u128(runs.run_at(&rest)?.term_below(&rest))?
            } else {
                Runs::new(self.factor.clone()).run_at(&rest)?.term_below(&rest)
            };
            rest = rest.minus(&part);
            Some((part, rest.clone()))
        }))
    }
}
