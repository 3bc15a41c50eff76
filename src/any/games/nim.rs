//! `nim`.

use super::*;
use crate::games::nim::Nim;

impl<N: HeapSize> Entry<N> for Misere<Nim<N>> {
    type Table = ();
    const NOTATION: Notation = Notation::Take;

    fn read(name: Name<'_>) -> Named<Self> {
        name.bare("nim", Misere(Nim::generic()))
    }

    fn in_words(&self) -> String {
        "Take any number from one heap.".into()
    }

    fn ask<'a, Q: Question<'a, N>>(&'a self, at: At<'a, N>) -> Reply<Q::Answer> {
        at.either::<Q, _>(self)
    }

    fn working(&self, at: At<'_, N>, focus: &Focus<'_, N>) -> Checked<Working> {
        Ok(at.columns(2).working(focus, "heap"))
    }

    fn value(&self, at: At<'_, N>) -> Checked<Value> {
        Value::of(&self.0, at.heaps())
    }

    fn plan(&self, at: At<'_, N>) -> Option<AnyPlan<N>> {
        at.plan(&self.0, at.heaps())
    }
}
