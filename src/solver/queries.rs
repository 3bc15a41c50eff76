//! The solver's questions and answers.

use core::borrow::Borrow;
use core::fmt::{self, Debug};
use core::hash::Hash;
use core::ops::ControlFlow;

use super::budget::{Budget, Limits};
use super::closure::Successors;
use super::genus::Genus;
use super::keeper::{Keeper, Memos};
use super::memo::Value;
use super::search::{Goal, Query};
use super::walk::Walk;
use crate::theory::footprint::position_bytes;
use crate::theory::reach::successor;
use crate::theory::{
    Checked, Internal, NormalPlay, Outcome, Owned, QueryError, Rules, Watch, fallible,
};

/// Plays any [`Rules`] perfectly, by search.
///
/// It is a [`Game`](crate::Game) under normal and misère play, and a [`Grundy`](crate::Grundy)
/// under normal play. It remembers what it has solved between queries. It uses no recursion, so a
/// game may be millions of moves deep. With the `std` feature threads can share a solver; their
/// queries take turns.
///
/// # Speed
///
/// One search tries the moves in their order, and for an outcome stops at the first win. In a long
/// query a pruning search takes turns with it. Pruning tries first the options that have the fewest
/// moves, or in a hard position the fewest unrefuted replies. It asks of each only what can still change the
/// answer. It gets most of the time in a
/// shallow game with small values, as most board games are.
///
/// Your rules can help:
///
/// - [`parts`](Rules::parts) does the most. A position that falls apart then costs the sum of its
///   parts, not their product. Give `None` for a position in one piece, which spares a list.
/// - [`canonicalize`](Rules::canonicalize) divides the work by up to the number of symmetries. It
///   runs after every move, so keep it cheap. Say if it
///   [is a symmetry](Rules::canonicalize_is_symmetry), and every question gains by it.
/// - List first the [`moves`](Rules::moves) that are likely to win, or that leave little to play.
///   Both searches stop reading at a move that settles the question. If the list has an exact
///   `size_hint`, the moves of an option are counted without being listed.
///
/// The example `cram` uses the first two.
///
/// # Cycles
///
/// A cycle that the search meets is an error; [`Loopy`](crate::Loopy) solves such games. A query
/// may answer, rightly, without meeting a cycle that lies elsewhere in the game.
///
/// # Budget
///
/// One query may meet 20 million new positions and try 500 million moves, unless you set
/// [`with_max_positions`](Self::with_max_positions) or [`with_max_moves`](Self::with_max_moves).
/// A move counts once more for each 16 parts that it leaves. Each of the two searches has that full
/// budget. A list of winning moves is one query. So is a count of P-positions, in which each position
/// within the limit counts as 16 moves. In a list of P-positions each position is a query, and
/// those between two items may try 2 billion moves in all, or four times a larger budget. Unless the
/// rules' [positions are lazy](Rules::positions_are_lazy), all that is reachable from the limit must fit
/// one query's budget too.
///
/// The solver has a budget of 2 GiB, over all its queries, unless you set
/// [`with_max_memory`](Self::with_max_memory). A position takes about 12 bytes beside its own size,
/// and 40 more while the search is below it.
///
/// # Panics
///
/// The methods of `Game` and `Grundy` panic where their `checked_` twins give a
/// [`QueryError`].
///
/// # Example: take one token, or half of an even heap
///
/// ```
/// use impartial::{Game, Grundy, Nimber, Solver};
///
/// let solver = Solver::from_fn(|&n: &u64| match n {
///     0 => vec![],
///     _ if n % 2 == 0 && n > 2 => vec![n - 1, n / 2],
///     _ => vec![n - 1],
/// });
/// assert_eq!(solver.winning_move(&10), Some(9)); // a move is the position that it leaves
/// assert_eq!(solver.grundy(&10), Nimber(1));
/// assert!(solver.p_positions(&10).eq([0, 2, 5, 7, 9]));
/// ```
#[doc(alias("search", "memoization", "brute force", "打表"))]
pub struct Solver<R: Rules> {
    rules: R,
    keeper: Keeper<Owned<R>>,
}

impl<P, F, I> Solver<Successors<P, F>>
where
    P: Clone + Ord + Hash + Debug + 'static,
    F: Fn(&P) -> I,
    I: IntoIterator<Item = P>,
{
    /// A solver for normal-play rules given as a closure: see [`Successors`].
    #[must_use]
    pub fn from_fn(successors: F) -> Self {
        Self::new(Successors::new(successors))
    }
}

