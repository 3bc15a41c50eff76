//! `subtraction:1,3,4`. The game itself has an empty table, and a board grows its own.

use super::*;
use crate::games::affordable;
use crate::games::subtraction::Subtraction;
use crate::theory::listed;

const MAX_HEAP: u64 = 10_000_000;

type Game<N> = Misere<Heaps<Subtraction<N>>>;

impl<N: HeapSize> Entry<N> for Game<N> {
    type Methods = (Table<Self, Self>, Search<N>);
    const NOTATION: Notation = Notation::Take;
    const HEAPS_ARE_ALIKE: bool = true;

    fn read(name: Name<'_>) -> Named<Self> {
        let accepted = "subtraction:1,3,4 for takes of 1, 3 or 4, each below 2^64";
        let list = name.after("subtraction")?.ok_or(RulesError::BadParameter { accepted })?;
        let takes = list.split_terminator(',').map(|take| number(Some(take), accepted));
        let game = Subtraction::with_limit(takes.collect::<Result<Vec<u64>, _>>()?, 0)?;
        let takes: Vec<String> = game.takes().iter().map(u64::to_string).collect();
        Ok((Misere(Heaps(game.into_width())), format!("subtraction:{}", takes.join(","))))
    }

    fn in_words(&self) -> String {
        match self.0.0.takes() {
            [] => NO_MOVE.into(),
            takes => format!("Take {} from one heap.", listed(takes, "or")),
        }
    }

    fn as_text(&self, heaps: usize) -> Option<String> {
        let takes = Vec::from_iter(self.0.0.takes().iter().map(u64::to_string));
        Some(take_from_one(heaps, &format!("k in {{{}}}", takes.join(", "))))
    }

    fn methods(&self, game: &AnyGame<N>) -> Self::Methods {
        (Table::new(self), Search::new(game, self.0.0.takes().first().and_then(Arith::cast)))
    }
}

impl<N: HeapSize> Method<N> for Table<Game<N>, Game<N>> {
    fn ask<'a, Q: Question<'a, N>>(&'a self, at: At<'a, N>) -> Reply<Q::Answer> {
        at.either::<Q, _>(table(self, at)?)
    }

    fn working(&self, at: At<'_, N>, focus: &Focus<'_, N>) -> Reply<Working> {
        let Misere(Heaps(table)) = table(self, at)?;
        let value = |heap: &N| table.grundy(heap).0;
        Ok(Some(at.values(focus).by_table(table.values(), table.period().ok(), value)))
    }

    fn value(&self, at: At<'_, N>) -> Reply<Amount> {
        value(&table(self, at)?.0, at.heaps())
    }

    fn review(&mut self) {
        self.kept.review();
    }
}

fn table<'a, N: HeapSize>(
    method: &'a Table<Game<N>, Game<N>>,
    at: At<'_, N>,
) -> Checked<&'a Game<N>> {
    method.get(at, identity, |Misere(Heaps(table)), reach, meter| {
        let most = if reach.needs_period(MAX_HEAP) { affordable(table.takes()) } else { u64::MAX };
        if table.period().is_err() && table.limit() < reach.last(MAX_HEAP).min(most) {
            table.grow(reach.doubling(table.limit(), MAX_HEAP).min(most), meter)?;
        }
        Ok(())
    })
}
