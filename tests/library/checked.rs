//! The `checked_` methods give an error at a limit, however the games are nested.

use std::borrow::Borrow;

use impartial::*;

use crate::common::erased::{all, erased};
use crate::common::panic_message;

/// Every query fails with this message, and each plain twin panics with it.
#[track_caller]
fn refuses<G: Game>(game: G, position: Owned<G>, message: &str) {
    let at = position.borrow();
    let errors = [
        game.checked_outcome(at).err(),
        game.checked_winning_move(at).err(),
        game.checked_best_move(at).err(),
        all(game.checked_winning_moves(at)).pop().and_then(Result::err),
        all(game.checked_p_positions(at)).pop().and_then(Result::err),
    ];
    for error in errors {
        assert_eq!(error.expect(message).to_string(), message);
    }
    assert_eq!(all(game.checked_p_positions(at)).iter().filter(|item| item.is_err()).count(), 1);
    assert_eq!(panic_message(|| game.outcome(at)), message);
    assert_eq!(panic_message(|| all(game.winning_moves(at))), message);
    assert_eq!(panic_message(|| all(game.p_positions(at))), message);
}

/// The same for a game, and for what can be built of it.
#[track_caller]
fn refuses_nested<G: Grundy<Value = u64>>(game: G, small: Owned<G>, past: Owned<G>, message: &str) {
    assert_eq!(game.checked_grundy(past.borrow()).unwrap_err().to_string(), message);
    assert!(all(game.checked_moves_to_value(past.borrow(), Nimber(1))).pop().unwrap().is_err());
    refuses(Box::new(&game), past.clone(), message);
    refuses(Heaps(&game), vec![small.clone(), past.clone()], message);
    refuses(Sum(&game, Bash::new(3)), (past.clone(), 2), message);
    refuses(Sum(Nim::new(), Heaps(Box::new(&game))), (vec![1], vec![past, small]), message);
}

const PAST: &str = "heap 101 is past the table, which ends at heap 100";

#[test]
fn a_table_refuses_through_any_nesting() {
    let squares = Subtraction::squares(100).unwrap();
    refuses_nested(&squares, 2, 101, PAST);
    refuses_nested(Octal::new("0.6").unwrap().solve(100).unwrap(), vec![2], vec![3, 101], PAST);
    refuses_nested(WythoffTable::new([200, 100]).unwrap(), [1, 1], [0, 101], PAST);
    refuses(Misere(&squares), 101, PAST);
    refuses(Misere(Heaps(&squares)), vec![2, 101], PAST);
    let fibonacci = FibonacciNim::new().with_factor(10u64.pow(9));
    refuses(&fibonacci, fibonacci.start(10u64.pow(18)), &LimitError::TooManyTerms.to_string());
}

#[test]
fn a_solver_refuses_what_its_rules_do_not_know() {
    let squares = Subtraction::squares(100).unwrap();
    refuses_nested(Solver::new(&squares), 2, 101, PAST);
    refuses(Solver::new(Misere(Sum(Heaps(&squares), Nim::new()))), (vec![101], vec![]), PAST);
    // The moves of a finite set are known past its table.
    let short = Subtraction::with_limit([2, 500], 100).unwrap();
    assert_eq!(Solver::new(&short).checked_outcome(&101), Ok(Outcome::Lose));
}

#[test]
fn a_solver_refuses_a_step_that_outgrows_its_type() {
    let solver = Solver::new(Heaps(Staircase::<u8>::generic()));
    assert_eq!(solver.checked_grundy(&[vec![255, 1]]), Err(LimitError::Overflow.into()));
    assert_eq!(solver.checked_grundy(&[vec![254, 1]]), Ok(Nimber(254)));
}

#[test]
fn a_sum_keeps_to_the_budget_of_its_solver() {
    let solver = Solver::from_fn(erased(|&n: &u64| n.checked_sub(1))).with_max_positions(1000);
    refuses_nested(&solver, 2, 10u64.pow(12), "the search ran past its budget of 1000 positions");
}

#[test]
fn endless_play_is_an_error() {
    let solver = Solver::from_fn(erased(|&n: &u64| [n]));
    let error = Sum(&solver, Nim::new()).checked_outcome(&(7, vec![])).unwrap_err();
    assert_eq!(error, QueryError::EndlessPlay { position: "7".into() });
    refuses_nested(&solver, 7, 7, &solver.checked_outcome(&7).unwrap_err().to_string());
}

#[test]
fn a_sum_lists_a_move_whose_value_outgrows_its_part() {
    let (stairs, down) = (Staircase::<u8>::generic(), StepDown { step: 1, count: 1 });
    let cut = Take { heap: 0, count: 1 };
    let moves: Vec<_> = Sum(stairs, Nim::new()).winning_moves(&(vec![255, 1], vec![256])).collect();
    assert_eq!(moves, [InSum::First(down), InSum::Second(cut)]);
    let nested = Sum(Sum(Heaps(stairs), Bash::generic(1u8)), Nim::new());
    let first = nested.winning_move(&((vec![vec![255, 1]], 0), vec![256]));
    assert_eq!(first, Some(InSum::First(InSum::First(InHeap { heap: 0, mv: down }))));
}

