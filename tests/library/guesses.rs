//! Laws and slopes that are guessed, and how often they are false.

use impartial::*;

use crate::common::{big, googol};

const N: u64 = 10u64.pow(18);

/// Code Jam 2010, round 1A, "Number Game".
#[test]
fn euclids_game_follows_the_golden_ratio() {
    let lost = sieve(&[700, 700], |&[a, b]: &[u64; 2]| {
        let most = if a > 0 && b > 0 { 700 / a.min(b) } else { 0 };
        (1..=most).flat_map(move |k| [[a + k * b, b], [a, b + k * a]])
    });
    let law = DigitPattern::guess(&[700, 700], lost.unwrap()).unwrap();
    let text = law.to_string();
    assert!(
        text.starts_with("guessed from heaps to (700, 700): ")
            && text.ends_with("Fibonacci digits")
    );
    assert!(law.table().starts_with(&text) && law.table().contains("state  00  01  10  11"));

    // A position with an empty heap has no move.
    let wins = |n: u64| (n + 1).pow(2) - law.count_p_positions(&[n, n]).get::<u64>().unwrap();
    assert_eq!([wins(6), wins(1_000_000)], [20, 618033606782]);
    let last_loss = Beatty::generic(Quadratic::phi()).unwrap().term(&googol()).unwrap();
    assert_eq!(law.outcome(&[googol(), &last_loss + 1u8]), Outcome::Win);
    assert_eq!(law.outcome(&[googol(), last_loss]), Outcome::Lose);
}

#[test]
fn leaving_one_less_or_a_golden_part_has_a_law() {
    let part = Beatty::new("1/phi".parse().unwrap()).unwrap();
    let options = |&n: &u64| n.checked_sub(1).map(|less| [less, part.term(&n).unwrap()]);
    let table = Tabulated::from_fn(&2000, |n| options(n).into_iter().flatten()).unwrap();
    let law = DigitPattern::guess(&2000, table.p_positions(&2000)).unwrap();
    assert_eq!(
        law.to_string(),
        "guessed from heaps to 2000: an automaton of 5 states on Fibonacci digits"
    );
    assert!((0..20u8).filter(|&n| law.outcome(&[n]).is_lose()).eq([0, 2, 5, 7, 10, 13, 15, 18]));
    assert_eq!([law.outcome(&[N]), law.outcome(&[big(N)])], [Outcome::Lose; 2]);
}

#[test]
fn taking_a_square_has_none() {
    let last = 65_535;
    let lost = sieve(&last, |&n: &u64| (1..=(last - n).isqrt()).map(move |k| n + k * k));
    assert_eq!(DigitPattern::guess(&last, lost.unwrap()), None);
}

#[test]
fn the_whole_box_must_fit() {
    let fours = || (0..=1000).step_by(4);
    let law = DigitPattern::guess(&1000, fours()).unwrap();
    assert_eq!(DigitPattern::guess(&1000, (0..=500).rev().map(|n| 4 * n).chain([8])), Some(law));
    assert_eq!(DigitPattern::guess(&1000, fours().chain([999])), None);
    assert_eq!(DigitPattern::guess(&1000, fours().filter(|&n| n != 1000)), None);

    let (nim, limit) = (Nim::new(), [31, 40, 63]);
    let lost = nim.p_positions(&limit).map(|heaps| heaps.try_into().unwrap());
    let law = DigitPattern::guess(&limit, lost).unwrap();
    assert_eq!(law.count_p_positions(&[N; 3]), nim.count_p_positions(&[N; 3]));
}

#[test]
fn a_box_past_the_limits_gets_no_guess() {
    assert!(DigitPattern::guess(&12, []).is_some());
    assert_eq!(DigitPattern::guess(&11, []), None);
    assert_eq!(DigitPattern::guess(&[0; 0], []), None);
    assert_eq!(DigitPattern::guess(&[15; 7], []), None);
    assert_eq!(DigitPattern::guess(&u64::MAX, 0..), None);
    assert_eq!(DigitPattern::guess(&[1 << 15; 2], []), None);
    assert_eq!(DigitPattern::guess(&100, 0..), None);
}

#[test]
#[should_panic = "the position has 2 heaps, but the guess is for 1"]
fn a_guess_is_for_one_number_of_heaps() {
    let _ = DigitPattern::guess(&100, [0]).unwrap().outcome(&[1u8, 2]);
}

