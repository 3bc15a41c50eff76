//! Guesses a larger monoid. Nothing here is trusted: only the proof makes a guess true.
//!
//! A guess is a monoid paired with counters of the copies of some heaps. The outline is Plambeck
//! and Siegel's.

use alloc::vec;
use alloc::vec::Vec;

use hashbrown::HashMap;

use super::monoid::{Least, Monoid};
use super::rules::HeapRules;
use super::work::{Stop, Work};

impl Monoid {
    /// Pairs the monoid with a counter of the copies of `heap`, which tells `copies` from fewer.
    pub(super) fn counting(
        &self,
        heap: usize,
        copies: usize,
        work: &mut Work,
    ) -> Result<Self, Stop> {
        // Periods in quotients are even, and nearly always 2.
        let exact = (copies - 1).max(2);
        let counts = exact + if exact < 6 { 2 } else { exact & !1 };
        // A state holds its count in its low bits.
        let shift = counts.next_power_of_two().ilog2();
        if self.order() > (16 * work.max_guess()) >> shift {
            return Err(Stop::Order);
        }
        let heaps = self.of_heap.iter().enumerate();
        let heaps = heaps.map(|(other, &of)| (of as usize) << shift | usize::from(other == heap));
        let adding = |other| {
            let times = self.times_heap(other);
            move |state: usize| {
                let count = (state & ((1 << shift) - 1)) + usize::from(other == heap);
                (times[state >> shift] as usize) << shift
                    | if count == counts { exact } else { count }
            }
        };
        Ok(Self::generate(self.order() << shift, heaps, adding, work)?.0)
    }

    /// Adds counters until `position`, with its largest heap first, is the least of its element.
    pub(super) fn isolating(mut self, position: &[usize], work: &mut Work) -> Result<Self, Stop> {
        loop {
            let least: Vec<_> = self.least_position(self.element_of(position)).collect();
            let mut places = position.iter().enumerate();
            let Some((_, &heap)) = places.find(|&(place, heap)| least.get(place) != Some(heap))
            else {
                return Ok(self);
            };
            let copies = position.iter().filter(|&&other| other == heap).count();
            self = self.counting(heap, copies, work)?;
        }
    }

    /// Gives each element the outcome of its least position, judged by the marks of its options.
    /// Those are less, and so are marked by then.
    pub(super) fn mark(&mut self, rules: &impl HeapRules, work: &mut Work) -> Result<(), Stop> {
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
    /// It refines a partition, as for an automaton. Products commute, so a partition that one
    /// generator respects stays so while the next refines it, and each needs only one turn.
    pub(super) fn reduced(&self, work: &mut Work) -> Result<Self, Stop> {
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
