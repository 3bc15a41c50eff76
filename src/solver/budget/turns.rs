//! Shares the time between the two searches.
//!
//! Pruning gains where a game is shallow and its values are small. Elsewhere it meets nearly every
//! position anyway, and many of them again and again. The search that looks faster so far gets most of
//! the time. The other never stops, so a wrong guess costs a bounded factor.

/// The moves that the search in order has to itself, which is all that most queries need.
const HEAD_START: u64 = 4096;
/// The head start where that search finds most options without hashing them, as in Nim. Pruning is
/// often slower there, but may be far faster, so it is delayed and not left out. With the
/// short head start, an outcome of misère Nim takes three times as long.
const LONG_HEAD_START: u64 = 1 << 20;
/// The moves in each later turn of the search in order.
const TURN: u64 = 256;
/// While pruning is favoured, it may play this many moves for each move of the search in order.
const SHARE: u64 = 32;
/// This many moves can be counted in the time that one is played.
const COUNTS_PER_MOVE: u64 = 8;

/// The moves that a traversal has played, and the positions that it has added to a memo.
#[derive(Clone, Copy, Default)]
pub(in crate::solver) struct Account {
    pub(in crate::solver) moves: u64,
    pub(super) positions: u64,
}

/// What the pruning search has done in one query.
#[derive(Clone, Copy, Default)]
pub(super) struct Effort {
    /// Its account at the end of its last turn.
    pub(super) spent: Account,
    pub(super) bytes: u64,
    pub(super) has_given_up: bool,
    /// The moves played in positions that the search had opened before.
    repeats: u64,
    /// The moves that were counted, and not played.
    counted: u64,
    greatest_depth: usize,
}

/// Whose turn it is, and when it ends.
pub(in crate::solver) enum Turn {
    InOrder { until_moves: u64 },
    Pruning { until_work: u64 },
}

#[derive(Clone, Copy, Default)]
pub(in crate::solver) struct Turns {
    pub(super) pruning: Effort,
    /// The work that pruning is allowed so far, in parts of `TURN`.
    granted: u64,
    /// The moves of the search in order that have already added to `granted`.
    shared_moves: u64,
    /// How many values the search in order has found, and their total.
    values: u64,
    total: u64,
    /// The options whose place the search in order did not guess.
    surprises: u64,
    head_start: Option<u64>,
}

impl Turns {
    /// The next turn, given the moves that the search in order has made and may make, and how deep
    /// it is in a search for a value.
    pub(super) fn next(&mut self, moves: u64, max_moves: u64, value_depth: usize) -> Turn {
        if self.pruning.has_given_up {
            return Turn::InOrder { until_moves: u64::MAX };
        }
        if moves < HEAD_START {
            return Turn::InOrder { until_moves: HEAD_START + TURN };
        }
        let head_start = *self.head_start.get_or_insert(match self.surprises < moves / 5 * 2 {
            true => (max_moves / 64).clamp(HEAD_START, LONG_HEAD_START),
            false => HEAD_START,
        });
        let unshared = moves.saturating_sub(head_start) - self.shared_moves;
        self.shared_moves += unshared;
        let rate = if self.favours_pruning(value_depth) { SHARE * TURN } else { 1 };
        self.granted = self.granted.saturating_add(unshared.saturating_mul(rate));
        match self.granted / TURN {
            until_work if until_work > self.work(self.pruning.spent.moves) => {
                Turn::Pruning { until_work }
            }
            _ => Turn::InOrder { until_moves: moves.max(head_start) + TURN },
        }
    }

    /// The work of the pruning search, given the moves that it has played.
    #[inline]
    pub(in crate::solver) fn work(&self, played: u64) -> u64 {
        played + self.counted() / COUNTS_PER_MOVE
    }

    #[inline]
    pub(in crate::solver) fn counted(&self) -> u64 {
        self.pruning.counted
    }

    /// Records a value that the search in order has found.
    #[inline]
    pub(in crate::solver) fn note_value(&mut self, value: u32) {
        self.values += 1;
        self.total += u64::from(value);
    }

    /// Records options that the search in order had to look up by their hashes.
    #[inline]
    pub(in crate::solver) fn note_surprises(&mut self, count: usize) {
        self.surprises += count as u64;
    }

    /// Records a position that the pruning search has opened.
    #[inline]
    pub(in crate::solver) fn note_opened(&mut self, depth: usize, repeats: u64, counted: u64) {
        self.pruning.greatest_depth = self.pruning.greatest_depth.max(depth);
        self.pruning.repeats += repeats;
        self.pruning.counted += counted;
    }

    fn favours_pruning(&self, value_depth: usize) -> bool {
        let Effort { spent: Account { moves, .. }, repeats, counted, greatest_depth, .. } =
            self.pruning;
        let has_large_values = self.total > 4 * self.values || repeats > moves / 2;
        let is_deep = greatest_depth > 64 || value_depth > 256;
        let is_wide = counted / 64 > moves;
        !(has_large_values || is_deep || is_wide)
    }
}
