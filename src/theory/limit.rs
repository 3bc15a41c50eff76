//! What lies past a limit.

use alloc::format;
use alloc::string::String;

use super::Ordinal;
use crate::size::Amount;

/// A question that lies past a limit. It says nothing about the answer.
///
/// # Example
///
/// ```
/// use impartial::{Game, Subtraction};
///
/// let error = Subtraction::squares(100)?.checked_outcome(&101).unwrap_err();
/// assert_eq!(error.to_string(), "heap 101 is past the table, which ends at heap 100");
/// # Ok::<(), impartial::RulesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum LimitError {
    /// A heap is past the table, and no period reaches it.
    #[error("heap {heap} is past the table, which ends at heap {limit}")]
    PastTable {
        /// The heap asked about.
        heap: Amount,
        /// The last heap in the table.
        limit: u64,
    },
    /// The table is too short to prove a period. There may still be one.
    #[error("no period was proved up to heap {limit}")]
    PeriodNotProved {
        /// The last heap in the table.
        limit: u64,
    },
    /// The table would not fit in memory.
    #[error("a table up to heap {limit} does not fit in memory")]
    OutOfMemory {
        /// The limit asked for.
        limit: u64,
    },
    /// A Grundy value is too large for the table to store.
    #[error("the Grundy value of heap {heap} is too large to store")]
    ValueTooLarge {
        /// The first heap with such a value.
        heap: u64,
    },
    /// A heap of Fibonacci Nim is past the limit that [its page](crate::games::fibonacci) states.
    #[error("the heap is too large for this factor: too many losing starts lie below it")]
    TooManyTerms,
    /// A misère quotient was not proved within its limits. It may still be finite.
    #[error("the misère quotient is not settled at heap {heap}")]
    NotSettled {
        /// The first heap that the proof does not cover.
        heap: u64,
    },
    /// A search or a board would have to play a move that makes a heap too large for its type.
    #[error("a move makes a heap too large for its integer type; use a wider one")]
    Overflow,
    /// A count is past the limit that [`count_p_positions`](crate::Game::count_p_positions) states.
    #[error("the count is too hard: too many heaps have many unevenly spread values")]
    TooHardToCount,
    /// A coin lies past the end of a row that has a table.
    #[error("place {place} is past the row, which has {row} coins")]
    PastRow {
        /// The place asked about, counted from 0.
        place: Amount,
        /// The number of coins.
        row: u64,
    },
    /// A search would have to play a move that leaves too many heads to list.
    #[error("a move of more than {max_coins} coins leaves too many heads to list")]
    TooManyCoins {
        /// The most coins that a move can turn when it is played.
        max_coins: u64,
    },
    /// No table of this game can be that long, whatever limit is set.
    #[error("a table of this game can go no further than heap {max_heap}")]
    TableTooLong {
        /// The last heap of the longest table.
        max_heap: u64,
    },
    /// A method with no formula has reached its [limit](crate::Game#without-a-formula).
    #[error(
        "there are too many cases to try one by one; ask about a smaller position{}",
        method.map(|name| format!(" or, in a game of your own, override `{name}`")).unwrap_or_default()
    )]
    TooManyToTry {
        /// The method in which a formula would spare the work, if there is one.
        method: Option<&'static str>,
    },
    /// A move of a [`Splitting`](crate::Splitting) leaves too many parts to list.
    #[error("a move leaves more than {max_parts} parts; under normal play, leave out equal pairs")]
    TooManyParts {
        /// The most parts that a move may leave.
        max_parts: u64,
    },
    /// A heap is past the table that [`Subtraction::new`](crate::Subtraction::new) made, and that
    /// table proves no period.
    #[error(
        "heap {heap} needs a period, and none was proved up to heap {limit}; `Subtraction::with_limit` searches further"
    )]
    PeriodOutOfReach {
        /// The heap asked about.
        heap: Amount,
        /// The last heap in the table.
        limit: u64,
    },
    /// A position has more or fewer heaps than its [`Linear`](crate::Linear) rules or a [`Law`](crate::Law) name.
    #[error("the position has {given} heaps, but the text names {expected}")]
    WrongHeapCount {
        /// How many the rules name.
        expected: usize,
        /// How many were given.
        given: usize,
    },
    /// [`Linear::solve`](crate::Linear::solve), or one of its kin, proved nothing. The game may still have
    /// an automaton or a law.
    #[error("no proof was found within {max_steps} steps: {tried}")]
    NoProof {
        /// The budget.
        max_steps: u64,
        /// The tables, the digits and the guesses that were tried, in words.
        tried: String,
    },
    /// A heap of maximum Nim is past the limit that [its page](crate::games::maximum#cost) states.
    #[error("the heap is too large for so small a fraction: its value could take too many steps")]
    FractionTooSmall,
    /// A position of [`Hackenbush`](crate::Hackenbush) has more or fewer edges than its graph.
    #[error("the position has {given} edges, but the graph has {expected}")]
    WrongEdgeCount {
        /// How many the graph has.
        expected: usize,
        /// How many were given.
        given: usize,
    },
    /// An edge of [`Hackenbush`](crate::Hackenbush) stands, but has no path to the ground.
    #[error("the {} edge has no path to the ground", Ordinal(*edge))]
    FloatingEdge {
        /// The first such edge, counted from 0.
        edge: usize,
    },
    /// An edge, a position or a move of [`Geography`](crate::Geography) has a vertex that the graph lacks.
    #[error("there is no vertex {vertex}: the graph has {vertices}, counted from 0")]
    NoSuchVertex {
        /// The vertex named.
        vertex: usize,
        /// How many the graph has.
        vertices: usize,
    },
}
