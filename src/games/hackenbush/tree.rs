//! A depth-first search from the ground.

use alloc::vec;
use alloc::vec::Vec;

use crate::games::shared::graph::{Graph, NONE};
use crate::theory::LimitError;

/// The edge by which the search first came to a node.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Stem {
    pub(super) parent: u32,
    pub(super) edge: u32,
}

/// Any other edge. It closes a cycle, as it joins a node to itself or to one on its path from the ground.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Chord {
    pub(super) near: u32,
    pub(super) far: u32,
    pub(super) edge: u32,
}

/// Its nodes are numbered as the search met them. So the ground is 0, and each parent comes before its children.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Tree {
    pub(super) nodes: Vec<Stem>,
    /// Of two that cover one stem, the one that reaches nearer to the ground comes later.
    pub(super) chords: Vec<Chord>,
}

impl Tree {
    /// The tree of edges that must all be joined to the ground.
    pub(super) fn of_all(
        graph: &Graph,
        ground: usize,
        standing: &[bool],
    ) -> Result<Self, LimitError> {
        let tree = Self::new(graph, ground, standing);
        if tree.edges().count() == standing.iter().filter(|stands| **stands).count() {
            return Ok(tree);
        }
        let mut floating = standing.to_vec();
        tree.edges().for_each(|edge| floating[edge] = false);
        Err(LimitError::FloatingEdge {
            edge: floating.iter().take_while(|floats| !**floats).count(),
        })
    }

    /// The tree of those standing edges that are joined to the ground.
    pub(super) fn new(graph: &Graph, ground: usize, standing: &[bool]) -> Self {
        let mut tree = Self { nodes: Vec::with_capacity(graph.nodes), chords: Vec::new() };
        tree.nodes.push(Stem { parent: NONE, edge: NONE });
        let Some(ground) = graph.node(ground) else { return tree };
        let mut numbers = vec![NONE; graph.nodes];
        numbers[ground as usize] = 0;
        // The path from the ground, each node with the arcs that it has yet to try.
        let (mut path, mut own, mut arcs) = (Vec::new(), 0, graph.arcs(ground).iter());
        loop {
            match arcs.next() {
                Some(arc) if !standing[arc.edge as usize] => {}
                Some(arc) if numbers[arc.to as usize] == NONE => {
                    tree.nodes.push(Stem { parent: own, edge: arc.edge });
                    path.push(arcs);
                    (own, arcs) = (tree.nodes.len() as u32 - 1, graph.arcs(arc.to).iter());
                    numbers[arc.to as usize] = own;
                }
                // A chord is noted at its near end, by when its far end is searched through.
                Some(arc) => {
                    let far = numbers[arc.to as usize];
                    tree.chords.extend((far >= own).then_some(Chord {
                        near: own,
                        far,
                        edge: arc.edge,
                    }));
                }
                None => {
                    let Some(earlier) = path.pop() else { return tree };
                    (own, arcs) = (tree.nodes[own as usize].parent, earlier);
                }
            }
        }
    }

    pub(super) fn edges(&self) -> impl Iterator<Item = usize> {
        let stems = self.nodes[1..].iter().map(|stem| stem.edge);
        stems.chain(self.chords.iter().map(|chord| chord.edge)).map(|edge| edge as usize)
    }

    /// For each node, how many chords close a cycle through its stem. A stem with none is a bridge.
    pub(super) fn covers(&self) -> Vec<u32> {
        // A count may pass below 0 until the children's are added to it.
        let mut covers = vec![0i32; self.nodes.len()];
        for chord in &self.chords {
            covers[chord.far as usize] += 1;
            covers[chord.near as usize] -= 1;
        }
        for (node, stem) in self.nodes.iter().enumerate().skip(1).rev() {
            covers[stem.parent as usize] += covers[node];
        }
        covers.into_iter().map(i32::unsigned_abs).collect()
    }
}
