//! `nim`.

use super::*;
use crate::games::nim::Nim;

impl<N: HeapSize> Entry<N> for Misere<Nim<N>> {
    type Methods = (Self, Search<N>);
    const NOTATION: Notation = Notation::Take;
    const HEAPS_ARE_ALIKE: bool = true;

    fn read(name: Name<'_>) -> Named<Self> {
        name.bare("nim", Misere(Nim::generic()))
    }

    fn in_words(&self) -> String {
        "Take any number from one heap.".into()
    }

    fn as_text(&self, heaps: usize) -> Option<String> {
        Some(take_from_one(heaps, "k >= 1"))
    }

    fn methods(&self, game: &AnyGame<N>) -> Self::Methods {
        (self.clone(), Search::new(game, Some(N::one())))
    }
}

impl<N: HeapSize> Method<N> for Misere<Nim<N>> {
    fn ask<'a, Q: Question<'a, N>>(&'a self, at: At<'a, N>) -> Reply<Q::Answer> {
        at.either::<Q, _>(self)
    }

    fn working(&self, at: At<'_, N>, focus: &Focus<'_, N>) -> Reply<Working> {
        Ok(Some(at.columns(2).working(focus, "heap")))
    }

    fn value(&self, at: At<'_, N>) -> Reply<Amount> {
        value(&self.0, at.heaps())
    }

    fn plan(&self, at: At<'_, N>) -> Reply<AnyPlan<N>> {
        at.plan(&self.0, at.heaps())
    }
}
