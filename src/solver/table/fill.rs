//! Solves the positions of a box in order, each from those below it.

use alloc::vec;
use alloc::vec::Vec;

use super::grid::{Grid, within};
use super::{TableError, TablePosition};
use crate::theory::reach::successor;
use crate::theory::{Internal, Rules, bits};

/// The Grundy value at each place, in the narrowest type that holds them all.
#[derive(Clone)]
pub(super) enum Values {
    Narrow(Vec<u8>),
    Wide(Vec<u32>),
}

/// The values, and the largest of them. The set of a position's options is one word while all values are below 64,
/// then a mark for each byte, and then a list that grows.
pub(super) fn values<P: TablePosition, R: Rules<Position = P>>(
    rules: &R,
    grid: Grid<P>,
) -> Result<(Values, u32), TableError<P>> {
    let (mut narrow, mut positions) = (Vec::<u8>::new(), within(&grid.limit));
    narrow.try_reserve_exact(grid.size).map_err(|_| grid.out_of_memory())?;
    for position in &mut positions {
        let (below, mut options) = (&narrow[..], 0u64);
        each_option(rules, grid, position, |option| {
            below.get(option).map(|&value| options |= 1 << value).is_some()
        })?;
        // Where the values repeat, the processor predicts this loop, and need not wait for the loads.
        let mex = (0..64).find(|value| options >> value & 1 == 0);
        narrow.push(mex.unwrap_or(64));
        if mex.is_none() {
            break;
        }
    }
    for position in &mut positions {
        let mex = narrow_mex(rules, grid, position, &narrow)?;
        narrow.push(mex);
        if mex == u8::MAX {
            return wide_values(rules, grid, positions, narrow);
        }
    }
    let largest = narrow.iter().copied().max().unwrap_or(0);
    Ok((Values::Narrow(narrow), largest.into()))
}

/// The value of `from`, where all values below it are less than 255. In a function of its own, the loop has all the
/// registers, however the compiler splits the program.
#[inline(never)]
fn narrow_mex<P: TablePosition, R: Rules<Position = P>>(
    rules: &R,
    grid: Grid<P>,
    from: P,
    below: &[u8],
) -> Result<u8, TableError<P>> {
    let seen = &mut [0u8; 256];
    each_option(rules, grid, from, {
        let seen = &mut *seen;
        move |option| below.get(option).map(|&value| seen[usize::from(value)] = u8::MAX).is_some()
    })?;
    // Sixteen marks are read as one number, whose lowest ones are the values that were seen.
    let runs =
        seen.as_chunks().0.iter().map(|&marks| u128::from_le_bytes(marks).trailing_ones() / 8);
    let (block, run) =
        (0..).zip(runs).find(|&(_, run)| run < 16).expect("no option has the value 255");
    Ok((16 * block + run) as u8)
}

/// Goes on with the `positions` that follow the first of value 255.
fn wide_values<P: TablePosition, R: Rules<Position = P>>(
    rules: &R,
    grid: Grid<P>,
    positions: impl Iterator<Item = P>,
    narrow: Vec<u8>,
) -> Result<(Values, u32), TableError<P>> {
    let mut values = Vec::new();
    values.try_reserve_exact(grid.size).map_err(|_| grid.out_of_memory())?;
    values.extend(narrow.into_iter().map(u32::from));
    // For each value, the stamp of the last position with an option of that value, so that nothing
    // is cleared until the stamps run out. The last entry is a value that no position has yet.
    let (mut seen, mut stamp) = (vec![0; 257], 0u32);
    for position in positions {
        stamp = stamp.checked_add(1).unwrap_or_else(|| {
            seen.fill(0);
            1
        });
        let (below, marks) = (&values[..], &mut seen[..]);
        each_option(rules, grid, position, move |option| {
            let mark = below.get(option).and_then(|&value| marks.get_mut(value as usize));
            mark.map(|mark| *mark = stamp).is_some()
        })?;
        // A whole block is compared at once, which saves a quarter of the time where values are large.
        let is_full = |block: &&[u32; 16]| block.iter().fold(0, |any, at| any | (at ^ stamp)) == 0;
        let full = 16 * seen.as_chunks().0.iter().take_while(is_full).count();
        let mex = full + seen[full..].iter().take_while(|&&mark| mark == stamp).count();
        if mex + 1 == seen.len() {
            seen.push(0);
        }
        values.push(u32::try_from(mex).expect("the value 2³² lies beyond 2⁶³ moves"));
    }
    Ok((Values::Wide(values), (seen.len() - 2) as u32))
}

/// The places that lose under misère play: those with a move, but with none to a loss.
pub(super) fn misere_losses<P: TablePosition, R: Rules<Position = P>>(
    rules: &R,
    grid: Grid<P>,
) -> Result<Vec<u64>, TableError<P>> {
    let mut losses = bits::empty(grid.size).ok_or_else(|| grid.out_of_memory())?;
    for (place, position) in within(&grid.limit).enumerate() {
        let (mut can_move, mut can_win) = (false, false);
        each_option(rules, grid, position, |option| {
            can_move = true;
            can_win = can_win || bits::has(&losses, option);
            option < place
        })?;
        if can_move && !can_win {
            bits::insert(&mut losses, place);
        }
    }
    Ok(losses)
}

/// Shows `accepts` the place of each option of `from`. It must accept just those below `from`.
///
/// Every move is checked, also after one that wins, so that no later query can meet one that leaves
/// the table. The loop neither panics nor builds an error, which keeps it small enough to be
/// inlined into the rules' iterator.
#[inline]
fn each_option<P: TablePosition, R: Rules<Position = P>>(
    rules: &R,
    grid: Grid<P>,
    from: P,
    mut accepts: impl FnMut(usize) -> bool,
) -> Result<(), TableError<P>> {
    rules.check_position(&from)?;
    let sound = rules.moves(&from).all(move |mv| {
        rules.check_fit(&from, &mv, Internal).is_ok()
            && matches!(grid.place(&successor(rules, &from, &mv)), Some(option) if accepts(option))
    });
    if sound { Ok(()) } else { Err(fault(rules, grid, from)) }
}

/// What is wrong with the first move that `each_option` refuses.
#[cold]
fn fault<P: TablePosition, R: Rules<Position = P>>(
    rules: &R,
    grid: Grid<P>,
    from: P,
) -> TableError<P> {
    let fault = rules.moves(&from).find_map(|mv| {
        if let Err(error) = rules.check_fit(&from, &mv, Internal) {
            return Some(error.into());
        }
        match successor(rules, &from, &mv) {
            to if to >= from => Some(TableError::NotDown { from, to }),
            to => grid.place(&to).is_none().then_some(TableError::LeavesBox { from, to }),
        }
    });
    fault.expect("the rules must list the same moves on every call")
}
