//! Counts the P-positions of Moore's Nim, one binary digit at a time from the top.
//!
//! A heap is *tight* while its digits are those of its limit, and free once it has fallen below. All
//! that the lower digits need to know is how many heaps of each limit are still tight.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;

use hashbrown::HashMap;
use num_bigint::BigUint;

use super::length;
use crate::size::HeapSize;
use crate::theory::product::lexicographic;
use crate::theory::{Allowance, Checked};

pub(super) struct Counter {
    modulus: usize,
    allowance: Allowance,
    /// The rows of Pascal's triangle that were needed so far.
    binomials: BTreeMap<usize, Vec<BigUint>>,
}

impl Counter {
    pub(super) const fn new(modulus: usize) -> Self {
        Self { modulus, allowance: Allowance::FULL, binomials: BTreeMap::new() }
    }

    fn binomials(&mut self, n: usize) -> Checked<&[BigUint]> {
        if !self.binomials.contains_key(&n) {
            self.allowance.spend((n as u64).saturating_mul(Allowance::KEPT + n as u64 / 8))?;
        }
        Ok(self.binomials.entry(n).or_insert_with(|| {
            let mut row = vec![BigUint::from(1u8)];
            (0..n).for_each(|k| row.push(&row[k] * (n - k) / (k + 1)));
            row
        }))
    }

    /// The ways to give a digit to each of the `heaps`, with `ones` ones modulo k + 1.
    pub(super) fn columns(&mut self, heaps: usize, ones: usize) -> Checked<BigUint> {
        let modulus = self.modulus;
        self.allowance.spend((heaps / modulus) as u64 * (1 + heaps as u64 / 512))?;
        Ok(self.binomials(heaps)?.iter().skip(ones).step_by(modulus).sum())
    }

    /// How many positions within `limit` lose under normal play.
    pub(super) fn losses<N: HeapSize>(&mut self, limit: &[N]) -> Checked<BigUint> {
        let mut limits = Vec::from_iter(limit.iter().filter(|heap| !heap.is_zero()));
        limits.sort_unstable();
        let groups = Vec::from_iter(limits.chunk_by(|a, b| a == b));
        let all_tight = Vec::from_iter(groups.iter().map(|group| group.len()));
        let mut ways: HashMap<_, _> = HashMap::from_iter([(all_tight, BigUint::from(1u8))]);
        for digit in (0..length(limit)).rev() {
            let has_one = Vec::from_iter(groups.iter().map(|group| group[0].has_bit(digit)));
            for (tight, count) in core::mem::take(&mut ways) {
                let free = limits.len() - tight.iter().sum::<usize>();
                for still in still_tight(self.modulus, &tight, &has_one, free) {
                    let (mut ones, mut choices) = (0, BigUint::from(1u8));
                    for group in (0..groups.len()).filter(|&group| has_one[group]) {
                        ones += still[group];
                        choices *= &self.binomials(tight[group])?[still[group]];
                    }
                    choices *= self.columns(free, lacking(self.modulus, ones))?;
                    let product = (1 + count.bits() / 64) * (1 + choices.bits() / 256);
                    self.allowance.spend(Allowance::KEPT + 4 * groups.len() as u64 + product)?;
                    *ways.entry(still).or_default() += choices * &count;
                }
            }
        }
        Ok(ways.values().sum())
    }
}

/// How many more ones make a multiple of the modulus.
const fn lacking(modulus: usize, ones: usize) -> usize {
    (modulus - ones % modulus) % modulus
}

/// How many heaps of each group stay tight, in each way that the `free` heaps can complete. Where a
/// limit has a 1, its heaps stay tight by having a 1. Where it has a 0, all have a 0.
fn still_tight(
    modulus: usize,
    tight: &[usize],
    has_one: &[bool],
    free: usize,
) -> impl Iterator<Item = Vec<usize>> {
    let most = move |group: usize| if has_one[group] { tight[group] } else { 0 };
    let open = free + (0..tight.len()).map(most).sum::<usize>();
    lexicographic(tight.len(), (0, open), move |group, (ones, open): (usize, usize)| {
        let open = open - most(group);
        let counts = (0..=most(group)).filter(move |count| lacking(modulus, ones + count) <= open);
        counts.map(move |count| (tight[group] - most(group) + count, (ones + count, open)))
    })
}
