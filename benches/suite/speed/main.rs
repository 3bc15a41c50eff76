//! Each benchmark beside the code that a user would otherwise write. See `benches/README.md`.
//!
//! Every exact baseline is checked against the library's answers.

mod beatty;
mod boxes;
mod graphs;
mod linear;
mod nimbers;
mod octal;
mod outcomes;
mod patterns;
mod quotients;
mod solver;
mod tables;
mod values;

use std::time::Duration;

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, SamplingMode};

#[path = "../../../tests/common/boards.rs"]
mod boards;
#[path = "../shared/boards_igs.rs"]
mod boards_igs;
#[path = "../../../tests/common/texts.rs"]
mod games;
#[path = "../shared/octal_ogs.rs"]
mod octal_ogs;
#[path = "../shared/search.rs"]
mod search;
#[path = "../../../tests/common/graphs.rs"]
mod shapes;
#[path = "../shared/takes.rs"]
mod takes;

type Group<'a> = BenchmarkGroup<'a, WallTime>;

fn main() {
    let second = Duration::from_secs(1);
    let mut criterion = Criterion::default()
        .warm_up_time(second / 2)
        .measurement_time(second * 2)
        .nresamples(10_000)
        .configure_from_args();
    outcomes::all(&mut criterion);
    beatty::all(&mut criterion);
    tables::all(&mut criterion);
    octal::all(&mut criterion);
    boxes::all(&mut criterion);
    linear::all(&mut criterion);
    values::all(&mut criterion);
    graphs::all(&mut criterion);
    patterns::all(&mut criterion);
    nimbers::all(&mut criterion);
    quotients::all(&mut criterion);
    solver::all(&mut criterion);
    criterion.final_summary();
}

/// A group whose runs take too long for the usual hundred samples.
fn slow_group<'a>(criterion: &'a mut Criterion, name: &str) -> Group<'a> {
    let mut group = criterion.benchmark_group(name);
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    group
}

fn time<T>(group: &mut Group<'_>, name: &str, mut work: impl FnMut() -> T) {
    group.bench_function(name, |bencher| bencher.iter(&mut work));
}

/// The same numbers on every run.
fn random() -> fastrand::Rng {
    fastrand::Rng::with_seed(2026)
}
