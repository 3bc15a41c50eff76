//! `wythoff:2`, for a tolerance above 1.

use num_bigint::BigUint;

use super::*;
use crate::games::fraenkel::Fraenkel;

impl<N: HeapSize> Entry<N> for Box<Misere<Fraenkel<N>>> {
    type Methods = (Self, Search<N>);
    const NOTATION: Notation = Notation::TakePair;
    const HEAPS_ARE_ALIKE: bool = true;

    fn read(name: Name<'_>) -> Named<Self> {
        let tolerance: N = number(name.after("wythoff")?, "wythoff, or wythoff:2 for tolerance 2")?;
        let name = format!("wythoff:{tolerance}");
        Ok((Self::new(Misere(Fraenkel::generic(tolerance)?)), name))
    }

    fn in_words(&self) -> String {
        format!(
            "Take any number from one heap, or from both heaps numbers that differ by less than {}.",
            self.0.tolerance()
        )
    }

    /// The prover has no digits for the slopes of most larger tolerances, and would take long to give up.
    fn as_text(&self, _: usize) -> Option<String> {
        let tolerance = Some(self.0.tolerance()).filter(|tolerance| **tolerance <= N::from(3))?;
        Some(format!("{{x, y}} -> (x - k, y) | (x - k, y - l) if abs(k - l) < {tolerance}"))
    }

    fn methods(&self, game: &AnyGame<N>) -> Self::Methods {
        (self.clone(), Search::new(game, Some(N::one())))
    }
}

impl<N: HeapSize> Method<N> for Box<Misere<Fraenkel<N>>> {
    fn ask<'a, Q: Question<'a, N>>(&'a self, at: At<'a, N>) -> Reply<Q::Answer> {
        at.either::<Q, _>(self)
    }

    fn working(&self, at: At<'_, N>, focus: &Focus<'_, N>) -> Reply<Working> {
        let tolerance = self.0.tolerance();
        let rule = format!(
            "Their differences rise by {}, and each starts at the least number not yet used.",
            short(tolerance)
        );
        Ok(Some(by_pairs(tolerance, &rule, at, focus)))
    }

    fn plan(&self, at: At<'_, N>) -> Reply<AnyPlan<N>> {
        at.plan(&self.0, Shape::of(at.state))
    }
}

/// Compares the heaps with the losing pair that has their difference. `rule` describes the pairs.
pub(super) fn by_pairs<N: HeapSize>(
    tolerance: &N,
    rule: &str,
    at: At<'_, N>,
    focus: &Focus<'_, N>,
) -> Working {
    let [x, y] = <[N; 2]>::of(at.state);
    // The pair with the heaps' difference need not fit their width.
    let game = Fraenkel::<BigUint>::generic(tolerance.as_big().into_owned())
        .expect("the game has this tolerance");
    let pair = |[a, b]: &[BigUint; 2]| format!("({}, {})", short(a), short(b));
    let heaps = [x.min(y), x.max(y)].map(|heap| heap.as_big().into_owned());
    let gap = heaps[0].distance(&heaps[1]);
    let first: Vec<_> = game.first_pairs(at.is_misere).take(5).map(|found| pair(&found)).collect();
    let theorem = format!("The losing pairs are {}, …, in either order.\n{rule}", first.join(", "));
    let found = game.pair_with_gap(&gap, at.is_misere);
    let line = found.as_ref().map_or("No losing pair has that difference".into(), |found| {
        format!("The losing pair with that difference is {}", pair(found))
    });
    let verdict = if found == Some(heaps) { "that pair" } else { "not a losing pair" };
    let table =
        format!("  The heaps {} and {} differ by {}.\n  {line}.\n", short(x), short(y), short(gap));
    let reason = format!("The heaps are {verdict}");
    let method = focus.left.map(|left| to_a_pair(tolerance, [x, y], [&left[0], &left[1]]));
    Working { theorem, table, reason, method, heap: focus.heap }
}

/// How one finds the losing pair `[a, b]` from the heaps `[x, y]`.
fn to_a_pair<N: HeapSize>(tolerance: &N, [x, y]: [&N; 2], [a, b]: [&N; 2]) -> String {
    let near = if *tolerance == N::one() {
        "the same difference".into()
    } else {
        format!("a difference less than {} from that of the heaps", short(tolerance))
    };
    let pair = format!("the pair ({}, {})", short(a.min(b)), short(a.max(b)));
    let (kept, [x, y, a, b]) = ((x == a, y == b), [x, y, a, b].map(short));
    let here = match kept {
        (true, _) => format!("{x} belongs to {pair}, and {y} can be cut to {b}"),
        (_, true) => format!("{y} belongs to {pair}, and {x} can be cut to {a}"),
        _ => format!("{pair} has such a difference, and both heaps can be cut to it"),
    };
    format!(
        "Each heap belongs to one pair: see if the other heap can be cut to its partner. Or take from\n\
         both heaps, to reach a smaller pair with {near}.\nHere {here}."
    )
}
