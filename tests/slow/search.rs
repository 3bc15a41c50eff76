//! Searches and boxes at the size of their default limits.

use impartial::*;

use crate::common::any::board;
use crate::common::boards::{Cram, chomp, chomp_bar, cram_board};
use crate::common::erased::erased;
use crate::common::steady::check_used_boards;
use crate::common::{euler_260, take_one_or_two};

/// Asked on Codeforces; computed.
#[test]
fn take_at_most_half() {
    let table = Tabulated::from_fn(&50_000, |&n: &u64| n.div_ceil(2)..n).unwrap();
    assert_eq!(table.grundy(&50_000), Nimber(25_000));
}

/// OEIS A030193; computed.
#[test]
fn take_a_square() {
    let limit = 10_000_000;
    let lost = sieve(&limit, |&n: &u64| (1..=(limit - n).isqrt()).map(move |k| n + k * k)).unwrap();
    assert_eq!((lost.len(), lost[61_299]), (69_489, 8_388_562));
}

/// Project Euler 260; computed.
#[test]
fn three_large_heaps_taken_equally() {
    assert_eq!(euler_260(300), 4_520_336);
}

/// The problem's own size.
#[test]
#[ignore = "takes minutes: run with --release and --ignored"]
fn a_billion_positions_of_three_heaps() {
    assert_eq!(euler_260(1000), 167_542_057);
}

#[test]
fn the_default_budget_holds_a_million_boards() {
    let board = || vec![Some(true); 64];
    let solver =
        Solver::from_fn(erased(|(n, _): &(u32, _)| n.checked_sub(1).map(|n| (n, board()))));
    assert_eq!(solver.checked_outcome(&(1_000_000, board())), Ok(Outcome::Lose));
}

/// The values are those of `igs`.
#[test]
fn larger_boards_have_their_known_values() {
    for (rows, columns, value) in [(5, 7, 1), (6, 6, 0), (5, 8, 1)] {
        assert_eq!(Solver::new(Cram).grundy(&cram_board(rows, columns)), Nimber(value));
    }
    for (side, value) in [(10, 19), (12, 41)] {
        assert_eq!(
            Solver::from_fn(erased(chomp)).grundy(&chomp_bar(side, side as u8)),
            Nimber(value)
        );
    }
}

#[test]
fn the_default_budget_allows_ten_million_moves_and_stops_an_endless_climb() {
    assert_eq!(Solver::from_fn(erased(take_one_or_two)).grundy(&10_000_000), Nimber(1));
    assert_eq!(Solver::new(Misere(Bash::new(3))).outcome(&10_000_001), Outcome::Lose);
    let climb = Solver::from_fn(erased(|&n: &u64| [n + 1])).checked_outcome(&0);
    assert!(matches!(climb, Err(QueryError::TooManyPositions { .. })));
}

/// Only a budget of this size lets the pruning search start.
#[test]
fn a_used_board_with_a_large_budget_answers_all_that_a_fresh_one_does() {
    check_used_boards(30, 1000..100_000);
}

#[test]
fn the_search_for_a_period_is_bounded_by_its_work() {
    let end = |board: &Board| match board.outcome() {
        Err(QueryError::Limit(LimitError::PastTable { limit, .. })) => limit,
        other => panic!("{other:?}"),
    };
    let far = [10u64.pow(18)];
    let dense = board("octal:0.007", &far);
    let default = end(&dense);
    assert!((50_000..250_000).contains(&default), "{default}");
    assert_eq!(end(&dense.with_max_heap(default + 2000)), default + 2000);
    assert!(board("octal:0.16", &far).outcome().is_ok());

    let squares: Vec<String> = (1..=3000u64).map(|root| (root * root).to_string()).collect();
    assert!(end(&board(&format!("subtraction:{}", squares.join(",")), &far)) < 4_000_000);
}
