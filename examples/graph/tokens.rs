//! Tokens that follow arcs. Where play ends their values add, and elsewhere the whole game is worked back.

use std::collections::HashSet;

use anyhow::{Context, Result};
use impartial::{Grundy, Nimber, QueryError, Solver, Verdict};

use crate::named::Graph;
use crate::report::{Answer, Moves};

/// The most positions of several tokens on a graph with a cycle. They take a few seconds.
const MAX_POSITIONS: u64 = 2_000_000;

pub fn solve(graph: &Graph, mut tokens: Vec<usize>) -> Result<Answer> {
    tokens.sort_unstable();
    let mut arcs = graph.edges.clone();
    arcs.sort_unstable();
    let next = |from: usize| {
        let own = &arcs[arcs.partition_point(|arc| arc[0] < from)..];
        own.iter().take_while(move |arc| arc[0] == from).map(|arc| arc[1])
    };
    // The moves, each as the first line that has its arc.
    let mut seen = HashSet::new();
    let is_move = |&edge: &usize| {
        tokens.binary_search(&graph.edges[edge][0]).is_ok() && seen.insert(graph.edges[edge])
    };
    let moves = Vec::from_iter((0..graph.edges.len()).filter(is_move));

    let solver = Solver::from_fn(|&from: &usize| next(from));
    let by_values = || {
        let value: Nimber =
            tokens.iter().map(|token| solver.checked_grundy(token)).sum::<Result<_, _>>()?;
        let mut wins = Vec::new();
        for &edge in &moves {
            let [from, to] = graph.edges[edge].map(|vertex| solver.checked_grundy(&vertex));
            wins.extend((from? + to? == value).then_some(edge));
        }
        Ok((value.outcome().into(), Some(value), wins))
    };
    let (verdict, value, moves) = match by_values() {
        Err(QueryError::EndlessPlay { .. }) => {
            let after = |tokens: &Vec<usize>, [from, to]: [usize; 2]| {
                let mut left = tokens.clone();
                left[tokens.partition_point(|token| *token < from)] = to;
                left.sort_unstable();
                left
            };
            let options = |tokens: &Vec<usize>| {
                let arcs = tokens.iter().flat_map(|&from| next(from).map(move |to| [from, to]));
                Vec::from_iter(arcs.map(|arc| after(tokens, arc)))
            };
            let budget = MAX_POSITIONS.max(graph.vertices() as u64);
            let game =
                Solver::from_fn(options).with_max_positions(budget).into_loopy(&tokens).context(
                    "the tokens can go round a cycle, so all their positions together are searched",
                )?;
            let verdict = game.verdict(&tokens).context("the start is among the positions")?;
            let keeps =
                |&edge: &usize| game.verdict(&after(&tokens, graph.edges[edge])) == Some(!verdict);
            (
                verdict,
                None,
                Vec::from_iter(
                    moves.iter().copied().filter(|it| verdict != Verdict::Lose && keeps(it)),
                ),
            )
        }
        found => found?,
    };
    Ok(Answer { verdict, value, moves: Moves::Arcs(moves), given: tokens })
}
