//! `lasker`.

use core::slice;

use super::*;
use crate::games::lasker::{CODE, Lasker};

impl<N: HeapSize> Entry<N> for Lasker<N> {
    type Table = ();
    const NOTATION: Notation = Notation::Split;
    const HAS_COUNT: bool = true;

    fn read(name: Name<'_>) -> Named<Self> {
        name.bare("lasker", Self::generic())
    }

    fn in_words(&self) -> String {
        "Take any number from one heap, or take 0 and split a heap in two.".into()
    }

    fn ask<'a, Q: Question<'a, N>>(&'a self, at: At<'a, N>) -> Reply<Q::Answer> {
        at.normal::<Q, _>(self)
    }

    fn working(&self, at: At<'_, N>, focus: &Focus<'_, N>) -> Checked<Working> {
        let source = "A heap's Grundy value is its size, except that 3 and 4 trade places, as do 7 and 8, 11 and 12, and so on.";
        let value = |heap: &N| self.grundy(slice::from_ref(heap)).0;
        Ok(at.values(focus).working(source, "value", N::to_string, value))
    }

    fn value(&self, at: At<'_, N>) -> Checked<Value> {
        Value::of(self, at.heaps())
    }

    fn code(&self) -> Option<&Code> {
        Some(&CODE)
    }
}
