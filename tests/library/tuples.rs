//! Counts of the losing choices of many heaps, modulo a number.

use impartial::*;
use num_integer::Integer;

use crate::common::big;

/// Adds one heap at a time to the number of choices with each xor.
fn plain(counts: &[u64], heaps: u64) -> BigUint {
    let mut ways = vec![big(0u8); 16];
    ways[0] = big(1u8);
    for _ in 0..heaps {
        let sum = |xor: usize| (0..counts.len()).map(|v| &ways[xor ^ v] * counts[v]).sum();
        ways = (0..16).map(sum).collect();
    }
    ways.swap_remove(0)
}

#[test]
fn counts_agree_with_plain_counting() {
    let mut random = fastrand::Rng::with_seed(560);
    for _ in 0..500 {
        let most = random.choice([1, 9, u64::MAX]).unwrap();
        let counts =
            Vec::from_iter((0..random.u8(..=16)).map(|_| most - random.u64(..=most.min(9))));
        let moduli = [1, 2, 1 << 31, u32::MAX, 1_000_000_007, random.u32(1..)];
        let (heaps, modulus) = (random.u64(..12), random.choice(moduli).unwrap());
        let count = count_losing_tuples(&counts, heaps, modulus).unwrap();
        assert_eq!(big(count), plain(&counts, heaps) % modulus, "{counts:?} {heaps} {modulus}");
    }
}

#[test]
fn any_heaps_of_nim_leave_one_choice_for_the_last() {
    for (heaps, modulus) in [(10u64.pow(12), 1_000_000_000), (u64::MAX, u32::MAX)] {
        let count = count_losing_tuples(&[1; 1024], heaps, modulus).unwrap();
        assert_eq!(big(count), big(1024u32).modpow(&big(heaps - 1), &big(modulus)));
    }
    assert_eq!(count_losing_tuples(&[1, 2], 3, 0), Err(QueryError::ZeroModulus));
}

/// How many of the heaps from 1 to `last` have each value.
fn counts(last: u64, may_take: fn(u64, u64) -> bool) -> Vec<u64> {
    let options = |&n: &u64| (0..n).filter(move |left| may_take(n, n - left));
    let mut counts = vec![0; last as usize + 1];
    let table = Tabulated::from_fn(&last, options).unwrap();
    table.values().skip(1).for_each(|value| counts[value.0 as usize] += 1);
    counts
}

#[test]
fn project_euler_509_and_560() {
    for (last, wins) in [(10, 692), (100, 735_494)] {
        let losses =
            count_losing_tuples(&counts(last, |n, take| take < n && n % take == 0), 3, u32::MAX);
        assert_eq!(losses, Ok(last.pow(3) as u32 - wins));
    }
    for (n, heaps, losses) in [(5, 2, 6), (10, 5, 9964)] {
        let counts = counts(n - 1, |n, take| n.gcd(&take) == 1);
        assert_eq!(count_losing_tuples(&counts, heaps, 1_000_000_007), Ok(losses));
    }
}
