//! A position as a product in its misère quotient.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};
use core::slice;

use super::Working;
use super::text::{aligned, heap_label, rows, some_joined};
use super::values::with_twin;
use crate::games::octal::MisereTable;
use crate::size::HeapSize;
use crate::theory::Checked;

pub(in crate::any) fn product<N: HeapSize>(
    table: &MisereTable<N>,
    heaps: &[N],
    focus: usize,
) -> Checked<Working> {
    let (quotient, period) = (table.quotient(), table.period().ok());
    let losing: Vec<String> =
        quotient.losing_elements().map(|element| element.to_string()).collect();
    let elements = heaps.iter().map(|heap| table.element_of(slice::from_ref(heap)));
    let elements = elements.collect::<Result<Vec<_>, _>>()?;
    // A pupil can multiply by the relations, where they fit on a page.
    let facts = match (quotient.order() <= 64).then(|| quotient.presentation()) {
        Some(facts) if facts.len() <= 1200 => facts,
        _ if losing.len() <= 16 => format!("losing: {}", losing.join(", ")),
        _ => format!("losing: {}", some_joined(losing.len(), 0, ", ", |at| losing[at].clone())),
    };
    let theorem = format!(
        "Each heap stands for an element of the game's misère quotient, which has {} elements{}.\n\
         A position loses when the product of its heaps' elements is a losing one.\n\n{facts}",
        quotient.order(),
        if period.is_some() { String::new() } else { format!(" up to heap {}", table.limit()) },
    );
    let rows = rows(heaps.len(), focus, |index| {
        let heap = with_twin(&heaps[index], period);
        vec![heap_label(index), heap, format!("element {}", elements[index])]
    });
    let whole = table.element_of(heaps)?;
    let verdict = if whole.outcome().is_lose() { "is" } else { "is not" };
    let product = match elements.len() {
        0 | 1 => format!("The element {whole}"),
        _ => format!(
            "The product {} = {whole}",
            some_joined(elements.len(), focus, " × ", |at| elements[at].to_string())
        ),
    };
    Ok(Working {
        theorem,
        table: aligned(&rows),
        reason: format!("{product} {verdict} one of the losing elements"),
        method: Some(
            "For each heap, try its moves in turn: multiply the elements of the parts that a move leaves\n\
             by those of the other heaps, until the product is a losing element."
                .into(),
        ),
        heap: focus,
    })
}
