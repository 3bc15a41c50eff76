//! What one query may spend.

use core::fmt::Debug;

use super::SearchError;

#[derive(Clone, Copy, Debug)]
pub(super) struct Budget {
    pub(super) max_positions: u64,
    pub(super) max_moves: u64,
    positions: u64,
    moves: u64,
}

impl Budget {
    pub(super) const DEFAULT: Self =
        Self { max_positions: 20_000_000, max_moves: 500_000_000, positions: 0, moves: 0 };

    #[inline]
    pub(super) fn spend_move<P: Debug>(&mut self) -> Result<(), SearchError<P>> {
        self.moves += 1;
        if self.moves > self.max_moves {
            return Err(SearchError::TooManyMoves { max_moves: self.max_moves });
        }
        Ok(())
    }

    #[inline]
    pub(super) fn spend_position<P: Debug>(&mut self) -> Result<(), SearchError<P>> {
        self.positions += 1;
        if self.positions > self.max_positions {
            return Err(SearchError::TooManyPositions { max_positions: self.max_positions });
        }
        Ok(())
    }
}
