//! Rules as text: the way to a proof, and the questions after it.

use std::cell::LazyCell;
use std::hint::black_box;

use criterion::Criterion;
use impartial::*;

use crate::games::{LARGE, LAWS, MAHARAJA, ROWS, WIDER, WYTHOFF};
use crate::outcomes::{by_root, race};
use crate::{random, slow_group, time};

const N: u64 = 10u64.pow(18);

pub fn all(criterion: &mut Criterion) {
    for (name, text, is_misere, ..) in ROWS {
        if is_misere {
            row(criterion, name, text, Linear::solve_misere);
        } else {
            row(criterion, name, text, Linear::solve);
        }
    }
    for (name, text, _) in WIDER.into_iter().chain(LARGE) {
        row(criterion, name, text, Linear::solve);
    }
    time(&mut slow_group(criterion, "linear/maharaja"), "no_proof", || {
        MAHARAJA.parse::<Linear>().unwrap().solve().unwrap_err()
    });

    tables(criterion);
    laws(criterion);

    let game = WYTHOFF.parse::<Linear>().unwrap().solve().unwrap();
    outcomes(criterion, &game);
    long_numbers(criterion, &game.into_width());
}

fn row<C: Convention>(
    criterion: &mut Criterion,
    name: &str,
    text: &str,
    solve: fn(&Linear) -> Result<LinearSolution<u64, C>, QueryError>,
) {
    let (rules, mut random) = (text.parse().unwrap(), random());
    let (game, limit) = (solve(&rules).unwrap(), vec![N; rules.heaps()]);
    let mut heaps = std::iter::repeat_with(|| limit.iter().map(|_| random.u64(N / 2..N)).collect());
    let won: Vec<u64> = heaps.find(|heaps: &Vec<u64>| game.outcome(heaps).is_win()).unwrap();

    let group = &mut slow_group(criterion, &format!("linear/{name}"));
    time(group, "solve", || solve(&text.parse().unwrap()).unwrap());
    time(group, "count", || game.count_p_positions(black_box(&limit)));
    time(group, "first_move", || game.winning_move(black_box(&won)).unwrap());
    if limit.len() == 6 {
        time(group, "first_100_losses", || game.p_positions(black_box(&won)).take(100).last());
    }
}

fn laws(criterion: &mut Criterion) {
    for (name, text, law) in LAWS {
        let (rules, group) =
            (text.parse::<Linear>().unwrap(), &mut slow_group(criterion, &format!("law/{name}")));
        time(group, "prove", || rules.prove(&law.parse().unwrap()).unwrap());
        let game = LazyCell::new(|| rules.solve().unwrap());
        time(group, "find", || game.law());
    }
}

/// A losing position is the slowest, as all its digits are read.
fn outcomes(criterion: &mut Criterion, game: &LinearSolution) {
    let mut random = random();
    let mut pair = || Wythoff::new().pair(&random.u64(N / 4..N / 2)).unwrap();
    let losing: Vec<_> = (0..4096).map(|_| pair()).collect();
    let any: Vec<_> = (0..4096).map(|_| [pair()[0], pair()[1]]).collect();
    for (name, pairs) in [("linear/outcome_losing", losing), ("linear/outcome_random", any)] {
        let group = &mut criterion.benchmark_group(name);
        race(group, &pairs, |pair| game.outcome(pair), ("isqrt", by_root));
    }
    let mut list = game.p_positions(&[N, N]);
    time(&mut criterion.benchmark_group("linear/p_positions"), "next", || list.next().unwrap());
}

fn long_numbers(criterion: &mut Criterion, game: &LinearSolution<BigUint>) {
    for digits in [1000, 10_000] {
        let lost = Wythoff::generic().pair(&BigUint::from(10u8).pow(digits)).unwrap();
        let won = [lost[0].clone(), &lost[1] * 2u8];
        let group = &mut slow_group(criterion, &format!("linear/digits/{digits}"));
        time(group, "zeckendorf", || {
            lost.clone().map(|heap| Zeckendorf::generic(heap).to_string())
        });
        time(group, "outcome", || assert!(game.outcome(&lost).is_lose()));
        time(group, "count", || game.count_p_positions(&lost));
        time(group, "first_move", || game.winning_move(&won).unwrap());
    }
}

/// Each time is that of a new board, and so includes the short try at a proof.
fn tables(criterion: &mut Criterion) {
    let game: AnyGame = MAHARAJA.parse().unwrap();
    let group = &mut slow_group(criterion, "linear/table");
    for heaps in [[1000, 1600], [10_000, 16_000]] {
        time(group, &format!("wins/{}", heaps[0]), || {
            game.board(&heaps).unwrap().winning_moves().collect::<Result<Vec<_>, _>>().unwrap()
        });
    }
    time(group, "value/500", || game.board(&[500, 500]).unwrap().grundy().unwrap().unwrap());
}
