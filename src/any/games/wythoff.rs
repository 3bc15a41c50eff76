//! `wythoff`.

use super::*;
use crate::any::working::pairs;
use crate::games::wythoff::{Wythoff, WythoffTable};
use crate::theory::or_panic;

const MAX_HEAP: u64 = 1000;

impl<N: HeapSize> Entry<N> for Misere<Wythoff<N>> {
    type Methods = (Table<Self, WythoffTable>, Search<N>);
    const NOTATION: Notation = Notation::TakePair;
    const HEAPS_ARE_ALIKE: bool = true;

    fn read(name: Name<'_>) -> Named<Self> {
        match name.after("wythoff")? {
            Some(tolerance) if tolerance.parse().ok() != Some(N::one()) => {
                Err(RulesError::UnknownGame)
            }
            _ => Ok((Misere(Wythoff::generic()), "wythoff".into())),
        }
    }

    fn in_words(&self) -> String {
        "Take any number from one heap, or the same number from both.".into()
    }

    fn as_text(&self, _: usize) -> Option<String> {
        Some("{x, y} -> (x - k, y) | (x - k, y - k)".into())
    }

    fn methods(&self, game: &AnyGame<N>) -> Self::Methods {
        (Table::new(self), Search::new(game, Some(N::one())))
    }
}

/// The formula, and a table for the values.
impl<N: HeapSize> Method<N> for Table<Misere<Wythoff<N>>, WythoffTable> {
    fn ask<'a, Q: Question<'a, N>>(&'a self, at: At<'a, N>) -> Reply<Q::Answer> {
        at.either::<Q, _>(&self.game)
    }

    fn working(&self, at: At<'_, N>, focus: &Focus<'_, N>) -> Reply<Working> {
        let start = if at.is_misere { "From (3, 5) on, the" } else { "The" };
        let rule = format!(
            "{start} pair with difference k starts at k × φ, rounded down, where {}.\n\
             So a heap n ≥ 3 belongs to the pair whose k is n ÷ φ or n ÷ φ², rounded up.",
            pairs::phi(at.root.heaps())
        );
        let mut working = fraenkel::by_pairs(&N::one(), &rule, at, focus);
        let [x, y] = <[N; 2]>::of(at.state);
        // The smaller pairs are in the list, and differ under misère play.
        if x.distance(y) >= N::from(2) {
            working.table += &format!("  {}.\n", pairs::pair_with_gap(&x.distance(y).as_big()));
        }
        let kept = focus.left.and_then(|left| [x, y].into_iter().zip(left).find(|(a, b)| a == b));
        if let (Some(method), Some((heap, _))) =
            (&mut working.method, kept.filter(|(heap, _)| **heap >= N::from(3)))
        {
            *method += &pairs::pair_of_heap(&heap.as_big());
        }
        Ok(Some(working))
    }

    fn value(&self, at: At<'_, N>) -> Reply<Amount> {
        let table = self.get(
            at,
            |_| or_panic(WythoffTable::new([0; 2])),
            |table, reach, meter| {
                let side = table.limit()[0] + 1;
                if (side..=reach.last(MAX_HEAP)).contains(&reach.largest) {
                    *table = WythoffTable::watched([reach.doubling(side, MAX_HEAP); 2], meter)?;
                }
                Ok(())
            },
        )?;
        let heaps = [0, 1].map(|heap| at.heaps()[heap].cast().unwrap_or(u64::MAX));
        value(table, &heaps).or(Ok(None))
    }

    fn plan(&self, at: At<'_, N>) -> Reply<AnyPlan<N>> {
        at.plan(&self.game.0, Shape::of(at.state))
    }

    fn review(&mut self) {
        self.kept.review();
    }
}
