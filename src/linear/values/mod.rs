//! Grundy values that are proved for all sizes.

mod census;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use num_bigint::BigUint;

use super::lists::{Positions, first_that_fits, moves_up_to, reach};
use super::proof::Goal;
use super::search::Proved;
use super::typed::Typed;
use crate::automaton::{DigitFunction, MoveSet, big, digraph};
use crate::games::maximum::MaximumNim;
use crate::size::{Amount, Arith, HeapSize, roomy};
use crate::theory::{
    Census, Checked, Game, Grundy, Internal, LimitError, Nimber, NormalPlay, Outcome, Rules,
    fallible, forward_rules, or_panic,
};

/// [`Linear`](crate::Linear) rules whose Grundy values are **proved for all heaps**.
///
/// It is a [`Game`] and a [`Grundy`] at any width, so it stands in [`Heaps`](crate::Heaps) and in a
/// [`Sum`](crate::Sum). No question walks the legal moves. A position is a list of as many heaps as the rules
/// name, and a move is the list that it leaves.
///
/// A value may be larger than any of its heaps, so values are wider than heaps: `u64` for heaps of up to 32
/// bits, `u128` for `u64` and `usize`, and `BigUint` past that.
///
/// # Example: CodeChef FDIVGAME, where a move divides one heap by 2 to 6
///
/// ```
/// use impartial::{Game, Grundy, Heaps, InHeap, Linear, Nimber};
///
/// let rules: Linear = "n -> n / 2 | n / 3 | n / 4 | n / 5 | n / 6".parse()?;
/// let values = rules.solve_values()?;
/// assert_eq!(values.to_string(), "values proved for all heaps: an automaton of 5 states on base 12 digits");
/// assert_eq!(values.grundy(&[10u64.pow(18)]), Nimber(3));
///
/// let mv = Heaps(&values).winning_move(&[vec![10u64.pow(18)], vec![72]]);
/// assert_eq!(mv, Some(InHeap { heap: 0, mv: vec![166666666666666666] }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # The proof
///
/// A position has the value g just if it loses beside a heap of g in Nim. So the pairs of a value and a
/// position are the losing positions of a game with one more heap, and they are [learned and
/// proved](crate::LinearSolution#the-proof) as any others are. That covers values that repeat, that depend
/// on the first or the last digits, that are sums and xors of the heaps, and that grow as a logarithm.
///
/// No automaton has the values of "take at most half". Rules that have just the moves of
/// [maximum Nim](crate::games::maximum), with a denominator up to 65,536, get their values from its theorem.
/// They have its costs and its limit.
///
/// # Cost
///
/// Where the values are few, a value takes one step for each digit, or fewer if the first digits settle it.
/// Otherwise it takes a few steps for each digit. Up to 64 bits it allocates nothing. A list of moves or of
/// losing positions costs what it does in a [`LinearSolution`](crate::LinearSolution#cost).
///
/// The losing positions of a sum are counted at any size if no value within a part's limit is above 4,096.
/// A part with larger values may have up to 2²² positions, and past that the count is [too
/// hard](LimitError::TooHardToCount).
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct LinearValues<N = u64> {
    typed: Typed<N>,
    source: Source<N>,
}

/// Where the values come from: an automaton, or the theorem of maximum Nim.
#[derive(Clone, PartialEq, Eq, Hash)]
#[expect(clippy::large_enum_variant, reason = "a box would slow each value")]
enum Source<N> {
    /// The values, and the moves to a value. The automata of the moves read the number that stands for that value,
    /// and then the position.
    Digits(DigitFunction, MoveSet),
    Maximum(MaximumNim<N>),
}

impl<N: HeapSize> LinearValues<N> {
    /// It is `None` if the values can outgrow their width.
    pub(super) fn of_proof(
        typed: Typed<N>,
        Proved { goal, losses, mut wins }: Proved,
    ) -> Option<Self> {
        let Goal::Values(scale) = goal else { return None };
        // The first heap of the proof is that of Nim.
        wins.kinds.retain(|(changed, _)| changed[0] > 0);
        wins.kinds.iter_mut().flat_map(|(changed, _)| changed).for_each(|heap| *heap -= 1);
        Some(Self { typed, source: Source::Digits(DigitFunction::new(losses, scale)?, wins) })
    }

