//! What the solver finds by walking all of a game: genus and remoteness.

use std::borrow::Borrow;
use std::cell::Cell;
use std::collections::HashMap;
use std::fmt::Debug;
use std::panic::{AssertUnwindSafe, catch_unwind};

use impartial::*;

use crate::common::erased::erased;
use crate::common::laws::Plain;
use crate::common::plain;
use crate::common::remoteness::search;
use crate::common::universe::Within;

/// Computed. They agree with CGSuite's tests, which shorten the tame ones.
#[test]
fn known_genera() {
    for (code, expected) in [
        (
            "0.77",
            "0^120 1^031 2^20 3^31 1^031 4^146 3^31 2^20 1^13 4^046 2^20 6^46 4^046 1^13 2^20 7^57",
        ),
        (
            "0.07",
            "0^120 0^120 1^031 1^031 2^20 0^120 3^31 1^031 1^031 0^120 3^1431 3^31 2^0520 2^20 4^146 0^120",
        ),
    ] {
        let solver = Solver::new(Octal::new(code).unwrap());
        let genera = (0..16).map(|heap| solver.checked_genus(&[heap]).unwrap().to_string());
        assert_eq!(genera.collect::<Vec<_>>().join(" "), expected);
    }
    let nim = Solver::new(Nim::new());
    let genera =
        [&[2, 2][..], &[8], &[9], &[12]].map(|heaps| nim.checked_genus(heaps).unwrap().to_string());
    assert_eq!(genera, ["0^02", "8^(8,10)", "9^(9,11)", "12^(12,14)"]);
}

/// A game of numbers in which each moves to a few of the smaller ones.
fn random_game(seed: u64, size: usize) -> impl Plain<u64> + Clone {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut options =
        |from: u64| (from.saturating_sub(9)..from).filter(|_| random.u8(..3) == 0).collect();
    let table: Vec<Vec<u64>> = (0..size as u64).map(&mut options).collect();
    move |&from: &u64| table[from as usize].clone()
}

/// From the definition: the game beside some heaps of 2, some of 1, and one other Nim heap.
#[test]
fn each_term_makes_a_misere_loss() {
    let mut longest = 0;
    for seed in 0..14 {
        let game = random_game(seed, 40);
        let (solver, mut memo) = (Solver::from_fn(erased(game.clone())), HashMap::new());
        let sum = |&[from, twos, ones, heap]: &[u64; 4]| {
            let mut options: Vec<_> =
                game(&from).into_iter().map(|to| [to, twos, ones, heap]).collect();
            options.extend((0..heap).map(|left| [from, twos, ones, left]));
            options.extend(ones.checked_sub(1).map(|ones| [from, twos, ones, heap]));
            let lowered = |twos| [[from, twos, ones, heap], [from, twos, ones + 1, heap]];
            options.extend(twos.checked_sub(1).into_iter().flat_map(lowered));
            options
        };
        for from in 0..40 {
            let genus = solver.checked_genus(&from).unwrap();
            assert_eq!(genus.grundy(), solver.grundy(&from));
            assert_eq!(
                genus.misere_outcome().is_win(),
                search(&[from, 0, 0, 0], &sum, true, &mut memo).0
            );
            for (twos, Nimber(heap)) in (0..12).zip(genus.terms()) {
                assert!(
                    !search(&[from, twos, 0, heap], &sum, true, &mut memo).0,
                    "{seed} at {from}"
                );
            }
            longest = longest.max(genus.to_string().len());
        }
    }
    assert!(longest >= "0^12345".len(), "no game was wild enough");
}

fn check_turns<R: Rules>(rules: R, positions: Vec<Owned<R>>, plain: &dyn Plain<Owned<R>>) {
    let (solver, mut memo) = (Solver::new(rules), HashMap::new());
    let mut truth =
        |position: &_| search(position, plain, R::Convention::TERMINAL.is_win(), &mut memo);
    for owned in positions.iter().rev() {
        let (position, (wins, turns)) = (owned.borrow(), truth(owned));
        let mut moves = solver.moves(position).zip(plain(owned));
        let first = moves.find(|(_, next)| truth(next) == (!wins, turns - 1)).map(|(mv, _)| mv);
        assert_eq!(solver.strongest_move(position), first, "{owned:?}");
        assert_eq!(solver.remoteness(position), turns.into(), "{owned:?}");
    }
}

fn both_ways<R: Rules<Convention = NormalPlay> + Clone>(
    rules: R,
    limit: Owned<R>,
    plain: impl Plain<Owned<R>>,
) where
    Owned<R>: Within + Debug,
{
    check_turns(rules.clone(), limit.within(), &plain);
    check_turns(Misere(rules), limit.within(), &plain);
}

