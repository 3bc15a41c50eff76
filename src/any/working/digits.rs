//! An automaton at work on the digits of a position.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::{iter, slice};

use super::text::{aligned, short};
use super::{Focus, Measure, Values, Working};
use crate::automaton::{DigitFunction, DigitSet, Meaning, START, big, figure};
use crate::size::HeapSize;

/// A larger automaton is not printed.
const MAX_STATES: usize = 64;
const MAX_LETTERS: usize = 36;
/// With at most this many places, each place gets a column headed by its worth.
const MAX_COLUMNS: usize = 14;
/// With more places than this, only the two ends of a number are shown.
const MAX_PLACES: usize = 100;

fn proved(subject: &str, set: &DigitSet, meaning: Meaning) -> String {
    let DigitSet { numeration, automaton } = set;
    let is_small = automaton.states() <= MAX_STATES && automaton.alphabet.letters() <= MAX_LETTERS;
    let how = if is_small { set.table(meaning) } else { numeration.in_words() };
    format!("Proved for all heaps: the {subject} are told by {set}.\n{how}")
}

/// The values of heaps side by side.
pub(in crate::any) fn values_by_automaton<N: HeapSize>(
    function: &DigitFunction,
    heaps: &Values<'_, N>,
) -> Working {
    let (set, meaning) = function.shown();
    let source = proved("Grundy values", set, meaning) + "\n";
    heaps.working(
        &source,
        Measure::Value,
        |heap| short(heap),
        |heap| function.value(slice::from_ref(heap)),
    )
}

pub(in crate::any) fn by_automaton<N: HeapSize>(
    losses: &DigitSet,
    names: &[&str],
    heaps: &[N],
    focus: &Focus<'_, N>,
) -> Working {
    let DigitSet { numeration, automaton } = losses;
    let theorem = proved("losing positions", losses, Meaning::Losses);

    let word = losses.word(&big(heaps));
    let states = word.iter().scan(START, |state, &letter| {
        *state = automaton.next(*state, letter);
        Some(*state)
    });
    let states: Vec<_> = states.collect();
    let digits =
        |heap| word.iter().map(move |&on| figure(automaton.alphabet.digit(on, heap)).to_string());
    let heap_rows = names.iter().zip(heaps).enumerate();
    let table = if word.len() <= MAX_COLUMNS {
        let row = |name: &str, value: String, cells: Vec<String>| {
            [name.into(), value].into_iter().chain(cells).collect::<Vec<_>>()
        };
        let mut places =
            Vec::from_iter(numeration.places().take(word.len()).map(|u| u.to_string()));
        places.reverse();
        let rows = heap_rows
            .map(|(at, (name, heap))| row(name, format!("{heap} ="), digits(at).collect()));
        let last = row("state", String::new(), states.iter().map(ToString::to_string).collect());
        aligned(&Vec::from_iter(
            iter::once(row("worth", String::new(), places)).chain(rows).chain([last]),
        ))
    } else {
        let lines = heap_rows.map(|(at, (name, heap))| {
            let mut digits: String = digits(at).collect();
            if word.len() > MAX_PLACES {
                digits.replace_range(MAX_PLACES / 3..word.len() - MAX_PLACES / 3, "…");
            }
            format!("  {name} = {} has the digits\n    {digits}\n", short(heap))
        });
        lines.collect()
    };

    let last = states.last().copied().unwrap_or(START);
    let verdict = if automaton.accepts(last) { "losing" } else { "winning" };
    let reason = format!("The digits end in state {last}, a {verdict} state");
    let method = "Find a move that leaves heaps whose digits end in a losing state.";
    Working { theorem, table, reason, method: focus.left.map(|_| method.into()), heap: focus.heap }
}
