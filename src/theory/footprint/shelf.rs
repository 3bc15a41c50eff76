//! What the positions of a store own together.

use alloc::borrow::ToOwned;
use alloc::vec::Vec;
use core::borrow::Borrow;
use core::iter;
use core::mem::{needs_drop, replace};

use super::gauge::{Gauge, SAMPLE, growth};
use super::scale::Scale;
use crate::theory::reach::successor;
use crate::theory::{Internal, Owned, Rules};

/// What a hash hides is counted in sixteenths of what it shows.
const WHOLE: u64 = 16;
/// How often a sample is measured.
const TRIALS: usize = 6;

#[derive(Clone, Default)]
pub(crate) struct Shelf {
    /// Where the slices of the last position lie. A slice that lies there again is shared.
    addresses: Vec<usize>,
    /// For each `WHOLE` bytes that a hash shows, how many more a position was found to own.
    hidden: u64,
    count: u64,
    bytes: u64,
    gauge: Gauge,
}

impl Shelf {
    /// What its positions own.
    pub(crate) const fn bytes(&self) -> u64 {
        self.bytes
    }

    /// What a position would add to that. The position before it must still exist.
    #[inline]
    pub(crate) fn weigh<R: Rules + ?Sized>(&mut self, rules: &R, position: &Owned<R>) -> u64 {
        rules.owned_bytes(position.borrow()).unwrap_or_else(|| {
            self.hashed::<R>(position).saturating_mul(WHOLE + self.hidden) / WHOLE
        })
    }

    /// How much of such a weight the hash does not show.
    #[inline]
    pub(crate) const fn unhashed(&self, weight: u64) -> u64 {
        if self.hidden == 0 { 0 } else { weight - weight / (WHOLE + self.hidden) * WHOLE }
    }

    /// Takes in a position of this weight. Now and then it finds that its positions own more than
    /// they were weighed at, and gives those bytes.
    #[inline]
    pub(crate) fn put<R: Rules + ?Sized>(
        &mut self,
        rules: &R,
        position: &Owned<R>,
        weight: u64,
    ) -> u64 {
        (self.count, self.bytes) = (self.count + 1, self.bytes.saturating_add(weight));
        let may_hide = needs_drop::<Owned<R>>() && rules.owned_bytes(position.borrow()).is_none();
        if may_hide && self.gauge.has_grown(self.count, self.bytes) {
            self.correct(rules, position.borrow())
        } else {
            0
        }
    }

    /// Holds just these positions from now on.
    pub(crate) fn keep<'a, R: Rules<Position: 'a> + ?Sized>(
        &mut self,
        rules: &R,
        positions: impl Iterator<Item = &'a Owned<R>>,
    ) {
        (self.count, self.bytes) = (0, 0);
        for position in positions {
            let weight = self.weigh(rules, position);
            (self.count, self.bytes) = (self.count + 1, self.bytes.saturating_add(weight));
        }
    }

    #[inline]
    fn hashed<R: Rules + ?Sized>(&mut self, position: &Owned<R>) -> u64 {
        if !needs_drop::<Owned<R>>() {
            return 0;
        }
        let mut slices = 0;
        let bytes = Scale::weigh(position, |address| {
            slices += 1;
            self.addresses.resize(self.addresses.len().max(slices), 0);
            replace(&mut self.addresses[slices - 1], address) == address
        });
        bytes - size_of::<Owned<R>>() as u64
    }

    /// The process may have grown by the work of other threads, or by a cache in the rules. So this
    /// makes a sample of positions, and sees how much the process grows by those alone.
    #[cold]
    fn correct<R: Rules + ?Sized>(&mut self, rules: &R, position: &R::Position) -> u64 {
        let size = size_of::<Owned<R>>() as u64;
        let (most, mut samples) = ((self.count / 4).min(SAMPLE / size.max(1) + 1), Vec::new());
        // A burst of another thread can spoil a trial, so the least counts.
        let mut hidden = u64::MAX;
        for _ in 0..TRIALS {
            let (mut options, mut hashed) = (options(rules, position), 0);
            let mut sample = Vec::with_capacity(most as usize);
            let grown = growth(most, &mut |is_kept| {
                let option = options.next().expect("the list is endless");
                let weight = self.hashed::<R>(&option);
                if is_kept {
                    sample.push(option);
                    hashed += weight;
                }
                weight + size
            });
            let owned = grown.saturating_sub(size * sample.len() as u64);
            // If it were freed, the next trial would use its memory, and see no growth.
            samples.push(sample);
            hidden = hidden.min(owned.saturating_sub(hashed) * WHOLE / hashed.max(1));
            if hidden <= self.hidden {
                return 0;
            }
        }
        let more = (self.bytes / (WHOLE + self.hidden)).saturating_mul(hidden - self.hidden);
        (self.hidden, self.bytes) = (hidden, self.bytes.saturating_add(more));
        more
    }
}

/// Copies of a position and of its options, made anew again and again. A copy alone would share
/// what lies behind an `Rc`, where each option may have its own.
fn options<R: Rules + ?Sized>(rules: &R, position: &R::Position) -> impl Iterator<Item = Owned<R>> {
    let round = move || {
        let moves = rules.check_position(position).map(|()| rules.capped_moves(position, Internal));
        let moves = moves.into_iter().flatten();
        let fitting = moves.take_while(move |mv| rules.check_fit(position, mv, Internal).is_ok());
        // A store keeps a clone, which has no spare capacity.
        let mut options = fitting.map(move |mv| successor(rules, position, &mv).clone());
        let first = options.next().unwrap_or_else(|| position.to_owned());
        iter::once(first).chain(options)
    };
    iter::repeat_with(round).flatten()
}
