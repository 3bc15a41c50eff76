//! The fastest win and the longest defence, from the remoteness of a game's losing positions.

use super::pairs::{self, Pairs};
use super::{Take, TakePair};
use crate::size::{Amount, HeapSize};
use crate::theory::{Outcome, Plan};

/// Takes 1 from the heap whose residue has the lowest set bit, so that the reply gains no more.
pub(in crate::games) fn slowest_take<N: HeapSize>(
    residues: impl Iterator<Item = N>,
) -> Option<Take<N>> {
    let lowest_bit = |residue: N| Some(residue.checked_minus(&N::one())?.xor(&residue).bit_len());
    let bits =
        residues.enumerate().filter_map(|(heap, residue)| Some((lowest_bit(residue)?, heap)));
    bits.min().map(|(_, heap)| Take { heap, count: N::one() })
}

/// For misère Nim on the heaps' residues: a loss lasts the sum of the heaps' weights, less 1 if
/// some residue exceeds 1.
pub(in crate::games) fn by_weights<N: HeapSize>(
    heaps: &[N],
    winning: impl Iterator<Item = Take<N>>,
    residue: impl Fn(&N) -> N,
    weight: impl Fn(&N) -> N,
) -> Plan<Take<N>> {
    let is_large = |heap: &N| usize::from(residue(heap) > N::one());
    let total = heaps.iter().fold(Amount::ZERO, |total, heap| total.plus(&weight(heap)));
    let large: usize = heaps.iter().map(is_large).sum();
    let lasts = |total: Amount, large: usize| total.minus(&u8::from(large > 0));
    let leaves = |take: &Take<N>| {
        let (old, new) = (&heaps[take.heap], heaps[take.heap].minus(&take.count));
        let total = total.clone().minus(&weight(old)).plus(&weight(&new));
        lasts(total, large - is_large(old) + is_large(&new))
    };
    Plan::fastest(winning, leaves).unwrap_or_else(|| Plan {
        turns: lasts(total, large),
        mv: slowest_take(heaps.iter().map(&residue)),
    })
}

/// For two heaps: pair k lasts 2k turns, and one more under misère play.
pub(in crate::games) fn by_pairs<N: HeapSize>(
    game: &(impl Pairs<N> + ?Sized),
    heaps @ [x, y]: &[N; 2],
    outcome: Outcome,
    is_misere: bool,
) -> Plan<TakePair<N>> {
    let lasts = |[a, b]: &[N; 2]| {
        let index = game.index_of(a.distance(b)).expect("the heaps are a losing pair");
        Amount::of(&index).plus(&index).plus(&u8::from(is_misere))
    };
    if outcome.is_win() {
        let leaves = |take: &TakePair<N>| lasts(&[x.minus(&take.first), y.minus(&take.second)]);
        return Plan::fastest(pairs::winning_moves(game, heaps), leaves).unwrap_or(Plan::OVER);
    }
    // The loser takes 1 from the larger heap. But under misère play (3, 4) would fall to (0, 1).
    let from_smaller = is_misere && (x.min(y), x.max(y)) == (&3.into(), &5.into());
    let take = if (x > y) != from_smaller { TakePair::from_first } else { TakePair::from_second };
    Plan { turns: lasts(heaps), mv: (!x.max(y).is_zero()).then(|| take(N::one())) }
}
