//! Rules as one line of text.

use alloc::vec::Vec;
use core::fmt;
use core::hash::{Hash, Hasher};
use core::ops::ControlFlow;
use core::str::FromStr;

use super::LinearSolution;
use super::search::Search;
use super::typed::Typed;
use crate::size::HeapSize;
use crate::theory::{
    Checked, Convention, Lock, Meter, MiserePlay, NormalPlay, QueryError, Rules, RulesError, Watch,
    forward_rules,
};

const MAX_STEPS: u64 = 100_000_000;

/// Rules for 1 to 4 heaps, as one line of text. [`solve`](Self::solve) finds their law, and proves it
/// for all sizes.
///
/// # Example: take an even number from one heap, or the same number from both
///
/// ```
/// use impartial::{Game, Linear};
///
/// let rules: Linear = "(x, y) -> (x - 2k, y) | (x, y - 2k) | (x - k, y - k)".parse()?;
/// let game = rules.solve()?;
/// let moves: Vec<_> = game.winning_moves(&[10u64.pow(18), 2 * 10u64.pow(18)]).collect();
/// assert_eq!(moves, [[707106781186547524, 1707106781186547524]]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # The text
///
/// ```text
/// (x, y) -> (x - k, y) | (x, y - k) | (x - k, y - k)      Wythoff's game
/// n -> n - k if 2k <= n                                   take at most half
/// (n, cap) -> (n - k, 2k) if k <= cap                     Fibonacci Nim
/// (x, y) -> (a, b) if a + b = x, y > 0                    empty y, and split x in two
/// n -> n + k if k <= 3, n + k <= 21                       count up to 21
/// ```
///
/// - The left side names the heaps. Each move on the right gives the heaps that it leaves. Between two
///   moves stands `|`, a line break, or both.
/// - Any other name is an *unknown*: a whole number of **at least 1**, which the mover chooses. For a
///   take that may be 0, write `k - 1`. No heap may go below 0.
/// - An expression is a sum of whole multiples of names, and a constant: `2k`, `2*k`, `x - k + 1`.
/// - `if` belongs to the one move before it. Its comparisons (`< <= = != >= >`) may be chained, as in
///   `-2 < k - l < 2`, and commas join them.
/// - `→ − ≤ ≥ ≠ × ==` are read too. A name that looks like a product is refused: one that joins two
///   names, or a heap's name and a letter. So beside a heap `x`, write `d_x` for `dx`.
///
/// The rules print as text that parses back, and the feature `serde` stores that text.
///
/// # Which games are solved?
///
/// Those whose losing positions a small automaton can tell by their digits. It tries base 2, base 3,
/// and three systems like that of Fibonacci numbers. For three or four heaps it tries base 2 and
/// Fibonacci digits. That covers Wythoff's game and many of its variants, xor rules, and short periods.
///
/// Where no proof is found, the rules still work with a [`Solver`](crate::Solver), which also gives
/// Grundy values. A move is the `Vec` of heaps that it leaves, and moves come in ascending order.
///
/// ```
/// use impartial::{Game, Grundy, Linear, Misere, Nimber, Solver};
///
/// let rules: Linear = "n -> n - k if 2k <= n".parse()?;
/// assert_eq!(Solver::new(&rules).grundy(&[100]), Nimber(50));
/// assert_eq!(Solver::new(Misere(&rules)).winning_move(&[100]), Some(vec![95]));
/// # Ok::<(), impartial::RulesError>(())
/// ```
///
/// # Limits
///
/// Parsing refuses rules that give a position endless moves, or under which it cannot show that play
/// ends. It shows that by weighted sums of the heaps: the first falls with some moves and rises with
/// none, the next does so for the other moves, and so on. Weights run to ±24 for two heaps, ±6 for three
/// and ±3 for four. A sum with a negative weight must have a lower bound.
///
/// The rules may print as 4,096 bytes, and have 64 moves. A move may have 4 unknowns and 16 comparisons.
/// A multiple may be 1,000, and a constant 10⁹. Each `!=` can double the cases of its move, and there
/// may be 256 cases in all. Parsing ends within about a second, and refuses a move whose several
/// unknowns have multiples so large that its options could not be listed quickly.
///
/// A position with another number of heaps is [past a limit](crate::LimitError::WrongHeapCount).
///
/// # Heaps that outgrow their type
///
/// Outcomes and counts are those of the true game, up to `N::MAX` in every heap. A move that makes a heap
/// larger than that is past a limit. A list of moves panics when it gets there, and its `checked_` twin
/// ends with [`LimitError::Overflow`](crate::LimitError::Overflow). So does a `Solver` that needs the move.
/// `winning_move` and `best_move` fail only if no move as good fits. None of this can happen with `BigUint`.
#[doc(alias("Walnut", "automatic sequence", "Presburger"))]
pub struct Linear<N = u64> {
    typed: Typed<N>,
    max_steps: u64,
    watch: Watch,
    /// The search that was last stopped.
    stopped: Lock<Option<Search>>,
}

