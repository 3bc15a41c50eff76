//! Finds the rules that the end of a table obeys, and how far back they hold.
//!
//! A rule holds where g(bn + r) − c·g(n) is a straight line in n, and so has no *bend*: no second
//! difference.

use alloc::vec::Vec;

use crate::theory::rolling_hashes;

/// The largest modulus whose rules may refer to g(n).
pub(super) const SMALL: usize = 10;

/// g(bn + r) = `factor`·g(n) + `slope`·n + `offset`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Rule {
    pub(super) factor: i128,
    pub(super) slope: i128,
    pub(super) offset: i128,
}

pub(super) struct Fit {
    pub(super) start: usize,
    /// By residue.
    pub(super) rules: Vec<Rule>,
}

pub(super) fn simplest(values: &[u64]) -> Option<Fit> {
    // With no factor, every modulus that fits is a multiple of the least, with the same start (as
    // in the theorem of Fine and Wilf). So of the large ones only the first matters.
    let large = straight_moduli(values).skip_while(|&b| b <= SMALL).find_map(|b| fit(values, b));
    let small = (1..=SMALL).filter_map(|b| fit(values, b));
    small.chain(large).min_by_key(|fit| fit.start + fit.rules.len())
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

/// The last heap h for which g(h), g(h + `step`) and g(h + 2·`step`) lie on no straight line.
fn last_bend(values: &[u64], step: usize) -> Option<usize> {
    let mut triples = values.iter().zip(&values[step..]).zip(&values[2 * step..]);
    triples.rposition(|((&a, &b), &c)| a.overflowing_sub(b) != b.overflowing_sub(c))
}

/// The rules for this modulus that hold furthest back, if half of the table confirms them.
fn fit(values: &[u64], modulus: usize) -> Option<Fit> {
    let latest = (values.len() / 2).checked_sub(2 * modulus)?;
    let g = |heap: usize| i128::from(values[heap]);
    let bend = |heap: usize, step: usize| g(heap) + g(heap + 2 * step) - 2 * g(heap + step);
    let last = |residue: usize| (values.len() - 1 - residue) / modulus;

    // The last bend of g(n) settles a residue's factor, as after it every factor does alike.
    let settle = |residue: usize| {
        let n = last_bend(&values[..=last(residue)], 1)?;
        let heap = Some(modulus * n + residue).filter(|&heap| heap > 0)?;
        Some((heap, (1..=modulus as i128).find(|c| bend(heap, modulus) == c * bend(n, 1))?))
    };
    let is_small = (2..=SMALL).contains(&modulus);
    let settled = Vec::from_iter((0..if is_small { modulus } else { 0 }).map(settle));
    let factor = |residue: usize, start: usize| match settled.get(residue) {
        Some(&Some((heap, factor))) if heap >= start => factor,
        _ => 0,
    };

    let broken = match settled.iter().all(Option::is_none) {
        true => last_bend(values, modulus),
        false => (0..values.len() - 2 * modulus).rfind(|&heap| {
            let factor = factor(heap % modulus, 0);
            // Heap 0 cannot refer to itself.
            bend(heap, modulus) != factor * bend(heap / modulus, 1) || (heap == 0 && factor != 0)
        }),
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
