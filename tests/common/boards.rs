//! Cram and Chomp. The benchmarks have the solver and `igs` play them by this same code.

use std::iter;

use impartial::{NormalPlay, Rules};

/// Cram: lay a domino on two free cells. A board has a byte for each row and a bit for each cell.
pub struct Cram;

const FIRST_COLUMN: u64 = u64::MAX / 255;

pub fn cram_board(rows: u32, columns: u32) -> u64 {
    (0..rows).map(|row| ((1 << columns) - 1) << (8 * row)).sum()
}

/// The dominoes that fit, by their first cells.
pub struct Dominoes {
    across: u64,
    down: u64,
}

impl Iterator for Dominoes {
    type Item = u64;

    #[inline]
    fn next(&mut self) -> Option<u64> {
        let (cells, shape) =
            if self.across != 0 { (&mut self.across, 0b11) } else { (&mut self.down, 0x101) };
        let cell = *cells & cells.wrapping_neg();
        *cells ^= cell;
        (cell != 0).then(|| cell * shape)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = (self.across.count_ones() + self.down.count_ones()) as usize;
        (count, Some(count))
    }
}

#[inline]
pub fn dominoes(free: u64) -> Dominoes {
    Dominoes { across: free & (free & !FIRST_COLUMN) >> 1, down: free & free >> 8 }
}

#[inline]
fn neighbours(cells: u64) -> u64 {
    (cells << 1) & !FIRST_COLUMN | (cells & !FIRST_COLUMN) >> 1 | cells << 8 | cells >> 8
}

/// The cells that a domino leaves free and that another could still cover.
#[inline]
pub fn lay(free: u64, domino: u64) -> u64 {
    (free ^ domino) & neighbours(free ^ domino)
}

/// The region that holds the first free cell.
#[inline]
fn first_region(free: u64) -> u64 {
    let mut region = free & free.wrapping_neg();
    loop {
        let grown = region | neighbours(region) & free;
        if grown == region {
            return region;
        }
        region = grown;
    }
}

#[inline]
pub fn regions(mut free: u64) -> impl Iterator<Item = u64> {
    iter::from_fn(move || {
        let region = (free != 0).then(|| first_region(free))?;
        free ^= region;
        Some(region)
    })
}

/// The least of a board's eight images, each pushed into the corner.
#[inline]
pub fn least_image(free: u64) -> u64 {
    let swap = |cells: u64, mask: u64, shift: u32| {
        let moved = (cells ^ cells >> shift) & mask;
        cells ^ moved ^ moved << shift
    };
    let transposed = swap(free, 0x00aa_00aa_00aa_00aa, 7);
    let transposed = swap(swap(transposed, 0xcccc_0000_cccc, 14), 0xf0f0_f0f0, 28);
    let cornered = |cells: u64| {
        let columns = [32, 16, 8].iter().fold(cells, |all, shift| all | all >> shift);
        let cells = cells.wrapping_shr(columns.trailing_zeros());
        let [up, down] = [cells, cells.swap_bytes()];
        up.wrapping_shr(up.trailing_zeros() & 56).min(down.wrapping_shr(down.trailing_zeros() & 56))
    };
    let least = |cells: u64| cornered(cells).min(cornered(cells.reverse_bits()));
    least(free).min(least(transposed))
}

impl Rules for Cram {
    type Position = u64;
    type Move = u64;
    type Convention = NormalPlay;

    #[inline]
    fn moves(&self, &free: &u64) -> impl Iterator<Item = u64> {
        dominoes(free)
    }

    #[inline]
    fn play_unchecked(&self, free: &mut u64, &domino: &u64) {
        *free = lay(*free, domino);
    }

    #[inline]
    fn parts(&self, &free: &u64) -> Option<Vec<u64>> {
        let first = first_region(free);
        (first != free).then(|| iter::once(first).chain(regions(free ^ first)).collect())
    }

    #[inline]
    fn canonicalize(&self, free: &mut u64) {
        *free = least_image(*free);
    }

    fn canonicalize_is_symmetry(&self) -> bool {
        true
    }
}

/// Chomp: eat a cell and all that lie above it and to its right, but not the corner. A position is
/// the length of each row.
pub type Bar = [u8; 16];

pub fn chomp_bar(rows: usize, columns: u8) -> Bar {
    std::array::from_fn(|row| if row < rows { columns } else { 0 })
}

#[derive(Clone, Copy)]
pub struct Bites {
    bar: Bar,
    row: usize,
    column: u8,
}

impl Iterator for Bites {
    type Item = Bar;

    #[inline]
    fn next(&mut self) -> Option<Bar> {
        if self.column >= self.bar[self.row] {
            self.bar.get(self.row + 1).filter(|&&length| length > 0)?;
            (self.row, self.column) = (self.row + 1, 0);
        }
        let (mut left, column) = (self.bar, self.column);
        left[self.row..].iter_mut().for_each(|length| *length = column.min(*length));
        self.column += 1;
        Some(left)
    }
}

#[inline]
pub fn chomp(&bar: &Bar) -> Bites {
    Bites { bar, row: 0, column: 1 }
}
