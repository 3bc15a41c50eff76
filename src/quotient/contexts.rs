//! The contexts in which a heap has a winning move.
//!
//! A *context* is the element of the rest of a position. W(h) holds each context in which some
//! option of the heap h is called lost.

use alloc::vec;
use alloc::vec::Vec;

use super::monoid::Monoid;
use super::relation::Relation;
use super::rules::{HeapRules, Leaves};
use super::work::{LookUpCounter, Stop};
use crate::theory::bits::{has, insert, members, unite};

/// Heaps that lie close together share their splits, so the contexts of this many families of
/// splits are remembered.
const RECENT: usize = 128;

#[derive(Clone)]
pub(super) struct Contexts {
    /// For each element that is learnt, the contexts in which it is called lost. Most guesses fail
    /// while few elements are learnt.
    losing: Relation,
    is_learnt: Vec<bool>,
    /// Families of splits by their totals, with the contexts in which some split of the family is
    /// called lost.
    recent: Vec<(Leaves, Vec<u64>)>,
}

impl Contexts {
    pub(super) fn new(monoid: &Monoid, work: &mut LookUpCounter) -> Result<Self, Stop> {
        let order = monoid.order();
        work.spend(order * order / 64)?;
        let (mut losing, mut is_learnt) = (Relation::empty(order)?, vec![false; order]);
        (0..order).filter(|&z| monoid.loses[z]).for_each(|z| insert(losing.row_mut(0), z));
        is_learnt[0] = true;
        Ok(Self { losing, is_learnt, recent: vec![(Leaves::Heap(0), Vec::new()); RECENT] })
    }

    /// Finds the contexts in which an element is called lost, unless the element is learnt.
    #[inline]
    pub(super) fn learn(
        &mut self,
        element: usize,
        monoid: &Monoid,
        work: &mut LookUpCounter,
    ) -> Result<(), Stop> {
        while !self.is_learnt[element] {
            // Heap g with the rest r is lost in z if r is lost in g·z, so the rest comes first.
            let mut next = element;
            while !self.is_learnt[monoid.least[next].rest as usize] {
                next = monoid.least[next].rest as usize;
            }
            work.spend(monoid.order())?;
            let least = monoid.least[next];
            let (rest, row) = self.losing.earlier_and_row_mut(least.rest as usize, next);
            for (word, products) in
                row.iter_mut().zip(monoid.generators[least.generator as usize].times.chunks(64))
            {
                *word = products
                    .iter()
                    .rfold(0, |word, &product| word << 1 | u64::from(has(rest, product as usize)));
            }
            self.is_learnt[next] = true;
        }
        Ok(())
    }

    /// The contexts in which a learnt element is called lost.
    #[inline]
    pub(super) fn losing(&self, element: usize) -> &[u64] {
        debug_assert!(self.is_learnt[element]);
        self.losing.row(element)
    }

    /// W(`heap`), or `None` if the heap has no move. The monoid need know only the smaller heaps,
    /// and `product` need multiply only their elements.
    pub(super) fn winning(
        &mut self,
        rules: &impl HeapRules,
        heap: usize,
        monoid: &Monoid,
        product: impl Fn(usize, usize) -> usize,
        work: &mut LookUpCounter,
    ) -> Result<Option<Vec<u64>>, Stop> {
        let (mut winning, width) = (None, monoid.order().div_ceil(64));
        for leaves in rules.options(heap) {
            work.spend(16 + width)?;
            let contexts = match leaves {
                Leaves::Heap(left) => {
                    self.learn(monoid.of_heap[left] as usize, monoid, work)?;
                    self.losing(monoid.of_heap[left] as usize)
                }
                Leaves::Splits { total, most } => {
                    if self.recent[total % RECENT].0 != leaves {
                        let contexts = self.of_splits([total, most], monoid, &product, work)?;
                        self.recent[total % RECENT] = (leaves, contexts);
                    }
                    &self.recent[total % RECENT].1
                }
            };
            unite(winning.get_or_insert_with(|| vec![0; width]), contexts);
        }
        Ok(winning)
    }

    /// The contexts in which a split of `total`, with a smaller part up to `most`, is called lost.
    fn of_splits(
        &mut self,
        [total, most]: [usize; 2],
        monoid: &Monoid,
        product: impl Fn(usize, usize) -> usize,
        work: &mut LookUpCounter,
    ) -> Result<Vec<u64>, Stop> {
        let (order, of_heap) = (monoid.order(), &monoid.of_heap);
        work.spend(2 * most + order)?;
        let (mut is_option, mut contexts) = (vec![false; order], vec![0; order.div_ceil(64)]);
        for (&a, &b) in of_heap[1..=most].iter().zip(of_heap[..total].iter().rev()) {
            // Nearly every product was met before, and a load costs less than a store.
            let is_met = &mut is_option[product(a as usize, b as usize)];
            if !*is_met {
                *is_met = true;
            }
        }
        for option in (0..order).filter(|&element| is_option[element]) {
            work.spend(4 + contexts.len())?;
            self.learn(option, monoid, work)?;
            unite(&mut contexts, self.losing(option));
        }
        Ok(contexts)
    }

    /// The contexts, beside those `known`, in which a heap of a learnt element is *stuck*: called
    /// won, with no winning move of its own.
    #[inline]
    pub(super) fn newly_stuck(
        &self,
        element: usize,
        winning: &[u64],
        known: &[u64],
    ) -> impl Iterator<Item = usize> {
        let words = self.losing(element).iter().zip(winning).zip(known);
        members(words.map(|((losing, winning), known)| !(losing | winning | known)))
            .take_while(|&context| context < self.is_learnt.len())
    }
}
