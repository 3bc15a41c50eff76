//! The proof against wrong monoids, which no caller can hand it.

use alloc::vec;
use alloc::vec::Vec;

use super::failure::least_failure;
use super::monoid::{Monoid, Products};
use super::proof::Proof;
use super::work::{LookUpCounter, Quota};
use super::{HeapRules, Leaves, Prover};
use crate::theory::Meter;

/// The digits of an octal code, from the one before the point.
struct Digits(&'static [u8]);

impl HeapRules for Digits {
    fn options(&self, heap: usize) -> impl Iterator<Item = Leaves> {
        (0..=heap).rev().zip(self.0).flat_map(|(total, digit)| {
            let whole =
                (digit & if total == 0 { 1 } else { 2 } != 0).then_some(Leaves::Heap(total));
            let splits =
                (digit & 4 != 0 && total > 1).then_some(Leaves::Splits { total, most: total / 2 });
            whole.into_iter().chain(splits)
        })
    }
}

fn proved(rules: &Digits, last: usize) -> Monoid {
    let mut prover = Prover::new();
    while prover.quotient().of_heap().len() <= last {
        prover.advance(rules, &mut { Meter::UNWATCHED }).unwrap();
    }
    prover.quotient().monoid.clone()
}

fn passes(rules: &Digits, monoid: &Monoid) -> bool {
    let work = &mut LookUpCounter::new(Quota::DEFAULT, Meter::UNWATCHED);
    let products = Products::of(monoid, work).unwrap();
    Proof::of(rules, (monoid, &products), work).unwrap().is_some()
}

/// The guesses at heap `last` that fail, each with its least failure.
fn wrong_guesses(rules: &Digits, last: usize) -> Vec<(Monoid, Vec<usize>)> {
    let work = &mut LookUpCounter::new(Quota::DEFAULT, Meter::UNWATCHED);
    let (mut guess, mut wrong) = (proved(rules, last - 1).with_new_heap(work).unwrap(), Vec::new());
    loop {
        guess.mark(rules, work).unwrap();
        let monoid = guess.reduced(work).unwrap();
        let Some(position) = least_failure(rules, &monoid, work).unwrap() else { return wrong };
        guess = monoid.clone().isolating(&position, work).unwrap();
        wrong.push((monoid, position));
    }
}

/// Whether what the monoid calls a position follows from what it calls the options.
fn is_consistent(rules: &Digits, monoid: &Monoid, heaps: &[usize]) -> bool {
    let loses = |heaps: &[usize]| monoid.loses[monoid.element_of(heaps)];
    let mut options = Vec::new();
    for (index, &heap) in heaps.iter().enumerate() {
        for parts in rules.options(heap).flat_map(Leaves::pairs) {
            options.push(loses(&[&heaps[..index], &parts, &heaps[index + 1..]].concat()));
        }
    }
    loses(heaps) == (!options.is_empty() && !options.contains(&true))
}

/// The positions with a heap `last`, none larger, and at most `tokens` in the other heaps.
fn positions(last: usize, tokens: usize) -> Vec<Vec<usize>> {
    let (mut positions, mut next) = (vec![vec![last]], 0);
    while let Some(heaps) = positions.get(next).cloned() {
        let room = (last + tokens - heaps.iter().sum::<usize>()).min(heaps[heaps.len() - 1]);
        positions.extend((1..=room).map(|heap| [&heaps[..], &[heap]].concat()));
        next += 1;
    }
    positions
}

#[test]
fn the_proof_rejects_a_monoid_that_is_right_on_all_small_positions() {
    let rules = Digits(&[0, 1, 5]);
    let guesses = wrong_guesses(&rules, 29);
    let (monoid, failure) = guesses.iter().find(|(monoid, _)| monoid.order() == 38).unwrap();
    assert_eq!(failure, &[29, 20, 20, 20]);
    for last in 1..=29 {
        let tokens = if last == 29 { 22 } else { 12 };
        assert!(positions(last, tokens).iter().all(|heaps| is_consistent(&rules, monoid, heaps)));
    }
    assert!(!is_consistent(&rules, monoid, failure) && !passes(&rules, monoid));
    assert_eq!(proved(&rules, 29).order(), 40);
}

#[test]
fn the_proof_rejects_each_guess_that_has_a_least_failure() {
    let mut count = 0;
    for digits in [&[0, 7, 7][..], &[0, 1, 2, 3], &[0, 7, 2], &[0, 5, 7], &[4, 1, 0, 7], &[0, 0, 7]]
    {
        let rules = Digits(digits);
        for last in
            (2..=25).filter(|&last| proved(&rules, last).order() > proved(&rules, last - 1).order())
        {
            let small = positions(last, 10);
            for (monoid, failure) in wrong_guesses(&rules, last) {
                assert!(!is_consistent(&rules, &monoid, &failure), "{digits:?} at {failure:?}");
                let mut less = small.iter().filter(|&heaps| *heaps < failure);
                assert!(
                    less.all(|heaps| is_consistent(&rules, &monoid, heaps)),
                    "{digits:?} at {failure:?}"
                );
                assert!(!passes(&rules, &monoid), "{digits:?} at {failure:?}");
                count += 1;
            }
        }
    }
    assert!(count > 50, "{count}");
}

#[test]
fn the_proof_rejects_any_one_change_to_a_quotient() {
    for rules in [Digits(&[0, 7, 7]), Digits(&[0, 1, 2, 3])] {
        let right = proved(&rules, 30);
        assert!(passes(&rules, &right));
        for element in 0..right.order() {
            let mut wrong = right.clone();
            wrong.loses[element] ^= true;
            assert!(!passes(&rules, &wrong), "the mark of {element}");
            // A generator may be swapped for its image under a symmetry, which is no error.
            let is_fixed =
                |&heap: &usize| right.generators.iter().all(|generator| generator.heap != heap);
            for heap in
                (0..=30).filter(is_fixed).filter(|&heap| right.of_heap[heap] != element as u32)
            {
                let mut wrong = right.clone();
                wrong.of_heap[heap] = element as u32;
                assert!(!passes(&rules, &wrong), "heap {heap} as {element}");
            }
        }
    }
}
