//! The limits of a proof. They count look-ups in tables, so a result is the same on every machine.

use alloc::vec::Vec;

use crate::theory::{Meter, STRIDE};

pub(crate) const MAX_LOOK_UPS: u64 = 4_000_000_000;
/// This many look-ups take as long as one step of a `Meter`.
pub(super) const LOOK_UPS_PER_STEP: u64 = 32;

/// Why a heap was not settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    LookUps,
    Order,
    Memory,
    /// The meter stopped it.
    Break,
}

/// The limits of a prover, which outlast each call of it.
#[derive(Clone, Copy)]
pub(super) struct Quota {
    /// The look-ups spent so far.
    pub(super) look_ups: u64,
    pub(super) max_look_ups: u64,
    /// The most elements of a monoid that is put to the proof.
    pub(super) max_order: u16,
}

impl Quota {
    pub(super) const DEFAULT: Self =
        Self { look_ups: 0, max_look_ups: MAX_LOOK_UPS, max_order: 5000 };
}

/// Counts the look-ups of one call against the quota, and reports them to a meter as steps.
pub(super) struct LookUpCounter<'a> {
    pub(super) quota: Quota,
    pub(super) meter: Meter<'a>,
    /// The look-ups already reported to the meter.
    metered: u64,
    /// Past this many look-ups, the limit is checked and the meter is told again.
    alarm: u64,
}

impl<'a> LookUpCounter<'a> {
    pub(super) const fn new(quota: Quota, meter: Meter<'a>) -> Self {
        Self { quota, meter, metered: quota.look_ups, alarm: 0 }
    }

    #[inline]
    pub(super) fn spend(&mut self, look_ups: usize) -> Result<(), Stop> {
        self.quota.look_ups = self.quota.look_ups.saturating_add(look_ups as u64);
        if self.quota.look_ups > self.alarm { self.ring() } else { Ok(()) }
    }

    #[cold]
    fn ring(&mut self) -> Result<(), Stop> {
        let Quota { look_ups, max_look_ups, .. } = self.quota;
        if look_ups > max_look_ups {
            return Err(Stop::LookUps);
        }
        let steps = (look_ups - self.metered) / LOOK_UPS_PER_STEP;
        (self.metered, self.alarm) =
            (look_ups, look_ups.saturating_add(STRIDE * 8).min(max_look_ups));
        self.meter.risk(steps).map_err(|_| Stop::Break)
    }

    pub(super) fn check_order(&self, order: usize) -> Result<(), Stop> {
        if order > self.quota.max_order.into() { Err(Stop::Order) } else { Ok(()) }
    }

    /// A guess takes memory for each element and generator, so a guess with very many generators
    /// must have fewer elements.
    pub(super) fn check_guess(&self, order: usize, generators: usize) -> Result<(), Stop> {
        if order > self.max_guess() / generators.div_ceil(128) { Err(Stop::Order) } else { Ok(()) }
    }

    /// The most memory for the pairs of one search. It holds every pair of elements, or half of the
    /// pairs if each has a trail.
    pub(super) fn max_pair_bytes(&self) -> u64 {
        6 * u64::from(self.quota.max_order).pow(2)
    }

    /// The most elements of a guess, whose alike elements are not yet merged.
    pub(super) fn max_guess(&self) -> usize {
        16 * usize::from(self.quota.max_order)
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
