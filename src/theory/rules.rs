//! What a game allows.

use alloc::borrow::ToOwned;
use alloc::vec::Vec;
use core::borrow::Borrow;
use core::convert::Infallible;
use core::fmt::Debug;
use core::hash::Hash;

use super::{Convention, IllegalMove, reach};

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
    /// [`Moore`](crate::Moore) has an order of its own.
    fn moves(&self, position: &Self::Position) -> impl Iterator<Item = Self::Move>;

    /// Plays a move that is known to be legal.
    ///
    /// # Panics
    ///
    /// A move that [`check_move`](Self::check_move) refuses may panic, or leave a position that
    /// the rules cannot reach.
    fn play_unchecked(&self, position: &mut Owned<Self>, mv: &Self::Move);

    /// Checks a move. The default looks for it among the legal moves; built-in games do not.
    ///
    /// # Errors
    ///
    /// Says what is wrong with an illegal move.
    fn check_move(&self, position: &Self::Position, mv: &Self::Move) -> Result<(), IllegalMove> {
        let legal = self.moves(position).any(|legal| legal == *mv);
        if legal { Ok(()) } else { Err(IllegalMove::NotAllowed) }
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
        self.moves(position).next().is_none()
    }

    /// Every position within `limit`, in ascending order.
    ///
    /// For a built-in game, "within" means that no heap exceeds the same heap of `limit`, and
    /// the list is lazy. By default it means **reachable from** `limit`, itself included. The
    /// default collects and sorts all of them first, with no budget.
    fn positions(&self, limit: &Self::Position) -> impl Iterator<Item = Owned<Self>> {
        let Ok(reached) = reach::reachable(self, limit, |_| Ok::<(), Infallible>(()));
        let mut reached: Vec<_> = reached.into_iter().collect();
        reached.sort_unstable();
        reached.into_iter()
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
    fn canonicalize(&self, position: &mut Owned<Self>) {
        let _ = position;
    }

    /// Whether `positions` is known to do no walk of its own, which a budget would have to bound.
    #[doc(hidden)]
    fn lists_lazily(&self, _: Internal) -> bool {
        false
    }
}