#[test]
fn the_lists_of_a_deep_sum_fit_on_the_stack() {
    let table = Octal::kayles().solve(200).unwrap();
    let (two, at) = (Sum(&table, Heaps(&table)), (vec![5], vec![vec![5]]));
    let (four, at) = (Sum(two, two), (at.clone(), at));
    let (eight, at) = (Sum(four, four), (at.clone(), at));
    let sizes = [size_of_val(&eight.winning_moves(&at)), size_of_val(&eight.p_positions(&at))];
    assert!(sizes.iter().all(|&bytes| bytes < 50_000), "{sizes:?}");
}

#[test]
fn a_take_past_the_table_is_refused() {
    let (squares, mut heap) = (Subtraction::squares(100).unwrap(), 200);
    let error = squares.play(&mut heap, &121).unwrap_err();
    assert_eq!(error.to_string(), "heap 121 is past the table, which ends at heap 100");
    assert_eq!(Heaps(&squares).after(&[heap], &InHeap { heap: 0, mv: 121 }), Err(error));
    assert_eq!(squares.after(&heap, &100), Ok(100));
}

/// A counter that climbs by 1 or 2 to 200, of which the rules know only up to 100.
struct Climb;

impl Rules for Climb {
    type Position = u64;
    type Move = u64;
    type Convention = NormalPlay;

    fn moves(&self, &at: &u64) -> impl Iterator<Item = u64> {
        self.check_position(&at).unwrap();
        1..=2
    }

    fn play_unchecked(&self, at: &mut u64, step: &u64) {
        *at += step;
    }

    fn check_position(&self, &at: &u64) -> Result<(), LimitError> {
        if at <= 100 { Ok(()) } else { Err(LimitError::PastTable { heap: at.into(), limit: 100 }) }
    }
}

impl Game for Climb {
    fn outcome(&self, at: &u64) -> Outcome {
        self.grundy(at).outcome()
    }
}

impl Grundy for Climb {
    type Value = u64;

    fn grundy(&self, at: &u64) -> Nimber {
        self.check_position(at).unwrap();
        Nimber((200 - at) % 3)
    }
}

#[test]
fn a_limit_further_on_ends_each_default_list() {
    let past = QueryError::Limit(Climb.check_position(&101).unwrap_err());
    assert!(Climb.checked_p_positions(&5).eq([Err(past.clone())]));
    assert!(Heaps(Climb).checked_p_positions(&[5, 5]).eq([Err(past.clone())]));
    assert!(Sum(Bash::new(1), Climb).checked_p_positions(&(1, 5)).eq([Err(past.clone())]));
    assert_eq!(Climb.checked_count_p_positions(&5), Err(past.clone()));
    assert_eq!(Heaps(Climb).checked_count_p_positions(&[5, 5]), Err(past.clone()));

    assert!(Climb.checked_winning_moves(&99).eq([Err(past.clone())]));
    assert!(Climb.checked_moves_to_value(&99, Nimber(1)).eq([Ok(1), Err(past.clone())]));
    assert_eq!(Climb.checked_winning_move(&99), Err(past.clone()));
    assert_eq!(Climb.checked_best_move(&99), Err(past.clone()));
    assert_eq!(Heaps(Climb).checked_best_move(&[99]), Err(past));
    assert_eq!(Climb.checked_best_move(&96), Ok(Some(2)));
    assert_eq!(
        Climb.after(&101, &1),
        Err(IllegalMove::Limit(Climb.check_position(&101).unwrap_err()))
    );
}

/// One heap of Nim, whose rules are too many to try, with some of its formulas.
struct Heap;

impl Rules for Heap {
    type Position = u64;
    type Move = u64;
    type Convention = NormalPlay;

    fn moves(&self, &heap: &u64) -> impl Iterator<Item = u64> {
        1..=heap
    }

    fn play_unchecked(&self, heap: &mut u64, take: &u64) {
        *heap -= take;
    }
}

impl Game for Heap {
    fn outcome(&self, &heap: &u64) -> Outcome {
        Nimber(heap).outcome()
    }

    fn winning_moves(&self, &heap: &u64) -> impl Iterator<Item = u64> {
        (heap > 0).then_some(heap).into_iter()
    }

    fn p_positions(&self, _: &u64) -> impl Iterator<Item = u64> {
        [0].into_iter()
    }
}

#[test]
fn a_formula_answers_for_its_checked_twin() {
    assert_eq!(Heap.checked_winning_move(&u64::MAX), Ok(Some(u64::MAX)));
    assert_eq!(Heap.checked_best_move(&u64::MAX), Ok(Some(u64::MAX)));
    assert!(Heap.checked_p_positions(&u64::MAX).eq([Ok(0)]));
}
