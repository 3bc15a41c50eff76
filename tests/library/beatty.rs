//! Beatty sequences against a search that only squares and compares.

use impartial::*;
use num_bigint::BigInt;

use crate::common::{big, googol};
use crate::widths::{check, hard_numbers, narrow};

/// The slope (a + b√d)/c and the offset (p + q√d)/c.
#[derive(Clone, Copy, Debug)]
struct Line {
    slope: [i64; 2],
    offset: [i64; 2],
    d: i64,
    c: i64,
}

impl Line {
    fn sequence<N: HeapSize>(self) -> Beatty<N> {
        let [slope, offset] =
            [self.slope, self.offset].map(|[a, b]| Quadratic::new(a, b, self.d, self.c).unwrap());
        Beatty::generic(slope).unwrap().with_offset(offset).unwrap()
    }

    /// Whether the line at `n` is at least `m`.
    fn reaches(self, n: &BigUint, m: &BigInt) -> bool {
        let n = BigInt::from(n.clone());
        let (x, y) =
            (&n * self.slope[0] + self.offset[0] - m * self.c, n * self.slope[1] + self.offset[1]);
        let signed_square = |z: BigInt| if z < BigInt::ZERO { -z.pow(2) } else { z.pow(2) };
        signed_square(x) + signed_square(y) * self.d >= BigInt::ZERO
    }

    fn first_terms(self, count: u32) -> Vec<i64> {
        let mut term = -2000;
        let next = |n| {
            while self.reaches(&big(n), &(term + 1).into()) {
                term += 1;
            }
            term
        };
        (1..=count).map(next).collect()
    }
}

fn lines() -> impl Iterator<Item = Line> {
    let slopes = [
        ([1, 1], 5, 2),
        ([0, 1], 2, 1),
        ([7, -2], 3, 3),
        ([-1, 1], 2, 1),
        ([22, 0], 2, 7),
        ([1, 0], 3, 3),
        ([3, 1], 4, 5),
    ];
    let offsets = [[0, 0], [1, 0], [2, 0], [-1, 1], [2, -1], [3, -3], [-40, 0], [9, 2]];
    slopes
        .into_iter()
        .flat_map(move |(slope, d, c)| offsets.map(|offset| Line { slope, offset, d, c }))
}

#[test]
fn every_query_matches_the_list_of_terms_to_the_end_of_u8() {
    for line in lines() {
        let (sequence, terms) = (line.sequence::<u8>(), line.first_terms(1000));
        let fit = |value: i64| u8::try_from(value).ok();
        let listed: Vec<u8> = terms[..255].iter().filter_map(|&term| fit(term)).collect();
        assert_eq!(sequence.iter().collect::<Vec<_>>(), listed, "{line:?}");
        for n in 1..=255u8 {
            let first = &terms[..n.into()];
            assert_eq!(sequence.term(&n), fit(first[first.len() - 1]), "{line:?} {n}");
            assert_eq!(sequence.sum(&n), fit(first.iter().sum()), "{line:?} {n}");
            assert_eq!(sequence.iter().nth(n.into()), listed.get(usize::from(n)).copied());
        }
        for m in 0..=255u8 {
            let index = terms.iter().position(|&term| term == i64::from(m));
            let count = terms.iter().filter(|&&term| term <= m.into()).count();
            assert_eq!(sequence.contains(&m), index.is_some(), "{line:?} {m}");
            assert_eq!(
                sequence.index_of(&m),
                index.and_then(|index| fit(index as i64 + 1)),
                "{line:?} {m}"
            );
            assert_eq!(sequence.count_up_to(&m), fit(count as i64), "{line:?} {m}");
        }
        assert_eq!(line.sequence::<u64>().sum(&1000), terms.iter().sum::<i64>().try_into().ok());
    }
}

#[test]
fn a_complement_is_what_is_left_out() {
    let mut complements = 0;
    for line in lines() {
        let Ok(complement) = line.sequence::<u64>().complement() else { continue };
        let terms = line.first_terms(400);
        let (inside, outside): (Vec<u64>, Vec<u64>) =
            (1..=300).partition(|&m| terms.contains(&(m as i64)));
        assert!(complement.iter().take(outside.len()).eq(outside.iter().copied()), "{line:?}");
        assert!(
            (1..=300).filter(|m| complement.contains(m)).eq(outside.iter().copied()),
            "{line:?}"
        );
        assert_eq!(complement.sum(&(outside.len() as u64)), Some(outside.iter().sum()), "{line:?}");
        assert!(complement.complement().unwrap().iter().take(inside.len()).eq(inside), "{line:?}");
        complements += 1;
    }
    assert!(complements > 15);
    assert_eq!(Beatty::lower_wythoff().complement(), Ok(Beatty::upper_wythoff()));
}

