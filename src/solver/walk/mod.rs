//! Questions that take all of a position's options: its genus and its remoteness.
//!
//! Neither adds over parts, so both walk whole positions, each on a memo of its own.

mod fold;
mod genus;
mod remoteness;

use core::fmt::Debug;
use core::hash::Hash;

use self::genus::Genera;
pub use self::genus::Genus;
use super::budget::Budget;
use super::lock::open;
use super::memo::Memo;
use super::search::Search;
use super::{SearchError, Solver};
use crate::theory::{Owned, Rules};

type Found<T, R> = Result<T, SearchError<Owned<R>>>;

/// What the walks keep between queries.
#[derive(Clone)]
pub(super) struct Walks<P> {
    turns: Memo<P>,
    /// A value here is a number in `genera`.
    genus: Memo<P>,
    genera: Genera,
}

impl<P: Hash + Eq + Clone + Debug> Walks<P> {
    pub(super) fn new() -> Self {
        Self { turns: Memo::new(), genus: Memo::new(), genera: Genera::default() }
    }

    /// The memory that they hold.
    pub(super) fn bytes(&self) -> u64 {
        self.turns.bytes() + self.genus.bytes() + self.genera.bytes()
    }
}

impl<R: Rules> Solver<R> {
    /// Runs one query on one budget. If what earlier queries left is in its way, it starts afresh.
    fn walk<T>(&self, query: impl Fn(&mut Walks<Owned<R>>, Budget) -> Found<T, R>) -> Found<T, R> {
        let mut is_fresh = false;
        loop {
            // One lock at a time, so that their order cannot matter.
            let searched = open(&self.search).bytes();
            let mut walks = open(&self.walks);
            let (mut budget, inherited) = (self.budget, searched + walks.bytes());
            match budget.spend_bytes(inherited).and_then(|()| query(&mut walks, budget)) {
                Err(SearchError::TooMuchMemory { .. })
                    if budget.is_much(inherited) && !is_fresh => {}
                result => return result,
            }
            (*walks, is_fresh) = (Walks::new(), true);
            drop(walks);
            *open(&self.search) = Search::new();
        }
    }
}
