//! The losing positions of a box, from its moves in reverse.

use alloc::vec::Vec;

use super::grid::Grid;
use super::{TableError, TablePosition};
use crate::theory::bits;

/// A list is taken to be endless once it strays this far, beyond the size of the box.
const SPARE: usize = 1 << 24;

/// The losing positions under normal play with no heap above the same heap of `limit`, in
/// ascending order. `predecessors` lists the positions that move **to** the one it is given.
///
/// It walks the box in dictionary order. A position that nothing has marked has no move to a
/// loss, so it loses, and it marks all that move to it. That takes one bit a position, and moves
/// only at the losing ones, which are often few.
///
/// Every move must go down in dictionary order. A list may name positions outside the box, which
/// are ignored, but it must end.
///
/// **The sieve cannot see a move that leaves the box**, and solves the game without such moves.
/// Rules that never raise a heap have none. If yours do raise one, choose a box that play cannot
/// leave, which [`Tabulated`](crate::Tabulated) checks, or use a [`Solver`](crate::Solver).
///
/// # Errors
///
/// If a listed move does not go down, if the box does not fit in memory, or if one list names as
/// many positions outside the box as there are in it, and 2²⁴ more.
///
/// # Example: take a square
///
/// ```
/// use impartial::sieve;
///
/// let limit = 40;
/// let lost = sieve(&limit, |&n: &u64| (1..=(limit - n).isqrt()).map(move |k| n + k * k))?;
/// assert_eq!(lost, [0, 2, 5, 7, 10, 12, 15, 17, 20, 22, 34, 39]);
/// # Ok::<(), impartial::TableError<u64>>(())
/// ```
///
/// # Example: Wythoff's game
///
/// ```
/// use impartial::sieve;
///
/// let lost = sieve(&[5, 5], |&[x, y]: &[u64; 2]| {
///     (1..=5).flat_map(move |k| [[x + k, y], [x, y + k], [x + k, y + k]])
/// })?;
/// assert_eq!(lost, [[0, 0], [1, 2], [2, 1], [3, 5], [5, 3]]);
/// # Ok::<(), impartial::TableError<[u64; 2]>>(())
/// ```
#[doc(alias("retrograde", "筛法"))]
pub fn sieve<P: TablePosition, I: IntoIterator<Item = P>>(
    limit: &P,
    mut predecessors: impl FnMut(&P) -> I,
) -> Result<Vec<P>, TableError<P>> {
    let grid = Grid::new(*limit)?;
    let mut won = bits::empty(grid.size).ok_or_else(|| grid.out_of_memory())?;
    let (mut lost, mut next) = (Vec::new(), 0);
    while let place = bits::next_absent(&won, next)
        && place < grid.size
    {
        let to = grid.position(place);
        let mut spare = grid.size.saturating_add(SPARE);
        let (marks, mut stray) = (&mut won[..], None);
        let found = &mut stray;
        let sound = predecessors(&to).into_iter().all(move |from| match grid.place(&from) {
            Some(above) if above > place => bits::try_insert(marks, above),
            Some(_) => {
                *found = Some(from);
                false
            }
            None => {
                spare -= 1;
                spare > 0
            }
        });
        if !sound {
            let endless = TableError::EndlessList { position: to };
            return Err(stray.map_or(endless, |from| TableError::NotDown { from, to }));
        }
        lost.try_reserve(1).map_err(|_| grid.out_of_memory())?;
        lost.push(to);
        next = place + 1;
    }
    Ok(lost)
}
