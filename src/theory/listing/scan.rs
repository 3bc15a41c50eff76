//! The lists that a game has by default, which try each move or position in turn.
//!
//! Each item of such a list has an [`Allowance`], and each position that it tries is checked, as a
//! user's limit may lie further on than the position asked about. A list that was overridden is a
//! formula, and its `checked_` twin passes it on as it is.

use core::borrow::Borrow;
use core::iter;
use core::marker::PhantomData;

use super::Allowance;
use super::count::count_list;
use super::fallible::{filter_map, flatten, optional, until_error};
use super::reach::{Reached, same_type, successor};
use crate::size::Amount;
use crate::theory::footprint::steps;
use crate::theory::{Checked, Game, Internal, LimitError, Outcome, Owned, QueryError, or_panic};

/// What a list of moves asks of an option: a loss, or some value.
pub(crate) trait Wanted<G: Game + ?Sized> {
    /// The method that lists those moves.
    const METHOD: &'static str;

    fn is_met(&self, game: &G, position: &G::Position) -> Checked<bool>;
}

pub(crate) struct Loss;

impl<G: Game + ?Sized> Wanted<G> for Loss {
    const METHOD: &'static str = "Game::winning_moves";

    #[inline]
    fn is_met(&self, game: &G, position: &G::Position) -> Checked<bool> {
        Ok(game.checked_outcome(position)? == Outcome::Lose)
    }
}

/// The plain twin of a checked list.
pub(crate) fn plain<T>(list: impl Iterator<Item = Checked<T>>) -> impl Iterator<Item = T> {
    list.map(or_panic)
}

/// The moves that leave what is wanted.
pub(crate) fn moves<G: Game + ?Sized, W: Wanted<G>>(
    game: &G,
    position: &G::Position,
    wanted: W,
) -> impl Iterator<Item = Checked<G::Move>> {
    let mut moves =
        game.check_query(position, Internal).map(|()| game.capped_moves(position, Internal));
    let steps = steps(position);
    let mut next = move || {
        let mut allowance = Allowance::of(W::METHOD);
        for mv in moves.as_mut().map_err(|error| error.clone())? {
            if let Err(error) = allowance.spend(steps) {
                // No move keeps a loss or a value. This is asked last, as a user's `outcome` may
                // itself call this list.
                return if wanted.is_met(game, position)? { Ok(None) } else { Err(error.into()) };
            }
            game.check_fit(position, &mv, Internal)?;
            if wanted.is_met(game, successor(game, position, &mv).borrow())? {
                return Ok(Some(mv));
            }
        }
        Ok(None)
    };
    until_error(iter::from_fn(move || next().transpose()))
}

/// The `winning` move or else the first legal one, unless that makes a heap too large and another
/// as good does not.
#[inline]
pub(crate) fn best_move<G: Game + ?Sized>(
    game: &G,
    position: &G::Position,
    winning: Option<G::Move>,
) -> Checked<Option<G::Move>> {
    let overflows =
        |mv: &G::Move| game.check_fit(position, mv, Internal) == Err(LimitError::Overflow);
    Ok(match winning {
        Some(first) if overflows(&first) => {
            let mut others = game.checked_winning_moves(position).map_while(Result::ok);
            others.find(|mv| !overflows(mv)).or(Some(first))
        }
        Some(first) => Some(first),
        None => match game.capped_moves(position, Internal).next() {
            Some(first) if overflows(&first) => {
                Some(game.fitting_moves(position, Internal).next().ok_or(LimitError::Overflow)?)
            }
            _ => game.moves(position).next(),
        },
    })
}

/// Filters and maps the positions within `limit` by `keep`. Each item has the allowance `full`.
pub(crate) fn sift<G: Game + ?Sized, T>(
    game: &G,
    limit: &G::Position,
    full: Allowance,
    mut keep: impl FnMut(Owned<G>) -> Checked<Option<T>>,
) -> impl Iterator<Item = Checked<T>> {
    let (mut allowance, steps) = (full, steps(limit));
    filter_map(positions(game, limit), move |position| {
        allowance.spend(steps)?;
        Ok(keep(position)?.inspect(|_| allowance = full))
    })
}

