//! Guesses where an option stands in the memo, which spares hashing it.
//!
//! Neighbouring positions list like moves, and the memo keeps positions in the order met. So in a
//! regular game the k-th option of one position stands next to the k-th option of the last. Each
//! guess is compared in full, and a wrong guess reads memory that is already in the cache.
//! This nearly halves the time for one large heap.

use alloc::vec::Vec;

use crate::solver::memo::Id;

/// The most moves of one position that get a guess.
const MAX_MOVES: usize = 1 << 12;

#[derive(Clone, Default)]
pub(super) struct Trends {
    /// For each k, where the last k-th option stood, and where the next one may.
    places: Vec<[Id; 2]>,
}

impl Trends {
    /// The guess for move number `k`, if it passes the test. The test may be given any number.
    #[inline(always)]
    pub(super) fn follow(&mut self, k: usize, is_it: impl Fn(Id) -> bool) -> Option<Id> {
        let [last, next] = self.places.get_mut(k).filter(|&&mut [_, next]| is_it(next))?;
        (*last, *next) = (*next, next.wrapping_mul(2).wrapping_sub(*last));
        Some(*last)
    }

    /// Learns from a look-up that the guess did not spare.
    #[inline(always)]
    pub(super) fn learn(&mut self, k: usize, id: Id) {
        match self.places.get_mut(k) {
            Some([last, next]) => {
                (*last, *next) = (id, id.wrapping_add_signed(id.cmp(last) as i32))
            }
            None if k < MAX_MOVES => self.places.resize(k + 1, [id; 2]),
            None => {}
        }
    }
}
