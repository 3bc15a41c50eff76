//! The Grundy values of a subtraction game.
//!
//! While the values are small, each is kept as a set with one bit. A heap's options are then the
//! union of some earlier sets, and one take serves a block of heaps with a few vector operations.

use alloc::vec;
use alloc::vec::Vec;

use num_traits::PrimInt;

use crate::games::LimitError;
use crate::games::table::{Values, repetition, reserve};

const BLOCK: usize = 32;
/// A period within this many heaps is found whatever the limit. Past it, the limit must fit.
const EARLY: usize = 1 << 20;

/// The values up to `limit`, or until a period is proved. `takes` ascend from at least 1.
pub(super) fn tabulate(
    takes: &[u64],
    is_finite: bool,
    limit: u64,
) -> Result<Values<u32>, LimitError> {
    let wanted = usize::try_from(limit).map_or(usize::MAX, |limit| limit.saturating_add(1));
    let takes: Vec<usize> =
        takes.iter().map(|&take| take.try_into().unwrap_or(usize::MAX)).collect();
    let reach = takes.last().copied().unwrap_or(1);
    let mut table = Values { known: vec![0], period: None };
    while table.period.is_none() && table.known.len() < wanted {
        // No period shows before the largest take has been played.
        let end = table.known.len().max(reach).saturating_mul(2).min(wanted);
        reserve(&mut table.known, if end > EARLY { limit } else { end as u64 - 1 })?;
        extend(&mut table.known, &takes, end).ok_or(LimitError::OutOfMemory { limit })?;
        table.period = if is_finite { repetition(&table.known, reach) } else { None };
    }
    table.known.shrink_to_fit();
    Ok(table)
}

/// Extends the values to `end` heaps with the narrowest sets that hold them. It fails only for
/// want of memory.
fn extend(values: &mut Vec<u32>, takes: &[usize], end: usize) -> Option<()> {
    let takes = &takes[..takes.partition_point(|&take| take < end)];
    let mut largest = values.iter().copied().max().unwrap_or(0);
    while values.len() < end {
        match largest {
            0..8 => extend_by_sets::<u8>(values, takes, end)?,
            8..16 => extend_by_sets::<u16>(values, takes, end)?,
            16..32 => extend_by_sets::<u32>(values, takes, end)?,
            32..64 => extend_by_sets::<u64>(values, takes, end)?,
            64..128 => extend_by_sets::<u128>(values, takes, end)?,
            _ => extend_by_marks(values, takes, end),
        }
        largest = largest.max(values[values.len() - 1]);
    }
    Some(())
}

/// Stops early after the first value that has no bit in `Set`.
fn extend_by_sets<Set: PrimInt>(values: &mut Vec<u32>, takes: &[usize], end: usize) -> Option<()> {
    // A block of empty sets stands for the heaps below 0.
    let mut sets: Vec<Set> = Vec::new();
    sets.try_reserve_exact(BLOCK + end).ok()?;
    sets.resize(BLOCK, Set::zero());
    sets.extend(values.iter().map(|&value| Set::one() << value as usize));
    let (near, far) = takes.split_at(takes.partition_point(|&take| take < BLOCK));
    while values.len() < end {
        let (start, mut options) = (sets.len(), [Set::zero(); BLOCK]);
        for take in far.iter().take_while(|&&take| take <= start) {
            for (options, &set) in options.iter_mut().zip(&sets[start - take..][..BLOCK]) {
                *options = *options | set;
            }
        }
        for &far_options in options.iter().take(end - values.len()) {
            let options = near.iter().fold(far_options, |all, take| all | sets[sets.len() - take]);
            let value = (!options).trailing_zeros();
            values.push(value);
            if options == !Set::zero() {
                return Some(());
            }
            sets.push(Set::one() << value as usize);
        }
    }
    Some(())
}

/// The plain mex, for values of any size.
fn extend_by_marks(values: &mut Vec<u32>, takes: &[usize], end: usize) {
    let mut option_of = vec![0; takes.len() + 1];
    for heap in values.len()..end {
        for take in takes.iter().take_while(|&&take| take <= heap) {
            option_of[values[heap - take] as usize] = heap;
        }
        values.push(option_of.iter().take_while(|&&marked| marked == heap).count() as u32);
    }
}
