//! The positions that play can reach.

use alloc::borrow::ToOwned;
use alloc::vec::{self, Vec};
use core::any::type_name;
use core::borrow::Borrow;
use core::mem::needs_drop;

use hashbrown::HashSet;

use crate::theory::{Internal, LimitError, Owned, Rules};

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

/// The default list of [`Rules::positions`]: all that is reachable, in ascending order.
pub(crate) struct Reached<R: Rules + ?Sized>(vec::IntoIter<Owned<R>>);

impl<R: Rules + ?Sized> Reached<R> {
    /// `start` and all that follows from it. `charge` hears of each move and of the position that
    /// it leaves, if that is new, and ends the walk by failing.
    pub(crate) fn walk<E>(
        rules: &R,
        start: &R::Position,
        past_limit: impl Fn(LimitError) -> E,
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
            rules.check_position(position).map_err(&past_limit)?;
            for (number, mv) in rules.moves(position).enumerate().skip(played) {
                rules.check_fit(position, &mv, Internal).map_err(&past_limit)?;
                position.clone_into(&mut next);
                rules.play_unchecked(&mut next, &mv);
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

    /// Whether `list` would give this very type, which only the default of `Rules::positions` for
    /// `R` does.
    pub(crate) fn is_made_by<I>(_list: impl FnOnce() -> I) -> bool {
        is_same_type::<I, Self>()
    }
}

/// Rust has no way to ask if a provided method was overridden but by the type that it returns, and
/// `TypeId` does not serve a type that borrows.
pub(super) fn is_same_type<A, B>() -> bool {
    type_name::<A>() == type_name::<B>()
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
