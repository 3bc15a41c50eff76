//! The Wythoff array.

use core::marker::PhantomData;

use super::{Zeckendorf, golden};
use crate::size::HeapSize;

/// The Wythoff array (OEIS A035513), in which each positive integer stands once.
///
/// Each row follows Fibonacci's rule, and falls into losing pairs of Wythoff's game. Rows and
/// columns are counted from 1. A call costs one multiple of φ, and one addition for each
/// Fibonacci number up to the entry.
///
/// ```text
/// 1   2   3   5   8  13
/// 4   7  11  18  29  47
/// 6  10  16  26  42  68
/// ```
///
/// # Example
///
/// ```
/// use impartial::WythoffArray;
///
/// assert_eq!(WythoffArray::new().entry(&3, 4), Some(26));
/// assert_eq!(WythoffArray::new().locate(&26), Some((3, 4)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WythoffArray<N = u64>(PhantomData<N>);

impl WythoffArray {
    /// The array in `u64`.
    #[must_use]
    pub const fn new() -> Self {
        Self::generic()
    }
}

impl<N: HeapSize> Default for WythoffArray<N> {
    fn default() -> Self {
        Self::generic()
    }
}

impl<N: HeapSize> WythoffArray<N> {
    /// The array in any width.
    #[must_use]
    pub const fn generic() -> Self {
        Self(PhantomData)
    }

    /// The entry in this row and column. It is `None` if either is 0, or if it does not fit `N`.
    #[must_use]
    pub fn entry(&self, row: &N, column: usize) -> Option<N> {
        // Fibonacci's rule, run backwards, puts these two before the first column.
        let start = (row.checked_minus(&N::one())?, golden::lower(row)?);
        let (_, entry) = (0..column).try_fold(start, |(a, b), _| a.plus(&b).map(|sum| (b, sum)))?;
        (column > 0).then_some(entry)
    }

    /// The row and column of `value`, which is `None` only for 0.
    #[must_use]
    pub fn locate(&self, value: &N) -> Option<(N, usize)> {
        // The column is the place of the smallest Zeckendorf part.
        let digits = Zeckendorf::generic(value.clone()).digits();
        let column = digits.fold(0, |place, part| if part.is_some() { 1 } else { place + 1 });
        let neighbours = (golden::count_lower(value), value.clone());
        let (rows_above, _) = (0..column).fold(neighbours, |(a, b), _| (b.minus(&a), a));
        rows_above.successor().filter(|_| column > 0).map(|row| (row, column))
    }
}
