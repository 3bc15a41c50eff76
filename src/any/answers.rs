//! The questions of `Game`, for a game whose type is known only at run time.

use alloc::boxed::Box;

use super::AnyMove;
use super::moves::Variant;
use super::state::{Shape, State};
use crate::size::Amount;
use crate::theory::{Game, Outcome, QueryError};

pub(super) type Checked<T> = Result<T, QueryError>;

pub(super) type Listed<'a, T> = Box<dyn Iterator<Item = T> + 'a>;

pub(super) trait Answers<N> {
    fn judge(&self, state: &State<N>) -> Checked<Outcome>;
    fn list_wins<'a>(&'a self, state: &'a State<N>) -> Listed<'a, Checked<AnyMove<N>>>;
    fn list_losses<'a>(&'a self, limit: &'a State<N>) -> Listed<'a, Checked<State<N>>>;
    fn count_losses(&self, limit: &State<N>) -> Checked<Amount>;
}

impl<N, G: Game<Position: Shape<N>, Move: Variant<N>>> Answers<N> for G {
    fn judge(&self, state: &State<N>) -> Checked<Outcome> {
        self.checked_outcome(Shape::of(state))
    }

    fn list_wins<'a>(&'a self, state: &'a State<N>) -> Listed<'a, Checked<AnyMove<N>>> {
        Box::new(self.checked_winning_moves(Shape::of(state)).map(|mv| mv.map(Variant::into_any)))
    }

    fn list_losses<'a>(&'a self, limit: &'a State<N>) -> Listed<'a, Checked<State<N>>> {
        let losses = self.checked_p_positions(Shape::of(limit));
        Box::new(losses.map(|position| position.map(G::Position::into_state)))
    }

    fn count_losses(&self, limit: &State<N>) -> Checked<Amount> {
        self.checked_count_p_positions(Shape::of(limit))
    }
}
