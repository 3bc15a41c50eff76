//! What a game allows.

use alloc::borrow::ToOwned;
use alloc::vec::Vec;
use core::borrow::Borrow;
use core::fmt::Debug;
use core::hash::Hash;

use super::footprint::steps;
use super::reach::{self, Reached};
use super::{Allowance, Convention, IllegalMove, LimitError, or_panic};

/// A position that you own and can play on: `Vec<u64>` for [`Nim`](crate::Nim), whose queries
/// take `&[u64]`. For most games it is the position type itself.
///
/// # Example
///
/// ```
/// use impartial::{Nim, Owned, Wythoff};
///
/// let heaps: Owned<Nim> = vec![3, 4, 5];
/// let pair: Owned<Wythoff> = [3, 5];
/// ```
pub type Owned<G> = <<G as Rules>::Position as ToOwned>::Owned;

/// Other crates cannot name this type, so they can neither call nor override a method that takes
/// it.
#[derive(Clone, Copy, Debug)]
pub struct Internal;

/// The rules of an impartial game: both players have the same moves, and nothing is hidden or
/// left to chance.
///
/// Write [`moves`](Self::moves) and [`play_unchecked`](Self::play_unchecked), and a
/// [`Solver`](crate::Solver) plays the game perfectly.
///
/// # Example: take a proper divisor of the heap
///
/// ```
/// use impartial::{Game, NormalPlay, Rules, Solver};
///
/// struct Aliquot;
///
/// impl Rules for Aliquot {
///     type Position = u64;
///     type Move = u64;
///     type Convention = NormalPlay;
///
///     fn moves(&self, &heap: &u64) -> impl Iterator<Item = u64> {
///         (1..heap).filter(move |take| heap % take == 0)
///     }
///
///     fn play_unchecked(&self, heap: &mut u64, take: &u64) {
///         *heap -= take;
///     }
/// }
///
/// assert!(Aliquot.after(&12, &5).is_err());
/// assert!(Solver::new(Aliquot).winning_moves(&12).eq([1, 3]));
/// ```
pub trait Rules {
    /// All that a player needs to know in order to move. It may be a slice.
    type Position: ?Sized
        + 'static
        + Ord
        + Hash
        + Debug
        + ToOwned<Owned: Clone + Ord + Hash + Debug>;

    /// One turn.
    type Move: Clone + Eq + Debug;

    /// Whether the last move wins ([`NormalPlay`](crate::NormalPlay)) or loses
    /// ([`MiserePlay`](crate::MiserePlay)).
    type Convention: Convention;

    /// The legal moves, once each, and in the same order on every call.
    ///
    /// The built-in games are lazy, and go heap by heap with the smallest take first.
    /// [Moore's Nim](crate::games::moore) and the [coin games](crate::games::coins) have orders of
    /// their own.
    fn moves(&self, position: &Self::Position) -> impl Iterator<Item = Self::Move>;

    /// Plays a move that is known to be legal.
    ///
    /// # Panics
    ///
    /// A move that [`check_move`](Self::check_move) refuses may panic, or leave a position that
    /// the rules cannot reach.
    fn play_unchecked(&self, position: &mut Owned<Self>, mv: &Self::Move);

    /// Checks a move. The default [looks for it](crate::Game#without-a-formula) among the
    /// [`moves`](Self::moves). Built-in games check it directly.
    ///
    /// # Errors
    ///
    /// Says what is wrong with an illegal move.
    fn check_move(&self, position: &Self::Position, mv: &Self::Move) -> Result<(), IllegalMove> {
        self.check_position(position).map_err(IllegalMove::Limit)?;
        let (mut allowance, steps) = (Allowance::of("Rules::check_move"), steps(position));
        for legal in self.capped_moves(position, Internal) {
            if legal == *mv {
                return self.check_fit(position, mv, Internal).map_err(IllegalMove::Limit);
            }
            allowance.spend(steps).map_err(IllegalMove::Limit)?;
        }
        Err(IllegalMove::NotAllowed)
    }

    /// Plays a move in place.
    ///
    /// # Errors
    ///
    /// Says what is wrong with an illegal move, and leaves the position as it was.
    fn play(&self, position: &mut Owned<Self>, mv: &Self::Move) -> Result<(), IllegalMove> {
        self.check_move((*position).borrow(), mv)?;
        self.play_unchecked(position, mv);
        Ok(())
    }

    /// The position that a move leaves.
    ///
    /// # Errors
    ///
    /// Says what is wrong with an illegal move.
    fn after(
        &self,
        position: &Self::Position,
        mv: &Self::Move,
    ) -> Result<Owned<Self>, IllegalMove> {
        self.check_move(position, mv)?;
        Ok(reach::successor(self, position, mv))
    }

    /// Whether the game is over, because there is no legal move.
    #[must_use]
    fn is_terminal(&self, position: &Self::Position) -> bool {
        self.capped_moves(position, Internal).next().is_none()
    }

    /// Checks that the moves of a position are known. By default they always are.
    ///
    /// Override it if your rules have a limit, such as a list of primes that ends. The `checked_`
    /// methods and a [`Solver`](crate::Solver) ask here before they list any moves.
    ///
    /// # Errors
    ///
    /// If the position is past that limit.
    fn check_position(&self, position: &Self::Position) -> Result<(), LimitError> {
        let _ = position;
        Ok(())
    }

