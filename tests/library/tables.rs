//! Tables against the plain mex, and what happens at their limits.

use std::ops::ControlFlow;

use impartial::*;

use crate::common::*;
use crate::widths::check;

pub fn least_absent(values: impl Iterator<Item = u64>) -> u64 {
    let mut present = Vec::new();
    for value in values {
        if value as usize >= present.len() {
            present.resize(value as usize + 1, false);
        }
        present[value as usize] = true;
    }
    present.iter().take_while(|&&is_present| is_present).count() as u64
}

fn plain_values(takes: &[u64], length: u64) -> Vec<u64> {
    (0..length).fold(Vec::new(), |mut values, heap| {
        let options =
            takes.iter().filter_map(|&take| Some(values[heap.checked_sub(take)? as usize]));
        values.push(least_absent(options));
        values
    })
}

#[test]
fn subtraction_values_and_periods_match_the_plain_mex() {
    fn matches(takes: Vec<u8>) {
        let takes: Vec<u64> = takes.iter().map(|take| u64::from(take % 45 + 1)).collect();
        let (game, values) =
            (Subtraction::with_limit(takes.clone(), 1500).unwrap(), plain_values(&takes, 4000));
        let known = if game.period().is_ok() { 4000 } else { 1501 };
        assert!(
            (0..known)
                .map(|heap| game.grundy(&heap).0)
                .eq(values[..known as usize].iter().copied())
        );
        if let Ok(Period { length, preperiod }) = game.period() {
            let holds = |from: u64, shift: u64| {
                (from..4000 - shift).all(|n| values[n as usize] == values[(n + shift) as usize])
            };
            assert!(holds(preperiod, length) && (preperiod == 0 || !holds(preperiod - 1, length)));
            assert!((1..length).all(|shorter| !holds(preperiod, shorter)));
        }
    }
    check(matches as fn(_));
}

#[test]
fn subtraction_values_cross_every_set_width() {
    let takes: Vec<u64> = (1..=300).filter(|take| take % 197 != 0).collect();
    let (game, values) =
        (Subtraction::infinite(takes.clone(), 2000).unwrap(), plain_values(&takes, 2001));
    assert!(values.iter().any(|&value| value > 128));
    assert!((0..=2000).map(|heap| game.grundy(&heap).0).eq(values));
}

#[test]
fn order_and_repeats_of_takes_do_not_matter() {
    assert_eq!(Subtraction::new([4, 1, 3, 1]), Subtraction::new([1, 3, 4]));
    assert_eq!(Subtraction::new([]).unwrap().best_move(&u64::MAX), None);
}

#[test]
fn wythoff_values_match_the_plain_mex() {
    for [width, height] in [[70, 70], [10, 700], [140, 129], [0, 300], [300, 1], [0, 0]] {
        let table = WythoffTable::new([width, height]).unwrap();
        let value = |x, y| table.grundy(&[x, y]).0;
        for [x, y] in Wythoff::new().positions(&[width, height]) {
            let options = (0..x).map(|a| value(a, y)).chain((0..y).map(|b| value(x, b)));
            assert_eq!(
                value(x, y),
                least_absent(options.chain((1..=x.min(y)).map(|n| value(x - n, y - n))))
            );
        }
    }
}

#[test]
fn a_limit_is_an_error_or_a_panic_with_the_same_message() {
    let game = Subtraction::with_limit([2, 10u64.pow(18)], 100).unwrap();
    assert_eq!(game.period(), Err(LimitError::PeriodNotProved { limit: 100 }));
    assert_eq!(game.checked_grundy(&100), Ok(Nimber(0)));
    let error = game.checked_outcome(&101).unwrap_err().to_string();
    assert_eq!(panic_message(|| game.outcome(&101)), error);
    assert_eq!(panic_message(|| game.best_move(&101)), error);
    assert_eq!(panic_message(|| game.p_positions(&101).next()), error);
    assert_eq!(panic_message(|| Subtraction::squares(100).unwrap().moves(&101).count()), error);

    let table = Octal::new("0.6").unwrap().solve(100).unwrap();
    assert_eq!(table.checked_winning_move(&[3, 101]).unwrap_err().to_string(), error);
    assert_eq!(panic_message(|| table.winning_move(&[3, 101])), error);

    let table = WythoffTable::new([200, 100]).unwrap();
    assert_eq!(table.checked_best_move(&[0, 101]).unwrap_err().to_string(), error);
    assert_eq!(panic_message(|| table.winning_move(&[0, 101])), error);
}

