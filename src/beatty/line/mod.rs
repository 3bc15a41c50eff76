//! nα + β rounded to a whole number, by the cheapest exact means.

mod exact;
mod fixed;
mod floor_sum;
mod ramp;
mod word;

use alloc::boxed::Box;
use core::ops::Range;

use num_bigint::{BigInt, BigUint};
use num_traits::ToPrimitive;

pub(super) use self::exact::{ExactLine, Rounding};
use self::fixed::Long;
pub(super) use self::fixed::{Fixed, Outside, Short};
pub(super) use self::floor_sum::Region;
pub(super) use self::ramp::Ramp;
pub(super) use self::word::WordLine;
use crate::size::{Arith, Digits, HeapSize};

/// A line with a positive slope.
#[derive(Clone, Debug)]
pub(super) struct Line {
    full: Full,
    pub(super) short: Short,
    /// Indices whose values fit `u64`, so that `short` gives the whole of them.
    pub(super) short_indices: Range<u64>,
}

/// The line in full, for what the short one cannot answer.
#[derive(Clone, Debug)]
enum Full {
    Words(WordLine),
    Surds(Box<ExactLine>, Long),
}

impl Line {
    pub(super) fn of_words(line: WordLine) -> Self {
        let reaching = |value| u64::try_from(line.reaching(value)).unwrap_or(u64::MAX);
        Self {
            full: Full::Words(line),
            short: line.short(),
            short_indices: reaching(0)..reaching(1 << 64),
        }
    }

    pub(super) fn of_surds(line: ExactLine) -> Self {
        let scaled = line.scaled(128);
        // The first index whose value is at least `value`.
        let reaching = |value: u128| {
            let distance = (BigInt::from(value) << scaled.shift) - &scaled.offset;
            let index = num_integer::Integer::div_ceil(&distance, &scaled.slope);
            index.max(BigInt::ZERO).to_u64().unwrap_or(u64::MAX)
        };
        Self {
            short: Short::new(&scaled, line.gap_bits(128) <= 62),
            short_indices: reaching(0)..reaching(1 << 64),
            full: Full::Surds(Box::new(line), Long::new(&scaled)),
        }
    }

    #[inline]
    pub(super) fn at<N: HeapSize>(&self, n: &N) -> Result<N, Outside> {
        if let Digits::Word(n) = n.digits()
            && self.short_indices.contains(&n)
            && let Some(floor) = self.short.floor(self.short.height(n))
        {
            return floor.cast().ok_or(Outside::TooLarge);
        }
        self.slowly_at(n.clone())
    }

    #[inline(never)]
    fn slowly_at<N: HeapSize>(&self, n: N) -> Result<N, Outside> {
        let floor = n.as_u128().map(|n| match &self.full {
            Full::Words(line) => line.floor(n),
            Full::Surds(_, long) => long.floor(n),
        });
        match floor {
            Some(Ok(floor)) => floor.cast().ok_or(Outside::TooLarge),
            Some(Err(outside)) if N::WIDTH.is_some() => Err(outside),
            _ => fit(self.exactly_at(&n.as_big())),
        }
    }

    pub(super) fn exactly_at(&self, n: &BigUint) -> BigInt {
        match &self.full {
            Full::Words(line) => line.ramp().at(n),
            Full::Surds(line, _) => line.at(&n.clone().into()),
        }
    }

    /// A rational line with this line's values for every n < 2^`index_bits`.
    pub(super) fn ramp(&self, index_bits: u64) -> Ramp {
        match &self.full {
            Full::Words(line) => line.ramp(),
            Full::Surds(line, _) => line.ramp(index_bits),
        }
    }

    /// The sum of the values at 1 to `n`.
    pub(super) fn sum<N: HeapSize>(&self, n: &N) -> Result<N, Outside> {
        if let (Full::Words(line), Digits::Word(n)) = (&self.full, n.digits())
            && let Some(sum) = line.sum(n)
        {
            let sum = u128::try_from(sum).map_err(|_| Outside::Negative)?;
            return sum.cast().ok_or(Outside::TooLarge);
        }
        fit(self.ramp(n.bit_len()).sum(&n.as_big()))
    }
}

pub(super) fn fit<N: HeapSize>(value: BigInt) -> Result<N, Outside> {
    N::from_big(value.try_into().map_err(|_| Outside::Negative)?).ok_or(Outside::TooLarge)
}
