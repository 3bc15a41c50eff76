//! `moore:2`.

use super::*;
use crate::games::moore::Moore;

impl<N: HeapSize> Entry<N> for Misere<Moore<N>> {
    type Table = ();
    const NOTATION: Notation = Notation::TakeMany;

    fn read(name: Name<'_>) -> Named<Self> {
        let most = number(name.after("moore")?, "moore:2 for takes from up to 2 heaps")?;
        Ok((Misere(Moore::generic(most)), format!("moore:{most}")))
    }

    fn in_words(&self) -> String {
        format!("Take any numbers from up to {} of the heaps.", self.0.heaps_per_move())
    }

    fn ask<'a, Q: Question<'a, N>>(&'a self, at: At<'a, N>) -> Reply<Q::Answer> {
        at.either::<Q, _>(self)
    }

    fn working(&self, at: At<'_, N>, focus: &Focus<'_, N>) -> Checked<Working> {
        Ok(at.columns(self.0.heaps_per_move().saturating_add(1)).working(focus, "heap"))
    }
}
