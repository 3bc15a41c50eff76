//! A board that was asked before, against a fresh one.

use impartial::*;

use crate::common::any::board;

/// The answer to one of six questions, as text, if the board has one.
pub fn ask(board: &Board, question: u8) -> Option<String> {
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
pub fn check_used_boards(rounds: usize, budgets: std::ops::Range<u64>) {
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
