//! Rules as text on a board.

use std::ops::ControlFlow::{Break, Continue};
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use impartial::*;

use super::N;
use super::games::*;
use crate::common::any::board;

/// The board, and how often its callback has been called. A call stands for some 16,000 steps.
fn watched(name: &str, heaps: &[u64]) -> (Board, impl Fn() -> u64 + use<>) {
    let calls = Arc::new(AtomicU64::new(0));
    let count = Arc::clone(&calls);
    let board = board(name, heaps).with_progress(move |_| {
        count.fetch_add(1, Relaxed);
        Continue(())
    });
    (board, move || calls.load(Relaxed))
}

#[test]
fn rules_are_the_name_of_a_game() {
    let name =
        |text: &str| text.parse::<AnyGame>().map(|game| (game.to_string(), game.is_misere()));
    assert_eq!(name(" N→N−k if 2k≤N"), Ok(("N -> N - k if 2k <= N".into(), false)));
    assert_eq!(name("Misère(x,X)->(x-k,X)"), Ok(("misere (x, X) -> (x - k, X)".into(), true)));
    assert_eq!(name("misere_1 -> misere_1 - 1"), Ok(("misere_1 -> misere_1 - 1".into(), false)));
    let error = name("misere (x, y) -> (x - k)").unwrap_err();
    assert!(matches!(error, RulesError::MalformedRules { line: 1, column: 24, .. }), "{error}");
    assert!(matches!(name("n -> n + 1"), Err(RulesError::PlayMayNotEnd { .. })));

    let game: AnyGame = FIBONACCI.parse().unwrap();
    assert_eq!(game.board(&[5]).unwrap_err(), RulesError::WrongHeapCount { expected: 2, given: 1 });
    assert_eq!(
        game.rules(),
        "From (n, cap) a move may leave:\n  (n - k, 2k) if k <= cap, where the mover chooses k >= 1\n\
         A move must change the position, and no heap may go below 0. Whoever moves last wins."
    );
    assert_eq!(
        "misere {x,y}->(x/2,y)|(x-k,y-l) if k+l in {3} for l>=0"
            .parse::<AnyGame>()
            .unwrap()
            .rules(),
        "From (x, y), whichever heap has which name, a move may leave:\n  (x / 2, y)\n  \
         (x - k, y - l) if k + l in {3}, where the mover chooses k >= 1 and l >= 0\nA plain / rounds down. \
         A move must change the position, and no heap may go below 0. Whoever moves last loses."
    );
}

#[test]
fn a_move_is_typed_as_the_heaps_that_it_leaves() {
    let board = board(CONNELL, &[9, 14]);
    let said =
        |typed| board.parse_move(typed).map_or_else(|e| e.to_string(), |mv| board.describe(&mv));
    assert_eq!(said("3, 8"), "leave 3 and 8");
    assert_eq!(said("leave 3 and 8"), "leave 3 and 8");
    assert_eq!(said("take 3 and 8"), "type the heaps that your move leaves");
    assert_eq!(said("8 14"), "the rules do not allow that move here");
    assert_eq!(said("3"), "type the heaps that your move leaves");
}

#[test]
fn the_proof_is_found_once_and_answers_at_any_size() {
    let (mut board, calls) = watched(CONNELL, &[N, 2 * N]);
    let win = AnyMove::Leave(vec![707106781186547524, 1707106781186547524]);
    assert_eq!(Vec::from_iter(board.winning_moves()), [Ok(win.clone())]);
    let proof = calls();
    assert!(proof > 0 && !board.is_searched());

    board.play(&win).unwrap();
    assert_eq!(board.outcome(), Ok(Outcome::Lose));
    board.set_heaps(&[N, N]).unwrap();
    assert_eq!(board.count_p_positions(), Ok(1171572875253809903u64.into()));
    assert_eq!((board.turns_left(), calls()), (None, proof));

    // The values get their own tries, and those are not repeated either.
    let (value, tries) = (board.grundy(), calls());
    board.set_heaps(&[N, N + 1]).unwrap();
    assert_eq!((value, board.grundy(), calls()), (Ok(None), Ok(None), tries));
}

