//! Solves the positions of a box in order, each from those below it.

use alloc::vec;
use alloc::vec::Vec;

use super::bits::Bits;
use super::grid::{Grid, within};
use super::{TableError, TablePosition};
use crate::theory::{Internal, Rules};

/// The Grundy value at each place, and the largest of them.
pub(super) fn values<P: TablePosition, R: Rules<Position = P>>(
    rules: &R,
    grid: Grid<P>,
) -> Result<(Vec<u32>, u32), TableError<P>> {
    let mut values: Vec<u32> = Vec::new();
    values.try_reserve_exact(grid.size).map_err(|_| grid.out_of_memory())?;
    // For each value, the last place with an option of that value, so that nothing is cleared.
    // The last entry is a value that no position has yet.
    let mut seen_at = vec![usize::MAX];
    for (place, position) in within(grid.limit).enumerate() {
        let (below, seen) = (&values[..place], &mut seen_at[..]);
        each_option(rules, grid, position, place, move |option| {
            seen[below[option] as usize] = place
        })?;
        let mex = seen_at.iter().take_while(|&&at| at == place).count();
        if mex + 1 == seen_at.len() {
            seen_at.try_reserve(1).map_err(|_| grid.out_of_memory())?;
            seen_at.push(usize::MAX);
        }
        values.push(u32::try_from(mex).expect("the value 2³² lies beyond 2⁶³ moves"));
    }
    Ok((values, (seen_at.len() - 2) as u32))
}

/// The places that lose under misère play: those with a move, but with none to a loss.
pub(super) fn misere_losses<P: TablePosition, R: Rules<Position = P>>(
    rules: &R,
    grid: Grid<P>,
) -> Result<Bits, TableError<P>> {
    let mut losses = Bits::new(grid.size).ok_or_else(|| grid.out_of_memory())?;
    for (place, position) in within(grid.limit).enumerate() {
        let (mut can_move, mut can_win) = (false, false);
        each_option(rules, grid, position, place, |option| {
            can_move = true;
            can_win = can_win || losses.contains(option);
        })?;
        if can_move && !can_win {
            losses.insert(place);
        }
    }
    Ok(losses)
}

/// Visits the place of each option of `from`, which is below `place`. Every move is checked, also
/// after one that wins, so that no later query can meet one that leaves the table.
#[inline]
fn each_option<P: TablePosition, R: Rules<Position = P>>(
    rules: &R,
    grid: Grid<P>,
    from: P,
    place: usize,
    mut visit: impl FnMut(usize),
) -> Result<(), TableError<P>> {
    rules.check_position(&from)?;
    let stray = rules.moves(&from).find_map(move |mv| {
        if let Err(error) = rules.check_fit(&from, &mv, Internal) {
            return Some(Err(error));
        }
        let mut to = from;
        rules.play_unchecked(&mut to, &mv);
        match grid.place(&to) {
            Some(option) if option < place => visit(option),
            _ => return Some(Ok(to)),
        }
        None
    });
    match stray.transpose()? {
        None => Ok(()),
        Some(to) if to < from => Err(TableError::LeavesBox { from, to }),
        Some(to) => Err(TableError::NotDown { from, to }),
    }
}
