//! The moves of Moore's Nim, chosen one binary digit of one heap at a time.
//!
//! The position left is a table with a row for each digit. Its cells are filled from the top row
//! down and from the last heap to the first, each with a 1 if the row can still be completed. The
//! next move clears the last 1 that can be cleared, and fills what follows again.

use alloc::vec;
use alloc::vec::Vec;

use crate::games::Take;
use crate::games::shared::cut;
use crate::size::HeapSize;

/// Which moves to list: all, or those that leave a P-position of either convention.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Aim {
    Any,
    Normal,
    Misere,
}

/// The number of binary digits in the largest heap.
pub(super) fn length<N: HeapSize>(heaps: &[N]) -> u64 {
    heaps.iter().map(N::bit_len).max().unwrap_or(0)
}

/// A row that is partly filled.
struct Row {
    digit: u64,
    /// The count of ones that the row needs, modulo k + 1.
    target: usize,
    /// The ones in the filled cells.
    ones: usize,
    /// Open cells of heaps that are already lowered, which may hold either digit.
    free: usize,
    /// Open cells where a heap has a 1, which it loses only by being lowered.
    held: usize,
}

pub(super) struct Moves<'a, N> {
    heaps_per_move: usize,
    heaps: &'a [N],
    aim: Aim,
    length: u64,
    left: Vec<N>,
    /// For each heap, the digit at which `left` falls below it.
    lowered_at: Vec<Option<u64>>,
    lowered: usize,
    /// The highest digit above 0 in which `left` has a 1, among the rows filled so far.
    top_one: Option<u64>,
    state: State,
}

#[derive(PartialEq)]
enum State {
    Fresh,
    Running,
    Done,
}

impl<'a, N: HeapSize> Moves<'a, N> {
    pub(super) fn new(heaps_per_move: usize, heaps: &'a [N], aim: Aim) -> Self {
        let length = length(heaps);
        Self {
            heaps_per_move,
            heaps,
            aim,
            length,
            left: heaps.to_vec(),
            lowered_at: vec![None; heaps.len()],
            lowered: 0,
            top_one: None,
            state: if length == 0 { State::Done } else { State::Fresh },
        }
    }

    fn empty_row(&self, digit: u64) -> Row {
        let target = usize::from(self.aim == Aim::Misere && digit == 0 && self.top_one.is_none());
        Row { digit, target, ones: 0, free: 0, held: 0 }
    }

    /// Whether the open cells can complete the row, once `lowered` heaps are lowered.
    fn can_complete(&self, row: &Row, ones: usize, lowered: usize) -> bool {
        let Some(spare) = self.heaps_per_move.checked_sub(lowered) else { return false };
        let (least, most) = (ones + row.held.saturating_sub(spare), ones + row.held + row.free);
        // The largest count on target that is at most `most` must be within reach.
        let slack =
            most.checked_sub(row.target).map(|above| above % self.heaps_per_move.saturating_add(1));
        self.aim == Aim::Any || slack.is_some_and(|slack| slack <= most - least)
    }

    /// The count in `row` that this heap's cell belongs to while it is open.
    fn open_count<'r>(&self, row: &'r mut Row, heap: usize) -> Option<&'r mut usize> {
        match self.lowered_at[heap] {
            Some(_) => Some(&mut row.free),
            None => self.heaps[heap].has_bit(row.digit).then_some(&mut row.held),
        }
    }

    fn put(&mut self, row: &mut Row, heap: usize, one: bool) {
        self.left[heap].put_bit(row.digit, one);
        row.ones += usize::from(one);
        if !one && self.lowered_at[heap].is_none() && self.heaps[heap].has_bit(row.digit) {
            self.lowered_at[heap] = Some(row.digit);
            self.lowered += 1;
        }
    }

    /// Fills the first `open` cells of `row`, and then every lower row.
    fn fill(&mut self, mut row: Row, mut open: usize) {
        loop {
            for heap in (0..open).rev() {
                let may_be_one = self.open_count(&mut row, heap).map(|count| *count -= 1).is_some();
                let one = may_be_one && self.can_complete(&row, row.ones + 1, self.lowered);
                self.put(&mut row, heap, one);
            }
            let Some(digit) = row.digit.checked_sub(1) else { return };
            self.top_one = self.top_one.or((row.ones > 0).then_some(row.digit));
            (row, open) = (self.open_row(digit), self.heaps.len());
        }
    }

    fn open_row(&self, digit: u64) -> Row {
        let mut row = self.empty_row(digit);
        for heap in 0..self.heaps.len() {
            self.open_count(&mut row, heap).into_iter().for_each(|count| *count += 1);
        }
        row
    }

    /// Opens cells, the last filled first, until one can go from 1 to 0.
    fn advance(&mut self) -> bool {
        for digit in 0..self.length {
            self.top_one = self.top_one.filter(|&top| top > digit);
            let mut row = self.empty_row(digit);
            row.ones = self.left.iter().filter(|left| left.has_bit(digit)).count();
            for heap in 0..self.heaps.len() {
                if self.lowered_at[heap].take_if(|at| *at == digit).is_some() {
                    self.lowered -= 1;
                }
                if self.left[heap].has_bit(digit) {
                    row.ones -= 1;
                    let lowered = self.lowered + usize::from(self.lowered_at[heap].is_none());
                    if self.can_complete(&row, row.ones, lowered) {
                        self.put(&mut row, heap, false);
                        self.fill(row, heap);
                        return true;
                    }
                }
                self.open_count(&mut row, heap).into_iter().for_each(|count| *count += 1);
            }
        }
        false
    }
}

impl<N: HeapSize> Iterator for Moves<'_, N> {
    type Item = Vec<Take<N>>;

    fn next(&mut self) -> Option<Vec<Take<N>>> {
        let found = match self.state {
            State::Done => false,
            State::Running => self.advance(),
            State::Fresh => {
                self.fill(self.open_row(self.length - 1), self.heaps.len());
                // The first table may be the position itself, which is no move.
                self.lowered > 0 || self.advance()
            }
        };
        self.state = if found { State::Running } else { State::Done };
        let takes = self.heaps.iter().zip(&self.left).enumerate();
        let takes =
            takes.filter_map(|(heap, (size, left))| Some(Take { heap, count: cut(size, left)? }));
        found.then(|| takes.collect())
    }
}
