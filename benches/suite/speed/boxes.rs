//! `Tabulated` and `sieve`, beside the array loops that a user would write for one game.

use std::hint::black_box;

use criterion::Criterion;
use impartial::*;

use crate::{slow_group, time};

pub fn all(criterion: &mut Criterion) {
    values(criterion);
    misere(criterion);
    sieves(criterion);
}

/// The seven ways to take equally from one, two or three heaps (Project Euler 260).
const LINES: [[u64; 3]; 7] =
    [[1, 0, 0], [0, 1, 0], [0, 0, 1], [1, 1, 0], [1, 0, 1], [0, 1, 1], [1, 1, 1]];

/// The most steps along a line that `room` allows.
fn steps(line: [u64; 3], room: [u64; 3]) -> u64 {
    (0..3).filter(|&heap| line[heap] == 1).map(|heap| room[heap]).min().unwrap()
}

fn squares_below(n: u64) -> impl Iterator<Item = u64> {
    (1..n.isqrt() + 1).map(move |k| n - k * k)
}

/// Times two ways to one answer, once `agree` has compared them.
fn race<A, B>(
    criterion: &mut Criterion,
    name: &str,
    (library, by_hand): (impl Fn() -> A, impl Fn() -> B),
    agree: impl Fn(A, B) -> bool,
) {
    assert!(agree(library(), by_hand()), "{name}");
    let group = &mut slow_group(criterion, name);
    time(group, "impartial", library);
    time(group, "loop", by_hand);
}

/// A hand-written table of values. `mark(place, values, seen)` sets `seen` to `place` at the value
/// of each option.
fn mex_loop(size: usize, mark: impl Fn(usize, &[u32], &mut [u32])) -> Vec<u32> {
    let (mut values, mut seen) = (vec![0; size], vec![u32::MAX; size + 1]);
    for place in 0..size {
        mark(place, &values, &mut seen);
        values[place] = seen.iter().position(|&at| at != place as u32).unwrap() as u32;
    }
    values
}

fn same_values<P: TablePosition, R: Rules<Position = P, Convention = NormalPlay>>(
    table: Tabulated<R>,
    values: Vec<u32>,
) -> bool {
    let limit = table.limit();
    let ours = table.positions(&limit).map(|position| table.grundy(&position).0);
    ours.eq(values.into_iter().map(u64::from))
}

fn values(criterion: &mut Criterion) {
    let library = || Tabulated::from_fn(&black_box(20_000), |&n: &u64| n.div_ceil(2)..n).unwrap();
    let by_hand = || {
        mex_loop(black_box(20_001), |n, values, seen| {
            for &value in &values[n.div_ceil(2)..n] {
                seen[value as usize] = n as u32;
            }
        })
    };
    race(criterion, "tabulated_half", (library, by_hand), same_values);

    let library = || Tabulated::from_fn(&black_box(100_000), |&n| squares_below(n)).unwrap();
    let by_hand = || {
        mex_loop(black_box(100_001), |n, values, seen| {
            for k in 1..n.isqrt() + 1 {
                seen[values[n - k * k] as usize] = n as u32;
            }
        })
    };
    race(criterion, "tabulated_squares", (library, by_hand), same_values);

    let takes = |&n: &u64| [1, 3, 4].into_iter().filter_map(move |take| n.checked_sub(take));
    let library = || Tabulated::from_fn(&black_box(1_000_000), takes).unwrap();
    let by_hand = || {
        mex_loop(black_box(1_000_001), |n, values, seen| {
            for take in [1, 3, 4] {
                if take <= n {
                    seen[values[n - take] as usize] = n as u32;
                }
            }
        })
    };
    race(criterion, "tabulated_three_takes", (library, by_hand), same_values);

    let queen = |&[x, y]: &[u64; 2]| {
        let straight = (0..x).map(move |a| [a, y]).chain((0..y).map(move |b| [x, b]));
        straight.chain((1..=x.min(y)).map(move |k| [x - k, y - k]))
    };
    let library = || Tabulated::from_fn(&black_box([300; 2]), queen).unwrap();
    let by_hand = || {
        let side = black_box(301);
        mex_loop(side * side, |place, values, seen| {
            let (x, y) = (place / side, place % side);
            for (most, stride) in [(x, side), (y, 1), (x.min(y), side + 1)] {
                for k in 1..most + 1 {
                    seen[values[place - k * stride] as usize] = place as u32;
                }
            }
        })
    };
    race(criterion, "tabulated_two_heaps", (library, by_hand), same_values);

    let equally = |&[x, y, z]: &[u64; 3]| {
        LINES.into_iter().flat_map(move |line @ [a, b, c]| {
            (1..steps(line, [x, y, z]) + 1).map(move |k| [x - a * k, y - b * k, z - c * k])
        })
    };
    let library = || Tabulated::from_fn(&black_box([60; 3]), equally).unwrap();
    let by_hand = || {
        let side = black_box(61);
        mex_loop(side * side * side, |place, values, seen| {
            let heaps = [place / side / side, place / side % side, place % side];
            for line @ [a, b, c] in LINES {
                let stride = (a as usize * side + b as usize) * side + c as usize;
                for k in 1..steps(line, heaps.map(|heap| heap as u64)) as usize + 1 {
                    seen[values[place - k * stride] as usize] = place as u32;
                }
            }
        })
    };
    race(criterion, "tabulated_three_heaps", (library, by_hand), same_values);
}