#[test]
fn a_limit_too_large_for_memory_is_an_error_unless_a_period_comes_early() {
    for limit in [1 << 60, u64::MAX] {
        let error = LimitError::OutOfMemory { limit };
        assert_eq!(Octal::new("0.161").unwrap().solve(limit).unwrap_err(), error);
        assert_eq!(WythoffTable::new([limit, limit]), Err(error.clone()));
        assert_eq!(Subtraction::squares(limit), Err(error.clone().into()));
        assert_eq!(Subtraction::with_limit([limit / 2], limit), Err(error.into()));
        assert!(
            Octal::kayles().solve(limit).is_ok() && Subtraction::with_limit([1, 2], limit).is_ok()
        );
    }
}

#[test]
fn an_octal_table_stops_and_goes_on() {
    let rules = Octal::new("0.007").unwrap();
    let mut table = rules.solve(0).unwrap();
    let mut reports = Vec::new();
    while table.limit() < 20_000 {
        let stop = |heap| {
            reports.push(heap);
            ControlFlow::Break(())
        };
        table.extend_with(20_000, stop).unwrap();
    }
    assert!(reports.len() > 10 && reports.is_sorted());
    assert!(table.values().eq(rules.solve(20_000).unwrap().values()));
    assert!(table.values().any(|value| value > Nimber(255)));

    let kayles = Octal::kayles().solve(1000).unwrap();
    assert!(kayles.values().take(1000).eq((0..1000).map(|heap| kayles.grundy(&[heap]))));
}

#[test]
fn a_subtraction_table_stops_and_goes_on() {
    // Small values, and values past the widest set.
    for takes in [vec![1, 8, 31, 38, 39], Vec::from_iter((1..200).chain([2000]))] {
        let whole = Subtraction::with_limit(takes.clone(), 100_000).unwrap();
        let (mut table, mut stops) = (Subtraction::with_limit(takes, 0).unwrap(), 0);
        while table.period().is_err() {
            let (before, mut told) = (table.limit(), None);
            let stop = |heap| {
                told = Some(heap);
                ControlFlow::Break(())
            };
            table.extend_with(100_000, stop).unwrap();
            assert!(table.limit() > before && told.is_none_or(|heap| heap == table.limit()));
            stops += 1;
        }
        assert!(stops > 5 && table == whole, "{stops} stops: {table:?} and {whole:?}");
    }

    let mut squares = Subtraction::squares(100).unwrap();
    assert_eq!(squares.extend(100), Ok(()));
    assert_eq!(squares.extend(121), Err(LimitError::PastTable { heap: 121u8.into(), limit: 100 }));
    let mut large = Subtraction::with_limit([1, 1 << 30], 5).unwrap();
    assert_eq!(large.extend(u64::MAX), Err(LimitError::OutOfMemory { limit: u64::MAX }));
    assert_eq!(large, Subtraction::with_limit([1, 1 << 30], 5).unwrap());
}

#[test]
fn a_default_table_reaches_the_period_of_a_large_take_or_names_the_cure() {
    let huge = 10u64.pow(18);
    // The values alternate, but for a 2 at the end of each cycle of 600,001.
    let game = Subtraction::new([1, 600_000]).unwrap();
    assert_eq!(game.grundy(&huge), Nimber(huge % 600_001 % 2));
    assert_eq!(game.grundy(&(huge - huge % 600_001 - 1)), Nimber(2));

    let far = Subtraction::new([1, 10u64.pow(12)]).unwrap();
    let error = Heaps(&far).checked_outcome(&[huge]).unwrap_err().to_string();
    assert!(error.contains("`Subtraction::with_limit`"), "{error}");
    assert_eq!(panic_message(|| far.outcome(&huge)), error);
}
