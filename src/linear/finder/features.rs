//! The numbers that a condition may test: small sums, remainders, quotients and xors of the heaps.

use alloc::boxed::Box;
use alloc::collections::BTreeSet;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use num_integer::Integer;

use super::phrase::{FAR, Subject};
use super::sample::{Point, Sample};
use crate::automaton::{MAX_HEAPS, Work, Worked};

/// The largest multiple in a sum of 1 to 6 heaps.
const MAX_MULTIPLE: [i64; MAX_HEAPS] = [1, 5, 2, 1, 1, 1];
/// The divisors that are tried beside the periods of the game.
const DIVISORS: [i64; 6] = [2, 3, 4, 5, 6, 7];
/// A value plus this is its class, which fits a byte. Classes 0 and 255 stand for all smaller and larger values.
const SHIFT: i64 = 127;

pub(super) struct Feature {
    pub(super) subject: Subject,
    pub(super) is_remainder: bool,
    /// Added to the length of a test, for a feature that is harder to read than its length suggests.
    pub(super) penalty: usize,
    /// Whether this feature is common in the laws that people write.
    pub(super) is_plain: bool,
    of: Box<dyn Fn(&Point) -> i64>,
    /// The class of its value at each position of the sample.
    pub(super) classes: Vec<u8>,
}

impl Feature {
    fn new(subject: Subject, of: impl Fn(&Point) -> i64 + 'static) -> Self {
        let penalty = 4 * subject.terms.iter().filter(|(multiple, _)| multiple.abs() > 1).count();
        let is_plain =
            subject.terms.iter().map(|(multiple, _)| multiple.abs() - 1).sum::<i64>() <= 1;
        Self {
            subject,
            is_remainder: false,
            penalty,
            is_plain,
            of: Box::new(of),
            classes: Vec::new(),
        }
    }

    fn plain_only_if(self, holds: bool) -> Self {
        let penalty = self.penalty + if holds { 0 } else { 8 };
        Self { penalty, is_plain: self.is_plain && holds, ..self }
    }

    fn remainder(subject: &Subject, of: impl Fn(&Point) -> i64 + 'static, modulus: i64) -> Self {
        let plain = Self::new(subject.clone(), move |heaps| of(heaps).rem_euclid(modulus));
        let penalty = plain.penalty + 3 * (subject.terms.len() - 1);
        Self { subject: subject.modulo(modulus), is_remainder: true, penalty, ..plain }
    }

    /// Roughly the least cost of a test of this feature.
    pub(super) fn cost(&self) -> usize {
        self.subject.text().len() + self.penalty
    }

    /// Reads the positions that were added to the sample.
    pub(super) fn read(&mut self, sample: &Sample, work: &mut Work) -> Worked<()> {
        let (new, shift) = (&sample.points[self.classes.len()..], self.shift());
        self.classes
            .extend(new.iter().map(|(heaps, _)| ((self.of)(heaps) + shift).clamp(0, 255) as u8));
        work.spend(new.len() / 6)
    }

    const fn shift(&self) -> i64 {
        if self.is_remainder { 1 } else { SHIFT }
    }

    pub(super) fn value(&self, class: usize) -> i64 {
        match class {
            0 => -FAR,
            255 => FAR,
            _ => class as i64 - self.shift(),
        }
    }
}

/// A function of one heap, and how to write it around that heap's name.
#[derive(Clone, Copy, PartialEq)]
enum Map {
    Plus(i64),
    Over(i64),
    Modulo(i64),
}

impl Map {
    const fn of(self, heap: i64) -> i64 {
        match self {
            Self::Plus(more) => heap + more,
            Self::Over(divisor) => heap / divisor,
            Self::Modulo(divisor) => heap % divisor,
        }
    }

    fn text(self, name: &str) -> String {
        match self {
            Self::Plus(0) => name.into(),
            Self::Plus(more) => format!("({name} + {more})"),
            Self::Over(divisor) => format!("{name} / {divisor}"),
            Self::Modulo(divisor) => format!("{name} % {divisor}"),
        }
    }
}

