//! Binary columns, for Nim, Moore's Nim and staircase Nim.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};

use super::Working;
use super::text::{aligned, rows, short};
use crate::size::HeapSize;

/// Counts the ones in each column, which all must be multiples of `modulus` in a loss. Under misère
/// play, heaps of at most 1 are the exception.
pub(in crate::any) fn columns<N: HeapSize>(
    heaps: &[N],
    label: impl Fn(usize) -> String,
    focus: usize,
    modulus: usize,
    is_misere: bool,
) -> Working {
    let length = heaps.iter().map(N::bit_len).max().unwrap_or(0).max(1);
    let ones = |bit: u64| heaps.iter().filter(|heap| heap.has_bit(bit)).count();
    let is_off = |bit: u64| ones(bit) % modulus != 0;
    let highest_off = (0..length).rfind(|&bit| is_off(bit));

    // Of many columns, show those from the one that decides.
    let most = if length <= 12 { 12 } else { 8 };
    let top = highest_off.map_or(length, |bit| bit + 1).max(most).min(length);
    let shown = top.saturating_sub(most)..top;
    let row = |name: String, number: String, cell: &dyn Fn(u64) -> String| {
        let more = |is_cut: bool| is_cut.then(|| "…".to_string());
        let cells = more(top < length).into_iter().chain(shown.clone().rev().map(cell));
        [name, number].into_iter().chain(cells).chain(more(shown.start > 0)).collect()
    };
    let worth = |bit: u64| if bit < 12 { (1u64 << bit).to_string() } else { format!("2^{bit}") };
    let mut table: Vec<Vec<String>> = vec![row("worth".into(), String::new(), &worth)];
    table.extend(rows(heaps.len(), focus, |index| {
        let digit = |bit| u8::from(heaps[index].has_bit(bit)).to_string();
        row(label(index), format!("{} =", short(&heaps[index])), &digit)
    }));
    table.push(row("ones".into(), String::new(), &|bit| ones(bit).to_string()));

    let (fine, off) = match modulus {
        2 => ("an even number of ones".into(), "an odd number of ones".into()),
        _ => (
            format!("a multiple of {modulus} ones"),
            format!("a number of ones that {modulus} does not divide"),
        ),
    };
    let reason = match highest_off {
        _ if is_misere && length == 1 && modulus == 2 => format!(
            "No heap exceeds 1, and the number of ones is {}",
            if is_off(0) { "odd" } else { "even" }
        ),
        _ if is_misere && length == 1 => format!(
            "No heap exceeds 1, and the number of ones leaves remainder {} on division by {modulus}",
            ones(0) % modulus
        ),
        Some(bit) if is_misere => {
            format!("A heap exceeds 1, and the column worth {} has {off}", worth(bit))
        }
        None if is_misere => format!("A heap exceeds 1, and every column has {fine}"),
        Some(bit) => format!("The column worth {} has {off}", worth(bit)),
        None => format!("Every column has {fine}"),
    };
    let mut theorem =
        format!("Write the heaps in binary. A position loses when every column has {fine}.");
    if is_misere {
        theorem += &match modulus {
            2 => "\nBut if no heap exceeds 1, it loses when the number of ones is odd.".into(),
            _ => format!(
                "\nBut if no heap exceeds 1, it loses when the number of ones is 1 more than a multiple of {modulus}."
            ),
        };
    }
    Working { theorem, table: aligned(&table), reason }
}
