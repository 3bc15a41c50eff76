//! The P-positions of Moore's Nim in ascending order, with no dead ends.

use alloc::vec;
use alloc::vec::Vec;
use core::iter;

use super::length;
use crate::size::HeapSize;
use crate::theory::product::lexicographic;

/// The choice of one heap, after those before it.
struct Choice<'a, N> {
    modulus: usize,
    /// For each digit, the ones in the earlier heaps.
    columns: Vec<usize>,
    limit: &'a N,
    later_limits: &'a [N],
    /// Whether the misère exception may yet apply: no earlier heap exceeds 1.
    all_small: bool,
}

pub(super) fn p_positions<N: HeapSize>(
    modulus: usize,
    limit: &[N],
    misere: bool,
) -> impl Iterator<Item = Vec<N>> {
    let start = (vec![0; length(limit).max(1) as usize], misere);
    lexicographic(limit.len(), start, move |index, (columns, all_small)| {
        let choice = Choice {
            modulus,
            columns,
            limit: &limit[index],
            later_limits: &limit[index + 1..],
            all_small,
        };
        let mut from = Some(N::zero());
        iter::from_fn(move || {
            let heap = choice.next_heap(from.take()?)?;
            from = heap.successor();
            let columns = (0..)
                .zip(&choice.columns)
                .map(|(digit, ones)| ones + usize::from(heap.has_bit(digit)));
            let state = (columns.collect(), all_small && heap <= N::one());
            Some((heap, state))
        })
    })
}

impl<N: HeapSize> Choice<'_, N> {
    /// The ones that a column with `ones` lacks of `target`, which is 0 or 1.
    fn lacking(&self, ones: usize, target: usize) -> usize {
        let excess = ones % self.modulus;
        if excess <= target { target - excess } else { self.modulus - excess + target }
    }

    /// Whether some P-position has this heap, but for any choice of its `open` lowest digits,
    /// which are 0 in `heap`.
    ///
    /// Each column gets the fewest ones that mend it, from the heaps with the most room left. A
    /// heap that is passed over has room for every lower digit, so that choice loses nothing.
    fn extends(&self, heap: &N, open: u64) -> bool {
        let Some(own_room) = self.limit.checked_minus(heap) else { return false };
        let mut rooms = self.later_limits.to_vec();
        (0..self.columns.len() as u64).rev().all(|digit| {
            if digit + 1 == open {
                rooms.push(own_room.clone().min(N::ones(open)));
            }
            let lacking =
                self.lacking(self.columns[digit as usize] + usize::from(heap.has_bit(digit)), 0);
            if lacking == 0 || lacking > rooms.len() {
                return lacking == 0;
            }
            let mut place = N::zero();
            place.put_bit(digit, true);
            rooms.select_nth_unstable_by(lacking - 1, |a, b| b.cmp(a));
            rooms[..lacking]
                .iter_mut()
                .all(|room| room.checked_minus(&place).map(|rest| *room = rest).is_some())
        })
    }

    /// The least heap from `from` on that some P-position has.
    fn next_heap(&self, mut from: N) -> Option<N> {
        // If larger heaps could follow, there would be k + 1 of them, and ones would do as well.
        while self.all_small && from <= N::one() && from <= *self.limit {
            let lacking = self.lacking(self.columns[0] + usize::from(from.has_bit(0)), 1);
            if lacking <= self.later_limits.iter().filter(|limit| !limit.is_zero()).count() {
                return Some(from);
            }
            from = from.successor()?;
        }
        if self.extends(&from, 0) {
            return Some(from);
        }
        // Raise the lowest 0 that will do, and then keep each lower digit 0 if it can be.
        let raised = (0..self.limit.bit_len()).find(|&digit| {
            let was_one = from.has_bit(digit);
            from.put_bit(digit, true);
            let works = !was_one && self.extends(&from, digit);
            from.put_bit(digit, works);
            works
        })?;
        for digit in (0..raised).rev() {
            let stays_zero = self.extends(&from, digit);
            from.put_bit(digit, !stays_zero);
        }
        Some(from)
    }
}
