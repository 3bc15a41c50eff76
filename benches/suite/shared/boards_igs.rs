//! Cram and Chomp for `igs`, at its fastest settings.

use hashbrown::HashMap;
use igs::dbs::{NimbersProvider, NimbersStorer};
use igs::game::{DecomposableGame, Game as IgsGame, SimpleGame};
use igs::moves::DifficultEvaluator;
use igs::solver::br::{BRDecomposableGameSolver, BRSimpleGameSolver};
use igs::solver::{SolverForDecomposableGame, SolverForSimpleGame, StatsCollector};

use crate::boards::{Bar, Bites, Dominoes, chomp, dominoes, lay, least_image, regions};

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

pub fn cram_value(board: u64) -> u64 {
    BRDecomposableGameSolver::nimber_of_initial_br_aspset(&mut igs_solver(&IgsCram(board), ()))
        .into()
}

pub fn chomp_value(bar: Bar) -> u64 {
    BRSimpleGameSolver::nimber_of_initial_br_aspset(&mut igs_solver(&IgsChomp(bar), ())).into()
}

pub fn chomp_loses(bar: Bar) -> bool {
    BRSimpleGameSolver::nimber_in_set(&mut igs_solver(&IgsChomp(bar), ()), bar, [1, 0, 0, 0]) == 0
}
