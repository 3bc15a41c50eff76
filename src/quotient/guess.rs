//! Guesses a larger monoid. Nothing here is trusted: only the proof makes a guess true.
//!
//! A guess is a monoid paired with counters of the copies of some heaps. The outline is Plambeck
//! and Siegel's.

use alloc::vec;
use alloc::vec::Vec;

use hashbrown::HashMap;

use super::monoid::{Least, Monoid};
use super::rules::HeapRules;
use super::work::{LookUpCounter, Stop};

impl Monoid {
    /// Pairs the monoid with a counter, to which each heap adds its weight. The counter tells a
    /// weight of `total` from every smaller weight.
    fn counting(
        &self,
        weights: &[usize],
        total: usize,
        work: &mut LookUpCounter,
    ) -> Result<Self, Stop> {
        // Periods in quotients are even, and nearly always 2.
        let exact = (total - 1).max(2);
        let period = if exact < 6 { 2 } else { exact & !1 };
        let wrapped = move |count| {
            if count < exact + period { count } else { exact + (count - exact) % period }
        };
        // A state holds its count in its low bits.
        let shift = (exact + period).next_power_of_two().ilog2();
        if self.order() > (16 * work.max_guess()) >> shift {
            return Err(Stop::Order);
        }
        let heaps = self.of_heap.iter().zip(weights);
        let heaps = heaps.map(|(&element, &weight)| (element as usize) << shift | wrapped(weight));
        let adding = |heap| {
            let times = self.times_heap(heap);
            let counts: Vec<_> =
                (0..1 << shift).map(|count| wrapped(count + weights[heap])).collect();
            move |state: usize| {
                (times[state >> shift] as usize) << shift | counts[state & ((1 << shift) - 1)]
            }
        };
        Ok(Self::generate(self.order() << shift, heaps, adding, work)?.0)
    }

    /// Weights that count the copies of `heap`, also where they stand in the least position of a
    /// larger heap's element. Such larger heaps are likely to go on playing as those positions do,
    /// and would otherwise each need a guess.
    fn weights(&self, heap: usize) -> Vec<usize> {
        let weight = |(other, &element): (usize, &u32)| match other {
            _ if other < heap => 0,
            _ if element == self.of_heap[heap] => 1,
            _ => self.least_position(element as usize).filter(|&part| part == heap).count(),
        };
        self.of_heap.iter().enumerate().map(weight).collect()
    }

    /// Adds counters until `position`, with its largest heap first, is the least of its element.
    pub(super) fn isolating(
        mut self,
        position: &[usize],
        work: &mut LookUpCounter,
    ) -> Result<Self, Stop> {
        loop {
            let least: Vec<_> = self.least_position(self.element_of(position)).collect();
            let mut places = position.iter().enumerate();
            let Some((_, &heap)) = places.find(|&(place, heap)| least.get(place) != Some(heap))
            else {
                return Ok(self);
            };
            // `least` and `position` agree above `heap`, and smaller heaps weigh nothing. So
            // `least` weighs less.
            let weights = self.weights(heap);
            let total = position.iter().map(|&heap| weights[heap]).sum();
            self = self.counting(&weights, total, work)?;
        }
    }

    /// The first guess for one more heap: a counter of its copies.
    pub(super) fn with_new_heap(&self, work: &mut LookUpCounter) -> Result<Self, Stop> {
        let mut weights = vec![0; self.of_heap.len()];
        weights.push(1);
        let mut blind = self.clone();
        blind.of_heap.push(0);
        blind.counting(&weights, 1, work)
    }

    /// Gives each element the outcome of its least position, judged by the marks of that position's
    /// options. An option is a lesser position, so its element is marked already.
    pub(super) fn mark(
        &mut self,
        rules: &impl HeapRules,
        work: &mut LookUpCounter,
    ) -> Result<(), Stop> {
        let mut options = Vec::with_capacity(self.generators.len());
        for generator in &self.generators {
            let pairs = rules.options(generator.heap).flat_map(|leaves| leaves.pairs());
            let mut elements: Vec<_> = pairs.map(|pair| self.element_of(&pair)).collect();
            work.spend(16 * elements.len())?;
            elements.sort_unstable();
            elements.dedup();
            options.push(elements);
        }
        // For each least position, each of its generators with the element of the other heaps.
        let (mut factors, mut starts): (Vec<Least>, _) = (Vec::new(), vec![0, 0]);
        for element in 1..self.order() {
            let Least { generator, rest } = self.least[element];
            let times = &self.generators[generator as usize].times;
            factors.push(self.least[element]);
            for index in starts[rest as usize]..starts[rest as usize + 1] {
                let factor = factors[index];
                if factor.generator != generator {
                    factors.push(Least { rest: times[factor.rest as usize], ..factor });
                }
            }
            starts.push(factors.len());
            let mut tried = 0;
            self.loses[element] = factors[starts[element]..].iter().all(|factor| {
                options[factor.generator as usize].iter().all(|&option| {
                    tried += 1;
                    !self.loses[self.product(factor.rest as usize, option)]
                })
            });
            work.spend(16 + 6 * tried)?;
        }
        Ok(())
    }

    /// Merges the elements that have the same outcome in every context.
    ///
    /// A partition is refined, as when an automaton is minimised. Products commute, so one
    /// generator's refinement cannot undo another's, and each generator needs only one turn.
    pub(super) fn reduced(&self, work: &mut LookUpCounter) -> Result<Self, Stop> {
        let mut classes: Vec<u32> = self.loses.iter().map(|&loses| loses.into()).collect();
        let mut count = 2;
        for generator in &self.generators {
            loop {
                work.spend(4 * self.order())?;
                let before = count;
                (classes, count) = refined(&classes, count, &generator.times);
                if count == before {
                    break;
                }
            }
        }
        let mut members = vec![0; count];
        classes.iter().enumerate().for_each(|(element, &class)| members[class as usize] = element);
        let (classes, members) = (&classes, &members);
        let heaps = self.of_heap.iter().map(|&element| classes[element as usize] as usize);
        let adding = |heap| {
            let times = self.times_heap(heap);
            move |class: usize| classes[times[members[class]] as usize] as usize
        };
        let (mut monoid, states) = Self::generate(count, heaps, adding, work)?;
        monoid.loses = states.iter().map(|&class| self.loses[members[class]]).collect();
        Ok(monoid)
    }
}

/// Splits each of `count` classes by the classes that `times` sends its members to. The first
/// member keeps the number of its class.
fn refined(classes: &[u32], count: usize, times: &[u32]) -> (Vec<u32>, usize) {
    let (mut first_images, mut split_off) = (vec![None; count], HashMap::new());
    let refine = |(&class, &product): (&u32, &u32)| {
        let image = classes[product as usize];
        if *first_images[class as usize].get_or_insert(image) == image {
            return class;
        }
        let next = (count + split_off.len()) as u32;
        *split_off.entry((class, image)).or_insert(next)
    };
    (classes.iter().zip(times).map(refine).collect(), count + split_off.len())
}
