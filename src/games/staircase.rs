//! Staircase Nim: move tokens one step down.
//!
//! Each step of a staircase holds some tokens. Players in turn move at least one token from one
//! step to the step below; those on the lowest step leave the game. Whoever moves last wins.
//! Index 0 of a position is the lowest step.
//!
//! # Theorem
//!
//! *The Grundy value is the xor of the 1st, 3rd, 5th, … steps.*
//!
//! Every move changes exactly one of those steps, down or up, so it changes their xor. Any one of
//! them can be cut like a Nim heap, so every smaller xor is one move away. The xor is the mex.
//!
//! *Under [`Misere`](crate::Misere) play a position loses exactly when those steps lose in
//! [misère Nim](super::nim).*
//!
//! A move that lowers one of them is a Nim move, and one that raises it is a Nim move in reverse.
//! So no move joins two such positions. From any other, Nim has a move to one, unless those steps
//! are all empty. Then the game is over and won, or moving one token down leaves a single 1.
//!
//! # Example
//!
//! ```
//! use impartial::{Game, Misere, Outcome, Staircase, StepDown};
//!
//! // Make the 1st and 3rd steps equal, by raising one or by cutting the other.
//! let game = Staircase::new();
//! let moves: Vec<_> = game.winning_moves(&[1, 7, 4]).collect();
//! assert_eq!(moves, [StepDown { step: 1, count: 3 }, StepDown { step: 2, count: 3 }]);
//!
//! assert_eq!(Misere(game).outcome(&[40, 40, 40, 40]), Outcome::Lose);
//! ```
//!
//! # Steps that outgrow their type
//!
//! Outcomes, values and lists of moves are those of the true game, up to `N::MAX` on every step.
//! A listed move may still put more than `N::MAX` on the step below. Then `check_move`, `play` and
//! `after` give [`IllegalMove::Overflow`], and `play_unchecked` panics. A
//! [`Solver`](crate::Solver) that needs the move fails with [`LimitError::Overflow`]. `best_move`
//! gives a move that fits, if one wins. None of this can happen while the total number of tokens fits `N`.
//!
//! # Cost
//!
//! As for [Nim](super::nim).

use alloc::vec::Vec;
use core::fmt;
use core::marker::PhantomData;

use super::nim::xor_of_every;
use super::shared::{cut, without_parameters};
use crate::size::{Amount, HeapSize, Span};
use crate::theory::count::Tally;
use crate::theory::heaps::each_heap;
use crate::theory::{
    Census, Checked, Game, Grundy, IllegalMove, Internal, LimitError, MisereFormula, Nimber,
    NormalPlay, Ordinal, Outcome, Rules, Window, by_values, lazy_positions, misere_nim, or_panic,
    product,
};

/// Staircase Nim: move tokens one step down. [Theory](crate::games::staircase).
///
/// # Example
///
/// ```
/// use impartial::{Game, Outcome, Staircase};
///
/// assert_eq!(Staircase::new().outcome(&[4, 100, 4]), Outcome::Lose);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(alias("staircase Nim", "阶梯博弈"))]
pub struct Staircase<N = u64> {
    width: PhantomData<N>,
}

without_parameters!(Staircase);

/// Moves `count` tokens from a step of a [`Staircase`] to the step below, or off the lowest.
///
/// # Example
///
/// ```
/// use impartial::{Rules, Staircase, StepDown};
///
/// let mv = StepDown { step: 1, count: 3 };
/// assert_eq!(Staircase::new().after(&[1, 7], &mv), Ok(vec![4, 4]));
/// assert_eq!(mv.to_string(), "move 3 down from the 2nd step");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct StepDown<N = u64> {
    /// The step that the tokens leave, counted from 0 at the bottom.
    pub step: usize,
    /// How many tokens.
    pub count: N,
}

impl<N: HeapSize> StepDown<N> {
    /// What the step below will hold, if there is one.
    fn landing(&self, steps: &[N]) -> Result<Option<N>, IllegalMove> {
        let below = steps[..self.step].last();
        below.map(|below| below.plus(&self.count).ok_or(IllegalMove::Overflow)).transpose()
    }
}

impl<N: fmt::Display> fmt::Display for StepDown<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "move {} down from the {} step", self.count, Ordinal(self.step))
    }
}

impl<N: HeapSize> Rules for Staircase<N> {
    type Position = [N];
    type Move = StepDown<N>;
    type Convention = NormalPlay;

    fn moves(&self, steps: &[N]) -> impl Iterator<Item = StepDown<N>> {
        each_heap(steps, Span::takes).map(|mv| StepDown { step: mv.heap, count: mv.mv })
    }

    fn play_unchecked(&self, steps: &mut Vec<N>, mv: &StepDown<N>) {
        let left = steps[mv.step].minus(&mv.count);
        if let Some(landing) = or_panic(mv.landing(steps)) {
            steps[mv.step - 1] = landing;
        }
        steps[mv.step] = left;
    }

    fn check_move(&self, steps: &[N], mv: &StepDown<N>) -> Result<(), IllegalMove> {
        IllegalMove::check_take(IllegalMove::find_heap(steps, mv.step)?, &mv.count)?;
        mv.landing(steps).map(drop)
    }

