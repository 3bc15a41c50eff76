//! `lasker`.

use core::slice;

use super::*;
use crate::games::lasker::Lasker;

impl<N: HeapSize> Entry<N> for Misere<Lasker<N>> {
    type Methods = (Self, Search<N>);
    const NOTATION: Notation = Notation::Split;
    const HEAPS_ARE_ALIKE: bool = true;

    fn read(name: Name<'_>) -> Named<Self> {
        name.bare("lasker", Misere(Lasker::generic()))
    }

    fn in_words(&self) -> String {
        "Take any number from one heap, or take 0 and split a heap in two.".into()
    }

    fn methods(&self, game: &AnyGame<N>) -> Self::Methods {
        (self.clone(), Search::new(game, Some(N::one())))
    }
}

impl<N: HeapSize> Method<N> for Misere<Lasker<N>> {
    fn ask<'a, Q: Question<'a, N>>(&'a self, at: At<'a, N>) -> Reply<Q::Answer> {
        at.either::<Q, _>(self)
    }

    fn working(&self, at: At<'_, N>, focus: &Focus<'_, N>) -> Reply<Working> {
        let source = "A heap's Grundy value is its size, except that 3 and 4 trade places, as do 7 and 8, 11 and 12, and so on.";
        let value = |heap: &N| self.0.grundy(slice::from_ref(heap)).0;
        Ok(Some(at.values(focus).working(source, Measure::Value, |heap| short(heap), value)))
    }

    fn value(&self, at: At<'_, N>) -> Reply<Amount> {
        value(&self.0, at.heaps())
    }
}
