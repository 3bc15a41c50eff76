//! The solver against plain recursion on games large enough to prune, and its budget for memory.

use std::cell::Cell;
use std::collections::HashMap;
use std::fmt::Debug;

use fastrand::Rng;
use impartial::*;

use crate::common::boards::{Cram, chomp, chomp_bar, cram_board};
use crate::common::erased::{erased, erased_splits};
use crate::common::panic_message;
use crate::tables::least_absent;

/// Whether an error is the one of a budget that was set to so many moves, positions or bytes.
pub fn is_past(error: &QueryError, [moves, positions, bytes]: [u64; 3]) -> bool {
    match *error {
        QueryError::TooManyMoves { max_moves } => max_moves == moves,
        QueryError::TooManyPositions { max_positions } => max_positions == positions,
        QueryError::TooMuchMemory { max_memory } => max_memory == bytes,
        _ => false,
    }
}

/// For each node, the lists of nodes that its moves leave.
type Graph = Vec<Vec<Vec<usize>>>;

/// The first nodes are Nim heaps, which bring large values into sums.
const HEAPS: usize = 80;

const LAYER: usize = 1500;

/// A shallow game of ten layers, whose moves lead one or two layers down.
fn layered(random: &mut Rng, most_left: usize) -> Graph {
    let mut graph: Graph = (0..HEAPS).map(|n| (0..n).map(|left| vec![left]).collect()).collect();
    let most_moves = random.usize(6..14);
    for layer in (0..10 * LAYER).map(|node| node / LAYER) {
        let below = HEAPS + layer.saturating_sub(2) * LAYER..HEAPS + layer * LAYER;
        let count = random.usize(layer.min(2)..=most_moves);
        let option = |_| {
            let mut left = vec![random.usize(if layer == 0 { 0..4 } else { below.clone() })];
            while left.len() < most_left && random.u8(..4) == 0 {
                let end = if random.u8(..4) == 0 { HEAPS } else { below.end };
                left.push(if random.u8(..9) == 0 { left[0] } else { random.usize(..end) });
            }
            left
        };
        graph.push((0..count).map(option).collect());
    }
    graph
}

fn plain_values(graph: &Graph) -> Vec<u64> {
    graph.iter().fold(Vec::new(), |mut values, moves| {
        let sum = |left: &Vec<usize>| left.iter().fold(0, |sum, &node| sum ^ values[node]);
        values.push(least_absent(moves.iter().map(sum)));
        values
    })
}

fn high_node(random: &mut Rng) -> usize {
    HEAPS + random.usize(7 * LAYER..10 * LAYER)
}

/// Sets a budget that is often too small in one way.
fn starve<R: Rules>(solver: Solver<R>, random: &mut Rng) -> (Solver<R>, [u64; 3]) {
    let mut budget = [1 << 30; 3];
    if let Some(scarce) = budget.get_mut(random.usize(..5)) {
        *scarce = random.u64(..64) << random.u32(..13);
    }
    let [moves, positions, bytes] = budget;
    (solver.with_max_moves(moves).with_max_positions(positions).with_max_memory(bytes), budget)
}

/// Says whether there was an answer.
#[track_caller]
fn is_right_or_past<T: PartialEq + Debug>(
    found: Result<T, QueryError>,
    expected: T,
    budget: [u64; 3],
) -> bool {
    match &found {
        Ok(found) => assert_eq!(*found, expected),
        Err(error) => assert!(is_past(error, budget) && budget != [1 << 30; 3], "{error}"),
    }
    found.is_ok()
}

#[test]
fn sums_match_the_plain_mex_on_any_budget() {
    let (mut random, mut answers) = (Rng::with_seed(10), 0);
    for most_left in [1, 2, 3, 4] {
        let graph = layered(&mut random, most_left);
        let values = plain_values(&graph);
        let rules = Splitting::new(erased_splits(|&node: &usize| graph[node].iter().cloned()));
        let value_of = |nodes: &[usize]| nodes.iter().fold(0, |sum, &node| sum ^ values[node]);
        for _ in 0..10 {
            let (mut solver, mut budget);
            solver = Solver::new(rules);
            assert_eq!(solver.grundy(&[HEAPS - 1]), Nimber(HEAPS as u64 - 1));
            for _ in 0..4 {
                (solver, budget) = starve(solver, &mut random);
                let mut nodes =
                    vec![high_node(&mut random), random.usize(..40), high_node(&mut random)];
                nodes.truncate(random.usize(1..=3));
                let value = Nimber(value_of(&nodes));
                let wins = |mv: &_| value_of(&rules.after(&nodes, mv).unwrap()) == 0;
                answers += u32::from(match random.u8(..3) {
                    0 => is_right_or_past(solver.checked_grundy(&nodes), value, budget),
                    1 => is_right_or_past(solver.checked_outcome(&nodes), value.outcome(), budget),
                    _ => is_right_or_past(
                        solver.checked_winning_moves(&nodes).collect(),
                        Vec::from_iter(rules.moves(&nodes).filter(wins)),
                        budget,
                    ),
                });
            }
        }
    }
    assert!((80..152).contains(&answers), "{answers}");
}