fn is_exact_at<N: HeapSize>(line: Line, indices: &[BigUint]) {
    let (sequence, exact) = (line.sequence::<N>(), line.sequence::<BigUint>());
    for (n, index) in indices.iter().filter_map(|n| Some((n, narrow::<N>(n)?))) {
        let term = exact.term(n);
        let floor = term.clone().map_or(BigInt::from(-1), BigInt::from);
        assert!(
            (term.is_none() || line.reaches(n, &floor)) && !line.reaches(n, &(floor + 1)),
            "{line:?} {n}"
        );
        assert_eq!(sequence.term(&index), term.and_then(|term| narrow(&term)), "{line:?} {n}");
        let count = exact.count_up_to(n).unwrap();
        let above = BigInt::from(n + 1u8);
        assert!(
            (count == big(0u8) || !line.reaches(&count, &above))
                && line.reaches(&(&count + 1u8), &above)
        );
        assert_eq!(sequence.count_up_to(&index), narrow(&count), "{line:?} {n}");
    }
}

#[test]
fn terms_are_exact_at_the_convergents_and_the_edges() {
    let pell =
        std::iter::successors(Some((big(1u8), big(2u8))), |(a, b)| Some((b.clone(), a + b * 2u8)));
    let indices: Vec<_> = pell.take(110).map(|(_, n)| n).chain(hard_numbers(135)).collect();
    for line in lines().step_by(4) {
        is_exact_at::<u32>(line, &indices);
        is_exact_at::<u64>(line, &indices);
        is_exact_at::<u128>(line, &indices);
        is_exact_at::<BigUint>(line, &indices);
    }
}

#[test]
fn terms_are_exact_for_any_coefficients() {
    fn is_exact(slope: (u32, u32), offset: (i64, i64), d: u32, c: u32, n: u128) {
        let line = Line {
            slope: [i64::from(slope.0) + 1, slope.1.into()],
            offset: offset.into(),
            d: d.into(),
            c: i64::from(c) + 1,
        };
        let indices = [big(n), big(n >> 64), big(n >> 100)];
        is_exact_at::<u64>(line, &indices);
        is_exact_at::<u128>(line, &indices);
    }
    check(is_exact as fn(_, _, _, _, _));
}

#[test]
fn iteration_agrees_with_terms_across_each_change_of_method() {
    let (narrow, wide) =
        (Beatty::lower_wythoff(), Beatty::<u128>::generic(Quadratic::phi()).unwrap());
    // Around the last term of u64, a Fibonacci number where the short line is in doubt, and 2^64.
    for index in [
        11_400_714_819_323_198_485,
        7_540_113_804_746_346_429,
        12_200_160_415_121_876_738,
        u64::MAX,
    ] {
        let expected = || (u128::from(index) - 4..).take(10).map(|n| wide.term(&n).unwrap());
        let skipped = index as usize - 5;
        assert!(wide.iter().skip(skipped).take(10).eq(expected()));
        assert!(
            narrow
                .iter()
                .skip(skipped)
                .take(10)
                .eq(expected().map_while(|term| u64::try_from(term).ok()))
        );
    }
}

#[test]
fn huge_sums_obey_beattys_theorem() {
    for slope in ["sqrt(2)", "phi", "100+sqrt(7)/3"] {
        let sequence = Beatty::<BigUint>::generic(slope.parse().unwrap()).unwrap();
        let parts = [sequence.complement().unwrap(), sequence]
            .map(|part| part.sum(&part.count_up_to(&googol()).unwrap()).unwrap());
        assert_eq!(&parts[0] + &parts[1], googol() * (googol() + 1u8) / 2u8, "{slope}");
    }
}

