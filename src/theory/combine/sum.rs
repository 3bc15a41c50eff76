//! Two unlike games, side by side.

use alloc::vec::Vec;
use core::borrow::Borrow;
use core::fmt;

use super::by_values::{by_checked_values, value_of, widened};
use crate::size::{Arith, HeapSize, Widen};
use crate::theory::count::Tally;
use crate::theory::fallible::{flatten, optional, until_error};
use crate::theory::footprint::owned_bytes;
use crate::theory::{
    Census, Checked, Game, Grundy, IllegalMove, Internal, LimitError, Nimber, NormalPlay, Outcome,
    Owned, QueryError, Rules, Window, or_panic,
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

    fn canonicalize_is_symmetry(&self) -> bool {
        self.0.canonicalize_is_symmetry() && self.1.canonicalize_is_symmetry()
    }

    fn apply_symmetry(&self, (a, b): &mut Self::Position, _: Internal) {
        self.0.apply_symmetry(a, Internal);
        self.1.apply_symmetry(b, Internal);
    }

    fn check_position(&self, (a, b): &Self::Position) -> Result<(), LimitError> {
        self.0.check_position(a.borrow())?;
        self.1.check_position(b.borrow())
    }

    fn owned_bytes(&self, (a, b): &Self::Position) -> Option<u64> {
        // Where just one game states its size, the estimate serves for the other.
        self.0.owned_bytes(a.borrow()).or_else(|| self.1.owned_bytes(b.borrow()))?;
        Some(owned_bytes(&self.0, a).saturating_add(owned_bytes(&self.1, b)))
    }

    fn positions_are_lazy(&self) -> bool {
        self.0.positions_are_lazy() && self.1.positions_are_lazy()
    }

    fn check_list(&self, (a, b): &Self::Position, _: Internal) -> Result<(), LimitError> {
        self.0.check_list(a.borrow(), Internal)?;
        self.1.check_list(b.borrow(), Internal)
    }

    fn capped_moves(
        &self,
        (a, b): &Self::Position,
        _: Internal,
    ) -> impl Iterator<Item = Self::Move> {
        let first = self.0.capped_moves(a.borrow(), Internal).map(InSum::First);
        first.chain(self.1.capped_moves(b.borrow(), Internal).map(InSum::Second))
    }

    fn fitting_moves(
        &self,
        (a, b): &Self::Position,
        _: Internal,
    ) -> impl Iterator<Item = Self::Move> {
        let first = self.0.fitting_moves(a.borrow(), Internal).map(InSum::First);
        first.chain(self.1.fitting_moves(b.borrow(), Internal).map(InSum::Second))
    }

    fn check_fit(
        &self,
        (a, b): &Self::Position,
        mv: &Self::Move,
        _: Internal,
    ) -> Result<(), LimitError> {
        match mv {
            InSum::First(mv) => self.0.check_fit(a.borrow(), mv, Internal),
            InSum::Second(mv) => self.1.check_fit(b.borrow(), mv, Internal),
        }
    }
}

impl<A: Grundy<Value: Widen<B::Value>>, B: Grundy> Game for Sum<A, B> {
    by_checked_values!(Game);

    fn check_query(&self, (a, b): &Self::Position, _: Internal) -> Result<(), LimitError> {
        self.0.check_query(a.borrow(), Internal)?;
        self.1.check_query(b.borrow(), Internal)
    }
}

impl<A: Grundy<Value: Widen<B::Value>>, B: Grundy> Grundy for Sum<A, B> {
    type Value = <A::Value as Widen<B::Value>>::Wider;

    fn grundy(&self, position: &Self::Position) -> Nimber<Self::Value> {
        or_panic(self.checked_grundy(position))
    }

    fn checked_grundy(&self, (a, b): &Self::Position) -> Result<Nimber<Self::Value>, QueryError> {
        Ok(value_of(&self.0, a)? + value_of(&self.1, b)?)
    }

    fn moves_to_wide_value<V: HeapSize>(
        &self,
        (a, b): &Self::Position,
        value: Nimber<V>,
        _: Internal,
    ) -> impl Iterator<Item = Result<Self::Move, QueryError>> {
        let values = value_of(&self.0, a).and_then(|of_a| Ok((of_a, value_of(&self.1, b)?)));
        until_error(flatten(values.map(|(of_a, of_b)| {
            let first = self.0.moves_to_wide_value(a.borrow(), of_b + value.clone(), Internal);
            let second = self.1.moves_to_wide_value(b.borrow(), of_a + value, Internal);
            first.map(|mv| mv.map(InSum::First)).chain(second.map(|mv| mv.map(InSum::Second)))
        })))
    }

    fn census(&self, _: Internal) -> impl Census<Self::Position, Self::Value> {
        self
    }

    by_checked_values!(Grundy);
}

impl<A: Grundy, B: Grundy, V: HeapSize> Census<(Owned<A>, Owned<B>), V> for &Sum<A, B> {
    fn bound(self, (a, b): &(Owned<A>, Owned<B>)) -> Option<V> {
        Window::largest_xor(bound_of(&self.0, a), bound_of(&self.1, b))
    }

    fn positions_in(
        self,
        (a, b): &(Owned<A>, Owned<B>),
        window: Window<V>,
    ) -> impl Iterator<Item = Checked<((Owned<A>, Owned<B>), V)>> {
        let radius = Window::largest_xor(window.radius.clone(), bound_of(&self.1, b));
        let wide = Window { center: window.center.clone(), radius };
        until_error(positions_of(&self.0, a, wide).flat_map(move |found| {
            flatten(found.map(|(first, of_a)| {
                let rest = Window { center: of_a.clone().xor(&window.center), ..window.clone() };
                positions_of(&self.1, b, rest).map(move |found| {
                    found.map(|(second, of_b)| ((first.clone(), second), of_b.xor(&of_a)))
                })
            }))
        }))
    }

    fn tallies(self, limits: &[&(Owned<A>, Owned<B>)]) -> Checked<Vec<Tally>> {
        let (first, second): (Vec<_>, Vec<_>) =
            limits.iter().map(|(a, b)| (a.borrow(), b.borrow())).unzip();
        let mut tallies = self.0.census(Internal).tallies(&first)?;
        tallies.extend(self.1.census(Internal).tallies(&second)?);
        Ok(tallies)
    }
}

// A part's census in the sum's width `V`.

fn bound_of<G: Grundy, V: HeapSize>(game: &G, limit: &Owned<G>) -> Option<V> {
    game.census(Internal).bound(limit.borrow())?.cast()
}

fn positions_of<G: Grundy, V: HeapSize>(
    game: &G,
    limit: &Owned<G>,
    window: Window<V>,
) -> impl Iterator<Item = Checked<(Owned<G>, V)>> {
    let found = window.narrow().map(|own| game.census(Internal).positions_in(limit.borrow(), own));
    optional(found).map(|found| found.map(|(position, value)| (position, widened(&value))))
}
