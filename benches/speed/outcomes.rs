//! Outcomes and P-positions by closed form. Half of the inputs are P-positions.

use std::hint::black_box;

use criterion::{Criterion, Throughput};
use impartial::*;

use crate::{Group, random, slow_group, time};

pub fn all(criterion: &mut Criterion) {
    wythoff(criterion);
    big_wythoff(criterion);
    heaps(criterion);
    p_positions(criterion);
}

fn losses<P>(positions: &[P], loses: impl Fn(&P) -> bool) -> usize {
    black_box(positions).iter().filter(|position| loses(position)).count()
}

/// Times the library and an exact baseline, once they agree.
fn race<P>(
    group: &mut Group<'_>,
    positions: &[P],
    library: impl Fn(&P) -> Outcome,
    (name, baseline): (&str, impl Fn(&P) -> bool),
) {
    assert!(positions.iter().all(|position| library(position).is_lose() == baseline(position)));
    group.throughput(Throughput::Elements(positions.len() as u64));
    time(group, "impartial", || losses(positions, |position| library(position).is_lose()));
    time(group, name, || losses(positions, &baseline));
}

fn wythoff(criterion: &mut Criterion) {
    let (game, mut random) = (Wythoff::new(), random());
    // Below 2^62, where 5k² still fits the baseline's u128.
    let mut pairs: Vec<[u64; 2]> =
        (0..4096).map(|_| game.pair(&random.u64(..1 << 60)).unwrap()).collect();
    pairs[..2048].fill_with(|| [random.u64(..1 << 62), random.u64(..1 << 62)]);
    pairs.iter_mut().for_each(|pair| random.shuffle(pair));
    random.shuffle(&mut pairs);

    let by_root = |&[x, y]: &[u64; 2]| {
        let k = u128::from(x.abs_diff(y));
        (k + (5 * k * k).isqrt()) / 2 == x.min(y).into()
    };
    let phi = (1.0 + 5f64.sqrt()) / 2.0;
    let mut group = criterion.benchmark_group("wythoff_u64");
    race(&mut group, &pairs, |pair| game.outcome(pair), ("isqrt", by_root));
    time(&mut group, "f64", || {
        losses(&pairs, |&[x, y]| (x.abs_diff(y) as f64 * phi) as u64 == x.min(y))
    });
}

fn big_wythoff(criterion: &mut Criterion) {
    let (game, mut random) = (Wythoff::<BigUint>::generic(), random());
    let mut number = || (0..10_000).map(|_| random.digit(10)).collect::<String>().parse().unwrap();
    let losing: Vec<_> = (0..4).map(|_| game.pair(&number()).unwrap()).collect();
    let any: Vec<_> = (0..4).map(|_| [number(), number()]).collect();
    let by_root = |[x, y]: &[BigUint; 2]| {
        let k = x.max(y) - x.min(y);
        ((&k * &k * 5u8).sqrt() + k) >> 1 == *x.min(y)
    };
    for (name, pairs) in [("wythoff_big_losing", losing), ("wythoff_big_random", any)] {
        race(
            &mut slow_group(criterion, name),
            &pairs,
            |pair| game.outcome(pair),
            ("isqrt", by_root),
        );
    }
}

fn heaps(criterion: &mut Criterion) {
    fn won_and_lost<G: Game<Position = [u64]>>(game: G) -> [Vec<u64>; 2] {
        let mut random = random();
        let won: Vec<u64> = (0..1_000_000).map(|_| random.u64(..)).collect();
        let lost = game.after(&won, &game.winning_move(&won).unwrap()).unwrap();
        [won, lost]
    }
    let by_xor = |heaps: &Vec<u64>| heaps.iter().fold(0, |sum, heap| sum ^ heap) == 0;
    let nim = Nim::new();
    race(
        &mut criterion.benchmark_group("nim"),
        &won_and_lost(nim),
        |heaps| nim.outcome(heaps),
        ("loop", by_xor),
    );

    // Both sides learn the largest take at run time, as a program that reads it does.
    let max_take = black_box(10);
    let (matches, bash) = (Matches::new(max_take), Bash::new(max_take));
    let by_loop = |heaps: &Vec<u64>| {
        let residues = heaps.iter().map(|heap| heap % (max_take + 1));
        let (sum, any) =
            residues.fold((0, 0), |(sum, any), residue| (sum ^ residue, any | residue));
        sum == u64::from(any <= 1)
    };
    race(
        &mut criterion.benchmark_group("matches"),
        &won_and_lost(matches),
        |heaps| matches.outcome(heaps),
        ("loop", by_loop),
    );

    let mut random = random();
    let heaps: Vec<u64> = (0..4096)
        .map(|_| random.u64(..1 << 60) * (max_take + 1) + u64::from(random.bool()))
        .collect();
    let by_remainder = |heap: &u64| heap.is_multiple_of(max_take + 1);
    race(
        &mut criterion.benchmark_group("bash"),
        &heaps,
        |heap| bash.outcome(heap),
        ("loop", by_remainder),
    );
}

fn p_positions(criterion: &mut Criterion) {
    fn list<G: Game>(group: &mut Group<'_>, name: &str, game: G, limit: &G::Position) {
        group.throughput(Throughput::Elements(game.p_positions(limit).count() as u64));
        time(group, name, || game.p_positions(black_box(limit)).map(black_box).count());
    }
    let group = &mut slow_group(criterion, "p_positions");
    for n in [100_000, 1_000_000] {
        list(group, &format!("bash/{n}"), Bash::new(10), &n);
        list(group, &format!("wythoff/{n}"), Wythoff::new(), &[n, n]);
        list(group, &format!("nim/{n}"), Nim::new(), &[n, n]);
        list(group, &format!("matches/{n}"), Matches::new(3), &[n, 7]);
    }
}
