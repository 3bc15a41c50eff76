//! The pruning search by itself, which the public API cannot force.

use alloc::vec;
use alloc::vec::Vec;

use fastrand::Rng;

use super::{Pruning, Stack};
use crate::solver::Splitting;
use crate::solver::budget::{Budget, Limits};
use crate::solver::memo::{Memo, Status};
use crate::theory::Meter;

/// For each node, the lists of nodes that its moves leave, and its value by the plain mex.
fn random_game(random: &mut Rng) -> (Vec<Vec<Vec<usize>>>, Vec<u32>) {
    let (mut graph, mut values) = (Vec::new(), Vec::new());
    let (heaps, most_moves) = (random.usize(1..75), random.usize(2..40));
    for node in 0..120 {
        let mut moves = Vec::from_iter((0..node).filter(|_| node < heaps).map(|left| vec![left]));
        for _ in 0..random.usize(..most_moves) * usize::from(node >= heaps) {
            moves.push((0..random.usize(1..4)).map(|_| random.usize(..node)).collect());
        }
        let sum = |left: &Vec<usize>| left.iter().fold(0, |sum, &node| sum ^ values[node]);
        let seen = Vec::from_iter(moves.iter().map(sum));
        values.push((0..).find(|value| !seen.contains(value)).unwrap());
        graph.push(moves);
    }
    (graph, values)
}

#[test]
fn all_that_pruning_stores_is_true_and_answers_the_question() {
    let (mut random, mut answers, mut probed) = (Rng::with_seed(15), 0, 0);
    for _ in 0..150 {
        let (graph, values) = random_game(&mut random);
        let rules = &Splitting::new(|&node: &usize| graph[node].iter().cloned());
        let (memo, budget) =
            (&mut Memo::new(), &mut Budget::new(Limits::default(), Meter::UNWATCHED));
        let id_of = |node, memo: &mut Memo<_>, budget: &mut _| {
            memo.id_of(rules, &vec![node], memo.hash(&vec![node]), budget).unwrap()
        };
        // Large values can come only from the other search.
        for node in (0..values.len()).filter(|&node| values[node] > 20 && node % 9 > 0) {
            let id = id_of(node, memo, budget);
            memo.update(id, |_| Status::exactly(values[node]));
        }
        for _ in 0..10 {
            let root = id_of(random.usize(..values.len()), memo, budget);
            let asked = random.bool().then(|| random.u32(..70) >> random.u32(..6));
            let is_answered = |status: Status| {
                status.value().is_some()
                    || asked.is_some_and(|asked| status.ruled_out().unbounded_shr(asked) & 1 == 1)
            };
            let (stack, mut has_given_up) = (&mut Stack::new(), false);
            while !is_answered(memo.status(root)) && !has_given_up {
                let until = budget.pruned() + random.u64(1..50);
                let turn = Pruning { rules, memo, budget, stack }.take_turn(root, asked, until);
                has_given_up = turn.is_none();
                probed += u32::from(stack.probed > 0);
            }
            assert!(!has_given_up || values.iter().any(|&value| value >= 64));
            answers += u32::from(!has_given_up);
        }
        for id in 0..memo.len() as u32 {
            let (status, value) = (memo.status(id), values[memo.position(id)[0]]);
            match status.value() {
                Some(found) => assert_eq!(found, value),
                None => assert_eq!(status.ruled_out().unbounded_shr(value) & 1, 0),
            }
        }
    }
    assert!(answers > 1300 && probed > 100, "{answers} answers, {probed} turns after a probe");
}
