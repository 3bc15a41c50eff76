//! Terms and sums of Beatty sequences.

use std::hint::black_box;

use criterion::{Criterion, Throughput};
use impartial::{Beatty, BigUint, Quadratic};

use crate::{random, time};

const COUNT: u64 = 100_000;

fn digest(terms: impl Iterator<Item = u64>) -> u64 {
    terms.fold(0, u64::wrapping_add)
}

pub fn all(criterion: &mut Criterion) {
    for (name, [a, b, d, c]) in
        [("phi", [1, 1, 5, 2]), ("sqrt2", [0, 1, 2, 1]), ("other", [3, 2, 7, 5])]
    {
        let sequence = Beatty::new(Quadratic::new(a, b, d, c).unwrap()).unwrap();
        let slope = (a as f64 + b as f64 * (d as f64).sqrt()) / c as f64;
        let mut group = criterion.benchmark_group(format!("terms_{name}"));
        group.throughput(Throughput::Elements(COUNT));
        time(&mut group, "impartial", || digest(black_box(&sequence).iter().take(COUNT as usize)));
        time(&mut group, "f64", || {
            let slope = black_box(slope);
            digest((1..COUNT + 1).map(|n| (n as f64 * slope) as u64))
        });
        group.finish();

        let mut random = random();
        let indices: Vec<u64> = (0..4096).map(|_| random.u64(..1 << 60)).collect();
        let [a, b, d, c] = black_box([a, b, d, c]).map(|part| part as u64);
        let by_root =
            |&n: &u64| (a * n + (u128::from(b * n).pow(2) * u128::from(d)).isqrt() as u64) / c;
        assert!(indices.iter().all(|n| sequence.term(n) == Some(by_root(n))));
        let mut group = criterion.benchmark_group(format!("term_{name}"));
        group.throughput(Throughput::Elements(indices.len() as u64));
        time(&mut group, "impartial", || {
            digest(black_box(&indices).iter().filter_map(|n| sequence.term(n)))
        });
        time(&mut group, "isqrt", || digest(black_box(&indices).iter().map(by_root)));
    }

    let googol = BigUint::from(10u8).pow(100);
    let by_library =
        || Beatty::generic(Quadratic::sqrt(2)).unwrap().sum(black_box(&googol)).unwrap();
    assert_eq!(by_library(), sum_by_recurrence(&googol));
    let mut group = criterion.benchmark_group("sum_sqrt2");
    time(&mut group, "impartial", by_library);
    time(&mut group, "recurrence", || sum_by_recurrence(black_box(&googol)));
}

/// S(n) = nm + n(n + 1)/2 − m(m + 1)/2 − S(m), where m = ⌊(√2 − 1)n⌋.
fn sum_by_recurrence(n: &BigUint) -> BigUint {
    if *n == BigUint::ZERO {
        return BigUint::ZERO;
    }
    let m = ((n * n) << 1u8).sqrt() - n;
    n * &m + ((n * (n + 1u8)) >> 1) - ((&m * (&m + 1u8)) >> 1) - sum_by_recurrence(&m)
}
