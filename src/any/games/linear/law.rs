//! The law of a board's game. A game with a name gets it from its rules as text.

use super::proofs::{Proof, Solution};
use super::*;
use crate::any::Board;
use crate::any::driver::Effort;
use crate::automaton::MAX_HEAPS;
use crate::linear::{Law, Linear};
use crate::theory::{LimitError, QueryError};

impl<N: HeapSize> Board<N> {
    /// A short formula for the losing positions with as many heaps as the board has, if
    /// [one is found](crate::LinearSolution::law). It is proved for all sizes.
    ///
    /// A law is looked for under rules as text, on as many heaps as they name, and for `wythoff` up to `wythoff:3`.
    /// It is also looked for with up to six heaps of `bash`, `matches`, `nim` and `subtraction`, if their takes can
    /// be written as rules.
    ///
    /// # Errors
    ///
    /// If the rules get no proof within the [budget](Self::with_max_positions), or the work is stopped.
    ///
    /// # Example
    ///
    /// ```
    /// let game: impartial::AnyGame = "misere bash:3".parse()?;
    /// assert_eq!(game.board(&[20])?.law()?.unwrap().to_string(), "n: n % 4 = 1");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn law(&self) -> Result<Option<Law>, QueryError> {
        let meter = || self.driver.watch.meter();
        let OneOf::Linear(((_, prover, _), ..)) = &self.begin().methods else {
            let Some(rules) = self.as_linear() else { return Ok(None) };
            return Solution::new(&rules, None, self.game.is_misere(), meter())?.law(meter());
        };
        if prover.rules.is_sum(self.heaps().len()) {
            return Ok(None);
        }
        for effort in [Effort::Short, Effort::Long] {
            if let Some(solution) = prover.solution(self.at(&self.state, effort))? {
                return solution.law(meter());
            }
        }
        let tried = self.driver.no_proof.open().clone().unwrap_or_default();
        Err(LimitError::NoProof { max_steps: self.driver.proof_steps(Effort::Long), tried }.into())
    }

    /// [Proves](Linear::prove) a law of your own for all sizes, in the games for which [`law`](Self::law) looks for
    /// one. Under rules as text the board then answers by it, even where it would have found no proof.
    ///
    /// # Errors
    ///
    /// As for [`Linear::prove`], with the steps of the [budget](Self::with_max_positions). In another game, or
    /// with another number of heaps on the board, it is [`UnfitLaw`](QueryError::UnfitLaw).
    pub fn prove(&mut self, law: &Law) -> Result<(), QueryError> {
        let reason =
            "this game, with this number of heaps, cannot be written as rules for the prover";
        let rules =
            self.as_linear().ok_or_else(|| QueryError::UnfitLaw { reason: reason.into() })?;
        let meter = self.begin().driver.watch.meter();
        let solution = Solution::new(&rules, Some(law), self.game.is_misere(), meter)?;
        if let OneOf::Linear(((_, prover, _), ..)) = &mut self.methods {
            prover.proof = Kept::seeded(Proof::Found(solution));
        }
        Ok(())
    }

    /// The rules as text for as many heaps as the board has, with the steps of its budget.
    fn as_linear(&self) -> Option<Linear<N>> {
        let heaps = Some(self.heaps().len()).filter(|heaps| (1..=MAX_HEAPS).contains(heaps))?;
        let named =
            || with!(&self.game.kind, game => Entry::<N>::as_text(game, heaps))?.parse().ok();
        let rules = self.game.to_linear().or_else(named).filter(|rules| rules.heaps() == heaps)?;
        Some(rules.with_max_steps(self.driver.proof_steps(Effort::Long)))
    }
}
