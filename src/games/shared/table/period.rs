//! Periods, and the search for a candidate.

use core::fmt;

use crate::theory::rolling_hashes;

/// A proved period: G(n + `length`) = G(n) for every heap n from `preperiod` on.
///
/// The length is the least possible, and so is the preperiod.
///
/// # Example
///
/// ```
/// use impartial::{Period, Subtraction};
///
/// let period = Subtraction::new([2, 4, 7])?.period()?;
/// assert_eq!(period, Period { length: 3, preperiod: 8 });
/// assert_eq!(period.to_string(), "period 3 from heap 8");
/// # Ok::<(), impartial::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Period {
    /// How many heaps one cycle has.
    pub length: u64,
    /// The first heap of the first cycle.
    pub preperiod: u64,
}

impl fmt::Display for Period {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "period {} from heap {}", self.length, self.preperiod)
    }
}

/// The least shift under which the last `tail` values repeat earlier ones, and how far back that
/// holds. It is only a candidate: each game has its own theorem for when it lasts.
pub(in crate::games) fn repetition<V: Copy + Eq + Into<u64>>(
    values: &[V],
    tail: usize,
) -> Option<Period> {
    let start = values.len().checked_sub(tail)?;
    let mut hashes = rolling_hashes(values, tail);
    let wanted = hashes.next()?;
    let (earlier, _) = (0..start)
        .rev()
        .zip(hashes)
        .find(|&(first, hash)| hash == wanted && values[first..first + tail] == values[start..])?;
    let length = start - earlier;
    let preperiod = (0..earlier)
        .rfind(|&heap| values[heap] != values[heap + length])
        .map_or(0, |heap| heap + 1);
    Some(Period { length: length as u64, preperiod: preperiod as u64 })
}
