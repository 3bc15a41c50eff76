//! Misère play of a code: by its quotient where that is proved, and else by a search that looks it up.

use alloc::vec::Vec;

use super::driver::Effort;
use super::kept::Kept;
use super::method::{At, Method, Reply};
use super::question::Question;
use super::working::{Focus, Working, product};
use crate::games::Code;
use crate::games::octal::{MisereTable, Reduced};
use crate::quotient::MAX_LOOK_UPS;
use crate::size::HeapSize;
use crate::solver::{Budget, Solver};
use crate::theory::{Checked, Game, Internal, Outcome, QueryError};

const MAX_HEAP: u64 = 10_000;
/// The look-ups of a short try. Most quotients that are ever proved take fewer.
const SHORT_LOOK_UPS: u64 = MAX_LOOK_UPS / 100;
/// The extra steps of a reduced move, which sorts the heaps and looks them up in the quotient.
const SURCHARGE: u64 = 2;

#[derive(Clone)]
pub(super) struct Quotient<N: HeapSize> {
    code: Code,
    /// The solver, whose rules hold the quotient from the short try.
    reduced: Kept<Solver<Reduced<N>>>,
    further: Kept<MisereTable<N>>,
}

impl<N: HeapSize> Quotient<N> {
    pub(super) fn new(code: &Code) -> Self {
        Self { code: code.clone(), reduced: Kept::new(), further: Kept::new() }
    }

    fn reduced(&self, at: At<'_, N>) -> Checked<&Solver<Reduced<N>>> {
        let new = || Solver::new(Reduced::new(&self.code));
        self.reduced.get(At { effort: Effort::Short, ..at }, new, |solver, reach, meter| {
            solver.rules_mut().table.settle(reach.last(MAX_HEAP), SHORT_LOOK_UPS, meter)
        })
    }

    /// A quotient that covers the position.
    fn table(&self, at: At<'_, N>) -> Reply<&MisereTable<N>> {
        if !at.is_misere {
            return Ok(None);
        }
        let covers = |table: &&MisereTable<N>| table.check_query(at.heaps(), Internal).is_ok();
        let short = &self.reduced(at)?.rules().table;
        if covers(&short) {
            return Ok(Some(short));
        }
        let further = self.further.get(
            at,
            || short.clone(),
            |table, reach, meter| match at.effort {
                Effort::Short => Ok(()),
                Effort::Long => {
                    table.settle(reach.last(MAX_HEAP), SHORT_LOOK_UPS + MAX_LOOK_UPS, meter)
                }
            },
        );
        Ok(Some(further?).filter(covers))
    }
}

impl<N: HeapSize> Method<N> for Quotient<N> {
    fn ask<'a, Q: Question<'a, N>>(&'a self, at: At<'a, N>) -> Reply<Q::Answer> {
        self.table(at)?.map_or(Ok(None), |table| Q::ask(table, at.state))
    }

    fn working(&self, at: At<'_, N>, focus: &Focus<'_, N>) -> Reply<Working> {
        self.table(at)?.map(|table| product(table, at.heaps(), focus.heap)).transpose()
    }

    fn search(&self, at: At<'_, N>, budget: &mut Budget) -> Reply<Outcome> {
        // The driver gives a short search only to positions with many tokens or moves. In an octal game, play from
        // those reaches far more positions than a short search may meet.
        if at.effort == Effort::Short {
            return Err(QueryError::TooManyMoves { max_moves: at.driver.moves(at.effort) });
        }
        // The reduced rules hold heaps of up to 32 bits.
        let heaps = at.heaps().iter().map(N::cast::<u32>).collect::<Option<Vec<_>>>();
        let Some(heaps) = heaps.filter(|_| at.is_misere) else { return Ok(None) };
        let solver = self.reduced(at)?;
        budget.surcharge = SURCHARGE;
        solver.judge(&solver.rules().sum(&heaps), budget).map(Some)
    }

    fn review(&mut self) {
        self.reduced.review();
        self.further.review();
    }
}
