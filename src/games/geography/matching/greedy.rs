//! A matching that is nearly maximum in most graphs (Karp and Sipser).

use alloc::vec;
use alloc::vec::Vec;

use crate::games::shared::graph::{Graph, NONE};

/// The mate of each node, or `NONE`. A node with one free neighbour is matched first, as some maximum matching has
/// that edge.
pub(super) fn greedy(graph: &Graph, is_open: &[bool]) -> Vec<u32> {
    let (mut mates, mut is_free) = (vec![NONE; graph.nodes], is_open.to_vec());
    let mut others = 0..graph.nodes as u32;
    let mut degrees = Vec::from_iter(others.clone().map(|node| graph.arcs(node).len() as u32));
    for closed in others.clone().filter(|&node| !is_open[node as usize]) {
        graph.arcs(closed).iter().for_each(|arc| degrees[arc.to as usize] -= 1);
    }
    let mut leaves = Vec::from_iter(others.clone().filter(|&node| degrees[node as usize] == 1));
    while let Some(node) = leaves.pop().or_else(|| others.next()) {
        let arcs = if is_free[node as usize] { graph.arcs(node) } else { &[] };
        let Some(arc) = arcs.iter().find(|arc| arc.to != node && is_free[arc.to as usize]) else {
            continue;
        };
        (mates[node as usize], mates[arc.to as usize]) = (arc.to, node);
        (is_free[node as usize], is_free[arc.to as usize]) = (false, false);
        for arc in arcs.iter().chain(graph.arcs(arc.to)) {
            degrees[arc.to as usize] -= 1;
            if (degrees[arc.to as usize] == 1) & is_free[arc.to as usize] {
                leaves.push(arc.to);
            }
        }
    }
    mates
}