    lazy_positions!(product::within);

    fn check_fit(&self, steps: &[N], mv: &StepDown<N>, _: Internal) -> Result<(), LimitError> {
        mv.landing(steps).map(drop).map_err(|_| LimitError::Overflow)
    }
}

impl<N: HeapSize> Game for Staircase<N> {
    #[inline]
    fn outcome(&self, steps: &[N]) -> Outcome {
        Outcome::lose_if(odd_steps_xor(steps).is_zero())
    }

    by_values!(Game);
}

impl<N: HeapSize> MisereFormula for Staircase<N> {
    #[inline]
    fn misere_outcome(&self, steps: &[N]) -> Outcome {
        misere_nim::outcome_with_xor(odd_steps_xor(steps), steps.iter().step_by(2))
    }

    fn misere_winning_moves(&self, steps: &[N]) -> impl Iterator<Item = StepDown<N>> {
        let target = misere_nim::targets(steps.iter().step_by(2).cloned());
        moves_by(steps, move |counted| target(counted).0)
    }

    fn misere_p_positions(&self, limit: &[N]) -> impl Iterator<Item = Vec<N>> {
        misere_nim::p_positions_by(bounds(limit), |step, window| choices(limit, step, window))
    }

    fn misere_count(&self, limit: &[N]) -> Checked<Amount> {
        misere_nim::count(self, limit)
    }
}

/// The xor of the 1st, 3rd, 5th, … steps.
#[inline]
fn odd_steps_xor<N: HeapSize>(steps: &[N]) -> N {
    xor_of_every::<2, N>(steps)
}

/// The moves to a value, which may be too wide for `N`, as a step can be after a move.
fn moves_to<N: HeapSize, V: HeapSize>(steps: &[N], value: V) -> impl Iterator<Item = StepDown<N>> {
    let change = value.xor(&wide(&odd_steps_xor(steps)));
    moves_by(steps, move |counted: V| counted.xor(&change))
}

fn wide<V: HeapSize>(tokens: &impl HeapSize) -> V {
    tokens.cast().expect("a value is at least as wide as a step")
}

/// The moves that turn an odd step into its `target`, by cutting it or from the step above.
fn moves_by<N: HeapSize, V: HeapSize>(
    steps: &[N],
    target: impl Fn(V) -> V,
) -> impl Iterator<Item = StepDown<N>> {
    steps.iter().enumerate().filter_map(move |(step, tokens)| {
        let counted: V = wide(&steps[step & !1]);
        let target = target(counted.clone());
        let count =
            if step.is_multiple_of(2) { cut(&counted, &target) } else { cut(&target, &counted) };
        count?.cast().filter(|count| count <= tokens).map(|count| StepDown { step, count })
    })
}

impl<N: HeapSize> Grundy for Staircase<N> {
    type Value = N;

    fn grundy(&self, steps: &[N]) -> Nimber<N> {
        Nimber(odd_steps_xor(steps))
    }

    fn moves_to_value(&self, steps: &[N], value: Nimber<N>) -> impl Iterator<Item = StepDown<N>> {
        moves_to(steps, value.0)
    }

    fn moves_to_wide_value<V: HeapSize>(
        &self,
        steps: &[N],
        value: Nimber<V>,
        _: Internal,
    ) -> impl Iterator<Item = Checked<StepDown<N>>> {
        moves_to(steps, value.0).map(Ok)
    }

    fn census(&self, _: Internal) -> impl Census<[N], N> {
        self
    }
}

/// What `tokens` on this step add to the value.
fn worth<N: HeapSize>(step: usize, tokens: &N) -> N {
    if step.is_multiple_of(2) { tokens.clone() } else { N::zero() }
}

fn bounds<N: HeapSize>(limit: &[N]) -> impl DoubleEndedIterator<Item = Option<N>> {
    limit.iter().enumerate().map(|(step, tokens)| Some(worth(step, tokens)))
}

/// What a step may hold if its worth is to lie in `window`, each with that worth.
fn choices<N: HeapSize>(
    limit: &[N],
    step: usize,
    window: Window<N>,
) -> impl Iterator<Item = Checked<(N, N)>> {
    let window = if step.is_multiple_of(2) { window } else { Window::everything() };
    window.values(limit[step].clone()).map(move |tokens| Ok((tokens.clone(), worth(step, &tokens))))
}

impl<N: HeapSize> Census<[N], N> for &Staircase<N> {
    fn bound(self, limit: &[N]) -> Option<N> {
        product::sum_bound(bounds(limit))
    }

    fn positions_in(
        self,
        limit: &[N],
        window: Window<N>,
    ) -> impl Iterator<Item = Checked<(Vec<N>, N)>> {
        product::summing_into(window, bounds(limit), |step, window| choices(limit, step, window))
    }

    fn tallies(self, limits: &[&[N]]) -> Checked<Vec<Tally>> {
        let steps = limits.iter().flat_map(|limit| limit.iter().enumerate());
        let tallies = steps.map(|(step, tokens)| match step % 2 {
            0 => Tally::of_nim_heap(tokens),
            _ => Tally::of_counts([(0u8, &*tokens.as_big() + 1u8)]),
        });
        Ok(tallies.collect())
    }
}
