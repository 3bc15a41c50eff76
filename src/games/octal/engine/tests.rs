//! Both vector paths, and the proofs of periods, against the definition.

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};
use core::mem;
use core::ops::ControlFlow;

use super::{Engine, Simd};
use crate::games::Period;

fn all_codes() -> impl Iterator<Item = String> {
    [0, 4].into_iter().flat_map(|first| (0..512).map(move |digits| format!("{first}.{digits:03o}")))
}

/// The mex of every option, read straight off the code's text.
fn by_definition(code: &str, length: usize) -> Vec<u16> {
    let digits: Vec<u32> =
        code.replace("grundy", "4").chars().filter_map(|c| c.to_digit(8)).collect();
    // For each number of tokens, the values of the pairs of heaps that it splits into.
    let (mut values, mut splits) = (vec![0u16], vec![Vec::new()]);
    let (mut option_of, mut split_of) = (vec![0; 1 << 16], vec![0u32; 1 << 16]);
    for heap in 1..length {
        // Grundy's game forbids equal parts.
        let pairs = if code == "grundy" { (heap - 1) / 2 } else { heap / 2 };
        let mut sums = Vec::new();
        for (part, other) in values[1..=pairs].iter().zip(values.iter().rev()) {
            if mem::replace(&mut split_of[usize::from(part ^ other)], heap as u32) != heap as u32 {
                sums.push(part ^ other);
            }
        }
        splits.push(sums);
        for (take, digit) in digits.iter().enumerate().take(heap + 1) {
            let rest = heap - take;
            if digit & (if rest == 0 { 1 } else { 2 }) != 0 {
                option_of[usize::from(values[rest])] = heap;
            }
            if digit & 4 != 0 {
                splits[rest].iter().for_each(|&sum| option_of[usize::from(sum)] = heap);
            }
        }
        values.push(option_of.iter().position(|&marked| marked != heap).unwrap() as u16);
    }
    values
}

fn engine(code: &str, simd: Simd) -> Engine {
    Engine::new(&crate::games::octal::code::parse(code).unwrap(), simd)
}

fn extend(engine: &mut Engine, limit: usize) {
    engine.extend(limit as u64, u64::MAX, &mut |_| ControlFlow::Continue(())).unwrap();
}

/// Runs past any period, so that periodic games try the fast methods too. Says whether blocks
/// were in use at the end.
fn check_values(code: &str, length: usize) -> bool {
    let expected = by_definition(code, length);
    let uses_blocks = [Simd::PORTABLE, Simd::detect()].map(|simd| {
        let mut engine = engine(code, simd);
        engine.proof.due = usize::MAX;
        for limit in [length / 3, length / 3 + 1, length - 1] {
            extend(&mut engine, limit);
        }
        let wrong = (0..length).find(|&heap| engine.table.known[heap] != expected[heap]);
        assert_eq!(wrong, None, "{code} with {simd:?}");
        engine.blocks.is_some()
    });
    uses_blocks == [true; 2]
}

fn check_all_values(length: usize) {
    let with_blocks = all_codes().filter(|code| check_values(code, length)).count();
    assert!((100..1000).contains(&with_blocks), "{with_blocks} codes: both methods must be tried");
}

#[test]
fn all_three_digit_codes_match_the_definition() {
    check_all_values(600);
}

#[test]
#[ignore = "slow: run with --ignored"]
fn all_three_digit_codes_match_the_definition_far_out() {
    check_all_values(5000);
}

#[test]
fn long_codes_and_grundys_game_match_the_definition() {
    let hundredth = format!("0.16{}4", "0".repeat(97));
    for code in ["grundy", "0.1234567", "4.7777777777", "0.00000007", "0.161", "0.007", &hundredth]
    {
        check_values(code, 6000);
    }
}

#[test]
fn a_smaller_value_of_the_other_parity_may_have_a_rank_past_all_guesses() {
    for (code, length) in [("0.23317371", 2000), ("0.07103", 8300)] {
        check_values(code, length);
    }
}

