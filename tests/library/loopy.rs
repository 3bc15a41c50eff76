//! Games with draws, against a plain search to a bounded depth.

use std::collections::HashMap;

use fastrand::Rng;
use impartial::*;

use crate::common::erased::erased;
use crate::common::plain;
use crate::common::remoteness::search;
use crate::common::universe::Within;
use crate::search::is_past;

/// Each node's verdict and turns left, by asking for each depth who can force the end within it.
fn plain(graph: &[Vec<usize>], at_the_end: Verdict) -> Vec<(Verdict, Option<u64>)> {
    let mut known = vec![(Verdict::Draw, None); graph.len()];
    for depth in 0..graph.len() as u64 {
        let before = known.clone();
        for (moves, known) in graph.iter().zip(&mut known).filter(|(_, known)| known.1.is_none()) {
            if moves.is_empty() {
                *known = (at_the_end, Some(depth));
            } else if moves.iter().any(|&next| before[next].0 == Verdict::Lose) {
                *known = (Verdict::Win, Some(depth));
            } else if moves.iter().all(|&next| before[next].0 == Verdict::Win) {
                *known = (Verdict::Lose, Some(depth));
            }
        }
    }
    known
}

/// Checks every node, and gives the verdict of node 0, which is the start.
fn check<R: Rules<Position = usize, Move = usize>>(rules: R, graph: &[Vec<usize>]) -> Verdict {
    let known = plain(graph, <R::Convention as Convention>::TERMINAL.into());
    let game = Loopy::new(rules, &0).unwrap();
    let reached = Vec::from_iter(game.positions(&0));
    for (node, moves) in graph.iter().enumerate() {
        let found = (game.verdict(&node), game.remoteness(&node), game.best_move(&node));
        let (verdict, turns) = known[node];
        let after = (!verdict, turns.map(|turns| turns.wrapping_sub(1)));
        let best = moves.iter().copied().find(|&next| known[next] == after);
        assert_eq!(best.is_none(), moves.is_empty());
        let is_reached = reached.contains(&node);
        assert_eq!(
            found,
            if is_reached { (Some(verdict), turns, best) } else { (None, None, None) }
        );
    }
    known[0].0
}

fn random_graph(random: &mut Rng) -> Vec<Vec<usize>> {
    let (nodes, most_moves) = (random.usize(1..60), random.usize(2..6));
    let moves = |_| (0..random.usize(..most_moves)).map(|_| random.usize(..nodes)).collect();
    (0..nodes).map(moves).collect()
}

#[test]
fn random_graphs_match_the_plain_search_under_both_conventions() {
    let (mut random, mut verdicts) = (Rng::with_seed(13), Vec::new());
    for _ in 0..1000 {
        let graph = random_graph(&mut random);
        let rules = Successors::new(erased(|&node: &usize| graph[node].clone()));
        verdicts.extend([check(rules, &graph), check(Misere(rules), &graph)]);
    }
    for verdict in [Verdict::Win, Verdict::Lose, Verdict::Draw] {
        assert!(verdicts.iter().filter(|&&found| found == verdict).count() > 50);
    }
}

#[test]
fn a_tiny_budget_gives_the_right_verdict_or_its_own_error() {
    let (mut random, mut answers) = (Rng::with_seed(14), 0);
    for _ in 0..1000 {
        let graph = random_graph(&mut random);
        let budget @ [moves, positions, bytes] = [200, 100, 8000].map(|most| random.u64(..most));
        let solver = Solver::from_fn(erased(|&node: &usize| graph[node].clone()));
        let solver = solver.with_max_moves(moves).with_max_positions(positions);
        match solver.with_max_memory(bytes).into_loopy(&0) {
            Ok(game) => {
                assert_eq!(game.verdict(&0), Some(plain(&graph, Verdict::Lose)[0].0));
                answers += 1;
            }
            Err(error) => assert!(is_past(&error, budget), "{error}"),
        }
    }
    assert!((300..900).contains(&answers), "{answers}");
}

