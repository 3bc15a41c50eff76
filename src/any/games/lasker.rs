//! `lasker`.

use core::slice;

use super::*;
use crate::games::lasker::Lasker;

impl<N: HeapSize> Entry<N> for Misere<Lasker<N>> {
    type Table = ();
    const NOTATION: Notation = Notation::Split;

    fn read(name: Name<'_>) -> Named<Self> {
        name.bare("lasker", Misere(Lasker::generic()))
    }

    fn in_words(&self) -> String {
        "Take any number from one heap, or take 0 and split a heap in two.".into()
    }

    fn ask<'a, Q: Question<'a, N>>(&'a self, at: At<'a, N>) -> Reply<Q::Answer> {
        at.either::<Q, _>(self)
    }

    fn working(&self, at: At<'_, N>, focus: &Focus<'_, N>) -> Checked<Working> {
        let source = "A heap's Grundy value is its size, except that 3 and 4 trade places, as do 7 and 8, 11 and 12, and so on.";
        let value = |heap: &N| self.0.grundy(slice::from_ref(heap)).0;
        Ok(at.values(focus).working(source, Measure::Value, N::to_string, value))
    }

    fn value(&self, at: At<'_, N>) -> Checked<Value> {
        Value::of(&self.0, at.heaps())
    }
}
