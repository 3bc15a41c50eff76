//! The rules of any game, with one type of position and one of move.

use alloc::vec::Vec;

use super::games::{Kind, OneOf, with};
use super::moves::{AnyMove, Variant};
use super::state::{Shape, State};
use crate::size::HeapSize;
use crate::theory::{IllegalMove, Internal, LimitError, NormalPlay, Rules};
use crate::{Break, Split, Take};

/// A move that was listed or has passed `check_move`.
fn own<N, M: Variant<N>>(mv: &AnyMove<N>) -> M {
    M::of(mv).expect("a legal move is of its game's variant")
}

fn positions<N, R: Rules<Position: Shape<N>>>(
    rules: &R,
    limit: &State<N>,
) -> impl Iterator<Item = State<N>> {
    rules.positions(Shape::of(limit)).map(R::Position::into_state)
}

fn play<N, R: Rules<Position: Shape<N>, Move: Variant<N>>>(
    rules: &R,
    state: &mut State<N>,
    mv: &AnyMove<N>,
) {
    rules.play_unchecked(R::Position::of_mut(state), &own(mv));
}

fn parts<N, R: Rules<Position: Shape<N>>>(rules: &R, state: &State<N>) -> Option<Vec<State<N>>> {
    Some(rules.parts(Shape::of(state))?.into_iter().map(R::Position::into_state).collect())
}

fn apply_symmetry<N, R: Rules<Position: Shape<N>>>(rules: &R, state: &mut State<N>) {
    rules.apply_symmetry(R::Position::of_mut(state), Internal);
}

impl<N: HeapSize> Kind<N> {
    /// A lower bound on the number of legal moves, found without listing them.
    pub(super) fn fewest_moves(&self, state: &State<N>) -> u64 {
        self.every_move(state).size_hint().0 as u64
    }

    /// The game's own `capped_moves`.
    pub(super) fn every_move(&self, state: &State<N>) -> impl Iterator<Item = AnyMove<N>> {
        with!(map self, rules => rules.capped_moves(Shape::of(state), Internal).map(Variant::into_any))
    }
}

impl<N: HeapSize> Rules for Kind<N> {
    type Position = State<N>;
    type Move = AnyMove<N>;
    type Convention = NormalPlay;

    /// A board lists only the moves that it can play.
    fn moves(&self, state: &State<N>) -> impl Iterator<Item = AnyMove<N>> {
        with!(map self, rules => rules.fitting_moves(Shape::of(state), Internal).map(Variant::into_any))
    }

    fn play_unchecked(&self, state: &mut State<N>, mv: &AnyMove<N>) {
        with!(self, rules => play(rules, state, mv))
    }

    fn check_move(&self, state: &State<N>, mv: &AnyMove<N>) -> Result<(), IllegalMove> {
        with!(self, rules => {
            rules.check_move(Shape::of(state), &Variant::of(mv).ok_or(IllegalMove::NotAllowed)?)
        })
    }

    fn is_terminal(&self, state: &State<N>) -> bool {
        with!(self, rules => rules.is_terminal(Shape::of(state)))
    }

    fn positions(&self, limit: &State<N>) -> impl Iterator<Item = State<N>> {
        with!(map self, rules => positions(rules, limit))
    }

    fn positions_are_lazy(&self) -> bool {
        true
    }

    fn parts(&self, state: &State<N>) -> Option<Vec<State<N>>> {
        with!(self, rules => parts(rules, state))
    }

    fn canonicalize(&self, state: &mut State<N>) {
        with!(self, rules => apply_symmetry(rules, state));
        if let (State::Heaps(heaps), true) = (state, self.heaps_are_alike()) {
            heaps.sort_unstable();
        }
    }

    fn canonicalize_is_symmetry(&self) -> bool {
        true
    }

    /// Where the heaps are alike, equal heaps have the same options. So a heap that equals the one before it is
    /// skipped.
    fn capped_moves(&self, state: &State<N>, _: Internal) -> impl Iterator<Item = AnyMove<N>> {
        let (heaps, are_alike) = (state.heaps(), self.heaps_are_alike());
        self.every_move(state).filter(move |mv| match mv {
            _ if !are_alike => true,
            AnyMove::Take(Take { heap, .. })
            | AnyMove::Split(Split { heap, .. })
            | AnyMove::Break(Break { heap, .. }) => heaps[..*heap].last() != Some(&heaps[*heap]),
            _ => true,
        })
    }

    fn check_fit(&self, state: &State<N>, mv: &AnyMove<N>, _: Internal) -> Result<(), LimitError> {
        with!(self, rules => rules.check_fit(Shape::of(state), &own(mv), Internal))
    }
}
