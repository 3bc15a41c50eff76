//! Games in which play can return to a position.

use alloc::borrow::ToOwned;
use alloc::vec::Vec;
use core::borrow::Borrow;
use core::cmp::Reverse;
use core::fmt::{self, Debug};
use core::hash::Hash;

use super::budget::{Budget, Limits};
use super::retrograde::{Distance, Distances, verdict_after};
use super::{Solver, Successors, Verdict};
use crate::theory::footprint::position_bytes;
use crate::theory::reach::successor;
use crate::theory::{Checked, Internal, Lock, Meter, Owned, QueryError, Rules, forward_rules};

/// Without its symmetry, a game may have `MAX_IMAGES` times the positions, plus `SPARE_POSITIONS`.
const MAX_IMAGES: u64 = 64;
const SPARE_POSITIONS: u64 = 1 << 16;

/// Solves [`Rules`] with cycles, where endless play is a draw. It knows every position that play
/// can reach from a start, under normal or misère play.
///
/// **Theorem (Zermelo, Smith).** Work back from the positions with no move. A position wins if
/// some move leaves a loss, and loses if every move leaves a win. All that is left then is drawn:
/// such a position has no move to a loss, but has one to another that is left. So both players can
/// avoid defeat for ever.
///
/// # Cost
///
/// Time and memory are linear in the moves: about 9 bytes for each while it is built, and none
/// after. It uses a [symmetry](Rules::canonicalize_is_symmetry), and ignores
/// [`parts`](Rules::parts). It has the budget of one query of a [`Solver`];
/// [`Solver::into_loopy`] lets you set that. A move counts once more for each 256 bytes that its
/// position owns.
///
/// A symmetry may give one position several forms, so a position that is not found may still be
/// reachable. The first time that happens, the game is solved once more without the symmetry, if
/// that fits the same budget and takes at most about 64 times the positions.
///
/// # Example: take a square, or add 1 to an even heap
///
/// ```
/// use impartial::{Loopy, Verdict};
///
/// let game = Loopy::from_fn(&100, |&n: &u64| {
///     let takes = (1..).map_while(move |root: u64| n.checked_sub(root * root));
///     takes.chain((n > 0 && n % 2 == 0).then_some(n + 1))
/// })?;
/// assert_eq!(game.verdict(&2), Some(Verdict::Draw));
/// assert_eq!(game.best_move(&2), Some(3)); // a move is the position that it leaves
/// assert_eq!(game.verdict(&5), Some(Verdict::Lose));
/// assert_eq!(game.verdict(&102), None); // play from 100 never gets there
/// # Ok::<(), impartial::QueryError>(())
/// ```
#[doc(alias("draw", "cycle", "retrograde analysis", "有环博弈"))]
pub struct Loopy<R: Rules> {
    rules: R,
    start: Owned<R>,
    limits: Limits,
    /// Up to symmetry.
    distances: Distances<Owned<R>>,
    /// The distances without the symmetry, once they were needed.
    unreduced: Lock<Option<Checked<Distances<Owned<R>>>>>,
}

impl<R: Rules> Solver<R> {
    /// [`Loopy::new`] for these rules, within this solver's budget, and watched by its
    /// [callback](Self::with_progress).
    ///
    /// # Errors
    ///
    /// If what is reachable from `start` does not fit the budget, or is past a limit of the rules.
    /// Also if the callback stops it. The solver is used up, so that work cannot go on.
    ///
    /// # Example
    ///
    /// ```
    /// use impartial::{QueryError, Solver};
    ///
    /// let solver = Solver::from_fn(|&n: &u64| [n / 2, n + 1]).with_max_positions(1000);
    /// let error = solver.into_loopy(&1).unwrap_err();
    /// assert_eq!(error, QueryError::TooManyPositions { max_positions: 1000 });
    /// ```
    pub fn into_loopy(self, start: &R::Position) -> Result<Loopy<R>, QueryError> {
        let (rules, limits, watch) = self.into_parts();
        let mut budget = Budget::new(limits, watch.begin().meter());
        budget.admit(position_bytes(&rules, start))?;
        let mut root = start.to_owned();
        rules.apply_symmetry(&mut root, Internal);
        let distances = Distances::new(&rules, root, true, budget)?;
        Ok(Loopy { rules, start: start.to_owned(), limits, distances, unreduced: Lock::new(None) })
    }
}

