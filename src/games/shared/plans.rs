//! The fastest win and the longest defence, from the remoteness of a game's losing positions.

use super::pairs::{self, Pairs};
use super::{Take, TakePair};
use crate::size::{Amount, HeapSize};
use crate::theory::Plan;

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

/// For two heaps: pair k lasts 2k + `extra` turns, and its longest defence takes one token.
pub(in crate::games) fn by_pairs<N: HeapSize>(
    game: &(impl Pairs<N> + ?Sized),
    heaps @ [x, y]: &[N; 2],
    extra: u8,
) -> Plan<TakePair<N>> {
    let after = |heaps: &[N; 2], take: &TakePair<N>| {
        let mut left = heaps.clone();
        take.apply(&mut left);
        left
    };
    let fastest = |heaps: &[N; 2]| {
        Plan::fastest(pairs::winning_moves(game, heaps), |take| {
            let [a, b] = after(heaps, take);
            // Of the pairs near a pair's own difference, it is the first.
            let index = game.indices_near(a.distance(&b)).into_iter().flatten().min();
            index.map_or(Amount::ZERO, |k| Amount::of(&k).plus(&k)).plus(&extra)
        })
    };
    let slowest = || {
        let takes = [(x, TakePair::from_first(N::one())), (y, TakePair::from_second(N::one()))];
        let plans = takes.into_iter().filter(|(heap, _)| !heap.is_zero()).map(|(_, take)| {
            let reply = fastest(&after(heaps, &take)).unwrap_or(Plan::OVER);
            Plan { turns: reply.turns.plus(&1u8), mv: Some(take) }
        });
        plans.max_by(|a, b| a.turns.cmp(&b.turns))
    };
    fastest(heaps).or_else(slowest).unwrap_or(Plan::OVER)
}
