//! Cram: lay dominoes on a board in turn, and whoever cannot loses. Prints some boards' values.

#[path = "common/finish.rs"]
mod finish;

use std::io::{self, Write};
use std::iter::successors;

use impartial::{Grundy, NormalPlay, Rules, Solver};

/// A position has a byte for each row and a bit for each free cell. The eighth column stays empty.
struct Cram;

impl Rules for Cram {
    type Position = u64;
    type Move = u64;
    type Convention = NormalPlay;

    fn moves(&self, &free: &u64) -> impl Iterator<Item = u64> {
        let cells = |set: u64| successors(Some(set), |set| Some(set & set.wrapping_sub(1)));
        let lay = move |stride: u32| {
            let fitting = cells(free & free >> stride).take_while(|&set| set != 0);
            fitting.map(move |set| (1 | 1 << stride) << set.trailing_zeros())
        };
        lay(1).chain(lay(8))
    }

    fn play_unchecked(&self, free: &mut u64, domino: &u64) {
        *free ^= domino;
    }

    /// No domino joins two regions, so each is a game of its own.
    fn parts(&self, &(mut free): &u64) -> Option<Vec<u64>> {
        let mut regions = Vec::new();
        while free != 0 {
            let (mut region, mut grown) = (0, 1 << free.trailing_zeros());
            while grown != region {
                region = grown;
                grown |= free & (region << 1 | region >> 1 | region << 8 | region >> 8);
            }
            regions.push(region);
            free ^= region;
        }
        Some(regions)
    }

    /// A region plays alike wherever it lies, and mirrored or upside down.
    fn canonicalize(&self, free: &mut u64) {
        let to_corner = |cells: u64| {
            let columns = cells.to_le_bytes().iter().fold(0, |all, row| all | row);
            cells.unbounded_shr(cells.trailing_zeros() / 8 * 8 + columns.trailing_zeros())
        };
        let [a, b] = [*free, free.reverse_bits()]
            .map(|cells| to_corner(cells).min(to_corner(cells.swap_bytes())));
        *free = a.min(b);
    }

    fn canonicalize_is_symmetry(&self) -> bool {
        true
    }
}

fn main() -> std::process::ExitCode {
    let solver = Solver::new(Cram);
    finish::finish([(4, 5), (5, 5), (4, 7), (5, 6)].iter().try_for_each(|&(rows, columns)| {
        let board = (0..rows).map(|row| ((1 << columns) - 1) << (8 * row)).sum();
        Ok(writeln!(io::stdout(), "{rows} by {columns}: {}", solver.checked_grundy(&board)?)?)
    }))
}
