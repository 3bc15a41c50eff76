//! Work that is watched, stopped and asked for again.

use std::fmt::Debug;
use std::ops::ControlFlow::{self, Break, Continue};
use std::panic::UnwindSafe;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use impartial::*;

use crate::common::any::board;
use crate::common::boards::{Cram, cram_board};
use crate::common::texts::MAHARAJA;

type Checked<T> = Result<T, QueryError>;

const _: () = {
    const fn keeps_its_traits<T: Clone + Send + Unpin + UnwindSafe>() {}
    keeps_its_traits::<(Solver<Nim>, Board)>();
};

fn stop(_: u64) -> ControlFlow<()> {
    Break(())
}

/// Asks until there is no stop, of which there must be some.
#[track_caller]
fn in_slices<T>(ask: impl Fn() -> Checked<T>) -> Checked<T> {
    assert_eq!(ask().err(), Some(QueryError::Stopped));
    let answer =
        (0..100_000).map(|_| ask()).find(|found| !matches!(found, Err(QueryError::Stopped)));
    answer.expect("the work gains no ground")
}

type Options = Box<dyn Fn(&u64) -> Vec<u64>>;

/// Take a square. The rules count the moves that they list.
fn squares() -> (Solver<Successors<u64, Options>>, Arc<AtomicU64>) {
    let listed = Arc::new(AtomicU64::new(0));
    let count = listed.clone();
    let options: Options = Box::new(move |&n| {
        count.fetch_add(n.isqrt(), Relaxed);
        (1..=n.isqrt()).map(|root| n - root * root).collect()
    });
    (Solver::from_fn(options), listed)
}

#[test]
fn a_solver_in_slices_has_the_same_answers_for_little_more_work() {
    #[track_caller]
    fn check<T: PartialEq + Debug>(ask: fn(&Solver<Successors<u64, Options>>) -> Checked<T>) {
        let ((whole, once), (sliced, again)) = (squares(), squares());
        let sliced = sliced.with_progress(stop);
        assert_eq!(in_slices(|| ask(&sliced)).unwrap(), ask(&whole).unwrap());
        assert!(again.load(Relaxed) <= 2 * once.load(Relaxed), "{again:?} for {once:?}");
    }
    check(|solver| solver.checked_outcome(&4000));
    check(|solver| solver.checked_grundy(&2000));
    check(|solver| solver.checked_remoteness(&2000));
    check(|solver| solver.checked_strongest_move(&2000));
    check(|solver| solver.checked_genus(&2000));
    check(|solver| solver.checked_winning_moves(&4000).collect::<Checked<Vec<_>>>());
}

#[test]
fn lists_and_counts_in_slices_end() {
    let (whole, sliced) = (squares().0, squares().0.with_progress(stop));
    let lost = in_slices(|| sliced.checked_p_positions(&1500).collect::<Checked<Vec<_>>>());
    assert_eq!(lost, Ok(whole.p_positions(&1500).collect()));
    let count = |solver| Heaps(solver).checked_count_p_positions(&[1600, 9]);
    assert_eq!(in_slices(|| count(&sliced)), count(&whole));
}

/// The second count first repeats the work of the first, and its one `Break` comes during that.
#[test]
fn a_count_that_starts_over_keeps_calling_and_remembers_a_break() {
    let heard = Arc::new(Mutex::new(Vec::new()));
    let log = heard.clone();
    let solver = squares().0.with_progress(move |steps| {
        let mut log = log.lock().unwrap();
        log.push(steps);
        if matches!(log.len(), 10 | 11) { Break(()) } else { Continue(()) }
    });
    for _ in 0..2 {
        assert_eq!(solver.checked_count_p_positions(&100_000), Err(QueryError::Stopped));
    }
    let heard = heard.lock().unwrap();
    let (lost, again) = (heard[9], &heard[10..]);
    assert!(again[0] < 20_000 && again.windows(2).all(|two| two[1] - two[0] < 20_000), "{again:?}");
    assert!((lost + 1..=2 * lost + 20_000).contains(again.last().unwrap()), "{heard:?}");
}

#[test]
fn a_list_of_long_positions_in_slices_ends() {
    let rules = |&(n, ref board): &(u32, Vec<u64>)| n.checked_sub(1).map(|n| (n, board.clone()));
    let (sliced, limit) = (Solver::from_fn(rules).with_progress(stop), (999, vec![7; 500]));
    assert_eq!(in_slices(|| sliced.checked_count_p_positions(&limit)), Ok(500u32.into()));
}

#[test]
fn the_pruning_search_goes_on_after_a_stop() {
    let (sliced, start) = (Solver::new(Cram).with_progress(stop), cram_board(5, 6));
    assert_eq!(in_slices(|| sliced.checked_grundy(&start)), Ok(Nimber(2)));
}

#[test]
fn other_questions_between_the_slices_do_no_harm() {
    let (whole, sliced) = (squares().0, squares().0.with_progress(stop));
    let mut random = fastrand::Rng::with_seed(19);
    let mut answers = 0;
    for _ in 0..150 {
        let heap = random.u64(..2500);
        let is_right = match random.u8(..3) {
            0 => sliced.checked_outcome(&heap).map(|found| found == whole.outcome(&heap)),
            1 => sliced.checked_grundy(&heap).map(|found| found == whole.grundy(&heap)),
            _ => sliced.checked_remoteness(&heap).map(|found| found == whole.remoteness(&heap)),
        };
        assert!(matches!(is_right, Ok(true) | Err(QueryError::Stopped)), "{heap}: {is_right:?}");
        answers += u32::from(is_right.is_ok());
    }
    assert!((10..140).contains(&answers), "{answers}");
}

