//! What Wythoff's game and its relatives share: two heaps, and one losing partner for each size.

mod lists;

use num_bigint::BigUint;

pub(in crate::games) use self::lists::{all_pairs, p_positions};
use super::take::{TakePair, cut};
use crate::size::{Amount, Arith, HeapSize, Span};

/// The losing pairs of a two-heap game, each with its smaller heap first.
pub(in crate::games) trait Pairs<N: HeapSize> {
    /// Both heaps rise strictly with the index, which starts at 0.
    fn nth_pair(&self, index: &N) -> Option<[N; 2]>;

    /// The one heap that loses beside this one.
    fn partner_of(&self, heap: &N) -> Option<N>;

    /// The indices of all pairs that a move in both heaps could reach, from heaps `gap` apart.
    fn indices_near(&self, gap: N) -> [Option<N>; 2];

    /// The index of the pair whose heaps are `gap` apart, if there is such a pair.
    fn index_of(&self, gap: N) -> Option<N> {
        self.indices_near(gap).into_iter().flatten().min()
    }

    /// Whether a move may take amounts this far apart from the two heaps.
    fn allows(&self, skew: &N) -> bool;
}

pub(in crate::games) fn within<N: HeapSize>([x, y]: &[N; 2]) -> impl Iterator<Item = [N; 2]> {
    Span::up_to(x).flat_map(move |a| Span::up_to(y).map(move |b| [a.clone(), b]))
}

pub(in crate::games) fn one_heap_moves<N: HeapSize>(
    [x, y]: &[N; 2],
) -> impl Iterator<Item = TakePair<N>> {
    Span::takes(x).map(TakePair::from_first).chain(Span::takes(y).map(TakePair::from_second))
}

pub(in crate::games) fn winning_moves<N: HeapSize>(
    game: &(impl Pairs<N> + ?Sized),
    [x, y]: &[N; 2],
) -> impl Iterator<Item = TakePair<N>> {
    let first = game.partner_of(y).and_then(|left| cut(x, &left)).map(TakePair::from_first);
    let second = game.partner_of(x).and_then(|left| cut(y, &left)).map(TakePair::from_second);
    let leave = |a: &N, b: &N| {
        let take = TakePair { first: cut(x, a)?, second: cut(y, b)? };
        game.allows(&take.first.distance(&take.second)).then_some(take)
    };
    let [[p, q], [r, s]] = game.indices_near(x.distance(y)).map(|index| {
        match index.and_then(|index| game.nth_pair(&index)) {
            Some([a, b]) => [leave(&a, &b), leave(&b, &a).filter(|_| a != b)],
            None => [None, None],
        }
    });
    let mut both = [p, q, r, s];
    both.sort_unstable();
    [first, second].into_iter().chain(both).flatten()
}

/// How many items `p_positions` has: the pairs and their mirror images, less any that is its own.
pub(in crate::games) fn count<N: HeapSize>(
    game: &(impl Pairs<N> + ?Sized),
    [x, y]: &[N; 2],
) -> Amount {
    let near_diagonal = game.indices_near(N::zero()).into_iter().flatten();
    let level = near_diagonal.filter_map(|index| game.nth_pair(&index));
    let twice = level.filter(|[a, b]| a == b && a <= x.min(y)).count();
    (count_within(game, [x, y]) + count_within(game, [y, x]) - twice).into()
}

/// The first index whose pair is not within `limit`. The pairs lie along a line, so interpolation
/// finds it in a few steps at any size.
fn count_within<N: HeapSize>(game: &(impl Pairs<N> + ?Sized), limit: [&N; 2]) -> BigUint {
    let big = |heap: &N| heap.as_big().into_owned();
    let pair = |index: &BigUint| Some(game.nth_pair(&index.cast()?)?.each_ref().map(big));
    let [x, y] = limit.map(big);
    let fits = |[a, b]: &[BigUint; 2]| *a <= x && *b <= y;

    // The pair at `low` fits, and that at `high` does not: no heap is below its index.
    let (mut low, mut high) = (BigUint::ZERO, (&x).min(&y) + 1u8);
    let Some(mut inside) = pair(&low).filter(fits) else { return low };
    let mut outside = pair(&high);
    while &low + 1u8 < high {
        let range = &high - &low;
        let jump = match (&inside, &outside) {
            ([a, b], Some([c, d])) => {
                (&range * (&x - a) / (c - a)).min(&range * (&y - b) / (d - b))
            }
            (_, None) => range >> 1,
        };
        let index = &low + jump.max(BigUint::one());
        match pair(&index) {
            Some(found) if fits(&found) => (low, inside) = (index, found),
            found => (high, outside) = (index, found),
        }
    }
    high
}
