//! `octal:0.77`, and the names of octal games.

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
        (Table::new(self), Quotient::new(&self.code), Search::new(game, self.code.least_shrink()))
    }
}

take_and_break::by_values!(Octal, OctalTable, grow);

fn grow<N: HeapSize>(table: &mut OctalTable<N>, reach: Reach, meter: &mut Meter) -> Checked<()> {
    let max_work = if reach.needs_period(MAX_HEAP) { MAX_WORK } else { u64::MAX };
    table.grow(reach.last(MAX_HEAP), max_work, meter)
}
