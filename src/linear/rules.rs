//! Rules as one line of text.

use alloc::vec::Vec;
use core::fmt;
use core::hash::{Hash, Hasher};
use core::ops::ControlFlow;
use core::str::FromStr;

use super::proof::Goal;
use super::search::{Proved, Search};
use super::takes::takes;
use super::typed::Typed;
use super::{Law, LinearSolution, LinearValues, claim};
use crate::automaton::{Scale, Work};
use crate::size::HeapSize;
use crate::theory::{
    Checked, Convention, LimitError, Lock, Meter, MiserePlay, NormalPlay, QueryError, Rules,
    RulesError, Watch, forward_rules,
};

const MAX_STEPS: u64 = 100_000_000;

/// Rules for 1 to 6 heaps, as one line of text. [`solve`](Self::solve) finds their losing positions, with a proof
/// for all sizes. [`solve_values`](Self::solve_values) does so for their Grundy values, which add.
/// [`prove`](Self::prove) checks a [`Law`] of your own.
///
/// # Example: take an even number from one heap, or the same number from both
///
/// ```
/// use impartial::{Game, Linear};
///
/// let rules: Linear = "{x, y} -> (x - 2k, y) | (x - k, y - k)".parse()?;
/// let game = rules.solve()?;
/// let moves: Vec<_> = game.winning_moves(&[10u64.pow(18), 2 * 10u64.pow(18)]).collect();
/// assert_eq!(moves, [[707106781186547524, 1707106781186547524]]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # The text
///
/// ```text
/// n -> n - k if k in {1, 3, 4}                                take 1, 3 or 4
/// n -> n - k if k <= n / 2                                    take at most half
/// n -> n - 1 | n / 2 if n even                                take 1, or halve an even heap
/// n -> n + k if k <= 3 and n + k <= 21                        count up to 21
/// (n, cap) -> (n - k, 2k) if k <= cap                         Fibonacci Nim
/// {x, y} -> (x - k, y) | (x - k, y - k)                       Wythoff's game
/// (x, y) -> (x - k, y - l) if k + l <= 2 for k >= 0, l >= 0   take 1 or 2 in all
/// ```
///
/// - The left side names the heaps. Braces say that they are alike: each move then holds for every way
///   to give them these names. Positions still keep their order.
/// - Each move gives the heaps that it leaves. Between two moves stands `|`, a line break, or both, and
///   each line may repeat the left side. A `#` starts a remark.
/// - Any other letter is an *unknown*: a whole number of **at least 1**, which the mover chooses. A move may
///   end with other least values, as in `for k >= 0, l >= 2`.
/// - **A move changes the position**, and no heap may go below 0. So `n / 2` is no move at 0.
/// - `if` and `for` belong to the one move before them.
///
/// | Write | For |
/// |---|---|
/// | `x - 2k + 1`, `2(x + y)`, `10^6` | sums of whole multiples |
/// | `n / 3`, `ceil(n / 3)`, `n % 3` | a quotient rounded down or up, and a remainder, which is never negative. The divisor is a number |
/// | `min(x, y)`, `max(x, y, z)`, `abs(x - y)` | the least, the greatest, and the distance from 0 |
/// | `<`, `<=`, `=`, `!=`, `>=`, `>` | comparisons, which may be chained, as in `-2 < k - l < 2` |
/// | `k odd`, `n is even`, `k in {1, 3}`, `k not in {x, y}` | other conditions |
/// | `not`, `and`, `or`, and brackets | to join them, in that order of strength. A comma is `and`, and needs brackets beside an `or` |
///
/// Other common spellings are read where they have one meaning, such as `→ − ≤ ≠ × ∈ == && || ! mod`,
/// `|x - y|`, `⌊n / 2⌋`, and `where` for `if`. Only `if`, `and`, `or`, `not` and `mod` cannot be names.
/// A game with no move is `n -> none`.
///
/// The rules print as text that parses to the same game, and the feature `serde` stores that text.
///
/// # Slips
///
/// A text that most likely means another game than its writer's is refused with
/// [`LikelySlip`](RulesError::LikelySlip), which shows the mended text if it can.
///
/// | Refused | Because | Write |
/// |---|---|---|
/// | `n - odd`, `n - take` | an unknown is one letter, perhaps with digits or `_` and more | `n - k if k odd`, `n - take for take >= 1` |
/// | `if y = 2m` | an unknown stands in what the move leaves | `if y even`, `if y = 2m for m >= 0` |
/// | `if k >= 0`, `if k + l > 0` | that suggests an unknown below 1 | `for k >= 0` |
/// | `N` beside a heap `n`; `1e3`, `0x10`, `010` | those are other names, or read as other numbers | `n`; `10^3`, `16`, `10` |
/// | `if k = 1, k = 3` | the move is never legal | `if k in {1, 3}` |
/// | `if k < n / 2`, `if k = n / 2` | rounding down changes the comparison | `if 2k < n`, `if 2k = n`, `if k < floor(n / 2)` |
/// | `if 1 <= k, l <= 3` | each name has just one bound | `if k <= 3 and l <= 3` |
/// | `(x - k, y) \| (x, y - k) if k <= 3` | only the last of like moves has the condition | the `if` after each move, or `(x, y - l) if l <= 3` |
/// | a line that starts with `-` | it goes on with the sum above | `\|` |
///
/// Stored rules are not checked for slips, and keep their meaning. They print with that meaning spelled
/// out, as in `n -> n - odd for odd >= 1`.
///
/// # Which games are solved?
///
/// Those whose losing positions an automaton of up to some hundred states can tell by their digits, where a
/// table of small positions shows that automaton. That covers Wythoff's game and many of its variants, xor rules,
/// and periods. These published games are all proved at the default budget:
///
/// | Game | Rules | Digits | Source |
/// |---|---|---|---|
/// | Wythoff's game, Fibonacci Nim | above | Fibonacci | [`wythoff`](crate::games::wythoff), [`fibonacci`](crate::games::fibonacci) |
/// | Moore's Nim on six heaps | `{a, b, c, d, e, f} -> (a - k, b - l, c, d, e, f) for l >= 0` | base 2 | [`moore`](crate::games::moore) |
/// | Fraenkel's game with s = 2, t = 1 | `{x, y} -> (x - k, y) \| (x - k, y - l) if k <= l <= 2k` | 1-3-8-22 | Fraenkel, "Heap games, numeration systems and sequences" (1998) |
/// | the reflecting queen | Wythoff's, and `(k, y - x - k) if 0 < x < y` | tribonacci | Fokkink and Rust, "A modification of Wythoff Nim" |
/// | exact slow Nim on four heaps | `{a, b, c, d} -> (a - 1, b - 1, c, d)`, or from three heaps | base 2 | Gurvich and Ho, "Slow k-Nim" (2015) |
/// | circular Nim: 2 or 3 neighbours of five heaps, 3 of six | `(a - k, b - l, c, d, e) for k >= 0, l >= 0`, and so round the ring | base 2 | Dufour and Heubach, "Circular Nim games" (2012) |
/// | the triangle game | `(x - k, y + l, z) if l < k for l >= 0`, and so round the ring | Fibonacci | Abuku and others, "Combinatorial games and the golden ratio on digraphs" (2025) |
///
/// It always tries base 2 and Fibonacci digits, and for several heaps tribonacci digits. Up to three heaps
/// it tries base 3, and the places 1, 3, 7, 17, and up to two 1, 4, 13, 43. The multiples and divisors in
/// the rules suggest more: a base up to 36 that is a product of two of them, and places such as
/// 1, 3, 8, 22. Braces on three heaps or more make the tables much smaller.
///
/// [`solve_values`](Self::solve_values) needs such an automaton for the Grundy values, or maximum Nim. It
/// finds periods up to about a hundred. For longer ones, give the [`takes`](Self::takes) to
/// [`Subtraction`](crate::Subtraction).
///
/// Where no proof is found, a [`Board`](crate::Board#limits) answers from an exact table. The rules also work
/// with a [`Solver`](crate::Solver). Both give Grundy values too. A move is the `Vec` of heaps that it
/// leaves, and moves come in ascending order.
///
/// ```
/// use impartial::{Game, Grundy, Linear, Misere, Nimber, Solver};
///
/// let rules: Linear = "n -> n - 1 | n / 2 | n / 3".parse()?;
/// assert_eq!(Solver::new(&rules).grundy(&[77]), Nimber(3));
/// assert_eq!(Solver::new(Misere(&rules)).winning_move(&[3]), Some(vec![1]));
/// # Ok::<(), impartial::RulesError>(())
/// ```
///
/// # Limits
///
/// Parsing refuses rules that give a position endless moves, or under which it cannot show that play ends.
/// It shows that by weighted sums of the heaps: the first falls with some moves and rises with none, the
/// next does so for the other moves, and so on. Weights run to ±24 in a sum of two heaps, ±6 of three, ±3
/// of four, and ±2 of more. A sum with a negative weight must have a lower bound. If no such sums are
/// found, the weights are given to the heaps by size, which serves for moves that even heaps out.
///
/// The rules may print as 16,384 bytes, with brackets 16 deep. A move may have 8 unknowns, with one for
/// each quotient, remainder and parity. A multiple or a divisor may be 1,000, and a constant 10⁹. Each `or`,
/// `!=`, `min`, `max`, `abs`, member of a set and way to name the heaps makes more cases. There may be 1,024
/// in all, once the empty and the repeated ones are dropped. Parsing ends within a few seconds, and refuses
/// a move whose several unknowns have multiples so large that its options could not be listed quickly.
///
/// A position with another number of heaps is [past a limit](LimitError::WrongHeapCount). For several
/// positions side by side, put the [values](Self::solve_values) in [`Heaps`](crate::Heaps).
///
/// # Heaps that outgrow their type
///
/// Outcomes and counts are those of the true game, up to `N::MAX` in every heap. A move that makes a heap
/// larger than that is past a limit. A list of moves panics when it gets there, and its `checked_` twin
/// ends with [`LimitError::Overflow`]. So does a `Solver` that needs the move.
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

    /// The takes in ascending order, if these rules are a finite [`Subtraction`](crate::Subtraction) game. That
    /// is decided from their moves, however they are spelled.
    ///
    /// # Errors
    ///
    /// If there are over 2²⁰ takes, or if it is too hard to decide within the [steps](Self::with_max_steps).
    ///
    /// # Example
    ///
    /// ```
    /// let takes = |text: &str| text.parse::<impartial::Linear>().unwrap().takes();
    /// assert_eq!(takes("n -> n - k if k odd and k <= 5 or k = 6"), Ok(Some(vec![1, 3, 5, 6])));
    /// assert_eq!(takes("n -> n - 1 | n - 2 if n even"), Ok(None));
    /// ```
    pub fn takes(&self) -> Result<Option<Vec<u64>>, LimitError> {
        let takes = takes(&self.typed.book, &mut Work::unwatched(self.max_steps));
        takes.map_err(|_| LimitError::TooManyToTry { method: None })
    }

    /// The same rules on heaps of another width.
    #[must_use]
    pub fn into_width<M: HeapSize>(self) -> Linear<M> {
        let Self { typed, max_steps, watch, stopped } = self;
        Linear { typed: Typed::new(typed.book), max_steps, watch, stopped }
    }

    /// Sets the steps that each of the `solve` and `prove` methods may take. The default of 100 million ends within
    /// about 10 seconds and 1 GiB. More steps allow larger tables, larger automata and harder proofs, and
    /// may take time and memory in proportion.
    #[must_use]
    pub fn with_max_steps(self, max_steps: u64) -> Self {
        Self { max_steps, stopped: Lock::new(None), ..self }
    }

    /// Sets a callback that hears of the work of [`solve`](Self::solve), and can stop it, as for a
    /// [`Solver`](crate::Solver::with_progress).
    ///
    /// After a `Break` the call fails with [`QueryError::Stopped`]. Call it again, and it goes on from the start of
    /// the table or the proof that was stopped. The next `Break` then waits until that work has taken twice the
    /// steps that were lost.
    #[must_use]
    #[doc(alias("cancel", "deadline", "timeout"))]
    pub fn with_progress(
        mut self,
        progress: impl Fn(u64) -> ControlFlow<()> + Clone + Send + Sync + 'static,
    ) -> Self {
        self.watch.set(&progress);
        self
    }

    /// Looks for an automaton of the losing positions, and [proves it](LinearSolution#the-proof) for all
    /// heaps. Whoever moves last wins. The solution can then give its [`law`](LinearSolution::law) as a formula.
    ///
    /// # Errors
    ///
    /// [`NoProof`](LimitError::NoProof), which says what was tried, if the [steps](Self::with_max_steps) run
    /// out. Or if the [callback](Self::with_progress) stops the work.
    pub fn solve(&self) -> Result<LinearSolution<N>, QueryError> {
        self.solve_on(None, self.watch.begin().meter())
    }

    /// [`solve`](Self::solve), where whoever moves last **loses**.
    ///
    /// # Errors
    ///
    /// As for `solve`.
    pub fn solve_misere(&self) -> Result<LinearSolution<N, MiserePlay>, QueryError> {
        self.solve_on(None, self.watch.begin().meter())
    }

    /// Proves for all heaps that the player to move loses just where a law of your own holds. Whoever moves
    /// last wins.
    ///
    /// It needs no table, so it also settles games for which [`solve`](Self::solve) finds no proof.
    ///
    /// # Errors
    ///
    /// - [`LawFails`](QueryError::LawFails), with a position at which the law is wrong. That is a least one: the
    ///   law is right wherever play can go from there. Where the prover can show that no move adds tokens, the
    ///   law is also right at every position with fewer tokens.
    /// - [`UnfitLaw`](QueryError::UnfitLaw), if the law has another number of heaps, or their names in another order.
    /// - As for `solve`, if the steps run out or the work is stopped.
    ///
    /// # Example: Wythoff's theorem
    ///
    /// ```
    /// use impartial::{Game, Linear, QueryError};
    ///
    /// let rules: Linear = "{x, y} -> (x - k, y) | (x - k, y - k)".parse()?;
    /// let game = rules.prove(&"{x, y}: x = floor(n*phi), y = x + n for n >= 0".parse()?)?;
    /// assert_eq!(game.winning_move(&[7, 10]), Some(vec![4, 7]));
    ///
    /// let close = "{x, y}: x = floor(13n / 8), y = x + n for n >= 0".parse()?;
    /// let Err(QueryError::LawFails { position, .. }) = rules.prove(&close) else { panic!() };
    /// assert_eq!(position, [12u64.into(), 20u64.into()]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias("check", "verify"))]
    pub fn prove(&self, law: &Law) -> Result<LinearSolution<N>, QueryError> {
        self.solve_on(Some(law), self.watch.begin().meter())
    }

    /// [`prove`](Self::prove), where whoever moves last **loses**.
    ///
    /// # Errors
    ///
    /// As for `prove`.
    pub fn prove_misere(&self, law: &Law) -> Result<LinearSolution<N, MiserePlay>, QueryError> {
        self.solve_on(Some(law), self.watch.begin().meter())
    }

    /// Looks for an automaton of the Grundy values, and proves it for all heaps. With that the game stands in
    /// [`Heaps`](crate::Heaps) and in a [`Sum`](crate::Sum).
    ///
    /// # Errors
    ///
    /// As for [`solve`](Self::solve). Values often have no automaton where the losing positions do, as in
    /// Wythoff's game.
    ///
    /// # Example
    ///
    /// ```
    /// use impartial::{Game, Heaps, Linear, Outcome};
    ///
    /// let values = "n -> n - 1 | n - 3".parse::<Linear>()?.solve_values()?;
    /// assert_eq!(Heaps(&values).outcome(&[vec![101], vec![10u64.pow(18) + 1]]), Outcome::Lose);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias("Sprague-Grundy", "SG"))]
    pub fn solve_values(&self) -> Result<LinearValues<N>, QueryError> {
        match self.typed.as_maximum_nim(self.max_steps) {
            Some(game) => Ok(LinearValues::of_maximum_nim(self.typed.clone(), game)),
            None => self.solve_values_on(self.watch.begin().meter()),
        }
    }

    /// Proves the law if there is one, and else looks for a proof.
    pub(crate) fn solve_on<C: Convention>(
        &self,
        law: Option<&Law>,
        meter: Meter,
    ) -> Checked<LinearSolution<N, C>> {
        let (goal, max_steps) = (Goal::losses::<C>(), self.max_steps);
        let (losses, wins) = if let Some(law) = law {
            claim::check_heaps(law, &self.typed.names())?;
            let work = &mut Work { meter, spent: 0, max_steps };
            (law.set().clone(), claim::prove(&self.typed.book, goal, law, work)?)
        } else {
            self.search(goal, meter).map(|proved| (proved.losses, proved.wins))?
        };
        Ok(LinearSolution::new(self.typed.clone(), losses, wins, law.cloned()))
    }

    /// The values, by an automaton.
    pub(crate) fn solve_values_on(&self, meter: Meter) -> Checked<LinearValues<N>> {
        let proved = self.search(Goal::Values(Scale::Plain), meter)?;
        let tried = || "the values have an automaton, but are too large to be given".into();
        let too_large = || LimitError::NoProof { max_steps: self.max_steps, tried: tried() }.into();
        LinearValues::of_proof(self.typed.clone(), proved).ok_or_else(too_large)
    }

    fn search(&self, goal: Goal, meter: Meter) -> Checked<Proved> {
        let mut stopped = self.stopped.checked_open()?;
        let earlier = stopped.take().filter(|search| search.goal == goal);
        let mut search = earlier.unwrap_or_else(|| Search::new(&self.typed.book, goal));
        let proved = search.run(&self.typed.book, self.max_steps, meter);
        *stopped = Some(search).filter(|_| matches!(proved, Err(QueryError::Stopped)));
        proved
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
        let text = alloc::string::String::deserialize(deserializer)?;
        Typed::load(&text).map(Self::of).map_err(serde::de::Error::custom)
    }
}
