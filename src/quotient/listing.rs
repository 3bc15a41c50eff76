//! The losing positions among a row of heaps that each have a choice of elements.

use alloc::rc::Rc;
use alloc::vec;
use alloc::vec::Vec;
use core::mem;

use num_bigint::BigUint;

use super::Quotient;

impl Quotient {
    /// For each heap, which elements the heaps after it can complete to a loss. `choices` gives the
    /// numbers of the elements that each heap may have.
    pub(crate) fn completions<'a>(
        &self,
        choices: impl DoubleEndedIterator<Item = &'a [u32]>,
    ) -> Vec<Rc<[bool]>> {
        let mut can_lose: Rc<[bool]> = self.monoid.loses[..].into();
        let complete = |numbers: &[u32]| {
            let mut numbers = numbers.to_vec();
            numbers.sort_unstable();
            numbers.dedup();
            let completes = |before| {
                numbers.iter().any(|&next| can_lose[self.products.get(before, next as usize)])
            };
            let earlier: Rc<[bool]> = (0..self.order()).map(completes).collect();
            // Along a long row the answer soon stops changing, and is then shared.
            if earlier == can_lose {
                can_lose.clone()
            } else {
                mem::replace(&mut can_lose, earlier)
            }
        };
        let mut completions: Vec<_> = choices.rev().map(complete).collect();
        completions.reverse();
        completions
    }

    /// How many positions lose. `tallies` gives the ways in which each heap has each element.
    pub(crate) fn count_losing(&self, tallies: impl Iterator<Item = Vec<BigUint>>) -> BigUint {
        let occurring = |&(_, ways): &(usize, &BigUint)| *ways != BigUint::ZERO;
        let mut positions = vec![BigUint::from(1u8)];
        for tally in tallies {
            let earlier = mem::replace(&mut positions, vec![BigUint::ZERO; self.order()]);
            for (heap, ways) in tally.iter().enumerate().filter(occurring) {
                for (before, count) in earlier.iter().enumerate().filter(occurring) {
                    positions[self.products.get(heap, before)] += count * ways;
                }
            }
        }
        positions
            .iter()
            .zip(&self.monoid.loses)
            .filter(|(_, loses)| **loses)
            .map(|(count, _)| count)
            .sum()
    }
}
