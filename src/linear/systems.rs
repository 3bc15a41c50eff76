//! Which digits to try for some rules. A poor choice can cost a proof, but not an answer.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use super::form::Move;
use super::proof::{Goal, comparisons};
use crate::automaton::{MAX_LETTERS, Numeration};

/// The most letters of a guess, in digits that the rules do not suggest.
const MAX_USUAL_LETTERS: usize = 27;

/// The largest t of places with a recurrence of two terms.
const MAX_T: u8 = 4;

/// The likeliest first.
///
/// Dividing by 2 to 6 leads to base 12, and taking up to twice as much from one heap as from the other leads to s =
/// 2. So a base may be a product of two multiples in the rules, and s may be one of the multiples.
pub(super) fn systems(moves: &[Move], goal: Goal) -> Vec<Numeration> {
    let conditions = moves.iter().filter_map(|mv| comparisons(mv).ok()).flatten();
    let sizes = conditions.flat_map(|(form, _)| form.terms()).map(|(_, by)| by.unsigned_abs());
    let multiples = BTreeSet::from_iter(sizes.filter_map(|by| u8::try_from(by).ok()).chain([1]));
    let products =
        multiples.iter().flat_map(|&a| multiples.iter().filter_map(move |b| b.checked_mul(a)));
    let bases = BTreeSet::from_iter(products.map(least_root));
    let bases = bases.range(2..=Numeration::MAX_RADIX).map(|&base| Numeration::new(base, 0));
    let recurrences =
        (2..=MAX_T).flat_map(|t| multiples.range(2..=t).map(move |&s| Numeration::new(t, s)));

    let heaps = moves[0].results.len();
    let tracks = heaps + usize::from(matches!(goal, Goal::Values(_)));
    let is_small = |system: &Numeration| {
        system.alphabet(tracks).letters() <= MAX_USUAL_LETTERS.max(1 << tracks)
    };
    // The rarer recurrences come from slopes, which one heap does not have.
    let usual = Numeration::COMMON.into_iter().chain((heaps > 1).then_some(Numeration::TRIBONACCI));
    let mut systems = Vec::from_iter(usual.filter(is_small));
    let suggested = bases.chain(recurrences.filter(|_| heaps > 1));
    // A winning move has one more track for each heap that it changes.
    for system in
        suggested.filter(|system| system.alphabet(tracks + heaps).letters() <= MAX_LETTERS)
    {
        systems.extend((!systems.contains(&system)).then_some(system));
    }
    systems
}

/// The least base of which this one is a power. Automata in the two bases tell the same sets.
fn least_root(base: u8) -> u8 {
    (2..base).find(|root| root.pow(base.ilog(*root)) == base).unwrap_or(base)
}
