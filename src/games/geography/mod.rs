//! Geography on an undirected graph: move a token along an edge, to a vertex that it has not visited.
//!
//! If there is no token yet, the first move puts it on any vertex. Whoever moves last wins.
//!
//! # Theorem (Fraenkel, Scheinerman and Ullman, 1993)
//!
//! *A move wins exactly when some maximum matching of the unvisited vertices misses the vertex that it goes to.*
//!
//! Let a maximum matching M miss v, and go to v. Whatever vertex the opponent goes to next has a mate in M, or else
//! the path of the token would augment M. So go to that mate each time: the opponent is the first with no move.
//!
//! If every maximum matching covers v, take one, and drop its edge at v. What is left is a maximum matching of the
//! other vertices, and it misses the mate of v. So after a move to v, the opponent wins by going to that mate.
//!
//! The vertices that some maximum matching misses are those that Edmonds's search for an augmenting path reaches at
//! an even distance, once it finds none (Gallai and Edmonds). So one matching gives every winning move, and not only
//! the move to a mate.
//!
//! # Example
//!
//! ```
//! use impartial::{Game, Geography, GeographyPosition, Outcome, Rules, Visit};
//!
//! // A path of five vertices. Whoever places the token wins at an end or in the middle.
//! let game = Geography::new(5, [(0, 1), (1, 2), (2, 3), (3, 4)])?;
//! let mut position = game.start();
//! assert!(game.winning_moves(&position).map(|visit| visit.vertex).eq([0, 2, 4]));
//!
//! game.play(&mut position, &Visit { vertex: 1 })?;
//! assert_eq!(position, GeographyPosition::at(1));
//! assert!(game.winning_moves(&position).map(|visit| visit.vertex).eq([0, 2]));
//! assert_eq!(game.outcome(&GeographyPosition::at(1).with_visited([0, 4])), Outcome::Lose);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Values and misère play
//!
//! The Grundy value is PSPACE-complete (Burke, Ferland and Teng, 2021), so the game is no
//! [`Grundy`](crate::Grundy). A [`Solver`](crate::Solver) gives values and misère play on small graphs. For a token
//! that follows arcs and may come back, see the [guide](crate::guide#play-on-a-graph).
//!
//! # Cost
//!
//! A question takes one matching, in phases of about O(m) time for m edges. Boards and random graphs need
//! few phases, and no graph needs more than one for every two vertices. The memory is O(m), however many vertices
//! there are, and nothing recurses. There may be 50 million edges.
//!
//! The P-positions are those that play can reach, [tried one by one](crate::Game#without-a-formula).

mod matching;
mod position;

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use self::matching::missable;
pub use self::position::GeographyPosition;
use super::shared::graph::Graph;
use crate::theory::{
    Allowance, Checked, Game, IllegalMove, LimitError, NormalPlay, Outcome, Rules, RulesError,
    fallible, or_panic, scan,
};

/// Undirected vertex geography: move a token to a neighbour that it has not visited.
/// [Theory](crate::games::geography).
///
/// Moves come in the order of their vertices. A position with a vertex that the graph lacks is
/// [past a limit](LimitError::NoSuchVertex).
///
/// # Example: Code Jam 2008, "King"
///
/// ```
/// use impartial::{Game, Geography, GeographyPosition, Outcome};
///
/// // A king in the corner of a board of 2 by 2, whose opposite corner is burnt.
/// let game = Geography::new(3, [(0, 1), (0, 2), (1, 2)])?;
/// assert_eq!(game.outcome(&GeographyPosition::at(0)), Outcome::Lose);
/// # Ok::<(), impartial::RulesError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
#[doc(alias("maximum matching", "Slither", "二分图博弈"))]
pub struct Geography {
    vertices: usize,
    graph: Graph,
}

/// Moves the token of [`Geography`] to a vertex, or first puts it there.
///
/// # Example
///
/// ```
/// assert_eq!(impartial::Visit { vertex: 3 }.to_string(), "put the token on vertex 3");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Visit {
    /// The number of the vertex.
    pub vertex: usize,
}

impl fmt::Display for Visit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "put the token on vertex {}", self.vertex)
    }
}

impl Geography {
    /// The game on the vertices from 0 to `vertices - 1`. Each edge is a pair or an array of two of them. Loops and
    /// repeated edges change nothing.
    ///
    /// # Errors
    ///
    /// If an edge has a vertex out of that range, or there are over 50 million edges.
    pub fn new(
        vertices: usize,
        edges: impl IntoIterator<Item = impl Into<[usize; 2]>>,
    ) -> Result<Self, RulesError> {
        let game = Self { vertices, graph: Graph::new(edges)? };
        game.edges().as_flattened().iter().try_for_each(|&vertex| game.check_vertex(vertex))?;
        Ok(game)
    }