/// From a lesson on games with draws.
#[test]
fn take_a_square_or_add_one_to_an_even_heap() {
    let options = |&n: &u64| {
        let takes = (1..).map_while(move |root: u64| n.checked_sub(root * root));
        takes.chain((n > 0 && n % 2 == 0).then_some(n + 1))
    };
    let game = Loopy::from_fn(&5, options).unwrap();
    let expected = [Verdict::Draw, Verdict::Win, Verdict::Lose];
    assert_eq!([2, 4, 5].map(|heap| game.verdict(&heap).unwrap()), expected);
    assert_eq!(expected.map(|verdict| format!("{verdict:>4}")), ["draw", " win", "lose"]);
}

#[test]
fn a_long_game_needs_no_deep_stack() {
    let game = Loopy::from_fn(&300_001, |&n: &u32| n.checked_sub(1)).unwrap();
    assert_eq!(game.remoteness(&300_001), Some(300_001));
}

#[test]
fn positions_that_play_alike_are_solved_once() {
    let (rules, table) = (Octal::kayles(), Octal::kayles().solve(20).unwrap());
    let game = Solver::new(&rules).with_max_positions(300).into_loopy(&[12]).unwrap();
    for heaps in [&[12][..], &[7, 0, 3], &[4, 4], &[2, 5, 1]] {
        assert_eq!(game.verdict(heaps), Some(table.outcome(heaps).into()));
        let left = game.after(heaps, &game.best_move(heaps).unwrap()).unwrap();
        assert_eq!(table.outcome(&left), !table.outcome(heaps));
    }
}

/// Three heaps of Nim, with a symmetry that gives a position several forms, and whether it is said to be one.
#[derive(Clone, Copy)]
struct Reordered(fn(&mut [u64; 3]), bool);

impl Rules for Reordered {
    type Position = [u64; 3];
    type Move = [u64; 3];
    type Convention = NormalPlay;

    fn moves(&self, heaps: &[u64; 3]) -> impl Iterator<Item = [u64; 3]> {
        plain::nim()(&heaps.to_vec()).into_iter().map(|left| left.try_into().unwrap())
    }

    fn play_unchecked(&self, heaps: &mut [u64; 3], left: &[u64; 3]) {
        *heaps = *left;
    }

    fn canonicalize(&self, heaps: &mut [u64; 3]) {
        self.0(heaps);
    }

    fn canonicalize_is_symmetry(&self) -> bool {
        self.1
    }
}

fn largest_first(heaps: &mut [u64; 3]) {
    let largest = (0..3).max_by_key(|&heap| heaps[heap]).unwrap();
    heaps.swap(0, largest);
}

fn one_pass_of_a_sort(heaps: &mut [u64; 3]) {
    (0..2).for_each(|first| heaps[first..=first + 1].sort_unstable());
}

#[test]
fn a_symmetry_with_several_forms_costs_no_answer() {
    let rules = [
        (largest_first as fn(&mut _), false),
        (largest_first, true),
        (one_pass_of_a_sort, true),
        (|heaps| heaps.reverse(), true),
    ];
    let options = |heaps: &_| Reordered(largest_first, false).moves(heaps).collect();
    let mut memo = HashMap::new();
    let mut truth = |heaps: &_| search(heaps, &options, false, &mut memo);
    for (start, (rewrite, is_said)) in
        [3; 3].within().into_iter().flat_map(|start| rules.map(|it| (start, it)))
    {
        let game = Loopy::new(Reordered(rewrite, is_said), &start).unwrap();
        for heaps in &start.within() {
            let (wins, turns) = truth(heaps);
            let best = game.moves(heaps).find(|left| truth(left) == (!wins, turns - 1));
            let found = (game.remoteness(heaps), game.best_move(heaps));
            assert_eq!(found, (Some(turns), best), "{heaps:?} from {start:?}");
        }
        assert_eq!(game.verdict(&[4, 0, 0]), None);
    }
}

#[test]
fn a_game_that_just_fits_its_budget_has_its_best_move() {
    for rules in [Reordered(largest_first, true), Reordered(one_pass_of_a_sort, true)] {
        for start in [4; 3].within() {
            let build = |most| Solver::new(rules).with_max_positions(most).into_loopy(&start);
            let game = (0..).step_by(3).find_map(|most| build(most).ok()).unwrap();
            let unreduced = Loopy::new(Reordered(rules.0, false), &start).unwrap();
            assert_eq!(game.best_move(&start), unreduced.best_move(&start), "{start:?}");
        }
    }
}
