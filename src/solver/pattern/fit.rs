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

/// The rules for this modulus, if half of the table confirms them.
fn fit(values: &[u64], modulus: usize) -> Option<Fit> {
    let latest = (values.len() / 2).checked_sub(2 * modulus)?;
    let mut fit = Fit { start: 0, rules: Vec::new() };
    for residue in 0..modulus {
        let (rule, start) = fit_residue(values, modulus, residue);
        fit.start = Some(fit.start.max(start)).filter(|&start| start <= latest)?;
        fit.rules.push(rule);
    }
    Some(fit)
}

/// The rule that holds furthest back from the end, and the heap after the last that breaks it.
fn fit_residue(values: &[u64], modulus: usize, residue: usize) -> (Rule, usize) {
    let own = |n: usize| i128::from(values[modulus * n + residue]);
    let below = |n: usize| i128::from(values[n]);
    let last = (values.len() - 1 - residue) / modulus;

    // The last bend of g(n) settles the factor, as until then every factor does alike.
    let mut factor = (!(2..=SMALL).contains(&modulus)).then_some(0);
    let broken = (0..last - 1).rfind(|&n| {
        let bend = own(n) + own(n + 2) - 2 * own(n + 1);
        let bend_below = below(n) + below(n + 2) - 2 * below(n + 1);
        if (n, residue) == (0, 0) {
            // Heap 0 cannot refer to itself.
            return bend != 0 || factor.is_some_and(|factor| factor != 0);
        }
        if factor.is_none() && bend_below != 0 {
            factor = (0..=modulus as i128).find(|factor| bend == factor * bend_below);
            return factor.is_none();
        }
        bend != factor.unwrap_or(0) * bend_below
    });

    let factor = factor.unwrap_or(0);
    let line = |n: usize| own(n) - factor * below(n);
    let slope = line(last) - line(last - 1);
    let rule = Rule { factor, slope, offset: line(last) - slope * last as i128 };
    (rule, broken.map_or(0, |n| modulus * n + residue + 1))
}
