//! The turns left and the strongest move, against plain search.

use std::borrow::Borrow;
use std::collections::HashMap;
use std::fmt::Debug;

use impartial::*;

use crate::common::laws::Plain;
use crate::common::remoteness::*;
use crate::common::universe::Within;
use crate::common::{big, googol, plain};

fn law<G: Remoteness + Debug>(game: G, limit: &Owned<G>, plain: &dyn Plain<Owned<G>>)
where
    Owned<G>: Within,
{
    let mut memo = HashMap::new();
    let mut truth =
        |position: &_| search(position, plain, G::Convention::TERMINAL.is_win(), &mut memo);
    for owned in limit.within() {
        let (position, (wins, turns)) = (owned.borrow(), truth(&owned));
        assert_eq!(game.remoteness(position), turns.into(), "{game:?} at {owned:?}");
        let mv = game.strongest_move(position);
        let left = mv.as_ref().map(|mv| truth(&game.after(position, mv).unwrap()));
        assert_eq!(left, turns.checked_sub(1).map(|turns| (!wins, turns)), "{game:?} at {owned:?}");
        assert_eq!(game.checked_remoteness(position), Ok(turns.into()));
        assert_eq!(game.checked_strongest_move(position), Ok(mv));
    }
}

fn both_ways<G>(game: G, limit: Owned<G>, plain: impl Plain<Owned<G>>)
where
    G: Remoteness<Convention = NormalPlay> + Clone + Debug,
    Misere<G>: Remoteness<Position = G::Position>,
    Owned<G>: Within,
{
    law(&game, &limit, &plain);
    law(Solver::new(game.clone()), &limit, &plain);
    law(Solver::new(Misere(game.clone())), &limit, &plain);
    law(Misere(game), &limit, &plain);
}

#[test]
fn bash() {
    for (min, max) in
        [(1, 0), (1, 1), (1, 3), (2, 2), (2, 5), (3, 4), (7, 70), (100, 156), (1, 255)]
    {
        let game = Bash::generic(max).with_min_take(min).unwrap();
        both_ways(&game, 255u8, plain::narrow(plain::takes(min.into()..=max.into())));
    }
}

#[test]
fn nim_and_matches() {
    for limit in [vec![], vec![17, 19], vec![5, 9, 8], vec![3, 5, 2, 4], vec![2, 1, 3, 2, 1]] {
        both_ways(Nim::new(), limit.clone(), plain::nim());
        for max_take in 0..8 {
            let rules = plain::heaps(plain::takes(1..=max_take));
            law(Matches::new(max_take), &limit, &rules);
            law(Solver::new(Matches::new(max_take)), &limit, &rules);
        }
    }
    for max_take in [1, 2, 254, 255] {
        let rules = plain::heaps(plain::narrow(plain::takes(1..=max_take.into())));
        law(Matches::generic(max_take), &vec![255u8, 3], &rules);
    }
}

#[test]
fn wythoff_and_fraenkel() {
    both_ways(Wythoff::new(), [32, 36], plain::wythoff(1));
    for tolerance in [1, 2, 3, 7, u64::MAX] {
        both_ways(Fraenkel::new(tolerance).unwrap(), [14, 32], plain::wythoff(tolerance));
        both_ways(Fraenkel::new(tolerance).unwrap(), [30, 9], plain::wythoff(tolerance));
    }
}

#[test]
fn the_answer_may_outgrow_the_width() {
    assert_eq!(Nim::generic().remoteness(&[u128::MAX; 2]), (big(u128::MAX) * 2u8).into());
    assert_eq!(Misere(Nim::generic()).remoteness(&[255u8; 2]), 509u64.into());
    assert_eq!(Matches::new(1).remoteness(&[u64::MAX; 3]), (big(u64::MAX) * 3u8).into());
    let game = Wythoff::generic();
    assert_eq!(game.remoteness(&game.pair(&googol()).unwrap()), (googol() * 2u8).into());
    for heaps in [255u8; 2].within() {
        let wide = heaps.map(u64::from);
        assert_eq!(Wythoff::generic().remoteness(&heaps), Wythoff::new().remoteness(&wide));
    }
}

#[test]
fn known_lengths() {
    let turns = |turns: Amount| turns.get::<u64>().unwrap();
    assert_eq!([[7, 7], [16, 26]].map(|heaps| turns(Wythoff::new().remoteness(&heaps))), [1, 20]);
    assert_eq!(turns(Nim::new().remoteness(&[3, 4, 5])), 11);
    let starts = [&[23][..], &[7, 10], &[4, 5]];
    assert_eq!(starts.map(|heaps| turns(Matches::new(3).remoteness(heaps))), [12, 10, 5]);
}
