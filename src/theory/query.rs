//! Why a question gets no answer.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Debug;

use super::{LimitError, Outcome, listed};
use crate::size::Amount;

pub(crate) type Checked<T> = Result<T, QueryError>;

/// Why a question got no answer. Only [`LawFails`](Self::LawFails) says anything about who wins.
///
/// A [`Solver`](crate::Solver) stays usable after it, and keeps what it had solved unless it needed
/// the memory.
///
/// # Example
///
/// ```
/// use impartial::{Game, Heaps, QueryError, Solver};
///
/// let solver = Solver::from_fn(|&n: &u64| n.checked_sub(1)).with_max_positions(1000);
/// let error = Heaps(&solver).checked_outcome(&[3, 5000]).unwrap_err();
/// assert_eq!(error, QueryError::TooManyPositions { max_positions: 1000 });
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum QueryError {
    /// The position is past the limit of a table or of the rules.
    #[error(transparent)]
    Limit(#[from] LimitError),
    /// Play can return to a position.
    #[error("the rules allow endless play: position {position} can lead back to itself")]
    EndlessPlay {
        /// A position on the cycle, as `Debug` prints it.
        position: String,
    },
    /// A search met more new positions than its budget allows. A board gives this whichever of the limits
    /// that follow from [its budget](crate::Board::with_max_positions) has run out.
    #[error("the search ran past its budget of {max_positions} positions")]
    TooManyPositions {
        /// The budget.
        max_positions: u64,
    },
    /// A search tried more moves than its budget allows.
    #[error("the search ran past its budget of {max_moves} moves")]
    TooManyMoves {
        /// The budget.
        max_moves: u64,
    },
    /// A search needed more memory than its budget allows.
    #[error("the search ran past its budget of {max_memory} bytes of memory")]
    TooMuchMemory {
        /// The budget, in bytes.
        max_memory: u64,
    },
    /// A search could get no more memory, or its memo holds 2³⁰ positions.
    #[error("the search has no room for more positions")]
    OutOfMemory,
    /// The callback of a [solver](crate::Solver::with_progress), a
    /// [board](crate::Board::with_progress) or [rules](crate::Linear::with_progress) stopped the work. Ask again to go on.
    #[error("the work was stopped before it had an answer")]
    Stopped,
    /// A [count](crate::count_losing_tuples) was asked for modulo 0.
    #[error("the modulus must be at least 1")]
    ZeroModulus,
    /// A search used up its steps of work. A board passes this on as
    /// [`TooManyPositions`](Self::TooManyPositions).
    #[error("the work ran past its budget of {max_steps} steps")]
    TooManySteps {
        /// The budget.
        max_steps: u64,
    },
    /// The rules or the callback of a solver or a board asked it a question during its own work.
    #[error("a solver or a board was used by its own rules or callback; give them a separate one")]
    Reentered,
    /// A [board](crate::Board::with_max_positions) found no proof for its rules as text, and no table or
    /// search within its budget.
    #[error(
        "no proof was found ({tried}), and neither a table nor a search fits the budget of {max_positions} positions"
    )]
    Unproved {
        /// The budget.
        max_positions: u64,
        /// The tables, the digits and the guesses that were tried for a proof, in words.
        tried: String,
    },
    /// The law that was to be [proved](crate::Linear::prove) is false.
    #[error(
        "the law fails at {}: it says that the player to move {}s there, but that player {outcome}s",
        listed(position, "and"),
        !*outcome
    )]
    LawFails {
        /// The heaps of a least position at which it is wrong.
        position: Vec<Amount>,
        /// The true outcome of that position.
        outcome: Outcome,
    },
    /// The law that was to be [proved](crate::Linear::prove) is not about the heaps of the game.
    #[error("the law cannot be checked, as {reason}")]
    UnfitLaw {
        /// What does not fit, in words.
        reason: String,
    },
}

impl QueryError {
    #[cold]
    pub(crate) fn endless(position: &dyn Debug) -> Self {
        Self::EndlessPlay { position: format!("{position:?}") }
    }
}
