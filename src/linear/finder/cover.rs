//! Covers the losing positions of a sample by a few clauses, none of which holds at a winning one.
//!
//! A clause grows by one test at a time, each chosen for the information that it gains, as in Quinlan's FOIL.

use alloc::string::String;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::features::Feature;
use super::phrase::{Test, all};
use super::sample::Sample;
use crate::automaton::{Work, Worked};
use crate::linear::law::Law;

const MAX_CLAUSES: usize = 10;
const MAX_TESTS: usize = 4;
/// With at most this many losses left to cover, a clause may simply name one of them.
const MAX_NAMED: usize = 4;
/// The width of the beam search: how many clauses grow side by side.
const BEAM: usize = 4;

/// Each test with the number of its feature.
type Clause = Vec<(usize, Test)>;

/// Places in the sample.
type Points = Vec<u32>;

/// The clauses as text, for the losses at which the `known` law does not hold. It gives up far past `room`
/// characters.
pub(super) fn cover(
    features: &mut [Feature],
    sample: &Sample,
    known: Option<&Law>,
    room: usize,
    work: &mut Work,
) -> Worked<Option<Vec<String>>> {
    features.iter_mut().try_for_each(|feature| feature.read(sample, work))?;
    let wins = (0..).zip(&sample.points).filter(|(_, (_, loses))| !loses).map(|it| it.0).collect();
    let (table, losses) = (Table { features, wins }, sample.losses_outside(known));
    let (mut clauses, mut open) = (Vec::new(), losses.clone());
    while !open.is_empty() {
        let length: usize = clauses.iter().map(|clause| table.text(clause).len()).sum();
        let has_room = clauses.len() < MAX_CLAUSES && length < room + room / 2;
        let Some(clause) = has_room.then(|| table.best_clause(&open, work)).transpose()?.flatten()
        else {
            return Ok(None);
        };
        open = table.split(&clause, &open).1;
        clauses.push(clause);
    }
    // Later clauses may have taken over some or all of the work of an earlier one.
    let mut kept = Vec::from_iter(clauses.into_iter().map(Some));
    for at in (0..kept.len()).chain(0..kept.len()).rev() {
        let Some(clause) = kept[at].take() else { continue };
        let others = kept.iter().flatten();
        let own = others.fold(losses.clone(), |open, other| table.split(other, &open).1);
        if !own.is_empty() {
            kept[at] = Some(table.simplified(clause, &own, work)?);
        }
    }
    let texts = Vec::from_iter(kept.iter().flatten().map(|clause| table.text(clause)));
    // A law needs a condition, even where all positions lose or none does.
    let first = &table.features[0].subject;
    Ok(Some(match &texts[..] {
        [] if known.is_none() => [Test::Between(None, Some(-1)).text(first)].into(),
        [always] if always.is_empty() => [Test::Between(Some(0), None).text(first)].into(),
        _ => texts,
    }))
}

struct Table<'a> {
    features: &'a [Feature],
    wins: Points,
}

