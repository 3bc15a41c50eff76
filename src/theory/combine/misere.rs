//! The same moves, with the opposite ending.

use crate::theory::{MiserePlay, NormalPlay, Rules, forward_rules};

/// The same rules, but whoever makes the last move **loses**.
///
/// With no move left the outcome is therefore `Win`, and there is no winning move.
///
/// It is a [`Game`](crate::Game) by formula around [`Bash`](crate::Bash), [`Nim`](crate::Nim),
/// [`Wythoff`](crate::Wythoff), [`Fraenkel`](crate::Fraenkel), [`Moore`](crate::Moore) and
/// [`Subtraction`](crate::Subtraction), and around [`Heaps`](crate::Heaps) of `Bash` or
/// `Subtraction`. Give any other to a [`Solver`](crate::Solver).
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
/// The xor of Grundy values gives wrong answers under misère play, so none of these compiles.
/// A misère sum has no formula:
///
/// ```compile_fail,E0599
/// use impartial::{Bash, Game, Misere, Nim, Sum};
///
/// Misere(Sum(Bash::new(3), Nim::new())).outcome(&(5, vec![1]));
/// ```
///
/// A misère game cannot be part of a sum:
///
/// ```compile_fail,E0599
/// use impartial::{Bash, Game, Misere, Nim, Sum};
///
/// Sum(Misere(Bash::new(3)), Nim::new()).outcome(&(5, vec![1]));
/// ```
///
/// ```compile_fail,E0599
/// use impartial::{Bash, Game, Heaps, Misere};
///
/// Heaps(Misere(Bash::new(3))).outcome(&[5, 1]);
/// ```
///
/// And search gives it no Grundy value:
///
/// ```compile_fail,E0599
/// use impartial::{Grundy, Matches, Solver};
///
/// Solver::new(Matches::new(3)).grundy(&[5, 1]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[doc(alias("misère", "anti-nim", "反常游戏"))]
pub struct Misere<G>(pub G);

impl<G: Rules<Convention = NormalPlay>> Rules for Misere<G> {
    type Position = G::Position;
    type Move = G::Move;
    type Convention = MiserePlay;

    forward_rules!(misere => misere.0);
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
