//! Random rules, beside a plain reading of them that tries every value of each unknown.

use fastrand::Rng;
use impartial::*;

use crate::common::erased::all;
use crate::common::random_rules::*;
use crate::common::universe::Within;

/// Any move whose unknowns together are at most the tokens and 2.
fn wild_move(random: &mut Rng, heaps: usize) -> Move {
    let unknowns = random.usize(..=3);
    let mut results = Vec::from_iter((0..heaps).map(|_| any_sum(random, heaps, unknowns, 4)));
    let mut conditions = vec![([0, 0, 0, 0, 0, 0, 2], ">=")];
    conditions[0].0[..heaps].fill(1);
    conditions[0].0[K..K + unknowns].fill(-1);
    for _ in 0..random.usize(..3) {
        conditions.push((any_sum(random, heaps, unknowns, 5), RELATIONS[random.usize(..6)]));
    }
    // Most moves lower the first heap, so that many rules are accepted.
    if random.usize(..4) > 0 {
        results[0] = any_sum(random, heaps, unknowns, 5).map(|multiple| -multiple.abs());
        (results[0][0], results[0][6]) = (1, -1);
    }
    Move { results, conditions, unknowns }
}

#[test]
fn random_solutions_obey_the_laws() {
    assert!(solutions_obey_the_laws(1, 20, [30, 6, 2]) >= 15);
}

#[test]
fn random_rules_list_just_their_moves_and_never_go_round() {
    let (mut random, mut accepted) = (Rng::with_seed(3), 0);
    for game in 0..90 {
        let heaps = 1 + game % 3;
        let moves = Vec::from_iter((0..random.usize(1..=2)).map(|_| wild_move(&mut random, heaps)));
        let rules = match text(&moves).parse::<Linear>() {
            Ok(rules) => rules,
            Err(RulesError::PlayMayNotEnd { .. }) => continue,
            Err(error) => panic!("{error}"),
        };
        accepted += 1;
        let solver = Solver::new(&rules).with_max_moves(300);
        for _ in 0..4 {
            let at = Vec::from_iter((0..heaps).map(|_| random.u64(..=12 / heaps as u64)));
            let options = options(&moves, &at);
            assert_eq!(all(rules.moves(&at)), options, "{rules} at {at:?}");
            for left in vec![3; heaps].within().iter().chain(&options) {
                assert_eq!(rules.check_move(&at, left).is_ok(), options.contains(left), "{rules}");
            }
            let turns = solver.checked_remoteness(&at);
            assert!(!matches!(turns, Err(QueryError::EndlessPlay { .. })), "{rules}");
        }
    }
    assert!(accepted >= 45, "{accepted}");
}
