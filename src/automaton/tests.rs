//! Each automaton against arithmetic, in each system of digits.

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Ordering;

use num_bigint::{BigInt, BigUint};

use super::*;

fn work() -> Work<'static> {
    Work::unwatched(u64::MAX)
}

impl Numeration {
    /// One of each shape of rule, and the largest of each.
    pub(crate) fn samples() -> impl Iterator<Item = Numeration> {
        let rarer = [(2, 2), (3, 2), (3, 3), (4, 2), (4, 4), (5, 0), (12, 0), (35, 0)];
        let rarer = rarer.map(|(t, s)| Numeration::new(t, s));
        Numeration::COMMON.into_iter().chain([Numeration::TRIBONACCI]).chain(rarer)
    }
}

/// The valid words for which Σ aᵢxᵢ compares so with c.
fn comparison(numeration: Numeration, multiples: &[i64], c: i64, wanted: Ordering) -> DigitSet {
    let terms = Vec::from_iter(multiples.iter().copied().enumerate());
    let tracks = Vec::from_iter(0..multiples.len());
    let any = numeration.compare(&terms, c, |found| found == wanted, &mut work()).unwrap();
    let valid = numeration.valid(&tracks, &mut work()).unwrap();
    DigitSet::new(numeration, valid.and(&any, &tracks, &mut work()).unwrap().automaton)
}

fn cube(side: u64, heaps: usize) -> Vec<Vec<u64>> {
    let point = |at: u64| (0..heaps as u32).rev().map(|heap| at / side.pow(heap) % side).collect();
    (0..side.pow(heaps as u32)).map(point).collect()
}

#[test]
fn the_valid_words_are_the_numbers_in_order() {
    for numeration in Numeration::samples() {
        let length =
            (3..=6).rfind(|&length| numeration.alphabet(length).letters() < 50_000).unwrap();
        let words = numeration.alphabet(length);
        let valid = numeration.valid(&[0], &mut work()).unwrap().automaton;
        let places: Vec<u128> = numeration.places().take(length + 1).collect();
        let mut number = 0u128;
        for word in (0..words.letters()).map(|word| Vec::from_iter(words.digits(word))) {
            if valid.accepts(word.iter().fold(START, |state, &digit| valid.next(state, digit))) {
                let worth = word.iter().rev().zip(&places).map(|(&d, place)| d as u128 * place);
                assert_eq!(worth.sum::<u128>(), number);
                let word: Vec<u8> = word.into_iter().map(|digit| digit as u8).collect();
                let digits = numeration.digits(&number.into());
                assert_eq!([vec![0; length - digits.len()], digits].concat(), word);
                assert_eq!(numeration.value(&word), number.into());
                number += 1;
            }
        }
        assert_eq!(number, places[length]);
    }
}

#[test]
fn comparisons_agree_with_arithmetic() {
    let mut random = fastrand::Rng::with_seed(1);
    for (numeration, round) in Numeration::samples().flat_map(|n| (0..12).map(move |r| (n, r))) {
        // A large constant takes a track. Wide alphabets get fewer tracks, and smaller multiples.
        let (is_large, radix) = (round % 6 >= 4, numeration.alphabet(1).radix);
        let most_tracks = if radix <= 3 { 3 } else { 2 } - usize::from(is_large && radix > 2);
        let (tracks, most) = (1 + round % most_tracks, if radix == 2 { 4 } else { 2 });
        let c = if is_large {
            random.i64(-1_000_000_000..=1_000_000_000)
        } else {
            random.i64(-20..=20)
        };
        let multiples: Vec<i64> = (0..tracks).map(|_| random.i64(-most..=most)).collect();
        let sum = |point: &[BigUint]| -> BigInt {
            point.iter().zip(&multiples).map(|(x, &a)| BigInt::from(x.clone()) * a).sum()
        };
        let mut points: Vec<_> =
            cube([200, 20, 7][tracks - 1], tracks).iter().map(|p| big(p)).collect();
        // Large numbers at the edge of each width, whose sum lies close to c where it can.
        for bits in [3, 30, 63, 64, 65, 127, 128, 129, 300] {
            let edge = BigUint::from(1u8) << bits;
            let mut point: Vec<_> =
                (0..tracks).map(|_| &edge - random.u32(..2u32.pow(bits % 29))).collect();
            let rest = c - sum(&point[..tracks - 1]);
            let last = rest.checked_div(&multiples[tracks - 1].into()).unwrap_or_default();
            points.push(point.clone());
            for near in (-2..=2).filter_map(|offset| (&last + BigInt::from(offset)).to_biguint()) {
                point[tracks - 1] = near;
                points.push(point.clone());
            }
        }
        for wanted in [Ordering::Less, Ordering::Equal, Ordering::Greater] {
            let set = comparison(numeration, &multiples, c, wanted);
            let reader = Reader::new(set.clone());
            for point in &points {
                let holds = sum(point).cmp(&c.into()) == wanted;
                assert_eq!(reader.contains(point), set.contains(point));
                assert_eq!(
                    set.contains(point),
                    holds,
                    "{numeration:?} {multiples:?} {c} {point:?}"
                );
            }
        }
    }
}

