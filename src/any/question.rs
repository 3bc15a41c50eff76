//! The questions of `Game`, as types. A program compiles only the questions that it asks.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::iter::{self, FromFn};

use super::moves::{AnyMove, Variant};
use super::state::{Shape, State};
use crate::size::{Amount, HeapSize};
use crate::theory::{Checked, Game, Outcome};

/// A list of any type. A boxed `Iterator` would compile its loop once for each of its methods.
pub(super) type Listed<'a, T> = FromFn<Box<dyn FnMut() -> Option<Checked<T>> + 'a>>;

pub(super) fn boxed<'a, T>(mut list: impl Iterator<Item = Checked<T>> + 'a) -> Listed<'a, T> {
    iter::from_fn(Box::new(move || list.next()))
}

pub(super) trait Question<'a, N> {
    type Answer;
    /// Whether it is about all the positions within a limit.
    const IS_WIDE: bool;

    fn ask<G>(game: &'a G, state: &'a State<N>) -> Checked<Self::Answer>
    where
        G: Game<Position: Shape<N>, Move: Variant<N>>;
}

macro_rules! questions {
    ($($name:ident($game:ident: &G, $position:ident) -> $answer:ty, wide: $is_wide:literal $body:block)*) => {$(
        pub(super) struct $name;

        impl<'a, N: HeapSize> Question<'a, N> for $name {
            type Answer = $answer;
            const IS_WIDE: bool = $is_wide;

            fn ask<G>($game: &'a G, state: &'a State<N>) -> Checked<$answer>
            where
                G: Game<Position: Shape<N>, Move: Variant<N>>,
            {
                let $position = G::Position::of(state);
                $body
            }
        }
    )*};
}

questions! {
    IsCovered(_game: &G, _position) -> (), wide: false { Ok(()) }
    WhoWins(game: &G, position) -> Outcome, wide: false { game.checked_outcome(position) }
    CountLosses(game: &G, limit) -> Amount, wide: true { game.checked_count_p_positions(limit) }
    FindBest(game: &G, position) -> Option<AnyMove<N>>, wide: false {
        Ok(game.checked_best_move(position)?.map(Variant::into_any))
    }
    ListWins(game: &G, position) -> Listed<'a, AnyMove<N>>, wide: false {
        Ok(boxed(game.checked_winning_moves(position).map(|mv| mv.map(Variant::into_any))))
    }
    ListLosses(game: &G, limit) -> Listed<'a, Vec<N>>, wide: true {
        let heaps = |position| G::Position::into_state(position).into_heaps();
        Ok(boxed(game.checked_p_positions(limit).map(move |position| position.map(heaps))))
    }
}
