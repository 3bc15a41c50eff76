//! A board's answers, whatever it was asked before.

use impartial::*;

use crate::common::any::board;
use crate::common::steady::*;

#[test]
fn a_used_board_answers_all_that_a_fresh_one_does() {
    check_used_boards(5, 300..6000);
}

#[test]
fn a_failure_on_fewer_tokens_takes_no_answer_away() {
    let mut used = board("moore:2", &[12, 12, 12]).with_max_positions(60_000);
    assert_eq!((used.grundy(), used.turns_left()), (Ok(None), None));
    used.set_heaps(&[100]).unwrap();
    assert_eq!(used.grundy(), Ok(Some(Nimber(100u8.into()))));
    assert_eq!(used.turns_left(), Some(1u8.into()));

    // Equal heaps reach half as many positions, and cannot reach the smaller, unequal ones.
    let mut used = board("subtraction:2", &[100, 101]).with_max_positions(40_000);
    assert_eq!(used.turns_left(), None);
    used.set_heaps(&[101, 101]).unwrap();
    assert_eq!(used.turns_left(), Some(100u8.into()));
}

#[test]
fn large_heaps_with_few_moves_have_their_turns() {
    let far = 10u64.pow(18);
    for (name, heaps, turns) in [
        ("bash:3", &[1; 500][..], 500u32),
        ("fibonacci:0", &[9000], 1),
        ("moore:0", &[far, far], 0),
        ("octal:0.1", &[far, 1, 1], 2),
        ("subtraction:100000000000000000", &[far, far], 20),
    ] {
        assert_eq!(board(name, heaps).turns_left(), Some(turns.into()), "{name}");
    }
}

#[test]
fn the_history_is_what_undo_takes_back() {
    let mut board = board("fibonacci", &[20]);
    let moves = ["2", "3", "6"].map(|text| {
        let mv = board.parse_move(text).unwrap();
        board.play(&mv).unwrap();
        mv
    });
    assert!(board.play(&AnyMove::Take(Take { heap: 0, count: 10 })).is_err());
    assert_eq!(board.history(), moves);
    assert_eq!((board.undo().as_ref(), board.history()), (moves.last(), &moves[..2]));
    board.set_heaps(&[5]).unwrap();
    assert_eq!((board.undo(), board.history()), (None, &[][..]));
}