impl<R: Rules> Solver<R> {
    /// A solver for these rules that knows nothing yet.
    #[must_use]
    pub fn new(rules: R) -> Self {
        Self { rules, keeper: Keeper::new() }
    }

    /// Sets how many new positions one query may meet. The memo is kept.
    #[must_use]
    pub fn with_max_positions(mut self, max_positions: u64) -> Self {
        self.keeper.limits.max_positions = max_positions;
        self
    }

    /// Sets how many moves one query may try, which bounds its time. The memo is kept.
    #[must_use]
    pub fn with_max_moves(mut self, max_moves: u64) -> Self {
        self.keeper.limits.max_moves = max_moves;
        self
    }

    /// Sets the budget for memory, in bytes. The default is 2 GiB, or 1 GiB on a 32-bit target.
    ///
    /// A search that fills the memory forgets what is cheap to find again, and goes on. On a board game
    /// it may so get by with a third of what it would take. If the memory is full of what earlier queries
    /// left, it forgets that too. One position may take a sixteenth of the budget, as a search works on
    /// copies.
    ///
    /// # The estimate
    ///
    /// Rules can [state](Rules::owned_bytes) what a position owns. Otherwise it is estimated from the
    /// bytes that the position hashes. For lists and strings of numbers, tuples and enums, a search that
    /// runs out has allocated from 0.5 to 1.5 times its budget.
    ///
    /// A hash may show too little, as that of a tree, a list of `isize` or a Zobrist key does. So with the
    /// feature `std`, a search also watches the size of the process. When that has grown by 2 MiB or more,
    /// the search measures a few MiB of real positions, and corrects its estimate. Memory that the rules or
    /// other threads take does not count. Without `std`, and on wasm32, state the size of such positions.
    ///
    /// # Example: a list that grows for ever
    ///
    /// ```
    /// use impartial::{Game, QueryError, Solver};
    ///
    /// let solver = Solver::from_fn(|list: &Vec<u8>| [list.repeat(2)]).with_max_memory(1 << 20);
    /// let error = solver.checked_outcome(&vec![0]).unwrap_err();
    /// assert_eq!(error, QueryError::TooMuchMemory { max_memory: 1 << 20 });
    /// ```
    #[must_use]
    pub fn with_max_memory(mut self, bytes: u64) -> Self {
        self.keeper.limits.max_memory = bytes;
        self
    }

    /// Sets a callback that hears of a query's work, and can stop it. The memo is kept.
    ///
    /// It is called about once a millisecond, with the steps that the query has spent since it was
    /// asked. A step is a move, and a move in a long position is several. No clock is read, so slow
    /// rules make the calls rarer, and there is none while the memo grows, which takes a second at
    /// ten million positions. A short query makes none.
    ///
    /// # Stopping
    ///
    /// After a `Break` the query fails at once with [`Stopped`](QueryError::Stopped). Ask the same
    /// again, and it goes on where it stopped, on what is left of its budget. Another search in
    /// between loses that place, but nothing that was solved.
    ///
    /// A list or a count starts over: it finds its positions again, and looks up those that were solved. The
    /// callback is still called meanwhile. But a `Break` takes effect only once the list has run twice as long as
    /// it takes to catch up, so that each try gains ground.
    ///
    /// # Example: work in slices
    ///
    /// ```
    /// use std::ops::ControlFlow::{Break, Continue};
    /// use impartial::{Game, Outcome, QueryError, Solver};
    ///
    /// let solver = Solver::from_fn(|&n: &u64| n.checked_sub(1))
    ///     .with_progress(|steps| if steps < 50_000 { Continue(()) } else { Break(()) });
    /// assert_eq!(solver.checked_outcome(&100_000), Err(QueryError::Stopped));
    /// while solver.checked_outcome(&100_000) == Err(QueryError::Stopped) {
    ///     // Draw a frame.
    /// }
    /// assert_eq!(solver.outcome(&100_000), Outcome::Lose);
    /// ```
    #[must_use]
    #[doc(alias("cancel", "deadline", "timeout"))]
    pub fn with_progress(
        mut self,
        progress: impl Fn(u64) -> ControlFlow<()> + Clone + Send + Sync + 'static,
    ) -> Self {
        self.keeper.watch.set(&progress);
        self
    }

    /// The rules that it solves.
    #[must_use]
    pub const fn rules(&self) -> &R {
        &self.rules
    }

    /// The memo stays, so the caller must not change the outcome of any position.
    pub(crate) const fn rules_mut(&mut self) -> &mut R {
        &mut self.rules
    }

