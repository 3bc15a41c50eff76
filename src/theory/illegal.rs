//! Why a move is refused.

use alloc::format;
use alloc::string::String;

use super::{LimitError, Ordinal};
use crate::size::{Amount, HeapSize};

/// Why a move is refused. The position stays as it was.
///
/// # Example
///
/// ```
/// use impartial::{Bash, Rules};
///
/// let mut heap = 10;
/// let error = Bash::new(3).play(&mut heap, &4).unwrap_err();
/// assert_eq!(error.to_string(), "you may take at most 3");
/// assert_eq!(heap, 10);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The move is not among [`Rules::moves`](crate::Rules::moves).
    #[error("the rules do not allow that move here")]
    NotAllowed,
    /// The move names a heap that the position lacks.
    #[error("there is no {} heap", Ordinal(*heap))]
    NoSuchHeap {
        /// The heap named, counted from 0.
        heap: usize,
    },
    /// The move takes nothing.
    #[error("you must take at least 1")]
    NothingTaken,
    /// The move takes more than the heap holds.
    #[error("that heap {}", holds(available))]
    NotEnough {
        /// The size of the heap.
        available: Amount,
    },
    /// The move takes more than the rules allow.
    #[error("you may take at most {max_take}")]
    TooMany {
        /// The largest take.
        max_take: Amount,
    },
    /// The move takes less than the rules allow.
    #[error("you must take at least {min_take}")]
    TooFew {
        /// The smallest take.
        min_take: Amount,
    },
    /// The rules have no take of this size.
    #[error("the rules do not let you take {count}")]
    NoSuchTake {
        /// The size of the take.
        count: Amount,
    },
    /// A move in Wythoff's game takes unlike amounts from the two heaps.
    #[error("to take from both heaps, take the same number from each")]
    UnequalTakes,
    /// A move in Fraenkel's game takes amounts that differ too much.
    #[error("to take from both heaps, take numbers that differ by less than {tolerance}")]
    TakesTooFarApart {
        /// The least difference that is not allowed.
        tolerance: Amount,
    },
    /// A move in Moore's Nim takes from too many heaps.
    #[error("you may take from at most {heaps_per_move} of the heaps at once")]
    TooManyHeaps {
        /// The most heaps that one move may take from.
        heaps_per_move: usize,
    },
    /// A move in Moore's Nim names a heap twice.
    #[error("the move names the {} heap twice", Ordinal(*heap))]
    RepeatedHeap {
        /// That heap, counted from 0.
        heap: usize,
    },
    /// The parts that a split leaves do not add up to what is left of the heap.
    #[error("the parts must add up to {rest}")]
    WrongTotal {
        /// What is left of the heap after the take.
        rest: Amount,
    },
    /// A game's code does not let this take leave this many heaps.
    #[error("taking {count} may not leave {}", match parts { 0 => "nothing", 1 => "one heap", 2 => "two heaps", _ => "three heaps" })]
    WrongParts {
        /// The size of the take.
        count: Amount,
        /// How many heaps the move leaves.
        parts: usize,
    },
    /// A split in Grundy's game leaves two equal heaps.
    #[error("the two parts must differ in size")]
    EqualParts,
    /// The rules allow the move, but it makes a heap too large for its type.
    #[error("the move makes a heap too large for its integer type; use a wider one")]
    Overflow,
    /// A reason in words: that of a coin-turning game, or of a game of your own.
    #[error("{0}")]
    Other(String),
    /// Typed text is no move. It says what to type.
    #[error("{0}")]
    Unreadable(String),
    /// The move is past a limit of the rules, so it is not known whether they allow it.
    #[error(transparent)]
    Limit(LimitError),
    /// A cut names an edge that the graph lacks.
    #[error("there is no {} edge", Ordinal(*edge))]
    NoSuchEdge {
        /// The edge named, counted from 0.
        edge: usize,
    },
    /// A cut names an edge that was cut, or has fallen.
    #[error("the {} edge no longer stands", Ordinal(*edge))]
    EdgeGone {
        /// That edge, counted from 0.
        edge: usize,
    },
    /// A move of geography goes back to a vertex.
    #[error("vertex {vertex} was visited already")]
    Visited {
        /// That vertex.
        vertex: usize,
    },
    /// A move of geography follows no edge.
    #[error("no edge joins vertex {token}, where the token is, to vertex {vertex}")]
    NotNeighbours {
        /// The vertex of the token.
        token: usize,
        /// The vertex named.
        vertex: usize,
    },
}

fn holds(available: &Amount) -> String {
    if *available == Amount::ZERO { "is empty".into() } else { format!("holds only {available}") }
}

impl IllegalMove {
    /// Checks that `count` tokens, at least one, can come off `heap`.
    pub(crate) fn check_take<N: HeapSize>(heap: &N, count: &N) -> Result<(), Self> {
        if count.is_zero() { Err(Self::NothingTaken) } else { Self::check_holds(heap, count) }
    }

    pub(crate) fn check_holds<N: HeapSize>(heap: &N, count: &N) -> Result<(), Self> {
        if count > heap { Err(Self::NotEnough { available: Amount::of(heap) }) } else { Ok(()) }
    }

    pub(crate) fn find_heap<T>(heaps: &[T], heap: usize) -> Result<&T, Self> {
        heaps.get(heap).ok_or(Self::NoSuchHeap { heap })
    }
}
