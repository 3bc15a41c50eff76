//! The nim product, beside the usual byte-product tables and the `nimber` crate; and the tables
//! of take-and-break codes.
//!
//! With `--no-default-features`, `impartial` is the portable twin.

use std::hint::black_box;

use criterion::Criterion;
use impartial::{BigUint, Nimber, TakeAndBreak};
use nimber::FiniteNimber;

use crate::{random, slow_group, time};

fn ours(a: u64, b: u64) -> u64 {
    (Nimber(a) * Nimber(b)).0
}

fn peer(a: u64, b: u64) -> u64 {
    (FiniteNimber::from(a) * FiniteNimber::from(b)).as_slice()[0]
}

/// The method of contest libraries: one look-up multiplies two bytes, and one shifts the result.
struct ByteTables {
    bytes: [[u8; 256]; 256],
    shifted: [[[u64; 256]; 8]; 8],
}

impl ByteTables {
    fn new() -> Box<Self> {
        let mut tables = Box::new(Self { bytes: [[0; 256]; 256], shifted: [[[0; 256]; 8]; 8] });
        for byte in 0..256 {
            for other in 0..256 {
                tables.bytes[byte][other] = ours(byte as u64, other as u64) as u8;
            }
            for (i, j) in (0..8).flat_map(|i| (0..8).map(move |j| (i, j))) {
                tables.shifted[i][j][byte] = ours(ours(1 << (8 * i), 1 << (8 * j)), byte as u64);
            }
        }
        tables
    }

    fn product(&self, a: u64, b: u64) -> u64 {
        let mut product = 0;
        for (i, a) in a.to_le_bytes().into_iter().enumerate() {
            for (j, b) in b.to_le_bytes().into_iter().enumerate() {
                let byte = self.bytes[usize::from(a)][usize::from(b)];
                product ^= self.shifted[i][j][usize::from(byte)];
            }
        }
        product
    }
}

fn each(pairs: &[(u64, u64)], product: impl Fn(u64, u64) -> u64) -> u64 {
    black_box(pairs).iter().fold(0, |sum, &(a, b)| sum ^ product(a, b))
}

pub fn all(criterion: &mut Criterion) {
    let mut random = random();
    let pairs: Vec<_> = (0..1000).map(|_| (random.u64(..), random.u64(..))).collect();
    let tables = ByteTables::new();
    let usual = |a, b| tables.product(a, b);
    assert!(pairs.iter().all(|&(a, b)| [usual(a, b), peer(a, b)] == [ours(a, b); 2]));

    let mut group = criterion.benchmark_group("nimbers/1000_products");
    time(&mut group, "impartial", || each(&pairs, ours));
    time(&mut group, "byte_tables", || each(&pairs, usual));
    group.sample_size(10);
    time(&mut group, "nimber", || each(&pairs, peer));
    group.finish();

    let words = [(); 2].map(|()| (0..16).map(|_| random.u64(..)).collect::<Vec<_>>());
    let number = |words: &[u64]| words.iter().rfold(BigUint::ZERO, |n, &word| (n << 64) + word);
    let [a, b] = words.each_ref().map(|words| Nimber(number(words)));
    let [x, y] = words.map(FiniteNimber::from);
    assert_eq!((a.clone() * b.clone()).0, number((&x * &y).as_slice()));

    let mut group = slow_group(criterion, "nimbers/product_of_1024_bits");
    time(&mut group, "impartial", || a.clone() * b.clone());
    time(&mut group, "nimber", || &x * &y);
    group.finish();

    // Twice the limit should take four times as long.
    let mut group = slow_group(criterion, "nimbers/table_of_0.3F");
    for limit in [4096, 8192] {
        time(&mut group, &limit.to_string(), || TakeAndBreak::new("0.3F").unwrap().solve(limit));
    }
}
