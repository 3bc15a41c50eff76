//! Misère quotients, and a misère position by quotient beside the same by search.

use std::hint::black_box;

use criterion::Criterion;
use impartial::{Game, Misere, Octal, Solver};

use crate::{slow_group, time};

pub fn all(criterion: &mut Criterion) {
    proofs(criterion);
    queries(criterion);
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
