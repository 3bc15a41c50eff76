//! Prints a quotient by generators and relations.

use alloc::string::{String, ToString};
use alloc::{format, vec};
use core::fmt;

use super::Quotient;
use super::monoid::{Least, Monoid};
use super::word::Word;

/// Whether these generators, smallest first, are the least position of their product.
fn is_least(monoid: &Monoid, mut word: impl Iterator<Item = usize>) -> bool {
    let product = word.try_fold(0, |rest, generator| {
        let product = monoid.generators[generator].times[rest as usize];
        let least = Least { generator: generator as u32, rest };
        (monoid.least[product as usize] == least).then_some(product)
    });
    product.is_some()
}

/// The products that are not least positions though each of their parts is, with their elements.
/// Rewriting by these brings any product to its least position, so they present the monoid.
fn relations(monoid: &Monoid) -> impl Iterator<Item = (Word<'_>, usize)> {
    let products = (0..monoid.generators.len())
        .flat_map(|largest| (0..monoid.order()).map(move |rest| (largest, rest)))
        .filter(|&(largest, rest)| monoid.word(rest).next() <= Some(largest));
    products.filter_map(move |(largest, rest)| {
        let mut word = Word::of(monoid, rest);
        word.generators.insert(0, largest);
        let is_least_without = |left_out| {
            let places = word.generators.iter().enumerate().rev();
            is_least(monoid, places.filter(|&(place, _)| place != left_out).map(|(_, &kept)| kept))
        };
        let length = word.generators.len();
        let is_relation = !is_least_without(length) && (0..length).all(is_least_without);
        is_relation.then(|| (word, monoid.generators[largest].times[rest] as usize))
    })
}

/// A heading and its items, in lines of at most 100 columns where the items allow.
fn list(heading: &str, items: impl Iterator<Item = String>) -> String {
    let (mut text, mut items) = (format!("{heading}:"), items.peekable());
    let mut column = text.len();
    if items.peek().is_none() {
        return text + " none";
    }
    while let Some(item) = items.next() {
        if column + item.len() + 2 > 100 {
            text.push_str("\n ");
            column = 1;
        }
        text.extend([" ", &item, if items.peek().is_some() { "," } else { "" }]);
        column += item.len() + 2;
    }
    text
}

impl fmt::Display for Quotient {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "order {}", self.order())?;
        if self.period.is_none() {
            write!(f, ", for heaps up to {}", self.monoid.of_heap.len() - 1)?;
        }
        write!(f, "\n{}", self.presentation())
    }
}

impl Quotient {
    /// The generators, relations, losing elements and heaps, each from a new line.
    pub(crate) fn presentation(&self) -> String {
        let (monoid, last) = (&self.monoid, self.monoid.of_heap.len() - 1);
        let of_heap = |heap: usize| self.element(monoid.of_heap[heap] as usize);
        let heaps = monoid.generators.iter().map(|generator| generator.heap);
        let equation = |(word, element)| format!("{word} = {}", self.element(element));
        let mut lists = vec![
            list("generators", heaps.map(|heap| format!("{} = heap {heap}", of_heap(heap)))),
            list("relations", relations(monoid).map(equation)),
            list("losing", self.losing_elements().map(|element| element.to_string())),
        ];

        let mut heaps = |heading: &str, first, last| {
            lists.push(list(heading, (first..=last).map(|heap| of_heap(heap).to_string())));
        };
        if let Some(period) = self.period {
            let differs = |&heap: &usize| of_heap(heap) != of_heap(heap + period);
            let start = (0..=last - period).rfind(differs).map_or(0, |heap| heap + 1);
            if start > 0 {
                heaps("heaps from 0", 0, start - 1);
            }
            heaps(&format!("heaps from {start}, repeating"), start, start + period - 1);
        } else {
            heaps("heaps from 0", 0, last);
        }
        lists.join("\n")
    }
}
