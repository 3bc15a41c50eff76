//! The lists of losing pairs. Each pair follows from its index, so `nth` jumps.

use super::Pairs;
use crate::size::{Arith, HeapSize};

/// The pairs from index 0 on, until one does not fit the width.
pub(in crate::games) fn all_pairs<N: HeapSize>(
    pair: impl Fn(&N) -> Option<[N; 2]>,
) -> impl Iterator<Item = [N; 2]> {
    ByIndex { pair, index: Some(N::zero()) }
}

struct ByIndex<N, F> {
    pair: F,
    index: Option<N>,
}

impl<N: HeapSize, F: Fn(&N) -> Option<[N; 2]>> Iterator for ByIndex<N, F> {
    type Item = [N; 2];

    #[inline]
    fn next(&mut self) -> Option<[N; 2]> {
        let index = self.index.take()?;
        (self.pair)(&index).inspect(|_| self.index = index.successor())
    }

    fn nth(&mut self, skipped: usize) -> Option<[N; 2]> {
        self.index = self.index.take()?.plus(&skipped.cast()?);
        self.next()
    }
}

/// The pairs and their mirror images each ascend, so one merge puts them in order.
pub(in crate::games) fn p_positions<N: HeapSize>(
    game: &(impl Pairs<N> + ?Sized),
    limit: &[N; 2],
) -> impl Iterator<Item = [N; 2]> {
    let mut merge = Merge { game, limit, pair: None, mirror: None };
    (merge.pair, merge.mirror) = (merge.pair_at(N::zero()), merge.mirror_from(N::zero()));
    merge
}

/// A position and the index of its pair, or `None` past the limit.
type Head<N> = Option<([N; 2], N)>;

struct Merge<'g, 'l, N, G: ?Sized> {
    game: &'g G,
    limit: &'l [N; 2],
    pair: Head<N>,
    mirror: Head<N>,
}

/// Whether the pair is listed before the mirror image.
#[inline]
fn precedes<N: HeapSize>(pair: &Head<N>, mirror: &Head<N>) -> bool {
    pair.as_ref().is_some_and(|pair| mirror.as_ref().is_none_or(|mirror| pair.0 < mirror.0))
}

impl<N: HeapSize, G: Pairs<N> + ?Sized> Merge<'_, '_, N, G> {
    #[inline]
    fn within(&self, heaps: [N; 2], index: N) -> Head<N> {
        (heaps[0] <= self.limit[0] && heaps[1] <= self.limit[1]).then_some((heaps, index))
    }

    #[inline]
    fn pair_at(&self, index: N) -> Head<N> {
        self.within(self.game.nth_pair(&index)?, index)
    }

    /// A pair of equal heaps is its own mirror image, and is passed over.
    #[inline]
    fn mirror_from(&self, mut index: N) -> Head<N> {
        loop {
            match self.game.nth_pair(&index)? {
                [a, b] if a == b => index = index.successor()?,
                [a, b] => return self.within([b, a], index),
            }
        }
    }
}

impl<N: HeapSize, G: Pairs<N> + ?Sized> Iterator for Merge<'_, '_, N, G> {
    type Item = [N; 2];

    #[inline]
    fn next(&mut self) -> Option<[N; 2]> {
        if precedes(&self.pair, &self.mirror) {
            let (heaps, index) = self.pair.take()?;
            self.pair = index.successor().and_then(|index| self.pair_at(index));
            Some(heaps)
        } else {
            let (heaps, index) = self.mirror.take()?;
            self.mirror = index.successor().and_then(|index| self.mirror_from(index));
            Some(heaps)
        }
    }

    fn nth(&mut self, skipped: usize) -> Option<[N; 2]> {
        // After two items no pair of equal heaps lies ahead, so the indices have no gap.
        (0..skipped.min(2)).try_for_each(|_| self.next().map(drop))?;
        let skipped = skipped.saturating_sub(2);
        let ahead = |head: &Head<N>, count: usize| head.as_ref()?.1.plus(&count.cast()?);
        let pair = |count| self.pair_at(ahead(&self.pair, count)?);
        let mirror = |count| self.mirror_from(ahead(&self.mirror, count)?);
        // Find by halving how many of the skipped items are pairs. The rest are mirror images.
        let (mut low, mut high) = (0, skipped);
        while low < high {
            let middle = low + (high - low) / 2;
            if precedes(&pair(middle), &mirror(skipped - middle - 1)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        (self.pair, self.mirror) = (pair(low), mirror(skipped - low));
        self.next()
    }
}
