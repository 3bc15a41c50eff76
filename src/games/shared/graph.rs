//! An undirected graph, from a list of edges.

use alloc::vec;
use alloc::vec::Vec;

use crate::theory::RulesError;

/// So every count of nodes or arcs fits a `u32`, and a list with no end is refused within about 1 GB.
const MAX_EDGES: usize = 50_000_000;

/// No node and no edge has this number.
pub(in crate::games) const NONE: u32 = u32::MAX;

/// One direction of an edge. A loop has only one.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(in crate::games) struct Arc {
    pub(in crate::games) to: u32,
    pub(in crate::games) edge: u32,
}

/// A *vertex* has the user's number, which may be huge. A *node* is its place in the tables here. Nodes ascend as
/// their vertices do, and a vertex with no edge may lack one.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(in crate::games) struct Graph {
    pub(in crate::games) edges: Vec<[usize; 2]>,
    /// The vertex of each node, unless the two are the same.
    vertices: Option<Vec<usize>>,
    pub(in crate::games) nodes: usize,
    /// Where the arcs of each node begin, and where the last one's end.
    starts: Vec<u32>,
    arcs: Vec<Arc>,
}

impl Graph {
    pub(in crate::games) fn new(
        edges: impl IntoIterator<Item = impl Into<[usize; 2]>>,
    ) -> Result<Self, RulesError> {
        let edges = Vec::from_iter(edges.into_iter().take(MAX_EDGES + 1).map(Into::into));
        if edges.len() > MAX_EDGES {
            return Err(RulesError::TooManyEdges { max_edges: MAX_EDGES });
        }
        let last = edges.as_flattened().iter().copied().max().unwrap_or(0);
        let vertices = (last > 4 * edges.len()).then(|| {
            let mut vertices = edges.as_flattened().to_vec();
            vertices.sort_unstable();
            vertices.dedup();
            vertices
        });
        let nodes = vertices.as_ref().map_or_else(|| last + 1, Vec::len);
        let mut graph = Self { edges, vertices, nodes, starts: Vec::new(), arcs: Vec::new() };

        // Each node's count becomes the end of its arcs, and then their start, as they are filled in backwards.
        let ends =
            || graph.edges.iter().map(|edge| edge.map(|vertex| graph.node(vertex).unwrap_or(NONE)));
        let (mut starts, mut total) = (vec![0; nodes + 1], 0);
        for [a, b] in ends() {
            starts[a as usize] += 1;
            starts[b as usize] += u32::from(a != b);
        }
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        let mut arcs = vec![Arc::default(); total as usize];
        for (edge, [a, b]) in ends().enumerate().rev() {
            for (from, to) in [(a, b), (b, a)].into_iter().take(1 + usize::from(a != b)) {
                starts[from as usize] -= 1;
                arcs[starts[from as usize] as usize] = Arc { to, edge: edge as u32 };
            }
        }
        (graph.starts, graph.arcs) = (starts, arcs);
        Ok(graph)
    }

    /// It is `None` only for a vertex with no edge.
    #[inline]
    pub(in crate::games) fn node(&self, vertex: usize) -> Option<u32> {
        match &self.vertices {
            Some(vertices) => vertices.binary_search(&vertex).ok().map(|node| node as u32),
            None => (vertex < self.nodes).then_some(vertex as u32),
        }
    }

    pub(in crate::games) fn vertex(&self, node: u32) -> usize {
        self.vertices.as_ref().map_or(node as usize, |vertices| vertices[node as usize])
    }

    #[inline]
    pub(in crate::games) fn arcs(&self, node: u32) -> &[Arc] {
        &self.arcs[self.starts[node as usize] as usize..self.starts[node as usize + 1] as usize]
    }
}
