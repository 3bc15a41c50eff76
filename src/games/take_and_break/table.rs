//! A take-and-break game with its Grundy values.

use core::fmt;

use super::engine::Engine;
use super::{Break, TakeAndBreak};
use crate::games::LimitError;
use crate::games::shared::code::{game_by_table, middles};
use crate::size::HeapSize;
use crate::theory::{Nimber, or_panic};

/// A solved take-and-break game, from [`TakeAndBreak::solve`]. It answers for the heaps in its
/// table. [Theory](crate::games::take_and_break).
///
/// # Panics
///
/// The methods of [`Game`](crate::Game) and [`Grundy`](crate::Grundy) panic on a larger heap,
/// where their `checked_` twins fail.
///
/// # Example
///
/// ```
/// use impartial::{Game, Outcome, TakeAndBreak};
///
/// let mut table = TakeAndBreak::new("0.3F")?.solve(10)?;
/// assert!(table.checked_outcome(&[12, 15]).is_err());
///
/// table.extend(20)?;
/// assert_eq!(table.outcome(&[12, 15]), Outcome::Lose);
/// # Ok::<(), impartial::RulesError>(())
/// ```
#[derive(Clone)]
pub struct TakeAndBreakTable<N = u64> {
    rules: TakeAndBreak<N>,
    engine: Engine,
}

impl<N: HeapSize> TakeAndBreakTable<N> {
    pub(crate) fn new(rules: TakeAndBreak<N>) -> Self {
        Self { rules, engine: Engine::new() }
    }

    /// The rules that it solves.
    #[must_use]
    pub const fn rules(&self) -> &TakeAndBreak<N> {
        &self.rules
    }

    /// The last heap in the table.
    #[must_use]
    pub fn limit(&self) -> u64 {
        self.engine.table.limit()
    }

    /// The values of single heaps, from 0 to the end of the table.
    pub fn values(&self) -> impl Iterator<Item = Nimber> {
        self.engine.table.iter()
    }

    /// Goes on from the end of the table to heap `limit`.
    ///
    /// # Errors
    ///
    /// At once if `limit` is above 32,768. Also if memory runs out; what was computed is kept.
    pub fn extend(&mut self, limit: u64) -> Result<(), LimitError> {
        self.engine.extend(&self.rules.code, limit)
    }

    /// The moves in one heap that leave this value.
    fn moves_to(&self, heap: &N, value: u64) -> impl Iterator<Item = (N, [N; 3])> {
        let table = &self.engine.table;
        let choose = move |smallest: &N, pair: &N, most| {
            let wanted = value ^ table.value(smallest);
            let possible = self.engine.has_pair(or_panic(table.fold(pair)), wanted);
            let pair = pair.clone();
            let fits = move |part: &N| table.value(part) ^ table.value(&pair.minus(part)) == wanted;
            middles(smallest, if possible { most } else { N::zero() }).filter(fits)
        };
        self.rules.code.moves_in(heap, move |rest| table.value(rest) == value, choose)
    }
}

game_by_table!(TakeAndBreakTable, Break);

impl<N: HeapSize> fmt::Debug for TakeAndBreakTable<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TakeAndBreakTable")
            .field("rules", &self.rules)
            .field("limit", &self.limit())
            .finish_non_exhaustive()
    }
}
