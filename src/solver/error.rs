//! Why a search gives no answer.

use alloc::format;
use core::fmt::Debug;

use crate::theory::{LimitError, Owned, QueryError};

/// The result of a search of the rules `R`.
pub(crate) type Found<T, R> = Result<T, SearchError<Owned<R>>>;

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
#[error("{}", self.as_query_error())]
#[non_exhaustive]
pub enum SearchError<P: Debug> {
    /// Play can return to a position.
    EndlessPlay {
        /// A position on the cycle.
        position: P,
    },
    /// The query met more new positions than its budget allows.
    TooManyPositions {
        /// The budget.
        max_positions: u64,
    },
    /// The query tried more moves than its budget allows.
    TooManyMoves {
        /// The budget.
        max_moves: u64,
    },
    /// The memo cannot grow, for want of memory or because it holds 2³⁰ positions.
    OutOfMemory,
    /// The search needs more memory than its budget allows.
    TooMuchMemory {
        /// The budget, in bytes.
        max_memory: u64,
    },
    /// The rules do not know the moves of a position, or cannot hold what one leaves.
    #[error(transparent)]
    Limit(LimitError),
    /// The solver's [callback](crate::Solver::with_progress) stopped the query. Ask again to go on.
    Stopped,
}

impl<P: Debug> SearchError<P> {
    fn as_query_error(&self) -> QueryError {
        match *self {
            Self::EndlessPlay { ref position } => {
                QueryError::EndlessPlay { position: format!("{position:?}") }
            }
            Self::TooManyPositions { max_positions } => {
                QueryError::TooManyPositions { max_positions }
            }
            Self::TooManyMoves { max_moves } => QueryError::TooManyMoves { max_moves },
            Self::OutOfMemory => QueryError::OutOfMemory,
            Self::TooMuchMemory { max_memory } => QueryError::TooMuchMemory { max_memory },
            Self::Limit(ref error) => QueryError::Limit(error.clone()),
            Self::Stopped => QueryError::Stopped,
        }
    }
}

impl<P: Debug> From<SearchError<P>> for QueryError {
    fn from(error: SearchError<P>) -> Self {
        error.as_query_error()
    }
}
