//! Questions that would never end if they walked the moves or the positions.

use impartial::*;

use crate::common::{big, googol};

const HUGE: u64 = 10u64.pow(18);

#[test]
fn p_positions_end_at_once_when_they_are_few() {
    assert_eq!(Nim::new().p_positions(&[HUGE, 3]).count(), 4);
    assert_eq!(Nim::new().p_positions(&[3, HUGE, 3]).count(), 16);
    assert_eq!(Misere(Nim::new()).p_positions(&[HUGE, 3]).count(), 4);
    assert_eq!(Matches::new(HUGE).p_positions(&[HUGE, 3]).count(), 4);
    assert_eq!(Heaps(Bash::new(HUGE / 2)).p_positions(&[HUGE, 3]).count(), 8);
    assert_eq!(Bash::new(HUGE / 4).p_positions(&HUGE).count(), 4);
    assert_eq!(Wythoff::new().p_positions(&[HUGE, 3]).count(), 4);
    assert_eq!(Fraenkel::new(HUGE / 10).unwrap().p_positions(&[HUGE, 3]).count(), 4);
    assert_eq!(Staircase::new().p_positions(&[HUGE, 1, 3]).count(), 8);
    assert_eq!(Moore::new(2).p_positions(&[HUGE, HUGE, 3]).count(), 4);
    assert_eq!(Misere(Moore::new(2)).p_positions(&[HUGE, 3, HUGE]).count(), 5);
    assert_eq!(Misere(Moore::new(2)).p_positions(&[1; 60]).take(9).count(), 9);
    assert_eq!(Sum(Nim::new(), Bash::new(3)).p_positions(&(vec![HUGE], 7)).count(), 8);
    assert_eq!(Octal::kayles().solve(200).unwrap().p_positions(&[HUGE]).count(), 1);
}

#[test]
fn many_heaps_need_no_deep_stack() {
    let heaps = vec![1; 200_000];
    assert_eq!(Nim::new().p_positions(&heaps).nth(1).unwrap().iter().sum::<u64>(), 2);
    let heaps: Vec<u64> = (0..20_000).map(|index| HUGE / 20_000 * index).collect();
    let game = Moore::new(700);
    let moves: Vec<_> = game.winning_moves(&heaps).take(3).collect();
    assert_eq!(moves.len(), 3);
    assert!(moves.iter().all(|mv| game.outcome(&game.after(&heaps, mv).unwrap()).is_lose()));
}

#[test]
fn sums_find_their_moves_from_values() {
    let game = Sum(Bash::new(HUGE).with_min_take(HUGE / 10).unwrap(), Nim::new());
    // The first part has value 0, and must rise to 3 or see the other fall to 0.
    let position = (HUGE + HUGE / 10, vec![3]);
    assert_eq!(game.winning_move(&position), Some(InSum::First(7 * HUGE / 10 + 1)));

    let kayles = Octal::kayles().into_width::<BigUint>().solve(200).unwrap();
    let game = Sum(kayles, Nim::<BigUint>::generic());
    let position = (vec![googol()], vec![googol()]);
    let moves: Vec<_> = game.winning_moves(&position).collect();
    assert_eq!(moves, [InSum::Second(Take { heap: 0, count: googol() - 1u8 })]);
}

#[test]
fn octal_moves_past_the_table_are_all_found() {
    for code in ["0.77", "0.07", "4.0", "0.1", "0.51", "4.7"] {
        let table = Octal::new(code).unwrap().solve(200).unwrap();
        for heap in 150..420 {
            for value in (0..4).map(Nimber) {
                let position = [heap];
                let by_walk = table.moves(&position).filter(|mv| table.grundy(&mv.left) == value);
                assert!(table.moves_to_value(&position, value).eq(by_walk), "{code} at {heap}");
            }
        }
    }
}

