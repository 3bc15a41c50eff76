//! What the test programs share: plain rules, plain searches and the checks against them.
#![allow(dead_code, reason = "each program uses a part")]

pub mod any;
pub mod boards;
pub mod claims;
pub mod codes;
pub mod coins;
pub mod erased;
pub mod evaluator;
pub mod graphs;
pub mod half;
pub mod laws;
pub mod linear;
pub mod misere;
pub mod notation;
pub mod plain;
pub mod quotients;
pub mod random_rules;
pub mod remoteness;
pub mod steady;
pub mod subfields;
pub mod texts;
pub mod universe;
pub mod wide_rules;

use std::panic::{AssertUnwindSafe, catch_unwind};

use impartial::beatty::Whole;
use impartial::*;

pub fn big(number: impl Into<BigUint>) -> BigUint {
    number.into()
}

pub fn googol() -> BigUint {
    big(10u8).pow(100)
}

/// Take equally from one, two or three of three heaps. The sum of all heaps of the sorted losses.
pub fn euler_260(limit: u64) -> u64 {
    let lost = sieve(&[limit; 3], |&[x, y, z]: &[u64; 3]| {
        (1..8).flat_map(move |heaps| {
            let [a, b, c] = [heaps >> 2, heaps >> 1 & 1, heaps & 1];
            let most = limit - (a * x).max(b * y).max(c * z);
            (1..=most).map(move |k| [x + a * k, y + b * k, z + c * k])
        })
    });
    lost.unwrap().iter().filter(|heaps| heaps.is_sorted()).flatten().sum()
}

/// The periods are from the tables of `tczajka/octal-games`, CGSuite's tests and OEIS.
pub fn check_periods(cases: &[(&str, u64, u64)]) {
    for &(code, preperiod, length) in cases {
        let table = Octal::new(code).unwrap().solve(30_000_000).unwrap();
        assert_eq!(table.period(), Ok(Period { length, preperiod }), "{code}");
        let max_take = code.trim_end_matches('0').len() as u64 - 2;
        assert_eq!(table.limit() + 1, 2 * (preperiod + length) + max_take, "{code} ran on");
    }
}

pub fn guess(values: &[u64]) -> Option<Pattern> {
    Pattern::guess(values.iter().copied().map(Nimber))
}

/// What it prints after the heaps that it was read from.
pub fn words(pattern: &Pattern) -> String {
    pattern.to_string().split_once(": ").unwrap().1.into()
}

pub fn real(text: &str) -> Real {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

pub fn line<N: Whole>(slope: &str, offset: &str) -> RealBeatty<N> {
    RealBeatty::generic(real(slope)).with_offset(real(offset))
}

pub fn take_one_or_two(&n: &u64) -> impl Iterator<Item = u64> + use<> {
    (1..=2).filter_map(move |take| n.checked_sub(take))
}

pub fn panic_message<T>(query: impl FnOnce() -> T) -> String {
    *catch_unwind(AssertUnwindSafe(query))
        .err()
        .expect("it must panic")
        .downcast::<String>()
        .unwrap()
}