    pub(super) fn into_parts(self) -> (R, Limits, Watch) {
        (self.rules, self.keeper.limits, self.keeper.watch)
    }

    /// The budget of a new query.
    pub(super) fn budget(&self) -> Budget<'_> {
        Budget::new(self.keeper.limits, self.keeper.watch.begin().meter())
    }

    /// The budget of a new query that lists from this position, and starts over after a stop.
    pub(super) fn list_budget(&self, position: &(impl Hash + ?Sized)) -> Budget<'_> {
        let mut budget = self.budget();
        budget.meter.start(position);
        budget
    }

    /// Runs a traversal from `root` on the memos.
    pub(super) fn run<T>(
        &self,
        root: &R::Position,
        budget: &mut Budget,
        traversal: impl FnMut(&mut Memos<Owned<R>>, &mut Budget) -> Checked<T>,
    ) -> Checked<T> {
        self.keeper.run(position_bytes(&self.rules, root), budget, traversal)
    }

    /// The value, or for an outcome any value but 0 in a win.
    pub(super) fn ask(
        &self,
        position: &R::Position,
        goal: Goal,
        budget: &mut Budget,
    ) -> Checked<Value> {
        self.run(position, budget, |Memos { search, .. }, budget| {
            Query { rules: &self.rules, search, budget }.solve(position, goal)
        })
    }

    pub(crate) fn judge(&self, position: &R::Position, budget: &mut Budget) -> Checked<Outcome> {
        Ok(Outcome::lose_if(self.ask(position, Goal::Outcome, budget)? == 0))
    }

    /// The moves that leave this status, all on one budget.
    pub(super) fn moves_to_status(
        &self,
        position: &R::Position,
        goal: Goal,
        status: u64,
    ) -> impl Iterator<Item = Checked<R::Move>> {
        let mut budget = self.list_budget(position);
        let known = self.rules.check_position(position).map_err(QueryError::Limit);
        fallible::filter(known.map(|()| self.rules.capped_moves(position, Internal)), move |mv| {
            Ok(u64::from(self.ask_after(position, mv, goal, &mut budget)?) == status)
        })
    }

    /// The first winning move among those that leave heaps of their type.
    pub(super) fn fitting_win(&self, position: &R::Position) -> Checked<Option<R::Move>> {
        let mut budget = self.list_budget(position);
        for mv in self.rules.fitting_moves(position, Internal) {
            if self.ask_after(position, &mv, Goal::Outcome, &mut budget)? == 0 {
                return Ok(Some(mv));
            }
        }
        Ok(None)
    }

    fn ask_after(
        &self,
        position: &R::Position,
        mv: &R::Move,
        goal: Goal,
        budget: &mut Budget,
    ) -> Checked<Value> {
        budget.spend_moves(1)?;
        budget.admit(position_bytes(&self.rules, position))?;
        budget.list(position)?;
        self.rules.check_fit(position, mv, Internal)?;
        self.ask(successor(&self.rules, position, mv).borrow(), goal, budget)
    }
}

impl<R: Rules<Convention = NormalPlay>> Solver<R> {
    /// The [`Genus`] of a position, which tells how it plays under both conventions.
    ///
    /// It visits every position that play can reach, and takes each as one piece.
    ///
    /// # Errors
    ///
    /// If the search meets endless play or a limit of the rules, or runs past its budget.
    pub fn checked_genus(&self, position: &R::Position) -> Result<Genus, QueryError> {
        self.run(position, &mut self.budget(), |Memos { genus, genera, .. }, budget| {
            let fold = |options: &mut _, budget: &mut Budget| genera.of_options(options, budget);
            let number = Walk::new(&self.rules, genus, budget, fold).value(position)?;
            Ok(genera.list[number as usize].clone())
        })
    }
}

impl<R: Rules + Default> Default for Solver<R> {
    fn default() -> Self {
        Self::new(R::default())
    }
}

/// The copy has a memo of its own, which starts as this one.
impl<R: Rules + Clone> Clone for Solver<R> {
    fn clone(&self) -> Self {
        Self { rules: self.rules.clone(), keeper: self.keeper.clone() }
    }
}

impl<R: Rules + Debug> Debug for Solver<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("rules", &self.rules)
            .field("max_positions", &self.keeper.limits.max_positions)
            .field("max_moves", &self.keeper.limits.max_moves)
            .field("max_memory", &self.keeper.limits.max_memory)
            .finish_non_exhaustive()
    }
}
