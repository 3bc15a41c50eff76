//! Finds the least position that a guess gets wrong, so that the next guess can mend it.
//!
//! It is the least that breaks (a) or (b) of the [proof](super::proof). A guess is right for the
//! smaller heaps, so that position holds the last heap. Knowing this, the search can leave out most
//! of the pairs that the proof must keep.

use alloc::vec;
use alloc::vec::Vec;

use super::bits::{Relation, first_common, flip, has};
use super::contexts::Contexts;
use super::monoid::{Monoid, Products};
use super::rules::HeapRules;
use super::stuck::Stuck;
use super::work::{Stop, Work, push};

/// A heap that is stuck in some context where no smaller heap of its element is. The least stuck
/// position has no other, since the smaller could take its place.
struct Suspect {
    heap: usize,
    element: usize,
    winning: Vec<u64>,
}

/// The least wrong position that holds the monoid's last heap, with its largest heap first.
pub(super) fn least_failure(
    rules: &impl HeapRules,
    (monoid, products): (&Monoid, &Products),
    work: &mut Work,
) -> Result<Option<Vec<usize>>, Stop> {
    let mut contexts = Contexts::new(monoid, products, work)?;
    let mut covered = Relation::empty(monoid.order())?;
    let (mut suspects, mut failures) = (Vec::new(), Vec::new());
    for (heap, &element) in monoid.of_heap.iter().enumerate() {
        let element = element as usize;
        let Some(winning) = contexts.winning(rules, heap, (monoid, products), work)? else {
            continue;
        };
        if let Some(context) = first_common(contexts.losing(element), &winning) {
            let mut position: Vec<_> = monoid.least_position(context).collect();
            position.insert(position.partition_point(|&other| other > heap), heap);
            failures.push(position);
        }
        if !contexts.is_covered(element, &winning, covered.row(element)) {
            covered.add_all_but(element, &winning);
            suspects.push(Suspect { heap, element, winning });
        }
    }
    if suspects.last().is_some_and(|last| last.heap + 1 == monoid.of_heap.len()) {
        failures.extend(least_stuck(&suspects, (monoid, products), work)?);
    }
    Ok(failures.into_iter().min())
}

/// The least position of these heaps that holds the last, and is stuck on its own.
fn least_stuck(
    suspects: &[Suspect],
    (monoid, products): (&Monoid, &Products),
    work: &mut Work,
) -> Result<Option<Vec<usize>>, Stop> {
    // A context is of use at a heap only if that heap and larger ones make it, with the last among
    // them. So each heap wants a start of this list, and the last wants the identity too.
    let (mut wanted, mut is_wanted) = (Vec::new(), vec![0; monoid.order().div_ceil(64)]);
    let mut counts = vec![0; suspects.len()];
    for (suspect, count) in suspects.iter().zip(&mut counts).rev() {
        if wanted.is_empty() {
            wanted.push(suspect.element);
            flip(&mut is_wanted, suspect.element);
        }
        while let Some(&context) = wanted.get(*count) {
            let product = products.get(suspect.element, context);
            if !has(&is_wanted, product) {
                flip(&mut is_wanted, product);
                wanted.push(product);
            }
            *count += 1;
        }
    }

    let mut stuck = Stuck::new(monoid)?;
    // The pair that each came from, and where each heap's pairs start. The first are of no heap.
    let (mut sources, mut starts) = (vec![0; stuck.len()], Vec::new());
    for (index, suspect) in suspects.iter().enumerate() {
        starts.push(stuck.len());
        let contexts = &wanted[..counts[index]];
        let identity = (index + 1 == suspects.len() && !contexts.contains(&0)).then_some(0);
        let contexts = contexts.iter().copied().chain(identity);
        let found = |source| push(&mut sources, source as u32);
        let heap = (suspect.element, &suspect.winning[..]);
        if let Some(mut place) = stuck.add_heap(heap, contexts, products, work, found)? {
            let mut position = vec![suspect.heap];
            while let Some(index) = starts.iter().rposition(|&start| start <= place) {
                position.push(suspects[index].heap);
                place = sources[place] as usize;
            }
            return Ok(Some(position));
        }
    }
    Ok(None)
}
