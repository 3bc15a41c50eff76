//! `fibonacci`, and `fibonacci:3` for factor 3.

use super::*;
use crate::any::question::{Listed, boxed};
use crate::games::fibonacci::{FibonacciNim, FibonacciPosition};
use crate::size::Span;
use crate::theory::{QueryError, fallible};

impl<N: HeapSize> Entry<N> for FibonacciNim<N> {
    type Table = Table<N>;
    const NOTATION: Notation = Notation::Take;
    const HAS_COUNT: bool = false;

    fn read(name: Name<'_>) -> Named<Self> {
        let accepted = "fibonacci, or fibonacci:3 for factor 3";
        let factor: N = number(name.after("fibonacci")?.or(Some("2")), accepted)?;
        let name =
            if factor == N::from(2) { "fibonacci".into() } else { format!("fibonacci:{factor}") };
        Ok((Self::generic().with_factor(factor), name))
    }

    fn in_words(&self) -> String {
        format!(
            "The first move may take all but one. Each later move may take up to {} times the take before it.",
            self.factor()
        )
    }

    fn ask<'a, Q: Question<'a, N>>(&'a self, at: At<'a, N, Self::Table>) -> Reply<Q::Answer> {
        at.normal::<Q, _>(&table(self, &at)?.0)
    }

    fn working(&self, at: At<'_, N, Self::Table>, focus: &Focus<'_, N>) -> Checked<Working> {
        let FibonacciPosition { heap, max_take } = Shape::of(at.state);
        let (factor, game) = (self.factor(), &table(self, &at)?.0);
        let most = short(format!("up to {max_take} may be taken"));
        if factor.is_zero() {
            let theorem = "With factor 0 no move can follow another, so any move wins.".into();
            let (table, reason) = (format!("  {}\n", short(heap)), format!("Now {most}"));
            return Ok(Working { theorem, table, reason, method: None, heap: 0 });
        }
        let (name, next) = if *factor == N::from(2) {
            ("Fibonacci numbers", "the sum of the two before it".into())
        } else {
            ("terms", format!("the one before it, a, plus the least term s with {factor} × s ≥ a"))
        };
        let theorem = short(format!(
            "Write the heap as a sum of the {name} {}, …, always taking the largest that fits.\n\
             Each further term is {next}.\n\
             A position loses when the smallest part is more than may be taken.",
            joined(&Vec::from_iter(self.losing_starts().skip(1).take(8)), 0, ", ")
        ));
        // Of very many parts, keep the largest and the smallest.
        let mut parts: Vec<N> = Vec::new();
        for part in game.parts_of(heap)? {
            parts.truncate(9);
            parts.push(part);
        }
        let smallest = parts.last().unwrap_or(heap);
        let method = focus.left.map(|left| match heap.minus(&left[0]) {
            take if take == *heap => "The whole heap may be taken.".into(),
            take if take == *smallest => format!(
                "Take the smallest part. The next part is more than {factor} × {take}, so the opponent cannot take it."
            ),
            take => format!(
                "Taking the smallest part wins, as the opponent cannot take the next part. So does\n\
                 taking the smallest few, if the next is more than {factor} times their sum. Here that sum is {take}."
            ),
        });
        let table = format!("  {} = {}\n", short(heap), joined(&parts, 0, " + "));
        let reason = format!("The smallest part is {} and {most}", short(smallest));
        Ok(Working { theorem, table, reason, method, heap: 0 })
    }

    fn opening(&self, heaps: &[N]) -> Result<State<N>, RulesError> {
        let [heap] = exactly(heaps)?;
        Ok(State::Fibonacci(self.start(heap.clone())))
    }

    fn search(&self, at: At<'_, N, Self::Table>, budget: &mut Budget) -> Reply<Outcome> {
        let FibonacciPosition { heap, max_take }: &FibonacciPosition<N> = Shape::of(at.state);
        let Some((heap, max_take)) = heap.cast().zip(max_take.min(heap).cast()) else {
            return Ok(None);
        };
        let (_, solver) = table(self, &at)?;
        Ok(Some(solver.judge(&FibonacciPosition { heap, max_take }, budget)?))
    }

    fn losses<'a>(
        &'a self,
        at: At<'a, N, Self::Table>,
        mut judge: impl FnMut(&State<N>) -> Checked<Outcome> + 'a,
        max_tried: u64,
    ) -> Reply<Listed<'a, Vec<N>>> {
        let FibonacciPosition { heap: last, max_take } = Shape::of(at.state);
        if at.is_start && !at.is_misere {
            let starts = self.losing_starts().take_while(move |heap| heap <= last);
            return Ok(Some(boxed(starts.map(|heap| Ok(vec![heap])))));
        }
        // Heaps that are tried one by one may be many, though few of them lose.
        if at.state.largest() > max_tried {
            return Err(QueryError::TooManyPositions { max_positions: max_tried });
        }
        Ok(Some(boxed(fallible::filter_map(Ok(Span::up_to(last)), move |heap: N| {
            let later = || FibonacciPosition { heap: heap.clone(), max_take: max_take.clone() };
            let position = if at.is_start { self.start(heap.clone()) } else { later() };
            Ok(judge(&State::Fibonacci(position))?.is_lose().then(|| vec![heap]))
        }))))
    }
}

/// The game, prepared for the board's heap, and a misère search.
type Table<N> = (FibonacciNim<N>, Solver<Misere<FibonacciNim>>);

fn table<'a, N: HeapSize>(
    game: &FibonacciNim<N>,
    at: &At<'a, N, Table<N>>,
) -> Checked<&'a Table<N>> {
    let new = || {
        // Any larger factor lets a move take all, too.
        let narrow = FibonacciNim::new().with_factor(game.factor().cast().unwrap_or(u64::MAX));
        (game.clone(), Solver::new(Misere(narrow)))
    };
    at.table(
        new,
        |(game, _), _, meter| {
            if at.is_misere { Ok(()) } else { game.prepare(&at.root.heaps()[0], meter) }
        },
    )
}
