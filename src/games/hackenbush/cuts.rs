//! Every cut that leaves a given value.
//!
//! A *block* is what stays together when all bridges are cut. The value that is wanted of the whole says, bridge by
//! bridge, what must be xored into the value of each block by a cut inside it.
//!
//! Two edges of a block are in one *ring* if cutting both parts it. Around a ring of k edges lie k pieces, one of
//! them on the side of the ground. Cutting one of its edges makes bridges of the others, and of no other edge. So
//! with each piece merged to a vertex, the ring is a cycle with branches.

use alloc::vec;
use alloc::vec::Vec;

use super::ring::Ring;
use super::tree::Tree;
use super::{Cut, values};
use crate::games::shared::graph::NONE;

/// In the order of the edges.
pub(super) fn cuts_to(tree: &Tree, value: u64) -> impl Iterator<Item = Cut> + use<> {
    let mut found = Vec::new();
    // No value exceeds the number of edges.
    if value < (tree.nodes.len() + tree.chords.len()) as u64 {
        let covers = tree.covers();
        let values = values(tree, &covers);
        let changes = changes(tree, &covers, &values, value as u32, &mut found);
        in_rings(tree, &covers, &values, &changes, &mut found);
        found.sort_unstable();
    }
    found.into_iter().map(|edge| Cut { edge: edge as usize })
}

/// For each node, what must be xored into the value of its block, or `NONE` if no cut there will do. It adds the
/// bridges that are to be cut to `found`.
fn changes(
    tree: &Tree,
    covers: &[u32],
    values: &[u32],
    value: u32,
    found: &mut Vec<u32>,
) -> Vec<u32> {
    let mut changes = vec![value ^ values[0]; tree.nodes.len()];
    for (node, stem) in tree.nodes.iter().enumerate().skip(1) {
        changes[node] = match changes[stem.parent as usize] {
            change if change == NONE || covers[node] > 0 => change,
            change => match change ^ (values[node] + 1) {
                0 => {
                    found.push(stem.edge);
                    NONE
                }
                wanted => (wanted - 1) ^ values[node],
            },
        };
    }
    changes
}

/// Adds the edges on cycles whose cut makes the change that their block needs.
///
/// Two stems are in one ring just if the same chords cover them, and a chord is in the ring of the stems that only
/// it covers. The chords take turns, the one whose near end is furthest from the ground first. Each walks down its
/// cycle and claims the stems that are still free. All other chords over such a stem reach at least as far down. So
/// along one walk the covers only grow, and equal counts mean equal sets.
fn in_rings(tree: &Tree, covers: &[u32], values: &[u32], changes: &[u32], found: &mut Vec<u32>) {
    // From a node whose stem is claimed this leads towards the next whose stem is free.
    let mut skips = Vec::from_iter(0..tree.nodes.len() as u32);
    let mut ring = Ring::default();
    for chord in tree.chords.iter().filter(|chord| changes[chord.far as usize] != NONE) {
        let change = changes[chord.far as usize];
        ring.push(0, chord.edge);
        // The count that the stems of the ring have, and the value of the last one's branch with that stem.
        let (mut cover, mut above, mut node) = (1, 0, chord.far as usize);
        loop {
            while skips[node] as usize != node {
                skips[node] = skips[skips[node] as usize];
                node = skips[node] as usize;
            }
            if node <= chord.near as usize {
                break;
            }
            if covers[node] != cover {
                ring.close(change, found);
            }
            ring.push(values[node] ^ above, tree.nodes[node].edge);
            (cover, above) = (covers[node], values[node] ^ 1);
            skips[node] = tree.nodes[node].parent;
        }
        ring.close(change, found);
    }
}
