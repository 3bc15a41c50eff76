//! The built-in games as one type, with one kind of position and of move.

use alloc::boxed::Box;

use super::AnyMove;
use super::moves::{Notation, Variant};
use super::state::{Shape, State};
use crate::size::HeapSize;
use crate::theory::{Internal, LimitError};
use crate::{
    Bash, FibonacciNim, Fraenkel, Heaps, IllegalMove, Lasker, Matches, Misere, Moore, Nim,
    NormalPlay, Octal, Rules, RulesError, Staircase, Subtraction, TakeAndBreak, Wythoff,
};

/// A game's moves, whoever wins at the end. A game with a misère formula is kept as `Misere(game)`,
/// which can lend out either form.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Kind<N: HeapSize> {
    Nim(Misere<Nim<N>>),
    Bash(Misere<Heaps<Bash<N>>>),
    Matches(Matches<N>),
    Wythoff(Misere<Wythoff<N>>),
    Fraenkel(Box<Misere<Fraenkel<N>>>),
    Fibonacci(FibonacciNim<N>),
    Moore(Misere<Moore<N>>),
    Staircase(Staircase<N>),
    /// With an empty table: a board grows its own.
    Subtraction(Heaps<Subtraction<N>>),
    Octal(Octal<N>),
    Lasker(Lasker<N>),
    TakeAndBreak(TakeAndBreak<N>),
}

/// Evaluates `$body` with `$rules` as the game's own type. After `list`, the body is an iterator.
macro_rules! with_rules {
    (@ $kind:expr, $rules:ident => $body:expr; $($name:ident)*) => {
        match $kind { $(Kind::$name($rules) => OneOf::$name($body),)* }
    };
    (list $kind:expr, $rules:ident => $body:expr) => {
        with_rules!(@ $kind, $rules => $body;
            Nim Bash Matches Wythoff Fraenkel Fibonacci Moore Staircase Subtraction Octal Lasker TakeAndBreak)
    };
    ($kind:expr, $rules:ident => $body:expr) => {
        with_rules!(list $kind, $rules => $body).into_inner()
    };
}

/// Declares a value with a type of its own for each kind. A box would not serve for a list that
/// borrows both the rules and the position.
macro_rules! one_of {
    ($($name:ident)*) => {
        enum OneOf<$($name),*> { $($name($name)),* }

        impl<T, $($name: Iterator<Item = T>),*> Iterator for OneOf<$($name),*> {
            type Item = T;

            fn next(&mut self) -> Option<T> {
                match self { $(Self::$name(list) => list.next()),* }
            }
        }

        impl<$($name),*> OneOf<$($name),*> {
            fn into_inner<T>(self) -> T where $($name: Into<T>),* {
                match self { $(Self::$name(value) => value.into()),* }
            }
        }
    };
}

one_of!(Nim Bash Matches Wythoff Fraenkel Fibonacci Moore Staircase Subtraction Octal Lasker TakeAndBreak);

impl<N: HeapSize> Kind<N> {
    /// The position before the first move.
    pub(super) fn start(&self, heaps: &[N]) -> Result<State<N>, RulesError> {
        let wrong = |expected| Err(RulesError::WrongHeapCount { expected, given: heaps.len() });
        match (self, heaps) {
            (Self::Fibonacci(game), [heap]) => Ok(State::Fibonacci(game.start(heap.clone()))),
            (Self::Fibonacci(_), _) => wrong(1),
            (Self::Wythoff(_) | Self::Fraenkel(_), _) if heaps.len() != 2 => wrong(2),
            _ => Ok(State::Heaps(heaps.to_vec())),
        }
    }

    pub(super) const fn notation(&self) -> Notation {
        match self {
            Self::Nim(_)
            | Self::Bash(_)
            | Self::Matches(_)
            | Self::Fibonacci(_)
            | Self::Subtraction(_) => Notation::Take,
            Self::Wythoff(_) | Self::Fraenkel(_) => Notation::TakePair,
            Self::Moore(_) => Notation::TakeMany,
            Self::Staircase(_) => Notation::StepDown,
            Self::Octal(_) | Self::Lasker(_) => Notation::Split,
            Self::TakeAndBreak(_) => Notation::Break,
        }
    }
}

/// A move that was listed or has passed `check_move`.
fn own<N, M: Variant<N>>(mv: &AnyMove<N>) -> M {
    M::of(mv).expect("a legal move is of its game's variant")
}

fn positions<N, R: Rules<Position: Shape<N>>>(
    rules: &R,
    limit: &State<N>,
) -> impl Iterator<Item = State<N>> {
    rules.positions(Shape::of(limit)).map(R::Position::into_state)
}

fn play<N, R: Rules<Position: Shape<N>, Move: Variant<N>>>(
    rules: &R,
    state: &mut State<N>,
    mv: &AnyMove<N>,
) {
    rules.play_unchecked(R::Position::of_mut(state), &own(mv));
}

fn canonicalize<N, R: Rules<Position: Shape<N>>>(rules: &R, state: &mut State<N>) {
    rules.canonicalize(R::Position::of_mut(state));
}

impl<N: HeapSize> Rules for Kind<N> {
    type Position = State<N>;
    type Move = AnyMove<N>;
    type Convention = NormalPlay;

    fn moves(&self, state: &State<N>) -> impl Iterator<Item = AnyMove<N>> {
        with_rules!(list self, rules => rules.moves(Shape::of(state)).map(Variant::into_any))
    }

    fn play_unchecked(&self, state: &mut State<N>, mv: &AnyMove<N>) {
        with_rules!(self, rules => play(rules, state, mv))
    }

    fn check_move(&self, state: &State<N>, mv: &AnyMove<N>) -> Result<(), IllegalMove> {
        with_rules!(self, rules => {
            rules.check_move(Shape::of(state), &Variant::of(mv).ok_or(IllegalMove::NotAllowed)?)
        })
    }

    fn is_terminal(&self, state: &State<N>) -> bool {
        with_rules!(self, rules => rules.is_terminal(Shape::of(state)))
    }

    fn positions(&self, limit: &State<N>) -> impl Iterator<Item = State<N>> {
        with_rules!(list self, rules => positions(rules, limit))
    }

    fn positions_are_lazy(&self) -> bool {
        true
    }

    fn canonicalize(&self, state: &mut State<N>) {
        with_rules!(self, rules => canonicalize(rules, state))
    }

    fn check_fit(&self, state: &State<N>, mv: &AnyMove<N>, _: Internal) -> Result<(), LimitError> {
        match self {
            Self::Staircase(game) => game.check_fit(state.heaps(), &own(mv), Internal),
            _ => Ok(()),
        }
    }
}
