//! A game that is proved for all sizes.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::marker::PhantomData;

use super::finder::find;
use super::law::Law;
use super::lists::{Positions, first_that_fits, moves_up_to};
use super::proof::Goal;
use super::typed::Typed;
use crate::automaton::{DigitSet, Meaning, MoveSet, Reader, big};
use crate::size::{Amount, HeapSize};
use crate::theory::{
    Checked, Convention, Game, Meter, NormalPlay, Outcome, Rules, fallible, forward_rules, or_panic,
};

/// [`Linear`](crate::Linear) rules whose losing positions are **proved for all heaps**. An automaton
/// reads the digits of a position, and tells whether it loses. [`law`](Self::law) gives that as a formula.
///
/// It is a [`Game`] at any width. No question walks the legal moves, and `nth` and `count` on its plain
/// lists jump.
///
/// # Example: Wythoff's game from its bare rules
///
/// ```
/// use impartial::{BigUint, Game, Linear, Outcome};
///
/// let rules: Linear = "{x, y} -> (x - k, y) | (x - k, y - k)".parse()?;
/// let game = rules.solve()?;
/// assert_eq!(game.to_string(), "proved for all heaps: an automaton of 8 states on Fibonacci digits");
///
/// assert_eq!(game.outcome(&[165580140, 267914295]), Outcome::Lose);
/// assert!(game.winning_moves(&[7, 10]).eq([[4, 7], [6, 10], [7, 4]]));
/// assert_eq!(game.count_p_positions(&[10u64.pow(18); 2]).get(), Some(763932022500210305u64));
///
/// let googol = BigUint::from(10u8).pow(100);
/// assert_eq!(game.into_width().outcome(&[googol.clone(), googol]), Outcome::Win);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # The proof
///
/// The automaton starts as a guess, learned from a table of small positions. Where play ends, the
/// losing positions are the only set such that
///
/// 1. no member has a move to a member, and
/// 2. every other position has one.
///
/// Under misère play a position with no move is no member, and is left out of the second rule.
///
/// A linear comparison of numbers has an automaton too. So have the positions from which a given move leads to
/// a member. The two rules are then statements about the words that some automata accept, and a finite search
/// decides them for all sizes at once. A guess that fails is dropped, and a larger table gives the next.
///
/// The prover Walnut makes that check for a guess that a person supplies: see Mignoty, Renard, Rigo and
/// Whiteland, "Automatic proofs in combinatorial game theory" (2025).
///
/// # Cost
///
/// An outcome takes one step for each digit, once the heaps are written in digits. That conversion is
/// linear in base 2, and else quadratic in the length. Up to `u128` it allocates nothing. A count, a list,
/// and each item of a list take a few additions for each digit and transition, and each heap can double that.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct LinearSolution<N = u64, C = NormalPlay> {
    typed: Typed<N>,
    losses: Reader,
    wins: MoveSet,
    /// The law that it was proved from.
    given: Option<Law>,
    convention: PhantomData<C>,
}

impl<N: HeapSize, C: Convention> LinearSolution<N, C> {
    pub(super) fn new(
        typed: Typed<N>,
        losses: DigitSet,
        wins: MoveSet,
        given: Option<Law>,
    ) -> Self {
        Self { typed, losses: Reader::new(losses), wins, given, convention: PhantomData }
    }

    pub(crate) const fn losses(&self) -> &DigitSet {
        &self.losses.set
    }

    fn wins(&self, heaps: &[N], cap: Option<N>) -> Positions<N> {
        Positions::paths(moves_up_to(&self.wins, &self.typed.book, &[], heaps, cap))
    }

    /// The same solution on heaps of another width.
    #[must_use]
    pub fn into_width<M: HeapSize>(self) -> LinearSolution<M, C> {
        LinearSolution::new(Typed::new(self.typed.book), self.losses.set, self.wins, self.given)
    }

