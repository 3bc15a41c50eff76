//! Octal games, beside the `ogs` crate.

use criterion::Criterion;
use impartial::{Nimber, Octal};
use ogs::{NaiveSolver, RC2Solver, RCSolver, Solver};

use crate::{slow_group, time};

/// The values of `ogs`, by one of its solvers.
fn peer(solver: &str, code: &str, count: usize) -> Vec<u16> {
    let game = code.parse().unwrap();
    match solver {
        "rc_true" => RCSolver::<true>::new(game).take(count).collect(),
        "rc_false" => RCSolver::<false>::new(game).take(count).collect(),
        "rc2_true" => RC2Solver::<true>::new(game).take(count).collect(),
        "rc2_false" => RC2Solver::<false>::new(game).take(count).collect(),
        _ => <NaiveSolver>::new(game).take(count).collect(),
    }
}

pub fn all(criterion: &mut Criterion) {
    // To check that the solver named below is the fastest, set this to another.
    let chosen = std::env::var("OGS_SOLVER").ok();
    // For a period, the count is the least that proves it, and only `ogs` is told so.
    for (code, count, limit, fastest) in [
        ("0.161", 1_000_000, 999_999, "rc_false"),
        ("0.16", 509_622, 30_000_000, "rc_false"),
        ("0.56", 653_570, 30_000_000, "rc_true"),
        ("0.127", 93_167, 30_000_000, "rc2_true"),
        ("0.354", 20_126_195, 30_000_000, "rc_true"),
        ("0.6", 300_000, 299_999, "rc2_true"),
        ("0.007", 70_000, 69_999, "naive"),
    ] {
        let solve = || Octal::new(code).unwrap().solve(limit).unwrap();
        let solver = chosen.as_deref().unwrap_or(fastest);
        let mut group = slow_group(criterion, &format!("octal/{code}"));
        time(&mut group, "impartial", solve);
        let mut values = None;
        time(&mut group, &format!("ogs_{solver}"), || values = Some(peer(solver, code, count)));
        // A filter on the command line may have skipped the peer.
        if let Some(values) = values {
            assert!(solve().values().take(count).eq(values.into_iter().map(u64::from).map(Nimber)));
        }
    }
    time(&mut slow_group(criterion, "octal/grundy"), "impartial", || {
        Octal::grundys_game().solve(1_000_000)
    });
}
