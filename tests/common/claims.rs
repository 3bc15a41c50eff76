//! Random laws and random games, beside the evaluator and a search.

use std::collections::BTreeSet;

use fastrand::Rng;
use impartial::*;

use super::evaluator::holds;
use super::linear::rules;
use super::random_rules::{tame_move, text};
use super::universe::Within;

struct Writer<'a> {
    random: &'a mut Rng,
    names: &'a [&'a str],
    /// A root, `xor` or nothing.
    extra: &'a str,
}

impl Writer<'_> {
    fn atom(&mut self, depth: u32) -> String {
        let (name, number) = (self.random.choice(self.names).unwrap(), self.random.u8(2..5));
        match (self.random.u8(..if depth == 0 { 2 } else { 11 }), self.extra) {
            (0, _) => format!("({name} - {number})"),
            (2, _) => format!("({} / {number})", self.atom(depth - 1)),
            (3, _) => format!("({} % {number})", self.atom(depth - 1)),
            (4, _) => format!("ceil({} / {number})", self.atom(depth - 1)),
            (5, _) => format!("abs({} - {name})", self.atom(depth - 1)),
            (6, _) => format!(
                "{}({}, {name})",
                ["min", "max"][usize::from(number % 2)],
                self.atom(depth - 1)
            ),
            (7.., "xor") => format!("({} xor {})", self.atom(depth - 1), self.atom(0)),
            (1, _) | (_, "") => name.to_string(),
            (7, root) => format!("floor({}*{root}/{number})", self.atom(0)),
            (8, root) => format!("ceil({}/{root})", self.atom(0)),
            (9, root) => format!("floor({name} - {}*{root} + 1/2)", self.atom(0)),
            (_, root) => format!("floor({name}*{root} + {root})"),
        }
    }

    fn test(&mut self, depth: u32) -> String {
        let (a, b, number) = (self.atom(2), self.atom(1), self.random.u8(..4));
        match (self.random.u8(..if depth == 0 { 6 } else { 9 }), self.extra) {
            (0, _) => format!("{a} odd"),
            (1, _) => format!("{a} not in {{{number}, {b}}}"),
            (2, _) => format!("{a} = {b} + {number}"),
            (3, _) => format!("-{number} <= {a} - {b} < 3"),
            (4 | 5, "" | "xor") => format!("{a} > {b}"),
            (4, root) => format!("{} >= {root}*{}", self.atom(0), self.atom(0)),
            (5, root) => format!("abs({} - {}*{root}) <= {number}", self.atom(0), self.atom(0)),
            (6, _) => format!("not ({} or {})", self.test(0), self.test(0)),
            (7, _) => format!("{} and {}", self.test(0), self.test(0)),
            _ => format!("{} or {}", self.test(0), self.test(0)),
        }
    }
}

/// How many of so many random laws were within the limits.
pub fn laws_mean_what_they_say(seed: u64, laws: usize) -> usize {
    let (random, mut read) = (&mut Rng::with_seed(seed), 0);
    for round in 0..laws {
        let extra = ["", "xor", "phi", "sqrt(2)", "sqrt(5)", "xor", "sqrt(13)"][round % 7];
        let (left, names, end) = match random.u8(..if extra == "sqrt(13)" { 1 } else { 4 }) {
            0 => ("x", &["x"][..], ""),
            1 => ("(x, y)", &["x", "y"][..], ""),
            2 => ("{x, y}", &["x", "y"][..], ""),
            _ => ("x", &["x", "k"][..], " and k <= 4 for k >= -2"),
        };
        let text = format!("{left}: ({}){end}", Writer { random, names, extra }.test(1));
        let law = match text.parse::<Law>() {
            Err(RulesError::LawTooHard) => continue,
            law => law.unwrap_or_else(|error| panic!("{text}: {error}")),
        };
        let far = (0..20).map(|at| (0..law.heaps()).map(|_| random.u64(..2 << at)).collect());
        for heaps in vec![[30, 7][law.heaps() - 1]; law.heaps()].within().into_iter().chain(far) {
            let written = [&text, &law.to_string()].map(|text| holds(text, &heaps, 4));
            assert_eq!(written, [law.holds(&heaps); 2], "{text} at {heaps:?}");
        }
        read += 1;
    }
    read
}

/// Checks the printed text of a law against a search on a box, and against the solution further out.
pub fn tells_the_losses<C: Convention>(law: &Law, game: &LinearSolution<u64, C>) {
    let (text, solver) = (law.to_string(), Solver::new(game));
    let limit = vec![[100, 16, 6, 3, 2, 1][law.heaps() - 1]; law.heaps()];
    for heaps in limit.within() {
        assert_eq!(
            holds(&text, &heaps, 20),
            solver.outcome(&heaps).is_lose(),
            "{game:?} {text} {heaps:?}"
        );
    }
    let far = if text.contains(" for ") { 300 } else { 10u64.pow(12) };
    let limit = vec![far; law.heaps()];
    let gap = game.count_p_positions(&limit).get().unwrap_or(usize::MAX) / 8;
    for mut heaps in game.p_positions(&limit).step_by(gap + 1).take(8) {
        for _ in 0..2 {
            assert_eq!(
                holds(&text, &heaps, 300),
                game.outcome(&heaps).is_lose(),
                "{text} {heaps:?}"
            );
            heaps[0] += 1;
        }
    }
}

/// Checks that the law is wrong at the position of the error, and right wherever play can go from there.
pub fn fails_first<G: Game<Position = [u64], Move = Vec<u64>>>(
    solver: &G,
    law: &Law,
    error: QueryError,
) -> Vec<u64> {
    let QueryError::LawFails { position, outcome } = error else { panic!("{law}: {error}") };
    let position = Vec::from_iter(position.iter().map(|heap| heap.get::<u64>().unwrap()));
    let is_right =
        |heaps: &[u64]| holds(&law.to_string(), heaps, 60) == solver.outcome(heaps).is_lose();
    assert!(solver.outcome(&position) == outcome && !is_right(&position), "{law} at {position:?}");
    let (mut seen, mut open) = (BTreeSet::new(), vec![position.clone()]);
    while let Some(heaps) = open.pop() {
        open.extend(solver.moves(&heaps).filter(|left| seen.insert(left.clone())));
    }
    assert!(seen.iter().all(|heaps| is_right(heaps)), "{law} below {position:?}");
    position
}

/// How many of so many random games were proved, and how many of those have a law. Each is also claimed to have
/// the last law of as many heaps.
pub fn found_laws_are_true(seed: u64, games: usize) -> [usize; 2] {
    let (random, mut counts, mut last) = (&mut Rng::with_seed(seed), [0; 2], [None, None, None]);
    for round in 0..games {
        let heaps = [1, 2, 2, 2, 3][round % 5];
        let moves = Vec::from_iter((0..random.usize(1..=3)).map(|_| tame_move(random, heaps)));
        let rules = rules(&text(&moves));
        if let Some(law) = &last[heaps - 1] {
            match rules.prove_misere(law) {
                Ok(game) => tells_the_losses(law, &game),
                Err(error) => _ = fails_first(&Solver::new(Misere(&rules)), law, error),
            }
        }
        let Ok(game) = rules.clone().with_max_steps(1_000_000).solve() else { continue };
        counts[0] += 1;
        let Some(law) = game.law() else { continue };
        counts[1] += 1;
        tells_the_losses(&law, &game);
        assert!(
            law.to_string().len() <= 150 && rules.prove(&law.to_string().parse().unwrap()).is_ok(),
            "{law}"
        );
        last[heaps - 1] = Some(law);
    }
    counts
}
