//! A way to answer a board's questions: a formula, a table, a quotient, a proof or a search.

use alloc::vec::Vec;

use super::driver::{Driver, Effort};
use super::games::{OneOf, with};
use super::moves::{AnyMove, Variant};
use super::question::{CountLosses, ListLosses, Listed, Question};
use super::state::{Shape, State};
use super::working::{Columns, Focus, Values, Working, heap_label};
use crate::size::{Amount, HeapSize};
use crate::solver::Budget;
use crate::theory::{Checked, Game, Grundy, Misere, Outcome, Plan, Remoteness};

/// An answer, or `None` to leave the question to the next method.
pub(super) type Reply<T> = Checked<Option<T>>;

pub(super) type AnyPlan<N> = Plan<AnyMove<N>>;

pub(super) trait Method<N: HeapSize>: Clone {
    /// Puts a question to a `Game` that covers the position.
    fn ask<'a, Q: Question<'a, N>>(&'a self, at: At<'a, N>) -> Reply<Q::Answer>;

    /// Shows how the method decides a position for which `ask` has an answer.
    fn working(&self, at: At<'_, N>, focus: &Focus<'_, N>) -> Reply<Working>;

    /// The losing heaps. By default they are the losing positions of the `Game`.
    fn losses<'a>(&'a self, at: At<'a, N>) -> Reply<Listed<'a, Vec<N>>> {
        self.ask::<ListLosses>(at)
    }

    /// How many items `losses` has.
    fn count(&self, at: At<'_, N>) -> Reply<Amount> {
        self.ask::<CountLosses>(at)
    }

    /// The value under normal play.
    fn value(&self, _: At<'_, N>) -> Reply<Amount> {
        Ok(None)
    }

    /// The value, by a longer try at a proof. It is asked for where no method has a `value`.
    fn proved_value(&self, _: At<'_, N>) -> Reply<Amount> {
        Ok(None)
    }

    /// The turns left and the strongest move.
    fn plan(&self, _: At<'_, N>) -> Reply<AnyPlan<N>> {
        Ok(None)
    }

    /// The outcome by search.
    fn search(&self, _: At<'_, N>, _: &mut Budget) -> Reply<Outcome> {
        Ok(None)
    }

    /// Hears that the board's heaps or limits have changed.
    fn review(&mut self) {}
}

/// Hands each question on, to the methods that the macro `$each` finds in `self`.
macro_rules! forward {
    ($each:ident $($places:tt)?) => {
        fn ask<'a, Q: Question<'a, N>>(&'a self, at: At<'a, N>) -> Reply<Q::Answer> {
            $each!($($places)? self, method => method.ask::<Q>(at))
        }
        fn working(&self, at: At<'_, N>, focus: &Focus<'_, N>) -> Reply<Working> {
            $each!($($places)? self, method => method.working(at, focus))
        }
        fn losses<'a>(&'a self, at: At<'a, N>) -> Reply<Listed<'a, Vec<N>>> {
            $each!($($places)? self, method => method.losses(at))
        }
        fn count(&self, at: At<'_, N>) -> Reply<Amount> {
            $each!($($places)? self, method => method.count(at))
        }
        fn value(&self, at: At<'_, N>) -> Reply<Amount> {
            $each!($($places)? self, method => method.value(at))
        }
        fn proved_value(&self, at: At<'_, N>) -> Reply<Amount> {
            $each!($($places)? self, method => method.proved_value(at))
        }
        fn plan(&self, at: At<'_, N>) -> Reply<AnyPlan<N>> {
            $each!($($places)? self, method => method.plan(at))
        }
        fn search(&self, at: At<'_, N>, budget: &mut Budget) -> Reply<Outcome> {
            $each!($($places)? self, method => method.search(at, budget))
        }
    };
}

/// The first reply from a tuple.
macro_rules! first {
    ([$($place:tt)*] $list:ident, $method:ident => $reply:expr) => {{
        $(
            let $method = &$list.$place;
            if let Some(answer) = $reply? {
                return Ok(Some(answer));
            }
        )*
        Ok(None)
    }};
}

/// A tuple tries its methods in order.
macro_rules! in_order {
    ($($method:ident $place:tt),*) => {
        impl<N: HeapSize, $($method: Method<N>),*> Method<N> for ($($method),*) {
            forward!(first [$($place)*]);

            fn review(&mut self) {
                $(self.$place.review();)*
            }
        }
    };
}
in_order!(A 0, B 1);
in_order!(A 0, B 1, C 2);

macro_rules! of_any_game {
    ($($name:ident: $game:ty $(= $names:tt, $what:literal, $heaps:literal)?;)*) => {
        impl<N: HeapSize, $($name: Method<N>),*> Method<N> for OneOf<$($name),*> {
            forward!(with);

            fn review(&mut self) {
                with!(self, methods => methods.review())
            }
        }
    };
}
crate::catalogue::catalogue!(of_any_game);

pub(super) fn value<G: Grundy>(game: &G, position: &G::Position) -> Reply<Amount> {
    Ok(Some(game.checked_grundy(position)?.0.into()))
}

pub(super) fn plan<N, G: Remoteness<Move: Variant<N>>>(
    game: G,
    position: &G::Position,
) -> Reply<AnyPlan<N>> {
    let turns = game.checked_remoteness(position)?;
    Ok(Some(Plan { turns, mv: game.checked_strongest_move(position)?.map(Variant::into_any) }))
}

/// A position on a board, and what a method may spend on it.
pub(super) struct At<'a, N> {
    pub(super) state: &'a State<N>,
    pub(super) is_misere: bool,
    /// Whether no move was made yet.
    pub(super) is_start: bool,
    /// The board's own position. `state` lies within its heaps, or is reached from it by play.
    pub(super) root: &'a State<N>,
    pub(super) driver: &'a Driver,
    pub(super) effort: Effort,
}

impl<N> Clone for At<'_, N> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<N> Copy for At<'_, N> {}

impl<'a, N: HeapSize> At<'a, N> {
    pub(super) fn heaps(&self) -> &'a [N] {
        self.state.heaps()
    }

    /// The heaps, to be explained by their values.
    pub(super) fn values(&self, focus: &Focus<'_, N>) -> Values<'a, N> {
        Values { heaps: self.heaps(), focus: focus.heap, is_misere: self.is_misere }
    }

    /// The heaps, to be explained by their binary digits.
    pub(super) fn columns(&self, modulus: usize) -> Columns<'a, N> {
        Columns { numbers: self.heaps(), modulus, is_misere: self.is_misere, label: heap_label }
    }

    /// Asks a game that has a formula for each convention.
    pub(super) fn either<Q: Question<'a, N>, G>(&self, game: &'a Misere<G>) -> Reply<Q::Answer>
    where
        G: Game<Position: Shape<N>, Move: Variant<N>>,
        Misere<G>: Game<Position = G::Position, Move = G::Move>,
    {
        if self.is_misere { Q::ask(game, self.state) } else { Q::ask(&game.0, self.state) }
    }

    /// The plan of a game that has a formula for each convention.
    pub(super) fn plan<'g, G>(&self, game: &'g G, position: &G::Position) -> Reply<AnyPlan<N>>
    where
        G: Remoteness<Move: Variant<N>>,
        Misere<&'g G>: Remoteness<Position = G::Position, Move = G::Move>,
    {
        if self.is_misere { plan(Misere(game), position) } else { plan(game, position) }
    }
}
