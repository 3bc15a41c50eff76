//! Wythoff's game with Grundy values.

use alloc::vec::Vec;
use core::fmt;

use super::{Wythoff, grid};
use crate::games::{LimitError, TakePair};
use crate::size::Amount;
use crate::theory::{
    Checked, Game, Grundy, Internal, Meter, Nimber, NormalPlay, Outcome, QueryError, Rules,
    forward_rules, or_panic,
};

/// Wythoff's game with a table of its Grundy values, so that it can stand in a sum.
///
/// The table takes 4 bytes for a position and its mirror image. A value is then one look-up, and
/// the moves to a value take one look-up for each legal move.
///
/// # Panics
///
/// The methods of [`Game`] and [`Grundy`] panic past the limit, where their `checked_` twins fail.
///
/// # Example
///
/// ```
/// use impartial::{Game, Grundy, Nim, Nimber, Outcome, Sum, WythoffTable};
///
/// let table = WythoffTable::new([100, 100])?;
/// assert_eq!(table.grundy(&[3, 4]), Nimber(2));
/// assert_eq!(Sum(&table, Nim::new()).outcome(&([3, 4], vec![2])), Outcome::Lose);
/// assert!(table.checked_grundy(&[101, 0]).is_err());
/// # Ok::<(), impartial::LimitError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct WythoffTable {
    rules: Wythoff,
    limit: [u64; 2],
    /// In the order of `grid::place`.
    values: Vec<u32>,
}

impl WythoffTable {
    /// Computes the value of each position with no heap above the same heap of `limit`.
    ///
    /// # Errors
    ///
    /// If the table does not fit in memory, or its values in 32 bits.
    pub fn new(limit: [u64; 2]) -> Result<Self, LimitError> {
        let table = Self::watched(limit, &mut { Meter::UNWATCHED });
        table.map_err(|_| LimitError::OutOfMemory { limit: limit[0].max(limit[1]) })
    }

    /// The same, unless the meter stops it, which loses the work.
    pub(crate) fn watched(limit: [u64; 2], meter: &mut Meter) -> Checked<Self> {
        meter.start(&limit);
        let (short, long) = (limit[0].min(limit[1]), limit[0].max(limit[1]));
        let mut values = Vec::new();
        let cells = u32::try_from(short.saturating_add(long))
            .ok()
            .and_then(|_| usize::try_from(grid::place(0, long + 1, short + 1)).ok());
        cells
            .and_then(|cells| values.try_reserve_exact(cells).ok())
            .ok_or(LimitError::OutOfMemory { limit: long })?;
        grid::fill(&mut values, short as usize + 1, long as usize + 1, meter)?;
        Ok(Self { rules: Wythoff::new(), limit, values })
    }

    /// The largest position in the table.
    #[must_use]
    pub const fn limit(&self) -> [u64; 2] {
        self.limit
    }
}

impl Rules for WythoffTable {
    type Position = [u64; 2];
    type Move = TakePair;
    type Convention = NormalPlay;

    forward_rules!(table => table.rules);
}

impl Game for WythoffTable {
    fn outcome(&self, heaps: &[u64; 2]) -> Outcome {
        self.grundy(heaps).outcome()
    }

    fn winning_moves(&self, heaps: &[u64; 2]) -> impl Iterator<Item = TakePair> {
        or_panic(self.check_query(heaps, Internal));
        self.rules.winning_moves(heaps)
    }

    fn p_positions(&self, limit: &[u64; 2]) -> impl Iterator<Item = [u64; 2]> {
        or_panic(self.check_query(limit, Internal));
        self.rules.p_positions(limit)
    }

    fn checked_count_p_positions(&self, limit: &[u64; 2]) -> Result<Amount, QueryError> {
        self.check_query(limit, Internal)?;
        self.rules.checked_count_p_positions(limit)
    }

    fn check_query(&self, heaps: &[u64; 2], _: Internal) -> Result<(), LimitError> {
        match heaps.iter().zip(self.limit).find(|&(&heap, limit)| heap > limit) {
            Some((&heap, limit)) => Err(LimitError::PastTable { heap: heap.into(), limit }),
            None => Ok(()),
        }
    }
}

impl Grundy for WythoffTable {
    type Value = u64;

    fn grundy(&self, heaps @ &[x, y]: &[u64; 2]) -> Nimber {
        or_panic(self.check_query(heaps, Internal));
        let width = self.limit[0].min(self.limit[1]) + 1;
        Nimber(self.values[grid::place(x.min(y), x.max(y), width) as usize].into())
    }
}

impl fmt::Debug for WythoffTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("WythoffTable").field("limit", &self.limit).finish_non_exhaustive()
    }
}
