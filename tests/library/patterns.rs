//! Patterns that are guessed from tables.

use impartial::*;

use crate::common::big;
use crate::common::*;

fn of_rules(last: u64, options: fn(u64) -> Vec<u64>) -> Option<Pattern> {
    Pattern::guess(Tabulated::from_fn(&last, |&n| options(n)).unwrap().values())
}

fn of_code(code: &str, last: u64) -> Option<Pattern> {
    Pattern::guess(TakeAndBreak::new(code).unwrap().solve(last).unwrap().values())
}

#[test]
fn contest_games() {
    let half = of_rules(200, |n| (n.div_ceil(2)..n).collect()).unwrap();
    assert_eq!(half.to_string(), "guessed from heaps 0 to 200: g(2n) = n, g(2n + 1) = g(n)");
    assert_eq!((half.modulus(), half.start()), (2, 0));
    assert_eq!(half.value(&(10u64.pow(18) + 7)), Some(Nimber(62_500_000_000_000_000)));

    // Project Euler 509
    let divisor = of_rules(200, |n| (1..n).filter(|d| n % d == 0).map(|d| n - d).collect());
    assert_eq!(words(&divisor.unwrap()), "from heap 1, g(2n) = g(n) + 1, g(2n + 1) = 0");
    // Timus 1180
    let powers = of_rules(200, |n| (0..8).filter_map(|k| n.checked_sub(1 << k)).collect()).unwrap();
    assert_eq!(words(&powers), "period 3 from heap 0 (0, 1, 2)");
    assert_eq!(powers.value(&big(10u8).pow(250)), Some(Nimber(big(1u8))));

    let ruler =
        Pattern::guess((0..=200).map(|place| Nimber(Coins::ruler().grundy(&[place]).0 as u64)));
    assert_eq!(words(&ruler.unwrap()), "g(2n) = 1, g(2n + 1) = 2·g(n)");
    assert_eq!(of_rules(5000, |n| (1..=n.isqrt()).map(|k| n - k * k).collect()), None);
}

/// 0.9C, 0.28 and 0.205200C are from Nowakowski's list of unsolved problems, A3.
#[test]
fn codes() {
    for (code, last, expected) in [
        ("4.[3]", 200, "g(n + 4) = g(n) + 4 from heap 1"),
        ("0.[3]", 200, "g(n) = n"),
        ("0.3F", 200, "g(n + 6) = g(n) + 3 from heap 0"),
        ("0.9C", 1000, "g(n + 36) = g(n) + 16 from heap 28"),
        ("0.28", 1000, "g(n + 53) = g(n) + 16 from heap 1"),
        (
            "0.205200C",
            1000,
            "g(n + 40) = g(n) + 16 from heap 4, but g(40n + 19) = 6, g(40n + 39) = 14",
        ),
        ("0.07", 1000, "period 34 from heap 53"),
    ] {
        assert_eq!(words(&of_code(code, last).unwrap()), expected, "{code}");
    }
    for code in ["0.F6", "0.7F", "0.007"] {
        assert_eq!(of_code(code, 4000), None, "{code}");
    }
}

#[test]
fn a_pattern_can_hold_for_long_and_then_fail() {
    let pattern = of_code("0.F6", 1800).unwrap();
    assert_eq!(words(&pattern), "g(n + 43) = g(n) + 32 from heap 604");
    let table = TakeAndBreak::new("0.F6").unwrap().solve(2000).unwrap();
    let wrong =
        (0..).zip(table.values()).find(|&(heap, value)| pattern.value(&heap) != Some(value));
    assert_eq!(wrong.map(|(heap, _)| heap), Some(1929));
}

/// The long periods of 0.16 and 0.56 are left to the slow test.
#[test]
fn each_code_of_two_digits_shows_its_proved_period() {
    let codes = (0..64).flat_map(|digits| [0, 4].map(|first| format!("{first}.{digits:02o}")));
    let mut count = 0;
    for code in codes {
        let table = Octal::new(&code).unwrap().solve(3000).unwrap();
        let Ok(Period { length, preperiod }) = table.period() else {
            assert_eq!(Pattern::guess(table.values()), None, "{code}");
            continue;
        };
        let enough = 2 * (preperiod + 2 * length) as usize;
        let pattern = Pattern::guess(table.values().take(enough.max(500))).unwrap();
        assert_eq!((pattern.modulus(), pattern.start()), (length, preperiod), "{code}");
        for heap in (0..300).chain(u64::MAX - 300..=u64::MAX) {
            assert_eq!(pattern.value(&heap), Some(table.grundy(&[heap])), "{code} at {heap}");
        }
        count += 1;
    }
    assert_eq!(count, 103);
}

