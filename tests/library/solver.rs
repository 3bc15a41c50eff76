//! Depth, cycles, budgets and the memo.

use std::borrow::Borrow;
use std::cell::Cell;

use impartial::*;

use crate::common::erased::{erased, erased_splits};
use crate::common::panic_message;
use crate::common::*;
use crate::tables::least_absent;

#[test]
fn a_deep_game_needs_no_deep_stack() {
    assert_eq!(Solver::from_fn(erased(take_one_or_two)).grundy(&200_000), Nimber(2));
}

#[test]
fn a_wide_position_is_read_in_linear_time() {
    let listed = Cell::new(0);
    let count = |_: &u64| listed.set(listed.get() + 1);
    let solver =
        Solver::from_fn(erased(|&n: &u64| (1..if n == 0 { 100_000 } else { 0 }).inspect(count)));
    assert_eq!(solver.grundy(&0), Nimber(1));
    assert!(listed.get() < 400_000, "{} moves were listed", listed.get());
}

#[test]
fn the_memo_is_kept_and_an_outcome_stops_at_the_first_win() {
    let calls = Cell::new(0);
    let solver = Solver::from_fn(erased(|&n: &u64| {
        calls.set(calls.get() + 1);
        0..n
    }));
    assert_eq!(solver.outcome(&10u64.pow(18)), Outcome::Win);
    assert_eq!(calls.get(), 2);
    assert_eq!(solver.grundy(&50), Nimber(50));
    calls.set(0);
    assert_eq!((solver.grundy(&49), calls.get()), (Nimber(49), 0));
}

#[test]
fn each_part_is_solved_once() {
    let rules =
        Splitting::new(erased_splits(|&n: &u64| (1..n.div_ceil(2)).map(move |a| [a, n - a])));
    assert_eq!(
        Solver::new(rules).with_max_positions(300).checked_grundy(&[300, 300, 13]),
        Ok(Nimber(3))
    );
}

#[test]
fn endless_play_names_a_position_on_the_cycle() {
    let solver =
        Solver::from_fn(erased(|&n: &u64| if n == 5 { Some(7) } else { n.checked_sub(1) }));
    for _ in 0..2 {
        let error = solver.checked_grundy(&20).unwrap_err();
        assert!((5..=7).any(|n| error == QueryError::EndlessPlay { position: n.to_string() }));
        assert_eq!(panic_message(|| solver.outcome(&20)), error.to_string());
        assert_eq!(solver.checked_outcome(&4), Ok(Outcome::Lose));
    }
}

#[test]
fn the_budget_bounds_every_query_and_the_solver_stays_right() {
    const HUGE: u64 = 10u64.pow(18);
    let solver = Solver::from_fn(erased(|&n: &u64| (0..n).rev())).with_max_positions(1000);
    let too_many = QueryError::TooManyPositions { max_positions: 1000 };
    assert_eq!(solver.checked_grundy(&HUGE), Err(too_many.clone()));
    assert_eq!(solver.checked_grundy(&1100), Err(too_many.clone()));
    assert_eq!(solver.checked_p_positions(&HUGE).collect::<Vec<_>>(), [Err(too_many.clone())]);
    assert_eq!(solver.counterexample_among([HUGE], |_| Outcome::Win), Err(too_many));
    assert_eq!(solver.checked_grundy(&500), Ok(Nimber(500)));
    assert_eq!(solver.with_max_positions(2000).checked_grundy(&1100), Ok(Nimber(1100)));

    // Every move leads to one known position, so only the count of moves can end this.
    let solver = Solver::from_fn(erased(|&n: &u64| (0..n).map(move |_| u64::from(n > 1))))
        .with_max_moves(1000);
    let too_many = QueryError::TooManyMoves { max_moves: 1000 };
    assert_eq!(solver.checked_outcome(&HUGE), Err(too_many.clone()));
    assert_eq!(solver.checked_best_move(&HUGE), Err(too_many));
    assert_eq!(solver.checked_outcome(&10), Ok(Outcome::Lose));
}

#[test]
fn any_budget_gives_the_right_answer_or_none() {
    let (rules, table) = (Octal::kayles(), Octal::kayles().solve(100).unwrap());
    let mut solver = Solver::new(&rules);
    let mut refusals = 0;
    for budget in 0..400 {
        solver = solver.with_max_moves(budget / 4);
        let heaps = [budget % 37, budget % 5];
        match solver.checked_grundy(&heaps) {
            Ok(value) => assert_eq!(value, table.grundy(&heaps)),
            Err(_) => refusals += 1,
        }
    }
    assert!((10..390).contains(&refusals));
}