impl<P, F, I> Loopy<Successors<P, F>>
where
    P: Clone + Ord + Hash + Debug + 'static,
    F: Fn(&P) -> I,
    I: IntoIterator<Item = P>,
{
    /// Solves normal-play rules given as a closure: see [`Successors`].
    ///
    /// # Errors
    ///
    /// If what is reachable from `start` does not fit the budget.
    pub fn from_fn(start: &P, successors: F) -> Result<Self, QueryError> {
        Self::new(Successors::new(successors), start)
    }
}

impl<R: Rules> Loopy<R> {
    /// Solves `start` and all that play can reach from it.
    ///
    /// # Errors
    ///
    /// If that does not fit the budget, or is past a limit of the rules.
    pub fn new(rules: R, start: &R::Position) -> Result<Self, QueryError> {
        Solver::new(rules).into_loopy(start)
    }

    /// The rules that it solves.
    #[must_use]
    pub const fn rules(&self) -> &R {
        &self.rules
    }

    /// What perfect play brings the player to move, or `None` if play cannot reach the position.
    #[must_use]
    pub fn verdict(&self, position: &R::Position) -> Option<Verdict> {
        Some(verdict_after::<R>(self.distance(position)?.turns()))
    }

    /// The turns left when the winner hurries and the loser delays. It is `None` in a draw, and if
    /// play cannot reach the position.
    #[must_use]
    pub fn remoteness(&self, position: &R::Position) -> Option<u64> {
        self.distance(position)?.turns().map(u64::from)
    }

    /// The first move that wins soonest, else keeps the draw, else loses last. So a winner who
    /// plays it never goes round in circles.
    ///
    /// It is `None` when the game is over, and if play cannot reach the position.
    #[must_use]
    pub fn best_move(&self, position: &R::Position) -> Option<R::Move> {
        self.distance(position)?;
        self.best_by(position, |option| self.distance(option)).or_else(|| {
            // The game is over, or too large to solve without its symmetry. With the symmetry the whole game did
            // fit, so the part that follows from here fits too.
            let budget = Budget::new(Limits::NONE, Meter::UNWATCHED);
            let own = Distances::new(&self.rules, position.to_owned(), true, budget).ok()?;
            self.best_by(position, |option| own.of(&self.form(option)))
        })
    }

    /// The best move, if there is a move and each option has a distance.
    fn best_by(
        &self,
        position: &R::Position,
        distance: impl Fn(&R::Position) -> Option<Distance>,
    ) -> Option<R::Move> {
        let ranked = self.rules.moves(position).map(|mv| {
            let turns = distance(successor(&self.rules, position, &mv).borrow())?.turns();
            let rank = match verdict_after::<R>(turns) {
                Verdict::Lose => (0, turns, None),
                Verdict::Draw => (1, None, None),
                Verdict::Win => (2, None, Some(Reverse(turns))),
            };
            Some((rank, mv))
        });
        Some(ranked.collect::<Option<Vec<_>>>()?.into_iter().min_by_key(|(rank, _)| *rank)?.1)
    }

    fn form(&self, position: &R::Position) -> Owned<R> {
        let mut form = position.to_owned();
        self.rules.apply_symmetry(&mut form, Internal);
        form
    }

    fn distance(&self, position: &R::Position) -> Option<Distance> {
        self.distances.of(&self.form(position)).or_else(|| {
            let most = self.distances.positions.len() as u64 * MAX_IMAGES + SPARE_POSITIONS;
            let limits =
                Limits { max_positions: self.limits.max_positions.min(most), ..self.limits };
            let solve = || {
                let budget = Budget::new(limits, Meter::UNWATCHED);
                Distances::new(&self.rules, self.start.clone(), false, budget)
            };
            let mut unreduced =
                self.rules.canonicalize_is_symmetry().then(|| self.unreduced.open())?;
            unreduced.get_or_insert_with(solve).as_ref().ok()?.of(&position.to_owned())
        })
    }
}

impl<R: Rules> Rules for Loopy<R> {
    type Position = R::Position;
    type Move = R::Move;
    type Convention = R::Convention;

    forward_rules!(loopy => loopy.rules);
}

impl<R: Rules + Clone> Clone for Loopy<R> {
    fn clone(&self) -> Self {
        Self {
            rules: self.rules.clone(),
            start: self.start.clone(),
            limits: self.limits,
            distances: self.distances.clone(),
            unreduced: self.unreduced.clone(),
        }
    }
}

impl<R: Rules + Debug> Debug for Loopy<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Loopy")
            .field("rules", &self.rules)
            .field("positions", &self.distances.positions.len())
            .finish_non_exhaustive()
    }
}
