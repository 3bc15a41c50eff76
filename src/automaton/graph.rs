//! Lists of numbers, as the paths through a graph of their digits.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use hashbrown::HashMap;
use num_bigint::BigUint;

use super::{Alphabet, Numeration};

/// The nodes of one path near 10¹⁸. To start with less would mostly cost time.
const ROOM: usize = 128;

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub(super) letter: u32,
    pub(super) to: u32,
}

/// Nodes in layers below some roots, with edges from each layer to the next. No two paths from a root
/// spell the same. Counts of paths stop at `u128::MAX`, which no rank in a list reaches.
#[derive(Clone)]
pub(super) struct Graph {
    pub(super) edges: Vec<Edge>,
    /// Where the edges of each node begin, and where the last one's end.
    bounds: Vec<usize>,
    /// How many paths lead from each node to acceptance.
    onward: Vec<u128>,
}

impl Graph {
    pub(super) fn new() -> Self {
        let mut bounds = Vec::with_capacity(ROOM);
        bounds.push(0);
        Self { edges: Vec::with_capacity(ROOM), bounds, onward: Vec::with_capacity(ROOM) }
    }

    /// Gives the latest edges to the next node. Only a node of the last layer may accept.
    pub(super) fn end_node(&mut self, accepts: bool) {
        self.bounds.push(self.edges.len());
        self.onward.push(accepts.into());
    }

    pub(super) const fn nodes(&self) -> usize {
        self.onward.len()
    }

    /// Counts the onward paths from the latest root and all later nodes, once they are ended.
    pub(super) fn count_from(&mut self, root: usize) {
        for node in (root..self.nodes()).rev() {
            let paths = self.live_edges(node as u32).map(|edge| self.onward[edge.to as usize]);
            self.onward[node] = paths.fold(self.onward[node], u128::saturating_add);
        }
    }

    fn live_edges(&self, node: u32) -> impl Iterator<Item = &Edge> {
        let edges = &self.edges[self.bounds[node as usize]..self.bounds[node as usize + 1]];
        edges.iter().filter(|edge| self.onward[edge.to as usize] > 0)
    }

    /// The letters of a root's last path in dictionary order.
    pub(super) fn highest(&self, root: u32) -> Vec<u8> {
        let (mut word, mut nodes) = (Vec::new(), vec![root]);
        while let edges = nodes.iter().flat_map(|&node| self.live_edges(node)).collect::<Vec<_>>()
            && let Some(letter) = edges.iter().map(|edge| edge.letter).max()
        {
            word.push(letter as u8);
            nodes = edges.iter().filter(|edge| edge.letter == letter).map(|edge| edge.to).collect();
            nodes.sort_unstable();
            nodes.dedup();
        }
        word
    }

    /// A root that has the paths of two roots, once each. They all have one length, and the edges of each node
    /// differ in their letters.
    fn union(&mut self, a: u32, b: u32) -> u32 {
        // Each new node stands for two old ones.
        let (root, mut pairs) = (self.nodes(), vec![[a, b]]);
        let (mut numbers, mut outgoing) = (HashMap::with_capacity(ROOM), Vec::new());
        while let Some(pair) = pairs.get(self.nodes() - root) {
            outgoing.clear();
            pair.iter().for_each(|&node| outgoing.extend(self.live_edges(node)));
            outgoing.sort_by_key(|edge: &Edge| edge.letter);
            for alike in outgoing.chunk_by(|a, b| a.letter == b.letter) {
                let mut edge = alike[0];
                if let [a, b] = alike {
                    edge.to = *numbers.entry([a.to, b.to]).or_insert_with_key(|&pair| {
                        pairs.push(pair);
                        (root + pairs.len() - 1) as u32
                    });
                }
                self.edges.push(edge);
            }
            self.end_node(outgoing.is_empty());
        }
        self.count_from(root);
        root as u32
    }
}

/// The paths from one root, with their ranks among all lists.
#[derive(Clone)]
struct Branch {
    graph: Graph,
    root: u32,
    ranks: Range<u128>,
}

impl Branch {
    fn new(graph: Graph, root: u32, first: u128) -> Self {
        Self { ranks: first..first.saturating_add(graph.onward[root as usize]), graph, root }
    }

