//! `octal:0.77`, and the names of octal games.

use core::slice;

use super::*;
use crate::any::working::{aligned, rows, with_twin};
use crate::games::octal::{MisereTable, Octal, OctalTable};
use crate::games::take_and_break::TakeAndBreak;
use crate::theory::{Game, Internal};

const ALIASES: [&str; 4] = ["kayles", "dawson", "dawsons-kayles", "grundy"];
const MAX_HEAP: u64 = 1_000_000;
const MAX_MISERE_HEAP: u64 = 10_000;

#[derive(Clone)]
pub(in crate::any) enum Table<N> {
    Values(OctalTable<N>),
    Quotient(MisereTable<N>),
}

impl<N: HeapSize> Entry<N> for Octal<N> {
    type Table = Table<N>;
    const NOTATION: Notation = Notation::Split;
    const HAS_COUNT: bool = true;

    fn read(name: Name<'_>) -> Named<Self> {
        if let Ok(game) = Self::generic(name.word)
            && let Some(word) =
                ALIASES.into_iter().find(|alias| Self::generic(alias).as_ref() == Ok(&game))
            && name.word.starts_with(char::is_alphabetic)
        {
            return Name { word, ..name }.bare(word, game);
        }
        let accepted = "octal:0.77, or any other code";
        let code = name.after("octal")?.ok_or(RulesError::BadParameter { accepted })?;
        // A wider code may spell an octal game, which is then played as one, for its periods.
        let game = match (Self::generic(code), TakeAndBreak::<N>::generic(code)) {
            (Ok(game), _) => game,
            (_, Ok(wide)) => Self::generic(&wide.to_string()).or(Err(RulesError::UnknownGame))?,
            (Err(error @ RulesError::UnknownName), _) if !code.contains('.') => return Err(error),
            (_, Err(error)) => return Err(error),
        };
        Ok((game.clone(), format!("octal:{game}")))
    }

    fn in_words(&self) -> String {
        take_and_break::code_in_words(&self.code)
    }

    fn ask<'a, Q: Question<'a, N>>(&'a self, at: At<'a, N, Self::Table>) -> Reply<Q::Answer> {
        match table(self, &at)? {
            Table::Values(table) => Q::ask(table, at.state).map(Some),
            Table::Quotient(table) if table.check_query(at.heaps(), Internal).is_err() => Ok(None),
            Table::Quotient(table) => Q::ask(table, at.state).map(Some),
        }
    }

    fn working(&self, at: At<'_, N, Self::Table>, focus: usize) -> Checked<Working> {
        match table(self, &at)? {
            Table::Values(table) => {
                let value = |heap: &N| table.grundy(slice::from_ref(heap)).0;
                Ok(at.values(focus).by_table(table.values(), table.period().ok(), value))
            }
            Table::Quotient(table) => product(table, at.heaps(), focus),
        }
    }

    fn value(&self, at: At<'_, N, Self::Table>) -> Checked<Value> {
        let Table::Values(table) = table(self, &at)? else { return Ok(Value::Unknown) };
        Value::of(table, at.heaps())
    }
}

fn table<'a, N: HeapSize>(game: &Octal<N>, at: &At<'a, N, Table<N>>) -> Checked<&'a Table<N>> {
    let new = || match at.is_misere {
        false => Table::Values(OctalTable::new(game.clone())),
        true => Table::Quotient(MisereTable::new(game.clone())),
    };
    at.table(new, |table, reach| match table {
        Table::Values(table) => table.extend(reach.last(MAX_HEAP)),
        // Where a heap is not settled, the heaps below it still are, and search does the rest.
        Table::Quotient(table) => table.extend(reach.last(MAX_MISERE_HEAP)).or(Ok(())),
    })
}

fn product<N: HeapSize>(table: &MisereTable<N>, heaps: &[N], focus: usize) -> Checked<Working> {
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
        vec![heap_label(index), heap, format!("element {}", elements[index])]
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
