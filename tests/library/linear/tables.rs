//! The tables of rules with no proof, against plain search.

use std::collections::HashMap;

use fastrand::Rng;
use impartial::*;

use super::games::MAHARAJA;
use crate::common::any::{Plain, board};
use crate::common::random_rules::{options, tame_move, text};
use crate::common::remoteness::search;
use crate::common::universe::Within;

fn value(at: &Vec<u64>, plain: &Plain, memo: &mut HashMap<Vec<u64>, u64>) -> u64 {
    if !memo.contains_key(at) {
        let options = Vec::from_iter(plain(at).iter().map(|next| value(next, plain, memo)));
        memo.insert(at.clone(), (0..).find(|value| !options.contains(value)).unwrap());
    }
    memo[at]
}

/// Each way in which a table closes: as a box, by a sum, by a longer side, and by equal sides.
fn unproved() -> [(&'static str, Plain); 4] {
    fn listed(is_move: fn([u64; 4]) -> bool) -> Plain {
        Box::new(move |at| {
            let (x, y, mut options) = (at[0], at[1], Vec::new());
            for a in 0..x.max(y) * 2 + 2 {
                for b in 0..7 * x + 2 * y + 1 {
                    if (a != x || b != y) && is_move([x, y, a, b]) {
                        options.push(vec![a, b]);
                    }
                }
            }
            options
        })
    }
    [
        (
            MAHARAJA,
            listed(|[x, y, a, b]| {
                let (Some(k), Some(l)) = (x.checked_sub(a), y.checked_sub(b)) else { return false };
                k == 0 || l == 0 || k == l || k * l == 2
            }),
        ),
        (
            "{x, y} -> (x - 3k, y + 2k) | (x - 1, y - k)",
            listed(|[x, y, a, b]| {
                let is_move = |x: u64, y: u64, a: u64, b: u64| {
                    (a < x && b > y && 2 * (x - a) == 3 * (b - y)) || (a + 1 == x && b < y)
                };
                is_move(x, y, a, b) || is_move(y, x, b, a)
            }),
        ),
        (
            "(n, cap) -> (n - k, 7k) if k <= cap",
            listed(|[x, y, a, b]| a < x && x - a <= y && b == 7 * (x - a)),
        ),
        (
            "{x, y} -> (x - k, y) if k <= 97 | (k, l) if k < x and l < x and y < x and 7k = 5l + 1",
            listed(|[x, y, a, b]| {
                let is_move = |x: u64, y: u64, a: u64, b: u64| {
                    (a < x && b == y) || (a < x && b < x && y < x && b > 0 && 7 * a == 5 * b + 1)
                };
                is_move(x, y, a, b) || is_move(y, x, b, a)
            }),
        ),
    ]
}

/// The heaps rise, so most positions lie at the edge of a table that was just made.
#[test]
fn a_table_is_exact_up_to_its_edge() {
    for (text, plain) in unproved() {
        for is_misere in [false, true] {
            let name = format!("{}{text}", if is_misere { "misere " } else { "" });
            let (mut board, mut memo, mut losses) =
                (board(&name, &[0, 0]), HashMap::new(), Vec::new());
            let mut wins = |at: &Vec<u64>| search(at, &plain, is_misere, &mut memo).0;
            for at in vec![13, 9].within() {
                board.set_heaps(&at).unwrap();
                let winning = plain(&at).into_iter().filter(|left| !wins(left));
                assert!(
                    board.winning_moves().eq(winning.map(AnyMove::Leave).map(Ok)),
                    "{name} {at:?}"
                );
                assert_eq!(board.outcome(), Ok(Outcome::lose_if(!wins(&at))), "{name} {at:?}");
                losses.extend((!wins(&at)).then_some(Ok(at)));
            }
            assert_eq!(Vec::from_iter(board.p_positions()), losses, "{name}");
            assert!(board.explain().unwrap().contains("from a table"), "{name}");
        }
    }
}

#[test]
fn values_are_those_of_plain_search() {
    let mut random = Rng::with_seed(5);
    let tame = (0..30).map(|game| {
        let heaps = 1 + game % 3;
        let moves = Vec::from_iter((0..2).map(|_| tame_move(&mut random, heaps)));
        (
            text(&moves),
            vec![[25, 5, 2][heaps - 1]; heaps],
            Box::new(move |at: &Vec<u64>| options(&moves, at)) as Plain,
        )
    });
    for (text, limit, plain) in
        unproved().into_iter().map(|(text, plain)| (text.into(), vec![9, 6], plain)).chain(tame)
    {
        let (mut board, mut memo) = (board(&text, &limit), HashMap::new());
        for at in limit.within() {
            board.set_heaps(&at).unwrap();
            assert_eq!(
                board.grundy(),
                Ok(Some(Nimber(value(&at, &plain, &mut memo).into()))),
                "{text} {at:?}"
            );
        }
    }
}

/// Computed.
#[test]
fn maharaja_nim_has_all_its_winning_moves() {
    let mut board = board(MAHARAJA, &[0, 0]);
    for (at, wins) in [
        ([300, 400], &[[160, 260], [246, 400]][..]),
        ([500, 500], &[[0, 0]]),
        ([1000, 1600], &[[971, 1571]]),
    ] {
        board.set_heaps(&at).unwrap();
        assert!(
            board.winning_moves().eq(wins.iter().map(|left| Ok(AnyMove::Leave(left.to_vec()))))
        );
    }
    // No search reaches this value.
    board.set_heaps(&[200, 100]).unwrap();
    assert!(board.grundy().unwrap().is_some() && board.turns_left().is_none());
}

#[test]
fn a_table_holds_heaps_that_their_type_does_not() {
    let text = "(n, cap) -> (n - k, 7k) if k <= cap";
    let (wide, game) = (board(text, &[200, 255]), text.parse::<AnyGame<u8>>().unwrap());
    let narrow = game.board(&[200, 255]).unwrap();
    assert_eq!(wide.winning_moves().next(), Some(Ok(AnyMove::Leave(vec![0, 1400]))));
    assert_eq!(Vec::from_iter(narrow.winning_moves()), [Err(LimitError::Overflow.into())]);
    let mut fitting = wide.winning_moves().map(|mv| wide.heaps_after(&mv.unwrap()).unwrap());
    let left = narrow.heaps_after(&narrow.strongest_move().unwrap().unwrap()).unwrap();
    assert_eq!(fitting.find(|left| left[1] < 256), Some(left.into_iter().map(u64::from).collect()));
}