#[test]
fn stops_give_a_query_no_more_budget() {
    let rising =
        Solver::from_fn(|&n: &u64| [n + 1]).with_max_positions(100_000).with_progress(stop);
    let error = QueryError::TooManyPositions { max_positions: 100_000 };
    assert_eq!(in_slices(|| rising.checked_outcome(&0)), Err(error.clone()));
    assert_eq!(in_slices(|| rising.checked_remoteness(&0)), Err(error));
}

#[test]
fn the_steps_rise_within_a_query_and_a_short_one_makes_no_call() {
    let heard = Arc::new(Mutex::new(Vec::new()));
    let log = heard.clone();
    let solver = squares().0.with_progress(move |steps| {
        log.lock().unwrap().push(steps);
        Continue(())
    });
    let mut calls = [20, 3000, 4500].into_iter().map(|heap| {
        let _ = solver.grundy(&heap);
        std::mem::take(&mut *heard.lock().unwrap())
    });
    assert_eq!(calls.next(), Some(vec![]));
    for steps in calls {
        assert!(steps.len() > 3 && steps[0] < 20_000, "{steps:?}");
        assert!(steps.windows(2).all(|two| (1..20_000).contains(&(two[1] - two[0]))), "{steps:?}");
    }
}

#[test]
fn a_copy_keeps_the_callback_and_so_does_a_game_with_draws() {
    let solver = Solver::from_fn(|&n: &u64| [(n + 1) % 100_000]).with_progress(stop);
    assert_eq!(solver.clone().checked_outcome(&0), Err(QueryError::Stopped));
    assert_eq!(solver.into_loopy(&0).err(), Some(QueryError::Stopped));
}

/// Asks one board at once and one in slices.
#[track_caller]
fn check<T: PartialEq + Debug>(name: &str, heaps: &[u64], ask: fn(&Board) -> Checked<T>) {
    let (whole, sliced) = (board(name, heaps), board(name, heaps).with_progress(stop));
    assert_eq!(in_slices(|| ask(&sliced)).unwrap(), ask(&whole).unwrap(), "{name}");
}

#[test]
fn a_board_goes_on_with_each_table() {
    check("subtraction:2,500,70001", &[400_000], Board::grundy);
    check("grundy", &[20_000], Board::grundy);
    check("octal:0.3F", &[1000], Board::grundy);
    check(MAHARAJA, &[600, 900], Board::count_p_positions);
    check(MAHARAJA, &[90, 80], Board::grundy);
    check("wythoff", &[400, 300], Board::grundy);
    check("fibonacci:20000", &[10u64.pow(18)], Board::outcome);
    check("misere octal:0.644", &[10u64.pow(18)], Board::outcome);
}

#[test]
fn a_board_goes_on_with_each_search() {
    let wins = |board: &Board| board.winning_moves().collect::<Checked<Vec<_>>>();
    check("misere dawsons-kayles", &[64], wins);
    check("misere octal:0.3F", &[24, 9], wins);
    check("misere octal:0.3F", &[14, 14, 9], Board::count_p_positions);
    check("misere octal:0.3F", &[17, 12], |board| board.p_positions().collect::<Checked<Vec<_>>>());
    check("misere octal:0.3F", &[26], Board::explain);
}

/// A short search that fails is not tried again on larger heaps. One that is stopped must be.
#[test]
fn a_stop_is_not_remembered_as_a_failure() {
    check("moore:2", &[16, 7, 8], Board::grundy);
    check("moore:2", &[16, 7, 8], Board::strongest_move);
}

/// Another question has lost much work to a stop, so its own next stop would wait.
#[test]
fn a_question_that_cannot_fail_stops_at_once_with_the_cautious_answer() {
    let calls = Arc::new(AtomicU64::new(0));
    let count = calls.clone();
    let late = board(MAHARAJA, &[10_000, 16_000]).with_progress(move |_| {
        if count.fetch_add(1, Relaxed) < 150 { Continue(()) } else { Break(()) }
    });
    assert_eq!(late.outcome(), Err(QueryError::Stopped));
    let before = calls.load(Relaxed);
    assert_eq!((late.is_searched(), late.turns_left()), (true, None));
    assert_eq!(calls.load(Relaxed), before + 2);

    let stopped = board("moore:2", &[16, 17, 8]).with_progress(stop);
    assert_eq!(stopped.turns_left(), None);
    in_slices(|| stopped.grundy()).unwrap();
    assert_eq!(stopped.turns_left().unwrap(), board("moore:2", &[16, 17, 8]).turns_left().unwrap());
}

/// Here the search fails, and a longer proof of the quotient then answers.
#[test]
fn a_failed_search_is_not_repeated_for_each_slice_of_the_proof() {
    let board = || board("misere octal:0.4107", &[190]).with_max_positions(20_000);
    let calls = Arc::new(AtomicU64::new(0));
    let count = calls.clone();
    let whole = board().with_progress(move |_| {
        count.fetch_add(1, Relaxed);
        Continue(())
    });
    let (outcome, sliced) = (whole.outcome().unwrap(), board().with_progress(stop));
    assert!((0..calls.load(Relaxed) + 20).any(|_| sliced.outcome() == Ok(outcome)));
}
