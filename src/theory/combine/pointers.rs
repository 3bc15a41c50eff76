//! A reference to a game, or a box of one, is the same game.

use alloc::boxed::Box;

use super::forward::{forward, forward_rules};
use super::misere::{MisereFormula, MisereRemoteness};
use super::misere_nim::Tame;
use crate::size::{Amount, HeapSize};
use crate::theory::{
    Census, Checked, Game, Grundy, Internal, LimitError, Nimber, Outcome, Owned, Plan, Remoteness,
    Rules,
};

macro_rules! forward_pointer {
    ($pointer:ty) => {
        impl<G: Rules + ?Sized> Rules for $pointer {
            type Position = G::Position;
            type Move = G::Move;
            type Convention = G::Convention;

            forward_rules!(pointer => **pointer);
        }

        impl<G: Game + ?Sized> Game for $pointer {
            forward! { pointer => **pointer;
                fn outcome(position: &G::Position) -> Outcome;
                fn winning_moves(position: &G::Position) -> impl Iterator<Item = G::Move>;
                fn winning_move(position: &G::Position) -> Option<G::Move>;
                fn best_move(position: &G::Position) -> Option<G::Move>;
                fn p_positions(limit: &G::Position) -> impl Iterator<Item = Owned<G>>;
                fn count_p_positions(limit: &G::Position) -> Amount;
                fn checked_outcome(position: &G::Position) -> Checked<Outcome>;
                fn checked_winning_moves(position: &G::Position)
                    -> impl Iterator<Item = Checked<G::Move>>;
                fn checked_winning_move(position: &G::Position) -> Checked<Option<G::Move>>;
                fn checked_best_move(position: &G::Position) -> Checked<Option<G::Move>>;
                fn checked_p_positions(limit: &G::Position)
                    -> impl Iterator<Item = Checked<Owned<G>>>;
                fn checked_count_p_positions(limit: &G::Position) -> Checked<Amount>;
                fn check_query(position: &G::Position, internal: Internal) -> Result<(), LimitError>;
            }
        }

        impl<G: Grundy + ?Sized> Grundy for $pointer {
            type Value = G::Value;

            forward! { pointer => **pointer;
                fn grundy(position: &G::Position) -> Nimber<G::Value>;
                fn moves_to_value(position: &G::Position, value: Nimber<G::Value>)
                    -> impl Iterator<Item = G::Move>;
                fn checked_grundy(position: &G::Position) -> Checked<Nimber<G::Value>>;
                fn checked_moves_to_value(position: &G::Position, value: Nimber<G::Value>)
                    -> impl Iterator<Item = Checked<G::Move>>;
                fn moves_to_wide_value<V>(position: &G::Position, value: Nimber<V>, internal: Internal)
                    -> impl Iterator<Item = Checked<G::Move>>;
                fn census(internal: Internal) -> impl Census<G::Position, G::Value>;
            }
        }

        impl<G: Remoteness + ?Sized> Remoteness for $pointer {
            forward! { pointer => **pointer;
                fn remoteness(position: &G::Position) -> Amount;
                fn strongest_move(position: &G::Position) -> Option<G::Move>;
                fn checked_remoteness(position: &G::Position) -> Checked<Amount>;
                fn checked_strongest_move(position: &G::Position) -> Checked<Option<G::Move>>;
            }
        }

        impl<G: MisereFormula> MisereFormula for $pointer {
            forward! { pointer => **pointer;
                fn misere_outcome(position: &G::Position) -> Outcome;
                fn misere_winning_moves(position: &G::Position) -> impl Iterator<Item = G::Move>;
                fn misere_p_positions(limit: &G::Position) -> impl Iterator<Item = Owned<G>>;
                fn misere_count(limit: &G::Position) -> Checked<Amount>;
            }
        }

        impl<G: MisereRemoteness> MisereRemoteness for $pointer {
            forward! { pointer => **pointer;
                fn misere_plan(position: &G::Position) -> Plan<G::Move>;
            }
        }

        impl<G: Tame> Tame for $pointer {}
    };
}

forward_pointer!(&G);
forward_pointer!(Box<G>);