#[test]
fn a_projection_sees_hidden_numbers_that_are_longer() {
    for numeration in Numeration::samples() {
        // Some y has 2y = 21x + 1 just if x is odd, and then has more digits.
        let odd = comparison(numeration, &[-21, 2], 1, Ordering::Equal).automaton;
        let odd = Reader::new(DigitSet::new(numeration, odd.project(1, &mut work()).unwrap()));
        assert!(
            (0..300).chain([u64::MAX - 1, u64::MAX]).all(|x| odd.contains(&[x]) == (x % 2 == 1))
        );
    }
}

#[test]
fn lists_and_counts_agree_with_a_scan() {
    let mut random = fastrand::Rng::with_seed(2);
    for numeration in Numeration::samples().take(7).chain([Numeration::new(12, 0)]) {
        for wanted in [Ordering::Equal, Ordering::Greater] {
            let set = comparison(numeration, &[2, -3, 1], 4, wanted);
            for _ in 0..4 {
                let limit = [(); 3].map(|()| random.u64(..14));
                let mut scan = Vec::from_iter(cube(14, 3).iter().map(|point| big(point)));
                scan.retain(|point| {
                    point.iter().zip(&big(&limit)).all(|(heap, last)| heap <= last)
                        && set.contains(point)
                });
                let members = set.members(&big(&limit));
                assert_eq!(Vec::from_iter(members.clone()), scan);
                assert!(members.clone().step_by(7).eq(scan.iter().step_by(7).cloned()));
                assert_eq!(members.count(), scan.len());
                assert_eq!(set.count(&big(&limit)), scan.len().into());
            }
        }
    }
}

#[test]
fn a_symmetric_bitmap_holds_every_order() {
    let mut random = fastrand::Rng::with_seed(3);
    for (heaps, side) in [(3, 70), (4, 9), (6, 4)] {
        let [mut sorted, mut plain] = [true, false]
            .map(|is_symmetric| Bitmap::new(&vec![side; heaps], is_symmetric, u64::MAX).unwrap());
        let seed = random.u64(..);
        for mut heaps in cube(side as u64, heaps) {
            let point = core::array::from_fn(|on| *heaps.get(on).unwrap_or(&0) as usize);
            let is_descending = heaps.is_sorted_by(|a, b| a >= b);
            heaps.sort_unstable();
            if fastrand::Rng::with_seed(
                heaps.iter().fold(seed, |hash, heap| hash.rotate_left(7) ^ heap),
            )
            .bool()
            {
                plain.insert(point);
                is_descending.then(|| sorted.insert(point));
            }
        }
        for _ in 0..50 {
            let corner: Point =
                core::array::from_fn(|on| if on < heaps { random.usize(..side) } else { 0 });
            let sides = corner.map(|first| random.usize(1..=side - first));
            let [a, b] = [&sorted, &plain].map(|map| map.digest(&corner, &sides, &mut work()));
            assert_eq!(a, b);
        }
    }
}