/// The losing positions within `limit`.
pub(crate) fn losses<G: Game + ?Sized>(
    game: &G,
    limit: &G::Position,
) -> impl Iterator<Item = Checked<Owned<G>>> {
    sift(game, limit, Allowance::of("Game::p_positions"), move |position| {
        Ok(Loss.is_met(game, position.borrow())?.then_some(position))
    })
}

/// How many positions within `limit` lose, on one allowance.
pub(crate) fn count<G: Game + ?Sized>(game: &G, limit: &G::Position) -> Checked<Amount> {
    let mut allowance = Allowance::of("Game::checked_count_p_positions");
    let is_default = same_type(|| game.p_positions(limit), || plain(losses(game, limit)))
        && same_type(|| game.checked_p_positions(limit), || checked_losses(game, limit));
    if !is_default {
        return count_list(game.checked_p_positions(limit), steps(limit), allowance);
    }
    let (mut count, steps) = (0u64, steps(limit));
    for position in positions(game, limit)? {
        allowance.spend(steps)?;
        count += u64::from(Loss.is_met(game, position.borrow())?);
    }
    Ok(count.into())
}

/// The game's `list` of moves, without the panic.
pub(crate) fn checked_moves<G: Game + ?Sized, W: Wanted<G>, I: Iterator<Item = G::Move>>(
    game: &G,
    position: &G::Position,
    wanted: W,
    list: impl FnOnce(W) -> I,
) -> impl Iterator<Item = Checked<G::Move>> {
    let wanted = game.check_query(position, Internal).map(|()| wanted).map_err(QueryError::Limit);
    let scan = move |wanted| moves(game, position, wanted);
    twin_of(wanted, list, move |wanted| plain(scan(wanted)), scan)
}

/// The game's `p_positions`, without the panic.
pub(crate) fn checked_losses<G: Game + ?Sized>(
    game: &G,
    limit: &G::Position,
) -> impl Iterator<Item = Checked<Owned<G>>> {
    let is_known = game.check_query(limit, Internal).map_err(QueryError::Limit);
    let scan = move |()| losses(game, limit);
    twin_of(is_known, move |()| game.p_positions(limit), move |()| plain(scan(())), scan)
}

/// The game's `positions`, without the panic.
pub(crate) fn positions<G: Game + ?Sized>(
    game: &G,
    limit: &G::Position,
) -> Checked<impl Iterator<Item = Owned<G>>> {
    game.check_query(limit, Internal)?;
    let reaches = game.lists_by_default(limit, Internal);
    let reached = reaches.then(|| Reached::all(game, limit)).transpose()?;
    if !reaches {
        game.check_list(limit, Internal)?;
    }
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
        if is_default {
            Twin::Checked(checked(wanted), PhantomData::<D>)
        } else {
            Twin::Own(list(wanted))
        }
    }))
}

/// A game's own list, or the checked twin of the default list `D`.
enum Twin<I, C, D> {
    Own(I),
    Checked(C, PhantomData<D>),
}

impl<I: Iterator, C: Iterator<Item = Checked<I::Item>>, D> Iterator for Twin<I, C, D> {
    type Item = C::Item;

    #[inline]
    fn next(&mut self) -> Option<C::Item> {
        match self {
            Self::Own(list) => list.next().map(Ok),
            Self::Checked(list, _) if const { size_of::<I>() == size_of::<D>() } => list.next(),
            Self::Checked(..) => None,
        }
    }

    fn nth(&mut self, skipped: usize) -> Option<C::Item> {
        match self {
            Self::Own(list) => list.nth(skipped).map(Ok),
            Self::Checked(list, _) => list.nth(skipped),
        }
    }
}
