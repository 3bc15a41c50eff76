//! Games that borrow their rules from another.

use alloc::boxed::Box;

use crate::theory::{Game, Grundy, Internal, Nimber, Outcome, Owned, Rules, Window};

/// Writes the methods of `Rules` as calls to the game that `$inner` gives for `$this`.
macro_rules! forward_rules {
    ($this:ident => $inner:expr) => {
        #[inline]
        fn moves(&self, position: &Self::Position) -> impl Iterator<Item = Self::Move> {
            let $this = self;
            $inner.moves(position)
        }

        #[inline]
        fn play_unchecked(&self, position: &mut $crate::theory::Owned<Self>, mv: &Self::Move) {
            let $this = self;
            $inner.play_unchecked(position, mv);
        }

        fn check_move(
            &self,
            position: &Self::Position,
            mv: &Self::Move,
        ) -> Result<(), $crate::theory::IllegalMove> {
            let $this = self;
            $inner.check_move(position, mv)
        }

        fn play(
            &self,
            position: &mut $crate::theory::Owned<Self>,
            mv: &Self::Move,
        ) -> Result<(), $crate::theory::IllegalMove> {
            let $this = self;
            $inner.play(position, mv)
        }

        fn after(
            &self,
            position: &Self::Position,
            mv: &Self::Move,
        ) -> Result<$crate::theory::Owned<Self>, $crate::theory::IllegalMove> {
            let $this = self;
            $inner.after(position, mv)
        }

        fn is_terminal(&self, position: &Self::Position) -> bool {
            let $this = self;
            $inner.is_terminal(position)
        }

        fn positions(
            &self,
            limit: &Self::Position,
        ) -> impl Iterator<Item = $crate::theory::Owned<Self>> {
            let $this = self;
            $inner.positions(limit)
        }

        #[inline]
        fn parts(
            &self,
            position: &Self::Position,
        ) -> Option<alloc::vec::Vec<$crate::theory::Owned<Self>>> {
            let $this = self;
            $inner.parts(position)
        }

        #[inline]
        fn canonicalize(&self, position: &mut $crate::theory::Owned<Self>) {
            let $this = self;
            $inner.canonicalize(position);
        }

        fn lists_lazily(&self, internal: $crate::theory::Internal) -> bool {
            let $this = self;
            $inner.lists_lazily(internal)
        }
    };
}
pub(crate) use forward_rules;

macro_rules! forward_pointer {
    ($pointer:ty) => {
        impl<G: Rules + ?Sized> Rules for $pointer {
            type Position = G::Position;
            type Move = G::Move;
            type Convention = G::Convention;

            forward_rules!(pointer => **pointer);
        }

        impl<G: Game + ?Sized> Game for $pointer {
            #[inline]
            fn outcome(&self, position: &G::Position) -> Outcome {
                (**self).outcome(position)
            }

            fn winning_moves(&self, position: &G::Position) -> impl Iterator<Item = G::Move> {
                (**self).winning_moves(position)
            }

            fn winning_move(&self, position: &G::Position) -> Option<G::Move> {
                (**self).winning_move(position)
            }

            fn best_move(&self, position: &G::Position) -> Option<G::Move> {
                (**self).best_move(position)
            }

            fn p_positions(&self, limit: &G::Position) -> impl Iterator<Item = Owned<G>> {
                (**self).p_positions(limit)
            }
        }

        impl<G: Grundy + ?Sized> Grundy for $pointer {
            type Value = G::Value;

            #[inline]
            fn grundy(&self, position: &G::Position) -> Nimber<G::Value> {
                (**self).grundy(position)
            }

            fn moves_to_value(
                &self,
                position: &G::Position,
                value: Nimber<G::Value>,
            ) -> impl Iterator<Item = G::Move> {
                (**self).moves_to_value(position, value)
            }

            fn value_bound(&self, limit: &G::Position, internal: Internal) -> Option<G::Value> {
                (**self).value_bound(limit, internal)
            }

            fn positions_in(
                &self,
                limit: &G::Position,
                window: Window<G::Value>,
            ) -> impl Iterator<Item = Owned<G>> {
                (**self).positions_in(limit, window)
            }
        }
    };
}

forward_pointer!(&G);
forward_pointer!(Box<G>);

/// Writes the methods of `Game` for a type whose `Grundy` methods are its formulas.
macro_rules! game_by_values {
    () => {
        #[inline]
        fn outcome(&self, position: &Self::Position) -> $crate::theory::Outcome {
            self.grundy(position).outcome()
        }

        $crate::theory::game_by_values!(but outcome);
    };
    (but outcome) => {
        fn winning_moves(&self, position: &Self::Position) -> impl Iterator<Item = Self::Move> {
            self.moves_to_value(position, $crate::theory::Nimber::zero())
        }

        fn p_positions(
            &self,
            limit: &Self::Position,
        ) -> impl Iterator<Item = $crate::theory::Owned<Self>> {
            self.positions_in(limit, $crate::theory::Window::only(0u8.into()))
        }
    };
}
pub(crate) use game_by_values;
