//! Misère play on a board where there is no formula: the cheaper searches, and their limits.

use std::collections::HashMap;

use impartial::Outcome::{Lose, Win};
use impartial::*;

use crate::common::any::board;
use crate::common::misere::*;
use crate::common::plain;
use crate::common::remoteness::search;

#[test]
fn reductions_keep_the_outcomes_of_some_codes() {
    let codes = ["0.07", "0.6", "0.137", "0.75", "4.01", "0.3F", "0.8", "0.[7]", "4.[3]", "0.0"];
    check_reductions(codes.into_iter().map(String::from), 12);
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
fn three_games_are_answered_by_formula_at_any_size() {
    let (huge, far) = (10u64.pow(18), 679_891_637_638_612_258);
    for (name, lost, won) in [
        ("misere staircase", &[huge, 40, huge, 7][..], &[1, huge, 1, huge][..]),
        ("misere lasker", &[huge, huge, 1, 1], &[huge, 1, 1]),
        ("misere staircase", &[0, huge, 1], &[u64::MAX, 0, u64::MAX - 1]),
    ] {
        assert_eq!(board(name, lost).outcome(), Ok(Outcome::Lose), "{name}");
        let mut board = board(name, won).with_max_positions(0);
        assert!(!board.is_searched() && board.explain().is_ok(), "{name}");
        assert!(
            board.count_p_positions().is_ok() && board.p_positions().take(9).all(|p| p.is_ok())
        );
        board.play(&board.strongest_move().unwrap().unwrap()).unwrap();
        assert_eq!(board.outcome(), Ok(Outcome::Lose), "{name}");
    }
    let mut board = board("misere fibonacci", &[huge + 1]).with_max_positions(0);
    let left = board.winning_moves().map(|mv| board.heaps_after(&mv.unwrap()).unwrap()[0] - 1);
    assert_eq!(Vec::from_iter(left).iter().rev().take(2).collect::<Vec<_>>(), [&0, &far]);
    assert_eq!((board.p_positions().next(), board.count_p_positions()), (None, Ok(0u8.into())));
    board.set_max_take(far - 1).unwrap();
    assert!(board.p_positions().eq([Ok(vec![1]), Ok(vec![far + 1])]));
}

#[test]
fn the_losing_heaps_of_fibonacci_nim_are_those_of_plain_search() {
    for (factor, is_misere) in [0, 1, 2, 3, 5, 40].into_iter().flat_map(|k| [(k, false), (k, true)])
    {
        let name = format!("{}fibonacci:{factor}", if is_misere { "misere " } else { "" });
        let (rules, mut memo) = (plain::fibonacci(factor), HashMap::new());
        let caps = (0..25).chain([69, 70, u64::MAX]).map(Some).chain([None]);
        for (cap, last) in caps.flat_map(|cap| [0, 1, 2, 70].map(|last| (cap, last))) {
            let mut board = board(&name, &[last]);
            cap.into_iter().for_each(|cap| board.set_max_take(cap).unwrap());
            let at =
                |heap: u64| FibonacciPosition { heap, max_take: cap.unwrap_or(heap.max(1) - 1) };
            let lost =
                (0..=last).filter(|&heap| !search(&at(heap), &rules, is_misere, &mut memo).0);
            let lost = Vec::from_iter(lost.map(|heap| Ok(vec![heap])));
            assert_eq!(board.count_p_positions(), Ok(lost.len().into()), "{board:?}");
            assert_eq!(Vec::from_iter(board.p_positions()), lost, "{board:?}");
        }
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
        ("misere octal:0.3F", huge),
        ("misere octal:0.3F", &[9; 2000]),
        ("misere octal:4.[3]", &[90_000]),
        ("misere octal:4.[3]", many),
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
