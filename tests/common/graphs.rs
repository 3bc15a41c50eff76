//! Large seeded graphs. The benchmarks use these too.

use fastrand::Rng;

pub type Edges = Vec<[usize; 2]>;

/// With the vertices but 0 renumbered, and the edges in any order, as a judge would give them.
fn shuffled(vertices: usize, mut edges: Edges, random: &mut Rng) -> Edges {
    let mut names = Vec::from_iter(0..vertices);
    random.shuffle(&mut names[1..]);
    random.shuffle(&mut edges);
    edges.into_iter().map(|edge| edge.map(|vertex| names[vertex])).collect()
}

/// A tree, a ring of half the edges with branches on it, and a graph with two edges to a vertex. Each is joined to
/// the vertex 0, and has no vertex above its number of edges.
pub fn bushes(edges: usize, random: &mut Rng) -> [(&'static str, Edges); 3] {
    let mut grown = |start: Edges, first: usize, vertices: usize| {
        let mut all = start;
        all.extend((first..vertices).map(|vertex| [random.usize(..vertex), vertex]));
        all.extend((all.len()..edges).map(|_| [(); 2].map(|()| random.usize(..vertices))));
        shuffled(vertices, all, random)
    };
    let half = edges / 2;
    let ring = (0..half).map(|vertex| [vertex, (vertex + 1) % half]).collect();
    [
        ("tree", grown(Vec::new(), 1, edges + 1)),
        ("ring", grown(ring, half, edges)),
        ("random", grown(Vec::new(), 1, half)),
    ]
}

/// A square board of about so many edges, with holes in so many cells of a hundred. The result has its number of
/// vertices.
pub fn board(edges: usize, has_diagonals: bool, holes: usize, random: &mut Rng) -> (usize, Edges) {
    let steps = &[[0, 1], [1, 0], [1, 1], [1, -1]][..if has_diagonals { 4 } else { 2 }];
    let (side, mut vertices) =
        ((edges * 10_000 / (100 - holes).pow(2) / steps.len()).isqrt() + 1, 0..);
    let mut cell = |_| (random.usize(..100) >= holes).then(|| vertices.next()).flatten();
    let cells = Vec::from_iter((0..side).map(|_| Vec::from_iter((0..side).map(&mut cell))));
    let edge = |at: usize, [down, right]: [isize; 2]| {
        let other =
            cells.get(at / side + down as usize)?.get((at % side).checked_add_signed(right)?);
        Some([cells[at / side][at % side]?, (*other?)?])
    };
    let edges =
        (0..side * side).flat_map(|at| steps.iter().filter_map(move |&step| edge(at, step)));
    (vertices.start, edges.collect())
}
