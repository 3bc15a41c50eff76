//! Wythoff's Grundy values, by one bit set for each row, column and diagonal.

use alloc::collections::VecDeque;
use alloc::vec;
use alloc::vec::Vec;

use crate::theory::{Checked, Meter};

/// The values met so far on one line of the board.
struct Seen {
    words: Vec<u64>,
    /// The index that `words[0]` stands for. Lower words count as full.
    first: usize,
    /// The index of the first word that is not full.
    gap: usize,
}

impl Seen {
    /// For values that will be at least `floor` and at most `floor + span`.
    fn new(floor: usize, span: usize) -> Self {
        Self { words: vec![0; span / 64 + 3], first: floor / 64, gap: floor / 64 }
    }

    /// A copy for this span, which must cover the values met.
    fn widened(&self, span: usize) -> Self {
        let mut words = self.words.clone();
        words.resize(span / 64 + 3, 0);
        Self { words, ..*self }
    }

    #[inline]
    fn insert(&mut self, value: usize) {
        self.words[value / 64 - self.first] |= 1 << (value % 64);
        while self.words[self.gap - self.first] == u64::MAX {
            self.gap += 1;
        }
    }
}

/// Where G(x, y) stands among the values, for x ≤ y and x < `width`. The board is symmetric, so
/// that half is all of it.
pub(super) fn place(x: u64, y: u64, width: u64) -> u64 {
    let short_rows = y.min(width);
    short_rows * (short_rows + 1) / 2 + (y - short_rows) * width + x
}

/// Appends G(x, y) for x < `width` ≤ `height` and x ≤ y < `height`, a row of one y at a time.
///
/// The options of (x, y) are its column, its row and its diagonal, so the mex is the first zero
/// in the union of three bit sets. Two bounds keep the sets short. G ≤ x + y, as in any game that
/// lasts that long at most. And G ≥ y − 2x: until v stands in column x, each cell there has one of
/// the v smaller values, or shares a row or a diagonal with the v of one of the x earlier columns.
pub(super) fn fill(
    values: &mut Vec<u32>,
    width: usize,
    height: usize,
    meter: &mut Meter,
) -> Checked<()> {
    let (mut columns, mut diagonals) = (Vec::<Seen>::new(), VecDeque::<Seen>::new());
    for y in 0..height {
        meter.risk(1 + (y.min(width) * (1 + width / 4096)) as u64 / 2)?;
        let floor = y.saturating_sub(2 * width);
        let mut row = Seen::new(floor, 3 * width);
        diagonals.truncate(width - 1);
        diagonals.push_front(Seen::new(floor, 4 * width));
        for (x, diagonal) in diagonals.iter_mut().enumerate() {
            if x == y {
                // Up to the main diagonal, a column is the mirror image of a row.
                columns.push(row.widened(width + height));
            }
            values.push(take_mex([&mut columns[x], &mut row, diagonal]) as u32);
        }
    }
    Ok(())
}

/// The least value on none of these lines, which it adds to each.
#[inline]
fn take_mex(lines: [&mut Seen; 3]) -> usize {
    let start = lines.iter().fold(0, |start, line| start.max(line.gap));
    let [a, b, c] = lines.each_ref().map(|line| &line.words[start - line.first..]);
    let (word, bits) = (start..)
        .zip(a.iter().zip(b).zip(c).map(|((a, b), c)| a | b | c))
        .find(|&(_, bits)| bits != u64::MAX)
        .expect("the sets reach past x + y");
    let mex = 64 * word + bits.trailing_ones() as usize;
    lines.into_iter().for_each(|line| line.insert(mex));
    mex
}
