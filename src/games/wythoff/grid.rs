//! Wythoff's Grundy values, by one bit set for each row, column and diagonal.

use alloc::vec::Vec;

/// The values met so far on one line of the board.
#[derive(Default)]
struct Seen {
    words: Vec<u64>,
    /// The index that `words[0]` stands for. Lower words are empty, or count as full.
    first: usize,
}

impl Seen {
    /// Forgets every value. The next ones will be at least `floor` and at most `floor + span`.
    fn reset(&mut self, floor: usize, span: usize) {
        self.first = floor / 64;
        self.words.clear();
        self.words.resize(span / 64 + 2, 0);
    }

    fn from(&self, word: usize) -> &[u64] {
        &self.words[word - self.first..]
    }

    fn insert(&mut self, value: usize) {
        self.words[value / 64 - self.first] |= 1 << (value % 64);
    }

    /// The first word from `word` on that is not full.
    fn first_gap(&self, word: usize) -> usize {
        word + self.from(word).iter().take_while(|&&bits| bits == u64::MAX).count()
    }
}

/// Appends G(x, y) for x < `width` ≤ `height` and y < `height`, a row of one y at a time.
///
/// The options of (x, y) are its column, its row and its diagonal, so the mex is the first zero
/// in the union of three bit sets. Two bounds keep the sets short. G ≤ x + y, as in any game that
/// lasts that long at most. And G ≥ y − 2x: until v stands in column x, each cell there has one of
/// the v smaller values, or shares a row or a diagonal with the v of one of the x earlier columns.
pub(super) fn fill(values: &mut Vec<u32>, width: usize, height: usize) {
    let floor = |y: usize| y.saturating_sub(2 * width);
    let lines = || (0..width).map(|_| Seen::default()).collect::<Vec<_>>();
    let (mut columns, mut diagonals, mut row) = (lines(), lines(), Seen::default());
    columns.iter_mut().for_each(|column| column.reset(0, width + height));
    diagonals.iter_mut().for_each(|diagonal| diagonal.reset(0, 4 * width));
    let mut column_gaps = alloc::vec![0; width];
    for y in 0..height {
        // The diagonal that left at the right edge is used again for the one that starts here.
        diagonals.rotate_right(1);
        diagonals[0].reset(floor(y), 4 * width);
        row.reset(floor(y), 3 * width);
        let mut row_gap = row.first;
        for (x, (column, diagonal)) in columns.iter_mut().zip(&mut diagonals).enumerate() {
            let value = if y < width && x < y {
                // The board is symmetric, and this cell's mirror image is known.
                values[x * width + y] as usize
            } else {
                column_gaps[x] = column.first_gap(column_gaps[x]);
                row_gap = row.first_gap(row_gap);
                let start = row_gap.max(column_gaps[x]);
                let sets = column.from(start).iter().zip(row.from(start)).zip(diagonal.from(start));
                let (word, bits) = (start..)
                    .zip(sets.map(|((column, row), diagonal)| column | row | diagonal))
                    .find(|&(_, bits)| bits != u64::MAX)
                    .expect("the sets reach past x + y");
                64 * word + bits.trailing_ones() as usize
            };
            column.insert(value);
            row.insert(value);
            diagonal.insert(value);
            values.push(value as u32);
        }
    }
}