/// Random early values, and then random rules of one of the forms.
fn generated(random: &mut fastrand::Rng, length: usize) -> (Vec<u64>, u64) {
    let form = random.u8(..4);
    let (modulus, start) =
        (random.usize(if form == 3 { 2..11 } else { 1..40 }), random.usize(1..30));
    let saltus = random.u64(1..9);
    let rules = Vec::from_iter((0..modulus).map(|_| match form {
        0 => [0, 0, random.u64(..9)],
        1 => [0, saltus, random.u64(..9)],
        2 => [0, random.u64(..3), random.u64(..9)],
        _ => [random.u64(..=modulus as u64), random.u64(..3), random.u64(..9)],
    }));
    let mut values = Vec::from_iter((0..start).map(|_| random.u64(..20)));
    for heap in start..length {
        let (n, [c, a, d]) = (heap / modulus, rules[heap % modulus]);
        values.push(if c == 0 { 0 } else { c * values[n] } + a * n as u64 + d);
    }
    (values, (start + modulus) as u64)
}

#[test]
fn generated_sequences_are_recovered() {
    let mut random = fastrand::Rng::with_seed(20);
    for _ in 0..300 {
        let (values, size) = generated(&mut random, 3000);
        let pattern = guess(&values[..1000]).unwrap();
        assert!(pattern.start() + pattern.modulus() <= size, "{pattern}");
        for (heap, &value) in (0..).zip(&values) {
            assert_eq!(pattern.value(&heap), Some(Nimber(value)), "{pattern} at {heap}");
        }
    }
}

/// The start and modulus by the definition: it tries every modulus, start and factor.
fn simplest(values: &[u64]) -> Option<(u64, u64)> {
    let g = |heap: usize| i128::from(values[heap]);
    let holds = |b: usize, start: usize, r: usize, c: i128| {
        let heaps = (start..values.len()).filter(|heap| heap % b == r);
        let line = Vec::from_iter(heaps.map(|heap| g(heap) - c * g(heap / b)));
        (c == 0 || start + r > 0) && line.windows(3).all(|x| x[1] - x[0] == x[2] - x[1])
    };
    let half = values.len() / 2;
    let pairs = (1..=half / 2).flat_map(|b| (0..=half - 2 * b).map(move |start| (start, b)));
    let fitting = pairs.filter(|&(start, b)| {
        let most = if (2..=32).contains(&b) { b as i128 } else { 0 };
        (0..b).all(|r| (0..=most).any(|c| holds(b, start, r, c)))
    });
    fitting.min_by_key(|&(start, b)| (start + b, b)).map(|(start, b)| (start as u64, b as u64))
}

#[test]
fn the_guess_is_the_simplest_that_half_of_the_table_confirms() {
    let (mut random, mut found) = (fastrand::Rng::with_seed(21), 0);
    for _ in 0..200 {
        let length = random.usize(..130);
        let (mut values, _) = generated(&mut random, length);
        values.truncate(length);
        if length > 0 && random.u8(..3) == 0 {
            values[random.usize(..length)] += 1;
        }
        let pattern = guess(&values);
        assert_eq!(
            pattern.as_ref().map(|p| (p.start(), p.modulus())),
            simplest(&values),
            "{values:?}"
        );
        found += u32::from(pattern.is_some());
    }
    assert!((25..175).contains(&found), "{found}");
    assert!((0..4).all(|length| guess(&vec![0; length]).is_none()));
}

/// A scan of each modulus in turn would take hours here.
#[test]
fn a_nearly_constant_table() {
    for (odd_one, start) in [(100_000, Some(100_001)), (250_000, None), (399_999, None)] {
        let pattern = Pattern::guess((0..400_000).map(|heap| Nimber(u64::from(heap == odd_one))));
        assert_eq!(pattern.map(|pattern| pattern.start()), start);
    }
}

