//! The prover must reject every guess but the right one.

use alloc::vec::Vec;
use core::cmp::Ordering;

use super::Goal::{self, Losses, MisereLosses, Values};
use super::Prover;
use crate::automaton::{Automaton, DigitSet, Numeration, START, Scale, State, Work, big};
use crate::linear::rulebook::Rulebook;
use crate::linear::search::{Proved, Search};
use crate::linear::text::read;
use crate::theory::Meter;

const WYTHOFF: &str = "(x, y) -> (x - k, y) | (x, y - k) | (x - k, y - k)";

const GAMES: [(&str, Goal); 11] = [
    (WYTHOFF, Losses),
    (WYTHOFF, MisereLosses),
    ("(n, cap) -> (n - k, 2k) if k <= cap", Losses),
    ("(x, y) -> (x - 2k, y + k) | (x + k, y - 2k)", MisereLosses),
    ("(x, y) -> (a, b) if a + b = x, y > 0 | (a, b) if a + b = y, x > 0", Losses),
    ("(x, y, z) -> (x - k, y, z) | (x + k, y - k, z) | (x, y + k, z - k)", Losses),
    ("n -> n + k if k <= 3, n + k <= 21", MisereLosses),
    ("n -> n - 1 | n - 3 | n - 4", Losses),
    ("n -> n - 1 | n / 2 if n even", Values(Scale::Plain)),
    ("{x, y} -> (x - k, y)", Values(Scale::Plain)),
    ("{x, y} -> (k - 1, x - k)", Values(Scale::Plain)),
];

fn work() -> Work<'static> {
    Work::unwatched(u64::MAX)
}

fn solved(text: &str, goal: Goal) -> (DigitSet, Prover) {
    let book = Rulebook::new(&read(text).unwrap()).unwrap();
    let Proved { goal, losses, .. } =
        Search::new(&book, goal).run(&book, 100_000_000, Meter::UNWATCHED).unwrap();
    let prover = Prover::new(&book.moves, losses.numeration, goal, &mut work()).unwrap();
    (losses, prover)
}

fn is_proved(prover: &Prover, guess: &Automaton) -> bool {
    prover.proves(guess, &mut work()).unwrap()
}

/// Tries each flip of a verdict, and each other target of each transition.
fn rejects_every_change(text: &str, goal: Goal) {
    let (DigitSet { automaton: right, .. }, prover) = solved(text, goal);
    let (states, mut changes) = (0..right.states() as State, 0);
    let mut check = |flipped: Option<State>, edge: Option<(State, usize)>, target: State| {
        let transition = |&state: &State, letter, _: &mut Work| {
            Ok(Some(if edge == Some((state, letter)) { target } else { right.next(state, letter) }))
        };
        let accepts = |&state: &State| right.accepts(state) != (flipped == Some(state));
        let guess =
            Automaton::explore(right.alphabet, START, transition, accepts, &mut work()).unwrap();
        // The automaton is minimal, so only a transition's own target leaves its words as they were.
        let is_same = edge.is_some_and(|(state, letter)| right.next(state, letter) == target);
        assert_eq!(is_proved(&prover, &guess), is_same, "{text}: {flipped:?} {edge:?} {target}");
        changes += usize::from(!is_same);
    };
    for state in states.clone() {
        check(Some(state), None, START);
        for letter in 0..right.alphabet.letters() {
            states.clone().for_each(|target| check(None, Some((state, letter)), target));
        }
    }
    assert!(changes >= 2 * right.states(), "{text}");
}

#[test]
fn every_change_to_a_right_automaton_is_rejected() {
    GAMES.into_iter().for_each(|(text, goal)| rejects_every_change(text, goal));
}

#[test]
#[ignore = "slow: run with --ignored"]
fn every_change_to_a_larger_automaton_is_rejected() {
    rejects_every_change("(x, y) -> (x - 2k, y) | (x, y - 2k) | (x - k, y - k)", Losses);
}

#[test]
fn a_guess_that_is_wrong_at_one_far_position_is_rejected() {
    GAMES.into_iter().for_each(|(text, goal)| rejects_far_faults(&solved(text, goal)));
}