impl Table<'_> {
    fn text(&self, clause: &Clause) -> String {
        all(clause.iter().map(|(feature, test)| test.text(&self.features[*feature].subject)))
    }

    fn cost(&self, clause: &Clause) -> usize {
        self.text(clause).len()
            + clause.iter().map(|(at, _)| self.features[*at].penalty).sum::<usize>()
    }

    /// The points at which the tests pass, and the others.
    fn split(&self, tests: &[(usize, Test)], points: &[u32]) -> (Points, Points) {
        let passes = |(at, test): &(usize, Test), point: u32| {
            let feature = &self.features[*at];
            test.passes(feature.value(feature.classes[point as usize].into()))
        };
        points.iter().partition(|&&point| tests.iter().all(|test| passes(test, point)))
    }

    fn counts(&self, feature: usize, points: &[u32]) -> [u32; 256] {
        let (classes, mut counts) = (&self.features[feature].classes, [0; 256]);
        points.iter().for_each(|&point| counts[usize::from(classes[point as usize])] += 1);
        counts
    }

    /// The clause that covers the most of the open losses for its length.
    fn best_clause(&self, open: &Points, work: &mut Work) -> Worked<Option<Clause>> {
        let mut beam = Vec::from([(Clause::new(), open.clone(), self.wins.clone())]);
        let (mut done, start) = (Vec::new(), purity(open.len() as u32, self.wins.len() as u32));
        for _ in 0..MAX_TESTS {
            let mut options = Vec::new();
            for (from, (_, losses, wins)) in beam.iter().enumerate() {
                work.spend(self.features.len() * (8 + (losses.len() + wins.len()) / 48))?;
                for feature in 0..self.features.len() {
                    let tests = self.tests(feature, losses, wins).into_iter();
                    let gain = |(test, left @ [losses, wins]): (Test, [u32; 2])| {
                        (
                            i64::from(losses) * (purity(losses, wins) - start),
                            left,
                            from,
                            feature,
                            test,
                        )
                    };
                    options.extend(tests.map(gain).max_by_key(|option| option.0));
                }
            }
            // Of tests that leave the same counts the simplest stays, as the features ascend in cost.
            options.sort_by_key(|&(gain, left, _, feature, _)| (Reverse(gain), left, feature));
            options.dedup_by_key(|option| option.1);
            let (pure, mixed): (Vec<_>, Vec<_>) =
                options.into_iter().partition(|option| option.1[1] == 0);
            let grown = |(_, _, from, feature, test): (_, _, usize, _, _)| {
                let ((clause, losses, wins), test) = (&beam[from], [(feature, test)]);
                (
                    [&clause[..], &test].concat(),
                    self.split(&test, losses).0,
                    self.split(&test, wins).0,
                )
            };
            done.extend(pure.into_iter().take(BEAM).map(grown).map(|it| it.0));
            beam = mixed.into_iter().take(BEAM).map(grown).collect();
            work.spend(BEAM * (open.len() + self.wins.len()))?;
            // A longer clause could cover no more.
            if done.iter().any(|clause| clause.len() > 1 || self.features[clause[0].0].penalty == 0)
                && done.iter().any(|clause| self.split(clause, open).1.is_empty())
            {
                break;
            }
        }
        let done = done
            .into_iter()
            .rev()
            .map(|clause| self.simplified(self.widened(clause, open), open, work));
        let mut done = done.collect::<Worked<Vec<_>>>()?;
        // A last few positions are best named.
        if let [first, ..] = open[..]
            && open.len() <= MAX_NAMED
        {
            let heaps = self.features.iter().enumerate().filter(|(_, it)| it.subject.is_name());
            let own = |(at, it): (usize, &Feature)| {
                (at, Test::In([it.value(it.classes[first as usize].into())].into()))
            };
            let named = Clause::from_iter(heaps.map(own));
            done.retain(|clause| clause.iter().all(|(at, _)| self.features[*at].penalty == 0));
            done.extend(self.split(&named, &self.wins).0.is_empty().then_some(named));
        }
        let worth =
            |clause: &Clause| (self.split(clause, open).0.len() << 16) / (40 + self.cost(clause));
        Ok(done.into_iter().max_by_key(worth))
    }

    /// The tests for one value and for all to one side of one, each with the losses and the wins that pass. Each
    /// keeps a loss and drops a win.
    fn tests(&self, at: usize, losses: &Points, wins: &Points) -> Vec<(Test, [u32; 2])> {
        let (feature, totals) = (&self.features[at], [losses.len() as u32, wins.len() as u32]);
        let ([losses, wins], mut below) = ([losses, wins].map(|it| self.counts(at, it)), [0; 2]);
        let mut tests = Vec::new();
        for class in 0..256 {
            let (own, value) = ([losses[class], wins[class]], Some(feature.value(class)));
            if own[0] > 0 && (1..255).contains(&class) {
                tests.extend([
                    (Test::Between(None, value), [0, 1].map(|at| below[at] + own[at])),
                    (Test::Between(value, None), [0, 1].map(|at| totals[at] - below[at])),
                    (Test::Between(value, value), own),
                ]);
            }
            below = [0, 1].map(|at| below[at] + own[at]);
        }
        tests.retain(|(_, left)| left[1] < totals[1] || totals[1] == 0);
        tests
    }

    /// Widens each test in turn, to every value at which the other tests pass some open losses and no win.
    fn widened(&self, mut clause: Clause, open: &Points) -> Clause {
        for _ in 0..clause.len() {
            let (at, own) = clause.remove(0);
            let [losses, wins] =
                [open, &self.wins].map(|points| self.counts(at, &self.split(&clause, points).0));
            // A lone loss may only lack a win beside it by chance.
            let enough = if self.features[at].is_remainder { 2 } else { 4 };
            let passes = |class: usize| {
                wins[class] == 0
                    && (losses[class] >= enough
                        || losses[class] > 0 && own.passes(self.features[at].value(class)))
            };
            let wider = self.shortest(at, passes, &wins);
            clause.push((at, wider.unwrap_or(own)));
        }
        clause
    }

    /// Each test in turn replaced by the simplest, of any feature, that keeps these losses and lets no win in.
    fn simplified(&self, mut clause: Clause, losses: &Points, work: &mut Work) -> Worked<Clause> {
        let losses = self.split(&clause, losses).0;
        for _ in 0..clause.len() {
            let mut best = Vec::from([clause.remove(0)]);
            let (wins, mut cost) = (self.split(&clause, &self.wins).0, self.cost(&best));
            work.spend(self.wins.len() / 4)?;
            // The features ascend in cost.
            for (at, feature) in self.features.iter().enumerate() {
                if wins.is_empty() || feature.cost() > cost {
                    break;
                }
                work.spend(8 + (losses.len() + wins.len()) / 48)?;
                let [losses, wins] = [&losses, &wins].map(|points| self.counts(at, points));
                let is_apart = (0..256).all(|class| losses[class] == 0 || wins[class] == 0);
                let test =
                    is_apart.then(|| self.shortest(at, |class| losses[class] > 0, &wins)).flatten();
                let other = Vec::from_iter(test.map(|test| (at, test)));
                if (1..cost).contains(&self.cost(&other)) {
                    (cost, best) = (self.cost(&other), other);
                }
            }
            clause.extend(best.pop().filter(|_| !wins.is_empty()));
        }
        // Two bounds on one feature make one test.
        clause.sort_by_key(|(at, _)| *at);
        clause.dedup_by(|(at, test), (same, other)| {
            let (&mut Test::Between(a, b), &mut Test::Between(c, d)) = (test, &mut *other) else {
                return false;
            };
            (at == same)
                .then(|| *other = Test::Between(a.max(c), b.into_iter().chain(d).min()))
                .is_some()
        });
        Ok(clause)
    }

    /// The shortest test of a feature that `passes` some classes, and fails those with wins.
    fn shortest(
        &self,
        at: usize,
        passes: impl Fn(usize) -> bool,
        wins: &[u32; 256],
    ) -> Option<Test> {
        let feature = &self.features[at];
        let values = |has: &dyn Fn(usize) -> bool| {
            Vec::from_iter((0..256).filter(|&it| has(it)).map(|it| feature.value(it)))
        };
        Test::shortest(&feature.subject, &values(&passes), &values(&|class| wins[class] > 0))
    }
}

/// The logarithm of the share of losses, in 1/256 bit.
fn purity(losses: u32, wins: u32) -> i64 {
    let log = |count: u32| {
        let (bits, count) = (count.ilog2(), u64::from(count));
        i64::from(bits) * 256 + ((count << 8) >> bits) as i64
    };
    log(losses) - log(losses + wins)
}
