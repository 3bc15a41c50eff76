//! Cram and Chomp. The solver and `igs` play them by the same code.

use std::iter;

use hashbrown::HashMap;
use igs::dbs::{NimbersProvider, NimbersStorer};
use igs::game::{DecomposableGame, Game as IgsGame, SimpleGame};
use igs::moves::DifficultEvaluator;
use igs::solver::br::{BRDecomposableGameSolver, BRSimpleGameSolver};
use igs::solver::{SolverForDecomposableGame, SolverForSimpleGame, StatsCollector};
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
fn dominoes(free: u64) -> Dominoes {
    Dominoes { across: free & (free & !FIRST_COLUMN) >> 1, down: free & free >> 8 }
}

#[inline]
fn neighbours(cells: u64) -> u64 {
    (cells << 1) & !FIRST_COLUMN | (cells & !FIRST_COLUMN) >> 1 | cells << 8 | cells >> 8
}

/// The cells that a domino leaves free and that another could still cover.
#[inline]
fn lay(free: u64, domino: u64) -> u64 {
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
fn regions(mut free: u64) -> impl Iterator<Item = u64> {
    iter::from_fn(move || {
        let region = (free != 0).then(|| first_region(free))?;
        free ^= region;
        Some(region)
    })
}

/// The least of a board's eight images, each pushed into the corner.
#[inline]
fn least_image(free: u64) -> u64 {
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

/// The fastest table for `igs`.
struct Table<P>(HashMap<P, u8>);

impl<P: Eq + std::hash::Hash> NimbersProvider<P> for Table<P> {
    #[inline]
    fn get_nimber(&self, position: &P) -> Option<u8> {
        self.0.get(position).copied()
    }
}

impl<P: Eq + std::hash::Hash> NimbersStorer<P> for Table<P> {
    #[inline]
    fn store_nimber(&mut self, position: P, nimber: u8) {
        self.0.insert(position, nimber);
    }
}

/// The fastest order for `igs`.
struct FewestMoves<G>(std::marker::PhantomData<G>);

impl<G: IgsGame> DifficultEvaluator for FewestMoves<G> {
    type Game = G;
    type PositionDifficult = u16;

    #[inline]
    fn difficult_of(&self, game: &G, position: &G::Position) -> u16 {
        game.moves_count(position)
    }
}

pub struct IgsCram(u64);

pub struct CramOptions(u64, Dominoes);

impl Iterator for CramOptions {
    type Item = u64;

    #[inline]
    fn next(&mut self) -> Option<u64> {
        self.1.next().map(|domino| lay(self.0, domino))
    }
}

pub struct CramParts(u64);

impl Iterator for CramParts {
    type Item = u64;

    #[inline]
    fn next(&mut self) -> Option<u64> {
        let region = regions(self.0).next()?;
        self.0 ^= region;
        Some(least_image(region))
    }
}

impl IgsGame for IgsCram {
    type Position = u64;
    type NimberSet = u64;

    #[inline]
    fn moves_count(&self, &free: &u64) -> u16 {
        dominoes(free).size_hint().0 as u16
    }

    fn initial_position(&self) -> u64 {
        least_image(self.0)
    }
}

impl DecomposableGame for IgsCram {
    type DecomposablePosition = u64;
    type Successors<'s> = CramOptions;
    type HeuristicallyOrderedSuccessors<'s> = CramOptions;
    type Components<'s> = CramParts;

    #[inline]
    fn successors(&self, &free: &u64) -> CramOptions {
        CramOptions(free, dominoes(free))
    }

    #[inline]
    fn successors_in_heuristic_ordered(&self, free: &u64) -> CramOptions {
        self.successors(free)
    }

    #[inline]
    fn decompose(&self, &free: &u64) -> CramParts {
        CramParts(free)
    }

    fn solver_with_stats<'s, S: 's + StatsCollector>(
        &'s self,
        stats: S,
    ) -> Box<dyn SolverForDecomposableGame<Game = Self, StatsCollector = S> + 's> {
        Box::new(igs::solver::dedicated::BRAspSetSolver { solver: igs_solver(self, stats) })
    }
}

pub struct IgsChomp(Bar);

impl IgsGame for IgsChomp {
    type Position = Bar;
    type NimberSet = [u64; 4];

    #[inline]
    fn moves_count(&self, bar: &Bar) -> u16 {
        chomp(bar).count() as u16
    }

    fn initial_position(&self) -> Bar {
        self.0
    }
}

impl SimpleGame for IgsChomp {
    type Successors<'s> = Bites;
    type HeuristicallyOrderedSuccessors<'s> = Bites;

    #[inline]
    fn successors(&self, bar: &Bar) -> Bites {
        chomp(bar)
    }

    #[inline]
    fn successors_in_heuristic_ordered(&self, bar: &Bar) -> Bites {
        chomp(bar)
    }

    fn solver_with_stats<'s, S: 's + StatsCollector>(
        &'s self,
        stats: S,
    ) -> Box<dyn SolverForSimpleGame<Game = Self, StatsCollector = S> + 's> {
        Box::new(igs::solver::dedicated::BRAspSetSolver { solver: igs_solver(self, stats) })
    }
}

type Igs<'a, G, S> =
    igs::solver::Solver<'a, G, Table<<G as IgsGame>::Position>, (), FewestMoves<G>, S>;

fn igs_solver<G: IgsGame<Position: Eq + std::hash::Hash>, S: StatsCollector>(
    game: &G,
    stats: S,
) -> Igs<'_, G, S> {
    Igs::new(game, Table(HashMap::new()), (), FewestMoves(std::marker::PhantomData), stats)
}

pub fn cram_value_by_igs(board: u64) -> u64 {
    BRDecomposableGameSolver::nimber_of_initial_br_aspset(&mut igs_solver(&IgsCram(board), ()))
        .into()
}

pub fn chomp_value_by_igs(bar: Bar) -> u64 {
    BRSimpleGameSolver::nimber_of_initial_br_aspset(&mut igs_solver(&IgsChomp(bar), ())).into()
}

pub fn chomp_loses_by_igs(bar: Bar) -> bool {
    BRSimpleGameSolver::nimber_in_set(&mut igs_solver(&IgsChomp(bar), ()), bar, [1, 0, 0, 0]) == 0
}
