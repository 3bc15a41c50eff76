//! Why a search gives no answer.

use alloc::format;
use core::fmt::Debug;

use crate::theory::{LimitError, Owned, QueryError};

/// The result of a search of the rules `R`.
pub(super) type Found<T, R> = Result<T, SearchError<Owned<R>>>;

/// Why a [`Solver`](crate::Solver) gave no answer. It stays usable, and keeps what it had solved
/// unless it needed the memory.
///
/// # Example
///
/// ```
/// use impartial::{SearchError, Solver};
///
/// let circle = Solver::from_fn(|&n: &u8| [(n + 1) % 3]);
/// assert_eq!(circle.try_outcome(&0), Err(SearchError::EndlessPlay { position: 0 }));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum SearchError<P: Debug> {
    /// Play can return to a position.
    #[error("the rules allow endless play: position {position:?} can lead back to itself")]
    EndlessPlay {
        /// A position on the cycle.
        position: P,
    },
    /// The query met more new positions than its budget allows.
    #[error("the search ran past its budget of {max_positions} positions")]
    TooManyPositions {
        /// The budget.
        max_positions: u64,
    },
    /// The query tried more moves than its budget allows.
    #[error("the search ran past its budget of {max_moves} moves")]
    TooManyMoves {
        /// The budget.
        max_moves: u64,
    },
    /// The memo cannot grow, for want of memory or because it holds 2³⁰ positions.
    #[error("the search has no room for more positions")]
    OutOfMemory,
    /// The search needs more memory than its budget allows.
    #[error("the search ran past its budget of {max_memory} bytes of memory")]
    TooMuchMemory {
        /// The budget, in bytes.
        max_memory: u64,
    },
    /// The rules do not know the moves of a position, or cannot hold what one leaves.
    #[error(transparent)]
    Limit(LimitError),
}

impl<P: Debug> From<SearchError<P>> for QueryError {
    fn from(error: SearchError<P>) -> Self {
        match error {
            SearchError::EndlessPlay { position } => {
                Self::EndlessPlay { position: format!("{position:?}") }
            }
            SearchError::TooManyPositions { max_positions } => {
                Self::TooManyPositions { max_positions }
            }
            SearchError::TooManyMoves { max_moves } => Self::TooManyMoves { max_moves },
            SearchError::OutOfMemory => Self::OutOfMemory,
            SearchError::TooMuchMemory { max_memory } => Self::TooMuchMemory { max_memory },
            SearchError::Limit(error) => Self::Limit(error),
        }
    }
}
