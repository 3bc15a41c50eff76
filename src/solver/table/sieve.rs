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
/// A list may name positions outside the box, which are ignored.
///
/// # What you vouch for
///
/// **No move from a position in the box raises any heap.** The sieve sees only the moves into the box's
/// losing positions, and refuses one of those that raises a heap. It does not see a move that leaves
/// the box, such as (x, y) → (x − 1, y + 4) in the box to `[3, 3]`, and the result is then that of the
/// game without that move. [`Tabulated`](crate::Tabulated) follows the moves forwards, and checks them all.
/// For moves that raise a heap but stay in the box, see [`sieve_closed`].
///
/// # Errors
///
/// If a listed move does not go down, or raises a heap. If the box does not fit in memory. If one
/// list seems endless: it names as many positions outside the box as there are in it, and 2²⁴ more.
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
    predecessors: impl FnMut(&P) -> I,
) -> Result<Vec<P>, TableError<P>> {
    sieve_above(limit, predecessors, |to| to)
}

/// [`sieve`] for a box that play cannot leave, though moves may raise a later heap.
///
/// Lists of predecessors do not show the moves that leave a box, so this call takes your word that
/// there are none. [`Tabulated`](crate::Tabulated) can check it on a smaller box.
///
/// # Errors
///
/// As for [`sieve`], but a move need only go down in dictionary order.
///
/// # Example: Fibonacci Nim, where a cap never exceeds the heap
///
/// ```
/// use impartial::solver::sieve_closed;
///
/// let lost = sieve_closed(&[20, 20], |&[left, next_cap]: &[u64; 2]| {
///     let takes = (1..=20).filter(move |take| (2 * take).min(left) == next_cap);
///     takes.flat_map(move |take| (take..=20).map(move |cap| [left + take, cap]))
/// })?;
/// let starts = (1..=20).filter(|&heap| lost.contains(&[heap, heap - 1]));
/// assert!(starts.eq([1, 2, 3, 5, 8, 13]));
/// # Ok::<(), impartial::TableError<[u64; 2]>>(())
/// ```
pub fn sieve_closed<P: TablePosition, I: IntoIterator<Item = P>>(
    limit: &P,
    predecessors: impl FnMut(&P) -> I,
) -> Result<Vec<P>, TableError<P>> {
    sieve_above(limit, predecessors, |_| P::ORIGIN)
}

/// The sieve, for rules in which a position that moves to `to` has no later heap below the same heap of
/// `floor(to)`.
#[inline]
fn sieve_above<P: TablePosition, I: IntoIterator<Item = P>>(
    limit: &P,
    mut predecessors: impl FnMut(&P) -> I,
    floor: impl Fn(P) -> P,
) -> Result<Vec<P>, TableError<P>> {
    let grid = Grid::new(*limit)?;
    let mut won = bits::empty(grid.size).ok_or_else(|| grid.out_of_memory())?;
    let (mut lost, mut next) = (Vec::new(), 0);
    while let place = bits::next_absent(&won, next)
        && place < grid.size
    {
        let to = grid.position(place);
        mark(predecessors(&to).into_iter(), grid, floor(to), place, &mut won).map_err(|stray| {
            match stray {
                Some(from) if from <= to => TableError::NotDown { from, to },
                Some(from) => TableError::RaisesHeap { from, to },
                None => TableError::EndlessList { position: to },
            }
        })?;
        lost.try_reserve(1).map_err(|_| grid.out_of_memory())?;
        lost.push(to);
        next = place + 1;
    }
    Ok(lost)
}

/// Marks the predecessors of the position at `place`. It fails with the first one that is below `floor` or not
/// above `place`, or with `None` if the list seems endless.
///
/// In a function of its own, the loop has all the registers, however the compiler splits the program.
#[inline(never)]
fn mark<P: TablePosition>(
    mut predecessors: impl Iterator<Item = P>,
    grid: Grid<P>,
    mut floor: P,
    place: usize,
    won: &mut [u64],
) -> Result<(), Option<P>> {
    // Where a move raises the first heap, the sieve finds that it does not go down.
    floor.coordinates_mut().iter_mut().take(1).for_each(|first| *first = 0);
    // Measured from the floor, a heap that is too low wraps round. So one comparison checks both of its bounds.
    let room = minus(grid.limit, &floor);
    // Likewise the bounds of the later words show that a mark there lies above `place`. Marks count from the first
    // of those words, so the bits of `own` are the last 64 numbers before they wrap round.
    let (earlier, later) = won.split_at_mut(place / 64 + 1);
    let base = grid.place(&floor).unwrap_or(0).wrapping_sub(64 * earlier.len());
    let own = &mut earlier[place / 64];
    let (mut spare, mut stray) = (grid.size.saturating_add(SPARE), None);
    let found = &mut stray;
    let sound = predecessors.all(move |from| {
        let rise = minus(from, &floor);
        match grid.place_within(&rise, &room).map(|offset| base.wrapping_add(offset)) {
            Some(bit) if bits::try_insert(later, bit) => true,
            Some(bit) if bit > place | !63 => {
                *own |= 1 << (bit % 64);
                true
            }
            None if !has_wrapped(&rise, &floor) => {
                spare -= 1;
                spare > 0
            }
            _ => {
                *found = Some(rise);
                false
            }
        }
    });
    // Taking away the floor's negative turns a rise back into its position.
    if sound { Ok(()) } else { Err(stray.map(|rise| minus(rise, &minus(P::ORIGIN, &floor)))) }
}

/// The difference of each heap, which may wrap round.
#[inline]
fn minus<P: TablePosition>(mut position: P, floor: &P) -> P {
    let (heaps, mut axis) = (position.coordinates_mut(), 0);
    while axis < heaps.len() {
        heaps[axis] = heaps[axis].wrapping_sub(floor.coordinates()[axis]);
        axis += 1;
    }
    position
}

/// Whether a difference by `minus` comes from a heap below the floor.
#[inline]
fn has_wrapped<P: TablePosition>(rise: &P, floor: &P) -> bool {
    let (rise, floor) = (rise.coordinates(), floor.coordinates());
    (1..rise.len()).fold(false, |any, axis| any | (rise[axis] > !floor[axis]))
}
