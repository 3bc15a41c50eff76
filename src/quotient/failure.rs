//! Finds the least position that a guess gets wrong, so that the next guess can mend it.
//!
//! A wrong position breaks (a) or (b) of the [proof](super::proof). A guess is right for the
//! smaller heaps, so every wrong position holds the last heap. The search can therefore leave out
//! most of the pairs that the proof must keep.

use alloc::vec;
use alloc::vec::Vec;
use core::iter;

use super::contexts::Contexts;
use super::monoid::Monoid;
use super::relation::Relation;
use super::rules::HeapRules;
use super::stuck::{Addition, Stuck, totals};
use super::work::{LookUpCounter, Stop, filled};
use crate::theory::bits::{first_common, has, insert};

/// A heap that is stuck in some context where no smaller heap of its element is. The least stuck
/// position holds only suspects, since a smaller heap could take the place of any other heap.
struct Suspect {
    heap: usize,
    element: usize,
    winning: Vec<u64>,
    /// The products of `element` with the contexts that make the heap a suspect.
    totals: Vec<usize>,
}

/// A pair's last heap, and the place of the pair that it came from.
#[derive(Clone, Copy, Default)]
struct Trail {
    suspect: u32,
    place: u32,
}

/// The least wrong position that holds the monoid's last heap, with its largest heap first.
pub(super) fn least_failure(
    rules: &impl HeapRules,
    monoid: &Monoid,
    work: &mut LookUpCounter,
) -> Result<Option<Vec<usize>>, Stop> {
    let (rows, mut contexts) = (heap_rows(monoid, work)?, Contexts::new(monoid, work)?);
    let mut covered = Relation::empty(monoid.order())?;
    let (mut suspects, mut failures) = (Vec::new(), Vec::new());
    for (heap, &element) in monoid.of_heap.iter().enumerate() {
        let element = element as usize;
        let Some(winning) =
            contexts.winning(rules, heap, monoid, |a, b| rows[a][b].into(), work)?
        else {
            continue;
        };
        contexts.learn(element, monoid, work)?;
        if let Some(context) = first_common(contexts.losing(element), &winning) {
            let mut position: Vec<_> = monoid.least_position(context).collect();
            position.insert(position.partition_point(|&other| other > heap), heap);
            failures.push(position);
        }
        let new: Vec<_> = contexts.newly_stuck(element, &winning, covered.row(element)).collect();
        if !new.is_empty() {
            work.spend(4 * new.len())?;
            new.iter().for_each(|&context| insert(covered.row_mut(element), context));
            let totals = totals(&rows[element], new.into_iter());
            suspects.push(Suspect { heap, element, winning, totals });
        }
    }
    if suspects.last().is_some_and(|last| last.heap + 1 == monoid.of_heap.len()) {
        failures.extend(least_stuck(&suspects, monoid, &rows, work)?);
    }
    Ok(failures.into_iter().min())
}

/// The rows of the multiplication table for the heaps' elements. The others are left empty.
fn heap_rows(monoid: &Monoid, work: &mut LookUpCounter) -> Result<Vec<Vec<u16>>, Stop> {
    let mut rows = vec![Vec::new(); monoid.order()];
    for (heap, &element) in monoid.of_heap.iter().enumerate() {
        let row = &mut rows[element as usize];
        if row.is_empty() {
            work.spend(2 * monoid.order())?;
            *row = filled(monoid.order(), 0)?;
            row.iter_mut()
                .zip(&*monoid.times_heap(heap))
                .for_each(|(cell, &product)| *cell = product as u16);
        }
    }
    Ok(rows)
}

/// The least position that is made of suspects, holds the last suspect, and is stuck on its own.
fn least_stuck(
    suspects: &[Suspect],
    monoid: &Monoid,
    rows: &[Vec<u16>],
    work: &mut LookUpCounter,
) -> Result<Option<Vec<usize>>, Stop> {
    // A suspect needs only the contexts that are products of suspects at least as large, with the
    // last suspect among the factors. So each suspect needs a start of `wanted`, and the last
    // suspect needs the identity too.
    let (mut wanted, mut is_wanted) = (Vec::new(), vec![0; monoid.order().div_ceil(64)]);
    let mut counts = vec![0; suspects.len()];
    for (suspect, count) in suspects.iter().zip(&mut counts).rev() {
        if wanted.is_empty() {
            wanted.push(suspect.element);
            insert(&mut is_wanted, suspect.element);
        }
        while let Some(&context) = wanted.get(*count) {
            let product = rows[suspect.element][context].into();
            if !has(&is_wanted, product) {
                insert(&mut is_wanted, product);
                wanted.push(product);
            }
            *count += 1;
        }
    }

    let Some(last) = suspects.last() else { return Ok(None) };
    let mut is_open = vec![false; monoid.order()];
    last.totals.iter().for_each(|&total| is_open[total] = true);
    let (mut stuck, mut failures) = (Stuck::new(monoid.order())?, Vec::new());
    for (index, suspect) in suspects.iter().enumerate() {
        let mut totals = suspect.totals.iter().filter(|&&total| is_open[total]).peekable();
        if totals.peek().is_none() {
            continue;
        }
        let contexts = &wanted[..counts[index]];
        work.spend(monoid.order() / 4 + 4 * contexts.len())?;
        let identity = (suspect.heap == last.heap && !contexts.contains(&0)).then_some(0);
        let contexts = contexts.iter().copied().chain(identity);
        let heap = Addition::new(&rows[suspect.element], &suspect.winning, contexts);
        for &total in totals {
            let trail = |place| Trail { suspect: index as u32, place: place as u32 };
            let end = stuck.add(&heap, total, |a, b| monoid.product(a, b), work, trail)?;
            let back = |trail: &Trail| {
                (trail.place != 0).then(|| stuck.trail(total, trail.place as usize))
            };
            let position =
                iter::successors(end, back).map(|trail| suspects[trail.suspect as usize].heap);
            failures.extend(end.map(|_| position.collect::<Vec<_>>()));
        }
    }
    Ok(failures.into_iter().min())
}