#[test]
fn a_panic_in_the_rules_leaves_the_solver_usable() {
    let is_broken = Cell::new(true);
    let solver = Solver::from_fn(erased(|&n: &u64| {
        assert!(n != 5 || !is_broken.replace(false), "at {n}");
        take_one_or_two(&n)
    }));
    assert_eq!(panic_message(|| solver.grundy(&20)), "at 5");
    assert_eq!(solver.grundy(&20), Nimber(2));
}

#[test]
fn a_conjecture_is_refuted_at_its_first_position() {
    let solver = Solver::new(Wythoff::new());
    let guess = |&[x, y]: &[u64; 2]| Outcome::lose_if(x.min(y) == x.abs_diff(y) * 8 / 5);
    assert_eq!(solver.counterexample_among(solver.positions(&[19, 19]), guess), Ok(None));
    // Only the positions up to the first difference are searched.
    let wrong = solver.counterexample_among(solver.positions(&[u64::MAX, 40]), guess);
    assert_eq!(wrong.unwrap().unwrap().position, [20, 33]);
    let wrong = Solver::from_fn(erased(take_one_or_two))
        .grundy_counterexample_among(0..=99, |n| Nimber(n % 4))
        .unwrap()
        .unwrap();
    assert_eq!((wrong.position, wrong.guessed, wrong.actual), (3, Nimber(3), Nimber(0)));
}

/// For each part, the lists of smaller parts that its moves leave. Some moves follow a pattern,
/// and some do not.
fn random_game(random: &mut fastrand::Rng, parts: usize, most_left: usize) -> Vec<Vec<Vec<usize>>> {
    let (regular, irregular) = (random.usize(..90), random.usize(..20));
    let mut moves_of = |part: usize| {
        let mut moves = Vec::from_iter((part.saturating_sub(regular)..part).map(|left| vec![left]));
        for _ in 0..random.usize(..=irregular.min(part)) {
            let left = (0..random.usize(1..=most_left)).map(|_| random.usize(..part)).collect();
            moves.insert(random.usize(..=moves.len()), left);
        }
        moves
    };
    (0..parts).map(&mut moves_of).collect()
}

/// Asks for outcomes and values in random order, on budgets that often run out.
fn ask_at_random<R: Rules<Convention = NormalPlay>>(
    rules: R,
    at: impl Fn(usize) -> Owned<R>,
    values: &[u64],
    random: &mut fastrand::Rng,
) {
    let (mut solver, mut answers) = (Solver::new(rules), 0);
    for _ in 0..60 {
        let max_moves = 1 << random.u32(..24);
        solver = solver.with_max_moves(max_moves);
        let part = random.usize(..values.len());
        let (position, value) = (at(part), Nimber(values[part]));
        let checked = if random.u8(..4) > 0 {
            solver
                .checked_outcome(position.borrow())
                .map(|found| assert_eq!(found, value.outcome()))
        } else {
            let found = solver.checked_grundy(position.borrow());
            answers += u32::from(found.is_ok());
            found.map(|found| assert_eq!(found, value))
        };
        if let Err(error) = checked {
            assert_eq!(error, QueryError::TooManyMoves { max_moves });
        }
    }
    assert!(answers > 0);
}

#[test]
fn random_games_match_the_plain_mex_whatever_was_asked_before() {
    let mut random = fastrand::Rng::with_seed(7);
    for most_left in [1, 3].repeat(3) {
        let game = random_game(&mut random, 3500, most_left);
        let mut values: Vec<u64> = Vec::new();
        for moves in &game {
            let sum = |left: &Vec<usize>| left.iter().fold(0, |sum, &part| sum ^ values[part]);
            values.push(least_absent(moves.iter().map(sum)));
        }
        if most_left == 1 {
            let rules =
                Successors::new(erased(|&part: &usize| game[part].iter().map(|left| left[0])));
            ask_at_random(rules, |part| part, &values, &mut random);
        } else {
            let rules = Splitting::new(erased_splits(|&part: &usize| game[part].iter().cloned()));
            ask_at_random(rules, |part| vec![part], &values, &mut random);
        }
    }
}
