//! Solves the positions of a box in order, each from those below it.

use alloc::vec;
use alloc::vec::Vec;

use super::grid::{Grid, within};
use super::{TableError, TablePosition};
use crate::theory::reach::successor;
use crate::theory::{Internal, Rules, bits};

/// The Grundy value at each place, and the largest of them.
pub(super) fn values<P: TablePosition, R: Rules<Position = P>>(
    rules: &R,
    grid: Grid<P>,
) -> Result<(Vec<u32>, u32), TableError<P>> {
    let mut values: Vec<u32> = Vec::new();
    values.try_reserve_exact(grid.size).map_err(|_| grid.out_of_memory())?;
    // While all values are below 64, one word holds the set of the options' values.
    let mut positions = within(&grid.limit).enumerate();
    for (place, position) in &mut positions {
        let (below, mut options) = (&values[..place], 0u64);
        each_option(rules, grid, position, |option| {
            below.get(option).map(|&value| options |= 1 << value).is_some()
        })?;
        // Where the values repeat, the processor predicts this loop, and need not wait for the loads.
        let mex = (0..u64::BITS).find(|value| options >> value & 1 == 0);
        values.push(mex.unwrap_or(u64::BITS));
        if mex.is_none() {
            break;
        }
    }
    let largest = values.iter().copied().max().unwrap_or(0);
    // For each value, the stamp of the last position with an option of that value, so that nothing
    // is cleared until the stamps run out. The last entry is a value that no position has yet.
    let (mut seen, mut stamp) = (vec![0; largest as usize + 2], 0u32);
    for (place, position) in positions {
        stamp = stamp.checked_add(1).unwrap_or_else(|| {
            seen.fill(0);
            1
        });
        let (below, marks) = (&values[..place], &mut seen[..]);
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
    Ok((values, (seen.len() - 2) as u32))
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