#[test]
fn values_at_the_edges_of_each_width() {
    let ruler = guess(&Vec::from_iter((1..200).map(|n| 1 << u64::trailing_zeros(n)))).unwrap();
    assert_eq!(
        [127u8, 254, 255].map(|heap| ruler.value(&heap)),
        [Some(Nimber(128)), Some(Nimber(1)), None]
    );
    assert_eq!(ruler.value(&(u128::MAX >> 1)), Some(Nimber(1 << 127)));
    assert_eq!((ruler.value(&u64::MAX), ruler.value(&u128::MAX)), (None, None));
    let far = big(1u8) << 20_000u32;
    assert_eq!(ruler.value(&(&far - 1u8)), Some(Nimber(far)));

    let falling = guess(&Vec::from_iter((0..20).map(|n| u64::MAX - 2 * n))).unwrap();
    assert_eq!(words(&falling), "g(n) = -2n + 18446744073709551615");
    assert_eq!(falling.value(&(u64::MAX / 2)), Some(Nimber(1)));
    assert_eq!((falling.value(&(1u128 << 63)), falling.value(&3u8)), (None, None));
}

#[test]
fn a_long_modulus_prints_in_one_short_line() {
    let print =
        |value: fn(u64) -> u64| words(&guess(&Vec::from_iter((0..900).map(value))).unwrap());
    assert_eq!(print(|n| n % 100), "period 100 from heap 0");
    assert_eq!(print(|n| 5000 + n % 50 - n / 50), "g(n + 50) = g(n) - 1 from heap 0");
    assert_eq!(
        print(|n| if n % 100 < 30 { 7 } else { n }),
        "g(n + 100) = g(n) + 100 from heap 0, but 30 residues have another saltus"
    );
}

#[test]
fn a_box_lists_its_values_in_dictionary_order() {
    let table = Tabulated::new(Wythoff::new(), &[1, 2]).unwrap();
    assert!(table.values().eq([0, 1, 2, 1, 2, 0].map(Nimber)));
}

/// CodeChef FDIVGAME. Its values keep to simpler laws for ever longer runs.
#[test]
fn long_runs_are_no_evidence() {
    let table = Tabulated::from_fn(&100_000, |&n: &u64| {
        (2..=6).map(move |by| n / by).filter(move |_| n > 0)
    });
    let values = Vec::from_iter(table.unwrap().values().map(|value| value.0));
    let twelfths =
        |heap| std::iter::successors(Some(heap), |heap| Some(heap / 12)).find(|&heap| heap < 12);
    let far = || (0..63).flat_map(|power| [1u64 << power, 3 << power]);
    for last in (12..300).chain([500, 1000, 2000, 5000, 10_000, 30_000, 100_000]) {
        let pattern = guess(&values[..=last]);
        assert_eq!(pattern.is_some(), last >= 59, "{last}: {pattern:?}");
        for (pattern, heap) in
            pattern.iter().flat_map(|pattern| far().map(move |heap| (pattern, heap)))
        {
            assert_eq!(
                pattern.value(&heap),
                Some(Nimber(values[twelfths(heap).unwrap() as usize]))
            );
        }
        let lost = (0..=last as u64).filter(|&heap| values[heap as usize] == 0);
        assert_eq!(DigitPattern::guess(&(last as u64), lost), None);
    }
    assert_eq!(
        words(&guess(&values).unwrap()),
        "from heap 6, g(12n + r) = g(n) for r from 0 to 11"
    );

    // No law of either kind fits a game that divides by 50, though its last run is most of the table.
    for last in [2000, 100_000] {
        let table = Tabulated::from_fn(&last, |&n: &u64| (n > 0).then_some(n / 50)).unwrap();
        assert_eq!(Pattern::guess(table.values()), None);
        assert_eq!(DigitPattern::guess(&last, table.p_positions(&last)), None);
    }
}

#[test]
fn a_law_with_few_changes_is_still_found() {
    let halving = of_rules(50, |n| (0..=n / 2).filter(|&left| left < n).collect()).unwrap();
    assert_eq!(words(&halving), "from heap 1, g(2n) = g(n) + 1, g(2n + 1) = g(n) + 1");
    assert_eq!(
        words(&guess(&Vec::from_iter((0..300).map(|n| n.min(100)))).unwrap()),
        "period 1 from heap 100 (100)"
    );
    assert!(DigitPattern::guess(&1000, 0..100).is_some());
    assert!(DigitPattern::guess(&1000, (0..10).map(|power| (1 << power) - 1)).is_some());
}