fn terms(slope: &str, count: usize) -> Vec<u64> {
    let sequence = RealBeatty::new(slope.parse().unwrap());
    (1..=count).map(|n| sequence.term(&(n as _)).unwrap().try_into().unwrap()).collect()
}

/// OEIS A000201, A001950 and A001951.
#[test]
fn the_slopes_of_losing_pairs_are_found() {
    let slope = |tolerance, heap: usize| {
        let game = Fraenkel::new(tolerance).unwrap();
        let terms = game.pairs().skip(1).take(100).map(|pair| pair[heap]);
        Quadratic::guess_slope(terms).map(|slope| slope.to_string())
    };
    let found = [slope(1, 0), slope(1, 1), slope(2, 0)].map(Option::unwrap);
    assert_eq!(found, ["(1+sqrt(5))/2", "(3+sqrt(5))/2", "sqrt(2)"]);
}

#[test]
fn an_offset_is_guessed_that_gives_all_the_terms() {
    let terms = |slope: &Quadratic, offset: &Quadratic| {
        let sequence =
            RealBeatty::<i64>::generic(slope.clone().into()).with_offset(offset.clone().into());
        Vec::from_iter((1..=1145).map(|n| sequence.term(&n).unwrap() as u64))
    };
    for (slope, offset, is_simple) in [
        ("phi", "2", true),
        ("phi", "0", true),
        ("sqrt(2)", "-1/2", true),
        ("sqrt(2)", "1/sqrt(2)", true),
        ("1/phi", "10000000000000000 + 30/phi", true),
        ("4", "-1", true),
        ("3/2", "1/2", true),
        ("sqrt(3)", "0.3173", false),
        ("phi", "0.9137", false),
    ] {
        let [slope, offset] = [slope, offset].map(|text| text.parse::<Quadratic>().unwrap());
        let guess = Quadratic::guess_slope_and_offset(terms(&slope, &offset)).unwrap();
        assert!(guess.0 == slope && (guess.1 == offset || !is_simple), "{guess:?}");
        assert_eq!(terms(&guess.0, &guess.1), terms(&slope, &offset));
    }
    let guess = |term: fn(u64) -> u64| Quadratic::guess_slope_and_offset((1..5000).map(term));
    for crooked in
        [|n| n * n, |n: u64| n.isqrt(), |n| n + n % 3, |n| u64::MAX * (n % 2), |n| n + n / 2500]
    {
        assert_eq!(guess(crooked), None);
    }
}

#[test]
fn a_simple_slope_is_found_from_enough_terms() {
    for (slope, count) in [
        ("phi", 20),
        ("1/phi", 20),
        ("sqrt(2)", 100),
        ("2 - sqrt(2)", 200),
        ("(3 + 2*sqrt(7))/5", 4000),
        ("10000000000 + sqrt(3)", 200),
        ("0", 100),
        ("4", 100),
        ("7/3", 1000),
    ] {
        assert_eq!(Quadratic::guess_slope(terms(slope, count)), slope.parse().ok(), "{slope}");
        assert_eq!(Quadratic::guess_slope(terms(slope, count / 5)), None, "{slope}");
    }
    assert_eq!(Quadratic::guess_slope((1..).map(|n| n / 2)), "1/2".parse().ok());
}

#[test]
fn other_terms_get_no_slope() {
    for slope in ["pi", "e", "2^(1/3)"] {
        assert_eq!(Quadratic::guess_slope(terms(slope, 2000)), None, "{slope}");
    }
    let mut spoiled = terms("phi", 100);
    spoiled[70] += 1;
    for terms in [vec![], vec![u64::MAX; 3], vec![0, u64::MAX], vec![1, 4, 9, 16], spoiled] {
        assert_eq!(Quadratic::guess_slope(terms), None);
    }
}

#[test]
fn few_random_slopes_get_a_guess() {
    let mut random = fastrand::Rng::with_seed(1);
    let guessed = [20, 100, 1000].map(|count| {
        let mut is_guessed = || {
            let slope = u128::from(random.u64(..));
            let terms = || (1..=count).map(|n| ((n * slope) >> 64) as u64);
            let Some(guess) = Quadratic::guess_slope(terms()) else { return false };
            let again = RealBeatty::new(guess.into());
            assert!((1..).zip(terms()).all(|(n, term)| again.term(&n) == Ok(term as _)));
            true
        };
        (0..5000).filter(|_| is_guessed()).count()
    });
    assert_eq!(guessed, [56, 78, 42]);
}
