//! `staircase`.

use super::*;
use crate::games::staircase::Staircase;

impl<N: HeapSize> Entry<N> for Misere<Staircase<N>> {
    type Methods = (Self, Search<N>);
    const NOTATION: Notation = Notation::StepDown;
    const HEAPS_ARE_ALIKE: bool = false;

    fn read(name: Name<'_>) -> Named<Self> {
        name.bare("staircase", Misere(Staircase::generic()))
    }

    fn in_words(&self) -> String {
        "Move any number of tokens from one step to the step below. Those on step 1 leave the game."
            .into()
    }

    fn methods(&self, game: &AnyGame<N>) -> Self::Methods {
        (self.clone(), Search::new(game, Some(N::one())))
    }
}

impl<N: HeapSize> Method<N> for Misere<Staircase<N>> {
    fn ask<'a, Q: Question<'a, N>>(&'a self, at: At<'a, N>) -> Reply<Q::Answer> {
        at.either::<Q, _>(self)
    }

    fn working(&self, at: At<'_, N>, focus: &Focus<'_, N>) -> Reply<Working> {
        let odd: Vec<N> = at.heaps().iter().step_by(2).cloned().collect();
        let label = |index| format!("step {}", 2 * index + 1);
        let columns = Columns { numbers: &odd, label, ..at.columns(2) };
        let nim = columns.working(&Focus { heap: focus.heap / 2, left: None }, "step");
        let theorem = "Tokens moved off an even step can be moved straight on, so only the odd steps count, as heaps of Nim.";
        // At the end of misère play the move may also raise an empty step, from the one above.
        let is_ending = at.is_misere && odd.iter().all(|tokens| *tokens <= N::one());
        let heap = if is_ending { focus.heap } else { 2 * nim.heap };
        Ok(Some(Working { theorem: format!("{theorem}\n{}", nim.theorem), heap, ..nim }))
    }

    fn value(&self, at: At<'_, N>) -> Reply<Amount> {
        value(&self.0, at.heaps())
    }
}
