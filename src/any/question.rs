//! The questions of `Game`, as types. A program compiles only the questions that it asks.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::iter::{self, FromFn};

use super::method::Reply;
use super::moves::{AnyMove, Variant};
use super::state::{Shape, State};
use crate::size::{Amount, HeapSize};
use crate::theory::{Checked, Game, Outcome};

/// A list of any type. A boxed `Iterator` would compile its loop once for each of its methods.
pub(super) type Listed<'a, T> = FromFn<Box<dyn FnMut() -> Option<Checked<T>> + 'a>>;

pub(super) fn boxed<'a, T>(mut list: impl Iterator<Item = Checked<T>> + 'a) -> Listed<'a, T> {
    iter::from_fn(Box::new(move || list.next()))
}

pub(super) fn length<T>(mut list: Listed<'_, T>) -> Checked<Amount> {
    list.try_fold(0u64, |count, item| item.map(|_| count + 1)).map(Amount::from)
}

pub(super) trait Question<'a, N> {
    type Answer;

    fn ask<G>(game: &'a G, state: &'a State<N>) -> Reply<Self::Answer>
    where
        G: Game<Position: Shape<N>, Move: Variant<N>>;
}

macro_rules! questions {
    ($($name:ident($game:ident: &G, $position:ident) -> $answer:ty $body:block)*) => {$(
        pub(super) struct $name;

        impl<'a, N: HeapSize> Question<'a, N> for $name {
            type Answer = $answer;

            fn ask<G>($game: &'a G, state: &'a State<N>) -> Reply<$answer>
            where
                G: Game<Position: Shape<N>, Move: Variant<N>>,
            {
                let $position = G::Position::of(state);
                $body.map(Some)
            }
        }
    )*};
}

questions! {
    IsCovered(_game: &G, _position) -> () { Checked::Ok(()) }
    WhoWins(game: &G, position) -> Outcome { game.checked_outcome(position) }
    CountLosses(game: &G, limit) -> Amount { game.checked_count_p_positions(limit) }
    FindBest(game: &G, position) -> Option<AnyMove<N>> {
        game.checked_best_move(position).map(|mv| mv.map(Variant::into_any))
    }
    ListWins(game: &G, position) -> Listed<'a, AnyMove<N>> {
        Checked::Ok(boxed(game.checked_winning_moves(position).map(|mv| mv.map(Variant::into_any))))
    }
    ListLosses(game: &G, limit) -> Listed<'a, Vec<N>> {
        let heaps = |position| G::Position::into_state(position).into_heaps();
        Checked::Ok(boxed(game.checked_p_positions(limit).map(move |position| position.map(heaps))))
    }
}
