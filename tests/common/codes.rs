//! The plain rules and values of take-and-break codes.

use std::collections::BTreeSet;

use impartial::TakeAndBreak;

use crate::common::laws::Plain;

/// What a move may leave of one heap, in the order of the moves.
pub fn leavings(code: &str, heap: u64) -> Vec<Vec<u64>> {
    let hex = |text: &str| text.chars().filter_map(|c| c.to_digit(16)).collect::<Vec<_>>();
    let (digits, tail) = code.split_once('[').unwrap_or((code, ""));
    let digits = hex(digits).into_iter().chain(hex(tail).into_iter().cycle());
    let mut all = Vec::new();
    for (rest, digit) in (0..=heap).rev().zip(digits) {
        if digit & (if rest == 0 { 1 } else { 2 }) != 0 {
            all.push(vec![rest]);
        }
        if digit & 4 != 0 {
            all.extend((1..=rest / 2).map(|a| vec![a, rest - a]));
        }
        for a in (1..=rest / 3).filter(|_| digit & 8 != 0) {
            all.extend((a..=(rest - a) / 2).map(|b| vec![a, b, rest - a - b]));
        }
    }
    all
}

pub fn rules(code: &str) -> impl Plain<Vec<u64>> + Clone {
    move |heaps: &Vec<u64>| {
        let leave = |at: usize, parts: Vec<u64>| [&heaps[..at], &parts, &heaps[at + 1..]].concat();
        (0..heaps.len())
            .flat_map(|at| leavings(code, heaps[at]).into_iter().map(move |parts| leave(at, parts)))
            .collect()
    }
}

pub fn plain_values(code: &str, limit: u64) -> Vec<u64> {
    let mut values: Vec<u64> = Vec::new();
    for heap in 0..=limit {
        let value = |parts: &Vec<u64>| {
            parts.iter().fold(0, |sum, &part| sum ^ values.get(part as usize).unwrap())
        };
        let seen: BTreeSet<u64> = leavings(code, heap).iter().map(value).collect();
        values.push((0..).find(|value| !seen.contains(value)).unwrap());
    }
    values
}

pub fn values(code: &str, limit: u64) -> Vec<u64> {
    TakeAndBreak::new(code).unwrap().solve(limit).unwrap().values().map(|value| value.0).collect()
}

pub fn random_code(random: &mut fastrand::Rng) -> String {
    let (first, lengths) =
        (random.choice(['0', '0', '4', '8', 'C']), [5, 4].map(|end| random.u8(..end)));
    let [digits, tail] =
        lengths.map(|length| (0..length).map(|_| random.digit(16)).collect::<String>());
    format!("{}.{digits}[{tail}]", first.unwrap()).replace("[]", "")
}

pub fn check_values(codes: usize, limit: u64) {
    let mut random = fastrand::Rng::with_seed(limit);
    for _ in 0..codes {
        let code = random_code(&mut random);
        let rules = TakeAndBreak::new(&code).unwrap();
        assert_eq!(rules.to_string().parse(), Ok(rules.clone()));
        let mut table = rules.solve(random.u64(..limit)).unwrap();
        table.extend(limit).unwrap();
        table.extend(0).unwrap();
        assert!(table.values().map(|value| value.0).eq(plain_values(&code, limit)), "{code}");
    }
}
