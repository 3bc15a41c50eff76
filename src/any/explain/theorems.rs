//! Losing pairs, Zeckendorf parts and misère quotients.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};
use core::slice;

use super::Working;
use super::text::{aligned, joined, rows, short};
use super::values::with_twin;
use crate::size::{Arith, HeapSize};
use crate::{BigUint, FibonacciNim, FibonacciPosition, Fraenkel, LimitError, MisereTable};

/// In `BigUint`, as the pair with the heaps' difference need not fit their width.
pub(super) fn pair<N: HeapSize>(tolerance: &N, [x, y]: &[N; 2], is_misere: bool) -> Working {
    let game = Fraenkel::<BigUint>::generic(tolerance.as_big().into_owned())
        .expect("the game has this tolerance");
    let pair = |[a, b]: &[BigUint; 2]| format!("({a}, {b})");
    let heaps = [x.min(y), x.max(y)].map(|heap| heap.as_big().into_owned());
    let gap = heaps[0].distance(&heaps[1]);
    let first: Vec<String> =
        game.first_pairs(is_misere).take(5).map(|found| pair(&found)).collect();
    let rule = match (*tolerance == N::one(), is_misere) {
        (true, false) => "The pair with difference k starts at k × 1.618…, the golden ratio, rounded down.".into(),
        (true, true) => "From (3, 5) on, the pair with difference k starts at k × 1.618…, the golden ratio, rounded down.".into(),
        (false, _) => format!("Their differences rise by {tolerance}, and each starts at the least number not yet used."),
    };
    let theorem = format!("The losing pairs are {}, …, in either order.\n{rule}", first.join(", "));
    let found = game.pair_with_gap(&gap, is_misere);
    let line = found.as_ref().map_or("No losing pair has that difference".into(), |found| {
        format!("The losing pair with that difference is {}", pair(found))
    });
    let reason = if found == Some(heaps) {
        "The heaps are that pair"
    } else {
        "The heaps are not a losing pair"
    };
    let table = format!("  The heaps {x} and {y} differ by {gap}.\n  {line}.\n");
    Working { theorem: short(theorem), table: short(table), reason: reason.into() }
}

pub(super) fn parts<N: HeapSize>(
    game: &FibonacciNim<N>,
    FibonacciPosition { heap, max_take }: &FibonacciPosition<N>,
) -> Result<Working, LimitError> {
    let terms: Vec<N> = game.losing_starts().skip(1).take(8).collect();
    let name =
        if *game.factor() == N::from(2) { "the Fibonacci numbers" } else { "the losing starts" };
    let theorem = format!(
        "Write the heap as a sum of {name} {}, …, always taking the largest that fits.\n\
         A position loses when the smallest part is more than may be taken.",
        joined(&terms, 0, ", ")
    );
    // Of very many parts, keep the largest and the smallest.
    let mut parts: Vec<N> = Vec::new();
    for part in game.parts_of(heap)? {
        parts.truncate(9);
        parts.push(part);
    }
    let (table, reason) = match parts.last() {
        Some(smallest) => (
            format!("  {} = {}\n", short(heap), joined(&parts, 0, " + ")),
            short(format!("The smallest part is {smallest} and up to {max_take} may be taken")),
        ),
        None => (String::new(), "The heap is empty".into()),
    };
    Ok(Working { theorem, table, reason })
}

pub(super) fn product<N: HeapSize>(
    table: &MisereTable<N>,
    heaps: &[N],
    focus: usize,
) -> Result<Working, LimitError> {
    let (quotient, period) = (table.quotient(), table.period().ok());
    let losing: Vec<String> =
        quotient.losing_elements().map(|element| element.to_string()).collect();
    let elements = heaps.iter().map(|heap| table.element_of(slice::from_ref(heap)));
    let elements = elements.collect::<Result<Vec<_>, _>>()?;
    let theorem = format!(
        "Each heap stands for an element of the game's misère quotient, which has {} elements{}.\n\
         Heaps side by side stand for the product of their elements, by the quotient's own table.\n\
         A position loses when that product is one of: {}.",
        quotient.order(),
        if period.is_some() { String::new() } else { format!(" up to heap {}", table.limit()) },
        if losing.len() <= 16 { losing.join(", ") } else { joined(&losing, 0, ", ") },
    );
    let rows = rows(heaps.len(), focus, |index| {
        let heap = short(with_twin(&heaps[index], period));
        vec![format!("heap {}", index + 1), heap, format!("element {}", elements[index])]
    });
    let whole = table.element_of(heaps)?;
    let verdict = if whole.outcome().is_lose() { "is" } else { "is not" };
    let product = match elements.len() {
        0 | 1 => format!("The element {whole}"),
        _ => format!("The product {} = {whole}", joined(&elements, focus, " × ")),
    };
    Ok(Working {
        theorem,
        table: aligned(&rows),
        reason: format!("{product} {verdict} one of the losing elements"),
    })
}
