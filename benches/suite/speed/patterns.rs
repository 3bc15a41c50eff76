//! Patterns in long tables, and a count modulo a number.

use criterion::Criterion;
use impartial::{Nimber, Octal, Pattern, count_losing_tuples};

use crate::{slow_group, time};

pub fn all(criterion: &mut Criterion) {
    guesses(criterion);
    let (group, counts) = (&mut slow_group(criterion, "coprime_nim"), coprime_counts(10_000_000));
    time(group, "count", || {
        assert_eq!(count_losing_tuples(&counts, 10_000_000, 1_000_000_007), Ok(994_345_168));
    });
}

fn guesses(criterion: &mut Criterion) {
    let periodic = Octal::new("0.16").unwrap().solve(1_000_000).unwrap();
    for length in [2_000_000, 20_000_000] {
        let one_at = |odd: usize| (0..length).map(|heap| Nimber((heap == odd).into())).collect();
        let group = &mut slow_group(criterion, &format!("pattern/{length}"));
        for (name, values, modulus) in [
            ("0.16", Vec::from_iter(periodic.values().take(length)), Some(149_459)),
            (
                "halving",
                (0..length as u64).map(|n| Nimber(n >> (n.trailing_ones() + 1))).collect(),
                Some(2),
            ),
            ("early_one", one_at(length / 100), Some(1)),
            ("late_one", one_at(length / 2), None),
        ] {
            time(group, name, || {
                let pattern = Pattern::guess(values.iter().copied());
                assert_eq!(pattern.map(|pattern| pattern.modulus()), modulus);
            });
        }
    }
}

/// Project Euler 560: take an amount coprime to the heap. An even heap has value 0, heap 1 has 1,
/// and any other the rank of its least prime factor. These are the counts for heaps 1 to n − 1.
fn coprime_counts(n: usize) -> Vec<u64> {
    let (mut counts, mut is_counted) = (vec![(n as u64 - 1) / 2, 1], vec![false; n]);
    for prime in (3..n).step_by(2) {
        if !is_counted[prime] {
            let multiples = is_counted[prime..].iter_mut().step_by(2 * prime);
            counts.push(multiples.map(|seen| u64::from(!std::mem::replace(seen, true))).sum());
        }
    }
    counts
}
