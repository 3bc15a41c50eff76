//! A maximum matching by Edmonds's blossoms, with Gabow's labels.
//!
//! Every unmatched node is the root of a tree of alternating paths. An edge between even nodes of one tree closes a
//! blossom, all of whose nodes are then even. One between two trees augments the matching, and uses them up. When no
//! tree can grow, a *phase* ends: the used trees are cleared away, and the others grow on into their nodes.

mod greedy;
#[cfg(test)]
mod tests;

use alloc::collections::VecDeque;
use alloc::vec;
use alloc::vec::Vec;
use core::mem;

use self::greedy::greedy;
use crate::games::shared::graph::{Graph, NONE};

/// For each node, whether some maximum matching of the open nodes misses it.
pub(super) fn missable(graph: &Graph, is_open: &[bool]) -> Vec<bool> {
    Matching::maximum(graph, is_open).labels.into_iter().map(|label| label == Label::Even).collect()
}

#[derive(Clone, Copy, PartialEq)]
enum Label {
    Closed,
    Unreached,
    Even,
    Odd,
}

/// Where an even node lies.
#[derive(Clone, Copy, Default)]
struct Place {
    root: u32,
    /// Leads to the base of its blossom.
    base: u32,
    /// The even node that reached its mate, and `NONE`. Or, if it was odd, the edge that closed its blossom.
    way: [u32; 2],
}

struct Matching<'a> {
    graph: &'a Graph,
    mates: Vec<u32>,
    labels: Vec<Label>,
    places: Vec<Place>,
    evens: Vec<u32>,
    /// The even nodes whose edges are still to be tried.
    queue: VecDeque<u32>,
    /// They are all `false` between their uses.
    marks: Vec<bool>,
}

impl<'a> Matching<'a> {
    /// Its trees can neither grow nor augment it.
    fn maximum(graph: &'a Graph, is_open: &[bool]) -> Self {
        let label = |&is_open| if is_open { Label::Unreached } else { Label::Closed };
        let mut matching = Self {
            graph,
            mates: greedy(graph, is_open),
            labels: is_open.iter().map(label).collect(),
            places: vec![Place::default(); graph.nodes],
            evens: Vec::new(),
            queue: VecDeque::new(),
            marks: vec![false; graph.nodes],
        };
        for root in 0..graph.nodes as u32 {
            if is_open[root as usize] && matching.mate(root) == NONE {
                matching.make_even(root, Place { root, base: root, way: [NONE; 2] });
            }
        }
        while matching.augments() {
            matching.clear_used_trees();
        }
        matching
    }

    fn mate(&self, node: u32) -> u32 {
        self.mates[node as usize]
    }

    fn place(&self, node: u32) -> Place {
        self.places[node as usize]
    }

    /// Whether the tree of an even node has augmented the matching, which covers its root.
    fn is_used(&self, node: u32) -> bool {
        self.mate(self.place(node).root) != NONE
    }

    fn make_even(&mut self, node: u32, place: Place) {
        (self.labels[node as usize], self.places[node as usize]) = (Label::Even, place);
        self.evens.push(node);
        self.queue.push_back(node);
    }

    /// One phase.
    fn augments(&mut self) -> bool {
        let mut has_grown = false;
        while let Some(node) = self.queue.pop_front() {
            let (root, arcs) = (self.place(node).root, self.graph.arcs(node));
            for arc in if self.is_used(node) { &[] } else { arcs } {
                match self.labels[arc.to as usize] {
                    Label::Unreached => {
                        let mate = self.mate(arc.to);
                        self.labels[arc.to as usize] = Label::Odd;
                        self.make_even(mate, Place { root, base: mate, way: [node, NONE] });
                    }
                    Label::Even if self.place(arc.to).root == root => self.shrink([node, arc.to]),
                    Label::Even if !self.is_used(arc.to) => {
                        self.rematch([node, arc.to]);
                        has_grown = true;
                        break;
                    }
                    _ => {}
                }
            }
        }
        has_grown
    }

    fn clear_used_trees(&mut self) {
        let (mut evens, mut freed) = (mem::take(&mut self.evens), Vec::new());
        // Each node of a tree is even, or the mate of an even one.
        for node in evens.extract_if(.., |node| self.is_used(*node)) {
            freed.extend([node, self.mate(node)]);
        }
        self.evens = evens;
        freed.iter().for_each(|&node| self.labels[node as usize] = Label::Unreached);
        for arc in freed.into_iter().flat_map(|node| self.graph.arcs(node)) {
            let to = arc.to as usize;
            if self.labels[to] == Label::Even && !mem::replace(&mut self.marks[to], true) {
                self.queue.push_back(arc.to);
            }
        }
        self.queue.iter().for_each(|&node| self.marks[node as usize] = false);
    }

    fn base(&mut self, mut node: u32) -> u32 {
        while self.place(node).base != node {
            let further = self.place(self.place(node).base).base;
            self.places[node as usize].base = further;
            node = further;
        }
        node
    }

    /// The next base towards the root, or `NONE` at the root.
    fn base_below(&mut self, base: u32) -> u32 {
        match self.place(base).way {
            [NONE, _] => NONE,
            [parent, _] => self.base(parent),
        }
    }

    /// Makes one blossom of the cycle that an edge closes within a tree.
    fn shrink(&mut self, bridge: [u32; 2]) {
        let ends = bridge.map(|node| self.base(node));
        if ends[0] == ends[1] {
            return;
        }
        // The two ends climb in turns, so that neither goes far past the base where they meet.
        let [mut own, mut other] = ends;
        while own == NONE || !mem::replace(&mut self.marks[own as usize], true) {
            (own, other) = (other, if own == NONE { NONE } else { self.base_below(own) });
        }
        let place = Place { root: self.place(own).root, base: own, way: bridge };
        for mut base in ends {
            while base != own {
                (self.marks[base as usize], self.places[base as usize].base) = (false, own);
                self.make_even(self.mate(base), place);
                base = self.base_below(base);
            }
        }
        while own != NONE && mem::take(&mut self.marks[own as usize]) {
            own = self.base_below(own);
        }
    }

    /// Matches an edge between two trees, and flips the paths from its ends to their roots.
    fn rematch(&mut self, [a, b]: [u32; 2]) {
        let mut open = vec![[a, b], [b, a]];
        while let Some([node, mate]) = open.pop() {
            let old = mem::replace(&mut self.mates[node as usize], mate);
            if old == NONE || self.mate(old) != node {
                continue;
            }
            match self.place(node).way {
                [parent, NONE] => {
                    self.mates[old as usize] = parent;
                    open.push([parent, old]);
                }
                [a, b] => open.extend([[a, b], [b, a]]),
            }
        }
    }
}
