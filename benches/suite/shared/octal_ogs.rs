//! Octal games as the `ogs` crate solves them.

use ogs::{NaiveSolver, RC2Solver, RCSolver, Solver};

/// Each game's code, the heaps that `ogs` is asked for, the limit that `impartial` is given, and
/// the fastest solver of `ogs`. For a period, the count is the least that proves it.
pub const GAMES: [(&str, usize, u64, &str); 7] = [
    ("0.161", 1_000_000, 999_999, "rc_false"),
    ("0.16", 509_622, 30_000_000, "rc_false"),
    ("0.56", 653_570, 30_000_000, "rc_true"),
    ("0.127", 93_167, 30_000_000, "rc2_true"),
    ("0.354", 20_126_195, 30_000_000, "rc_true"),
    ("0.6", 300_000, 299_999, "rc2_true"),
    ("0.007", 70_000, 69_999, "naive"),
];

/// The values of the first `count` heaps, by one of the solvers.
pub fn values(solver: &str, code: &str, count: usize) -> Vec<u16> {
    let game = code.parse().unwrap();
    match solver {
        "rc_true" => RCSolver::<true>::new(game).take(count).collect(),
        "rc_false" => RCSolver::<false>::new(game).take(count).collect(),
        "rc2_true" => RC2Solver::<true>::new(game).take(count).collect(),
        "rc2_false" => RC2Solver::<false>::new(game).take(count).collect(),
        _ => <NaiveSolver>::new(game).take(count).collect(),
    }
}
