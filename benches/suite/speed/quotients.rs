//! Misère quotients, and misère positions by quotient and on a board, beside the same by search.

use std::collections::HashMap;
use std::hint::black_box;

use criterion::Criterion;
use impartial::{AnyGame, Game, Misere, Octal, Solver};

use crate::{slow_group, time};

pub fn all(criterion: &mut Criterion) {
    proofs(criterion);
    queries(criterion);
    boards(criterion);
}

fn proofs(criterion: &mut Criterion) {
    let mut group = slow_group(criterion, "quotient");
    for (name, code, limit, order) in [
        ("0.77", "0.77", u64::MAX, 40),
        ("0.156", "0.156", u64::MAX, 34),
        ("0.644", "0.644", u64::MAX, 172),
        ("0.4107", "0.4107", u64::MAX, 506),
        ("0.07_to_33", "0.07", 33, 638),
        ("0.414_to_9000", "0.414", 9000, 1032),
    ] {
        let rules = Octal::new(code).unwrap();
        time(&mut group, name, || {
            assert_eq!(rules.solve_misere(limit).unwrap().quotient().order(), order)
        });
    }
}

fn queries(criterion: &mut Criterion) {
    let kayles = Octal::kayles().solve_misere(1000).unwrap();
    let mut group = slow_group(criterion, "misere_kayles");
    let first_win = Some(kayles.winning_move(&[40]).expect("heap 40 wins"));
    time(&mut group, "heap_40/quotient", || {
        assert_eq!(Octal::kayles().solve_misere(40).unwrap().winning_move(&[40]), first_win);
    });
    time(&mut group, "heap_40/search", || {
        assert_eq!(Solver::new(Misere(Octal::kayles())).winning_move(&[40]), first_win);
    });
    time(&mut group, "heap_10^18/winning_move", || {
        kayles.winning_move(black_box(&[10u64.pow(18)]))
    });
}

/// Plain memoized search of misère 0.07, on the sorted heaps that have a move.
fn loses(heaps: Vec<u8>, memo: &mut HashMap<Vec<u8>, bool>) -> bool {
    if let Some(&known) = memo.get(&heaps) {
        return known;
    }
    let rows = heaps.iter().enumerate();
    let mut moves =
        rows.flat_map(|(at, &heap)| (0..heap / 2).map(move |left| (at, left))).peekable();
    let lost = moves.peek().is_some()
        && !moves.any(|(at, left)| {
            let mut option = heaps.clone();
            let right = option.remove(at) - 2 - left;
            option.extend([left, right].into_iter().filter(|&heap| heap >= 2));
            option.sort_unstable();
            loses(option, memo)
        });
    memo.insert(heaps, lost);
    lost
}

/// One outcome from a new board, so with the proof of its quotient.
fn boards(criterion: &mut Criterion) {
    let game: AnyGame = "misere dawsons-kayles".parse().unwrap();
    let on_board = |heap: u64| game.board(&[heap]).unwrap().outcome().unwrap().is_lose();
    let mut group = slow_group(criterion, "misere_dawsons_kayles");
    for heap in [80, 110, 120] {
        time(&mut group, &format!("{heap}/board"), || on_board(heap));
    }
    let expected = on_board(80);
    time(&mut group, "80/search", || assert_eq!(loses(vec![80], &mut HashMap::new()), expected));
}