#[test]
fn far_faults_are_rejected_in_each_system() {
    // Two heaps of Nim lose where they are equal, and any digits tell that.
    let moves = Rulebook::new(&read("{x, y} -> (x - k, y)").unwrap()).unwrap().moves;
    for numeration in Numeration::samples().filter(|system| system.alphabet(1).radix <= 12) {
        let equal =
            numeration.compare(&[(0, 1), (1, -1)], 0, Ordering::is_eq, &mut work()).unwrap();
        let valid = numeration.valid(&[0, 1], &mut work()).unwrap();
        let right = valid.and(&equal, &[0, 1], &mut work()).unwrap().automaton;
        let prover = Prover::new(&moves, numeration, Losses, &mut work()).unwrap();
        rejects_far_faults(&(DigitSet::new(numeration, right), prover));
    }
}

#[test]
#[ignore = "slow: run with --ignored"]
fn far_faults_are_rejected_in_wider_games() {
    for text in [
        "n -> n / 2 | n / 3 | n / 4 | n / 5 | n / 6",
        "n -> n - 1 | n - 3 if n > 10^9",
        "{x, y} -> (x - k, y) | (x - k, y - k) | (k, y - x - k) if 0 < x < y",
        "{a, b, c, d, e, f} -> (a - k, b, c, d, e, f)",
        "{a, b, c, d, e, f} -> (a - 1, b, c, d, e, f)",
    ] {
        rejects_far_faults(&solved(text, Losses));
    }
}

/// Flips the verdict at one position near 10¹⁸, and at one losing position.
fn rejects_far_faults((right, prover): &(DigitSet, Prover)) {
    assert!(is_proved(prover, &right.automaton), "{right}");
    let far = big(&Vec::from_iter((0..right.tracks() as u64).map(|heap| 10u64.pow(18) - heap)));
    let losses = usize::try_from(right.count(&far)).unwrap_or(usize::MAX);
    let loss = right.members(&far).nth(losses - 1);
    for position in [Some(far), loss].into_iter().flatten() {
        let word = right.word(&position);
        let word: Vec<usize> = word.into_iter().skip_while(|&letter| letter == 0).collect();
        // Beside the right state, how much of that word was read.
        let transition = |&(state, read): &(State, Option<usize>), letter, _: &mut Work| {
            let read = read.and_then(|read| match word.get(read) {
                _ if read == 0 && letter == 0 => Some(0),
                next => (next == Some(&letter)).then_some(read + 1),
            });
            Ok(Some((right.automaton.next(state, letter), read)))
        };
        let accepts = |&(state, read): &(State, Option<usize>)| {
            right.automaton.accepts(state) != (read == Some(word.len()))
        };
        let alphabet = right.automaton.alphabet;
        let guess =
            Automaton::explore(alphabet, (START, Some(0)), transition, accepts, &mut work());
        let guess = DigitSet::new(right.numeration, guess.unwrap());
        assert_ne!(guess.contains(&position), right.contains(&position));
        assert!(!is_proved(prover, &guess.automaton), "{right} at {position:?}");
    }
}

#[test]
fn the_law_of_other_rules_is_rejected() {
    let wythoff = solved(WYTHOFF, Losses).0;
    let is_law_of = |text: &str, goal| {
        let moves = Rulebook::new(&read(text).unwrap()).unwrap().moves;
        let prover = Prover::new(&moves, wythoff.numeration, goal, &mut work()).unwrap();
        is_proved(&prover, &wythoff.automaton)
    };
    let with = |more: &str| [WYTHOFF, more].join(" | ");
    assert!(is_law_of(&with("(x - 2, y - 4)"), Losses), "no such move joins two losing pairs");
    assert!(!is_law_of(WYTHOFF, MisereLosses));
    // These games are Wythoff's on every heap below 1000.
    assert!(!is_law_of(&with("(x - 1, y - 2) if x > 1000"), Losses));
    assert!(!is_law_of(&with("(x - 1, y - 2) if x + y > 10^9"), Losses));
    assert!(!is_law_of(&[WYTHOFF, "if k < 1000"].join(" "), Losses));
}
