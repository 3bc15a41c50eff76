//! The search for a position that is called won and has no winning move.
//!
//! A position X is *stuck in the context z* if Φ(X)·z is called won, and so is Φ(X′)·z for each
//! option X′. A move in X + h is in X or in h. So X + h is stuck in z just when X is stuck in
//! Φ(h)·z, and Φ(X)·z is not in W(h). That depends on X only through the pair (Φ(X), Φ(h)·z), and
//! there are finitely many pairs: a search over them covers any number of heaps.

use alloc::vec;
use alloc::vec::Vec;

use super::bits::{Relation, flip, has};
use super::monoid::{Monoid, Products};
use super::work::{Stop, Work, push};

#[derive(Clone, Copy)]
struct Pair {
    element: u16,
    context: u16,
}

/// The pairs of the stuck positions made of the heaps added so far.
#[derive(Clone)]
pub(super) struct Stuck {
    /// In the order of their least positions, so those of the empty position come first.
    pairs: Vec<Pair>,
    /// The contexts of each element. The empty position is left out, as it is rightly stuck, and
    /// would hide another position of the same element that is not.
    contexts: Relation,
}

impl Stuck {
    pub(super) fn new(monoid: &Monoid) -> Result<Self, Stop> {
        let won = (0..monoid.order()).filter(|&context| !monoid.loses[context]);
        let pairs = won.map(|context| Pair { element: 0, context: context as u16 }).collect();
        Ok(Self { pairs, contexts: Relation::empty(monoid.order())? })
    }

    pub(super) fn len(&self) -> usize {
        self.pairs.len()
    }

    /// The contexts in which a position of this element is stuck, if it has a move.
    #[inline]
    pub(super) fn contexts(&self, element: usize) -> &[u64] {
        self.contexts.row(element)
    }

    /// Adds any number of copies of a heap that has this element and wins in the contexts
    /// `winning`. It keeps only the pairs whose contexts are `wanted`, and tells `found` the place
    /// of the pair that each came from.
    ///
    /// If some position is stuck on its own, it gives the place of the pair that the least came
    /// from. Then, and on an error, it adds nothing.
    pub(super) fn add_heap(
        &mut self,
        (element, winning): (usize, &[u64]),
        wanted: impl Iterator<Item = usize>,
        products: &Products,
        work: &mut Work,
        mut found: impl FnMut(usize) -> Result<(), Stop>,
    ) -> Result<Option<usize>, Stop> {
        let (before, times) = (self.len(), products.row(element));
        let divisors = Divisors::new(times, wanted);
        let mut search = || {
            let (mut place, mut steps) = (0, 4 * times.len());
            while let Some(&pair) = self.pairs.get(place) {
                let sum = times[usize::from(pair.element)];
                for context in divisors.of(pair.context) {
                    steps += 4;
                    let (known, z) = (self.contexts.row_mut(sum.into()), context.into());
                    if has(known, z) || has(winning, products.get(pair.element.into(), z)) {
                        continue;
                    }
                    if context == 0 {
                        return work.spend(steps).map(|()| Some(place));
                    }
                    push(&mut self.pairs, Pair { element: sum, context })?;
                    flip(known, z);
                    found(place)?;
                    steps += 8;
                }
                (place, steps) = (place + 1, steps + 2);
                if steps > 1 << 16 {
                    work.spend(core::mem::take(&mut steps))?;
                }
            }
            work.spend(steps).map(|()| None)
        };
        let failure = search();
        if failure != Ok(None) {
            for Pair { element, context } in self.pairs.drain(before..) {
                flip(self.contexts.row_mut(element.into()), context.into());
            }
        }
        failure
    }
}

/// For each element, a linked list of the contexts that a heap multiplies to it.
struct Divisors {
    first: Vec<u16>,
    next: Vec<u16>,
}

impl Divisors {
    /// No monoid has so many elements that this is one.
    const END: u16 = u16::MAX;

    fn new(times: &[u16], contexts: impl Iterator<Item = usize>) -> Self {
        let (mut first, mut next) = (vec![Self::END; times.len()], vec![Self::END; times.len()]);
        for context in contexts {
            next[context] =
                core::mem::replace(&mut first[usize::from(times[context])], context as u16);
        }
        Self { first, next }
    }

    #[inline]
    fn of(&self, product: u16) -> impl Iterator<Item = u16> {
        let link = |context: u16| Some(context).filter(|&context| context != Self::END);
        core::iter::successors(link(self.first[usize::from(product)]), move |&context| {
            link(self.next[usize::from(context)])
        })
    }
}
