//! `staircase`.

use super::*;
use crate::games::staircase::{Packed, Staircase};

impl<N: HeapSize> Entry<N> for Staircase<N> {
    type Table = (Solver<Packed>, Solver<Misere<Staircase<u32>>>);
    const NOTATION: Notation = Notation::StepDown;
    const HAS_COUNT: bool = true;

    fn read(name: Name<'_>) -> Named<Self> {
        name.bare("staircase", Self::generic())
    }

    fn in_words(&self) -> String {
        "Move any number of tokens from one step to the step below. Those on step 1 leave the game."
            .into()
    }

    fn ask<'a, Q: Question<'a, N>>(&'a self, at: At<'a, N, Self::Table>) -> Reply<Q::Answer> {
        at.normal::<Q, _>(self)
    }

    fn working(&self, at: At<'_, N, Self::Table>, focus: &Focus<'_, N>) -> Checked<Working> {
        let odd: Vec<N> = at.heaps().iter().step_by(2).cloned().collect();
        let label = |index| format!("step {}", 2 * index + 1);
        let columns = Columns { numbers: &odd, label, ..at.columns(2) };
        let nim = columns.working(&Focus { heap: focus.heap / 2, left: None }, "step");
        let theorem = "Tokens moved off an even step can be moved straight on, so only the odd steps count, as heaps of Nim.";
        Ok(Working { theorem: format!("{theorem}\n{}", nim.theorem), heap: 2 * nim.heap, ..nim })
    }

    fn value(&self, at: At<'_, N, Self::Table>) -> Checked<Value> {
        Value::of(self, at.heaps())
    }

    fn search(&self, at: At<'_, N, Self::Table>, budget: &mut Budget) -> Reply<Outcome> {
        let top = at.root.heaps().iter().rposition(|tokens| !tokens.is_zero()).unwrap_or(0);
        let (height, tokens) = (top + 1, at.root.tokens().get::<u32>());
        let Some(tokens) = tokens else { return Ok(None) };
        let fits = |rules: &Packed| rules.holds(height, tokens);
        let new = || (Solver::new(Packed::new(height)), Solver::default());
        let (low, high) = at.table(new, |(low, _), _, _| {
            if !fits(low.rules()) {
                *low = Solver::new(Packed::new(height));
            }
            Ok(())
        })?;
        let steps = Vec::from_iter(at.heaps().iter().take(height).flat_map(N::cast::<u32>));
        Ok(Some(match fits(low.rules()) {
            true => low.judge(&low.rules().pack(&steps), budget)?,
            false => high.judge(&steps, budget)?,
        }))
    }
}