/// The simplest first. Heaps that are sorted need no `min`, `max` and `abs`.
pub(super) fn features(names: &[&str], periods: &BTreeSet<i64>, is_sorted: bool) -> Vec<Feature> {
    let (heaps, mut all) = (names.len(), Vec::new());
    let divisors = BTreeSet::from_iter(DIVISORS.into_iter().chain(periods.iter().copied()));
    let pairs = || (0..heaps).flat_map(|b| (0..b).map(move |a| (a, b)));
    let mut add = |subject: Subject, has_remainders: bool, of: Sum| {
        let moduli = divisors.iter().filter(|_| has_remainders);
        let remainders =
            moduli.map(|&modulus| Feature::remainder(&subject, move |it| of.at(it), modulus));
        let own = Feature::new(subject.clone(), move |it| of.at(it));
        all.extend(
            remainders.chain([own]).map(|it| it.plain_only_if(matches!(of, Sum::Linear(_)))),
        );
    };
    for multiples in multiples(heaps) {
        let terms = Vec::from_iter(
            multiples
                .iter()
                .zip(names)
                .filter(|it| *it.0 != 0)
                .map(|(by, name)| (*by, (*name).into())),
        );
        let is_simple =
            heaps <= 3 || terms.len() <= 2 || multiples[..heaps].iter().all(|by| *by == 1);
        let is_small = multiples.iter().all(|by| by.abs() <= 3);
        add(Subject { terms, halved: None }, is_simple && is_small, Sum::Linear(multiples));
    }
    if !is_sorted {
        add(Subject::of(format!("min({})", names.join(", "))), true, Sum::Least(heaps));
        add(Subject::of(format!("max({})", names.join(", "))), true, Sum::Greatest);
        for (a, b) in pairs().filter(|_| heaps <= 3) {
            add(
                Subject::of(format!("abs({} - {})", names[a], names[b])),
                true,
                Sum::Distance(a, b),
            );
        }
    }

    let maps = Vec::from_iter(divisors.iter().flat_map(|&by| [Map::Over(by), Map::Modulo(by)]));
    let unlike = periods.iter().flat_map(|&a| {
        periods.iter().filter(move |b| **b != a).map(move |&b| [a, b].map(Map::Modulo))
    });
    let beside = divisors
        .iter()
        .filter(|_| heaps == 2)
        .flat_map(|&by| [[Map::Plus(0), Map::Modulo(by)], [Map::Modulo(by), Map::Plus(0)]]);
    for [left, right] in maps.iter().map(|&map| [map; 2]).chain(unlike).chain(beside) {
        all.extend(pairs().map(|(a, b)| {
            let terms = Vec::from([(1, left.text(names[a])), (-1, right.text(names[b]))]);
            Feature::new(Subject { terms, halved: None }, move |it| {
                left.of(it[a]) - right.of(it[b])
            })
            .plain_only_if(left != Map::Plus(0) && right != Map::Plus(0))
        }));
    }
    for &map in &maps {
        let terms = names.iter().map(|name| (1, map.text(name))).collect();
        all.push(
            Feature::new(Subject { terms, halved: None }, move |it| {
                it[..heaps].iter().map(|heap| map.of(*heap)).sum()
            })
            .plain_only_if(false),
        );
    }

    let every = (1u32 << heaps) - 1;
    let subsets = (1..=every).filter(|subset| subset.count_ones() >= if heaps > 3 { 3 } else { 2 });
    let mapped = maps.into_iter().chain((1..=3).map(Map::Plus)).map(|map| (every, map));
    for (subset, map) in subsets.map(|subset| (subset, Map::Plus(0))).chain(mapped) {
        let chosen = Vec::from_iter((0..heaps).filter(|heap| subset >> heap & 1 == 1));
        let subject =
            Subject::of(Vec::from_iter(chosen.iter().map(|&at| map.text(names[at]))).join(" xor "));
        all.push(
            Feature::new(subject, move |it| chosen.iter().fold(0, |xor, &at| xor ^ map.of(it[at])))
                .plain_only_if(subset.count_ones() > 2),
        );
    }
    all.sort_by_cached_key(Feature::cost);
    all
}

/// A number that is tested by itself, and by its remainders.
#[derive(Clone, Copy)]
enum Sum {
    Linear(Point),
    /// The least of the given number of heaps.
    Least(usize),
    Greatest,
    Distance(usize, usize),
}

impl Sum {
    fn at(self, heaps: &Point) -> i64 {
        match self {
            Self::Linear(multiples) => {
                multiples.iter().zip(heaps).map(|(by, heap)| by * heap).sum()
            }
            Self::Least(count) => heaps[..count].iter().copied().fold(i64::MAX, i64::min),
            Self::Greatest => heaps.iter().copied().fold(0, i64::max),
            Self::Distance(a, b) => (heaps[a] - heaps[b]).abs(),
        }
    }
}

/// The multiples of each small sum, with no common factor, and with a positive last one.
fn multiples(heaps: usize) -> impl Iterator<Item = Point> {
    let (most, choices) = (MAX_MULTIPLE[heaps - 1], 2 * MAX_MULTIPLE[heaps - 1] + 1);
    let digit = move |number: i64, heap: usize| {
        if heap < heaps { number / choices.pow(heap as u32) % choices - most } else { 0 }
    };
    let all = (choices.pow(heaps as u32) / 2..choices.pow(heaps as u32))
        .map(move |number| core::array::from_fn(|heap| digit(number, heap)));
    all.filter(|multiples: &Point| multiples.iter().fold(0, |factor, by| by.gcd(&factor)) == 1)
}