#[test]
fn wythoff_answers_at_ten_thousand_digits() {
    let game = Wythoff::<BigUint>::generic();
    let k = big(7u8).pow(11_832);
    let [a, b] = game.pair(&k).unwrap();
    assert_eq!(a, (&k + (&k * &k * 5u8).sqrt()) / 2u8);
    assert_eq!(game.outcome(&[a.clone(), b.clone()]), Outcome::Lose);
    let both = TakePair { first: big(1u8), second: big(1u8) };
    assert_eq!(game.winning_moves(&[a + 1u8, b + 1u8]).last(), Some(both));
}

/// The least winning take with no bound, by the whole sequence and a greedy sum.
fn smallest_part(heap: &BigUint, factor: u64) -> BigUint {
    let (mut terms, mut step) = (vec![big(1u8)], 0);
    while let Some(last) = terms.last().filter(|&last| last < heap) {
        while &terms[step] * factor < *last {
            step += 1;
        }
        terms.push(last + &terms[step]);
    }
    let mut rest = heap.clone();
    let fits = |term: &BigUint| {
        *term <= rest && {
            rest -= term;
            true
        }
    };
    terms.into_iter().rev().filter(fits).last().unwrap()
}

#[test]
fn fibonacci_nim_matches_the_whole_sequence() {
    let cases = [(100_000, big(100_000_000u32)), (20_000, big(HUGE)), (300, big(u128::MAX - 40))];
    let small_factors =
        [1, 2, 3, 4, 7, 60].into_iter().flat_map(|k| [(k, googol()), (k, big(u128::MAX - 1))]);
    for (factor, heap) in cases.into_iter().chain(small_factors) {
        let game = FibonacciNim::generic().with_factor(big(factor));
        for heap in [&heap - 7u8, &heap + 3u8, heap] {
            let position = FibonacciPosition { heap: heap.clone(), max_take: heap.clone() };
            assert_eq!(
                game.winning_move(&position),
                Some(smallest_part(&heap, factor)),
                "{factor} {heap}"
            );
        }
    }
}

#[test]
fn fibonacci_nim_states_its_limit() {
    let game = FibonacciNim::new().with_factor(1_000_000_000);
    assert_eq!(game.checked_outcome(&game.start(HUGE)), Err(LimitError::TooManyTerms.into()));
    // Up to twice the factor the terms are the odd numbers.
    assert_eq!(game.checked_winning_move(&game.start(1_000_000_004)), Ok(Some(1)));
    let game = FibonacciNim::generic().with_factor(googol());
    assert_eq!(game.outcome(&game.start(googol() + 3u8)), Outcome::Lose);
    assert_eq!(
        game.checked_outcome(&game.start(googol() * googol())),
        Err(LimitError::TooManyTerms.into())
    );
}

#[test]
fn fibonacci_nim_with_factor_1_takes_the_lowest_bits_of_any_heap() {
    let game = FibonacciNim::generic().with_factor(big(1u8));
    let start = game.start(big(10u8).pow(100_000));
    // 5¹⁰⁰⁰⁰⁰ is 1 modulo 2⁷, and not modulo 2⁸.
    let moves: Vec<_> = game.winning_moves(&start).take(2).collect();
    assert_eq!(moves, [big(1u8) << 100_000, big(129u8) << 100_000]);
    assert_eq!(game.checked_outcome(&game.start(big(1u8) << 400_000)), Ok(Outcome::Lose));
}

#[test]
fn fibonacci_nim_lists_every_winning_move_of_a_long_heap() {
    for factor in [1, 2, 3, 7] {
        let game = FibonacciNim::generic().with_factor(big(factor));
        let heap = big(3u8).pow(130);
        let (mut take, mut expected) = (big(0u8), Vec::new());
        while take < heap {
            take += smallest_part(&(&heap - &take), factor);
            if take == heap || smallest_part(&(&heap - &take), factor) > &take * factor {
                expected.push(take.clone());
            }
        }
        let position = FibonacciPosition { max_take: heap.clone(), heap: heap.clone() };
        assert_eq!(game.winning_moves(&position).collect::<Vec<_>>(), expected, "{factor}");
        assert_eq!(game.winning_moves(&game.start(heap)).count(), expected.len() - 1);
    }
}