    /// A short formula for the losing positions, which is **proved** to hold just where the automaton accepts.
    /// For a solution from [`prove`](crate::Linear::prove) it is the law that was given.
    ///
    /// Each call looks for one anew, and ends within about 2 seconds. It tries periods, Beatty pairs, strips, and
    /// conditions on small sums, remainders, quotients and xor. It gives `None` if it finds no law of up to 150
    /// characters. The automaton then remains the answer: see [`table`](Self::table).
    ///
    /// # Example
    ///
    /// ```
    /// let law = |text: &str| text.parse::<impartial::Linear>().unwrap().solve().unwrap().law();
    ///
    /// let wythoff = law("{x, y} -> (x - k, y) | (x - k, y - k)").unwrap();
    /// assert_eq!(wythoff.to_string(), "{x, y}: x = floor(n*phi) and y = x + n for n >= 0");
    /// assert_eq!(law("n -> n - k if 2k <= n"), None); // one less than a power of 2
    /// ```
    #[must_use]
    #[doc(alias("formula", "closed form"))]
    pub fn law(&self) -> Option<Law> {
        or_panic(self.law_on(Meter::UNWATCHED))
    }

    pub(crate) fn law_on(&self, meter: Meter) -> Checked<Option<Law>> {
        match &self.given {
            Some(law) => Ok(Some(law.clone())),
            None => find(&self.typed, Goal::losses::<C>(), &self.losses, meter),
        }
    }

    /// How many states the automaton has. No automaton on these digits has fewer.
    #[must_use]
    pub const fn states(&self) -> usize {
        self.losses.set.automaton.states()
    }

    /// The automaton as a table, with all that a reader needs to run it by hand or in another language.
    ///
    /// # Example
    ///
    /// ```
    /// let rules: impartial::Linear = "n -> n - k if k <= n / 2".parse()?;
    /// assert_eq!(rules.solve()?.table(), "\
    /// Write each heap in base 2.
    /// Start in state 0, at the highest place. The heaps' digits there pick the column of the
    /// next state. The state after the last place has the outcome for the player to move.
    ///
    /// state  0  1  outcome
    ///     0  0  1  lose
    ///     1  2  1  lose
    ///     2  2  2  win");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn table(&self) -> String {
        self.losses.set.table(Meaning::Losses)
    }

    /// The automaton as text for Graphviz, whose `dot -Tsvg` draws it. An arrow has one digit of each
    /// heap, from the highest place on.
    #[must_use]
    #[doc(alias = "dot")]
    pub fn graphviz(&self) -> String {
        self.losses.set.graphviz(&format!("{}\n{self}", self.typed.book.text), Meaning::Losses)
    }
}

impl<N: HeapSize, C: Convention> Rules for LinearSolution<N, C> {
    type Position = [N];
    type Move = Vec<N>;
    type Convention = C;

    forward_rules!(game => game.typed; moves, positions);
}

impl<N: HeapSize, C: Convention> Game for LinearSolution<N, C> {
    #[inline]
    fn outcome(&self, heaps: &[N]) -> Outcome {
        or_panic(self.check_position(heaps));
        Outcome::lose_if(self.losses.contains(heaps))
    }

    fn winning_moves(&self, heaps: &[N]) -> impl Iterator<Item = Vec<N>> {
        or_panic(self.check_position(heaps));
        self.wins(heaps, None)
    }

    fn winning_move(&self, heaps: &[N]) -> Option<Vec<N>> {
        or_panic(self.checked_winning_move(heaps))
    }

    fn p_positions(&self, limit: &[N]) -> impl Iterator<Item = Vec<N>> {
        or_panic(self.check_position(limit));
        Positions::<N>::paths(self.losses.set.members(&big(limit)))
    }

    fn checked_winning_moves(&self, heaps: &[N]) -> impl Iterator<Item = Checked<Vec<N>>> {
        let moves = self.check_position(heaps).map(|()| self.wins(heaps, None).checked());
        fallible::flatten(moves.map_err(Into::into))
    }

    fn checked_winning_move(&self, heaps: &[N]) -> Checked<Option<Vec<N>>> {
        self.check_position(heaps)?;
        first_that_fits(|cap| self.wins(heaps, cap))
    }

    fn checked_count_p_positions(&self, limit: &[N]) -> Checked<Amount> {
        self.check_position(limit)?;
        Ok(self.losses.set.count(&big(limit)).into())
    }
}

/// What was proved, in which digits, and with how many states.
impl<N, C: Convention> fmt::Display for LinearSolution<N, C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let play = if C::TERMINAL.is_win() { " under misère play" } else { "" };
        f.pad(&format!("proved for all heaps{play}: {}", self.losses.set))
    }
}

impl<N, C: Convention> fmt::Debug for LinearSolution<N, C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "LinearSolution({:?}, {self})", self.typed.book.text)
    }
}
