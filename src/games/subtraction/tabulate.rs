//! The Grundy values of a subtraction game.
//!
//! While the values are small, each is kept as a set with one bit. A heap's options are then the
//! union of some earlier sets, and one take serves a block of heaps with a few vector operations.

use alloc::vec;
use alloc::vec::Vec;

use num_traits::PrimInt;

use crate::games::LimitError;
use crate::games::shared::table::{Simd, Values, repetition, reserve};
use crate::theory::{Checked, STRIDE};

/// A take of at least this many serves a block of heaps at once, as their options are all known.
const BLOCK: usize = 32;
/// One of at least this many serves a longer run, which the processor can fetch ahead.
const RUN: usize = 1024;
/// How many of those runs it can follow at a time.
const STREAMS: usize = 8;
/// A period within this many heaps is found whatever the limit. Past it, the limit must fit.
const EARLY: usize = 1 << 20;

/// Is told the last heap done, and the steps that come before its next call. An error ends the work.
pub(super) type Report<'a> = &'a mut dyn FnMut(usize, u64) -> Checked<()>;

/// The values up to `limit`, or until a period is proved. `takes` ascend from at least 1.
pub(super) fn tabulate(
    takes: &[u64],
    is_finite: bool,
    limit: u64,
    simd: Simd,
) -> Result<Values<u32>, LimitError> {
    let mut table = Values::new(0);
    let result = go_on(&mut table, takes, is_finite, limit, simd, &mut |_, _| Ok(()));
    result.map(|()| table).map_err(|_| LimitError::OutOfMemory { limit })
}

/// The same from the end of a table. It fails for want of memory, or if `report` does.
pub(super) fn go_on(
    table: &mut Values<u32>,
    takes: &[u64],
    is_finite: bool,
    limit: u64,
    simd: Simd,
    report: Report,
) -> Checked<()> {
    let wanted = usize::try_from(limit).map_or(usize::MAX, |limit| limit.saturating_add(1));
    let takes: Vec<usize> =
        takes.iter().map(|&take| take.try_into().unwrap_or(usize::MAX)).collect();
    // No period shows before the largest take has been played.
    let reach = takes.last().copied().unwrap_or(1);
    while table.period.is_none() && table.known.len() < wanted {
        // The rounds end at the same heaps, wherever a stop has come between.
        let rounds = (table.known.len() / reach + 1).next_power_of_two().max(2);
        let end = reach.saturating_mul(rounds).min(wanted);
        reserve(&mut table.known, if end > EARLY { limit } else { end as u64 - 1 })?;
        simd.run(
            #[inline(always)]
            || extend(&mut table.known, &takes, end, report),
        )?;
        table.period = if is_finite { repetition(&table.known, reach) } else { None };
    }
    table.known.shrink_to_fit();
    Ok(())
}

/// Extends the values to `end` heaps with the narrowest sets that hold them.
#[inline(always)]
fn extend(values: &mut Vec<u32>, takes: &[usize], end: usize, report: Report) -> Checked<()> {
    let takes = &takes[..takes.partition_point(|&take| take < end)];
    let mut largest = values.iter().copied().max().unwrap_or(0);
    while values.len() < end {
        match largest {
            0..8 => extend_by_sets::<u8>(values, takes, end, report)?,
            8..16 => extend_by_sets::<u16>(values, takes, end, report)?,
            16..32 => extend_by_sets::<u32>(values, takes, end, report)?,
            32..64 => extend_by_sets::<u64>(values, takes, end, report)?,
            64..128 => extend_by_sets::<u128>(values, takes, end, report)?,
            _ => extend_by_marks(values, takes, end, report)?,
        }
        largest = largest.max(values[values.len() - 1]);
    }
    Ok(())
}

