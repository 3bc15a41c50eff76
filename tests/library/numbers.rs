//! Quadratic numbers, Zeckendorf representations and the Wythoff array.

use impartial::*;
use num_bigint::BigInt;
use num_rational::Ratio;

use crate::common::googol;
use crate::widths::check;

fn number(text: &str) -> Quadratic {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

#[test]
fn equal_numbers_are_equal_however_written() {
    for forms in [
        &[
            "(1+sqrt(5))/2",
            "phi",
            " PHI ",
            "φ",
            "Φ",
            "( 1 + √5 ) / 2",
            "1/2+SQRT(1.25)",
            "1+1/phi",
            "φ²-1",
        ][..],
        &["2*sqrt(2)", "sqrt(8)", "2√2", "2 sqrt 2", "4/sqrt(2)", "sqrt(2)+sqrt(2)", "--√8"],
        &["5/4", "1.25", "1.250", "10/8", "sqrt(25/16)", "2-.75", "-5/-4"],
        &["-1", "1-1-1", "-1^2", "8/4/-2", "2-3*1", "(1-√2)(1+√2)"],
        &["sqrt(6)", "√2*√3", "√2√3"],
        &["-sqrt(2)/2", "-√2/2", "-1/√2"],
        &["4194304", "2²²", "2^(22)", "2048²"],
        &["16", "2^2^2", "(2²)²", "2²·2²", "4·2^2", "4·(4)", "8(2)", "0.5(30+2)", "0.5*(32)"],
        &["0", "0*sqrt(2)", "sqrt(0)", "√2-√2", "1+0√3-1"],
    ] {
        for form in forms {
            assert_eq!(number(form).to_string(), forms[0], "{form}");
            assert_eq!(number(form), number(forms[0]));
        }
    }
    // A square factor too large to be found by trial.
    assert_eq!(number("sqrt(2*1000003^2)"), number("1000003*sqrt(2)"));
    assert_eq!(number("sqrt(2*1000003^2)-1000002*sqrt(2)"), Quadratic::sqrt(2));
    assert_eq!(Quadratic::try_from(Ratio::new(22, 7)), Ok(number("22/7")));
    assert_eq!(Ratio::new(BigInt::from(-3), BigInt::from(6)).try_into(), Ok(number("-0.5")));
    assert_eq!(Quadratic::try_from(Ratio::new_raw(1u8, 0)), Err(BeattyError::ZeroDenominator));
}

#[test]
fn numbers_print_back_and_compare_as_their_leading_digits_do() {
    type Parts = (i8, i8, u8, u8);
    fn holds(x: Parts, y: Parts) {
        let [x, y] = [x, y].map(|(a, b, d, c)| {
            let scale = BigInt::from(10).pow(30);
            let digits = (&scale * a + (scale.pow(2) * d).sqrt() * b) / (i64::from(c) + 1);
            (Quadratic::new(a.into(), b.into(), d.into(), i64::from(c) + 1).unwrap(), digits)
        });
        assert_eq!(number(&x.0.to_string()), x.0);
        assert_eq!(x.0.cmp(&y.0), ((x.1 - y.1) / 1000i32).cmp(&BigInt::ZERO));
    }
    check(holds as fn(_, _));
}

#[test]
fn bad_text_names_its_cause() {
    let deep = format!("{}2{}", "(".repeat(4000), ")".repeat(4000));
    assert_eq!(number(&deep), Quadratic::from(2));
    for (text, cause) in [
        ("pi", "only rationals and quadratic irrationals"),
        ("2π", "only rationals"),
        ("sqrt(phi)", "root of an irrational"),
        ("", "empty"),
        ("1/(2-2)", "denominator is zero"),
        ("sqrt(-2)", "negative"),
        ("√2+√3", "different roots"),
        ("1 1/2", "operator is missing"),
        ("1/2√2", "ambiguous"),
        ("1,25", "point"),
        ("1.2.3", "not a decimal"),
        ("2+", "missing at the end"),
        ("(2", "has no `)`"),
        ("2)", "has no `(`"),
        ("2^3", "only power"),
        (&"9".repeat(10_001), "too long"),
        (&format!("3{}", "²".repeat(10)), "too long"),
        (&format!("3{}", "²".repeat(11)), "an exponent is 2^32 or more"),
    ] {
        let error = text.parse::<Quadratic>().unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
    assert_eq!(Quadratic::new(1, 1, -1, 1), Err(BeattyError::NegativeRoot));
    assert_eq!(Quadratic::new(1, 1, 2, 0), Err(BeattyError::ZeroDenominator));
}

#[test]
fn text_that_people_read_in_two_ways_is_refused() {
    let repeating =
        ["0.(3)", "0.1(6)", "3.(142857)", ".(3)", "0.1 (6)", "3.（ 142 857 ）", "1+0.(9)"];
    let towers = ["2^2^2^2", "2²²^2", "2^2²²", "2²^(3)", "2^(3)²"];
    for text in repeating.into_iter().chain(towers).chain(["1·414", "2+3·5"]) {
        for error in [text.parse::<Quadratic>().err(), text.parse::<Real>().err()] {
            assert!(error.expect(text).to_string().contains("ambiguous"), "{text}");
        }
    }
}

#[test]
fn a_sign_or_zeros_never_change_the_number_printed() {
    for whole in [-3, 0, 3, -123_456] {
        let x = Quadratic::from(whole);
        let expected = format!("{whole:+} {whole:05} {whole:+05} {whole:5} {whole:<+5}");
        assert_eq!(format!("{x:+} {x:05} {x:+05} {x:5} {x:<+5}"), expected);
    }
    for x in ["-3/2", "√2", "-√2/2", "1-√2", "√2-1", "phi", "1-phi", "-2√3"].map(number) {
        for text in [format!("{x:+20}"), format!("{x:020}"), format!("{x:+020}")] {
            assert_eq!((text.len(), number(&text)), (20, x.clone()), "{text}");
            assert!(!text.contains("+-"), "{text}");
        }
    }
    assert_eq!(format!("{0:05}|{0:5}|{0:<5}|{0:01}", Nimber(12u8)), "*0012|  *12|*12  |*12");
}

#[test]
fn zeckendorf_digits_count_up_through_the_strings_without_two_ones() {
    let mut strings =
        (0u32..).filter(|bits| bits & (bits << 1) == 0).map(|bits| format!("{bits:b}"));
    for (value, digits) in (0..=255u8).zip(&mut strings) {
        let sum = Zeckendorf::generic(value);
        assert_eq!((sum.to_string(), sum.parts().sum()), (digits.clone(), value));
        assert_eq!(digits.parse(), Ok(sum));
    }
    assert!(
        strings
            .take(500)
            .all(|digits| digits.parse::<Zeckendorf<u8>>() == Err(BeattyError::Overflow))
    );
    assert!(["", "110", "102"].iter().all(|text| text.parse::<Zeckendorf>().is_err()));
    assert_eq!(Zeckendorf::new(u64::MAX).to_string().parse(), Ok(Zeckendorf::new(u64::MAX)));
    assert_eq!(Zeckendorf::generic(googol()).parts().sum::<BigUint>(), googol());
}

#[test]
fn the_wythoff_array_holds_each_number_once() {
    // Each row starts with the least number not yet placed, and goes on with its Wythoff partner.
    let (array, mut placed) = (WythoffArray::<u8>::generic(), [false; 256]);
    for row in 1.. {
        let Some(first) = (1..256).find(|&value| !placed[value]) else { break };
        let (mut entry, mut next) = (first, 2 * first + 1 - usize::from(row));
        for column in 1..20 {
            let fits = u8::try_from(entry).ok();
            assert_eq!(array.entry(&row, column), fits, "{row} {column}");
            if let Some(value) = fits {
                assert_eq!(array.locate(&value), Some((row, column)));
                assert!(!std::mem::replace(&mut placed[entry], true));
            }
            (entry, next) = (next, entry + next);
        }
    }
    assert_eq!((array.entry(&0, 1), array.entry(&1, 0), array.locate(&0)), (None, None, None));
    let wide = WythoffArray::<u128>::generic();
    let (row, column) = wide.locate(&u128::MAX).unwrap();
    assert_eq!(wide.entry(&row, column), Some(u128::MAX));
}

#[test]
fn powers_are_exact_or_refused() {
    for (text, value) in [
        ("(3 + 5^(-1/2))/2", "(15+sqrt(5))/10"),
        ("phi^(10)", "(123+55*sqrt(5))/2"),
        ("phi^(-1)", "(-1+sqrt(5))/2"),
        ("-4^(1.5)", "-8"),
        ("(-27/8)^(2/3)", "9/4"),
        ("64^(1/4)√2", "4"),
        ("0^(0)", "1"),
    ] {
        assert_eq!(number(text).to_string(), value, "{text}");
    }
    for text in ["2^(1/3)", "phi^(1/2)", "e"] {
        assert!(matches!(text.parse::<Quadratic>(), Err(BeattyError::Unsupported(_))), "{text}");
    }
}

#[test]
fn long_text_is_answered_or_refused_by_its_arithmetic() {
    let power = "(1+sqrt(2)/3)^(2048)";
    assert_eq!(number(&format!("{power}{}", "*1".repeat(4900))), number(power));
    let cancelling = "+3^(20000)/7^(11000)-3^(20000)/7^(11000)";
    assert_eq!(number(cancelling), Quadratic::from(0));
    assert_eq!(cancelling.repeat(200).parse::<Quadratic>(), Err(BeattyError::TooMuchWork));
}

#[test]
fn checked_arithmetic_follows_the_rules_for_coefficients() {
    type Parts = (i8, i8, u8);
    fn holds(x: Parts, y: Parts, d: u8) {
        let [[a, b, c], [p, q, r]] = [x, y].map(|(a, b, c)| [a.into(), b.into(), i64::from(c) + 1]);
        let d = i64::from(d);
        let make = |a, b, c| Quadratic::new(a, b, d, c);
        let (x, y) = (make(a, b, c).unwrap(), make(p, q, r).unwrap());
        assert_eq!(x.checked_add(&y), make(a * r + p * c, b * r + q * c, c * r));
        assert_eq!(x.checked_sub(&y), make(a * r - p * c, b * r - q * c, c * r));
        assert_eq!(x.checked_mul(&y), make(a * p + b * q * d, a * q + b * p, c * r));
        let back = x.checked_div(&y).and_then(|quotient| quotient.checked_mul(&y));
        assert_eq!(back, if y == 0.into() { Err(BeattyError::ZeroDenominator) } else { Ok(x) });
    }
    check(holds as fn(_, _, _));
    assert_eq!(number("√6").checked_div(&number("√2")), Ok(number("√3")));
    assert_eq!(number("1+√2").checked_mul(&number("√3")), Err(BeattyError::DifferentRoots));
}
