//! The positions that play can reach.

use alloc::borrow::ToOwned;
use alloc::vec;
use core::borrow::Borrow;

use hashbrown::HashSet;

use crate::theory::{Owned, Rules};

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

/// `start` and all that follows from it. `charge` hears of each move and whether it led somewhere
/// new, and ends the walk by failing.
pub(crate) fn reachable<R: Rules + ?Sized, E>(
    rules: &R,
    start: &R::Position,
    mut charge: impl FnMut(bool) -> Result<(), E>,
) -> Result<HashSet<Owned<R>>, E> {
    let mut reached = HashSet::from_iter([start.to_owned()]);
    let mut unvisited = vec![start.to_owned()];
    while let Some(position) = unvisited.pop() {
        for mv in rules.moves(position.borrow()) {
            let next = successor(rules, position.borrow(), &mv);
            let is_new = !reached.contains::<Owned<R>>(&next);
            charge(is_new)?;
            if is_new {
                reached.insert(next.clone());
                unvisited.push(next);
            }
        }
    }
    Ok(reached)
}
