//! Sums over all heaps up to a limit, of a weight that depends on the smallest part.
//!
//! Let F(n) be that sum for the heaps from 1 to n. Above a term t, and below the next, a heap has
//! the part t and the parts of the rest. So F(t + r) = F(t) + F(r), and F of any heap is the sum of
//! F over its parts.

use alloc::vec::Vec;

use num_bigint::BigUint;

use super::sequence::Sequence;
use crate::games::LimitError;
use crate::size::HeapSize;
use crate::theory::Allowance;
use crate::theory::footprint::steps;

impl<N: HeapSize> Sequence<N> {
    /// F(`last`), in time and memory for each term up to `last`.
    pub(super) fn total(
        &self,
        last: &N,
        weight: impl Fn(&N) -> BigUint,
    ) -> Result<BigUint, LimitError> {
        if self.factor.is_zero() {
            return Ok(weight(&N::one()) * &*last.as_big());
        }
        let mut allowance = Allowance::FULL;
        // Each term t, with F(t − 1).
        let mut sums: Vec<(N, BigUint)> = Vec::new();
        let below = |sums: &[(N, BigUint)], term: &N| {
            sums[sums.partition_point(|(other, _)| other < term)].1.clone()
        };
        for term in self.terms().take_while(|term| term <= last) {
            allowance.spend(2 * Allowance::KEPT * steps(&term))?;
            // The gap from one term to the next is an earlier term.
            let sum = sums.last().map_or(BigUint::ZERO, |(previous, sum)| {
                sum + weight(previous) + below(&sums, &term.minus(previous))
            });
            sums.push((term, sum));
        }
        Ok(self.splits(last)?.map(|(part, _)| below(&sums, &part) + weight(&part)).sum())
    }
}
