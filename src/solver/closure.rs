//! Rules written as one closure.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt::{self, Debug};
use core::hash::Hash;
use core::marker::PhantomData;

use crate::theory::heaps::each_heap;
use crate::theory::{InHeap, Internal, LimitError, NormalPlay, Rules, or_panic};

/// A search holds several copies of a move's parts, and these must fit its default memory.
const MAX_PARTS: usize = 1 << 22;

/// Rules given as a closure from a position to the positions one move away.
///
/// A move is the position that it leaves, so one that the closure lists twice is two moves.
/// [`Solver::from_fn`](crate::Solver::from_fn) makes these for you; name the type to wrap it, as in
/// [`Misere`](crate::Misere). The closure's list cannot borrow from the position: use `move`, or
/// collect a `Vec`.
///
/// # Example: take 1 or 2, and the last token loses
///
/// ```
/// use impartial::{Game, Misere, Solver, Successors};
///
/// let rules = Successors::new(|&n: &u64| (1..=2).filter_map(move |take| n.checked_sub(take)));
/// assert!(Solver::new(Misere(rules)).p_positions(&10).eq([1, 4, 7, 10]));
/// ```
#[derive(Clone, Copy)]
pub struct Successors<P, F> {
    successors: F,
    position: PhantomData<fn(&P) -> P>,
}

impl<P, F: Fn(&P) -> I, I: IntoIterator<Item = P>> Successors<P, F> {
    /// Normal-play rules. The closure must give the same list whenever it is given the same
    /// position.
    #[must_use]
    pub const fn new(successors: F) -> Self {
        Self { successors, position: PhantomData }
    }
}

impl<P, F, I> Rules for Successors<P, F>
where
    P: Clone + Ord + Hash + Debug + 'static,
    F: Fn(&P) -> I,
    I: IntoIterator<Item = P>,
{
    type Position = P;
    type Move = P;
    type Convention = NormalPlay;

    #[inline]
    fn moves(&self, position: &P) -> impl Iterator<Item = P> {
        (self.successors)(position).into_iter()
    }

    #[inline]
    fn play_unchecked(&self, position: &mut P, next: &P) {
        position.clone_from(next);
    }
}

/// Rules in which a move replaces one part by any number of independent parts.
///
/// The closure gives, for one part, each list of parts that a move can leave of it. A position is
/// a slice of parts, and a move names the part and what replaces it. Under normal play a
/// [`Solver`](crate::Solver) solves each part once.
///
/// # Panics
///
/// A move may leave 2²² parts. Past that [`moves`](Rules::moves) panics, and a solver's `checked_`
/// methods fail. Under normal play two equal parts cancel, so the closure may leave them out.
///
/// # Example: split a heap into two unequal ones
///
/// ```
/// use impartial::{Game, Grundy, InHeap, Nimber, Solver, Splitting};
///
/// let rules = Splitting::new(|&n: &u64| (1..n.div_ceil(2)).map(move |a| [a, n - a]));
/// let solver = Solver::new(rules);
/// assert_eq!(solver.grundy(&[1222]), Nimber(0));
/// assert_eq!(solver.winning_move(&[4, 5]), Some(InHeap { heap: 1, mv: vec![1, 4] }));
/// ```
#[derive(Clone, Copy)]
pub struct Splitting<P, F> {
    splits: F,
    part: PhantomData<fn(&P) -> P>,
}

impl<P, F: Fn(&P) -> I, I: IntoIterator<Item: IntoIterator<Item = P>>> Splitting<P, F> {
    /// Normal-play rules. The closure must give the same lists whenever it is given the same part.
    #[must_use]
    pub const fn new(splits: F) -> Self {
        Self { splits, part: PhantomData }
    }
}

impl<P, F, I> Rules for Splitting<P, F>
where
    P: Clone + Ord + Hash + Debug + 'static,
    F: Fn(&P) -> I,
    I: IntoIterator<Item: IntoIterator<Item = P>>,
{
    type Position = [P];
    type Move = InHeap<Vec<P>>;
    type Convention = NormalPlay;

    fn moves(&self, parts: &[P]) -> impl Iterator<Item = Self::Move> {
        let moves = self.capped_moves(parts, Internal);
        moves.inspect(|mv| or_panic(self.check_fit(parts, mv, Internal)))
    }

    fn play_unchecked(&self, parts: &mut Vec<P>, InHeap { heap, mv }: &Self::Move) {
        parts.splice(*heap..=*heap, mv.iter().cloned());
    }

    fn parts(&self, parts: &[P]) -> Option<Vec<Vec<P>>> {
        Some(parts.iter().map(|part| vec![part.clone()]).collect())
    }

    fn canonicalize(&self, parts: &mut Vec<P>) {
        parts.sort_unstable();
    }

    fn canonicalize_is_symmetry(&self) -> bool {
        true
    }

    fn capped_moves(&self, parts: &[P], _: Internal) -> impl Iterator<Item = Self::Move> {
        let capped = |left: I::Item| Vec::from_iter(left.into_iter().take(MAX_PARTS + 1));
        each_heap(parts, move |part| (self.splits)(part).into_iter().map(capped))
    }

    fn check_fit(&self, _: &[P], mv: &Self::Move, _: Internal) -> Result<(), LimitError> {
        let too_many = LimitError::TooManyParts { max_parts: MAX_PARTS as u64 };
        if mv.mv.len() > MAX_PARTS { Err(too_many) } else { Ok(()) }
    }
}

impl<P, F> Debug for Successors<P, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Successors").finish_non_exhaustive()
    }
}

impl<P, F> Debug for Splitting<P, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Splitting").finish_non_exhaustive()
    }
}