#[test]
fn misere_play_matches_plain_recursion_on_any_budget() {
    let (mut random, mut answers) = (Rng::with_seed(11), 0);
    let graph = layered(&mut random, 1);
    // Two tokens on the graph make the game large enough to prune.
    let options = |&[a, b]: &[usize; 2]| {
        let first = graph[a].iter().map(move |left| [left[0], b]);
        first.chain(graph[b].iter().map(move |left| [a, left[0]]))
    };
    let mut known = HashMap::new();
    for _ in 0..60 {
        let (solver, budget) =
            starve(Solver::new(Misere(Successors::new(erased(options)))), &mut random);
        let start = [6, 2].map(|layer| HEAPS + layer * LAYER + random.usize(..3));
        let wins = wins_in_order(start, &options, true, &mut known).unwrap();
        let found = solver.checked_outcome(&start);
        answers += u32::from(is_right_or_past(found, Outcome::lose_if(!wins), budget));
    }
    assert!((20..58).contains(&answers), "{answers}");
}

/// Plain recursion that stops at the first win. It gives `None` if it meets a cycle.
fn wins_in_order<P: Copy + Eq + std::hash::Hash, I: Iterator<Item = P>>(
    at: P,
    options: &impl Fn(&P) -> I,
    is_misere: bool,
    known: &mut HashMap<P, Option<bool>>,
) -> Option<bool> {
    if let Some(&wins) = known.get(&at) {
        return wins;
    }
    known.insert(at, None);
    let mut wins = is_misere && options(&at).next().is_none();
    for next in options(&at) {
        if !wins_in_order(next, options, is_misere, known)? {
            wins = true;
            break;
        }
    }
    known.insert(at, Some(wins));
    Some(wins)
}

#[test]
fn among_cycles_an_answer_is_right_and_comes_whenever_plain_recursion_has_one() {
    let (mut random, mut answers, mut cycles) = (Rng::with_seed(12), 0, 0);
    for back_moves in [3, 10, 30, 300] {
        let mut graph = layered(&mut random, 1);
        for _ in 0..back_moves {
            let [from, to] = [(); 2].map(|()| random.usize(HEAPS..graph.len()));
            let place = random.usize(..=graph[from].len());
            graph[from].insert(place, vec![to]);
            graph[to].push(vec![from]);
        }
        // A position has value v if it loses beside a Nim heap of v.
        let options = |&(node, heap): &(usize, u64)| {
            let on_graph = graph[node].iter().map(move |left| (left[0], heap));
            on_graph.chain((0..heap).map(move |less| (node, less)))
        };
        let starts = Vec::from_iter((0..14).map(|_| high_node(&mut random)));
        let all_starts = |at: &Option<(usize, u64)>| match at {
            None => Vec::from_iter(starts.iter().map(|&node| Some((node, 9)))),
            Some(at) => options(at).map(Some).collect(),
        };
        let loopy = Loopy::from_fn(&None, all_starts).unwrap();
        for &node in &starts {
            let plain = wins_in_order((node, 2), &options, false, &mut HashMap::new());
            match Solver::from_fn(erased(options)).checked_outcome(&(node, 2)) {
                Ok(outcome) => assert_eq!(loopy.verdict(&Some((node, 2))), Some(outcome.into())),
                Err(error) => {
                    assert!(plain.is_none() && matches!(error, QueryError::EndlessPlay { .. }));
                }
            }
            match Solver::from_fn(erased(options)).checked_grundy(&(node, 0)) {
                Ok(Nimber(value)) => {
                    assert_eq!(loopy.verdict(&Some((node, value))), Some(Verdict::Lose));
                    answers += 1;
                }
                Err(error) => {
                    assert!(matches!(error, QueryError::EndlessPlay { .. }));
                    cycles += 1;
                }
            }
        }
    }
    assert!(answers > 10 && cycles > 10, "{answers} {cycles}");
}

