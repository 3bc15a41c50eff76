//! Rules as text with long proofs, or none.

use impartial::*;

use crate::common::any::board;
use crate::common::linear::N;
use crate::common::linear::rules;
use crate::common::linear::tried;
use crate::common::notation::texts_mean_what_they_say;
use crate::common::random_rules::*;
use crate::common::texts::*;

/// A game whose proof takes more than the first try.
const LONG_TAKES: &str = "n -> n - k if k <= 100";

#[test]
fn heaps_past_a_table_and_a_short_search_get_the_long_try() {
    let is_proved = |board: &Board| board.explain().unwrap().contains("Proved for all heaps");
    let mut board = board(LONG_TAKES, &[303]);
    assert_eq!((board.outcome(), is_proved(&board)), (Ok(Outcome::Lose), false));
    board.set_heaps(&[101 * (N / 101)]).unwrap();
    assert_eq!((board.outcome(), board.is_searched()), (Ok(Outcome::Lose), false));
    board.set_heaps(&[303]).unwrap();
    assert!(is_proved(&board));

    // The budget bounds the proof too, and a larger one brings a new try.
    let starved = crate::common::any::board(LONG_TAKES, &[N]).with_max_positions(100);
    assert!(matches!(starved.outcome(), Err(QueryError::Unproved { max_positions: 100, .. })));
    assert_eq!(starved.with_max_positions(2_000_000).outcome(), Ok(Outcome::Win));
}

/// A short search finds the first move, and fails on the second.
#[test]
fn a_proof_takes_a_list_over_from_a_search() {
    let board = board("n -> 0 if n > 5000 and n odd | n - k if k <= 100", &[N + 1]);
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
