//! What Wythoff's game and its relatives share: two heaps, and one losing partner for each size.

use core::iter;

use super::TakePair;
use crate::games::nim::cut;
use crate::size::{HeapSize, Span};

/// The losing pairs of a two-heap game, each with its smaller heap first.
pub(in crate::games) trait Pairs<N: HeapSize> {
    /// Both heaps rise with the index, which starts at 0.
    fn nth_pair(&self, index: &N) -> Option<[N; 2]>;

    /// The one heap that loses beside this one.
    fn partner_of(&self, heap: &N) -> Option<N>;

    /// The indices of all pairs that a move in both heaps could reach, from heaps `gap` apart.
    fn indices_near(&self, gap: N) -> [Option<N>; 2];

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

pub(in crate::games) fn all_pairs<N: HeapSize>(
    game: impl Fn(&N) -> Option<[N; 2]>,
) -> impl Iterator<Item = [N; 2]> {
    iter::successors(Some(N::zero()), N::successor).map_while(move |index| game(&index)).fuse()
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

/// The pairs and their mirror images each ascend, so one merge puts them in order.
pub(in crate::games) fn p_positions<N: HeapSize>(
    game: &(impl Pairs<N> + ?Sized),
    [x, y]: &[N; 2],
) -> impl Iterator<Item = [N; 2]> {
    let pairs = || all_pairs(|index| game.nth_pair(index));
    let fits = move |[a, b]: &[N; 2]| a <= x && b <= y;
    let mut rising = pairs().take_while(fits).peekable();
    let mut falling =
        pairs().filter(|[a, b]| a != b).map(|[a, b]| [b, a]).take_while(fits).peekable();
    iter::from_fn(move || {
        falling
            .next_if(|mirror| rising.peek().is_none_or(|pair| mirror < pair))
            .or_else(|| rising.next())
    })
}