#[test]
#[ignore = "slow: run with --ignored"]
fn the_benchmarked_games_match_the_definition() {
    for code in ["grundy", "0.161", "0.6", "0.127", "0.354", "0.376", "0.14"] {
        assert!(check_values(code, 80_000), "{code} must use blocks");
    }
    check_values("0.007", 70_000);
}

#[test]
#[cfg(feature = "std")]
fn a_second_thread_runs_only_if_asked_and_of_use_and_changes_no_value() {
    use super::guess::Guesser;
    use super::helper::Helper;

    // Rare heaps interrupt the thread, and in 0.127 the classes depend on the parity. 0.56 has few rare heaps.
    for (code, pays) in [("0.161", true), ("0.127", true), ("0.56", false)] {
        let [alone, helped] = [false, true].map(|may_start_thread| {
            let mut engine = Engine { may_start_thread, ..engine(code, Simd::detect()) };
            engine.proof.due = usize::MAX;
            [40_001, 70_000].into_iter().for_each(|limit| extend(&mut engine, limit));
            engine
        });
        assert!(alone.table.known == helped.table.known, "{code}");

        let (sparse, mut values) = (alone.sparse.unwrap(), alone.table.known);
        let guesser = Guesser { words: 1, commons: Vec::new(), simd: Simd::PORTABLE };
        for is_wanted in [false, true] {
            let has_thread = Helper::new(is_wanted).guess(&mut values, 70_002, &guesser, &sparse);
            assert_eq!(has_thread, is_wanted && pays, "{code}");
        }
    }
}

#[test]
#[cfg(all(feature = "std", target_arch = "x86_64"))]
fn the_search_by_digits_agrees_with_its_twin_on_values_of_any_size() {
    use super::digits::Digits;

    let mut random = fastrand::Rng::with_seed(7);
    for (code, largest) in [("0.007", 255), ("4.0404", 4095), ("0.4", u16::MAX)] {
        let (options, mut digits) = (engine(code, Simd::detect()).options, Digits::default());
        let values = Vec::from_iter((0..2100).map(|_| random.u16(..=largest)));
        for heap in (1..values.len()).filter(|&heap| Digits::suits(&options, heap)) {
            // Each candidate is the value of some split, or one bit away from that.
            let rest = heap - options.splitting[0];
            let mut plain = Vec::from_iter((0..random.usize(..40)).map(|index| {
                let part = [1, rest / 2].get(index).copied().unwrap_or(random.usize(1..rest));
                values[part] ^ values[rest - part] ^ 1u16.unbounded_shl(random.u32(..400))
            }));
            plain.sort_unstable();
            plain.dedup();
            let found = digits.first_absent(&values[..heap], &options, plain.iter().copied());
            plain.retain(|&value| !options.has_split(&values, heap, value));
            assert_eq!(found, plain.first().copied(), "{code} at {heap}");
        }
    }
}

/// The least period that the theorem proves from these values, by trying each.
fn proved_by_trial(values: &[u16], max_take: usize) -> Option<Period> {
    (1..values.len() / 2).find_map(|length| {
        let last_break =
            (0..values.len() - length).rfind(|&heap| values[heap] != values[heap + length]);
        let preperiod = last_break.map_or(0, |heap| heap + 1);
        let is_proved = 2 * (preperiod.max(1) + length) + max_take <= values.len();
        is_proved.then_some(Period { length: length as u64, preperiod: preperiod as u64 })
    })
}

#[test]
fn every_prefix_gives_just_the_period_that_it_proves_and_none_is_false() {
    for code in all_codes() {
        let values = by_definition(&code, 800);
        let max_take = code.trim_end_matches('0').len() - 2;
        let mut engine = engine(&code, Simd::detect());
        for limit in 0..300 {
            extend(&mut engine, limit);
            assert_eq!(
                engine.table.period,
                proved_by_trial(&values[..=limit], max_take),
                "{code} to {limit}"
            );
            if let Some(Period { length, preperiod }) = engine.table.period {
                let periodic = &values[preperiod as usize..];
                assert!(
                    periodic.iter().zip(&periodic[length as usize..]).all(|(a, b)| a == b),
                    "{code}"
                );
                break;
            }
        }
    }
}
