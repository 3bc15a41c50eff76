//! Green Hackenbush: cut an edge, and what is no longer joined to the ground falls.
//!
//! A graph stands on one vertex, the *ground*. Players in turn cut an edge. Every edge that then has no path to
//! the ground is gone too. Whoever cuts last wins. Loops and parallel edges are allowed.
//!
//! # Theorem
//!
//! *Branches that meet only at the ground have the xor of their values. One on top of a single edge gains 1. And
//! merging the vertices of a cycle, which turns its edges into loops of value 1, keeps the value.*
//!
//! The first is the Sprague-Grundy theorem. For the second, cutting the lowest edge leaves 0, and by induction each
//! other cut leaves 1 more than it would in the branch alone, so the mex is 1 more too. A like induction shows that
//! a branch may be replaced by any other of its value, wherever it is attached: the *colon principle*.
//!
//! The third is Conway's *fusion principle*. Suppose that it fails, in a graph with the fewest edges and then
//! vertices. No two vertices there have three paths between them that share no edge. For they would lie on a cycle
//! after any cut, so merging them would keep the value of each option, and so that of the graph. Hence no two cycles
//! share an edge. All smaller graphs obey the theorem, so by the first two rules the graph is one cycle through the
//! ground, of k edges, with branches whose values have some xor w. The value to be shown is w xor (k mod 2).
//!
//! Cuts in the branches change w, and can lower it to any number. A cut in the cycle leaves k − 1 bridges, each of
//! which changes the parity. So no cut keeps the value. Each smaller one is reached by a cut in a branch, but for w
//! itself when k is odd. What follows finds a cut in the cycle that leaves w.
//!
//! ## Halving a cycle
//!
//! Colour each edge of the cycle by the parity of its place plus the values of the branches before it. After a cut,
//! the 1 that a bridge adds carries into the second bit just if that bridge has the colour of the cut edge. So half
//! the value, rounded down, is what the same cut leaves in a smaller game: the edges of the other colour are merged
//! away, and the value of each branch is halved.
//!
//! If k is odd, so is the number of edges of one colour. Keep that colour and go on, until one edge is left. At each
//! step an even number of bridges remains, so cutting that edge leaves w, bit by bit.
//!
//! # Every winning move
//!
//! The same halving finds all cuts in a cycle that leave any given value, as it drops each colour whose count has
//! the wrong parity. Any graph falls into bridges and *rings*: sets of edges any two of which part it, and which
//! act as one cycle. A cut may raise the value, as a [`Sum`](crate::Sum) may need.
//!
//! # Example
//!
//! ```
//! use impartial::{Cut, Game, Grundy, Hackenbush, Nim, Nimber, Outcome, Rules, Sum};
//!
//! // A triangle on the ground 0, with a stalk of two edges at its vertex 1.
//! let game = Hackenbush::new([(0, 1), (1, 2), (2, 0), (1, 3), (3, 4)], 0)?;
//! let mut standing = game.start();
//! assert_eq!(game.grundy(&standing), Nimber(3));
//! assert!(game.winning_moves(&standing).eq([Cut { edge: 4 }]));
//! assert_eq!(Sum(&game, Nim::new()).outcome(&(game.start(), vec![3])), Outcome::Lose);
//!
//! game.play(&mut standing, &Cut { edge: 3 })?;
//! assert_eq!(standing, [true, true, true, false, false]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Misère play
//!
//! Give it to a [`Solver`](crate::Solver). Misère Nim on the values of the trees, which is often quoted, is not right:
//! a root with two stalks of two edges has the value 0, and yet it loses.
//!
//! # Cost
//!
//! For m edges, a value, a check of a position and a move each take O(m) time and memory. All the cuts to a value
//! take O(m log m). Nothing recurses, and the size of the vertices' numbers costs no memory. There may be 50
//! million edges.
//!
//! The P-positions are those that play can reach, [tried one by one](crate::Game#without-a-formula).

mod cuts;
mod ring;
mod tree;

use alloc::borrow::Cow;
use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use self::cuts::cuts_to;
use self::tree::Tree;
use super::shared::graph::Graph;
use crate::theory::fallible::flatten;
use crate::theory::{
    Checked, Game, Grundy, IllegalMove, LimitError, Nimber, NormalPlay, Ordinal, Outcome, Rules,
    RulesError, or_panic,
};

/// Green Hackenbush on any graph: cut an edge, and what loses the ground falls. [Theory](crate::games::hackenbush).
///
/// A position says of each edge, in the order of the list, whether it stands. One of another length, or in which an
/// edge stands with no path to the ground, is [past a limit](LimitError::FloatingEdge). Moves come in the order of
/// the edges.
///
/// # Example: AtCoder AGC017 D, "Game on Tree"
///
/// ```
/// use impartial::{Game, Hackenbush, Outcome};
///
/// let game = Hackenbush::new([(1, 2), (2, 3), (1, 4), (4, 5)], 1)?;
/// assert_eq!(game.outcome(&game.start()), Outcome::Lose);
/// # Ok::<(), impartial::RulesError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
#[doc(alias("edge deletion", "tree game", "删边游戏"))]
pub struct Hackenbush {
    graph: Graph,
    ground: usize,
    /// The search that showed all edges to be grounded. It serves the first position, which is often the only one.
    whole: Tree,
}

