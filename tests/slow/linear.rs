//! Rules as text with long proofs, or none.

use impartial::*;

use crate::common::any::board;
use crate::common::claims::{found_laws_are_true, laws_mean_what_they_say};
use crate::common::linear::{N, rules, solved, tried};
use crate::common::notation::texts_mean_what_they_say;
use crate::common::random_rules::*;
use crate::common::texts::*;
use crate::common::universe::Within;
use crate::common::wide_rules::wide_solutions_are_right;

/// A game whose proof takes more than the first try.
const LONG_TAKES: &str = "n -> n - k if k <= 460";

#[test]
fn heaps_past_a_table_and_a_short_search_get_the_long_try() {
    let is_proved = |board: &Board| board.explain().unwrap().contains("Proved for all heaps");
    let mut board = board(LONG_TAKES, &[922]);
    assert_eq!((board.outcome(), is_proved(&board)), (Ok(Outcome::Lose), false));
    board.set_heaps(&[461 * (N / 461)]).unwrap();
    assert_eq!((board.outcome(), board.is_searched()), (Ok(Outcome::Lose), false));
    board.set_heaps(&[922]).unwrap();
    assert!(is_proved(&board));

    // The budget bounds the proof too, and a larger one brings a new try.
    let starved = crate::common::any::board(LONG_TAKES, &[N]).with_max_positions(100);
    assert!(matches!(starved.outcome(), Err(QueryError::Unproved { max_positions: 100, .. })));
    assert_eq!(starved.with_max_positions(2_000_000).outcome(), Ok(Outcome::Win));
}

/// A short search finds the first move, and fails on the second.
#[test]
fn a_proof_takes_a_list_over_from_a_search() {
    let board = board("n -> 0 if n > 5000 and n odd | n - k if k <= 300", &[N + 1]);
    assert!(board.is_searched());
    let wins = board.winning_moves().collect::<Result<Vec<_>, _>>().unwrap();
    assert!(!board.is_searched() && wins[0] == AnyMove::Leave(vec![0]));
    assert!(board.winning_moves().eq(wins.into_iter().map(Ok)));
}

/// Computed.
#[test]
fn maharaja_nim_has_a_large_table() {
    let wins = [[9705, 15705], [10000, 6179]].map(|left| Ok(AnyMove::Leave(left.to_vec())));
    assert!(board(MAHARAJA, &[10_000, 16_000]).winning_moves().eq(wins));
}

#[test]
fn maharaja_nim_gets_no_proof() {
    assert!(tried(&rules(MAHARAJA)).contains("tables of heaps up to 5791"));
}

#[test]
fn many_random_solutions_obey_the_laws() {
    assert!(solutions_obey_the_laws(2, 150, [100, 14, 5]) >= 110);
}

#[test]
fn many_random_texts_mean_what_they_say() {
    let [read, proved] = texts_mean_what_they_say(2, 500, 300_000);
    assert!(read >= 250 && proved >= 50, "{read} {proved}");
}

#[test]
fn games_that_need_large_tables_are_proved() {
    let [_, slow, triangle, _] = LARGE.map(|(_, text, automaton)| solved(text, automaton));
    // Gurvich, Martynov, Maximchuk and Vyalyi: keep a smallest even heap, or else a largest heap.
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..200 {
        let heaps = [(); 4].map(|()| N + random.u64(..50));
        let even = (0..4).filter(|&at| heaps[at] % 2 == 0).min_by_key(|&at| heaps[at]);
        let kept = even.or((0..4).max_by_key(|&at| heaps[at]));
        let left = [0, 1, 2, 3].map(|at| heaps[at] - u64::from(Some(at) != kept));
        assert_ne!(slow.outcome(&heaps), slow.outcome(&left), "{heaps:?}");
    }
    // Abuku and others: x = y + z loses just if y ≥ φz.
    let (y, z) = (1_618_033_988_749_894_848, N);
    assert_eq!(triangle.outcome(&[y + z, y, z]), Outcome::Win);
    assert_eq!(triangle.outcome(&[y + z + 1, y + 1, z]), Outcome::Lose);
}

#[test]
fn many_random_wide_solutions_are_right() {
    let proved = wide_solutions_are_right(2, 120, 1_000_000);
    assert!(proved.iter().all(|&games| games >= 2), "{proved:?}");
}

/// Nakamura and others called this open in 2013.
#[test]
fn a_chocolate_bar_has_proved_values() {
    let bar = rules("(y, z) -> (y - k, z) if 3y <= z | (min(y, (z - k) / 3), z - k) if 3y <= z");
    let (values, search) =
        (bar.clone().with_max_steps(300_000_000).solve_values().unwrap(), Solver::new(&bar));
    for heaps in [50u64, 150].within() {
        assert_eq!(values.grundy(&heaps).0, search.grundy(&heaps).0.into(), "{heaps:?}");
    }
    let left = values.winning_move(&[N / 4, N]).unwrap();
    assert!(values.check_move(&[N / 4, N], &left).is_ok() && values.outcome(&left).is_lose());
}

#[test]
fn a_small_fraction_is_known_by_the_long_try() {
    let value = MaximumNim::new(1, 10_000).unwrap().grundy(&N).0;
    let board = board("n -> n - k if k <= n / 100 / 100", &[N, 5]);
    assert_eq!(
        (board.outcome(), board.grundy()),
        (Ok(Outcome::Win), Ok(Some(Nimber(value.into()))))
    );
}

#[test]
fn a_value_gets_a_longer_try_than_the_first() {
    assert_eq!(board("n -> n - k if k <= 100", &[N]).grundy(), Ok(Some(Nimber((N % 101).into()))));
    assert_eq!(board("n -> n - k if k <= 100", &[N, N + 101]).outcome(), Ok(Outcome::Lose));
}

#[test]
fn many_random_laws_are_read_found_and_refuted_rightly() {
    assert!(laws_mean_what_they_say(2, 210) >= 200);
    let [proved, with_laws] = found_laws_are_true(2, 100);
    assert!(2 * with_laws >= proved && proved >= 60, "{with_laws} of {proved}");
}
