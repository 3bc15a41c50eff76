//! Random rules, beside a plain reading of them that tries every value of each unknown.

use std::collections::BTreeSet;

use fastrand::Rng;
use impartial::*;

use crate::common::laws::game_laws;

pub const NAMES: [&str; 6] = ["x", "y", "z", "k", "l", "m"];

/// Where the unknowns start among the names.
pub const K: usize = 3;

pub const RELATIONS: [&str; 6] = ["<", "<=", "=", "!=", ">=", ">"];

/// A multiple of each name, and a constant.
pub type Sum = [i64; 7];

#[derive(Default)]
pub struct Move {
    pub results: Vec<Sum>,
    /// How each compares with 0.
    pub conditions: Vec<(Sum, &'static str)>,
    pub unknowns: usize,
}

pub fn written(sum: &Sum) -> String {
    let terms = sum.iter().zip(NAMES).filter(|(multiple, _)| **multiple != 0);
    terms.map(|(multiple, name)| format!("{multiple}{name} + ")).collect::<String>()
        + &sum[6].to_string()
}

/// Leaves out each move that is refused as never legal. `options` keeps it, and so checks that.
pub fn text(moves: &[Move]) -> String {
    let left = format!("({}) -> ", NAMES[..moves[0].results.len()].join(", "));
    let one = |mv: &Move| {
        let mut text = format!("({})", Vec::from_iter(mv.results.iter().map(written)).join(", "));
        for (at, (sum, is)) in mv.conditions.iter().enumerate() {
            text += &format!("{} {} {is} 0", if at == 0 { " if" } else { "," }, written(sum));
        }
        let used = Vec::from_iter(NAMES[K..].iter().copied().filter(|name| text.contains(name)));
        if used.is_empty() { text } else { format!("{text} for {} >= 1", used.join(", ")) }
    };
    let is_legal = |mv: &String| {
        !matches!((left.clone() + mv).parse::<Linear>(), Err(RulesError::LikelySlip { .. }))
    };
    let legal = Vec::from_iter(moves.iter().map(one).filter(is_legal));
    format!("{left}{}", if legal.is_empty() { "none".into() } else { legal.join(" | ") })
}

/// No unknown of these moves is more than the tokens and 2.
pub fn options(moves: &[Move], heaps: &[u64]) -> Vec<Vec<u64>> {
    let (mut found, most) = (BTreeSet::new(), heaps.iter().sum::<u64>() as i64 + 2);
    let mut values = [1; 7];
    heaps.iter().zip(&mut values).for_each(|(&heap, value)| *value = heap as i64);
    for mv in moves {
        for choice in 0..most.pow(mv.unknowns as u32) {
            (0..3).for_each(|at| values[K + at] = 1 + choice / most.pow(at as u32) % most);
            let value = |sum: &Sum| (0..7).map(|at| sum[at] * values[at]).sum::<i64>();
            let holds = |(sum, is): &(Sum, &str)| match value(sum).signum() {
                -1 => is.starts_with(['<', '!']),
                0 => ["<=", "=", ">="].contains(is),
                _ => is.starts_with(['>', '!']),
            };
            if mv.conditions.iter().all(holds) {
                let left = mv.results.iter().map(|sum| u64::try_from(value(sum)).ok());
                found.extend(left.collect::<Option<Vec<u64>>>());
            }
        }
    }
    found.into_iter().filter(|left| left != heaps).collect()
}

pub fn any_sum(random: &mut Rng, heaps: usize, unknowns: usize, most: i64) -> Sum {
    let mut sum = [0; 7];
    for at in (0..heaps).chain(K..K + unknowns).chain([6]) {
        sum[at] = if random.bool() { random.i64(-most..=most) } else { 0 };
    }
    sum
}

/// A move of the kind that problems have. It takes more tokens than it adds.
pub fn tame_move(random: &mut Rng, heaps: usize) -> Move {
    let mut mv = Move { results: vec![[0; 7]; heaps], ..Move::default() };
    (0..heaps).for_each(|heap| mv.results[heap][heap] = 1);
    mv.unknowns = [0, 1, 1, 1, 1, 2][random.usize(..6)];
    for at in (K..K + mv.unknowns).chain((mv.unknowns == 0).then_some(6)) {
        let taken = [1, 1, 1, 2, 3][random.usize(..5)];
        mv.results[random.usize(..heaps)][at] -= taken;
        mv.results[random.usize(..heaps)][at] += [0, 0, -1, taken - 1][random.usize(..4)];
    }
    if random.usize(..3) == 0 {
        let mut sum = any_sum(random, heaps, mv.unknowns, 1);
        sum[6] = random.i64(-3..=3);
        mv.conditions.push((sum, RELATIONS[random.usize(..6)]));
    }
    mv
}

/// How many of so many games were proved.
pub fn solutions_obey_the_laws(seed: u64, games: usize, sides: [u64; 3]) -> usize {
    let (mut random, mut proved) = (Rng::with_seed(seed), 0);
    for game in 0..games {
        let heaps = [1, 2, 2, 2, 3][game % 5];
        let moves = Vec::from_iter((0..random.usize(1..=4)).map(|_| tame_move(&mut random, heaps)));
        let rules = crate::common::linear::rules(&text(&moves)).with_max_steps(1_000_000);
        let (limit, plain) = (vec![sides[heaps - 1]; heaps], |at: &Vec<u64>| options(&moves, at));
        let checked = match game % 2 {
            0 => rules.solve().map(|game| game_laws(game, limit, plain)),
            _ => rules.solve_misere().map(|game| game_laws(game, limit, plain)),
        };
        assert!(matches!(checked, Ok(()) | Err(QueryError::Limit(LimitError::NoProof { .. }))));
        proved += usize::from(checked.is_ok());
    }
    proved
}
