//! Extends a proved quotient by one heap after another.

use alloc::vec::Vec;

use super::Quotient;
use super::failure::least_failure;
use super::monoid::{Monoid, Products};
use super::proof::Proof;
use super::rules::HeapRules;
use super::work::{LOOK_UPS_PER_STEP, LookUpCounter, Quota, Stop};
use crate::theory::Meter;

#[derive(Clone)]
pub(crate) struct Prover {
    quotient: Quotient,
    /// The quotient's proof, while it is fit to take in another heap.
    proof: Option<Proof>,
    /// The next guess to try, while the quotient grows.
    guess: Option<Monoid>,
    quota: Quota,
    /// The limit that was reached. The prover stays stopped until the limit is raised.
    stop: Option<Stop>,
}

impl Prover {
    /// Knows heap 0.
    pub(crate) fn new() -> Self {
        let (monoid, products) = (Monoid::trivial(), Products::trivial());
        let quotient = Quotient { monoid, products, growth: Vec::new(), period: None };
        Self { quotient, proof: None, guess: None, quota: Quota::DEFAULT, stop: None }
    }

    pub(crate) const fn quotient(&self) -> &Quotient {
        &self.quotient
    }

    pub(crate) const fn look_ups(&self) -> u64 {
        self.quota.look_ups
    }

    pub(crate) const fn is_stopped(&self) -> bool {
        self.stop.is_some()
    }

    pub(crate) fn set_max_look_ups(&mut self, max_look_ups: u64) {
        self.stop.take_if(|stop| *stop == Stop::LookUps && max_look_ups > self.quota.max_look_ups);
        self.quota.max_look_ups = max_look_ups;
    }

    pub(crate) fn set_max_order(&mut self, max_order: usize) {
        let max_order = max_order.try_into().unwrap_or(u16::MAX);
        self.stop.take_if(|stop| *stop == Stop::Order && max_order > self.quota.max_order);
        self.quota.max_order = max_order;
    }

    /// Ends the work. The caller has proved that the first `heaps` heaps show the whole quotient,
    /// and that each later heap n has the element of heap n − `period`.
    pub(crate) fn close(&mut self, heaps: usize, period: usize) {
        self.quotient.monoid.of_heap.truncate(heaps);
        self.quotient.period = Some(period);
        (self.proof, self.guess, self.stop) = (None, None, None);
    }

    /// Settles the next heap, or tries one guess at its quotient. An error leaves the quotient as
    /// it was.
    pub(crate) fn advance(
        &mut self,
        rules: &impl HeapRules,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        self.stop.map_or(Ok(()), Err)?;
        let (before, is_guessing) = (self.look_ups(), self.guess.is_some());
        // A stop within a guess loses that guess. One within a proof would lose the whole proof.
        meter.start(&before);
        let work = &mut LookUpCounter::new(
            self.quota,
            if is_guessing { *meter } else { Meter::UNWATCHED },
        );
        let result = if is_guessing {
            self.try_guess(rules, work)
        } else {
            self.try_old_elements(rules, work)
        };
        if result != Err(Stop::Break) {
            self.quota = work.quota;
        }
        // Memory may be there next time.
        self.stop = result.err().filter(|stop| matches!(stop, Stop::LookUps | Stop::Order));
        if is_guessing {
            *meter = work.meter;
            return result;
        }
        result?;
        meter.spend((self.look_ups() - before) / LOOK_UPS_PER_STEP).map_err(|_| Stop::Break)
    }

    fn try_old_elements(
        &mut self,
        rules: &impl HeapRules,
        work: &mut LookUpCounter,
    ) -> Result<(), Stop> {
        let Quotient { monoid, products, .. } = &mut self.quotient;
        let mut proof = match self.proof.take() {
            Some(proof) => proof,
            None => Proof::of(rules, (monoid, products), work)?.expect("it has passed before"),
        };
        monoid.of_heap.try_reserve(1).map_err(|_| Stop::Memory)?;
        if let Some(element) = proof.extend(rules, (monoid, products), work)? {
            monoid.of_heap.push(element as u32);
            self.proof = Some(proof);
        } else {
            self.guess = Some(monoid.with_new_heap(work)?);
        }
        Ok(())
    }

    /// Each guess is right up to and including the least position that the last guess got wrong.
    fn try_guess(&mut self, rules: &impl HeapRules, work: &mut LookUpCounter) -> Result<(), Stop> {
        let Some(guess) = &mut self.guess else { return Ok(()) };
        guess.mark(rules, work)?;
        let monoid = guess.reduced(work)?;
        work.check_order(monoid.order())?;
        if let Some(position) = least_failure(rules, &monoid, work)? {
            *guess = monoid.isolating(&position, work)?;
            return Ok(());
        }
        let products = Products::of(&monoid, work)?;
        let proof = Proof::of(rules, (&monoid, &products), work)?;
        self.proof = Some(proof.expect("a monoid with no least failure has no failure"));
        self.quotient.growth.push((monoid.of_heap.len() as u64 - 1, monoid.order()));
        (self.quotient.monoid, self.quotient.products, self.guess) = (monoid, products, None);
        Ok(())
    }
}
