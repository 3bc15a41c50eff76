//! A solver's memos, limits and callback. A query runs on the budget that it is given, which may be a board's.

use alloc::vec::Vec;
use core::fmt::Debug;
use core::hash::Hash;
use core::mem;

use super::budget::{Budget, Limits};
use super::genus::Genera;
use super::measures::Measures;
use super::search::Search;
use super::walk::Trail;
use crate::theory::{Checked, Lock, QueryError, Watch};

/// All that a solver keeps between queries.
#[derive(Clone)]
pub(super) struct Memos<P> {
    pub(super) search: Search<P>,
    pub(super) turns: Trail<P>,
    /// A value here is a number in `genera`.
    pub(super) genus: Trail<P>,
    pub(super) genera: Genera,
    /// A value here is a number in `measures`.
    pub(super) measured: Trail<P>,
    pub(super) measures: Vec<Measures>,
}

impl<P: Hash + Eq + Clone + Debug> Memos<P> {
    fn new() -> Self {
        let [turns, genus, measured] = [(); 3].map(|()| Trail::new());
        Self {
            search: Search::new(),
            turns,
            genus,
            genera: Genera::default(),
            measured,
            measures: Vec::new(),
        }
    }

    fn bytes(&self) -> u64 {
        let trails = self.turns.bytes() + self.genus.bytes() + self.measured.bytes();
        self.search.bytes() + trails + self.genera.bytes() + size_of_val(&self.measures[..]) as u64
    }
}

#[derive(Clone)]
pub(super) struct Keeper<P> {
    pub(super) limits: Limits,
    pub(super) watch: Watch,
    memos: Lock<Memos<P>>,
}

impl<P: Hash + Eq + Clone + Debug> Keeper<P> {
    pub(super) fn new() -> Self {
        Self { limits: Limits::default(), watch: Watch::default(), memos: Lock::new(Memos::new()) }
    }

    /// Runs a traversal on a query's budget, from a position that takes `root_bytes`. If the traversal runs past a
    /// limit, the budget decides whether it is tried again with empty memos.
    pub(super) fn run<T>(
        &self,
        root_bytes: u64,
        budget: &mut Budget,
        mut traversal: impl FnMut(&mut Memos<P>, &mut Budget) -> Checked<T>,
    ) -> Checked<T> {
        let (mut memos, start) = (self.memos.checked_open()?, *budget);
        let mut first = None;
        loop {
            budget.admit(root_bytes)?;
            let inherited = memos.bytes();
            budget.spent.inherited = inherited;
            let result = budget.spend_bytes(inherited).and_then(|()| traversal(&mut memos, budget));
            if !budget.settle(&start, result.as_ref().err()) {
                // If both tries fail, keep the memos of the first, which hold the earlier results.
                let has_failed = result.as_ref().is_err_and(|error| *error != QueryError::Stopped);
                if let Some(first) = first.filter(|_| has_failed) {
                    *memos = first;
                }
                return result;
            }
            first = Some(mem::replace(&mut *memos, Memos::new()))
                .filter(|first| first.bytes() <= budget.spare_bytes());
        }
    }
}