    pub(super) const fn of_maximum_nim(typed: Typed<N>, game: MaximumNim<N>) -> Self {
        Self { typed, source: Source::Maximum(game) }
    }

    /// The same values on heaps of another width.
    #[must_use]
    pub fn into_width<M: HeapSize>(self) -> LinearValues<M> {
        let source = match self.source {
            Source::Digits(values, moves) => Source::Digits(values, moves),
            Source::Maximum(game) => Source::Maximum(game.into_width()),
        };
        LinearValues { typed: Typed::new(self.typed.book), source }
    }

    pub(crate) const fn digits(&self) -> Option<&DigitFunction> {
        if let Source::Digits(values, _) = &self.source { Some(values) } else { None }
    }

    /// How many states the automaton has. For maximum Nim, which has none, that is 0.
    #[must_use]
    pub fn states(&self) -> usize {
        self.digits().map_or(0, |values| values.shown().0.automaton.states())
    }

    /// The automaton as a table, with all that a reader needs to run it by hand or in another language. Where the
    /// values are few, the automaton gives the value. Otherwise it reads a value beside the heaps, and says whether
    /// the heaps have that value. For maximum Nim the text is the theorem in words.
    ///
    /// # Example
    ///
    /// ```
    /// let rules: impartial::Linear = "n -> n - 1 | n - 2".parse()?;
    /// assert_eq!(rules.solve_values()?.table(), "\
    /// Write each heap in base 2.
    /// Start in state 0, at the highest place. The heaps' digits there pick the column of the
    /// next state. The state after the last place has the Grundy value.
    ///
    /// state  0  1  value
    ///     0  0  1  0
    ///     1  2  0  1
    ///     2  1  2  2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn table(&self) -> String {
        match &self.source {
            Source::Digits(values, _) => values.shown().0.table(values.shown().1),
            Source::Maximum(game) => game.theorem(),
        }
    }

    /// The same as text for Graphviz, whose `dot -Tsvg` draws it.
    #[must_use]
    #[doc(alias = "dot")]
    pub fn graphviz(&self) -> String {
        let title = format!("{}\n{self}", self.typed.text());
        match &self.source {
            Source::Digits(values, _) => values.shown().0.graphviz(&title, values.shown().1),
            Source::Maximum(game) => digraph(&format!("{title}\n{}", game.theorem()), &[]),
        }
    }

    /// What the moves to a value leave, of those with no heap above `cap`.
    fn leaving(
        &self,
        heaps: &[N],
        value: &BigUint,
        cap: Option<N>,
    ) -> Positions<N, impl Iterator<Item = N> + use<N>> {
        let book = &self.typed.book;
        match &self.source {
            Source::Digits(values, moves) => match values.number(value, &reach(book, heaps)) {
                Some(number) => Positions::paths(moves_up_to(moves, book, &[number], heaps, cap)),
                None => Positions::OneHeap(None.into_iter()),
            },
            Source::Maximum(game) => {
                let take = value
                    .cast()
                    .and_then(|value| game.moves_to_value(&heaps[0], Nimber(value)).next());
                Positions::OneHeap(take.map(|take| heaps[0].minus(&take)).into_iter())
            }
        }
    }
}

impl<N: HeapSize> Rules for LinearValues<N> {
    type Position = [N];
    type Move = Vec<N>;
    type Convention = NormalPlay;

    forward_rules!(game => game.typed; moves, positions);
}

impl<N: HeapSize> Game for LinearValues<N> {
    #[inline]
    fn outcome(&self, heaps: &[N]) -> Outcome {
        self.grundy(heaps).outcome()
    }

    fn winning_moves(&self, heaps: &[N]) -> impl Iterator<Item = Vec<N>> {
        self.moves_to_value(heaps, Nimber::zero())
    }

