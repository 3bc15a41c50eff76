//! Losing positions of two heaps that lie along a line of irrational slope: Beatty pairs, and strips.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use num_bigint::BigUint;
use num_integer::Integer;

use super::judge::Judge;
use super::phrase::{all, sum};
use super::sample::{loses, point};
use crate::automaton::{Numeration, Work, Worked};
use crate::beatty::{Quadratic, Surd, guess_line};

/// Lines are fitted to the positions whose larger heap is from half of `SIDE` to `SIDE`.
const SIDE: i64 = 8192;
/// More losing positions than this, up to `SIDE`, cannot lie along a few lines.
const MAX_POSITIONS: usize = 60_000;

/// Where all takes are multiples of a number, the pairs stand for squares of that side.
const MAX_BLOCK: i64 = 4;

type Pair = [i64; 2];

/// Some of the losing positions.
pub(super) struct Family {
    pub(super) condition: String,
    /// As in `n >= 0`.
    pub(super) unknown: Option<String>,
}

/// A family for each line that is fitted. In a symmetric game only the lines above the diagonal are fitted.
pub(super) fn families(
    judge: &Judge<'_>,
    is_symmetric: bool,
    work: &mut Work,
) -> Worked<Vec<Family>> {
    let (set, limits) = (&judge.losses.set, [SIDE as u64; 2].map(BigUint::from));
    let has_root = set.tracks() == 2 && (1..=3).any(|t| set.numeration == Numeration::new(t, 1));
    let count = has_root.then(|| usize::try_from(set.count(&limits)).ok()).flatten();
    let Some(count) = count.filter(|count| *count <= MAX_POSITIONS) else { return Ok(Vec::new()) };
    work.spend(64 * count)?;
    let pairs = set.members(&limits).filter_map(|heaps| point(&heaps)).map(|[x, y, ..]| [x, y]);
    let mut pairs =
        Vec::from_iter(pairs.filter(|[x, y]| 2 * x.max(y) >= SIDE && (x <= y || !is_symmetric)));
    let direction = |[x, y]: &Pair| 200 * x / (x + y);
    pairs.sort_by_key(direction);

    let mut unknowns =
        ["n", "k", "m", "j", "i"].into_iter().filter(|it| !judge.names.contains(it)).peekable();
    let mut families = Vec::new();
    for line in pairs.chunk_by(|a, b| direction(b) - direction(a) <= 1) {
        // From here on the smaller heap comes first.
        let order = if line[0][0] > line[0][1] { [1, 0] } else { [0, 1] };
        let mut pairs = Vec::from_iter(line.iter().map(|pair| order.map(|at| pair[at])));
        pairs.sort_unstable();
        let is_lost =
            |pair: Pair| loses(judge.losses, &[pair[order[0]], pair[order[1]], 0, 0, 0, 0]);
        let names = order.map(|at| judge.names[at]);
        let in_blocks = |side: i64| {
            let blocks = Vec::from_iter(BTreeSet::from_iter(
                pairs.iter().map(|it| it.map(|heap| heap / side)),
            ));
            let [x, y] =
                names.map(|it| if side == 1 { it.into() } else { format!("floor({it} / {side})") });
            beatty(&blocks, [&x, &y], unknowns.peek()?, |block| is_lost(block.map(|it| it * side)))
        };
        let beatty = (1..=MAX_BLOCK).find_map(in_blocks);
        unknowns.next_if(|_| beatty.is_some());
        families.extend(beatty.or_else(|| strip(&pairs, names, is_lost)));
        work.spend(32 * pairs.len())?;
    }
    Ok(families)
}

/// ⌊n·slope + offset⌋, for an irrational slope.
struct Line {
    slope: Quadratic,
    offset: Quadratic,
}

impl Line {
    /// The first term is that of `first`.
    fn through(first: i64, terms: impl Iterator<Item = i64>) -> Option<Self> {
        let (slope, offset) = guess_line(first, terms.map(i128::from))?;
        (!slope.is_rational()).then_some(Self { slope, offset })
    }

    fn term(&self, n: i64) -> Option<i64> {
        self.slope.0.times(&Surd::whole(n)).ok()?.plus(&self.offset.0).ok()?.floor().try_into().ok()
    }

    /// Counts from an earlier n, if that makes the offset whole. The result is what that adds to each n.
    fn shift(&mut self) -> Option<i64> {
        let (slope, offset) = (&self.slope.0, &self.offset.0);
        let shift = i64::try_from(&offset.b * &slope.c / (&offset.c * &slope.b)).ok()?;
        let offset = self.offset.checked_sub(&self.slope.checked_mul(&shift.into()).ok()?).ok()?;
        self.offset = Some(offset).filter(is_whole)?;
        Some(shift)
    }

