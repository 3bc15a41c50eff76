//! What a board needs to know of a game.

use alloc::string::String;

use super::AnyGame;
use super::method::Method;
use super::moves::{AnyMove, Variant};
use super::name::{Name, Named};
use super::notation::Notation;
use super::state::{Shape, State};
use crate::size::HeapSize;
use crate::theory::Rules;

/// One game, under both conventions.
///
/// A game with a misère formula is entered as `Misere(game)`, and `.0` is its normal form.
pub(super) trait Entry<N: HeapSize>:
    Rules<Position: Shape<N>, Move: Variant<N>> + Clone
{
    /// A tuple of its methods, in the order in which they are tried. A formula is the game itself.
    type Methods: Method<N>;
    const NOTATION: Notation;
    /// Whether the order of the heaps is of no account, so that equal ones have the same options.
    const HEAPS_ARE_ALIKE: bool;
    /// Whether the last move loses even with no `misere` in the name.
    const IS_MISERE: bool = false;

    /// The game of this name. On `UnknownGame` the name is offered to the next game of the catalogue.
    fn read(name: Name<'_>) -> Named<Self>;

    /// The moves, for a player.
    fn in_words(&self) -> String;

    /// The rules as text for the given number of heaps, from 1 to 6, if the notation can express them.
    fn as_text(&self, _: usize) -> Option<String> {
        None
    }

    /// The game's methods, which do no work until they are asked.
    fn methods(&self, game: &AnyGame<N>) -> Self::Methods;

    /// How many heaps a position has, if that is fixed.
    fn heap_count(&self) -> Option<usize> {
        Self::Position::HEAPS
    }

    /// How a move is typed on a board with the given number of heaps.
    fn notation(&self, _: usize) -> Notation {
        Self::NOTATION
    }

    /// The position before the first move, from the right number of heaps.
    fn opening(&self, heaps: &[N]) -> State<N> {
        State::Heaps(heaps.to_vec())
    }

    /// A move that makes the game last long, where the first legal move would not.
    fn delaying_move(&self, _: &State<N>) -> Option<AnyMove<N>> {
        None
    }
}