/// Stops early after the first value that has no bit in `Set`.
#[inline(always)]
fn extend_by_sets<Set: PrimInt>(
    values: &mut Vec<u32>,
    takes: &[usize],
    end: usize,
    report: Report,
) -> Checked<()> {
    let (near, others) = takes.split_at(takes.partition_point(|&take| take < BLOCK));
    let (middling, far) = others.split_at(others.partition_point(|&take| take < RUN));
    // Only the sets that a take can reach are kept, after a run of empty ones for the heaps below 0.
    let reach = RUN + takes.last().map_or(0, |&take| take);
    let mut sets: Vec<Set> = Vec::new();
    sets.try_reserve_exact((reach + reach / 4).min(end + RUN) + RUN)
        .map_err(|_| LimitError::OutOfMemory { limit: end as u64 - 1 })?;
    sets.resize(RUN, Set::zero());
    let recent = &values[values.len().saturating_sub(reach - RUN)..];
    sets.extend(recent.iter().map(|&value| Set::one() << value as usize));
    while values.len() < end {
        report(
            values.len() - 1,
            (64 + 2 * takes.len() * size_of::<Set>()).min(STRIDE as usize - 1) as u64,
        )?;
        if sets.len() + RUN > sets.capacity() {
            sets.drain(..sets.len() - reach);
        }
        let mut run = [Set::zero(); RUN];
        for takes in far[..far.partition_point(|&take| take <= sets.len())].chunks(STREAMS) {
            for (index, block) in run.as_chunks_mut().0.iter_mut().enumerate() {
                add_options(block, &sets, sets.len() + index * BLOCK, takes);
            }
        }
        for block in run.as_chunks_mut().0 {
            add_options(block, &sets, sets.len(), middling);
            for &options in block.iter().take(end - values.len()) {
                let options = near.iter().fold(options, |all, take| all | sets[sets.len() - take]);
                let value = (!options).trailing_zeros();
                values.push(value);
                if options == !Set::zero() {
                    return Ok(());
                }
                sets.push(Set::one() << value as usize);
            }
        }
    }
    Ok(())
}

/// Adds what these takes leave to the options of the heaps from `sets[start]` on.
#[inline(always)]
fn add_options<Set: PrimInt>(
    block: &mut [Set; BLOCK],
    sets: &[Set],
    start: usize,
    takes: &[usize],
) {
    let mut options = *block;
    for take in takes {
        for (options, &set) in options.iter_mut().zip(&sets[start - take..][..BLOCK]) {
            *options = *options | set;
        }
    }
    *block = options;
}

/// The plain mex, for values of any size.
#[inline(never)]
fn extend_by_marks(
    values: &mut Vec<u32>,
    takes: &[usize],
    end: usize,
    report: Report,
) -> Checked<()> {
    let mut option_of = vec![0; takes.len() + 1];
    for heap in values.len()..end {
        report(heap - 1, (takes.len() as u64 / 64).min(STRIDE - 1))?;
        for take in takes.iter().take_while(|&&take| take <= heap) {
            option_of[values[heap - take] as usize] = heap;
        }
        values.push(option_of.iter().take_while(|&&marked| marked == heap).count() as u32);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_paths_match_the_plain_mex_at_every_width_and_distance() {
        let mut random = fastrand::Rng::with_seed(1729);
        let mut widths = [false; 6];
        for (count, reach) in [3, 12, 40, 120, 400, 1200].into_iter().zip([9000, 3000].repeat(3)) {
            let mut takes = Vec::from_iter((0..count).map(|_| random.u64(1..reach)));
            takes.extend([BLOCK, RUN].map(|size| size as u64 - count % 3));
            takes.sort_unstable();
            let mut plain: Vec<u32> = Vec::new();
            for heap in 0..=20_000 {
                let mut seen = vec![false; takes.len() + 1];
                for left in takes.iter().filter_map(|&take| u64::checked_sub(heap, take)) {
                    seen[plain[left as usize] as usize] = true;
                }
                plain.push(seen.iter().position(|&seen| !seen).unwrap() as u32);
            }
            for simd in [Simd::PORTABLE, Simd::detect()] {
                let table = tabulate(&takes, false, 20_000, simd).unwrap();
                assert!(table.known == plain, "{count} takes with {simd:?}");
            }
            plain
                .iter()
                .for_each(|value| widths[(value.max(&4).ilog2() as usize - 2).min(5)] = true);
        }
        assert_eq!(widths, [true; 6]);
    }
}
