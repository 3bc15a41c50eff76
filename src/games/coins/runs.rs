//! The table of a game that turns runs of listed lengths.

use alloc::vec::Vec;
use core::fmt;

use super::turn::Turn;
use crate::games::shared::table::reserve;
use crate::games::{LimitError, RulesError};
use crate::size::{Amount, HeapSize};
use crate::theory::or_panic;

/// A list that is known to be no longer than this is read to its end.
const SHORT: usize = 1_000_000;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(in crate::games) struct Runs {
    /// Ascending, and none longer than the row.
    pub(in crate::games) lengths: Vec<u64>,
    /// For each place and for the end of the row, the xor of the values below it.
    sums: Vec<u32>,
}

impl Runs {
    pub(super) fn new(lengths: impl Iterator<Item = u64>, row: u64) -> Result<Self, RulesError> {
        let too_large =
            LimitError::OutOfMemory { limit: row.checked_sub(1).ok_or(RulesError::EmptyRow)? };
        // No value exceeds the number of lengths, so all fit 32 bits if the row does.
        let (mut sums, mut stamps) = (Vec::new(), Vec::new());
        if row > u32::MAX.into() || reserve(&mut sums, row).is_err() {
            return Err(too_large.into());
        }
        let lengths = read(lengths, row, &too_large)?;
        reserve(&mut stamps, lengths.len() as u64).map_err(|_| too_large)?;
        // A value is seen if its stamp is the current place, so that nothing is cleared.
        stamps.resize(lengths.len() + 1, u32::MAX);
        sums.push(0u32);
        for place in 0..row as usize {
            for &length in lengths.iter().take_while(|&&length| length as usize <= place + 1) {
                let others = sums[place] ^ sums[place + 1 - length as usize];
                if let Some(stamp) = stamps.get_mut(others as usize) {
                    *stamp = place as u32;
                }
            }
            let value = stamps.iter().take_while(|&&stamp| stamp == place as u32).count();
            sums.push(sums[place] ^ value as u32);
        }
        Ok(Self { lengths, sums })
    }

    pub(in crate::games) fn row(&self) -> u64 {
        self.sums.len() as u64 - 1
    }

    pub(super) fn index<N: HeapSize>(&self, place: &N) -> Result<usize, LimitError> {
        let index = place.cast().filter(|&index: &usize| index < self.sums.len() - 1);
        index.ok_or_else(|| LimitError::PastRow { place: Amount::of(place), row: self.row() })
    }

    pub(super) fn value<N: HeapSize>(&self, place: &N) -> u32 {
        let index = or_panic(self.index(place));
        self.sums[index] ^ self.sums[index + 1]
    }

    pub(super) fn largest_up_to<N: HeapSize>(&self, last: &N) -> u32 {
        (0..=or_panic(self.index(last))).map(|place| self.value(&place)).fold(0, u32::max)
    }

    /// The runs that end at `head`, if the xor of their values is `wanted`.
    pub(super) fn turns<N: HeapSize>(
        &self,
        head: N,
        wanted: impl Fn(u32) -> bool,
    ) -> impl Iterator<Item = Turn<N>> {
        let end = or_panic(self.index(&head)) + 1;
        self.lengths
            .iter()
            .map_while(move |&length| end.checked_sub(length as usize))
            .filter(move |&first| wanted(self.sums[first] ^ self.sums[end]))
            .map(move |first| {
                Turn::run(N::from_u128(first as u128).expect("it is below the head"), head.clone())
            })
    }
}

/// The lengths that fit the row, in ascending order.
fn read(
    lengths: impl Iterator<Item = u64>,
    row: u64,
    too_large: &LimitError,
) -> Result<Vec<u64>, RulesError> {
    let is_short = lengths.size_hint().1.is_some_and(|count| count <= SHORT);
    let mut kept = Vec::new();
    for length in lengths {
        match kept.last() {
            _ if length == 0 => return Err(RulesError::ZeroTake),
            Some(&previous) if !is_short && length <= previous => {
                return Err(RulesError::NotAscending { previous, take: length });
            }
            _ if length <= row => {
                kept.try_reserve(1).map_err(|_| too_large.clone())?;
                kept.push(length);
            }
            _ if is_short => {}
            _ => break,
        }
    }
    kept.sort_unstable();
    kept.dedup();
    Ok(kept)
}

impl fmt::Debug for Runs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} in a row of {}", self.lengths, self.row())
    }
}