    /// A `floor`, and a whole number to add to it.
    fn text(&self, n: &str) -> Option<(String, i64)> {
        let whole = self.offset.0.floor();
        let fraction = self.offset.checked_sub(&whole.clone().into()).ok()?;
        let fraction =
            if fraction == 0.into() { String::new() } else { format!(" + {}", number(&fraction)?) };
        let phi = Quadratic::phi();
        let square = phi.checked_mul(&phi).ok()?;
        let powers = [
            ("*phi", self.slope.checked_div(&phi)),
            ("/phi", self.slope.checked_mul(&phi)),
            ("*phi^2", self.slope.checked_div(&square)),
            ("/phi^2", self.slope.checked_mul(&square)),
        ];
        let in_phi = powers.into_iter().find_map(|(power, multiple)| {
            let multiple = multiple.ok().filter(is_whole)?.0.floor();
            Some(sum([(multiple.try_into().ok()?, n)]) + power)
        });
        let product = in_phi.or_else(|| Some(format!("{n}*{}", number(&self.slope)?)))?;
        Some((format!("floor({product}{fraction})"), whole.try_into().ok()?))
    }
}

fn is_whole(number: &Quadratic) -> bool {
    *number == number.0.floor().into()
}

/// As a factor, with its root first.
fn number(Quadratic(Surd { a, b, c, d }): &Quadratic) -> Option<String> {
    let (root, [a, b, c]) = (format!("sqrt({d})"), [a, b, c].map(i64::try_from));
    let mut terms = [(b.ok()?, &*root), (a.ok()?, "")];
    terms.sort_by_key(|term| term.0 < 0);
    let above =
        if terms.iter().all(|it| it.0 != 0) { format!("({})", sum(terms)) } else { sum(terms) };
    Some(if c == Ok(1) { above } else { format!("{above}/{}", c.ok()?) })
}

/// Fits pairs in which the difference from each to the next is one of just two. Then some a·x + b·y rises by a
/// constant, and so counts the pairs. Each heap is a multiple of that count plus a multiple of a Beatty sequence.
fn beatty(
    pairs: &[Pair],
    names: [&str; 2],
    n: &str,
    is_lost: impl Fn(Pair) -> bool,
) -> Option<Family> {
    let differences =
        BTreeSet::from_iter(pairs.windows(2).map(|it| [0, 1].map(|at| it[1][at] - it[0][at])));
    let [short, long] = <[Pair; 2]>::try_from(Vec::from_iter(differences)).ok()?;
    let swing = [0, 1].map(|at| long[at] - short[at]);
    // A heap whose differences vary is written as a floor, and the other heap by the count.
    let [own, other] = if swing[0] == 0 { [1, 0] } else { [0, 1] };
    let (unit, factor) = (swing[own], swing[0].gcd(&swing[1]));
    let (a, b) = (-swing[other] / factor, unit / factor);
    let count = |pair: &Pair| a * pair[own] + b * pair[other];
    let rise = Some(count(&short)).filter(|rise| *rise != 0)?;
    let (mut first, mut start) = count(&pairs[0]).div_mod_floor(&rise);
    let along = short[own] % unit;
    let rest = (pairs[0][own] - along * first).rem_euclid(unit);
    let terms = pairs.iter().zip(first..).map(|(pair, n)| (pair[own] - along * n - rest) / unit);
    let mut line = Line::through(first, terms)?;
    let shift = line.shift().unwrap_or(0);
    let rest = rest - along * shift;
    (first, start) = (first + shift, start - rise * shift);

    let is_pair = |n: &i64| {
        let Some(heap) = line.term(*n).map(|term| unit * term + along * n + rest) else {
            return false;
        };
        let heaps = [heap, (rise * n + start - a * heap) / b];
        is_lost([heaps[own], heaps[other]])
    };
    let least = (-SIDE..=first).rev().take_while(is_pair).last()?;
    let (floor, whole) = line.text(n)?;
    let condition = format!(
        "{} = {} and {} = {}",
        names[own],
        sum([(unit, &*floor), (along, n), (unit * whole + rest, "")]),
        sum([(b, names[other])]),
        sum([(-a, names[own]), (rise, n), (start, "")]),
    );
    Some(Family { condition, unknown: Some(format!("{n} >= {least}")) })
}

/// Pairs in which each smaller heap has a range of partners.
fn strip(pairs: &[Pair], [x, y]: [&str; 2], is_lost: impl Fn(Pair) -> bool) -> Option<Family> {
    let mut ranges = BTreeMap::<i64, Pair>::new();
    pairs.iter().for_each(|&[x, y]| ranges.entry(x).or_insert([y; 2])[1] = y);
    // The ranges at the two ends may be cut short.
    let inner = Vec::from_iter(
        ranges.into_iter().filter(|(_, [low, high])| 2 * low > SIDE + 1 && *high < SIDE),
    );
    let first = inner.first()?.0;
    let [low, high] =
        [0, 1].map(|end| Line::through(first, inner.iter().map(|(_, range)| range[end])));
    let (low, high) =
        low.zip(high).filter(|_| inner.iter().zip(first..).all(|(it, x)| it.0 == x))?;
    let is_range = |&x: &i64| {
        low.term(x)
            .zip(high.term(x))
            .is_some_and(|(low, high)| (low.max(0)..=high).all(|y| is_lost([x, y])))
    };
    let least = (0..=first).rev().take_while(is_range).last()?;
    let [low, high] =
        [low, high].map(|line| line.text(x).map(|(floor, whole)| sum([(1, &*floor), (whole, "")])));
    let from = if least > 0 { format!("{x} >= {least}") } else { String::new() };
    Some(Family { condition: all([from, format!("{} <= {y} <= {}", low?, high?)]), unknown: None })
}