#[test]
fn turns_and_strongest_moves() {
    both_ways(Nim::new(), vec![4, 6, 5], plain::nim());
    both_ways(Wythoff::new(), [15, 20], plain::wythoff(1));
    both_ways(Staircase::new(), vec![3, 2, 3], plain::staircase());
    both_ways(Moore::new(2), vec![3, 4, 2], plain::moore(2));
    for code in ["0.77", "0.07", "grundy"] {
        both_ways(Octal::new(code).unwrap(), vec![8, 5], plain::octal(code));
    }
    for game in (0..20).map(|seed| random_game(seed, 60)) {
        both_ways(Solver::from_fn(erased(game.clone())), 59, game);
    }
}

/// Computed by plain search.
#[test]
fn known_turns() {
    let opening = FibonacciPosition { heap: 20, max_take: 20 };
    assert_eq!(Solver::new(FibonacciNim::new()).remoteness(&opening), 1u64.into());
    assert_eq!(Solver::new(&Subtraction::new([1, 3, 5]).unwrap()).remoteness(&45), 15u64.into());
    assert_eq!(Solver::new(Wythoff::new()).remoteness(&[16, 26]), 20u64.into());
    assert_eq!(Solver::new(Nim::new()).remoteness(&[3, 4, 5]), 11u64.into());
    assert_eq!(Solver::new(Matches::new(3)).remoteness(&[7, 10]), 10u64.into());
}

#[test]
fn a_deep_game_needs_no_stack() {
    let solver = Solver::from_fn(erased(|&n: &u64| n.checked_sub(1)));
    assert_eq!(solver.remoteness(&300_000), 300_000u64.into());
    assert_eq!(solver.checked_genus(&100_001).unwrap().to_string(), "1^031");
}

#[test]
fn a_cycle_is_an_error_even_behind_a_win() {
    let solver = Solver::from_fn(erased(|&n: &u64| {
        [vec![], vec![0, 2], vec![3], vec![2], vec![0]][n as usize].clone()
    }));
    for _ in 0..2 {
        assert_eq!(solver.checked_genus(&1), Err(QueryError::EndlessPlay { position: "2".into() }));
        assert_eq!(
            solver.checked_strongest_move(&1),
            Err(QueryError::EndlessPlay { position: "2".into() })
        );
        assert_eq!(solver.strongest_move(&4), Some(0));
    }
}

#[test]
fn each_budget_refuses_and_leaves_the_solver_usable() {
    let nim = || Solver::new(Nim::new());
    let solver = nim().with_max_moves(10_000).with_max_memory(1 << 20);
    let error = solver.checked_remoteness(&[u64::MAX, 5]);
    assert_eq!(error, Err(QueryError::TooManyMoves { max_moves: 10_000 }));
    assert_eq!(solver.remoteness(&[3, 4, 5]), 11u64.into());

    let solver = nim().with_max_positions(100);
    assert_eq!(
        solver.checked_genus(&[20, 20]),
        Err(QueryError::TooManyPositions { max_positions: 100 })
    );
    assert_eq!(
        solver.with_max_positions(500).checked_genus(&[20, 20]).unwrap().to_string(),
        "0^02"
    );

    let solver = nim().with_max_memory(1 << 22);
    for heaps in [vec![1; 5000], vec![1; 1_000_000]] {
        assert_eq!(
            solver.checked_strongest_move(&heaps),
            Err(QueryError::TooMuchMemory { max_memory: 1 << 22 })
        );
    }
    assert_eq!(solver.remoteness(&[2, 2]), 4u64.into());

    let error = Solver::from_fn(erased(|&n: &u64| 0..n)).checked_remoteness(&u64::MAX);
    assert!(matches!(error, Err(QueryError::TooManyMoves { .. })));
}

#[test]
fn a_full_memo_makes_way() {
    let solver =
        Solver::from_fn(erased(|&n: &u64| (n % 2000 > 0).then(|| n - 1))).with_max_memory(1 << 19);
    for chain in 0..100 {
        assert_eq!(solver.checked_remoteness(&(2000 * chain + 1999)), Ok(1999u64.into()));
    }
}

#[test]
fn the_limits_of_the_rules_are_errors() {
    let rules = Subtraction::squares(100).unwrap();
    let squares = Solver::new(&rules);
    assert!(matches!(
        squares.checked_genus(&200),
        Err(QueryError::Limit(LimitError::PastTable { .. }))
    ));
    let stairs = Solver::new(Staircase::generic());
    assert_eq!(stairs.checked_remoteness(&[255u8, 1]), Err(LimitError::Overflow.into()));
}

#[test]
fn a_panic_in_the_rules_leaves_no_false_cycle() {
    let is_broken = Cell::new(true);
    let solver = Solver::from_fn(erased(|&n: &u64| {
        assert!(n != 3 || !is_broken.replace(false));
        n.checked_sub(1)
    }));
    assert!(catch_unwind(AssertUnwindSafe(|| solver.remoteness(&9))).is_err());
    assert_eq!(solver.remoteness(&9), 9u64.into());
}
