//! Slopes known by bounds, and lines of any sign, against terms worked out one at a time.

use impartial::beatty::BigInt;
use impartial::*;
use num_integer::Integer;

use crate::common::googol;
use crate::common::*;

// OEIS A001113 and A000796.
const E: &str = "2.71828182845904523536028747135266249775724709369995";

const PI: &str = "3.14159265358979323846264338327950288419716939937510";

fn sequence(slope: &str) -> RealBeatty {
    RealBeatty::new(real(slope))
}

fn ten_to(exponent: u32) -> BigInt {
    BigInt::from(10).pow(exponent)
}

/// Checks every query against a list of the first terms.
#[track_caller]
fn has_terms(sequence: &RealBeatty, terms: &[i128]) {
    let mut sums = [0; 3];
    for (n, &term) in (1..).zip(terms) {
        sums = [sums[0] + term, sums[1] + n * term, sums[2] + term * term];
        assert_eq!(sequence.term(&n), Ok(term), "{sequence:?} {n}");
        let answers = [sequence.sum(&n), sequence.weighted_sum(&n), sequence.sum_of_squares(&n)];
        assert_eq!(answers, sums.map(Ok), "{sequence:?} {n}");
    }
    let (first, last) = (terms[0], terms[terms.len() - 1]);
    if first >= last {
        return assert_eq!(sequence.count_up_to(&0), Err(BeattyError::SlopeNotPositive));
    }
    for m in first - 3..last {
        let index = terms.iter().position(|&term| term == m).map(|index| index as i128 + 1);
        let count = terms.iter().filter(|&&term| term <= m).count() as i128;
        assert_eq!(sequence.count_up_to(&m), Ok(count), "{sequence:?} {m}");
        assert_eq!(
            (sequence.index_of(&m), sequence.contains(&m)),
            (Ok(index), Ok(index.is_some()))
        );
    }
}

#[test]
fn known_answers() {
    // Asked on CodeChef and Code Review.
    assert_eq!(sequence("e").sum(&3), Ok(15));
    assert_eq!(sequence("e").sum(&1_000_000_000), Ok(1_359_140_915_088_663_532));
    assert_eq!(sequence(&E[..17]).sum(&1_000_000_000).map(|sum| sum % 1000), Ok(414));
    // Asked of ac-library.
    assert_eq!(line("3/7", "-7/3").sum(&10), Ok(-5));
    assert_eq!(sequence("-3/7").sum(&10), Ok(-28));
    // Asked on Mathematics Stack Exchange.
    assert_eq!(sequence("3/7").weighted_sum(&10), Ok(141));
    // OEIS A182760.
    has_terms(&sequence("(3 + 5^(-1/2))/2"), &[1, 3, 5, 6, 8]);
}

#[test]
fn rational_lines_of_every_sign() {
    for c in [1, 2, 7, 12] {
        for a in -13..=13 {
            for b in [-40, -7, -1, 0, 5, 24] {
                let terms: Vec<i128> =
                    (1..=30).map(|n: i128| (3 * a * n + b).div_euclid(3 * c)).collect();
                has_terms(&line(&format!("{a}/{c}"), &format!("{b}/{c}/3")), &terms);
            }
        }
    }
}

#[test]
fn irrational_lines_and_their_complements() {
    let fixed = |digits: &str| digits.replace('.', "").parse::<BigInt>().unwrap();
    let (e, pi, one) = (fixed(E), fixed(PI), ten_to(50));
    let root = |x: u32, degree| (ten_to(50 * degree) * x).nth_root(degree);
    let slopes = [
        ("e", e.clone()),
        ("-π", -&pi),
        ("1/pi", &one * &one / &pi),
        ("pi/(pi-1)", &one * &pi / (&pi - &one)),
        ("e^2-2pi", &e * &e / &one - &pi * 2),
        ("(-e)^-3*50", -ten_to(200) * 50 / e.pow(3)),
        ("sqrt(pi)", (&pi * &one).sqrt()),
        ("2^(1/3)", root(2, 3)),
        ("∛-5", -root(5, 3)),
        ("3^0.4", root(9, 5)),
        ("√2+√3", root(2, 2) + root(3, 2)),
        ("√2", root(2, 2)),
        ("1-√7", &one - root(7, 2)),
    ];
    let offsets = [
        ("0", 0.into()),
        ("1", one.clone()),
        ("-22/3", &one * -22 / 3),
        ("1/e", &one * &one / &e),
        ("-√11", -root(11, 2)),
    ];
    let mut complements = 0;
    for (slope, a) in &slopes {
        for (offset, b) in &offsets {
            let term = |n: u32| i128::try_from((a * n + b).div_floor(&one)).unwrap();
            let (sequence, terms) = (line(slope, offset), Vec::from_iter((1..=70).map(term)));
            has_terms(&sequence, &terms);
            assert_eq!(sequence.term(&0), Ok(term(0)));
            let Ok(complement) = sequence.complement() else {
                assert!(*a < one, "{slope} {offset}");
                continue;
            };
            let (inside, outside): (Vec<_>, Vec<_>) = (1..=60).partition(|m| terms.contains(m));
            has_terms(&complement, &outside);
            has_terms(&complement.complement().unwrap(), &inside);
            complements += 1;
        }
    }
    assert_eq!(complements, 40);
}