impl<N: HeapSize> Linear<N> {
    pub(crate) fn of(typed: Typed<N>) -> Self {
        Self { typed, max_steps: MAX_STEPS, watch: Watch::default(), stopped: Lock::new(None) }
    }

    /// How many heaps a position has.
    #[must_use]
    pub const fn heaps(&self) -> usize {
        self.typed.heaps()
    }

    /// The same rules on heaps of another width.
    #[must_use]
    pub fn into_width<M: HeapSize>(self) -> Linear<M> {
        let Self { typed, max_steps, watch, stopped } = self;
        Linear { typed: Typed::new(typed.book), max_steps, watch, stopped }
    }

    /// Sets the steps that [`solve`](Self::solve) may take. The default of 100 million ends within
    /// about 10 seconds and 1 GiB. More steps allow larger tables and harder proofs, and may take
    /// time and memory in proportion.
    #[must_use]
    pub fn with_max_steps(self, max_steps: u64) -> Self {
        Self { max_steps, stopped: Lock::new(None), ..self }
    }

    /// Sets a callback that hears of the work of [`solve`](Self::solve), and can stop it, as for a
    /// [`Solver`](crate::Solver::with_progress).
    ///
    /// After a `Break` the call fails with [`QueryError::Stopped`]. Call it again, and it goes on from
    /// the table or the proof at which it stopped. That one starts over, so the next `Break` takes
    /// effect once it is twice as far as it was.
    #[must_use]
    #[doc(alias("cancel", "deadline", "timeout"))]
    pub fn with_progress(
        mut self,
        progress: impl Fn(u64) -> ControlFlow<()> + Clone + Send + Sync + 'static,
    ) -> Self {
        self.watch.set(&progress);
        self
    }

    /// Looks for the law of the losing positions, and [proves it](LinearSolution#the-proof) for all
    /// heaps. Whoever moves last wins.
    ///
    /// # Errors
    ///
    /// [`NoProof`](crate::LimitError::NoProof), which says what was tried, if the [steps](Self::with_max_steps) run
    /// out. Or if the [callback](Self::with_progress) stops the work.
    pub fn solve(&self) -> Result<LinearSolution<N>, QueryError> {
        self.solve_on(self.watch.begin().meter())
    }

    /// [`solve`](Self::solve), where whoever moves last **loses**.
    ///
    /// # Errors
    ///
    /// As for `solve`.
    pub fn solve_misere(&self) -> Result<LinearSolution<N, MiserePlay>, QueryError> {
        self.solve_on(self.watch.begin().meter())
    }

    pub(crate) fn solve_on<C: Convention>(&self, meter: Meter) -> Checked<LinearSolution<N, C>> {
        let (mut stopped, is_misere) = (self.stopped.checked_open()?, C::TERMINAL.is_win());
        let earlier = stopped.take().filter(|search| search.is_misere == is_misere);
        let mut search = earlier.unwrap_or_else(|| Search::new(is_misere));
        let proved = search.run(&self.typed.book, self.max_steps, meter);
        *stopped = Some(search).filter(|_| matches!(proved, Err(QueryError::Stopped)));
        Ok(LinearSolution::new(self.typed.clone(), proved?))
    }
}

impl<N: HeapSize> Rules for Linear<N> {
    type Position = [N];
    type Move = Vec<N>;
    type Convention = NormalPlay;

    forward_rules!(rules => rules.typed; moves, positions);
}

impl<N: HeapSize> FromStr for Linear<N> {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        text.parse().map(Self::of)
    }
}

impl<N> fmt::Display for Linear<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.typed.text())
    }
}

impl<N> fmt::Debug for Linear<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Linear").field(&self.typed.text()).finish()
    }
}

/// The copy has the same limit and callback, but no stopped work to go on with.
impl<N: HeapSize> Clone for Linear<N> {
    fn clone(&self) -> Self {
        let (typed, watch) = (self.typed.clone(), self.watch.clone());
        Self { typed, max_steps: self.max_steps, watch, stopped: Lock::new(None) }
    }
}

/// Rules are equal if they print alike.
impl<N: HeapSize> PartialEq for Linear<N> {
    fn eq(&self, other: &Self) -> bool {
        self.typed == other.typed
    }
}

impl<N: HeapSize> Eq for Linear<N> {}

impl<N: HeapSize> Hash for Linear<N> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.typed.hash(hasher);
    }
}

#[cfg(feature = "serde")]
impl<N> serde::Serialize for Linear<N> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.typed.text())
    }
}

#[cfg(feature = "serde")]
impl<'de, N: HeapSize> serde::Deserialize<'de> for Linear<N> {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        alloc::string::String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
