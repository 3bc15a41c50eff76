//! A value for each heap, and their xor.

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

use super::columns::Flip;
use super::text::{aligned, heap_label, joined, rows, short};
use super::{Columns, Working};
use crate::size::{Arith, HeapSize};
use crate::{Nimber, Period};

const XOR: &str = "To xor numbers, write them in binary, and put a 1 under each column with an odd number of ones.";

/// Which number of a heap counts as its size in Nim.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::any) enum Measure {
    Value,
    Remainder,
}

/// The heaps to be explained, in a game where each plays like a heap of Nim.
pub(in crate::any) struct Values<'a, N> {
    pub(in crate::any) heaps: &'a [N],
    pub(in crate::any) focus: usize,
    pub(in crate::any) is_misere: bool,
}

impl<N: HeapSize> Values<'_, N> {
    pub(in crate::any) fn by_table(
        &self,
        first: impl Iterator<Item = Nimber>,
        period: Option<Period>,
        value: impl Fn(&N) -> u64,
    ) -> Working {
        let mut source = String::from(
            "A heap's Grundy value is the least number that is not the value of anything it can become.",
        );
        let first: String = first.take(16).map(|Nimber(value)| format!("{value}, ")).collect();
        source += &format!("\nThe values of heaps 0, 1, 2, … are {first}…");
        if let Some(Period { length, preperiod }) = period {
            source +=
                &format!("\nFrom heap {preperiod} on, the values repeat with period {length}.");
        }
        self.working(&source, Measure::Value, |heap| with_twin(heap, period), value)
    }

    pub(in crate::any) fn working<V: HeapSize>(
        &self,
        source: &str,
        measure: Measure,
        shown: impl Fn(&N) -> String,
        value: impl Fn(&N) -> V,
    ) -> Working {
        let noun = if measure == Measure::Value { "value" } else { "remainder" };
        let values: Vec<V> = self.heaps.iter().map(value).collect();
        let columns =
            Columns { numbers: &values, modulus: 2, is_misere: self.is_misere, label: heap_label };
        let Flip { heap, target, words } = columns.flip(self.focus, noun);
        let cells = |index: usize, end: &str| {
            vec![shown(&self.heaps[index]), format!("{noun} {}{end}", short(&values[index]))]
        };
        let table = if values.len() > 1 && values.iter().all(|value| value.bit_len() <= 12) {
            columns.table(heap, |index| cells(index, " ="))
        } else {
            let row = |index| [vec![heap_label(index)], cells(index, "")].concat();
            aligned(&rows(values.len(), heap, row))
        };
        let sum = values.iter().fold(V::zero(), Arith::xor);
        let xor = match &values[..] {
            [only] => format!("only {noun} is {}", short(only)),
            _ => format!("xor is {} = {}", joined(&values, heap, " xor "), short(&sum)),
        };
        let (rule, reason) = match &values[..] {
            // Games with remainders split no heap, so a lone heap stays alone.
            [only] if measure == Measure::Remainder => (
                format!("A lone heap loses when its {noun} is {}.", u8::from(self.is_misere)),
                format!("The {noun} is {}", short(only)),
            ),
            _ if self.is_misere => {
                let any = if values.iter().any(|value| *value > V::one()) { "A" } else { "No" };
                let rule = format!(
                    "{XOR}\nIf a {noun} exceeds 1, a position loses when the xor of the {noun}s is 0.\nIf none does, it loses when the xor is 1."
                );
                (rule, format!("{any} {noun} exceeds 1, and the {xor}"))
            }
            _ => (
                format!(
                    "{XOR}\nA position's value is the xor of its heaps' {noun}s, and it loses when that is 0."
                ),
                format!("The {xor}"),
            ),
        };
        let take = match (measure, target < values[heap]) {
            (Measure::Remainder, true) => "So take the difference.".into(),
            (Measure::Remainder, false) => "The largest take does that.".into(),
            _ => format!(
                "Some move in that heap leaves the value {}, so try them in turn.",
                short(&target)
            ),
        };
        let method = Some(format!("{words}\n{take}"));
        Working { theorem: format!("{source}\n{rule}"), table, reason, method, heap }
    }
}

/// A heap, and the heap in the first period that has the same value.
pub(in crate::any) fn with_twin<N: HeapSize>(heap: &N, period: Option<Period>) -> String {
    let twin = period.and_then(|Period { length, preperiod }| {
        let above = heap
            .as_big()
            .checked_minus(&preperiod.into())
            .filter(|above| *above >= length.into())?;
        Some(above % length + preperiod)
    });
    twin.map_or_else(|| short(heap), |twin| format!("{}, like {twin}", short(heap)))
}