#[test]
fn constants_match_other_series_to_many_digits() {
    let one = ten_to(1520);
    let falling = |first: BigInt, divisor: fn(u32) -> u32| {
        (1..).scan(first, move |term, k| {
            let next = &*term / divisor(k);
            Some(std::mem::replace(term, next)).filter(|term| *term != BigInt::ZERO)
        })
    };
    let arctangent = |powers: Vec<BigInt>| -> BigInt {
        (0..).zip(powers).map(|(k, power): (i32, _)| power / (2 * k + 1) * (1 - k % 2 * 2)).sum()
    };
    // Machin's formula.
    let pi = arctangent(falling(&one / 5, |_| 25).collect()) * 16
        - arctangent(falling(&one / 239, |_| 239 * 239).collect()) * 4;
    let e: BigInt = falling(one.clone(), |k| k).sum();
    let root = (ten_to(3 * 1520) * 2u8).cbrt();
    for (slope, digits) in [("pi", pi), ("e", e), ("cbrt(2)", root)] {
        let sequence = line(slope, "0");
        for places in (0..1500).step_by(37) {
            assert_eq!(sequence.term(&ten_to(places)), Ok(&digits / ten_to(1520 - places)));
        }
    }
}

#[test]
fn huge_sums_obey_beattys_theorem() {
    let m = BigInt::from(googol());
    for slope in ["e", "pi", "2^(1/3)", "phi"] {
        let sequence = line::<BigInt>(slope, "-1/3");
        let [x, y] = [sequence.complement().unwrap(), sequence].map(|part| {
            let n = part.count_up_to(&m).unwrap();
            let step = part.weighted_sum(&n).unwrap() - part.weighted_sum(&(&n - 1)).unwrap();
            assert_eq!(step, &n * part.term(&n).unwrap());
            [part.sum(&n).unwrap(), part.sum_of_squares(&n).unwrap()]
        });
        assert_eq!(&x[0] + &y[0], &m * (&m + 1) / 2);
        assert_eq!(&x[1] + &y[1], &m * (&m + 1) * (&m * 2 + 1) / 6);
    }
}

#[test]
fn a_decimal_cut_short_answers_only_what_every_continuation_does() {
    let cut = sequence("3.14…");
    let ends = ["3.135", "3.149999999999"].map(sequence);
    let agreed = |query: &dyn Fn(&RealBeatty) -> Result<i128, BeattyError>| {
        let [low, high] = ends.each_ref().map(|end| query(end).unwrap());
        assert_eq!(query(&cut), if low == high { Ok(low) } else { Err(BeattyError::TooFewDigits) });
    };
    for n in 0..150 {
        agreed(&|sequence| sequence.term(&n));
        agreed(&|sequence| sequence.sum(&n));
        agreed(&|sequence| sequence.sum_of_squares(&n));
        agreed(&|sequence| sequence.count_up_to(&n));
    }
    assert_eq!(
        sequence(&format!("{}...", &E[..17])).sum(&1_000_000_000),
        Err(BeattyError::TooFewDigits)
    );
    assert_eq!(sequence(&format!("{E}...")).sum(&1_000_000_000), Ok(1_359_140_915_088_663_532));
    // These digits may be those of π, whose term is 31,415.
    for rounded in ["3.1416...", "2*1.5708..."] {
        assert_eq!(sequence(rounded).term(&10_000), Err(BeattyError::TooFewDigits));
    }
    assert_eq!(sequence("1/0.0...").term(&1), Err(BeattyError::TooFewDigits));
}

