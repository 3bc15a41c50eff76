//! A board's answers, whatever it was asked before.

use impartial::*;

use crate::any::board;

/// The answer to one of six questions, as text, if the board has one.
fn ask(board: &Board, question: u8) -> Option<String> {
    fn text(answer: impl std::fmt::Debug) -> String {
        format!("{answer:?}")
    }
    match question {
        0 => board.grundy().ok()?.map(text),
        1 => board.turns_left().map(text),
        2 => board.outcome().ok().map(text),
        3 => board.winning_moves().collect::<Result<Vec<_>, _>>().ok().map(text),
        4 => board.count_p_positions().ok().map(text),
        _ => board.p_positions().collect::<Result<Vec<_>, _>>().ok().map(text),
    }
}

/// The heaps are of about the size at which a budget runs out.
fn check_used_boards(rounds: usize, budgets: std::ops::Range<u64>) {
    let mut random = fastrand::Rng::with_seed(rounds as u64);
    for (name, heaps, largest, questions) in [
        ("moore:2", 3, 12, 2),
        ("fibonacci", 1, 90, 2),
        ("wythoff:2", 2, 30, 2),
        ("bash:3", 3, 25, 2),
        ("misere bash:4-5", 2, 120, 2),
        ("subtraction:2", 3, 40, 2),
        ("staircase", 3, 9, 2),
        ("grundy", 2, 20, 2),
        ("octal:0.08", 2, 30, 2),
        ("misere octal:0.3F", 2, 26, 6),
    ] {
        let (mut answered, mut refused) = (0, 0);
        for _ in 0..rounds {
            let budget = random.u64(budgets.clone());
            let fresh = |heaps: &[u64]| board(name, heaps).with_max_positions(budget);
            let mut used = fresh(&vec![0; heaps]);
            for _ in 0..12 {
                let heaps: Vec<u64> = (0..heaps).map(|_| random.u64(..largest)).collect();
                let question = random.u8(..questions);
                used.set_heaps(&heaps).unwrap();
                let (found, expected) = (ask(&used, question), ask(&fresh(&heaps), question));
                assert!(expected.is_none() || found == expected, "{name} {heaps:?} {question}");
                *(if expected.is_some() { &mut answered } else { &mut refused }) += 1;
            }
        }
        assert!(answered > 0 && refused > 0, "{name}: {answered} answered, {refused} refused");
    }
}

#[test]
fn a_used_board_answers_all_that_a_fresh_one_does() {
    check_used_boards(5, 300..6000);
}

/// Only a budget of this size lets the pruning search start.
#[test]
#[ignore = "slow: run with --ignored"]
fn so_does_one_with_a_larger_budget() {
    check_used_boards(30, 1000..100_000);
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
#[ignore = "slow: run with --ignored"]
fn the_search_for_a_period_is_bounded_by_its_work() {
    let end = |board: &Board| match board.outcome() {
        Err(QueryError::Limit(LimitError::PastTable { limit, .. })) => limit,
        other => panic!("{other:?}"),
    };
    let far = [10u64.pow(18)];
    let dense = board("octal:0.007", &far);
    let default = end(&dense);
    assert!((50_000..250_000).contains(&default), "{default}");
    assert_eq!(end(&dense.with_max_heap(default + 2000)), default + 2000);
    assert!(board("octal:0.16", &far).outcome().is_ok());

    let squares: Vec<String> = (1..=3000u64).map(|root| (root * root).to_string()).collect();
    assert!(end(&board(&format!("subtraction:{}", squares.join(",")), &far)) < 4_000_000);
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

#[cfg(feature = "serde")]
#[test]
fn a_game_stored_with_its_history_can_be_undone_after_loading() {
    for (name, heaps) in
        [("fibonacci", &[30][..]), ("misere kayles", &[9, 4]), ("moore:2", &[3, 4, 5])]
    {
        let start = board(name, heaps);
        let mut played = start.clone();
        for _ in 0..3 {
            let mv = played.moves().nth(1).unwrap();
            played.play(&mv).unwrap();
        }
        let json = serde_json::to_string(&(&start, played.history())).unwrap();
        let (mut loaded, moves): (Board, Vec<AnyMove>) = serde_json::from_str(&json).unwrap();
        moves.iter().for_each(|mv| loaded.play(mv).unwrap());
        for _ in 0..4 {
            assert_eq!(format!("{loaded:?}"), format!("{played:?}"));
            assert_eq!(loaded.undo(), played.undo());
        }
    }
}
