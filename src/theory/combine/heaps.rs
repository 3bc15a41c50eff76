//! Any number of one game.

use alloc::string::ToString;
use alloc::vec;
use alloc::vec::Vec;
use core::borrow::Borrow;
use core::fmt;

use super::by_values::{by_checked_values, value_of};
use crate::size::HeapSize;
use crate::theory::fallible::{flatten, until_error};
use crate::theory::product::lexicographic;
use crate::theory::{
    Census, Checked, Game, Grundy, IllegalMove, Internal, LimitError, Nimber, NormalPlay, Ordinal,
    Outcome, Owned, QueryError, Rules, Window, census, or_panic,
};

/// Any number of positions of one game, side by side. A turn is a move in one of them.
///
/// The value is the xor of the heaps' values, and the winning moves come from
/// [`Grundy::moves_to_value`], so each query costs a query or two of each heap. To use one table
/// or solver in several places, pass a reference: `Heaps(&table)`.
///
/// # Example: several heaps, take 1 to 3
///
/// ```
/// use impartial::{Bash, Game, Heaps, InHeap, Outcome};
///
/// let game = Heaps(Bash::new(3));
/// assert_eq!(game.outcome(&[4, 4, 4]), Outcome::Lose);
/// assert_eq!(game.winning_move(&[4, 1]), Some(InHeap { heap: 0, mv: 3 }));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[doc(alias = "piles")]
pub struct Heaps<G>(pub G);

/// A move in one of several [`Heaps`].
///
/// A move that is a bare number may be a take, or the heap that is left, so it prints as "play 2".
/// Where it is a take, [`Take::from`](crate::Take) says so.
///
/// # Example
///
/// ```
/// use impartial::{Bash, Heaps, InHeap, Rules, Take};
///
/// let mv = InHeap { heap: 1, mv: 2 };
/// assert_eq!(Heaps(Bash::new(3)).after(&[5, 7], &mv), Ok(vec![5, 5]));
/// assert_eq!(mv.to_string(), "play 2 in the 2nd heap");
/// assert_eq!(Take::from(mv).to_string(), "take 2 from the 2nd heap");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct InHeap<M> {
    /// Which heap, counted from 0.
    pub heap: usize,
    /// The move in that heap.
    pub mv: M,
}

impl<M: fmt::Display> fmt::Display for InHeap<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (heap, mv) = (Ordinal(self.heap), self.mv.to_string());
        if mv.bytes().all(|byte| byte.is_ascii_digit()) {
            write!(f, "play {mv} in the {heap} heap")
        } else {
            write!(f, "in the {heap} heap: {mv}")
        }
    }
}

/// The moves that `moves_of` gives for each heap, heap by heap.
pub(crate) fn each_heap<'a, T, I: IntoIterator>(
    heaps: &'a [T],
    moves_of: impl Fn(&'a T) -> I,
) -> impl Iterator<Item = InHeap<I::Item>> {
    heaps.iter().enumerate().flat_map(move |(heap, position)| {
        moves_of(position).into_iter().map(move |mv| InHeap { heap, mv })
    })
}

impl<G: Rules<Convention = NormalPlay>> Rules for Heaps<G> {
    type Position = [Owned<G>];
    type Move = InHeap<G::Move>;
    type Convention = NormalPlay;

    fn moves(&self, heaps: &[Owned<G>]) -> impl Iterator<Item = Self::Move> {
        each_heap(heaps, |heap| self.0.moves(heap.borrow()))
    }

    fn play_unchecked(&self, heaps: &mut Vec<Owned<G>>, mv: &Self::Move) {
        self.0.play_unchecked(&mut heaps[mv.heap], &mv.mv);
    }

    fn check_move(&self, heaps: &[Owned<G>], mv: &Self::Move) -> Result<(), IllegalMove> {
        self.0.check_move(IllegalMove::find_heap(heaps, mv.heap)?.borrow(), &mv.mv)
    }

    fn positions(&self, limit: &[Owned<G>]) -> impl Iterator<Item = Vec<Owned<G>>> {
        lexicographic(limit.len(), (), |index, ()| {
            self.0.positions(limit[index].borrow()).map(|heap| (heap, ()))
        })
    }

