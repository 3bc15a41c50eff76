//! `octal:0.77`, and the names of octal games.

use core::slice;

use super::*;
use crate::games::octal::{Octal, OctalTable};
use crate::games::take_and_break::TakeAndBreak;

const ALIASES: [&str; 4] = ["kayles", "dawson", "dawsons-kayles", "grundy"];
const MAX_HEAP: u64 = 1_000_000;
/// The work of a search for a period, in splits. It takes a few seconds.
const MAX_WORK: u64 = 4_000_000_000;

impl<N: HeapSize> Entry<N> for Octal<N> {
    type Methods = (Table<Self, OctalTable<N>>, Quotient<N>, Search<N>);
    const NOTATION: Notation = Notation::Split;
    const HEAPS_ARE_ALIKE: bool = true;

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

    fn methods(&self, game: &AnyGame<N>) -> Self::Methods {
        (Table::new(self), Quotient::new(&self.code), Search::new(game, self.code.step()))
    }
}

impl<N: HeapSize> Method<N> for Table<Octal<N>, OctalTable<N>> {
    fn ask<'a, Q: Question<'a, N>>(&'a self, at: At<'a, N>) -> Reply<Q::Answer> {
        table(self, at)?.map_or(Ok(None), |table| Q::ask(table, at.state))
    }

    fn working(&self, at: At<'_, N>, focus: &Focus<'_, N>) -> Reply<Working> {
        let Some(table) = table(self, at)? else { return Ok(None) };
        let value = |heap: &N| table.grundy(slice::from_ref(heap)).0;
        Ok(Some(at.values(focus).by_table(table.values(), table.period().ok(), value)))
    }

    fn value(&self, at: At<'_, N>) -> Reply<Amount> {
        table(self, at)?.map_or(Ok(None), |table| value(table, at.heaps()))
    }

    fn review(&mut self) {
        self.kept.review();
    }
}

fn table<'a, N: HeapSize>(
    method: &'a Table<Octal<N>, OctalTable<N>>,
    at: At<'_, N>,
) -> Reply<&'a OctalTable<N>> {
    if at.is_misere {
        return Ok(None);
    }
    method
        .kept
        .get(
            at,
            || OctalTable::new(method.game.clone()),
            |table, reach, meter| {
                let max_work = if reach.needs_period(MAX_HEAP) { MAX_WORK } else { u64::MAX };
                table.grow(reach.last(MAX_HEAP), max_work, meter)
            },
        )
        .map(Some)
}
