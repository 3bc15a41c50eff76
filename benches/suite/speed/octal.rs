//! Octal games, beside the `ogs` crate.

use criterion::Criterion;
use impartial::{Nimber, Octal};

use crate::{octal_ogs, slow_group, time};

pub fn all(criterion: &mut Criterion) {
    // To check that the solver named below is the fastest, set this to another.
    let chosen = std::env::var("OGS_SOLVER").ok();
    for (code, count, limit, fastest) in octal_ogs::GAMES {
        let solve = || Octal::new(code).unwrap().solve(limit).unwrap();
        let solver = chosen.as_deref().unwrap_or(fastest);
        let mut group = slow_group(criterion, &format!("octal/{code}"));
        time(&mut group, "impartial", solve);
        let mut values = None;
        time(&mut group, &format!("ogs_{solver}"), || {
            values = Some(octal_ogs::values(solver, code, count))
        });
        // A filter on the command line may have skipped the peer.
        if let Some(values) = values {
            assert!(solve().values().take(count).eq(values.into_iter().map(u64::from).map(Nimber)));
        }
    }
    time(&mut slow_group(criterion, "octal/grundy"), "impartial", || {
        Octal::grundys_game().solve(1_000_000)
    });
    let group = &mut slow_group(criterion, "octal/0.6_far");
    let start = || Octal::new("0.6").unwrap().solve(0).unwrap();
    time(group, "one_thread", || start().extend(3_000_000).unwrap());
    #[cfg(feature = "std")]
    time(group, "two_threads", || start().with_max_threads(2).extend(3_000_000).unwrap());
}
