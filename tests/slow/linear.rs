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
fn large_heaps_or_a_failed_search_get_the_full_try() {
    let mut small = board(LONG_TAKES, &[303]);
    assert_eq!((small.outcome(), small.is_searched()), (Ok(Outcome::Lose), true));
    small.set_heaps(&[101 * (N / 101)]).unwrap();
    assert_eq!((small.outcome(), small.is_searched()), (Ok(Outcome::Lose), false));
    small.set_heaps(&[303]).unwrap();
    assert!(!small.is_searched());

    let tight = || board(LONG_TAKES, &[131_000]).with_max_positions(100_000);
    let failed = tight();
    assert!(failed.is_searched());
    assert_eq!(Vec::from_iter(failed.winning_moves()), [Ok(AnyMove::Leave(vec![130_997]))]);
    assert!(!failed.is_searched());

    // The budget bounds the proof too, and a larger one brings a new try.
    let starved = board(LONG_TAKES, &[N]).with_max_positions(100);
    assert_eq!(starved.outcome(), Err(QueryError::TooManyPositions { max_positions: 100 }));
    assert_eq!(starved.with_max_positions(2_000_000).outcome(), Ok(Outcome::Win));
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
