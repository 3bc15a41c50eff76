//! Games on graphs. Each time is from the list of edges to the answer.

use std::hint::black_box;
use std::time::Instant;

use criterion::Criterion;
use impartial::*;
use petgraph::graph::UnGraph;

use crate::search::on_deep_stack;
use crate::shapes::{Edges, board, bushes};
use crate::{random, slow_group, time};

pub fn all(criterion: &mut Criterion) {
    for size in [100_000, 1_000_000] {
        for (name, edges) in bushes(size, &mut random()) {
            hackenbush(criterion, &format!("hackenbush/{name}/{size}"), &edges, name == "tree");
        }
        for (name, holes) in [("grid", 10), ("grid", 30), ("king", 10), ("king", 30)] {
            let (vertices, edges) = board(size, name == "king", holes, &mut random());
            let group = &mut slow_group(criterion, &format!("geography/{name}_{holes}/{size}"));
            time(group, "winning_moves", || {
                let game = Geography::new(vertices, edges.iter().copied()).unwrap();
                Vec::from_iter(game.winning_moves(&game.start()))
            });
            // It grows about as the square.
            if size == 100_000 {
                time(group, "petgraph", || {
                    let graph = UnGraph::<(), ()>::from_edges(
                        edges.iter().map(|&[a, b]| (a as u32, b as u32)),
                    );
                    petgraph::algo::maximum_matching(&graph).len()
                });
            }
        }
    }
}

fn hackenbush(criterion: &mut Criterion, name: &str, edges: &Edges, is_tree: bool) {
    let new = || Hackenbush::new(edges.iter().copied(), 0).unwrap();
    let by_recursion = || if is_tree { tree_value(edges) } else { graph_value(edges) };
    let (game, group) = (new(), &mut slow_group(criterion, name));
    assert_eq!(game.grundy(&game.start()).0, u64::from(on_deep_stack(by_recursion)));
    assert!(game.outcome(&game.start()).is_win());
    time(group, "winning_moves", || {
        let game = new();
        Vec::from_iter(game.winning_moves(&game.start()))
    });
    // The recursion gets a deep stack, whose pages are in memory before the clock starts.
    let timed = |rounds| {
        black_box(by_recursion());
        let start = Instant::now();
        (0..rounds).for_each(|_| _ = black_box(by_recursion()));
        start.elapsed()
    };
    group
        .bench_function("recursion", |it| it.iter_custom(|rounds| on_deep_stack(|| timed(rounds))));
}

/// The accepted program for AtCoder AGC017 D.
fn tree_value(edges: &Edges) -> u32 {
    fn value(lists: &[Vec<u32>], vertex: u32, parent: u32) -> u32 {
        let children = lists[vertex as usize].iter().filter(|&&next| next != parent);
        children.fold(0, |xor, &child| xor ^ (value(lists, child, vertex) + 1))
    }
    let mut lists = vec![Vec::new(); edges.len() + 1];
    for &[a, b] in edges {
        lists[a].push(b as u32);
        lists[b].push(a as u32);
    }
    value(&lists, 0, u32::MAX)
}

/// Tarjan's bridges, and the value in the same search.
fn graph_value(edges: &Edges) -> u32 {
    /// The value, and the least depth that an edge from the branch reaches.
    fn search(lists: &[Vec<[u32; 2]>], depths: &mut [u32], vertex: usize, stem: u32) -> [u32; 2] {
        let (depth, mut value) = (depths[vertex], 0);
        let mut low = depth;
        for &[next, edge] in lists[vertex].iter().filter(|arc| arc[1] != stem) {
            let next = next as usize;
            if depths[next] == 0 {
                depths[next] = depth + 1;
                let [above, reach] = search(lists, depths, next, edge);
                value ^= if reach > depth { above + 1 } else { above ^ 1 };
                low = low.min(reach);
            } else {
                value ^= u32::from(depths[next] >= depth);
                low = low.min(depths[next]);
            }
        }
        [value, low]
    }
    let vertices = edges.as_flattened().iter().max().unwrap() + 1;
    let (mut lists, mut depths) = (vec![Vec::new(); vertices], vec![0; vertices]);
    for (edge, &[a, b]) in (0..).zip(edges) {
        lists[a].push([b as u32, edge]);
        lists[b].extend((a != b).then_some([a as u32, edge]));
    }
    depths[0] = 1;
    search(&lists, &mut depths, 0, u32::MAX)[0]
}
