//! Rules that users write, with as little said about them as the traits allow.

use std::cell::OnceCell;

use impartial::*;

use crate::common::erased::erased;
use crate::common::laws::game_laws_in;
use crate::common::panic_message;
use crate::common::plain;
use crate::common::universe::reachable;

/// Two heaps of Nim. Its rewrite keeps Grundy values, and nothing else.
#[derive(Clone, Copy, Debug)]
struct DropsPairs;

fn two_heaps(heaps: &[u64; 2]) -> Vec<[u64; 2]> {
    plain::nim()(&heaps.to_vec()).into_iter().map(|left| [left[0], left[1]]).collect()
}

impl Rules for DropsPairs {
    type Position = [u64; 2];
    type Move = [u64; 2];
    type Convention = NormalPlay;

    fn moves(&self, heaps: &[u64; 2]) -> impl Iterator<Item = [u64; 2]> {
        two_heaps(heaps).into_iter()
    }

    fn play_unchecked(&self, heaps: &mut [u64; 2], left: &[u64; 2]) {
        *heaps = *left;
    }

    fn canonicalize(&self, heaps: &mut [u64; 2]) {
        if heaps[0] == heaps[1] {
            *heaps = [0, 0];
        }
    }
}

#[test]
fn a_rewrite_serves_only_the_outcomes_and_values_of_its_own_rules() {
    let solver = Solver::new(DropsPairs);
    assert_eq!(solver.with_max_moves(0).checked_grundy(&[9, 9]), Ok(Nimber(0)));

    let (solver, nim) = (Solver::new(DropsPairs), Solver::new(Nim::new()));
    assert_eq!(solver.remoteness(&[2, 2]), 4u8.into());
    assert_eq!(solver.checked_genus(&[2, 2]).unwrap().to_string(), "0^02");
    assert_eq!(solver.checked_genus(&[3, 3]), nim.checked_genus(&[3, 3]));
    assert_eq!(Loopy::new(DropsPairs, &[2, 2]).unwrap().remoteness(&[2, 2]), Some(4));
    game_laws_in(&reachable(&two_heaps), Solver::new(Misere(DropsPairs)), [4, 4], &two_heaps);

    let nested = Solver::new(Misere(Sum(Heaps(&DropsPairs), Box::new(solver))));
    assert_eq!(nested.outcome(&(vec![[2, 2]], [3, 3])), Outcome::Lose);
}

#[test]
fn heaps_are_sorted_for_every_question_whatever_their_own_rewrite_is() {
    // There are 3¹² positions, and 91 when they are sorted.
    let solver = Solver::new(Misere(Heaps(Bash::new(2)))).with_max_positions(91);
    assert_eq!(solver.checked_remoteness(&[2; 12]), Ok(Matches::new(2).remoteness(&[2; 12])));
}

#[test]
fn rules_that_ask_their_own_solver_get_an_error() {
    let own: &'static OnceCell<Solver<_>> = Box::leak(Box::default());
    let rules = erased(move |&n: &u64| {
        let solver = own.get().unwrap();
        assert_eq!(solver.checked_outcome(&0), Err(QueryError::Reentered));
        assert_eq!(panic_message(|| solver.clone()), QueryError::Reentered.to_string());
        n.checked_sub(1)
    });
    assert_eq!(own.get_or_init(|| Solver::from_fn(rules)).outcome(&1), Outcome::Win);
}

#[cfg(feature = "std")]
#[test]
fn a_callback_that_asks_its_own_board_gets_an_error() {
    static OWN: std::sync::OnceLock<Board> = std::sync::OnceLock::new();
    let board = crate::common::any::board("grundy", &[20_000]).with_progress(|_| {
        assert_eq!(OWN.get().unwrap().outcome(), Err(QueryError::Reentered));
        std::ops::ControlFlow::Break(())
    });
    assert_eq!(OWN.get_or_init(|| board).outcome(), Err(QueryError::Stopped));
}

#[test]
fn a_board_that_runs_out_of_steps_names_its_budget() {
    let board =
        crate::common::any::board("misere octal:0.3F", &[9; 500]).with_max_positions(10_000);
    assert_eq!(board.outcome(), Err(QueryError::TooManyPositions { max_positions: 10_000 }));
}
