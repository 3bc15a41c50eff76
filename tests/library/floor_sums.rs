//! `floor_sum`, against adding its terms.

use impartial::BeattyError;
use impartial::beatty::{BigInt, floor_sum};
use num_integer::Integer;

const EDGES: [i64; 11] =
    [i64::MIN, i64::MIN + 1, -(1 << 32), -7, -1, 1, 2, 10, (1 << 32) - 1, i64::MAX - 1, i64::MAX];

fn by_terms(n: i64, m: i64, a: i64, b: i64) -> i128 {
    let [m, a, b] = [m, a, b].map(i128::from);
    (0..i128::from(n)).map(|i| Integer::div_floor(&(a * i + b), &m)).sum()
}

#[test]
fn short_sums_match_their_terms_at_every_size_and_sign() {
    let mut random = fastrand::Rng::with_seed(5);
    for _ in 0..5000 {
        let [m, a, b] = [(); 3].map(|()| random.i64(..) >> random.u32(..64));
        let n = random.i64(0..200);
        let expected = (m != 0).then(|| by_terms(n, m, a, b)).ok_or(BeattyError::ZeroDenominator);
        assert_eq!(floor_sum(n, m, a, b), expected, "{n} {m} {a} {b}");
    }
    for (m, a, b) in EDGES
        .into_iter()
        .flat_map(|m| EDGES.into_iter().flat_map(move |a| EDGES.map(|b| (m, a, b))))
    {
        for n in [0, 1, 2, 33] {
            assert_eq!(floor_sum(n, m, a, b), Ok(by_terms(n, m, a, b)), "{n} {m} {a} {b}");
        }
    }
    assert_eq!(floor_sum(-1, 1, 1, 1), Err(BeattyError::NoSuchIndex));
}

/// After m terms, each term is a more than the one m before it.
#[test]
fn long_sums_are_exact_or_refused() {
    let mut refused = 0;
    for n in [1 << 32, 1_000_000_000_000_000_003, i64::MAX] {
        for (m, a, b) in [1, 2, 97]
            .into_iter()
            .flat_map(|m| EDGES.into_iter().flat_map(move |a| EDGES.map(|b| (m, a, b))))
        {
            let (rounds, rest) = (BigInt::from(n / m), n % m);
            let rise = (&rounds * (&rounds - 1) / 2 * m + &rounds * rest) * a;
            let sum: BigInt = rounds * by_terms(m, m, a, b) + by_terms(rest, m, a, b) + rise;
            let expected = i128::try_from(sum).map_err(|_| BeattyError::Overflow);
            assert!(expected.is_ok() || n > 1 << 32);
            refused += usize::from(expected.is_err());
            assert_eq!(floor_sum(n, m, a, b), expected, "{n} {m} {a} {b}");
        }
    }
    assert!(refused > 0);
}
