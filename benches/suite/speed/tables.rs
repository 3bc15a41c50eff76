//! The tables, each at two sizes.

use std::hint::black_box;

use criterion::Criterion;
use impartial::{Game, Grundy, Subtraction, WythoffTable};

use crate::search::on_deep_stack;
use crate::takes::hundred_takes;
use crate::{slow_group, time};

pub fn all(criterion: &mut Criterion) {
    for limit in [1_000_000, 10_000_000] {
        subtraction(criterion, limit);
    }
    let by_table = |last: u64| WythoffTable::new([last; 2]).unwrap().grundy(&[last; 2]).0;
    race(
        criterion,
        "wythoff_table/1000",
        || by_table(black_box(999)),
        || wythoff_by_mex(black_box(1000)),
    );
    time(&mut slow_group(criterion, "wythoff_table/3162"), "impartial", || {
        by_table(black_box(3161))
    });
}

/// Times the library beside a baseline, which must give the same answer.
pub fn race(
    criterion: &mut Criterion,
    name: &str,
    library: impl Fn() -> u64 + Sync,
    baseline: impl Fn() -> u64 + Sync,
) {
    let mut group = slow_group(criterion, name);
    time(&mut group, "impartial", || on_deep_stack(&library));
    group.bench_function("baseline", |bencher| {
        let expected = library();
        bencher.iter(|| assert_eq!(on_deep_stack(&baseline), expected));
    });
}

fn subtraction(criterion: &mut Criterion, limit: u64) {
    let takes = hundred_takes();
    let table = || {
        Subtraction::with_limit(black_box(&takes).iter().map(|&take| take as u64), limit).unwrap()
    };
    let by_values = || {
        let (mut values, mut option_of) = (vec![0u8; limit as usize + 1], [0; 256]);
        for heap in 1..values.len() {
            for take in black_box(&takes).iter().take_while(|&&take| take <= heap) {
                option_of[usize::from(values[heap - take])] = heap;
            }
            values[heap] = option_of.iter().take_while(|&&marked| marked == heap).count() as u8;
        }
        values
    };
    // CSES 1729 asks only who wins.
    let by_outcomes = || {
        let mut wins = vec![false; limit as usize + 1];
        for heap in 1..wins.len() {
            wins[heap] = black_box(&takes)
                .iter()
                .take_while(|&&take| take <= heap)
                .any(|take| !wins[heap - take]);
        }
        wins
    };
    let mut group = slow_group(criterion, &format!("subtraction/{limit}"));
    group.bench_function("impartial", |bencher| {
        bencher.iter(table);
    });
    group.bench_function("value_loop", |bencher| {
        let game = table();
        bencher.iter(|| assert_eq!(u64::from(by_values()[limit as usize]), game.grundy(&limit).0));
    });
    group.bench_function("outcome_loop", |bencher| {
        let game = table();
        bencher.iter(|| assert_eq!(by_outcomes()[limit as usize], game.outcome(&limit).is_win()));
    });
}

fn wythoff_by_mex(size: usize) -> u64 {
    let (mut values, mut option_of) = (vec![0u16; size * size], vec![0; 2 * size]);
    for cell in 1..size * size {
        let (x, y) = (cell / size, cell % size);
        for (step, most) in [(size, x), (1, y), (size + 1, x.min(y))] {
            for take in 1..most + 1 {
                option_of[usize::from(values[cell - take * step])] = cell;
            }
        }
        values[cell] = option_of.iter().take_while(|&&marked| marked == cell).count() as u16;
    }
    values[size * size - 1].into()
}
