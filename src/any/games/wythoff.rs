//! `wythoff`.

use super::*;
use crate::games::wythoff::{Wythoff, WythoffTable};
use crate::theory::or_panic;

const MAX_HEAP: u64 = 1000;

impl<N: HeapSize> Entry<N> for Misere<Wythoff<N>> {
    type Table = WythoffTable;
    const NOTATION: Notation = Notation::TakePair;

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

    fn ask<'a, Q: Question<'a, N>>(&'a self, at: At<'a, N, Self::Table>) -> Reply<Q::Answer> {
        at.either::<Q, _>(self)
    }

    fn working(&self, at: At<'_, N, Self::Table>, focus: &Focus<'_, N>) -> Checked<Working> {
        let start = if at.is_misere { "From (3, 5) on, the" } else { "The" };
        let rule = format!(
            "{start} pair with difference k starts at k × 1.618…, the golden ratio, rounded down.\n\
             So a heap n ≥ 3 belongs to the pair whose k is n ÷ 1.618… or n ÷ 2.618…, rounded up."
        );
        Ok(fraenkel::by_pairs(&N::one(), &rule, &at, focus))
    }

    fn value(&self, at: At<'_, N, Self::Table>) -> Checked<Value> {
        let table = at.table(
            || or_panic(WythoffTable::new([0; 2])),
            |table, reach, meter| {
                let side = table.limit()[0] + 1;
                if (side..=reach.last(MAX_HEAP)).contains(&reach.largest) {
                    *table = WythoffTable::watched([reach.doubling(side, MAX_HEAP); 2], meter)?;
                }
                Ok(())
            },
        )?;
        let heaps = [0, 1].map(|heap| at.heaps()[heap].cast().unwrap_or(u64::MAX));
        Ok(Value::of(table, &heaps).unwrap_or(Value::Unknown))
    }

    fn plan(&self, at: At<'_, N, Self::Table>) -> Option<AnyPlan<N>> {
        at.plan(&self.0, Shape::of(at.state))
    }
}
