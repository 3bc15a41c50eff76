//! The solver beside plain recursion and beside `igs`, and games with draws.

use std::hint::black_box;
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use criterion::Criterion;
use impartial::{AnyGame, BigUint, Game, Grundy, Loopy, Misere, Nim, QueryError, Solver};

use crate::boards::{Cram, chomp, chomp_bar, cram_board};
use crate::search::{
    CRAM, ONE_HEAP, THREE_HEAPS, by_recursion, by_solver, cram, one_heap, three_heaps,
};
use crate::tables::race;
use crate::{boards_igs, random, slow_group, time};

pub fn all(criterion: &mut Criterion) {
    beside_recursion(criterion);
    beside_igs(criterion);
    watched(criterion);
    misere_nim(criterion);
    extras(criterion);
    for heap in ONE_HEAP {
        // Take a square, or add 1 to an even heap.
        let options = |&n: &u64| one_heap(&n).chain((n > 0 && n % 2 == 0).then_some(n + 1));
        time(&mut slow_group(criterion, &format!("loopy/{heap}")), "impartial", || {
            Loopy::from_fn(black_box(&heap), options).unwrap().verdict(&heap)
        });
    }
}

fn misere_nim(criterion: &mut Criterion) {
    let nim = || Solver::new(Misere(Nim::new()));
    let group = &mut slow_group(criterion, "solver_misere_nim");
    time(group, "outcome", || nim().outcome(black_box(&[15; 5])));
    time(group, "winning_moves", || nim().winning_moves(black_box(&[15; 5])).count());
}

/// One value with no callback, and with one that reads the clock and stops it every 16 ms.
fn watched(criterion: &mut Criterion) {
    let (start, group) = (THREE_HEAPS[1], &mut slow_group(criterion, "solver_slices"));
    let expected = by_solver(start, three_heaps);
    time(group, "whole", || by_solver(start, three_heaps));
    time(group, "16_ms", || {
        let slice = Arc::new(Mutex::new(Instant::now()));
        let solver = Solver::from_fn(three_heaps).with_progress(move |_| {
            let mut slice = slice.lock().unwrap();
            if slice.elapsed() < Duration::from_millis(16) {
                return ControlFlow::Continue(());
            }
            *slice = Instant::now();
            ControlFlow::Break(())
        });
        while solver.checked_grundy(&start) == Err(QueryError::Stopped) {}
        assert_eq!(solver.grundy(&start).0, expected);
    });
}

fn beside_recursion(criterion: &mut Criterion) {
    for start in ONE_HEAP {
        race(
            criterion,
            &format!("solver_one_heap/{start}"),
            || by_solver(start, one_heap),
            || by_recursion(start, one_heap),
        );
    }
    for start in THREE_HEAPS {
        let name = format!("solver_three_heaps/{}", start[0]);
        race(
            criterion,
            &name,
            || by_solver(start, three_heaps),
            || by_recursion(start, three_heaps),
        );
    }
    for start in CRAM {
        let name = format!("solver_cram/{}", start.count_ones());
        race(criterion, &name, || by_solver(start, cram), || by_recursion(start, cram));
    }
}

fn beside_igs(criterion: &mut Criterion) {
    for (rows, columns) in [(5, 7), (5, 8)] {
        let board = cram_board(rows, columns);
        race(
            criterion,
            &format!("igs_cram_value/{rows}x{columns}"),
            || Solver::new(Cram).grundy(black_box(&board)).0,
            || boards_igs::cram_value(black_box(board)),
        );
    }
    time(&mut slow_group(criterion, "igs_cram_value/5x8_in_24_mb"), "impartial", || {
        Solver::new(Cram).with_max_memory(24_000_000).grundy(black_box(&cram_board(5, 8)))
    });
    let bar = chomp_bar(11, 13);
    race(
        criterion,
        "igs_chomp_outcome/11x13",
        || Solver::from_fn(chomp).outcome(black_box(&bar)).is_lose().into(),
        || boards_igs::chomp_loses(black_box(bar)).into(),
    );
    let bar = chomp_bar(10, 10);
    race(
        criterion,
        "igs_chomp_value/10x10",
        || by_solver(black_box(bar), chomp),
        || boards_igs::chomp_value(black_box(bar)),
    );
}

/// The turns left and the value, as `solve` asks for them on each row of a file.
fn extras(criterion: &mut Criterion) {
    let game: AnyGame<BigUint> = "moore:2".parse().unwrap();
    for heaps in 3..=5 {
        let mut random = random();
        let rows = [(); 200].map(|()| Vec::from_iter((0..heaps).map(|_| random.u8(..30).into())));
        time(&mut slow_group(criterion, "extras/moore"), &heaps.to_string(), || {
            let mut board = game.board(&[]).unwrap();
            rows.each_ref().map(|row| {
                board.set_heaps(row).unwrap();
                (board.turns_left(), board.grundy())
            })
        });
    }
}
