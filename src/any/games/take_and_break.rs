//! `octal:0.3F` and `octal:0.[3]`: the codes that are wider than octal.

use super::*;
use crate::games::take_and_break::{TakeAndBreak, TakeAndBreakTable};
use crate::theory::listed;

const MAX_HEAP: u64 = 10_000;

impl<N: HeapSize> Entry<N> for TakeAndBreak<N> {
    type Methods = (Table<Self, TakeAndBreakTable<N>>, Quotient<N>, Search<N>);
    const NOTATION: Notation = Notation::Break;
    const HEAPS_ARE_ALIKE: bool = true;

    fn read(name: Name<'_>) -> Named<Self> {
        let game = Self::generic(name.after("octal")?.unwrap_or_default())?;
        Ok((game.clone(), format!("octal:{game}")))
    }

    fn in_words(&self) -> String {
        code_in_words(&self.code)
    }

    fn methods(&self, game: &AnyGame<N>) -> Self::Methods {
        (Table::new(self), Quotient::new(&self.code), Search::new(game, self.code.least_shrink()))
    }
}

/// The method of normal play for a code, octal or wider: a `$table` of its values, which `$grow` extends.
macro_rules! by_values {
    ($game:ident, $table:ident, $grow:ident) => {
        impl<N: HeapSize> Table<$game<N>, $table<N>> {
            fn values(&self, at: At<'_, N>) -> Reply<&$table<N>> {
                (!at.is_misere).then(|| self.get(at, $table::new, $grow)).transpose()
            }
        }

        impl<N: HeapSize> Method<N> for Table<$game<N>, $table<N>> {
            fn ask<'a, Q: Question<'a, N>>(&'a self, at: At<'a, N>) -> Reply<Q::Answer> {
                self.values(at)?.map_or(Ok(None), |table| Q::ask(table, at.state))
            }

            fn working(&self, at: At<'_, N>, focus: &Focus<'_, N>) -> Reply<Working> {
                let Some(table) = self.values(at)? else { return Ok(None) };
                let value = |heap: &N| table.grundy(core::slice::from_ref(heap)).0;
                Ok(Some(at.values(focus).by_table(table.values(), table.period().ok(), value)))
            }

            fn value(&self, at: At<'_, N>) -> Reply<Amount> {
                self.values(at)?.map_or(Ok(None), |table| value(table, at.heaps()))
            }

            fn review(&mut self) {
                self.kept.review();
            }
        }
    };
}
pub(super) use by_values;

by_values!(TakeAndBreak, TakeAndBreakTable, grow);

fn grow<N: HeapSize>(
    table: &mut TakeAndBreakTable<N>,
    reach: Reach,
    meter: &mut Meter,
) -> Checked<()> {
    table.cover(reach.largest, reach.last(MAX_HEAP), meter)
}

/// One clause for all the takes that have the same digit.
pub(super) fn code_in_words(code @ Code { digits, tail, unequal }: &Code) -> String {
    if *unequal {
        return "Split one heap into two of different sizes.".into();
    }
    let all = code.all_digits().take(digits.len() + 3 * tail.len());
    let mut clauses: Vec<(u8, Vec<String>)> = Vec::new();
    for (take, digit) in all.enumerate().filter(|&(_, digit)| digit != 0) {
        match clauses.iter_mut().find(|clause| clause.0 == digit) {
            Some((_, takes)) => takes.push(take.to_string()),
            None => clauses.push((digit, [take.to_string()].into())),
        }
    }
    let clauses = clauses.iter().map(|(digit, takes)| {
        let takes = if tail.contains(digit) {
            format!("{}, …", takes.join(", "))
        } else {
            listed(takes, "or")
        };
        let parts = ["nothing", "one heap", "two heaps", "three heaps"].into_iter().enumerate();
        let parts: Vec<_> =
            parts.filter(|(bit, _)| digit >> bit & 1 == 1).map(|(_, parts)| parts).collect();
        format!("take {takes} from it, leaving {}", listed(&parts, "or"))
    });
    match clauses.collect::<Vec<_>>().join("; or ") {
        none if none.is_empty() => NO_MOVE.into(),
        choices => format!("Choose a heap, and {choices}."),
    }
}
