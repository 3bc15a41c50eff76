//! Why a box is not solved.

use core::fmt::Debug;

use crate::theory::LimitError;

/// Why [`Tabulated`](crate::Tabulated) or [`sieve`](crate::sieve) cannot solve a box.
///
/// # Example
///
/// ```
/// use impartial::{TableError, Tabulated};
///
/// let error = Tabulated::from_fn(&10, |&n: &u64| [n / 2]).unwrap_err();
/// assert_eq!(error, TableError::NotDown { from: 0, to: 0 });
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum TableError<P: Debug> {
    /// A move does not go down in dictionary order.
    #[error("the move from {from:?} to {to:?} does not go down in dictionary order")]
    NotDown {
        /// The position before the move.
        from: P,
        /// The position after it.
        to: P,
    },
    /// A move goes down in dictionary order, but raises a later heap past its limit.
    #[error("the move from {from:?} to {to:?} leaves the box; a `Solver` can follow it")]
    LeavesBox {
        /// The position before the move.
        from: P,
        /// The position after it.
        to: P,
    },
    /// A sieve's list of the positions that move to one position runs far past the box.
    #[error("the list of positions that move to {position:?} runs on past the box; end it there")]
    EndlessList {
        /// The position whose list it is.
        position: P,
    },
    /// The box, or the list of its losing positions, does not fit in memory.
    #[error("the box up to {limit:?} does not fit in memory")]
    OutOfMemory {
        /// The limit asked for.
        limit: P,
    },
    /// The rules have a limit of their own, which the box is past.
    #[error(transparent)]
    Limit(#[from] LimitError),
    /// A move in a sieve raises a heap, so other moves may leave the box unseen.
    #[error(
        "the move from {from:?} to {to:?} raises a heap, so play may leave the box; if it cannot, call `solver::sieve_closed`"
    )]
    RaisesHeap {
        /// The position before the move.
        from: P,
        /// The position after it.
        to: P,
    },
}