/// The loop stops at a position's first winning move, where the table checks every move.
fn misere(criterion: &mut Criterion) {
    let rules = Misere(Successors::new(|&n: &u64| squares_below(n)));
    let library = || Tabulated::new(rules, &black_box(100_000)).unwrap();
    let by_hand = || {
        let mut lost = vec![false; black_box(100_001)];
        for n in 1..lost.len() {
            lost[n] = !(1..n.isqrt() + 1).any(|k| lost[n - k * k]);
        }
        lost
    };
    race(criterion, "tabulated_misere", (library, by_hand), |table, lost| {
        (0..).zip(lost).all(|(n, lost)| table.outcome(&n).is_lose() == lost)
    });
}

/// A hand-written sieve. `mark(place, won)` sets the bit of each place that moves to `place`.
fn sieve_loop(size: usize, mark: impl Fn(usize, &mut [u64])) -> Vec<usize> {
    let (mut won, mut lost) = (vec![0u64; size.div_ceil(64)], Vec::new());
    for place in 0..size {
        if won[place / 64] >> (place % 64) & 1 == 0 {
            lost.push(place);
            mark(place, &mut won);
        }
    }
    lost
}

fn sieves(criterion: &mut Criterion) {
    let limit = black_box(10_000_000u64);
    let adding = |&n: &u64| (1..(limit - n).isqrt() + 1).map(move |k| n + k * k);
    let by_hand = || {
        sieve_loop(limit as usize + 1, |n, won| {
            for k in 1..(limit as usize - n).isqrt() + 1 {
                won[(n + k * k) / 64] |= 1 << ((n + k * k) % 64);
            }
        })
    };
    let library = || sieve(&limit, adding).unwrap();
    race(criterion, "sieve_squares", (library, by_hand), |ours, places| {
        ours.into_iter().eq(places.into_iter().map(|n| n as u64))
    });

    let limit = black_box(200);
    let side = limit as usize + 1;
    let place_of = |[x, y, z]: [u64; 3]| (x as usize * side + y as usize) * side + z as usize;
    let adding = |&[x, y, z]: &[u64; 3]| {
        LINES.into_iter().flat_map(move |line @ [a, b, c]| {
            let most = steps(line, [limit - x, limit - y, limit - z]);
            (1..most + 1).map(move |k| [x + a * k, y + b * k, z + c * k])
        })
    };
    let by_hand = || {
        sieve_loop(side * side * side, |place, won| {
            let room = [place / side / side, place / side % side, place % side];
            let room = room.map(|heap| limit - heap as u64);
            for line in LINES {
                let stride = place_of(line);
                for above in (1..steps(line, room) as usize + 1).map(|k| place + k * stride) {
                    won[above / 64] |= 1 << (above % 64);
                }
            }
        })
    };
    let library = || sieve(&[limit; 3], adding).unwrap();
    race(criterion, "sieve_three_heaps", (library, by_hand), |ours, places| {
        ours.into_iter().map(place_of).eq(places)
    });
}
