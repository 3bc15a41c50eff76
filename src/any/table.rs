//! A board's table, which grows when it is first needed for larger heaps.

#[cfg(not(feature = "std"))]
use core::cell::OnceCell as Once;
#[cfg(feature = "std")]
use std::sync::OnceLock as Once;

use super::AnyGame;
use super::kind::Kind;
use crate::games::take_and_break::check_limit;
use crate::size::HeapSize;
use crate::solver::Lock;
use crate::{
    Heaps, LimitError, Misere, MisereTable, OctalTable, RulesError, Subtraction, TakeAndBreakTable,
    WythoffTable,
};

#[derive(Clone)]
pub(super) enum Table<N> {
    None,
    /// Only the Grundy values need it.
    Wythoff(WythoffTable),
    Subtraction(Misere<Heaps<Subtraction<N>>>),
    Octal(OctalTable<N>),
    Quotient(MisereTable<N>),
    TakeAndBreak(TakeAndBreakTable<N>),
}

impl<N: HeapSize> Table<N> {
    /// This table or a new one, grown towards the heap `largest`. It may end before that heap.
    fn grown(
        self,
        game: &AnyGame<N>,
        largest: u64,
        max_heap: Option<u64>,
    ) -> Result<Self, LimitError> {
        let up_to = |default| largest.min(max_heap.unwrap_or(default));
        // A table that starts anew each time doubles, so that rising heaps cost little in all.
        let doubled =
            |old: u64, default| old.saturating_mul(2).max(largest).min(max_heap.unwrap_or(default));
        Ok(match (&game.kind, self) {
            (Kind::Wythoff(_), old) => {
                let side = if let Self::Wythoff(table) = &old { table.limit()[0] + 1 } else { 0 };
                if largest < side || largest > up_to(1000) {
                    old
                } else {
                    Self::Wythoff(WythoffTable::new([doubled(side, 1000); 2])?)
                }
            }
            (Kind::Subtraction(Heaps(rules)), old) => {
                let known = if let Self::Subtraction(table) = &old { &table.0.0 } else { rules };
                if known.period().is_ok() || known.limit() >= up_to(10_000_000) {
                    return Ok(if let Self::None = old {
                        Self::Subtraction(Misere(Heaps(rules.clone())))
                    } else {
                        old
                    });
                }
                let limit = doubled(known.limit(), 10_000_000);
                match Subtraction::with_limit(rules.takes().iter().copied(), limit) {
                    Ok(table) => Self::Subtraction(Misere(Heaps(table.into_width()))),
                    Err(RulesError::Limit(error)) => return Err(error),
                    Err(error) => unreachable!("the takes have passed once: {error}"),
                }
            }
            (Kind::Octal(rules), old) if game.is_misere => {
                let mut table =
                    if let Self::Quotient(table) = old { table } else { rules.solve_misere(0)? };
                // Where a heap is not settled, the heaps below it still are, and search does the rest.
                table.extend(up_to(10_000)).ok();
                Self::Quotient(table)
            }
            (Kind::Octal(rules), old) => {
                let mut table =
                    if let Self::Octal(table) = old { table } else { rules.solve(0)? };
                table.extend(up_to(1_000_000))?;
                Self::Octal(table)
            }
            (Kind::TakeAndBreak(rules), old) if !game.is_misere => {
                // No period can reach a heap past the limit, so no work is spent on it.
                check_limit(largest)?;
                if largest > up_to(10_000) {
                    return Err(LimitError::PastTable {
                        heap: largest.into(),
                        limit: up_to(10_000),
                    });
                }
                let mut table =
                    if let Self::TakeAndBreak(table) = old { table } else { rules.solve(0)? };
                table.extend(largest)?;
                Self::TakeAndBreak(table)
            }
            _ => Self::None,
        })
    }
}

/// Lends out a table through `&self`, for as long as a list of moves needs it.
pub(super) struct LazyTable<N> {
    pub(super) max_heap: Option<u64>,
    grown: Once<Result<Table<N>, LimitError>>,
    /// The table of earlier heaps, from which the next one grows.
    seed: Lock<Table<N>>,
}

impl<N: HeapSize> LazyTable<N> {
    pub(super) const fn new() -> Self {
        Self { max_heap: None, grown: Once::new(), seed: Lock::new(Table::None) }
    }

    pub(super) fn get(
        &self,
        game: &AnyGame<N>,
        largest: impl FnOnce() -> u64,
    ) -> Result<&Table<N>, LimitError> {
        let grow = || {
            core::mem::replace(&mut *self.seed.open(), Table::None).grown(
                game,
                largest(),
                self.max_heap,
            )
        };
        self.grown.get_or_init(grow).as_ref().map_err(Clone::clone)
    }

    /// Call it whenever the heaps or the limit change.
    pub(super) fn review(&mut self) {
        if let Some(Ok(table)) = self.grown.take() {
            self.seed = Lock::new(table);
        }
    }
}

impl<N: HeapSize> Clone for LazyTable<N> {
    fn clone(&self) -> Self {
        Self {
            max_heap: self.max_heap,
            grown: self.grown.clone(),
            seed: Lock::new(self.seed.open().clone()),
        }
    }
}
