//! The search for a position that is called won and has no winning move.
//!
//! A position X is *stuck in the context z* if Φ(X)·z is called won, and so is Φ(X′)·z for each
//! option X′. A move in X + h is in X or in h. So X + h is stuck in z just when X is stuck in
//! Φ(h)·z, and Φ(X)·z is not in W(h). Both conditions depend on X only through the pair (Φ(X),
//! Φ(h)·z), and there are finitely many pairs: a search over them covers any number of heaps.
//!
//! Adding a heap keeps the product of the pair, the *total*. So each total has a search of its own, and a
//! heap need join only the searches to which it can bring a new pair.

use alloc::vec;
use alloc::vec::Vec;
use core::{iter, mem};

use super::relation::Relation;
use super::work::{LookUpCounter, Stop, push};
use crate::theory::bits::{has, insert, members};

#[derive(Clone, Copy)]
struct Pair<T> {
    element: u16,
    context: u16,
    trail: T,
}

/// The pairs of the stuck positions made of the heaps added so far. Each keeps a trail of type `T`.
#[derive(Clone)]
pub(super) struct Stuck<T> {
    /// By total, in the order of their least positions. The first pair is the empty position's.
    pairs: Vec<Vec<Pair<T>>>,
    /// The contexts of each element. The empty position is left out, as it is rightly stuck, and
    /// would hide another position of the same element that is not.
    contexts: Relation,
    bytes: u64,
}

impl<T: Copy + Default> Stuck<T> {
    pub(super) fn new(order: usize) -> Result<Self, Stop> {
        Ok(Self { pairs: vec![Vec::new(); order], contexts: Relation::empty(order)?, bytes: 0 })
    }

    /// The contexts in which a position of this element is stuck, if it has a move.
    #[inline]
    pub(super) fn contexts(&self, element: usize) -> &[u64] {
        self.contexts.row(element)
    }

    pub(super) fn trail(&self, total: usize, place: usize) -> T {
        self.pairs[total][place].trail
    }

    /// Adds any number of copies of a heap to the positions of a total that is called won. `trail`
    /// makes a new pair's trail from the place of the pair that it came from.
    ///
    /// The search stops at the least position that is stuck on its own, and gives its trail.
    pub(super) fn add(
        &mut self,
        heap: &Addition<'_>,
        total: usize,
        product: impl Fn(usize, usize) -> usize,
        work: &mut LookUpCounter,
        trail: impl Fn(usize) -> T,
    ) -> Result<Option<T>, Stop> {
        let (pairs, mut place, mut look_ups) = (&mut self.pairs[total], 0, 16);
        if pairs.is_empty() {
            push(pairs, Pair { element: 0, context: total as u16, trail: T::default() })?;
        }
        let before = pairs.len();
        while let Some(&pair) = pairs.get(place) {
            for context in heap.divisors(pair.context) {
                look_ups += 6;
                let element = heap.times[usize::from(pair.element)];
                let (known, z) = (self.contexts.row_mut(element.into()), context.into());
                if has(known, z) || has(heap.winning, product(pair.element.into(), z)) {
                    continue;
                }
                if context == 0 {
                    return work.spend(look_ups).map(|()| Some(trail(place)));
                }
                push(pairs, Pair { element, context, trail: trail(place) })?;
                insert(known, z);
                look_ups += 12;
            }
            (place, look_ups) = (place + 1, look_ups + 2);
        }
        self.bytes += ((pairs.len() - before) * size_of::<Pair<T>>()) as u64;
        if self.bytes > work.max_pair_bytes() {
            return Err(Stop::Order);
        }
        work.spend(look_ups).map(|()| None)
    }
}

/// The distinct products of a heap with these contexts.
pub(super) fn totals(times: &[u16], contexts: impl Iterator<Item = usize>) -> Vec<usize> {
    let mut totals = Vec::new();
    for context in contexts {
        totals.resize(times.len().div_ceil(64), 0);
        insert(&mut totals, times[context].into());
    }
    members(totals.into_iter()).collect()
}

/// A heap, as the search needs it.
pub(super) struct Addition<'a> {
    /// The heap's product with each element.
    times: &'a [u16],
    winning: &'a [u64],
    /// For each element, a linked list of the contexts whose product with the heap is that element.
    first: Vec<u16>,
    next: Vec<u16>,
}

impl<'a> Addition<'a> {
    /// Ends a linked list. No monoid has an element with so high a number.
    const END: u16 = u16::MAX;

    /// The search will keep only the pairs that have one of these distinct `contexts`.
    pub(super) fn new(
        times: &'a [u16],
        winning: &'a [u64],
        contexts: impl Iterator<Item = usize>,
    ) -> Self {
        let (mut first, mut next) = (vec![Self::END; times.len()], vec![Self::END; times.len()]);
        for context in contexts {
            next[context] = mem::replace(&mut first[usize::from(times[context])], context as u16);
        }
        Self { times, winning, first, next }
    }

    #[inline]
    fn divisors(&self, product: u16) -> impl Iterator<Item = u16> {
        let link = |context: u16| Some(context).filter(|&context| context != Self::END);
        iter::successors(link(self.first[usize::from(product)]), move |&context| {
            link(self.next[usize::from(context)])
        })
    }
}
