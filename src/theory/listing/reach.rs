//! The positions that play can reach.

use alloc::borrow::ToOwned;
use alloc::vec::{self, Vec};
use core::borrow::Borrow;
use core::mem::needs_drop;

use hashbrown::HashSet;

use crate::theory::footprint::{BYTES_PER_STEP, Shelf, steps};
use crate::theory::{Allowance, Internal, LimitError, Owned, Rules};

/// The position that a legal move leaves.
#[inline]
pub(crate) fn successor<R: Rules + ?Sized>(
    rules: &R,
    position: &R::Position,
    mv: &R::Move,
) -> Owned<R> {
    let mut next = position.to_owned();
    rules.play_unchecked(&mut next, mv);
    next
}

/// Writes the position that a listed move leaves over `option`, whose memory it uses again.
#[inline(always)]
pub(crate) fn play_into<R: Rules + ?Sized>(
    rules: &R,
    position: &R::Position,
    mv: &R::Move,
    option: &mut Owned<R>,
) -> Result<(), LimitError> {
    rules.check_fit(position, mv, Internal)?;
    position.clone_into(option);
    rules.play_unchecked(option, mv);
    Ok(())
}

/// The default list of [`Rules::positions`]: all that is reachable, in ascending order.
pub(crate) struct Reached<R: Rules + ?Sized>(vec::IntoIter<Owned<R>>);

impl<R: Rules + ?Sized> Reached<R> {
    /// `start` and all that follows from it, within the allowance of a default method.
    pub(crate) fn all(rules: &R, start: &R::Position) -> Result<Self, LimitError> {
        let (mut allowance, mut shelf) = (Allowance::of("Rules::positions"), Shelf::default());
        let mut steps = steps(start);
        Self::walk(rules, start, |new| {
            let Some(position) = new else { return allowance.spend(steps) };
            let weight = shelf.weigh(rules, position);
            steps = 1 + weight.saturating_add(size_of_val(position) as u64) / BYTES_PER_STEP;
            let overlooked = shelf.put(rules, position, weight) / BYTES_PER_STEP;
            allowance.spend(Allowance::KEPT.saturating_mul(steps + overlooked))
        })
    }

    /// The same within any budget. `charge` is given each position that a move leaves, or `None` if
    /// it is not new, and ends the walk by failing.
    pub(crate) fn walk<E: From<LimitError>>(
        rules: &R,
        start: &R::Position,
        mut charge: impl FnMut(Option<&Owned<R>>) -> Result<(), E>,
    ) -> Result<Self, E> {
        let mut reached: HashSet<Owned<R>> = HashSet::from_iter([start.to_owned()]);
        let mut unvisited = alloc::vec![start.to_owned()];
        // Positions whose first move alone is played. Where positions can grow, going deep before
        // wide fills the memory long before it has played all the moves of ever longer ones.
        let mut begun = Vec::new();
        let mut next = start.to_owned();
        while let Some((owned, played)) =
            unvisited.pop().map(|new| (new, 0)).or_else(|| Some((begun.pop()?, 1)))
        {
            let position: &R::Position = owned.borrow();
            let mut is_begun = false;
            rules.check_position(position)?;
            for (number, mv) in rules.capped_moves(position, Internal).enumerate().skip(played) {
                play_into(rules, position, &mv, &mut next)?;
                let new = (!reached.contains::<Owned<R>>(&next)).then(|| next.clone());
                charge(new.as_ref())?;
                if let Some(new) = new {
                    reached.insert(new);
                    unvisited.push(next.clone());
                    is_begun = number == 0 && needs_drop::<Owned<R>>();
                    if is_begun {
                        break;
                    }
                }
            }
            begun.extend(is_begun.then_some(owned));
        }
        let mut reached = Vec::from_iter(reached);
        reached.sort_unstable();
        Ok(Self(reached.into_iter()))
    }
}

/// Whether two calls would give one type. A provided method shows only by its type that it was not
/// overridden.
pub(crate) fn same_type<A, B>(_: impl FnOnce() -> A, _: impl FnOnce() -> B) -> bool {
    typeid::of::<A>() == typeid::of::<B>()
}

impl<R: Rules + ?Sized> Iterator for Reached<R> {
    type Item = Owned<R>;

    fn next(&mut self) -> Option<Owned<R>> {
        self.0.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}
