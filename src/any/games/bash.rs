//! `bash:3` and `bash:2-5`.

use super::*;
use crate::games::bash::Bash;

impl<N: HeapSize> Entry<N> for Misere<Heaps<Bash<N>>> {
    type Methods = (Self, Search<N>);
    const NOTATION: Notation = Notation::Take;
    const HEAPS_ARE_ALIKE: bool = true;

    fn read(name: Name<'_>) -> Named<Self> {
        let takes = name.after("bash")?;
        let range = takes.and_then(|takes| takes.split_once('-'));
        let (min, max) = range.map_or((Some("1"), takes), |(min, max)| (Some(min), Some(max)));
        let take = |text| number::<N>(text, "bash:3 for takes of 1 to 3, or bash:2-5 for 2 to 5");
        let (min, max) = (take(min)?, take(max)?);
        let name =
            if min == N::one() { format!("bash:{max}") } else { format!("bash:{min}-{max}") };
        Ok((Misere(Heaps(Bash::generic(max).with_min_take(min)?)), name))
    }

    fn in_words(&self) -> String {
        format!("Take {} to {} from one heap.", self.0.0.min_take(), self.0.0.max_take())
    }

    fn as_text(&self, heaps: usize) -> Option<String> {
        let (least, most) = (self.0.0.min_take(), self.0.0.max_take());
        Some(take_from_one(heaps, &format!("{least} <= k <= {most}")))
    }

    fn methods(&self, game: &AnyGame<N>) -> Self::Methods {
        (self.clone(), Search::new(game, Some(self.0.0.min_take().clone())))
    }
}

impl<N: HeapSize> Method<N> for Misere<Heaps<Bash<N>>> {
    fn ask<'a, Q: Question<'a, N>>(&'a self, at: At<'a, N>) -> Reply<Q::Answer> {
        at.either::<Q, _>(self)
    }

    fn working(&self, at: At<'_, N>, focus: &Focus<'_, N>) -> Reply<Working> {
        Ok(Some(by_remainder(&at.values(focus), &self.0.0)))
    }

    fn value(&self, at: At<'_, N>) -> Reply<Amount> {
        value(&self.0, at.heaps())
    }

    fn plan(&self, at: At<'_, N>) -> Reply<AnyPlan<N>> {
        if let [heap] = at.heaps() { at.plan(&self.0.0, heap) } else { Ok(None) }
    }
}

pub(super) fn by_remainder<N: HeapSize>(values: &Values<'_, N>, game: &Bash<N>) -> Working {
    let min_take = game.min_take().as_big();
    let cycle = &*min_take + &*game.max_take().as_big();
    let division = |heap: &N| {
        let heap = &*heap.as_big();
        format!(
            "{} = {} × {} + {}",
            short(heap),
            short(heap / &cycle),
            short(&cycle),
            short(heap % &cycle)
        )
    };
    let (cycle, min_take) = (short(&cycle), short(&*min_take));
    if *game.min_take() == N::one() {
        let source = format!(
            "In a heap of {cycle} or more, any take can be answered so that the two make {cycle}.\nSo only a heap's remainder on division by {cycle} matters."
        );
        return values.working(&source, Measure::Remainder, division, |heap| game.grundy(heap).0);
    }
    let source = format!(
        "A heap's value is its remainder on division by {cycle}, divided by {min_take} and rounded down."
    );
    values.working(&source, Measure::Value, division, |heap| game.grundy(heap).0)
}
