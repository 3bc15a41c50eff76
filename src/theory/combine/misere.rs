//! The same moves, with the opposite ending.

use crate::size::Amount;
use crate::theory::{
    Game, Internal, LimitError, MiserePlay, NormalPlay, Outcome, Owned, Plan, QueryError,
    Remoteness, Rules, forward_rules,
};

/// The same rules, but whoever makes the last move **loses**.
///
/// With no move left the outcome is therefore `Win`, and there is no winning move.
///
/// It is a [`Game`](crate::Game) by formula around [`Bash`](crate::Bash), [`Nim`](crate::Nim),
/// [`Wythoff`](crate::Wythoff), [`Fraenkel`](crate::Fraenkel), [`Moore`](crate::Moore),
/// [`Staircase`](crate::Staircase), [`Lasker`](crate::Lasker),
/// [`FibonacciNim`](crate::FibonacciNim) and [`Subtraction`](crate::Subtraction), and around
/// [`Heaps`](crate::Heaps) of `Bash` or `Subtraction`. A reference or a box does as well as the
/// game. An octal game has [`solve_misere`](crate::Octal::solve_misere). Give any other to a
/// [`Solver`](crate::Solver).
///
/// # Example
///
/// ```
/// use impartial::{Bash, Game, Misere, Nim, Outcome, Solver, Sum};
///
/// assert_eq!(Misere(Nim::new()).outcome(&[1, 1, 1]), Outcome::Lose);
///
/// let sum = Solver::new(Misere(Sum(Bash::new(3), Nim::new())));
/// assert_eq!(sum.outcome(&(5, vec![1])), Outcome::Win);
/// ```
///
/// # Misère values do not add
///
/// The xor of Grundy values gives wrong answers under misère play, so the compiler refuses it.
/// `Misere(Sum(a, b))` is no `Game`, a misère game cannot stand in a `Sum` or in `Heaps`, and a
/// solver for misère rules has no [`Grundy`](crate::Grundy) values.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[doc(alias("misère", "anti-nim", "反常游戏"))]
pub struct Misere<G>(pub G);

impl<G: Rules<Convention = NormalPlay>> Rules for Misere<G> {
    type Position = G::Position;
    type Move = G::Move;
    type Convention = MiserePlay;

    forward_rules!(misere => misere.0; moves, positions);

    // A rewrite that keeps Grundy values need not keep misère outcomes.
    #[inline]
    fn canonicalize(&self, position: &mut Owned<G>) {
        self.0.apply_symmetry(position, Internal);
    }

    fn canonicalize_is_symmetry(&self) -> bool {
        true
    }
}

/// A game with a formula for its misère form too. Each method is that of [`Game`].
///
/// One impl for all these games keeps rustc from "mending" `Misere(game).outcome(..)`, where there
/// is no formula, to `.0.outcome(..)`, which compiles and answers for normal play.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no formula for misère play",
    note = "search it with `Solver::new(Misere(rules))`; an `Octal` game has `solve_misere`"
)]
pub(crate) trait MisereFormula: Game<Convention = NormalPlay> {
    fn misere_outcome(&self, position: &Self::Position) -> Outcome;
    fn misere_winning_moves(&self, position: &Self::Position) -> impl Iterator<Item = Self::Move>;
    fn misere_p_positions(&self, limit: &Self::Position) -> impl Iterator<Item = Owned<Self>>;

    /// It is asked only once `check_query` has passed.
    fn misere_count(&self, limit: &Self::Position) -> Result<Amount, QueryError>;
}

impl<G: MisereFormula> Game for Misere<G> {
    #[inline]
    fn outcome(&self, position: &G::Position) -> Outcome {
        self.0.misere_outcome(position)
    }

    fn winning_moves(&self, position: &G::Position) -> impl Iterator<Item = G::Move> {
        self.0.misere_winning_moves(position)
    }

    fn p_positions(&self, limit: &G::Position) -> impl Iterator<Item = Owned<G>> {
        self.0.misere_p_positions(limit)
    }

    fn checked_count_p_positions(&self, limit: &G::Position) -> Result<Amount, QueryError> {
        self.check_query(limit, Internal)?;
        self.0.misere_count(limit)
    }

    fn check_query(&self, position: &G::Position, internal: Internal) -> Result<(), LimitError> {
        self.0.check_query(position, internal)
    }
}

/// A game with a formula for the remoteness of its misère form.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no formula for the number of turns left in misère play",
    note = "search it with `Solver::new(Misere(rules))`"
)]
pub(crate) trait MisereRemoteness: MisereFormula {
    fn misere_plan(&self, position: &Self::Position) -> Plan<Self::Move>;
}

impl<G: MisereRemoteness> Remoteness for Misere<G> {
    fn remoteness(&self, position: &G::Position) -> Amount {
        self.0.misere_plan(position).turns
    }

    fn strongest_move(&self, position: &G::Position) -> Option<G::Move> {
        self.0.misere_plan(position).mv
    }
}

/// The stored form names the wrapper, so that a misère game cannot load as a normal one.
#[cfg(feature = "serde")]
#[derive(serde::Serialize, serde::Deserialize)]
#[serde(rename = "Misere", deny_unknown_fields)]
struct Stored<G> {
    misere: G,
}

#[cfg(feature = "serde")]
impl<G: serde::Serialize> serde::Serialize for Misere<G> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Stored { misere: &self.0 }.serialize(serializer)
    }
}

#[cfg(feature = "serde")]
impl<'de, G: serde::Deserialize<'de>> serde::Deserialize<'de> for Misere<G> {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Stored::deserialize(deserializer).map(|stored| Self(stored.misere))
    }
}
