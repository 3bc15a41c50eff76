//! Which positions within a limit have which values, for the lists and counts of sums.

use alloc::vec::Vec;

use num_bigint::BigUint;

use super::{LinearValues, Source};
use crate::automaton::{DigitFunction, big};
use crate::linear::lists::fitted;
use crate::size::{Arith, HeapSize, roomy};
use crate::theory::census::tally_each;
use crate::theory::count::Tally;
use crate::theory::fallible::optional;
use crate::theory::{
    Allowance, Census, Checked, Game, Internal, LimitError, Scanned, Window, fallible,
};

/// If no value is above this, the positions of each value are counted on the automaton.
const MAX_COUNTED: u16 = 4096;
/// If at most this many values are wanted, only their positions are listed.
const MAX_LISTED: usize = 256;
/// With a value above `MAX_COUNTED` the positions are counted one by one, and may be this many.
const MAX_SCANNED: u32 = 1 << 22;
/// The steps that it costs to list one position and drop it.
const ITEM: u64 = 400;

impl<N: HeapSize> Census<[N], N::Roomier> for &LinearValues<N> {
    fn bound(self, limit: &[N]) -> Option<N::Roomier> {
        self.check_query(limit, Internal).ok()?;
        match &self.source {
            Source::Digits(values, _) => values.largest(&big(limit)).cast(),
            Source::Maximum(game) => Some(roomy(&game.max_take(&limit[0]))),
        }
    }

    fn positions_in(
        self,
        limit: &[N],
        window: Window<N::Roomier>,
    ) -> impl Iterator<Item = Checked<(Vec<N>, N::Roomier)>> {
        let list = |()| {
            let (by_digits, by_theorem) = match &self.source {
                Source::Digits(values, _) => (Some(positions_in(values, limit, window)), None),
                Source::Maximum(game) => {
                    (None, window.narrow().map(|window| game.positions_in(&limit[0], window)))
                }
            };
            let widened =
                |found: Checked<(N, N)>| found.map(|(heap, value)| ([heap].into(), roomy(&value)));
            optional(by_digits).chain(optional(by_theorem).map(widened))
        };
        fallible::flatten(self.check_query(limit, Internal).map(list).map_err(Into::into))
    }

    fn tallies(self, limits: &[&[N]]) -> Checked<Vec<Tally>> {
        limits.iter().try_for_each(|limit| self.check_query(limit, Internal))?;
        let values = match &self.source {
            Source::Digits(values, _) => values,
            Source::Maximum(game) => {
                return game.tallies(&Vec::from_iter(limits.iter().map(|limit| &limit[0])));
            }
        };
        let mut allowance = Allowance::FULL;
        tally_each(limits, |limit| {
            let heaps = big(limit);
            if let Some(largest) =
                values.largest(&heaps).cast::<u16>().filter(|&most| most <= MAX_COUNTED)
            {
                let bits = heaps.iter().map(BigUint::bits).fold(1, u64::max);
                allowance
                    .spend((u64::from(largest) + 2) * bits * (1 + values.size() as u64 / 256))?;
                return Ok(Tally::of_counts(
                    (0..=largest).map(|value| (value, values.count(&value.into(), &heaps))),
                ));
            }
            let cells = heaps.iter().map(|last| last + 1u8).product::<BigUint>().cast::<u32>();
            allowance.spend(
                u64::from(
                    cells
                        .filter(|&cells| cells <= MAX_SCANNED)
                        .ok_or(LimitError::TooHardToCount)?,
                ) * 16,
            )?;
            Ok(Scanned { game: self, largest: None }.tallies(&[limit])?.swap_remove(0))
        })
    }
}

/// A window of many values gets all positions whose values are not above it, and those outside it are dropped.
fn positions_in<N: HeapSize>(
    values: &DigitFunction,
    limit: &[N],
    window: Window<N::Roomier>,
) -> impl Iterator<Item = Checked<(Vec<N>, N::Roomier)>> {
    let limit = big(limit);
    let last = Window::largest_xor(Some(window.center.clone()), window.radius.clone());
    let largest = values.largest(&limit).cast().expect("a value fits the roomier width");
    let wanted = window.clone().values(largest).take(MAX_LISTED + 1);
    let wanted = Vec::from_iter(wanted.map(|value| value.as_big().into_owned()));
    let members = match wanted.len() {
        ..=MAX_LISTED => values.members(&wanted, &limit),
        _ => values.members_up_to(last.as_ref().map(Arith::as_big).as_deref(), &limit),
    };
    let mut allowance = Allowance::FULL;
    fallible::filter_map(Ok(members), move |heaps| {
        let heaps = fitted::<N>(heaps)?;
        let value = values.value(&heaps);
        if !window.holds(&value) {
            return Ok(allowance.spend(ITEM).map(|()| None)?);
        }
        allowance = Allowance::FULL;
        Ok(Some((heaps, value)))
    })
}