    /// How many vertices there are.
    #[must_use]
    pub const fn vertices(&self) -> usize {
        self.vertices
    }

    /// The edges as they were given.
    #[must_use]
    pub fn edges(&self) -> &[[usize; 2]] {
        &self.graph.edges
    }

    /// The position before the token is placed. For a game that starts at a vertex, take
    /// [`GeographyPosition::at`].
    #[must_use]
    pub fn start(&self) -> GeographyPosition {
        GeographyPosition::default()
    }

    const fn check_vertex(&self, vertex: usize) -> Result<(), LimitError> {
        let vertices = self.vertices;
        if vertex < vertices { Ok(()) } else { Err(LimitError::NoSuchVertex { vertex, vertices }) }
    }

    /// With repeats, and in no order.
    fn neighbours(&self, vertex: usize) -> impl Iterator<Item = usize> {
        let arcs = self.graph.node(vertex).map_or(&[][..], |node| self.graph.arcs(node));
        arcs.iter().map(|arc| self.graph.vertex(arc.to))
    }
}

impl Rules for Geography {
    type Position = GeographyPosition;
    type Move = Visit;
    type Convention = NormalPlay;

    fn moves(&self, position: &GeographyPosition) -> impl Iterator<Item = Visit> {
        or_panic(self.check_position(position));
        let anywhere = 0..if position.token().is_none() { self.vertices } else { 0 };
        let mut near =
            Vec::from_iter(position.token().into_iter().flat_map(|it| self.neighbours(it)));
        near.sort_unstable();
        near.dedup();
        anywhere
            .chain(near)
            .filter(|&vertex| !position.has_visited(vertex))
            .map(|vertex| Visit { vertex })
    }

    fn play_unchecked(&self, position: &mut GeographyPosition, visit: &Visit) {
        position.visit(visit.vertex);
    }

    fn check_move(
        &self,
        position: &GeographyPosition,
        &Visit { vertex }: &Visit,
    ) -> Result<(), IllegalMove> {
        self.check_position(position).and(self.check_vertex(vertex)).map_err(IllegalMove::Limit)?;
        match position.token() {
            _ if position.has_visited(vertex) => Err(IllegalMove::Visited { vertex }),
            Some(token) if self.neighbours(token).all(|near| near != vertex) => {
                Err(IllegalMove::NotNeighbours { token, vertex })
            }
            _ => Ok(()),
        }
    }

    fn check_position(&self, position: &GeographyPosition) -> Result<(), LimitError> {
        position.visited().last().map_or(Ok(()), |&last| self.check_vertex(last))
    }
}

impl Game for Geography {
    fn outcome(&self, position: &GeographyPosition) -> Outcome {
        Outcome::lose_if(self.winning_move(position).is_none())
    }

    fn winning_moves(&self, position: &GeographyPosition) -> impl Iterator<Item = Visit> {
        let (moves, mut is_open) = (self.moves(position), vec![true; self.graph.nodes]);
        let visited = position.visited().iter().filter_map(|&vertex| self.graph.node(vertex));
        visited.for_each(|node| is_open[node as usize] = false);
        let is_missable = missable(&self.graph, &is_open);
        // Every matching misses a vertex that has no edge.
        moves.filter(move |visit| {
            self.graph.node(visit.vertex).is_none_or(|node| is_missable[node as usize])
        })
    }

    fn p_positions(&self, limit: &GeographyPosition) -> impl Iterator<Item = GeographyPosition> {
        scan::plain(self.checked_p_positions(limit))
    }

    /// The default would charge only for the size of a position, and each needs a matching of the whole graph.
    fn checked_p_positions(
        &self,
        limit: &GeographyPosition,
    ) -> impl Iterator<Item = Checked<GeographyPosition>> {
        let (mut allowance, steps) =
            (Allowance::FULL, (self.graph.nodes + self.edges().len()) as u64);
        fallible::filter(scan::positions(self, limit), move |position| {
            allowance.spend(steps)?;
            Ok(self.outcome(position).is_lose())
        })
    }
}

impl fmt::Debug for Geography {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Geography")
            .field("vertices", &self.vertices)
            .field("edges", &self.edges())
            .finish()
    }
}
