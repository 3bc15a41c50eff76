//! A low staircase as one number, which a search copies and compares at once.

use crate::theory::{MiserePlay, Rules};

/// Misère play, with so many bits for each step. The lowest step has the highest bits, so that
/// positions keep their order, by which the pruning search breaks ties.
#[derive(Clone)]
pub(crate) struct Packed {
    bits: usize,
}

impl Packed {
    pub(crate) fn new(height: usize) -> Self {
        Self { bits: (128 / height).min(32) }
    }

    /// Whether each step has room for all the tokens.
    pub(crate) fn holds(&self, height: usize, tokens: u32) -> bool {
        self.bits > 0 && self.bits * height <= 128 && u64::from(tokens) >> self.bits == 0
    }

    pub(crate) fn pack(&self, steps: &[u32]) -> u128 {
        steps.iter().rfold(0, |above, &tokens| above >> self.bits | self.lowest(tokens.into()))
    }

    /// So many tokens on the lowest step.
    #[inline]
    fn lowest(&self, tokens: u64) -> u128 {
        u128::from(tokens) << (128 - self.bits)
    }
}

impl Rules for Packed {
    type Position = u128;
    /// The tokens that leave a step, in that step's bits.
    type Move = u128;
    type Convention = MiserePlay;

    #[inline]
    fn moves(&self, &steps: &u128) -> impl Iterator<Item = u128> {
        let places = (0..128).step_by(self.bits).take_while(move |place| steps << place != 0);
        places.flat_map(move |place| {
            let (tokens, one) =
                ((steps << place >> (128 - self.bits)) as u64, self.lowest(1) >> place);
            (1..tokens + 1).map(move |count| u128::from(count) * one)
        })
    }

    #[inline]
    fn play_unchecked(&self, steps: &mut u128, tokens: &u128) {
        *steps = *steps - tokens + (tokens << self.bits);
    }
}
