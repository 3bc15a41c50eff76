//! The stacks of the search in order, beside the memo that they point into.

use alloc::vec::Vec;
use core::fmt::Debug;
use core::hash::Hash;

use super::trend::Trends;
use crate::solver::budget::{Budget, Spent};
use crate::solver::memo::{Id, Memo, RulesOf, Value};
use crate::solver::search::goal::Goal;
use crate::solver::search::pruning::Stack;

/// The room on each stack that is kept between queries.
const KEPT: usize = 256;

/// One part of an option.
#[derive(Clone, Copy)]
pub(super) struct Edge(Id);

impl Edge {
    const MORE_PARTS: Id = 1 << 31;

    /// The last part of its option, or the only one.
    #[inline(always)]
    pub(super) fn last(id: Id) -> Self {
        Self(id)
    }

    /// A part whose option goes on in the next edge.
    pub(super) fn inner(id: Id) -> Self {
        Self(id | Self::MORE_PARTS)
    }

    #[inline(always)]
    fn id(self) -> Id {
        self.0 & !Self::MORE_PARTS
    }

    /// The edges of each option.
    #[inline(always)]
    pub(super) fn options(edges: &[Self]) -> impl Iterator<Item = &[Self]> {
        edges.split_inclusive(|edge| edge.0 & Self::MORE_PARTS == 0)
    }
}

/// A position that the search is working on.
#[derive(Clone)]
pub(in crate::solver::search) struct Frame {
    pub(super) id: Id,
    /// How many of the edges on top of the stack are this position's.
    pub(super) edges: u32,
    /// How many of its edges are known to be solved.
    pub(super) solved: u32,
    pub(super) goal: Goal,
    pub(super) has_read_all: bool,
    pub(super) moves_read: usize,
    /// The values below 64 of options that were solved when read. Such options need no edge.
    pub(super) small_values: u64,
}

impl Frame {
    /// Whether the goal is the outcome, and an option is known to lose.
    #[inline]
    pub(super) fn has_won(&self) -> bool {
        self.goal == Goal::Outcome && self.small_values & 1 == 1
    }
}

/// A part, the goal for it, and the value that it is enough to rule out.
type Question = (Id, Goal, Option<Value>);

/// What the searches keep between queries.
#[derive(Clone)]
pub(in crate::solver) struct Search<P> {
    pub(in crate::solver::search) memo: Memo<P>,
    pub(super) trends: Trends,
    /// The stack of the search in order. After a panic it tells which marks to clear.
    pub(in crate::solver::search) path: Vec<Frame>,
    /// For each frame, the parts of the options that it has read and still needs.
    pub(super) edges: Vec<Edge>,
    /// Scratch for the mex.
    pub(super) seen: Vec<u64>,
    pub(in crate::solver::search) stack: Stack<P>,
    /// What a stopped query had asked and spent. The stacks are as it left them.
    pub(in crate::solver::search) paused: Option<(Question, Spent)>,
}

impl<P: Hash + Eq + Clone + Debug> Search<P> {
    pub(in crate::solver) fn new() -> Self {
        Self {
            memo: Memo::new(),
            trends: Trends::default(),
            path: Vec::new(),
            edges: Vec::new(),
            seen: Vec::new(),
            stack: Stack::new(),
            paused: None,
        }
    }

    /// The memory held between queries.
    pub(in crate::solver) fn bytes(&self) -> u64 {
        let stacks = size_of_val(&self.path[..]) + size_of_val(&self.edges[..]);
        self.memo.bytes() + stacks as u64 + self.stack.bytes()
    }

    /// The value of an option, or its first part that is not known well enough for the goal.
    #[inline]
    pub(super) fn sum(&self, option: &[Edge], goal: Goal) -> Result<Value, Id> {
        option.iter().try_fold(0, |sum, part| {
            Ok(sum ^ goal.answer(self.memo.status(part.id())).ok_or(part.id())?)
        })
    }

    /// Takes both searches off their paths.
    pub(in crate::solver::search) fn unwind(&mut self, budget: &mut Budget) {
        for frame in self.path.drain(..) {
            self.memo.update(frame.id, |status| status.on_path(false));
        }
        self.edges.clear();
        self.stack.free(budget);
    }

    /// Ends a search that ran out of memory, and says whether there is now room to start again. The
    /// costly results stay, so the new search soon gets as far.
    #[cold]
    pub(in crate::solver::search) fn make_room(
        &mut self,
        rules: &impl RulesOf<P>,
        budget: &mut Budget,
    ) -> bool {
        let before = self.memo.bytes();
        // A stopped query cannot resume once the ids have changed.
        self.paused = None;
        self.tidy(rules, budget);
        let has_room = self.memo.forget_cheap(rules);
        if has_room {
            budget.restart_pruning(before.saturating_sub(self.memo.bytes()));
        }
        has_room
    }

    /// Clears what a query left half done, unless it may go on. Frees the positions that it met in
    /// vain, if they are many.
    #[inline]
    pub(in crate::solver::search) fn tidy(&mut self, rules: &impl RulesOf<P>, budget: &mut Budget) {
        let waiting = self.path.len() + self.edges.len();
        if (waiting > 0 || self.path.capacity().max(self.edges.capacity()) > KEPT)
            && self.paused.is_none()
        {
            self.unwind(budget);
            self.path.shrink_to(KEPT);
            self.edges.shrink_to(KEPT);
            self.memo.forget_unknown(rules, waiting);
        }
    }
}
