//! Terms and sums of Beatty sequences.

use std::hint::black_box;

use criterion::{Criterion, Throughput};
use impartial::{Beatty, BigUint, Fraenkel, Game, Quadratic};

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
    group.finish();

    new_rational_and_sum(criterion);
    new_fraenkel_and_outcome(criterion);
}

/// Times a query that starts from plain integers, on inputs that the two answer alike.
fn from_scratch<I>(
    criterion: &mut Criterion,
    [name, baseline]: [&str; 2],
    inputs: &[I],
    by_library: impl Fn(&I) -> u64,
    by_hand: impl Fn(&I) -> u64,
) {
    assert!(inputs.iter().all(|input| by_library(input) == by_hand(input)));
    let mut group = criterion.benchmark_group(name);
    group.throughput(Throughput::Elements(inputs.len() as u64));
    time(&mut group, "impartial", || digest(black_box(inputs).iter().map(&by_library)));
    time(&mut group, baseline, || digest(black_box(inputs).iter().map(&by_hand)));
}

/// The sum of ⌊(ai + b)/m⌋ for i from 1 to n.
fn new_rational_and_sum(criterion: &mut Criterion) {
    let mut random = random();
    let inputs: Vec<[u64; 4]> =
        (0..1024).map(|_| [(); 4].map(|()| random.u64(500_000_000..=1_000_000_000))).collect();
    let by_library = |&[n, m, a, b]: &[u64; 4]| {
        let ratio = |top: u64| Quadratic::new(top as i64, 0, 0, m as i64).unwrap();
        Beatty::new(ratio(a)).unwrap().with_offset(ratio(b)).unwrap().sum(&n).unwrap()
    };
    let by_euclid = |&[n, m, a, b]: &[u64; 4]| floor_sum(n, m, a, a + b);
    from_scratch(criterion, ["new_rational_sum", "euclid"], &inputs, by_library, by_euclid);
    let by_function = |input: &[u64; 4]| {
        let [n, m, a, b] = input.map(|part| part as i64);
        impartial::beatty::floor_sum(n, m, a, a + b).unwrap() as u64
    };
    from_scratch(criterion, ["floor_sum", "euclid"], &inputs, by_function, by_euclid);
}

/// The sum of ⌊(ai + b)/m⌋ for 0 ≤ i < n, as contest libraries compute it.
fn floor_sum(mut n: u64, mut m: u64, mut a: u64, mut b: u64) -> u64 {
    let mut sum = 0;
    loop {
        if a >= m {
            sum += n * (n - 1) / 2 * (a / m);
            a %= m;
        }
        if b >= m {
            sum += n * (b / m);
            b %= m;
        }
        let top = a * n + b;
        if top < m {
            return sum;
        }
        (n, b, m, a) = (top / m, top % m, a, m);
    }
}

/// A tolerance near 10⁹, and heaps whose gap is a multiple of it, so that both need the term. Half
/// of the positions lose.
fn new_fraenkel_and_outcome(criterion: &mut Criterion) {
    let lower = |t: u64, k: u64| {
        let root = (u128::from(t * k).pow(2) + 4 * u128::from(k).pow(2)).isqrt() as u64;
        (root + 2 * k - t * k) / 2
    };
    let mut random = random();
    let mut input = |_| {
        let [t, k] = [(); 2].map(|()| random.u64(500_000_000..=1_000_000_000));
        let heap = lower(t, k) + random.u64(..2);
        (t, [heap, heap + t * k])
    };
    let inputs: Vec<(u64, [u64; 2])> = (0..1024).map(&mut input).collect();
    let by_library = |(t, heaps): &(u64, [u64; 2])| {
        black_box(Fraenkel::new(*t).unwrap()).outcome(heaps).is_win().into()
    };
    let by_root = |&(t, [x, y]): &(u64, [u64; 2])| {
        let gap = x.abs_diff(y);
        u64::from(gap % t != 0 || lower(t, gap / t) != x.min(y))
    };
    from_scratch(criterion, ["new_fraenkel_outcome", "isqrt"], &inputs, by_library, by_root);
}

/// S(n) = nm + n(n + 1)/2 − m(m + 1)/2 − S(m), where m = ⌊(√2 − 1)n⌋.
fn sum_by_recurrence(n: &BigUint) -> BigUint {
    if *n == BigUint::ZERO {
        return BigUint::ZERO;
    }
    let m = ((n * n) << 1u8).sqrt() - n;
    n * &m + ((n * (n + 1u8)) >> 1) - ((&m * (&m + 1u8)) >> 1) - sum_by_recurrence(&m)
}
