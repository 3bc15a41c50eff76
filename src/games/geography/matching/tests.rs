//! Large matchings, certified by the formula of Tutte and Berge.

use alloc::vec;
use alloc::vec::Vec;

use super::{Graph, Label, Matching, NONE};

/// Without the odd nodes, each part of odd size has a node that is unmatched or matched to an odd node. So no
/// matching misses fewer nodes than there are such parts beyond the odd nodes.
fn is_certified(graph: &Graph, is_open: &[bool]) {
    let Matching { mates, labels, .. } = Matching::maximum(graph, is_open);
    for (node, &mate) in (0..).zip(&mates).filter(|(_, mate)| **mate != NONE) {
        assert!(is_open[node as usize] && mate != node && mates[mate as usize] == node);
        assert!(graph.arcs(node).iter().any(|arc| arc.to == mate));
    }
    let mut is_left =
        Vec::from_iter(labels.iter().map(|it| matches!(it, Label::Even | Label::Unreached)));
    let mut odd_parts = 0;
    for first in 0..graph.nodes as u32 {
        let (mut open, mut size) = (vec![first], 0);
        while let Some(node) = open.pop() {
            if core::mem::take(&mut is_left[node as usize]) {
                assert!(labels[node as usize] == labels[first as usize]);
                size += 1;
                open.extend(graph.arcs(node).iter().map(|arc| arc.to));
            }
        }
        assert!(size == 0 || (size % 2 == 1) == (labels[first as usize] == Label::Even));
        odd_parts += size % 2;
    }
    let missed = (0..graph.nodes).filter(|&node| is_open[node] && mates[node] == NONE).count();
    assert_eq!(missed + labels.iter().filter(|label| **label == Label::Odd).count(), odd_parts);
}

#[test]
fn no_larger_matching_exists() {
    let mut random = fastrand::Rng::with_seed(1);
    for round in 0..600 {
        let nodes = if round < 12 { 20_000 } else { random.usize(1..300) };
        // Short edges make many odd cycles, and blossoms within blossoms.
        let (reach, edges) = ([3, 8, nodes][round % 3], nodes * (2 + round / 3 % 4) / 2);
        let edge = |_| {
            let node = random.usize(..nodes);
            [node, (node + random.usize(..=reach)) % nodes]
        };
        let graph = Graph::new((0..edges).map(edge)).unwrap();
        is_certified(&graph, &Vec::from_iter((0..graph.nodes).map(|_| random.u8(..20) > 0)));
    }
}