    /// Every position within `limit`, in ascending order.
    ///
    /// For a built-in game, "within" means that no heap exceeds the same heap of `limit`. By
    /// default it means **reachable from** `limit`, itself included, so a heap that play never
    /// leaves is not listed. The default collects and sorts them all first.
    ///
    /// # Panics
    ///
    /// The default panics past about 6 million small positions, or 200 million moves. The
    /// `checked_` lists and counts then fail, and a [`Solver`](crate::Solver) has its own budget.
    fn positions(&self, limit: &Self::Position) -> impl Iterator<Item = Owned<Self>> {
        or_panic(Reached::all(self, limit))
    }

    /// Whether [`positions`](Self::positions) yields its items one at a time, as a range does.
    ///
    /// Say `true` if you override it so. A [`Solver`](crate::Solver) then lists positions up to
    /// any limit. Otherwise it first checks that all that is reachable fits its budget.
    #[must_use]
    fn positions_are_lazy(&self) -> bool {
        false
    }

    /// The independent parts of a position, or `None`, the default, to treat it as one piece.
    ///
    /// Parts are independent if every move changes one of them, and leaves the moves of the
    /// others as they were. A [`Solver`](crate::Solver) then solves each part once and adds the
    /// values. It ignores parts under misère play, where values do not add.
    /// [`Splitting`](crate::Splitting) does all this for a closure.
    #[must_use]
    fn parts(&self, position: &Self::Position) -> Option<Vec<Owned<Self>>> {
        let _ = position;
        None
    }

    /// Rewrites a position as a chosen one among those that play alike, as by sorting its heaps.
    /// A [`Solver`](crate::Solver) then solves them once for all. The default changes nothing.
    ///
    /// The rewritten position has the same Grundy value or, if these rules are for misère play, the
    /// same outcome. So it may also drop two equal heaps. The rewrite serves only the outcomes and
    /// values of these rules, unless it [is a symmetry](Self::canonicalize_is_symmetry).
    fn canonicalize(&self, position: &mut Owned<Self>) {
        let _ = position;
    }

    /// Whether [`canonicalize`](Self::canonicalize) only reorders or mirrors. It gains the most
    /// if it gives all the images of a position one form, as sorting does.
    ///
    /// Say `true`, and the rewrite also speeds up [`Misere`](crate::Misere) play,
    /// [`Remoteness`](crate::Remoteness), the [genus](crate::Solver::checked_genus) and a
    /// [`Loopy`](crate::Loopy).
    #[must_use]
    fn canonicalize_is_symmetry(&self) -> bool {
        false
    }

    /// The bytes that a stored copy of a position owns outside its own size, for a
    /// [budget of memory](crate::Solver::with_max_memory). With `None`, the default, they are estimated.
    ///
    /// State them if `Hash` leaves out much, as a Zobrist key does. Do not count what all positions share.
    #[must_use]
    fn owned_bytes(&self, position: &Self::Position) -> Option<u64> {
        let _ = position;
        None
    }

    /// As much of `canonicalize` as keeps the whole tree of play.
    #[doc(hidden)]
    #[inline]
    fn apply_symmetry(&self, position: &mut Owned<Self>, _: Internal) {
        if self.canonicalize_is_symmetry() {
            self.canonicalize(position);
        }
    }

    /// Whether `positions` is the default, so that a walk under a budget can stand in for it.
    #[doc(hidden)]
    fn lists_by_default(&self, limit: &Self::Position, _: Internal) -> bool {
        reach::same_type(|| self.positions(limit), || or_panic(Reached::all(self, limit)))
    }

    /// Checks that `positions` will not panic.
    #[doc(hidden)]
    fn check_list(&self, limit: &Self::Position, _: Internal) -> Result<(), LimitError> {
        if self.lists_by_default(limit, Internal) {
            Reached::all(self, limit).map(drop)
        } else {
            Ok(())
        }
    }

    /// `moves`, without the panic. A move too large to make is cut short, so none may reach a user
    /// before `check_fit` has accepted it.
    #[doc(hidden)]
    #[inline]
    fn capped_moves(
        &self,
        position: &Self::Position,
        _: Internal,
    ) -> impl Iterator<Item = Self::Move> {
        self.moves(position)
    }

    /// The moves that `check_fit` accepts.
    #[doc(hidden)]
    fn fitting_moves(
        &self,
        position: &Self::Position,
        _: Internal,
    ) -> impl Iterator<Item = Self::Move> {
        let fits = move |mv: &Self::Move| self.check_fit(position, mv, Internal).is_ok();
        self.capped_moves(position, Internal).filter(fits)
    }

    /// Checks that a listed move leaves a position that its type can hold.
    #[doc(hidden)]
    #[inline]
    fn check_fit(&self, _: &Self::Position, _: &Self::Move, _: Internal) -> Result<(), LimitError> {
        Ok(())
    }
}

/// Writes `positions` as a function that lists them lazily, and says so.
macro_rules! lazy_positions {
    ($within:path) => {
        fn positions(&self, limit: &Self::Position) -> impl Iterator<Item = $crate::Owned<Self>> {
            $within(limit)
        }

        fn positions_are_lazy(&self) -> bool {
            true
        }
    };
}
pub(crate) use lazy_positions;
