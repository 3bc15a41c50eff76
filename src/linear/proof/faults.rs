//! Where a wrong guess breaks the two properties.

use super::Prover;
use crate::automaton::{Automaton, Predicate, Work, Worked};
use crate::linear::form::LEFT;

impl Prover {
    /// The positions at which the guessed outcome does not follow from those of the options, `within` a set that
    /// play cannot leave.
    pub(in crate::linear) fn faults(
        &self,
        guess: &Automaton,
        within: &Predicate,
        work: &mut Work,
    ) -> Worked<Predicate> {
        let is_lost = Predicate::new(&self.allowed.variables, guess.clone()).both(within, work)?;
        let mut should_lose = self.allowed.both(within, work)?;
        for mv in &self.moves {
            let leaves_a_loss = mv.leaves(&is_lost).both(within, work)?;
            let wins = mv.comparisons.exists(|at| at >= LEFT, leaves_a_loss, work)?;
            should_lose = should_lose.both(&wins.not(work)?, work)?;
        }
        should_lose.differs(&is_lost, work)
    }
}
