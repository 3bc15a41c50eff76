//! `moore:2`.

use super::*;
use crate::games::moore::Moore;

impl<N: HeapSize> Entry<N> for Misere<Moore<N>> {
    type Methods = (Self, Search<N>);
    const NOTATION: Notation = Notation::TakeMany;
    const HEAPS_ARE_ALIKE: bool = true;

    fn read(name: Name<'_>) -> Named<Self> {
        let most = number(name.after("moore")?, "moore:2 for takes from up to 2 heaps")?;
        Ok((Misere(Moore::generic(most)), format!("moore:{most}")))
    }

    fn in_words(&self) -> String {
        format!("Take any numbers from up to {} of the heaps.", self.0.heaps_per_move())
    }

    fn methods(&self, game: &AnyGame<N>) -> Self::Methods {
        (self.clone(), Search::new(game, Some(N::one())))
    }
}

impl<N: HeapSize> Method<N> for Misere<Moore<N>> {
    fn ask<'a, Q: Question<'a, N>>(&'a self, at: At<'a, N>) -> Reply<Q::Answer> {
        at.either::<Q, _>(self)
    }

    fn working(&self, at: At<'_, N>, focus: &Focus<'_, N>) -> Reply<Working> {
        Ok(Some(at.columns(self.0.heaps_per_move().saturating_add(1)).working(focus, "heap")))
    }
}