    /// The digits of one track in the path of this rank, and the paths that share them.
    fn fix(&self, alphabet: Alphabet, track: usize, wanted: u128) -> (Vec<u8>, Self) {
        let (graph, digits) = (&self.graph, alphabet.sums(|on| (on == track).into()));
        let digit_of = |edge: &Edge| digits[edge.letter as usize] as u8;
        let (mut word, mut rest, mut rank) = (Vec::new(), Graph::new(), wanted - self.ranks.start);
        // For each node of `rest` its number here, and how many paths lead to it. Then the way back.
        let (mut nodes, mut numbers) = (Vec::with_capacity(ROOM), vec![0; graph.nodes()]);
        nodes.push((self.root, 1u128));
        let mut paths = vec![0u128; alphabet.radix];
        while graph.live_edges(nodes[rest.nodes()].0).next().is_some() {
            let layer = rest.nodes()..nodes.len();
            for &(node, arriving) in &nodes[layer.clone()] {
                for edge in graph.live_edges(node) {
                    let through = graph.onward[edge.to as usize].saturating_mul(arriving);
                    let total = &mut paths[usize::from(digit_of(edge))];
                    *total = total.saturating_add(through);
                }
            }
            let mut digit = 0;
            while let Some(further) = rank.checked_sub(paths[usize::from(digit)]) {
                (rank, digit) = (further, digit + 1);
            }
            word.push(digit);
            paths.fill(0);
            for from in layer {
                let (node, arriving) = nodes[from];
                for edge in graph.live_edges(node).filter(|edge| digit_of(edge) == digit) {
                    let to = &mut numbers[edge.to as usize];
                    if *to == 0 {
                        *to = nodes.len() as u32;
                        nodes.push((edge.to, 0));
                    }
                    nodes[*to as usize].1 = nodes[*to as usize].1.saturating_add(arriving);
                    rest.edges.push(Edge { to: *to, ..*edge });
                }
                rest.end_node(false);
            }
        }
        (rest.nodes()..nodes.len()).for_each(|_| rest.end_node(true));
        rest.count_from(0);
        (word, Self::new(rest, 0, wanted - rank))
    }
}

/// Lists of numbers in ascending order. Each is found from its rank, so `nth` jumps.
#[derive(Clone)]
pub(crate) struct Members {
    numeration: Numeration,
    tracks: usize,
    /// The last list, and for each start of it, from the empty one on, the lists that begin so.
    last: Vec<BigUint>,
    branches: Vec<Branch>,
    rank: u128,
}

impl Members {
    /// The lists that the paths from any of the roots spell.
    pub(super) fn new(
        numeration: Numeration,
        tracks: usize,
        mut graph: Graph,
        mut roots: Vec<u32>,
    ) -> Self {
        roots.retain(|&root| graph.onward[root as usize] > 0);
        let root = roots.into_iter().reduce(|all, more| graph.union(all, more));
        let branches = Vec::from_iter(root.map(|root| Branch::new(graph, root, 0)));
        Self { numeration, tracks, last: Vec::new(), branches, rank: 0 }
    }
}

impl Iterator for Members {
    type Item = Vec<BigUint>;

    fn next(&mut self) -> Option<Vec<BigUint>> {
        self.nth(0)
    }

    fn nth(&mut self, skipped: usize) -> Option<Vec<BigUint>> {
        let rank = self.rank + skipped as u128;
        self.rank = rank + 1;
        self.branches.retain(|branch| branch.ranks.contains(&rank));
        self.last.truncate(self.branches.len().checked_sub(1)?);
        for track in self.last.len()..self.tracks {
            let (word, branch) =
                self.branches[track].fix(self.numeration.alphabet(self.tracks), track, rank);
            self.last.push(self.numeration.value(&word));
            self.branches.push(branch);
        }
        Some(self.last.clone())
    }

    fn count(self) -> usize {
        let left = self.branches.first().map_or(0, |all| all.ranks.end.saturating_sub(self.rank));
        left.try_into().expect("the list has more than `usize::MAX` items")
    }
}
