//! The proof that a monoid gives the outcome of every position.
//!
//! Let the identity be called won, and be the element of each heap that has no move. By induction
//! on positions, the monoid is right if and only if:
//!
//! - (a) no position that it calls lost has a move to one that it calls lost; and
//! - (b) each position that it calls won has such a move, or has no move at all.
//!
//! Heap h keeps (a) if it is not called lost in any context of W(h). For (b) see [`Stuck`].

use super::contexts::Contexts;
use super::monoid::{Monoid, Products};
use super::rules::HeapRules;
use super::stuck::{Addition, Stuck, totals};
use super::work::{LookUpCounter, Stop};
use crate::theory::bits::{first_common, has};

/// A proof for the heaps so far, in a form that can take in the next heap.
#[derive(Clone)]
pub(super) struct Proof {
    contexts: Contexts,
    stuck: Stuck<()>,
}

impl Proof {
    /// The proof for all of a monoid's heaps, or `None` if the monoid gets some position wrong.
    pub(super) fn of(
        rules: &impl HeapRules,
        (monoid, products): (&Monoid, &Products),
        work: &mut LookUpCounter,
    ) -> Result<Option<Self>, Stop> {
        let mut contexts = Contexts::new(monoid, work)?;
        (0..monoid.order()).try_for_each(|element| contexts.learn(element, monoid, work))?;
        let mut proof = Self { contexts, stuck: Stuck::new(monoid.order())? };
        for (heap, &element) in monoid.of_heap.iter().enumerate() {
            let holds = match proof.contexts.winning(
                rules,
                heap,
                monoid,
                |a, b| products.get(a, b),
                work,
            )? {
                Some(winning) => proof.admit(element as usize, &winning, products, work)?,
                None => element == 0,
            };
            if !holds {
                return Ok(None);
            }
        }
        Ok(Some(proof).filter(|_| !monoid.loses[0]))
    }

    /// Takes in the monoid's next heap and gives the heap's element, if an existing element fits.
    /// If none fits, or on an error, the proof is spoilt.
    pub(super) fn extend(
        &mut self,
        rules: &impl HeapRules,
        (monoid, products): (&Monoid, &Products),
        work: &mut LookUpCounter,
    ) -> Result<Option<usize>, Stop> {
        let (heap, order) = (monoid.of_heap.len(), monoid.order());
        work.spend(512 + 2 * order)?;
        let Some(winning) =
            self.contexts.winning(rules, heap, monoid, |a, b| products.get(a, b), work)?
        else {
            return Ok(Some(0));
        };
        // No two elements are alike, so at most one is right beside all positions of smaller heaps.
        let is_right_once = |&element: &usize| {
            let is_stuck =
                |other| has(self.stuck.contexts(other), element) && !has(&winning, other);
            first_common(self.contexts.losing(element), &winning).is_none()
                && (monoid.loses[element] || has(&winning, 0))
                && (self
                    .contexts
                    .newly_stuck(element, &winning, self.stuck.contexts(element))
                    .next()
                    .is_none()
                    || !(0..order).any(is_stuck))
        };
        let Some(element) = (0..order).find(is_right_once) else { return Ok(None) };
        Ok(self.admit(element, &winning, products, work)?.then_some(element))
    }

    /// Takes in a heap, given its element and the contexts in which it wins, if (a) and (b) then
    /// hold.
    fn admit(
        &mut self,
        element: usize,
        winning: &[u64],
        products: &Products,
        work: &mut LookUpCounter,
    ) -> Result<bool, Stop> {
        if first_common(self.contexts.losing(element), winning).is_some() {
            return Ok(false);
        }
        // In a context that is not new, smaller heaps can stand for this one.
        let times = products.row(element);
        let contexts = self.contexts.newly_stuck(element, winning, self.stuck.contexts(element));
        let totals = totals(times, contexts);
        if !totals.is_empty() {
            work.spend(4 * times.len())?;
            let heap = Addition::new(times, winning, 0..times.len());
            for total in totals {
                if self.stuck.add(&heap, total, |a, b| products.get(a, b), work, |_| ())?.is_some()
                {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }
}
