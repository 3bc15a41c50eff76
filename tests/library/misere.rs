//! Misère play on a board where there is no formula: the cheaper searches, and their limits.

use std::collections::HashMap;

use impartial::Outcome::{Lose, Win};
use impartial::*;

use crate::any::board;
use crate::quotients::{loses, partitions};
use crate::remoteness::search;
use crate::{codes, plain};

/// A short quotient leaves more to the other reductions, and puts settled heaps beside larger ones.
fn check_reductions(codes: impl Iterator<Item = String>, tokens: u64) {
    let positions = partitions(tokens);
    for code in codes {
        let (rules, mut memo) = (codes::rules(&code), HashMap::new());
        for max_heap in [0, 5] {
            let mut board = board(&format!("misere octal:{code}"), &[0]).with_max_heap(max_heap);
            for heaps in &positions {
                board.set_heaps(heaps).unwrap();
                let expected = Outcome::lose_if(loses(heaps, &rules, &mut memo));
                assert_eq!(board.outcome(), Ok(expected), "{code} at {heaps:?}");
            }
        }
    }
}

#[test]
fn reductions_keep_the_outcomes_of_some_codes() {
    let codes = ["0.07", "0.6", "0.137", "0.75", "4.01", "0.3F", "0.8", "0.[7]", "4.[3]", "0.0"];
    check_reductions(codes.into_iter().map(String::from), 12);
}

#[test]
#[ignore = "slow: run with --ignored"]
fn reductions_keep_the_outcomes_of_every_code_of_two_digits() {
    let split_first = (0..64).map(|digits| format!("4.{digits:02o}"));
    check_reductions((0..256).map(|digits| format!("0.{digits:02X}")).chain(split_first), 15);
}

fn lost_heaps(name: &str, last: u64) -> Vec<u64> {
    board(name, &[last]).p_positions().map(|heaps| heaps.unwrap()[0]).collect()
}

/// The values are from a plain memoized search.
#[test]
fn known_positions() {
    let lost = [
        2, 3, 7, 8, 12, 16, 17, 21, 22, 26, 30, 31, 35, 36, 40, 45, 49, 50, 54, 55, 59, 63, 64, 68,
        69, 73, 77,
    ];
    assert_eq!(lost_heaps("misere octal:0.07", 80), lost);
    assert_eq!(lost_heaps("misere octal:0.6", 50), [2, 5, 8, 11, 14, 17, 20, 23, 26, 29, 46]);

    let sixty = board("misere dawsons-kayles", &[60]);
    let left = sixty.winning_moves().map(|mv| sixty.heaps_after(&mv.unwrap()).unwrap());
    assert!(left.eq([[2, 56], [9, 49]]));

    let mut triples = board("misere octal:0.007", &[0]);
    for (heap, outcome) in [(70, Lose), (71, Win), (78, Lose)] {
        triples.set_heaps(&[heap]).unwrap();
        assert_eq!(triples.outcome(), Ok(outcome), "{heap}");
    }
    // The proof of misère Nim carries over to this code.
    for heaps in [&[1, 3, 5, 7][..], &[10, 20, 30]] {
        assert_eq!(board("misere octal:0.[7]", heaps).outcome(), Ok(Lose));
    }
}

#[test]
#[ignore = "slow: run with --ignored"]
fn long_rows_of_dawsons_kayles_fit_the_default_limits() {
    for (heap, outcome) in [(107, Lose), (111, Lose), (120, Win)] {
        assert_eq!(board("misere dawsons-kayles", &[heap]).outcome(), Ok(outcome));
    }
}

/// A search packs a staircase into 128 bits while each step has room for all the tokens.
#[test]
fn a_staircase_is_searched_rightly_at_each_height() {
    let mut board = board("misere staircase", &[0]);
    let mut memo = HashMap::new();
    for (height, low, high) in [
        (1, 9, 9),
        (32, 14, 1),
        (32, 15, 1),
        (42, 6, 1),
        (43, 3, 1),
        (64, 1, 2),
        (128, 0, 1),
        (129, 1, 1),
        (3, 4, 4),
    ] {
        let mut steps = vec![0; height];
        (steps[0], steps[height - 1]) = (low, high);
        board.set_heaps(&steps).unwrap();
        let mut wins = |steps: &Vec<u64>| search(steps, &plain::staircase(), true, &mut memo).0;
        let expected = plain::staircase()(&steps).into_iter().filter(|left| !wins(left));
        let left = board.winning_moves().map(|mv| board.heaps_after(&mv.unwrap()).unwrap());
        assert!(left.eq(expected), "{steps:?}");
    }
}

/// A board keeps marks along the losing starts, where the game itself walks from the first.
#[test]
fn a_board_with_a_large_factor_has_the_moves_of_its_game() {
    let (game, heap) = (FibonacciNim::new().with_factor(20_000), 10u64.pow(18));
    let mut board = board("fibonacci:20000", &[heap]);
    for heap in [heap, 10u64.pow(13) + 7, u64::MAX] {
        board.set_heaps(&[heap]).unwrap();
        let takes =
            board.winning_moves().map(|mv| heap - board.heaps_after(&mv.unwrap()).unwrap()[0]);
        assert!(takes.eq(game.winning_moves(&game.start(heap))), "{heap}");
    }
}

/// With a small budget each of these would take hours, if its work were not charged.
#[test]
fn every_question_ends_at_the_budget() {
    let (huge, many) = (&[10u64.pow(18)][..], &[10u64.pow(18); 2000][..]);
    for (name, heaps) in [
        ("misere staircase", huge),
        ("misere staircase", &[1; 2000]),
        ("misere fibonacci", huge),
        ("misere lasker", &[90_000]),
        ("misere lasker", many),
        ("misere octal:0.007", &[90_000]),
        ("misere octal:0.3F", &[150]),
    ] {
        let board = board(name, heaps).with_max_positions(500).with_max_heap(8);
        let at = format!("{name} on {} heaps", heaps.len());
        assert!(board.outcome().is_err() && board.count_p_positions().is_err(), "{at}");
        assert!(board.strongest_move().is_err() && board.turns_left().is_none(), "{at}");
    }
    let moore = board("moore:200", many).with_max_positions(500);
    assert_eq!((moore.grundy(), moore.turns_left()), (Ok(None), None));
    assert_eq!(
        board("moore:2", &[50]).with_max_positions(50_000).grundy(),
        Ok(Some(Nimber(50u8.into())))
    );
    assert_eq!(board("moore:0", huge).grundy(), Ok(Some(Nimber(0u8.into()))));
    assert!(moore.outcome().is_ok() && moore.count_p_positions().is_err());
}