/// Cuts an edge of [`Hackenbush`].
///
/// # Example
///
/// ```
/// assert_eq!(impartial::Cut { edge: 0 }.to_string(), "cut the 1st edge");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Cut {
    /// Its place in the game's [`edges`](Hackenbush::edges), counted from 0.
    pub edge: usize,
}

impl fmt::Display for Cut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "cut the {} edge", Ordinal(self.edge))
    }
}

impl Hackenbush {
    /// The game on these edges, each a pair or an array of two vertices. Vertices may have any numbers. Where a
    /// picture touches the ground in several places, give them all the number `ground`.
    ///
    /// # Errors
    ///
    /// If an edge has no path to the ground, or there are over 50 million.
    pub fn new(
        edges: impl IntoIterator<Item = impl Into<[usize; 2]>>,
        ground: usize,
    ) -> Result<Self, RulesError> {
        let graph = Graph::new(edges)?;
        let whole = Tree::of_all(&graph, ground, &vec![true; graph.edges.len()])?;
        Ok(Self { graph, ground, whole })
    }

    /// The edges as they were given. They keep their places during play.
    #[must_use]
    pub fn edges(&self) -> &[[usize; 2]] {
        &self.graph.edges
    }

    /// The vertex that is the ground.
    #[must_use]
    pub const fn ground(&self) -> usize {
        self.ground
    }

    /// The position in which every edge stands.
    #[must_use]
    pub fn start(&self) -> Vec<bool> {
        vec![true; self.edges().len()]
    }

    fn tree(&self, standing: &[bool]) -> Result<Cow<'_, Tree>, LimitError> {
        match (self.edges().len(), standing.len()) {
            (expected, given) if expected != given => {
                Err(LimitError::WrongEdgeCount { expected, given })
            }
            _ if !standing.contains(&false) => Ok(Cow::Borrowed(&self.whole)),
            _ => Tree::of_all(&self.graph, self.ground, standing).map(Cow::Owned),
        }
    }
}

impl Rules for Hackenbush {
    type Position = [bool];
    type Move = Cut;
    type Convention = NormalPlay;

    fn moves(&self, standing: &[bool]) -> impl Iterator<Item = Cut> {
        or_panic(self.check_position(standing));
        (0..standing.len()).filter(|&edge| standing[edge]).map(|edge| Cut { edge })
    }

    fn play_unchecked(&self, standing: &mut Vec<bool>, cut: &Cut) {
        standing[cut.edge] = false;
        let rest = Tree::new(&self.graph, self.ground, standing);
        standing.fill(false);
        rest.edges().for_each(|edge| standing[edge] = true);
    }

    fn check_move(&self, standing: &[bool], cut: &Cut) -> Result<(), IllegalMove> {
        self.check_position(standing).map_err(IllegalMove::Limit)?;
        match standing.get(cut.edge) {
            Some(true) => Ok(()),
            Some(false) => Err(IllegalMove::EdgeGone { edge: cut.edge }),
            None => Err(IllegalMove::NoSuchEdge { edge: cut.edge }),
        }
    }

    fn check_position(&self, standing: &[bool]) -> Result<(), LimitError> {
        self.tree(standing).map(drop)
    }
}

/// For each node of a tree, the value of what it bears, if the edge below it were a bridge. An edge that closes a
/// cycle counts at its end nearer the ground.
fn values(tree: &Tree, covers: &[u32]) -> Vec<u32> {
    let mut values = vec![0; tree.nodes.len()];
    tree.chords.iter().for_each(|chord| values[chord.near as usize] ^= 1);
    for (node, stem) in tree.nodes.iter().enumerate().skip(1).rev() {
        let is_bridge = covers[node] == 0;
        values[stem.parent as usize] ^= if is_bridge { values[node] + 1 } else { values[node] ^ 1 };
    }
    values
}

impl Game for Hackenbush {
    fn outcome(&self, standing: &[bool]) -> Outcome {
        self.grundy(standing).outcome()
    }

    fn winning_moves(&self, standing: &[bool]) -> impl Iterator<Item = Cut> {
        self.moves_to_value(standing, Nimber(0))
    }

    fn checked_outcome(&self, standing: &[bool]) -> Checked<Outcome> {
        Ok(self.checked_grundy(standing)?.outcome())
    }

    fn checked_winning_moves(&self, standing: &[bool]) -> impl Iterator<Item = Checked<Cut>> {
        self.checked_moves_to_value(standing, Nimber(0))
    }
}

impl Grundy for Hackenbush {
    type Value = u64;

    fn grundy(&self, standing: &[bool]) -> Nimber {
        or_panic(self.checked_grundy(standing))
    }

    fn moves_to_value(&self, standing: &[bool], value: Nimber) -> impl Iterator<Item = Cut> {
        cuts_to(or_panic(self.tree(standing)).as_ref(), value.0)
    }

    fn checked_grundy(&self, standing: &[bool]) -> Checked<Nimber> {
        let tree = self.tree(standing)?;
        Ok(Nimber(values(&tree, &tree.covers())[0].into()))
    }

    fn checked_moves_to_value(
        &self,
        standing: &[bool],
        value: Nimber,
    ) -> impl Iterator<Item = Checked<Cut>> {
        flatten(self.tree(standing).map(|tree| cuts_to(&tree, value.0).map(Ok)).map_err(Into::into))
    }
}

impl fmt::Debug for Hackenbush {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Hackenbush")
            .field("edges", &self.edges())
            .field("ground", &self.ground)
            .finish()
    }
}