#[test]
fn what_lies_past_the_first_win_does_no_harm() {
    // The first move wins, after a long line of play. The others look cheaper, and never end.
    const LINE: u64 = 40_000;
    const START: u64 = LINE + 1;
    let traps: [fn(u64) -> std::ops::Range<u64>; 3] =
        [|n| n..n + 1, |n| n + 1..n + 2, |n| n + 1..10u64.pow(18)];
    for (trap, width) in traps.into_iter().flat_map(|trap| [(trap, 3), (trap, 10u64.pow(18))]) {
        let solver = Solver::from_fn(erased(|&n: &u64| match n {
            0 => (0..0).chain(0..0),
            START => (LINE..START).chain(START + 1..START + width),
            1..START => (n - 1..n).chain(n - 1..n),
            _ => trap(n).chain(0..0),
        }));
        let solver = solver.with_max_positions(LINE + 2).with_max_moves(2 * LINE);
        assert_eq!(solver.checked_outcome(&START), Ok(Outcome::Win));
    }
}

#[test]
fn a_panic_while_pruning_leaves_the_solver_usable() {
    let calls = Cell::new(0);
    let solver = Solver::from_fn(erased(|bar| {
        let call = calls.replace(calls.get() + 1);
        assert!(call != 5000, "call {call}");
        chomp(bar)
    }));
    assert_eq!(panic_message(|| solver.outcome(&chomp_bar(8, 9))), "call 5000");
    assert_eq!(solver.outcome(&chomp_bar(8, 9)), Outcome::Win);
}

/// The values are those of `igs`.
#[test]
fn cram_is_solved_on_a_budget_that_exhaustive_search_would_pass() {
    for (rows, columns, value) in [(4, 5, 2), (4, 6, 0), (5, 5, 0), (4, 7, 3), (4, 8, 0)] {
        let solver = Solver::new(Cram).with_max_moves(1_500_000);
        assert_eq!(solver.checked_grundy(&cram_board(rows, columns)), Ok(Nimber(value)));
    }
}

/// Checks that a query runs out of memory, with no more than its budget on the heap.
#[track_caller]
fn runs_out<R: Rules, T: Debug>(rules: R, query: impl Fn(&Solver<R>) -> Result<T, QueryError>) {
    const BYTES: u64 = 1 << 20;
    let solver = Solver::new(rules).with_max_memory(BYTES);
    let heap = allocation_counter::measure(|| {
        assert_eq!(query(&solver).unwrap_err(), QueryError::TooMuchMemory { max_memory: BYTES });
    });
    // This allocator grows a list by copying it, so it counts the largest one twice.
    assert!(heap.bytes_max < BYTES * 3 / 2, "{} bytes", heap.bytes_max);
}

/// The value is that of `igs`.
#[test]
fn a_search_that_is_short_of_memory_forgets_what_is_cheap_to_find_again() {
    let peak = |solver: Solver<Cram>| {
        let query = || assert_eq!(solver.checked_grundy(&cram_board(5, 6)), Ok(Nimber(2)));
        allocation_counter::measure(query).bytes_max
    };
    let roomy = peak(Solver::new(Cram));
    assert!(peak(Solver::new(Cram).with_max_memory(roomy / 2)) < roomy * 3 / 4);
}

#[test]
fn a_search_stays_within_its_memory() {
    runs_out(Misere(&Octal::grundys_game()), |solver| solver.checked_outcome(&[100_000]));
    runs_out(Misere(Staircase::new()), |solver| solver.checked_outcome(&[100; 200]));
    let doubling = Misere(Splitting::new(erased_splits(|&n: &u64| [[n, n]])));
    runs_out(doubling, |solver| solver.checked_outcome(&[1]));
    runs_out(doubling, |solver| solver.checked_p_positions(&[1]).next().unwrap());
    runs_out(Cram, |_| {
        Solver::new(Cram).with_max_memory(1 << 20).into_loopy(&cram_board(7, 7)).map(drop)
    });
    runs_out(Cram, |solver| solver.checked_grundy(&cram_board(7, 7)));
    runs_out(Successors::new(erased(|&n: &u64| [n + 1])), |solver| solver.checked_outcome(&0));
    runs_out(Successors::new(erased(|&n: &u64| [n + 1])), |solver| {
        solver.checked_p_positions(&0).next().unwrap()
    });
    let rows = Successors::new(|rows: &Vec<Vec<u8>>| [[&rows[..], &[vec![0; 3]]].concat()]);
    runs_out(rows, |solver| solver.checked_grundy(&Vec::new()));
    runs_out(Successors::new(|text: &String| [text.repeat(2)]), |solver| {
        solver.checked_grundy(&"a".into())
    });
}

