//! The lists that a game has by default, which try each move or position in turn.
//!
//! A user's limit may lie further on than the position asked about. So the `checked_` twin of a
//! default list checks each position that it tries. A list that was overridden is a formula, and is
//! passed on as it is.

use core::borrow::Borrow;
use core::iter;

use super::fallible::{filter, flatten, optional};
use super::reach::{Reached, same_type, successor};
use crate::theory::{Checked, Game, Internal, Outcome, Owned, QueryError};

/// What a list of moves asks of an option: this outcome, or this value.
pub(crate) trait Wanted<G: Game + ?Sized> {
    fn is(&self, game: &G, position: &G::Position) -> bool;

    fn checked_is(&self, game: &G, position: &G::Position) -> Checked<bool>;
}

impl<G: Game + ?Sized> Wanted<G> for Outcome {
    fn is(&self, game: &G, position: &G::Position) -> bool {
        game.outcome(position) == *self
    }

    fn checked_is(&self, game: &G, position: &G::Position) -> Checked<bool> {
        Ok(game.checked_outcome(position)? == *self)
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

/// The losing positions within `limit`.
pub(crate) fn losses<G: Game + ?Sized>(
    game: &G,
    limit: &G::Position,
) -> impl Iterator<Item = Owned<G>> {
    game.positions(limit).filter(move |position| game.outcome(position.borrow()).is_lose())
}

/// The game's `list` of moves, without the panic.
pub(crate) fn checked_moves<G: Game + ?Sized, W: Wanted<G>, I: Iterator<Item = G::Move>>(
    game: &G,
    position: &G::Position,
    wanted: W,
    list: impl FnOnce(W) -> I,
) -> impl Iterator<Item = Checked<G::Move>> {
    let checked = move |wanted: W| {
        filter(Ok(game.moves(position)), move |mv| {
            wanted.checked_is(game, successor(game, position, mv).borrow())
        })
    };
    let wanted = game.check_query(position, Internal).map(|()| wanted).map_err(QueryError::Limit);
    twin_of(wanted, list, move |wanted| moves(game, position, wanted), checked)
}

/// The game's `p_positions`, without the panic.
pub(crate) fn checked_losses<G: Game + ?Sized>(
    game: &G,
    limit: &G::Position,
) -> impl Iterator<Item = Checked<Owned<G>>> {
    let is_lost = move |position: &Owned<G>| Outcome::Lose.checked_is(game, position.borrow());
    let checked = move |()| filter(checked_positions(game, limit), is_lost);
    let is_known = game.check_query(limit, Internal).map_err(QueryError::Limit);
    twin_of(is_known, move |()| game.p_positions(limit), move |()| losses(game, limit), checked)
}

/// The game's `positions`, without the panic.
pub(crate) fn checked_positions<G: Game + ?Sized>(
    game: &G,
    limit: &G::Position,
) -> Checked<impl Iterator<Item = Owned<G>>> {
    game.check_query(limit, Internal)?;
    let reaches = game.lists_by_default(limit, Internal);
    let reached = reaches.then(|| Reached::all(game, limit)).transpose()?;
    Ok(optional(reached).chain(optional((!reaches).then(|| game.positions(limit)))))
}

/// `checked` if `list` is the `default`, and else `list`.
fn twin_of<W, I: Iterator, D, C: Iterator<Item = Checked<I::Item>>>(
    wanted: Checked<W>,
    list: impl FnOnce(W) -> I,
    _default: impl FnOnce(W) -> D,
    checked: impl FnOnce(W) -> C,
) -> impl Iterator<Item = Checked<I::Item>> {
    // The constants keep `checked` from being compiled for nearly every formula.
    flatten(wanted.map(|wanted| {
        let is_default =
            const { size_of::<I>() == size_of::<D>() } && typeid::of::<I>() == typeid::of::<D>();
        let mut either = if is_default { Err(checked(wanted)) } else { Ok(list(wanted)) };
        iter::from_fn(move || match &mut either {
            Ok(list) => list.next().map(Ok),
            Err(checked) if const { size_of::<I>() == size_of::<D>() } => checked.next(),
            Err(_) => None,
        })
    }))
}

/// Whether the game's `winning_moves` is the default, which tries each move.
pub(crate) fn tries_each_move<G: Game + ?Sized>(game: &G, position: &G::Position) -> bool {
    same_type(|| game.winning_moves(position), || moves(game, position, Outcome::Lose))
}

/// Checks the options that the default `winning_move` tries before it finds a win.
///
/// `winning_move` may be a formula, which no type shows and a long scan would slow down. So the
/// check stops after 4,096 moves.
pub(crate) fn check_options<G: Game + ?Sized>(game: &G, position: &G::Position) -> Checked<()> {
    game.check_query(position, Internal)?;
    if tries_each_move(game, position) {
        for mv in game.moves(position).take(4096) {
            if game.checked_outcome(successor(game, position, &mv).borrow())?.is_lose() {
                break;
            }
        }
    }
    Ok(())
}
