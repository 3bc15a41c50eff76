//! The lists that a game has by default, which try each move or position in turn.
//!
//! A user's limit may lie further on than the position asked about. So the `checked_` twin of a
//! default list checks each position that it tries. A list that was overridden is a formula, and is
//! passed on as it is.

use core::borrow::Borrow;
use core::convert::identity;
use core::iter;

use super::fallible::{filter, flatten, optional};
use super::reach::{Reached, is_same_type, successor};
use crate::theory::{Game, Grundy, Internal, Nimber, Outcome, Owned, QueryError, Window};

/// What a list asks of a position: this outcome, this value, or a value in this window.
pub(crate) trait Wanted<G: Game + ?Sized> {
    fn is(&self, game: &G, position: &G::Position) -> bool;

    fn checked_is(&self, game: &G, position: &G::Position) -> Result<bool, QueryError>;
}

impl<G: Game + ?Sized> Wanted<G> for Outcome {
    fn is(&self, game: &G, position: &G::Position) -> bool {
        game.outcome(position) == *self
    }

    fn checked_is(&self, game: &G, position: &G::Position) -> Result<bool, QueryError> {
        Ok(game.checked_outcome(position)? == *self)
    }
}

impl<G: Grundy + ?Sized> Wanted<G> for Window<G::Value> {
    fn is(&self, game: &G, position: &G::Position) -> bool {
        self.holds(&game.grundy(position).0)
    }

    fn checked_is(&self, game: &G, position: &G::Position) -> Result<bool, QueryError> {
        Ok(self.holds(&game.checked_grundy(position)?.0))
    }
}

impl<G: Grundy + ?Sized> Wanted<G> for Nimber<G::Value> {
    fn is(&self, game: &G, position: &G::Position) -> bool {
        game.grundy(position) == *self
    }

    fn checked_is(&self, game: &G, position: &G::Position) -> Result<bool, QueryError> {
        Ok(game.checked_grundy(position)? == *self)
    }
}

/// The moves that leave what is wanted.
pub(crate) fn moves<G: Game + ?Sized>(
    game: &G,
    position: &G::Position,
    wanted: impl Wanted<G>,
) -> impl Iterator<Item = G::Move> {
    game.moves(position).filter(move |mv| wanted.is(game, successor(game, position, mv).borrow()))
}

/// The positions within `limit` that are wanted.
pub(crate) fn positions<G: Game + ?Sized>(
    game: &G,
    limit: &G::Position,
    wanted: impl Wanted<G>,
) -> impl Iterator<Item = Owned<G>> {
    game.positions(limit).filter(move |position| wanted.is(game, position.borrow()))
}

/// The game's `list` of moves, without the panic.
pub(crate) fn checked_moves<G: Game + ?Sized, W: Wanted<G>, I: Iterator<Item = G::Move>>(
    game: &G,
    position: &G::Position,
    wanted: W,
    list: impl FnOnce(W) -> I,
) -> impl Iterator<Item = Result<G::Move, QueryError>> {
    let checked = move |wanted: W| {
        filter(Ok(game.moves(position)), move |mv| {
            wanted.checked_is(game, successor(game, position, mv).borrow())
        })
    };
    let wanted = game.check_query(position, Internal).map(|()| wanted).map_err(QueryError::Limit);
    twin_of(wanted, list, move |wanted| moves(game, position, wanted), checked)
}

/// The game's `list` of positions, without the panic.
pub(crate) fn checked_positions<G: Game + ?Sized, W: Wanted<G>, I: Iterator<Item = Owned<G>>>(
    game: &G,
    limit: &G::Position,
    wanted: W,
    list: impl FnOnce(W) -> I,
) -> impl Iterator<Item = Result<Owned<G>, QueryError>> {
    let checked = move |wanted: W| {
        let reaches = game.lists_by_default(limit, Internal);
        let reached = reaches.then(|| Reached::walk(game, limit, identity, |_| Ok(()))).transpose();
        let own = optional((!reaches).then(|| game.positions(limit)));
        let all = reached.map(|reached| optional(reached).chain(own)).map_err(QueryError::Limit);
        filter(all, move |position: &Owned<G>| wanted.checked_is(game, position.borrow()))
    };
    let wanted = game.check_query(limit, Internal).map(|()| wanted).map_err(QueryError::Limit);
    twin_of(wanted, list, move |wanted| positions(game, limit, wanted), checked)
}

/// `checked` if `list` is the `default`, and else `list`.
fn twin_of<W, I: Iterator, D, C: Iterator<Item = Result<I::Item, QueryError>>>(
    wanted: Result<W, QueryError>,
    list: impl FnOnce(W) -> I,
    _default: impl FnOnce(W) -> D,
    checked: impl FnOnce(W) -> C,
) -> impl Iterator<Item = Result<I::Item, QueryError>> {
    // The constants keep `checked` from being compiled for nearly every formula.
    flatten(wanted.map(|wanted| {
        let is_default = const { size_of::<I>() == size_of::<D>() } && is_same_type::<I, D>();
        let mut either = if is_default { Err(checked(wanted)) } else { Ok(list(wanted)) };
        iter::from_fn(move || match &mut either {
            Ok(list) => list.next().map(Ok),
            Err(checked) if const { size_of::<I>() == size_of::<D>() } => checked.next(),
            Err(_) => None,
        })
    }))
}

/// Checks the options that the default `best_move` tries before it finds a win.
///
/// It cannot be told whether `best_move` is a formula, which a long scan would slow down. So this
/// stops after 4,096 moves.
pub(crate) fn check_options<G: Game + ?Sized>(
    game: &G,
    position: &G::Position,
) -> Result<(), QueryError> {
    fn same<A, B>(_: impl FnOnce() -> A, _: impl FnOnce() -> B) -> bool {
        is_same_type::<A, B>()
    }
    game.check_query(position, Internal)?;
    if same(|| game.winning_moves(position), || moves(game, position, Outcome::Lose)) {
        for mv in game.moves(position).take(4096) {
            if game.checked_outcome(successor(game, position, &mv).borrow())?.is_lose() {
                break;
            }
        }
    }
    Ok(())
}