#[test]
fn a_walk_fills_its_memory_before_it_plays_every_move_of_growing_positions() {
    let solver = Solver::new(Misere(Splitting::new(erased_splits(|&n: &u64| [[n, n]]))))
        .with_max_moves(5000);
    let error = solver.clone().with_max_memory(8 << 20).checked_count_p_positions(&[1]);
    assert_eq!(error, Err(QueryError::TooMuchMemory { max_memory: 8 << 20 }));
    // Play would reach 100 parts with 5000 moves, if a long position did not count for more.
    let error = solver.with_max_positions(90).into_loopy(&[1]).unwrap_err();
    assert_eq!(error, QueryError::TooManyMoves { max_moves: 5000 });
}

#[test]
fn a_huge_position_is_refused_before_it_is_copied() {
    let heaps = vec![1; 1 << 20];
    runs_out(Misere(Nim::new()), |solver| solver.checked_outcome(&heaps));
    runs_out(Misere(Nim::new()), |solver| solver.checked_best_move(&heaps));
    runs_out(Splitting::new(erased_splits(|_: &u64| [[]; 0])), |solver| {
        solver.checked_count_p_positions(&heaps)
    });
    runs_out(Nim::new(), |solver| solver.clone().into_loopy(&heaps).map(drop));
}

#[test]
fn many_queries_share_one_budget_for_memory_and_all_are_answered() {
    const BYTES: u64 = 1 << 20;
    let rules = Successors::new(|&(game, n): &(u64, u64)| n.checked_sub(1).map(|n| (game, n)));
    let solver = Solver::new(rules).with_max_memory(BYTES);
    let heap = allocation_counter::measure(|| {
        for game in 0..60 {
            assert_eq!(solver.checked_grundy(&(game, 3000 + game)), Ok(Nimber(game % 2)));
            if game % 7 == 6 {
                assert_eq!(solver.p_positions(&(game, 6000)).count(), 3001);
            }
        }
    });
    assert!(heap.bytes_max < BYTES * 3 / 2, "{} bytes", heap.bytes_max);
}

#[test]
fn a_guess_is_checked_on_any_list_in_its_order() {
    let solver = Solver::new(Bash::new(3));
    let guess = |n: &u64| Outcome::lose_if(n.is_multiple_of(8));
    assert_eq!(solver.counterexample_among([0, 8, 9], guess), Ok(None));
    let wrong = solver.counterexample_among([16, 20, 4], guess).unwrap().unwrap();
    assert_eq!((wrong.position, wrong.guessed, wrong.actual), (20, Outcome::Win, Outcome::Lose));
    let wrong = solver.grundy_counterexample_among(0.., |n| Nimber(n % 5)).unwrap().unwrap();
    assert_eq!((wrong.position, wrong.guessed, wrong.actual), (4, Nimber(4), Nimber(0)));
    let error = solver.with_max_positions(9).counterexample_among([99], guess);
    assert_eq!(error, Err(QueryError::TooManyPositions { max_positions: 9 }));
}

/// The formula is that of HDU 3032.
#[test]
fn laskers_nim_is_checked_on_single_heaps() {
    let rules = Splitting::new(erased_splits(|&n: &u64| {
        (0..n).map(|left| vec![left]).chain((1..=n / 2).map(move |a| vec![a, n - a]))
    }));
    let guess = |heaps: &[u64]| Nimber(heaps[0] + [0, 1, 1, 2][heaps[0] as usize % 4] - 1);
    let solver = Solver::new(rules).with_max_positions(2);
    assert_eq!(solver.grundy_counterexample_among((1..=500).map(|n| [n]), guess), Ok(None));
}

#[test]
fn the_memos_of_all_questions_share_one_budget() {
    let (mut answered, mut valued) = (0, 0);
    for leaves in (10_000..100_000).step_by(10_000) {
        let star = |&n: &u64| 1..if n == 0 { leaves } else { 0 };
        let fresh = || Solver::from_fn(erased(star)).with_max_memory(1 << 20);
        let (solver, alone) = (fresh(), fresh().checked_grundy(&0));
        valued += u32::from(alone == Ok(Nimber(1)));
        let held = allocation_counter::measure(|| {
            answered += u32::from(solver.checked_remoteness(&0).is_ok());
            assert_eq!(solver.checked_grundy(&0), alone);
        });
        assert!(held.bytes_current <= 1 << 20, "{leaves}: {held:?}");
    }
    assert!((2..9).contains(&answered) && valued >= answered, "{answered} {valued}");
}