    fn winning_move(&self, heaps: &[N]) -> Option<Vec<N>> {
        or_panic(self.checked_winning_move(heaps))
    }

    fn p_positions(&self, limit: &[N]) -> impl Iterator<Item = Vec<N>> {
        or_panic(self.check_query(limit, Internal));
        match &self.source {
            Source::Digits(values, _) => {
                Positions::paths(values.members(&[BigUint::ZERO], &big(limit)))
            }
            Source::Maximum(game) => Positions::OneHeap(game.p_positions(&limit[0])),
        }
    }

    fn checked_winning_moves(&self, heaps: &[N]) -> impl Iterator<Item = Checked<Vec<N>>> {
        self.checked_moves_to_value(heaps, Nimber::zero())
    }

    fn checked_winning_move(&self, heaps: &[N]) -> Checked<Option<Vec<N>>> {
        self.check_query(heaps, Internal)?;
        first_that_fits(|cap| self.leaving(heaps, &BigUint::ZERO, cap))
    }

    fn checked_p_positions(&self, limit: &[N]) -> impl Iterator<Item = Checked<Vec<N>>> {
        fallible::flatten(
            self.check_query(limit, Internal)
                .map(|()| self.p_positions(limit).map(Ok))
                .map_err(Into::into),
        )
    }

    fn checked_count_p_positions(&self, limit: &[N]) -> Checked<Amount> {
        self.check_position(limit)?;
        match &self.source {
            Source::Digits(values, _) => Ok(values.count(&BigUint::ZERO, &big(limit)).into()),
            Source::Maximum(game) => game.checked_count_p_positions(&limit[0]),
        }
    }

    #[inline]
    fn check_query(&self, heaps: &[N], _: Internal) -> Result<(), LimitError> {
        self.check_position(heaps)?;
        if let Source::Maximum(game) = &self.source {
            game.check_query(&heaps[0], Internal)
        } else {
            Ok(())
        }
    }
}

impl<N: HeapSize> Grundy for LinearValues<N> {
    type Value = N::Roomier;

    #[inline]
    fn grundy(&self, heaps: &[N]) -> Nimber<N::Roomier> {
        or_panic(self.check_position(heaps));
        Nimber(match &self.source {
            Source::Digits(values, _) => values.value(heaps),
            Source::Maximum(game) => roomy(&game.grundy(&heaps[0]).0),
        })
    }

    fn moves_to_value(
        &self,
        heaps: &[N],
        value: Nimber<N::Roomier>,
    ) -> impl Iterator<Item = Vec<N>> {
        or_panic(self.check_query(heaps, Internal));
        self.leaving(heaps, &value.0.as_big(), None)
    }

    fn checked_moves_to_value(
        &self,
        heaps: &[N],
        value: Nimber<N::Roomier>,
    ) -> impl Iterator<Item = Checked<Vec<N>>> {
        self.moves_to_wide_value(heaps, value, Internal)
    }

    fn moves_to_wide_value<V: HeapSize>(
        &self,
        heaps: &[N],
        value: Nimber<V>,
        _: Internal,
    ) -> impl Iterator<Item = Checked<Vec<N>>> {
        let moves = self
            .check_query(heaps, Internal)
            .map(|()| self.leaving(heaps, &value.0.as_big(), None).checked());
        fallible::flatten(moves.map_err(Into::into))
    }

    fn census(&self, _: Internal) -> impl Census<[N], N::Roomier> {
        self
    }
}

/// What was proved, and how.
impl<N: HeapSize> fmt::Display for LinearValues<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match &self.source {
            Source::Digits(values, _) => {
                format!("values proved for all heaps: {}", values.shown().0)
            }
            Source::Maximum(game) => {
                format!(
                    "values proved for all heaps: maximum Nim, where a heap's cap is {}",
                    game.cap_in_words()
                )
            }
        })
    }
}

impl<N: HeapSize> fmt::Debug for LinearValues<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "LinearValues({:?}, {self})", self.typed.text())
    }
}