#[test]
fn each_impossible_sequence_has_its_error() {
    let make =
        |slope: &str, offset: &str| Beatty::new(slope.parse()?)?.with_offset(offset.parse()?);
    for (slope, offset, error) in [
        ("0", "0", BeattyError::SlopeNotPositive),
        ("1-sqrt(2)", "0", BeattyError::SlopeNotPositive),
        ("sqrt(2)", "sqrt(3)", BeattyError::DifferentRoots),
        ("22/7", "0", BeattyError::RationalSlope),
        ("sqrt(9)", "0", BeattyError::RationalSlope),
        ("1/phi", "0", BeattyError::SlopeNotAboveOne),
        ("phi", "1.5", BeattyError::OffsetAboveOne),
    ] {
        assert_eq!(make(slope, offset).and_then(|sequence| sequence.complement()), Err(error));
    }
}

#[test]
fn weighted_sums_and_squares_match_the_list_of_terms() {
    for line in lines() {
        let (sequence, mut sums) = (line.sequence::<u32>(), [0, 0]);
        for (n, term) in (1..).zip(line.first_terms(60)) {
            sums = [sums[0] + i64::from(n) * term, sums[1] + term * term];
            let answers = [sequence.weighted_sum(&n), sequence.sum_of_squares(&n)];
            assert_eq!(answers, sums.map(|sum| sum.try_into().ok()), "{line:?} {n}");
        }
    }
}

#[test]
fn rational_lines_are_exact_on_both_sides_of_the_machine_word() {
    let sizes = [1, 7, 1_000_000_007, (1 << 62) - 1, (1 << 62) + 1, i64::MAX];
    let indices: Vec<_> =
        hard_numbers(130).into_iter().step_by(23).chain([big(u64::MAX), big(u128::MAX)]).collect();
    for (a, c) in sizes.into_iter().flat_map(|a| sizes.map(|c| (a, c))) {
        for p in [0, -5, (1 << 62) - 2, 2 - (1 << 62), i64::MIN] {
            let line = Line { slope: [a, 0], offset: [p, 0], d: 1, c };
            is_exact_at::<u64>(line, &indices);
            is_exact_at::<u128>(line, &indices);
            let sequence = line.sequence::<BigUint>();
            let [slope, offset] = [sequence.slope(), sequence.offset()].map(|x| x.clone().into());
            let in_big = RealBeatty::generic(slope).with_offset(offset);
            for n in [0, 1, 2, 5, 1_000_000_000, u64::MAX].map(big) {
                assert_eq!(
                    sequence.sum(&n).ok_or(BeattyError::Overflow),
                    in_big.sum(&n),
                    "{line:?} {n}"
                );
            }
        }
    }
}

/// Widths up to `u64` have a method of their own, which is in doubt near the convergents of α.
#[test]
fn fraenkels_pairs_in_words_match_those_in_big_integers() {
    let mut random = fastrand::Rng::with_seed(9);
    let edges = [1, 2, 3, 10, 65_537, 1_000_000_000, 1 << 32, 1 << 63, u64::MAX - 1, u64::MAX];
    for t in
        edges.into_iter().chain((2..64).map(|bits| random.u64(1 << bits..=u64::MAX >> (63 - bits))))
    {
        let (words, exact) = (Fraenkel::new(t).unwrap(), Fraenkel::generic(big(t)).unwrap());
        let convergents = std::iter::successors(Some((big(0u8), big(1u8))), |(p, q)| {
            Some((q.clone(), q * t + p))
        });
        let near = convergents
            .take(95)
            .flat_map(|(p, q)| [&p + &q, &p + &q + &q, (&p + &q) / t, &q / t, &q * 2u8, q]);
        let near = near.filter_map(|k| narrow::<u64>(&k)).chain([u64::MAX]);
        for k in near.flat_map(|k| k.saturating_sub(2)..=k.saturating_add(2)) {
            let fit = |pair: [BigUint; 2]| Some([narrow(&pair[0])?, narrow(&pair[1])?]);
            assert_eq!(words.pair(&k), fit(exact.pair(&big(k)).unwrap()), "{t} {k}");
            assert_eq!(words.partner(&k), narrow(&exact.partner(&big(k)).unwrap()), "{t} {k}");
            let (heaps, in_big) = ([k, u64::MAX], [big(k), big(u64::MAX)]);
            let (words, exact) = (Misere(words.clone()), Misere(exact.clone()));
            let moves = words.winning_moves(&heaps).map(|mv| mv.to_string());
            assert!(moves.eq(exact.winning_moves(&in_big).map(|mv| mv.to_string())), "{t} {k}");
        }
    }
}
