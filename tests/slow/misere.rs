//! Misère quotients and searches.

use impartial::Outcome::{Lose, Win};
use impartial::*;

use crate::common::any::board;
use crate::common::misere::check_reductions;
use crate::common::quotients::*;

#[test]
fn reductions_keep_the_outcomes_of_every_code_of_two_digits() {
    let split_first = (0..64).map(|digits| format!("4.{digits:02o}"));
    check_reductions((0..256).map(|digits| format!("0.{digits:02X}")).chain(split_first), 15);
}

#[test]
fn long_rows_of_dawsons_kayles_fit_the_default_limits() {
    for (heap, outcome) in [(107, Lose), (111, Lose), (120, Win)] {
        assert_eq!(board("misere dawsons-kayles", &[heap]).outcome(), Ok(outcome));
    }
}

/// Each way of finding the next term: kept, from a mark, by a walk, and past `u128`.
#[test]
fn the_losing_heaps_of_fibonacci_nim_are_far_apart_and_none_is_missed() {
    let power = |exponent| crate::common::big(10u8).pow(exponent);
    for (factor, cap) in
        [(power(0) * 2u8, 17), (power(0) * 3u8, 60), (power(3), 12), (power(0) * 400u16, 17)]
    {
        let name = format!("fibonacci:{factor}").parse::<AnyGame<BigUint>>().unwrap();
        let game = FibonacciNim::generic().with_factor(factor);
        let mut board = name.board(&[power(cap + 1)]).unwrap();
        board.set_max_take(power(cap)).unwrap();
        let lost = Vec::from_iter(board.p_positions().map(|heap| heap.unwrap().remove(0)));
        let loses =
            |heap| game.outcome(&FibonacciPosition { heap, max_take: power(cap) }).is_lose();
        let mut sample = lost.iter().step_by(lost.len() / 10 + 1).cloned();
        assert!(lost.len() > 5 && sample.all(loses), "{name}");
        assert_eq!(board.count_p_positions(), Ok(lost.len().into()), "{name}");
    }
    // From 10⁴⁸ on, these terms rise by 1001.
    let game: AnyGame<BigUint> = format!("fibonacci:{}", power(45)).parse().unwrap();
    let mut board = game.board(&[power(49)]).unwrap();
    board.set_max_take(power(48)).unwrap();
    let lost = Vec::from_iter(board.p_positions().take(4).map(|heap| heap.unwrap().remove(0)));
    assert_eq!([&lost[2] - &lost[1], &lost[3] - &lost[2]], [1001u16.into(), 1001u16.into()]);
}

#[test]
fn small_positions_of_all_codes() {
    check_codes(codes(), 18, 30_000_000);
}

/// A separate program gave these.
#[test]
fn long_partial_quotients() {
    assert_eq!(size(&solved("0.776", 9000)), (528, 5));
    assert_eq!(size(&solved("0.414", 9000)), (1032, 3));
}

#[test]
fn the_survey_solves_237_codes() {
    let is_solved = |code: &String| empty(code).with_max_steps(60_000_000).extend(u64::MAX).is_ok();
    assert!(codes().filter(is_solved).count() >= 237);
}

/// Plambeck and Siegel show that the quotient of 0.07 is infinite from heap 34.
#[test]
fn the_default_limits_leave_a_usable_table() {
    assert_eq!(check_stop("0.07", empty("0.07")), 34);
    assert!(check_stop("0.57", empty("0.57")) > 40);
}
