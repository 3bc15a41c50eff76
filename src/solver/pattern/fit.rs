//! Finds the rules that the end of a table obeys, and how far back they hold.
//!
//! A rule holds where g(bn + r) − c·g(n) is a straight line in n, and so has no *bend*: no second
//! difference.

use alloc::vec::Vec;

use super::outlasts;
use crate::theory::rolling_hashes;

/// The largest modulus whose rules may refer to g(n).
const MAX_BASE: usize = 32;

/// g(bn + r) = `factor`·g(n) + `slope`·n + `offset`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Rule {
    pub(super) factor: i128,
    pub(super) slope: i128,
    pub(super) offset: i128,
}

impl Rule {
    const REPEAT: Self = Self { factor: 1, slope: 0, offset: 0 };
}

pub(super) struct Fit {
    pub(super) start: usize,
    /// By residue.
    pub(super) rules: Vec<Rule>,
}

impl Fit {
    fn complexity(&self) -> (usize, usize) {
        (self.start + self.rules.len(), self.rules.len())
    }

    fn refers_back(&self) -> bool {
        self.rules.iter().any(|rule| rule.factor != 0)
    }

    /// Whether the table is evidence for rules that fit it. Its length alone is none, as values may
    /// keep to a simple rule for ever longer runs.
    fn is_confirmed(&self, values: &[u64]) -> bool {
        let modulus = self.rules.len();
        let changes = |values: &[u64]| values.windows(2).filter(|pair| pair[0] != pair[1]).count();
        let is_broken =
            |&heap: &usize| is_broken(values, modulus, heap, self.rules[heap % modulus].factor);
        // Within a run of one value, rules that refer back foretell nothing. Those that only repeat g(n)
        // claim less than those that make new values from it.
        let makes_values = |rule: &Rule| rule.factor != 0 && *rule != Rule::REPEAT;
        let needed = match self.rules.iter().any(makes_values) {
            true => changes(&values[..=self.start]) + 1,
            false => self.refers_back().into(),
        };
        changes(&values[self.start..]) >= needed
            && outlasts((0..self.start).filter(is_broken), 2 * modulus, values.len())
    }
}

pub(super) fn simplest(values: &[u64]) -> Option<Fit> {
    // With no factor, every modulus that fits is a multiple of the least, with the same start (as
    // in the theorem of Fine and Wilf). So only the first matters.
    let straight = straight_moduli(values).skip(1).find_map(|b| fit(values, b, false));
    let mut best = straight.filter(|fit| fit.is_confirmed(values));
    for modulus in 2..=MAX_BASE {
        let to_beat = best.as_ref().map_or((usize::MAX, 0), Fit::complexity);
        if to_beat < (modulus, modulus) {
            break;
        }
        let simpler = fit(values, modulus, true).filter(|fit| fit.complexity() < to_beat);
        best = simpler.filter(|fit| fit.refers_back() && fit.is_confirmed(values)).or(best);
    }
    best
}

/// Each b for which g(h) + g(h − 2b) = 2·g(h − b) on the second half of the table, and rarely
/// another. To try each b in full would take quadratic time on a nearly constant table.
fn straight_moduli(values: &[u64]) -> impl Iterator<Item = usize> {
    let shifted = || rolling_hashes(values, values.len().div_ceil(2));
    let unshifted = shifted().next().unwrap_or(0);
    let hashes = shifted().zip(shifted().step_by(2)).enumerate();
    hashes.filter_map(move |(b, (once, twice))| {
        (unshifted.wrapping_add(twice) == once.wrapping_mul(2)).then_some(b)
    })
}

/// The last heap h for which g(h), g(h + `stride`) and g(h + 2·`stride`) lie on no straight line.
fn last_bend(values: &[u64], stride: usize) -> Option<usize> {
    let mut triples = values.iter().zip(&values[stride..]).zip(&values[2 * stride..]);
    triples.rposition(|((&a, &b), &c)| a.overflowing_sub(b) != b.overflowing_sub(c))
}

fn bend(values: &[u64], heap: usize, stride: usize) -> i128 {
    let g = |count: usize| i128::from(values[heap + count * stride]);
    g(0) + g(2) - 2 * g(1)
}

/// Whether no rule with this factor holds for a heap and the next two of its residue.
fn is_broken(values: &[u64], modulus: usize, heap: usize, factor: i128) -> bool {
    // Heap 0 cannot refer to itself.
    bend(values, heap, modulus) != factor * bend(values, heap / modulus, 1)
        || (heap == 0 && factor != 0)
}

/// The rules for this modulus that hold furthest back, if that is over half of the table. If it `refers`, some rule
/// must have a factor at the table's end. Otherwise none has.
fn fit(values: &[u64], modulus: usize, refers: bool) -> Option<Fit> {
    let latest = (values.len() / 2).checked_sub(2 * modulus)?;
    let g = |heap: usize| i128::from(values[heap]);
    let last = |residue: usize| (values.len() - 1 - residue) / modulus;

    // The last bend of g(n) settles a residue's factor, as after it every factor does alike.
    // The last n is the same for all residues, or 1 less.
    let ends = [last(0), last(modulus - 1)];
    let bends = ends.map(|end| refers.then(|| last_bend(&values[..=end], 1)).flatten());
    let settle = |residue: usize| {
        let n = bends[usize::from(last(residue) != ends[0])]?;
        let heap = Some(modulus * n + residue).filter(|&heap| heap > 0)?;
        Some((heap, (1..=modulus as i128).find(|c| !is_broken(values, modulus, heap, *c))?))
    };
    let settled = Vec::from_iter((0..if refers { modulus } else { 0 }).map(settle));
    let factor = |residue: usize, start: usize| match settled.get(residue) {
        Some(&Some((heap, factor))) if heap >= start => factor,
        _ => 0,
    };

    let broken = match settled.iter().all(Option::is_none) {
        true if refers => return None,
        true => last_bend(values, modulus),
        false => (0..values.len() - 2 * modulus)
            .rfind(|&heap| is_broken(values, modulus, heap, factor(heap % modulus, 0))),
    };
    let start = broken.map_or(0, |heap| heap + 1);

    let rules = (0..modulus).map(|residue| {
        let (factor, last) = (factor(residue, start), last(residue));
        let line = |n: usize| g(modulus * n + residue) - factor * g(n);
        let slope = line(last) - line(last - 1);
        Rule { factor, slope, offset: line(last) - slope * last as i128 }
    });
    (start <= latest).then(|| Fit { start, rules: rules.collect() })
}
