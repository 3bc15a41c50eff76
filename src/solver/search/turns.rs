//! Shares the time between the two searches.
//!
//! Pruning gains where a game is shallow and its values are small. Elsewhere it meets nearly every
//! position anyway, and many of them again and again. The search that the signs favour gets most of
//! the time. The other never stops, so a wrong guess costs a bounded factor.

use crate::solver::memo::Value;

/// The moves that the search in order has to itself, which is all that most queries need.
const HEAD_START: u64 = 4096;
/// The moves in each of its later turns.
const TURN: u64 = 256;
/// For each of those moves, pruning may play so many while it is favoured.
const SHARE: u64 = 32;
/// Counting an option's moves is this much cheaper than playing them.
const COUNTS_PER_MOVE: u64 = 8;

/// What the pruning search has done in one query.
#[derive(Clone, Copy, Default)]
pub(super) struct Effort {
    /// The moves that it has played.
    pub(super) moves: u64,
    /// Those of them that it played in a position where it had been before.
    pub(super) repeats: u64,
    /// The moves that it has only counted.
    pub(super) counted: u64,
    /// The positions that it has added to the memo.
    pub(super) positions: u64,
    /// The memory that it has spent.
    pub(super) bytes: u64,
    pub(super) greatest_depth: usize,
    pub(super) has_given_up: bool,
}

impl Effort {
    #[inline]
    pub(super) fn work(&self) -> u64 {
        self.moves + self.counted / COUNTS_PER_MOVE
    }
}

/// Whose turn it is, and when it ends.
pub(super) enum Turn {
    InOrder { until_moves: u64 },
    Pruning { until_work: u64 },
}

#[derive(Clone, Copy, Default)]
pub(in crate::solver) struct Turns {
    pub(super) pruning: Effort,
    /// The work that pruning is allowed so far, in parts of `TURN`.
    allowance: u64,
    /// The moves in order for which it has had its share.
    shared_moves: u64,
    /// How many values the search in order has found, and their total.
    values: u64,
    total: u64,
}

impl Turns {
    /// The next turn, given the moves that the search in order has made, and how deep it is in a
    /// search for a value.
    pub(super) fn next(&mut self, moves: u64, value_depth: usize) -> Turn {
        if self.pruning.has_given_up {
            return Turn::InOrder { until_moves: u64::MAX };
        }
        let unshared = moves.saturating_sub(HEAD_START) - self.shared_moves;
        self.shared_moves += unshared;
        let rate = if self.favours_pruning(value_depth) { SHARE * TURN } else { 1 };
        self.allowance = self.allowance.saturating_add(unshared.saturating_mul(rate));
        match self.allowance / TURN {
            until_work if until_work > self.pruning.work() => Turn::Pruning { until_work },
            _ => Turn::InOrder { until_moves: moves.max(HEAD_START) + TURN },
        }
    }

    /// Hears of a value that the search in order has found.
    #[inline]
    pub(super) fn note(&mut self, value: Value) {
        self.values += 1;
        self.total += u64::from(value);
    }

    fn favours_pruning(&self, value_depth: usize) -> bool {
        let Effort { moves, repeats, counted, greatest_depth, .. } = self.pruning;
        let has_large_values = self.total > 4 * self.values || repeats > moves / 2;
        let is_deep = greatest_depth > 64 || value_depth > 256;
        let is_wide = counted / 64 > moves;
        !(has_large_values || is_deep || is_wide)
    }
}
