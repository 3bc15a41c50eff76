//! Rules as text on a board, where those of one heap take any number of heaps side by side.

use alloc::vec::Vec;
use core::slice::Chunks;

use crate::any::moves::AnyMove;
use crate::size::{Amount, HeapSize};
use crate::theory::fallible::{flatten, until_error};
use crate::theory::{
    Census, Checked, Game, Grundy, IllegalMove, Internal, LimitError, Nimber, NormalPlay, Outcome,
    Rules, Window, count, lazy_positions, or_panic, product,
};

/// Rules of `width` heaps, or their values. A board's heaps are cut into *parts* of `width` heaps each.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(in crate::any) struct Row<G> {
    pub(in crate::any) game: G,
    pub(super) width: usize,
}

impl<G> Row<G> {
    /// Whether a board with this many heaps is a sum, and not one position of the rules.
    pub(super) const fn is_sum(&self, heaps: usize) -> bool {
        heaps != self.width
    }

    /// The same row of another form of the game.
    pub(super) const fn of<H>(&self, game: H) -> Row<H> {
        Row { game, width: self.width }
    }

    pub(super) fn cut<'a, N>(&self, heaps: &'a [N]) -> Chunks<'a, N> {
        heaps.chunks(self.width)
    }

    /// The move after which the part at index `heap` is `left`. A list that was cut short, before a heap too large
    /// for `N`, stays cut short.
    pub(super) fn placed<N>(&self, heaps: &[N], heap: usize, mut left: Vec<N>) -> AnyMove<N> {
        match left.pop_if(|_| self.is_sum(heaps.len())) {
            Some(left) => AnyMove::LeaveIn { heap, left },
            None => AnyMove::Leave(left),
        }
    }

    fn each_part<'a, N, I: Iterator<Item = Vec<N>>>(
        &self,
        heaps: &'a [N],
        moves: impl Fn(&'a [N]) -> I,
    ) -> impl Iterator<Item = AnyMove<N>> {
        let parts = self.cut(heaps).map(moves).enumerate();
        let all =
            parts.flat_map(move |(at, moves)| moves.map(move |left| self.placed(heaps, at, left)));
        // Peek, so that `size_hint` counts the moves of the first part that has any.
        let mut all = all.peekable();
        all.peek();
        all
    }
}

impl<N: HeapSize, G: Rules<Position = [N], Move = Vec<N>>> Rules for Row<G> {
    type Position = [N];
    type Move = AnyMove<N>;
    type Convention = NormalPlay;

    fn moves(&self, heaps: &[N]) -> impl Iterator<Item = AnyMove<N>> {
        self.fitting_moves(heaps, Internal)
    }

    fn fitting_moves(&self, heaps: &[N], _: Internal) -> impl Iterator<Item = AnyMove<N>> {
        self.each_part(heaps, |part| self.game.fitting_moves(part, Internal))
    }

    fn capped_moves(&self, heaps: &[N], _: Internal) -> impl Iterator<Item = AnyMove<N>> {
        self.each_part(heaps, |part| self.game.capped_moves(part, Internal))
    }

    fn check_fit(&self, heaps: &[N], mv: &AnyMove<N>, _: Internal) -> Result<(), LimitError> {
        if let AnyMove::Leave(left) = mv {
            self.game.check_fit(heaps, left, Internal)
        } else {
            Ok(())
        }
    }

    fn play_unchecked(&self, heaps: &mut Vec<N>, mv: &AnyMove<N>) {
        match mv {
            AnyMove::Leave(left) => heaps.clone_from(left),
            AnyMove::LeaveIn { heap, left } => heaps[*heap] = left.clone(),
            _ => unreachable!("a legal move is of its game's variant"),
        }
    }

    fn check_move(&self, heaps: &[N], mv: &AnyMove<N>) -> Result<(), IllegalMove> {
        match (mv, self.is_sum(heaps.len())) {
            (AnyMove::Leave(left), false) => self.game.check_move(heaps, left),
            (AnyMove::LeaveIn { heap, left }, true) => {
                let found = [IllegalMove::find_heap(heaps, *heap)?.clone()];
                self.game.check_move(&found, &[left.clone()].into())
            }
            _ => Err(IllegalMove::NotAllowed),
        }
    }

    fn is_terminal(&self, heaps: &[N]) -> bool {
        self.cut(heaps).all(|part| self.game.is_terminal(part))
    }

    fn parts(&self, heaps: &[N]) -> Option<Vec<Vec<N>>> {
        self.is_sum(heaps.len()).then(|| self.cut(heaps).map(Vec::from).collect())
    }

    fn apply_symmetry(&self, heaps: &mut Vec<N>, _: Internal) {
        if self.is_sum(heaps.len()) {
            heaps.sort_unstable();
        }
    }

    lazy_positions!(product::within);
}

impl<N: HeapSize, G: Grundy<Position = [N], Move = Vec<N>>> Row<G> {
    pub(super) fn value(&self, heaps: &[N]) -> Checked<Nimber<G::Value>> {
        self.cut(heaps).map(|part| self.game.checked_grundy(part)).sum()
    }
}

/// As for `Heaps`, whose positions are lists of lists.
impl<N: HeapSize, G: Grundy<Position = [N], Move = Vec<N>>> Game for Row<G> {
    fn outcome(&self, heaps: &[N]) -> Outcome {
        or_panic(self.value(heaps)).outcome()
    }

    fn checked_winning_moves(&self, heaps: &[N]) -> impl Iterator<Item = Checked<AnyMove<N>>> {
        until_error(flatten(self.value(heaps).map(|sum| {
            let parts = self.cut(if sum == Nimber::zero() { &[] } else { heaps });
            parts.enumerate().flat_map(move |(at, part)| {
                let moves =
                    self.game.checked_moves_to_value(part, self.game.grundy(part) + sum.clone());
                moves.map(move |left| Ok(self.placed(heaps, at, left?)))
            })
        })))
    }

    fn checked_p_positions(&self, limit: &[N]) -> impl Iterator<Item = Checked<Vec<N>>> {
        let (census, width) = (self.game.census(Internal), self.width);
        let bounds = self.cut(limit).map(move |part| census.bound(part));
        let parts =
            move |at: usize, window| census.positions_in(&limit[at * width..][..width], window);
        product::summing_into(Window::zero(), bounds, parts).map(|found| Ok(found?.0.concat()))
    }

    fn checked_count_p_positions(&self, limit: &[N]) -> Checked<Amount> {
        count::nim(self.game.census(Internal).tallies(&Vec::from_iter(self.cut(limit)))?)
    }
}
