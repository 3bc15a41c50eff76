//! Two unlike games, side by side.

use core::borrow::Borrow;
use core::fmt;

use crate::size::{Arith, HeapSize, Widen};
use crate::theory::{
    Game, Grundy, IllegalMove, Internal, Nimber, NormalPlay, Owned, Rules, Window, game_by_values,
};

/// Two games side by side. A turn is a move in one of them. Nest sums for more games.
///
/// The position is a pair of [`Owned`] positions. The value is the xor of the two values, and the
/// winning moves come from [`Grundy::moves_to_value`], so each query costs a query or two of each
/// part. The parts may count in different widths.
///
/// # Example
///
/// ```
/// use impartial::{Bash, Game, InSum, Nim, Outcome, Sum};
///
/// let game = Sum(Bash::new(3), Nim::new());
/// assert_eq!(game.outcome(&(7, vec![1, 2])), Outcome::Lose);
/// // This move raises the first game's value from *0 to *3.
/// assert_eq!(game.winning_move(&(8, vec![1, 2])), Some(InSum::First(1)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[doc(alias = "disjunctive sum")]
pub struct Sum<A, B>(pub A, pub B);

/// A move in one of the two games of a [`Sum`].
///
/// # Example
///
/// ```
/// use impartial::{Bash, InSum, Rules, Sum};
///
/// let mv = InSum::Second(5);
/// assert_eq!(Sum(Bash::new(3), Bash::new(5)).after(&(9, 9), &mv), Ok((9, 4)));
/// assert_eq!(mv.to_string(), "in the second game: 5");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum InSum<A, B> {
    /// A move in the first game.
    First(A),
    /// A move in the second game.
    Second(B),
}

impl<A: fmt::Display, B: fmt::Display> fmt::Display for InSum<A, B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::First(mv) => write!(f, "in the first game: {mv}"),
            Self::Second(mv) => write!(f, "in the second game: {mv}"),
        }
    }
}

impl<A, B> Rules for Sum<A, B>
where
    A: Rules<Convention = NormalPlay>,
    B: Rules<Convention = NormalPlay>,
{
    type Position = (Owned<A>, Owned<B>);
    type Move = InSum<A::Move, B::Move>;
    type Convention = NormalPlay;

    fn moves(&self, (a, b): &Self::Position) -> impl Iterator<Item = Self::Move> {
        let first = self.0.moves(a.borrow()).map(InSum::First);
        first.chain(self.1.moves(b.borrow()).map(InSum::Second))
    }

    fn play_unchecked(&self, (a, b): &mut Self::Position, mv: &Self::Move) {
        match mv {
            InSum::First(mv) => self.0.play_unchecked(a, mv),
            InSum::Second(mv) => self.1.play_unchecked(b, mv),
        }
    }

    fn check_move(&self, (a, b): &Self::Position, mv: &Self::Move) -> Result<(), IllegalMove> {
        match mv {
            InSum::First(mv) => self.0.check_move(a.borrow(), mv),
            InSum::Second(mv) => self.1.check_move(b.borrow(), mv),
        }
    }

    fn positions(&self, (a, b): &Self::Position) -> impl Iterator<Item = Self::Position> {
        self.0.positions(a.borrow()).flat_map(|first| {
            self.1.positions(b.borrow()).map(move |second| (first.clone(), second))
        })
    }

    fn canonicalize(&self, (a, b): &mut Self::Position) {
        self.0.canonicalize(a);
        self.1.canonicalize(b);
    }

    fn lists_lazily(&self, internal: Internal) -> bool {
        self.0.lists_lazily(internal) && self.1.lists_lazily(internal)
    }
}

impl<A: Grundy<Value: Widen<B::Value>>, B: Grundy> Game for Sum<A, B> {
    game_by_values!();
}

impl<A: Grundy<Value: Widen<B::Value>>, B: Grundy> Grundy for Sum<A, B> {
    type Value = <A::Value as Widen<B::Value>>::Wider;

    fn grundy(&self, (a, b): &Self::Position) -> Nimber<Self::Value> {
        value_of(&self.0, a) + value_of(&self.1, b)
    }

    fn moves_to_value(
        &self,
        (a, b): &Self::Position,
        value: Nimber<Self::Value>,
    ) -> impl Iterator<Item = Self::Move> {
        let first = moves_of(&self.0, a, value_of(&self.1, b) + value.clone());
        let second = moves_of(&self.1, b, value_of(&self.0, a) + value);
        first.map(InSum::First).chain(second.map(InSum::Second))
    }

    fn value_bound(&self, (a, b): &Self::Position, _: Internal) -> Option<Self::Value> {
        Window::largest_xor(bound_of(&self.0, a), bound_of(&self.1, b))
    }

    fn positions_in(
        &self,
        (a, b): &Self::Position,
        window: Window<Self::Value>,
    ) -> impl Iterator<Item = Self::Position> {
        let radius = Window::largest_xor(window.radius.clone(), bound_of(&self.1, b));
        let wide = Window { center: window.center.clone(), radius };
        positions_of(&self.0, a, wide).flat_map(move |first| {
            let center = window.center.clone().xor(&value_of(&self.0, &first).0);
            let rest = Window { center, radius: window.radius.clone() };
            positions_of(&self.1, b, rest).map(move |second| (first.clone(), second))
        })
    }
}

// A part's queries in the sum's width `V`. A value too wide for a part is one that it cannot have.

fn value_of<G: Grundy, V: HeapSize>(game: &G, position: &Owned<G>) -> Nimber<V> {
    Nimber(game.grundy(position.borrow()).0.cast().expect("a sum is as wide as its parts"))
}

fn bound_of<G: Grundy, V: HeapSize>(game: &G, limit: &Owned<G>) -> Option<V> {
    game.value_bound(limit.borrow(), Internal)?.cast()
}

fn moves_of<G: Grundy, V: HeapSize>(
    game: &G,
    position: &Owned<G>,
    value: Nimber<V>,
) -> impl Iterator<Item = G::Move> {
    let value = value.0.cast().map(Nimber);
    value.into_iter().flat_map(|value| game.moves_to_value(position.borrow(), value))
}

fn positions_of<G: Grundy, V: HeapSize>(
    game: &G,
    limit: &Owned<G>,
    window: Window<V>,
) -> impl Iterator<Item = Owned<G>> {
    window.narrow().into_iter().flat_map(|window| game.positions_in(limit.borrow(), window))
}
