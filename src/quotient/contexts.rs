//! The contexts in which a heap has a winning move.
//!
//! A *context* is the element of the rest of a position. W(h) holds each context in which some
//! option of the heap h is called lost.

use alloc::vec;
use alloc::vec::Vec;

use super::bits::{Relation, unite};
use super::monoid::{Monoid, Products};
use super::rules::{HeapRules, Leaves};
use super::work::{Stop, Work};

/// Heaps that lie close together share their splits, so this many families are remembered.
const RECENT: usize = 128;

#[derive(Clone)]
pub(super) struct Contexts {
    /// For each element, the contexts in which it is called lost.
    losing: Relation,
    /// Families of splits by their totals, with the contexts in which one of them is called lost.
    recent: Vec<Option<(Leaves, Vec<u64>)>>,
}

impl Contexts {
    pub(super) fn new(monoid: &Monoid, products: &Products, work: &mut Work) -> Result<Self, Stop> {
        let order = monoid.order();
        work.spend(order * order / 2)?;
        let mut losing = Relation::empty(order)?;
        for element in 0..order {
            for (word, cells) in
                losing.row_mut(element).iter_mut().zip(products.row(element).chunks(64))
            {
                let marks = cells.iter().map(|&product| monoid.loses[usize::from(product)]);
                *word = marks.rfold(0, |word, loses| word << 1 | u64::from(loses));
            }
        }
        Ok(Self { losing, recent: vec![None; RECENT] })
    }

    /// The contexts in which an element is called lost.
    #[inline]
    pub(super) fn losing(&self, element: usize) -> &[u64] {
        self.losing.row(element)
    }

    /// W(`heap`), or `None` if the heap has no move. The monoid need know only the smaller heaps.
    pub(super) fn winning(
        &mut self,
        rules: &impl HeapRules,
        heap: usize,
        (monoid, products): (&Monoid, &Products),
        work: &mut Work,
    ) -> Result<Option<Vec<u64>>, Stop> {
        let (mut winning, width) = (None, monoid.order().div_ceil(64));
        for leaves in rules.options(heap) {
            work.spend(16 + width)?;
            let contexts = match leaves {
                Leaves::Heap(left) => self.losing(monoid.of_heap[left] as usize),
                Leaves::Splits { total, most } => {
                    let slot = total % RECENT;
                    if self.recent[slot].as_ref().is_none_or(|(known, _)| *known != leaves) {
                        let parts =
                            (&monoid.of_heap[1..=most], &monoid.of_heap[total - most..total]);
                        self.recent[slot] = Some((leaves, self.of_splits(parts, products, work)?));
                    }
                    self.recent[slot].as_ref().map_or(&[][..], |(_, contexts)| contexts)
                }
            };
            unite(winning.get_or_insert_with(|| vec![0; width]), contexts);
        }
        Ok(winning)
    }

    /// The contexts in which a split is called lost. The first smaller part goes with the last
    /// larger one.
    fn of_splits(
        &self,
        (smaller, larger): (&[u32], &[u32]),
        products: &Products,
        work: &mut Work,
    ) -> Result<Vec<u64>, Stop> {
        let order = self.losing.order();
        let (mut is_option, mut contexts) = (vec![false; order], vec![0; order.div_ceil(64)]);
        for (&a, &b) in smaller.iter().zip(larger.iter().rev()) {
            is_option[products.get(a as usize, b as usize)] = true;
        }
        let mut options = 0;
        for option in (0..order).filter(|&element| is_option[element]) {
            unite(&mut contexts, self.losing(option));
            options += 1;
        }
        work.spend(smaller.len() + order + options * contexts.len())?;
        Ok(contexts)
    }

    /// Whether `known` holds each context in which a heap is *stuck*: called won, with no winning
    /// move of its own.
    pub(super) fn is_covered(&self, element: usize, winning: &[u64], known: &[u64]) -> bool {
        let words = self.losing(element).iter().zip(winning).zip(known);
        let covered: u32 =
            words.map(|((losing, winning), known)| (losing | winning | known).count_ones()).sum();
        covered as usize == self.losing.order()
    }
}
