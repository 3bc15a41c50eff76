//! `fibonacci`, and `fibonacci:3` for factor 3.

use super::*;
use crate::any::question::{Listed, boxed};
use crate::games::fibonacci::{FibonacciNim, FibonacciPosition};

type Game<N> = Misere<FibonacciNim<N>>;

impl<N: HeapSize> Entry<N> for Game<N> {
    type Methods = (Table<Self, Self>, Search<N>);
    const NOTATION: Notation = Notation::Take;
    const HEAPS_ARE_ALIKE: bool = false;

    fn read(name: Name<'_>) -> Named<Self> {
        let accepted = "fibonacci, or fibonacci:3 for factor 3";
        let factor: N = number(name.after("fibonacci")?.or(Some("2")), accepted)?;
        let name =
            if factor == N::from(2) { "fibonacci".into() } else { format!("fibonacci:{factor}") };
        Ok((Misere(FibonacciNim::generic().with_factor(factor)), name))
    }

    fn in_words(&self) -> String {
        format!(
            "The first move may take all but one. Each later move may take up to {} times the take before it.",
            self.0.factor()
        )
    }

    fn methods(&self, game: &AnyGame<N>) -> Self::Methods {
        (Table::new(self), Search::new(game, (!self.0.factor().is_zero()).then(N::one)))
    }

    fn opening(&self, heaps: &[N]) -> State<N> {
        State::Fibonacci(self.0.start(heaps[0].clone()))
    }
}

impl<N: HeapSize> Method<N> for Table<Game<N>, Game<N>> {
    fn ask<'a, Q: Question<'a, N>>(&'a self, at: At<'a, N>) -> Reply<Q::Answer> {
        at.either::<Q, _>(table(self, at)?)
    }

    fn working(&self, at: At<'_, N>, focus: &Focus<'_, N>) -> Reply<Working> {
        let FibonacciPosition { heap: whole, max_take } = Shape::of(at.state);
        let (factor, game) = (self.game.0.factor(), &table(self, at)?.0);
        let most = format!("up to {} may be taken", short(max_take));
        let brief = |theorem, reason| Ok(Some(Working::plain(theorem, at.heaps(), reason, focus)));
        if factor.is_zero() {
            let end = if at.is_misere { "loses" } else { "wins" };
            let theorem = format!("With factor 0 no move can follow another, so any move {end}.");
            return brief(theorem, format!("Now {most}"));
        }
        let spare = N::from(at.is_misere.into());
        let heap = &whole.minus(&spare);
        if heap.is_zero() {
            return brief(
                "Whoever takes the last token loses.".into(),
                "Only that token is left".into(),
            );
        }
        let (subject, aside) = match at.is_misere {
            true => (
                "Nobody takes the last token by choice, so set it aside.\nWrite the rest",
                "1 aside, and ",
            ),
            false => ("Write the heap", ""),
        };
        let (is_classic, factor) = (*factor == N::from(2), short(factor));
        let (name, next) = if is_classic {
            ("Fibonacci numbers", "the sum of the two before it".into())
        } else {
            ("terms", format!("the one before it, a, plus the least term s with {factor} × s ≥ a"))
        };
        let theorem = format!(
            "{subject} as a sum of the {name} {}, …, always taking the largest that fits.\n\
             Each further term is {next}.\n\
             A position loses when the smallest part is more than may be taken.",
            joined(&Vec::from_iter(game.losing_starts().skip(1).take(8)), 0, ", ")
        );
        // If there are very many parts, keep only the largest and the smallest ones.
        let mut parts: Vec<N> = Vec::new();
        for part in game.parts_of(heap)? {
            parts.truncate(9);
            parts.push(part);
        }
        let smallest = parts.last().unwrap_or(heap);
        let method = focus.left.map(|left| match whole.minus(&left[0]) {
            take if take == *heap && at.is_misere => "All but the last token may be taken.".into(),
            take if take == *heap => "The whole heap may be taken.".into(),
            take if take == *smallest => format!(
                "Take the smallest part. The next part is more than {factor} × {}, so the opponent cannot take it.", short(take)
            ),
            take => format!(
                "Taking the smallest part wins, as the opponent cannot take the next part. So does\n\
                 taking the smallest few, if the next is more than {factor} times their sum. Here that sum is {}.", short(take)
            ),
        });
        let table = format!("  {aside}{} = {}\n", short(heap), joined(&parts, 0, " + "));
        let reason = format!("The smallest part is {} and {most}", short(smallest));
        Ok(Some(Working { theorem, table, reason, method, heap: 0 }))
    }

    fn losses<'a>(&'a self, at: At<'a, N>) -> Reply<Listed<'a, Vec<N>>> {
        let game = &table(self, at)?.0;
        let heaps = game.losing_heaps(max_take(at), &at.heaps()[0], at.is_misere)?;
        Ok(Some(boxed(heaps.map(|heap| Ok([heap].into())))))
    }

    fn count(&self, at: At<'_, N>) -> Reply<Amount> {
        self.game.0.count_losing_heaps(max_take(at), &at.heaps()[0], at.is_misere).map(Some)
    }

    fn review(&mut self) {
        self.kept.review();
    }
}

/// The largest next take, once a move was made.
fn max_take<N: HeapSize>(at: At<'_, N>) -> Option<&N> {
    at.state.max_take().filter(|_| !at.is_start)
}

/// The game, prepared for the board's heap.
fn table<'a, N: HeapSize>(
    method: &'a Table<Game<N>, Game<N>>,
    at: At<'_, N>,
) -> Checked<&'a Game<N>> {
    method.get(at, identity, |Misere(game), _, meter| game.prepare(&at.root.heaps()[0], meter))
}
