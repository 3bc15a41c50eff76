//! `matches:3`.

use super::*;
use crate::games::bash::Bash;
use crate::games::matches::Matches;

impl<N: HeapSize> Entry<N> for Matches<N> {
    type Methods = (Self, Search<N>);
    const NOTATION: Notation = Notation::Take;
    const HEAPS_ARE_ALIKE: bool = true;
    const IS_MISERE: bool = true;

    fn read(name: Name<'_>) -> Named<Self> {
        let max_take: N = number(name.after("matches")?, "matches:3 for takes of 1 to 3")?;
        if name.is_misere {
            let accepted = "matches:3 alone, as it is a misère game already";
            return Err(RulesError::BadParameter { accepted });
        }
        Ok((Self::generic(max_take.clone()), format!("matches:{max_take}")))
    }

    fn in_words(&self) -> String {
        format!("Take 1 to {} matches from one heap.", self.max_take())
    }

    fn as_text(&self, heaps: usize) -> Option<String> {
        Some(take_from_one(heaps, &format!("k <= {}", self.max_take())))
    }

    fn methods(&self, game: &AnyGame<N>) -> Self::Methods {
        (self.clone(), Search::new(game, Some(N::one())))
    }
}

impl<N: HeapSize> Method<N> for Matches<N> {
    fn ask<'a, Q: Question<'a, N>>(&'a self, at: At<'a, N>) -> Reply<Q::Answer> {
        Q::ask(self, at.state)
    }

    fn working(&self, at: At<'_, N>, focus: &Focus<'_, N>) -> Reply<Working> {
        Ok(Some(bash::by_remainder(&at.values(focus), &Bash::generic(self.max_take().clone()))))
    }

    fn plan(&self, at: At<'_, N>) -> Reply<AnyPlan<N>> {
        plan(self, at.heaps())
    }
}
