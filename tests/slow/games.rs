//! Long tables, and huge heaps.

use impartial::*;

use crate::common::codes::check_values;
use crate::common::{big, check_periods};

#[test]
fn long_octal_periods_and_games_with_none_in_sight() {
    check_periods(&[
        ("0.16", 105_351, 149_459),
        ("0.56", 326_640, 144),
        ("0.354", 10_061_916, 1180),
    ]);
    let tables =
        [("0.161", 1_000_000), ("0.6", 1_000_000), ("0.007", 70_000)].map(|(code, limit)| {
            let table = Octal::new(code).unwrap().solve(limit).unwrap();
            assert_eq!(table.period(), Err(LimitError::PeriodNotProved { limit }), "{code}");
            table
        });
    assert_eq!(tables[0].values().max(), Some(Nimber(141)));
    assert_eq!(tables[0].values().position(|value| value == Nimber(141)), Some(292_364));
}

#[test]
fn longer_tables_have_the_values_of_plain_search() {
    check_values(30, 170);
}

#[test]
fn fibonacci_nim_answers_all_that_its_page_promises() {
    fn answers<N: HeapSize>(factor: N, heap: N) {
        let game = FibonacciNim::generic().with_factor(factor);
        let start = game.start(heap);
        let take = game.checked_winning_move(&start).unwrap().unwrap();
        assert_eq!(game.outcome(&game.after(&start, &take).unwrap()), Outcome::Lose);
    }
    answers(1_000_000, u128::MAX);
    answers(big(2u8), big(10u8).pow(50_000));
    answers(big(u128::MAX), big(u128::MAX) * 10_000_000u32);
    // The longest walk is allowed in big numbers too, where it takes many times as long.
    let game = FibonacciNim::generic().with_factor(big(1_000_000u32));
    assert!(game.checked_p_positions(&game.start(big(u128::MAX))).next().unwrap().is_ok());
}

#[test]
fn a_default_table_of_very_many_takes_ends() {
    assert_eq!(Subtraction::new(1..), Err(RulesError::TooManyTakes { max_takes: 1 << 26 }));
    assert_eq!(Subtraction::new(1..=1_000_000).unwrap().grundy(&50_000), Nimber(50_000));
}
