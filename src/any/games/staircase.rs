//! `staircase`.

use super::*;
use crate::games::staircase::Staircase;

impl<N: HeapSize> Entry<N> for Staircase<N> {
    type Table = ();
    const NOTATION: Notation = Notation::StepDown;
    const HAS_COUNT: bool = true;

    fn read(name: Name<'_>) -> Named<Self> {
        name.bare("staircase", Self::generic())
    }

    fn in_words(&self) -> String {
        "Move any number of tokens from one step to the step below. Those on step 1 leave the game."
            .into()
    }

    fn ask<'a, Q: Question<'a, N>>(&'a self, at: At<'a, N>) -> Reply<Q::Answer> {
        at.normal::<Q, _>(self)
    }

    fn working(&self, at: At<'_, N>, focus: usize) -> Checked<Working> {
        let odd: Vec<N> = at.heaps().iter().step_by(2).cloned().collect();
        let nim = columns(&odd, |index| format!("step {}", 2 * index + 1), focus / 2, 2, false);
        let theorem = "Tokens moved off an even step can be moved straight on, so only the odd steps count, as heaps of Nim.";
        Ok(Working { theorem: format!("{theorem}\n{}", nim.theorem), ..nim })
    }

    fn value(&self, at: At<'_, N>) -> Checked<Value> {
        Value::of(self, at.heaps())
    }
}