    fn parts(&self, heaps: &[Owned<G>]) -> Option<Vec<Vec<Owned<G>>>> {
        let parts_of =
            |heap: &Owned<G>| self.0.parts(heap.borrow()).unwrap_or_else(|| vec![heap.clone()]);
        Some(heaps.iter().flat_map(parts_of).map(|part| vec![part]).collect())
    }

    fn canonicalize(&self, heaps: &mut Vec<Owned<G>>) {
        heaps.iter_mut().for_each(|heap| self.0.canonicalize(heap));
        heaps.sort_unstable();
    }

    fn canonicalize_is_symmetry(&self) -> bool {
        self.0.canonicalize_is_symmetry()
    }

    fn apply_symmetry(&self, heaps: &mut Vec<Owned<G>>, _: Internal) {
        heaps.iter_mut().for_each(|heap| self.0.apply_symmetry(heap, Internal));
        heaps.sort_unstable();
    }

    fn check_position(&self, heaps: &[Owned<G>]) -> Result<(), LimitError> {
        heaps.iter().try_for_each(|heap| self.0.check_position(heap.borrow()))
    }

    fn owned_bytes(&self, heaps: &[Owned<G>]) -> Option<u64> {
        heaps.iter().try_fold(size_of_val(heaps) as u64, |bytes, heap| {
            Some(bytes.saturating_add(self.0.owned_bytes(heap.borrow())?))
        })
    }

    fn positions_are_lazy(&self) -> bool {
        self.0.positions_are_lazy()
    }

    fn check_list(&self, limit: &[Owned<G>], _: Internal) -> Result<(), LimitError> {
        limit.iter().try_for_each(|heap| self.0.check_list(heap.borrow(), Internal))
    }

    fn capped_moves(&self, heaps: &[Owned<G>], _: Internal) -> impl Iterator<Item = Self::Move> {
        each_heap(heaps, |heap| self.0.capped_moves(heap.borrow(), Internal))
    }

    fn fitting_moves(&self, heaps: &[Owned<G>], _: Internal) -> impl Iterator<Item = Self::Move> {
        each_heap(heaps, |heap| self.0.fitting_moves(heap.borrow(), Internal))
    }

    fn check_fit(
        &self,
        heaps: &[Owned<G>],
        mv: &Self::Move,
        _: Internal,
    ) -> Result<(), LimitError> {
        self.0.check_fit(heaps[mv.heap].borrow(), &mv.mv, Internal)
    }
}

impl<G: Grundy> Game for Heaps<G> {
    by_checked_values!(Game);

    fn check_query(&self, heaps: &[Owned<G>], _: Internal) -> Result<(), LimitError> {
        heaps.iter().try_for_each(|heap| self.0.check_query(heap.borrow(), Internal))
    }
}

impl<G: Grundy> Grundy for Heaps<G> {
    type Value = G::Value;

    #[inline]
    fn grundy(&self, heaps: &[Owned<G>]) -> Nimber<G::Value> {
        heaps.iter().map(|heap| self.0.grundy(heap.borrow())).sum()
    }

    fn checked_grundy(&self, heaps: &[Owned<G>]) -> Result<Nimber<G::Value>, QueryError> {
        heaps.iter().map(|heap| self.0.checked_grundy(heap.borrow())).sum()
    }

    fn moves_to_wide_value<V: HeapSize>(
        &self,
        heaps: &[Owned<G>],
        value: Nimber<V>,
        _: Internal,
    ) -> impl Iterator<Item = Result<Self::Move, QueryError>> {
        let total: Result<Nimber<V>, _> = heaps.iter().map(|heap| value_of(&self.0, heap)).sum();
        until_error(flatten(total.map(|total| {
            let change = total + value;
            // No move keeps a heap's value, so there is nothing to look for.
            let heaps = if change == Nimber::zero() { &[] } else { heaps };
            let moves = each_heap(heaps, move |heap| {
                let target = value_of(&self.0, heap).map(|own| own + change.clone());
                flatten(target.map(|to| self.0.moves_to_wide_value(heap.borrow(), to, Internal)))
            });
            moves.map(|InHeap { heap, mv }| Ok(InHeap { heap, mv: mv? }))
        })))
    }

    fn census(&self, _: Internal) -> impl Census<[Owned<G>], G::Value> {
        census::row(self.0.census(Internal))
    }

    by_checked_values!(Grundy);
}