#[test]
fn exact_roots_are_noticed() {
    for (text, thrice) in [
        ("27^(1/3)", 9),
        ("(8/27)^(-2/3)*4", 27),
        ("∛-8", -6),
        ("√8^(2/3)", 6),
        ("4^(1/4)*√2", 6),
        ("1^(1/4000000000)", 3),
        ("0^(1/7)", 0),
    ] {
        assert_eq!(sequence(text).term(&3), Ok(thrice), "{text}");
    }
    assert_eq!(RealBeatty::new(Real::root(googol(), 50).unwrap()).sum(&3), Ok(600));
    assert_eq!(RealBeatty::new(Real::root(googol() - 1u8, 50).unwrap()).sum(&3), Ok(597));
    // 10¹⁸·2^(1/k) is 10¹⁸·(1 + x + x²/2 + …), where x = ln 2/k.
    assert_eq!(sequence("2^(1/1000000000)").term(&10i128.pow(18)), Ok(1_000_000_000_693_147_180));
}

#[test]
fn a_function_gives_a_proved_answer_or_none() {
    let root_two = Real::from_fn(|bits| {
        // Half the precision that is asked for only costs more rounds.
        let one = BigInt::from(1) << (bits / 2);
        let low = (&one * &one * 2u8).sqrt();
        [(low.clone(), one.clone()), (-low - 1, -one)]
    });
    let n = ten_to(60);
    assert_eq!(RealBeatty::generic(root_two).sum(&n), line("√2", "0").sum(&n));

    let fixed = |bounds: [(i32, i32); 2]| RealBeatty::new(Real::from_fn(move |_| bounds));
    assert_eq!(fixed([(223, 71), (22, 7)]).sum(&6), Ok(63));
    assert_eq!(fixed([(223, 71), (22, 7)]).sum(&7), Err(BeattyError::Undecided));
    assert_eq!(fixed([(22, 7), (223, 71)]).term(&1), Err(BeattyError::CrossedBounds));
    assert_eq!(fixed([(3, 1), (4, 0)]).term(&1), Err(BeattyError::ZeroDenominator));
    has_terms(&fixed([(3, 2), (3, 2)]).complement().unwrap(), &[2, 5, 8, 11]);
}

#[test]
fn each_question_without_an_answer_has_its_error() {
    use BeattyError::*;
    assert_eq!(sequence("pi/pi").term(&1), Err(Undecided));
    assert_eq!(sequence("e").sum(&-1), Err(NoSuchIndex));
    assert_eq!(sequence("e").complement().unwrap().term(&0), Err(NoSuchIndex));
    assert_eq!(sequence("e").term(&i128::MAX), Err(Overflow));
    assert_eq!(line("-e", "0").term(&1u64), Err(Overflow));
    assert_eq!(line("-1", "-1").term(&i8::MAX), Ok(i8::MIN));
    assert_eq!(line("1/pi", "0").index_of(&100u8), Err(Overflow));
    assert_eq!(line("1/pi", "0").contains(&100u8), Ok(true));
    assert_eq!(sequence("sqrt(pi-pi-10^-99)").term(&1), Err(NegativeRoot));
    assert_eq!(Real::root(2, 0).err(), Some(ZeroDenominator));
    for (slope, offset, error) in [
        ("1/e", "0", SlopeNotAboveOne),
        ("e", "e", OffsetAboveOne),
        ("3/2", "1/e", RationalSlope),
        ("1.0...", "0", TooFewDigits),
        ("-√2", "0", SlopeNotPositive),
    ] {
        assert_eq!(line::<i64>(slope, offset).complement().err(), Some(error), "{slope}");
    }
}

#[test]
fn bad_text_names_its_cause() {
    for (text, cause) in [
        ("log(2)", "none of e, pi"),
        ("2e-5", "ambiguous"),
        ("1e5", "ambiguous"),
        ("2^3^4", "ambiguous"),
        ("2^2^3", "ambiguous"),
        ("2^-3²", "ambiguous"),
        ("1/2pi", "ambiguous"),
        ("2^pi", "must be rational"),
        ("2^", "missing at the end"),
        ("3.14..", "not a decimal"),
        ("...", "not a decimal"),
        ("(e-pi)^(1/4)", "negative"),
        ("(-8)^(1/2)", "negative"),
        ("1/(0*e)", "denominator is zero"),
        ("0^-1", "denominator is zero"),
        ("2^(1/4294967296)", "2^32"),
        ("9^4000000000", "too long"),
        ("pi^4000000000", "too long"),
        (&["e"; 101].join("+"), "too much arithmetic"),
    ] {
        let error = text.parse::<Real>().unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}
