//! Sprague-Grundy values.

use alloc::vec::Vec;
use core::borrow::Borrow;

use super::census::{Census, tally_by_listing};
use super::count::Tally;
use super::fallible::optional;
use super::scan::{self, Wanted};
use super::{Allowance, Checked, Game, Internal, Nimber, NormalPlay, Owned, QueryError, Window};
use crate::size::{Arith, HeapSize};

/// A normal-play game that knows its Grundy values, and so can stand in a [`Sum`](crate::Sum) or
/// in [`Heaps`](crate::Heaps).
///
/// A position's value is the [`mex`](crate::mex) of its options' values, so it loses exactly when
/// that is `*0`.
///
/// **Theorem (Sprague, Grundy).** The value of several games side by side is the xor x of their
/// values. No move keeps x, as it changes one value. Any y < x can be reached: some part's value
/// v has the highest bit in which x and y differ, and that part can move to the smaller value
/// v ⊕ x ⊕ y. So x is the mex.
///
/// # Example
///
/// ```
/// use impartial::{Bash, Grundy, Nimber};
///
/// let game = Bash::new(3);
/// assert_eq!(game.grundy(&9), Nimber(1));
/// assert!(game.moves_to_value(&9, Nimber(3)).eq([2])); // a move may raise the value
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no Grundy values",
    note = "misère games have none that add: search the whole, as in `Solver::new(Misere(Sum(a, b)))`",
    note = "`Solver::new(rules)` has them for any normal-play rules, and `WythoffTable` for Wythoff's game"
)]
#[doc(alias("Sprague-Grundy", "SG", "SG函数"))]
pub trait Grundy: Game<Convention = NormalPlay> {
    /// The width of the values.
    type Value: HeapSize;

    /// The size of the Nim heap that plays like this position.
    fn grundy(&self, position: &Self::Position) -> Nimber<Self::Value>;

    /// The legal moves that leave a position of this value, in the order of
    /// [`moves`](crate::Rules::moves). A sum finds its winning moves here.
    ///
    /// By default it [tries each move](Game#without-a-formula).
    fn moves_to_value(
        &self,
        position: &Self::Position,
        value: Nimber<Self::Value>,
    ) -> impl Iterator<Item = Self::Move> {
        scan::plain(scan::moves(self, position, value))
    }

    /// [`grundy`](Self::grundy), without the panic.
    ///
    /// # Errors
    ///
    /// If the position is past a limit, or a search fails.
    #[inline]
    fn checked_grundy(&self, position: &Self::Position) -> Result<Nimber<Self::Value>, QueryError> {
        self.check_query(position, Internal)?;
        Ok(self.grundy(position))
    }

    /// [`moves_to_value`](Self::moves_to_value), without the panic. An error is its last item.
    fn checked_moves_to_value(
        &self,
        position: &Self::Position,
        value: Nimber<Self::Value>,
    ) -> impl Iterator<Item = Result<Self::Move, QueryError>> {
        scan::checked_moves(self, position, value, |value| self.moves_to_value(position, value))
    }

    /// `checked_moves_to_value` in the width of a sum, which is at least `Self::Value`. Most games
    /// have no move to a value past their own width.
    #[doc(hidden)]
    fn moves_to_wide_value<V: HeapSize>(
        &self,
        position: &Self::Position,
        value: Nimber<V>,
        _: Internal,
    ) -> impl Iterator<Item = Result<Self::Move, QueryError>> {
        let value = value.0.cast().map(Nimber);
        optional(value.map(|value| self.checked_moves_to_value(position, value)))
    }

    /// Which positions have which values, for the lists and counts of sums.
    #[doc(hidden)]
    fn census(&self, _: Internal) -> impl Census<Self::Position, Self::Value> {
        Scanned { game: self, largest: None }
    }
}

impl<G: Grundy + ?Sized> Wanted<G> for Nimber<G::Value> {
    const METHOD: &'static str = "Grundy::moves_to_value";

    #[inline]
    fn is_met(&self, game: &G, position: &G::Position) -> Checked<bool> {
        Ok(game.checked_grundy(position)? == *self)
    }
}

/// With at most this many positions, a census finds the largest value before it lists any.
const SMALL: usize = 1 << 20;

/// The census of a game that has no better: it asks each position for its value.
#[derive(Clone, Copy)]
pub(crate) struct Scanned<G> {
    pub(crate) game: G,
    /// The game's largest value, if that is known.
    pub(crate) largest: Option<u64>,
}

impl<G: Grundy + ?Sized> Census<G::Position, G::Value> for Scanned<&G> {
    fn bound(self, limit: &G::Position) -> Option<G::Value> {
        self.game.check_query(limit, Internal).ok()?;
        if let Some(largest) = self.largest {
            return largest.cast();
        }
        // With no bound on a small part, a huge one beside it would try all its positions in vain.
        let mut positions = self.game.positions_are_lazy().then(|| self.game.positions(limit))?;
        let is_small = positions.size_hint().0 <= SMALL;
        let mut values = positions.by_ref().take(if is_small { SMALL } else { 0 });
        let largest = values.try_fold(G::Value::from(0), |largest, position| {
            Some(largest.max(self.game.checked_grundy(position.borrow()).ok()?.0))
        });
        largest.filter(|_| positions.next().is_none())
    }

    fn positions_in(
        self,
        limit: &G::Position,
        window: Window<G::Value>,
    ) -> impl Iterator<Item = Checked<(Owned<G>, G::Value)>> {
        scan::sift(self.game, limit, Allowance::FULL, move |position| {
            let Nimber(value) = self.game.checked_grundy(position.borrow())?;
            Ok(window.holds(&value).then_some((position, value)))
        })
    }

    fn tallies(self, limits: &[&G::Position]) -> Checked<Vec<Tally>> {
        tally_by_listing(self, limits)
    }
}
