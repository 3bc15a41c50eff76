//! The laws of `Rules`, `Game` and `Grundy`, against exhaustive search over plainly written rules.

use std::borrow::Borrow;
use std::collections::HashMap;
use std::fmt::{self, Debug};
use std::hash::Hash;

use impartial::{Convention, Game, Grundy, Nimber, Outcome, Owned, QueryError};

use crate::common::erased::{all, first};
use crate::common::universe::Within;

/// Gives the positions one move away, in the order of the moves.
pub trait Plain<P>: Fn(&P) -> Vec<P> {}
impl<P, F: Fn(&P) -> Vec<P>> Plain<P> for F {}

/// The mex of the options' values, with `terminal` for a position that has none. With 1 for that,
/// the zeros are the misère P-positions.
fn search<P: Clone + Eq + Hash>(
    position: &P,
    plain: &dyn Plain<P>,
    terminal: u64,
    memo: &mut HashMap<P, u64>,
) -> u64 {
    if let Some(&value) = memo.get(position) {
        return value;
    }
    let options: Vec<u64> =
        plain(position).iter().map(|next| search(next, plain, terminal, memo)).collect();
    let mex = (0..).find(|value| !options.contains(value)).unwrap();
    let value = if options.is_empty() { terminal } else { mex };
    memo.insert(position.clone(), value);
    value
}

/// A game and a position, which are printed only if a law fails.
struct At<'a>(&'a dyn Debug, &'a dyn Debug);

impl fmt::Display for At<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} at {:?}", self.0, self.1)
    }
}

/// Checks every position within `limit`, and the P-positions within `limit` and smaller limits.
pub fn game_laws<G: Game + Debug>(game: G, limit: Owned<G>, plain: impl Plain<Owned<G>>)
where
    Owned<G>: Within,
{
    game_laws_in(&Within::within, game, limit, &plain);
}

/// The same, where `universe` says which positions lie within a limit.
pub fn game_laws_in<G: Game + Debug>(
    universe: &dyn Plain<Owned<G>>,
    game: G,
    limit: Owned<G>,
    plain: &dyn Plain<Owned<G>>,
) {
    let terminal = u64::from(G::Convention::TERMINAL == Outcome::Win);
    let mut memo = HashMap::new();
    let mut loses = |position: &Owned<G>| search(position, plain, terminal, &mut memo) == 0;
    let positions = universe(&limit);
    assert_eq!(all(game.positions(limit.borrow())), positions, "{game:?}");
    let candidates = first(60, game.moves(limit.borrow()));

    for (number, owned) in positions.iter().enumerate() {
        let (position, at) = (owned.borrow(), At(&game, owned));
        let (moves, options) = (all(game.moves(position)), plain(owned));
        let left: Vec<_> = moves
            .iter()
            .map(|mv| game.after(position, mv).unwrap_or_else(|_| panic!("{at}")))
            .collect();
        assert_eq!(left, options, "{at}");
        assert_eq!(game.is_terminal(position), options.is_empty(), "{at}");
        assert_eq!(game.outcome(position), Outcome::lose_if(loses(owned)), "{at}");

        let winning = moves.iter().zip(&options).filter(|(_, next)| loses(next));
        let winning: Vec<_> = winning.map(|(mv, _)| mv.clone()).collect();
        assert_eq!(all(game.winning_moves(position)), winning, "{at}");
        assert_eq!(game.winning_move(position).as_ref(), winning.first(), "{at}");
        assert_eq!(game.best_move(position).as_ref(), winning.first().or(moves.first()), "{at}");
        assert_eq!(game.checked_outcome(position), Ok(game.outcome(position)), "{at}");
        assert_eq!(game.checked_winning_move(position), Ok(game.winning_move(position)), "{at}");
        assert_eq!(game.checked_best_move(position), Ok(game.best_move(position)), "{at}");
        assert_eq!(all(game.checked_winning_moves(position)), passed(winning), "{at}");

        // Neighbouring positions share the candidates out, where those are many.
        let stride = (candidates.len() / 8) | 1;
        for mv in candidates.iter().skip(number % stride).step_by(stride) {
            let (mut played, index) = (owned.clone(), moves.iter().position(|legal| legal == mv));
            assert_eq!(game.play(&mut played, mv).is_ok(), index.is_some(), "{at}: {mv:?}");
            assert_eq!(&played, index.map_or(owned, |index| &options[index]), "{at}: {mv:?}");
        }
    }
    for limit in some_of(&positions) {
        let expected: Vec<_> = universe(limit).into_iter().filter(&mut loses).collect();
        let listed = all(game.p_positions(limit.borrow()));
        assert_eq!(listed, expected, "{game:?} within {limit:?}");
        let count = expected.len().into();
        assert_eq!(game.count_p_positions(limit.borrow()), count, "{game:?} within {limit:?}");
        assert_eq!(game.checked_count_p_positions(limit.borrow()), Ok(count));
        assert_eq!(all(game.checked_p_positions(limit.borrow())), passed(listed));
    }
}

fn passed<T>(items: Vec<T>) -> Vec<Result<T, QueryError>> {
    items.into_iter().map(Ok).collect()
}

/// About 20 of the items, with the last among them. The odd stride avoids lining up with a grid.
fn some_of<T>(items: &[T]) -> impl Iterator<Item = &T> {
    items.iter().rev().step_by((items.len() / 20) | 1)
}

/// The laws of `Game`, and those of `Grundy` too.
pub fn grundy_laws<G: Grundy + Debug>(game: G, limit: Owned<G>, plain: impl Plain<Owned<G>>)
where
    Owned<G>: Within,
{
    grundy_laws_in(&Within::within, game, limit, &plain);
}

/// The same, where `universe` says which positions lie within a limit.
pub fn grundy_laws_in<G: Grundy + Debug>(
    universe: &dyn Plain<Owned<G>>,
    game: G,
    limit: Owned<G>,
    plain: &dyn Plain<Owned<G>>,
) {
    let mut memo = HashMap::new();
    let mut value = |position: &Owned<G>| search(position, plain, 0, &mut memo);
    let nimber = |value: u64| Nimber(G::Value::from(u8::try_from(value).unwrap()));
    for position in universe(&limit) {
        let own = value(&position);
        assert_eq!(game.grundy(position.borrow()), nimber(own), "{game:?} at {position:?}");
        assert_eq!(game.checked_grundy(position.borrow()), Ok(nimber(own)));
        let options: Vec<_> = plain(&position).iter().map(&mut value).collect();
        let moves = all(game.moves(position.borrow()));
        for target in [0, 1, 2, 3, 5, own, own.saturating_sub(1), (own + 1).min(255), 255] {
            let expected = moves.iter().zip(&options).filter(|(_, value)| **value == target);
            assert_eq!(
                all(game.moves_to_value(position.borrow(), nimber(target))),
                all(expected.map(|(mv, _)| mv.clone())),
                "{game:?} from {position:?} to *{target}"
            );
        }
    }
    game_laws_in(universe, game, limit, plain);
}