#[test]
fn the_loser_of_a_long_game_leaves_the_most() {
    let board = board(WYTHOFF, &[618033988749894848, N]).with_max_positions(1000);
    let last = AnyMove::Leave(vec![618033988749894848, N - 1]);
    assert_eq!((board.outcome(), board.strongest_move()), (Ok(Outcome::Lose), Ok(Some(last))));
}

#[test]
fn a_small_position_needs_only_a_short_try() {
    for name in [MAHARAJA.into(), format!("misere {MAHARAJA}")] {
        let (board, calls) = watched(&name, &[12, 20]);
        assert!(
            board.outcome().is_ok() && board.count_p_positions().is_ok() && !board.is_searched()
        );
        assert!(board.explain().unwrap().contains("the answer comes from a table"));
        assert!(calls() < 150, "{}", calls());
    }
    // No table holds this heap, but play reaches few others.
    let (board, calls) = watched("n -> n / 2 | n / 3 | n / 41", &[N]);
    assert!(board.winning_moves().all(|mv| mv.is_ok()) && board.is_searched());
    assert!(calls() < 150, "{}", calls());
}

#[test]
fn a_huge_position_with_no_proof_gets_only_a_short_search() {
    let mut board = board(MAHARAJA, &[N, N / 10]).with_max_positions(10_000);
    let error = board.outcome().unwrap_err();
    assert!(
        matches!(&error, QueryError::Unproved { max_positions: 10_000, tried } if tried.contains("tables of heaps"))
    );
    board.set_heaps(&[N, N]).unwrap();
    let win = AnyMove::Leave(vec![0, 0]);
    assert_eq!(board.strongest_move(), Ok(Some(win.clone())));
    assert_eq!(Vec::from_iter(board.winning_moves()), [Ok(win), Err(error)]);
}

#[test]
fn a_stopped_proof_goes_on() {
    let board = board(CONNELL, &[N, N]).with_progress(|_| Break(()));
    let mut tries = std::iter::repeat_with(|| board.outcome()).take(100).enumerate();
    let (stops, outcome) = tries.find(|(_, found)| *found != Err(QueryError::Stopped)).unwrap();
    assert!(stops > 2 && outcome == Ok(Outcome::Win) && !board.is_searched());
}

#[test]
fn a_move_past_the_width_is_an_error() {
    let mut board = board(FIBONACCI, &[u64::MAX; 2]).with_max_positions(100);
    assert_eq!(board.winning_moves().next(), Some(Err(LimitError::Overflow.into())));
    assert_eq!(board.moves().next(), Some(AnyMove::Leave(vec![1 << 63, u64::MAX - 1])));
    assert_eq!(board.outcome(), Ok(Outcome::Win));

    board = crate::common::any::board("(x, y) -> (x - 1, y + 1)", &[2, u64::MAX]);
    assert_eq!(
        (board.is_over(), board.strongest_move()),
        (false, Err(LimitError::Overflow.into()))
    );
}

#[test]
fn without_a_law_an_explanation_shows_the_automaton_and_the_digits() {
    let text = board(FIBONACCI, &[12, 4]).explain().unwrap();
    let parts = [
        "Proved for all heaps: the losing positions are told by an automaton of 5 states on Fibonacci",
        "state  00  01  10  11  outcome",
        "  worth        8  5  3  2  1\n  n      12 =  1  0  1  0  1\n  cap     4 =  0  0  1  0  1\n",
        "a winning state, so the player to move wins.",
        "A winning move: leave ",
        "a losing state, so the opponent loses.",
    ];
    parts.iter().fold(&*text, |rest, part| rest.split_once(part).expect(&text).1);

    let huge = FIBONACCI
        .parse::<AnyGame<BigUint>>()
        .unwrap()
        .board(&[crate::common::googol(), 1u8.into()]);
    let text = huge.unwrap().with_max_positions(100).explain().unwrap();
    assert!(
        text.contains("(101 digits) has the digits")
            && text.lines().skip(1).all(|line| line.len() < 120)
    );
}
