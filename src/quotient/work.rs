//! The limits of a proof. They count steps, so a result is the same on every machine.

use alloc::vec::Vec;

use crate::theory::{Meter, STRIDE};

pub(crate) const MAX_STEPS: u64 = 4_000_000_000;
/// So many steps of a proof take as long as one step of a meter.
pub(super) const STEPS_PER_MOVE: u64 = 32;

/// Why a heap was not settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    Work,
    Order,
    Memory,
    /// The meter stopped it.
    Break,
}

#[derive(Clone, Copy)]
pub(super) struct Allowance {
    /// Those spent. A step is about one look-up in a table.
    pub(super) steps: u64,
    pub(super) max_steps: u64,
    /// The most elements of a monoid that is put to the proof.
    pub(super) max_order: u16,
}

impl Allowance {
    pub(super) const DEFAULT: Self = Self { steps: 0, max_steps: MAX_STEPS, max_order: 5000 };
}

/// The allowance, while a proof spends it.
pub(super) struct Work<'a> {
    pub(super) allowance: Allowance,
    pub(super) meter: Meter<'a>,
    /// The steps that the meter has heard of, and those at which it next does.
    metered: u64,
    alarm: u64,
}

impl<'a> Work<'a> {
    pub(super) const fn new(allowance: Allowance, meter: Meter<'a>) -> Self {
        Self { allowance, meter, metered: allowance.steps, alarm: 0 }
    }

    #[inline]
    pub(super) fn spend(&mut self, steps: usize) -> Result<(), Stop> {
        self.allowance.steps = self.allowance.steps.saturating_add(steps as u64);
        if self.allowance.steps > self.alarm { self.ring() } else { Ok(()) }
    }

    #[cold]
    fn ring(&mut self) -> Result<(), Stop> {
        let Allowance { steps, max_steps, .. } = self.allowance;
        if steps > max_steps {
            return Err(Stop::Work);
        }
        let moves = (steps - self.metered) / STEPS_PER_MOVE;
        (self.metered, self.alarm) = (steps, steps.saturating_add(STRIDE * 8).min(max_steps));
        self.meter.risk(moves).map_err(|_| Stop::Break)
    }

    pub(super) fn check_order(&self, order: usize) -> Result<(), Stop> {
        if order > self.allowance.max_order.into() { Err(Stop::Order) } else { Ok(()) }
    }

    /// A guess takes memory for each element and generator, so a guess with very many generators
    /// must have fewer elements.
    pub(super) fn check_guess(&self, order: usize, generators: usize) -> Result<(), Stop> {
        if order > self.max_guess() / generators.div_ceil(128) { Err(Stop::Order) } else { Ok(()) }
    }

    /// The most memory for the pairs of one search. It holds every pair of elements, or half of the
    /// pairs if each has a trail.
    pub(super) fn max_pair_bytes(&self) -> u64 {
        6 * u64::from(self.allowance.max_order).pow(2)
    }

    /// The most elements of a guess, whose alike elements are not yet merged.
    pub(super) fn max_guess(&self) -> usize {
        16 * usize::from(self.allowance.max_order)
    }
}

/// A list that may be too long for the memory.
pub(super) fn filled<T: Clone>(length: usize, item: T) -> Result<Vec<T>, Stop> {
    let mut list = Vec::new();
    list.try_reserve_exact(length).map_err(|_| Stop::Memory)?;
    list.resize(length, item);
    Ok(list)
}

/// Adds to a list that may grow too long for the memory.
#[inline]
pub(super) fn push<T>(list: &mut Vec<T>, item: T) -> Result<(), Stop> {
    list.try_reserve(1).map_err(|_| Stop::Memory)?;
    list.push(item);
    Ok(())
}
