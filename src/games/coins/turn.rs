//! The move of a coin game, and what it does to a list of heads.

use alloc::vec::Vec;
use alloc::{format, vec};
use core::fmt;

use crate::games::LimitError;
use crate::size::{HeapSize, Span};
use crate::theory::IllegalMove;

/// The most coins that a move may turn when it is played, as each may become a listed head.
const MAX_COINS: u64 = 1 << 24;

/// A move in a game of [`Coins`](crate::Coins): the places of the coins that it turns over.
///
/// Two turns are equal if they turn the same coins.
///
/// # Example
///
/// ```
/// use impartial::{Coins, Rules, Turn};
///
/// let turn = Turn::run(2, 4);
/// assert_eq!(turn, Turn::new([4, 3, 2]));
/// assert_eq!(turn.to_string(), "turn coins 2 to 4");
/// assert_eq!(Coins::ruler().after(&[0, 3, 4], &turn), Ok(vec![0, 2]));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Turn<N = u64> {
    /// Ascending, with a gap between each and the next.
    runs: Vec<[N; 2]>,
}

impl Turn {
    /// Turns the coins at these `u64` places, in any order. A coin that is turned twice stays as
    /// it was.
    #[must_use]
    pub fn new(places: impl IntoIterator<Item = u64>) -> Self {
        Self::generic(places)
    }
}

impl<N: HeapSize> Turn<N> {
    /// As [`new`](Turn::new), for places of any width.
    #[must_use]
    pub fn generic(places: impl IntoIterator<Item = N>) -> Self {
        let mut places = places.into_iter().collect();
        cancel_pairs(&mut places);
        Self::joining(places.into_iter().map(|place| [place.clone(), place]))
    }

    /// Turns every coin from `first` to `last`, both included. If `last` is the smaller, that is
    /// none.
    #[must_use]
    pub fn run(first: N, last: N) -> Self {
        Self { runs: if first <= last { vec![[first, last]] } else { Vec::new() } }
    }

    /// Joins the runs that touch. They must rise, and not overlap.
    pub(in crate::games) fn joining(given: impl IntoIterator<Item = [N; 2]>) -> Self {
        let mut runs: Vec<[N; 2]> = Vec::new();
        for [first, last] in given {
            match runs.last_mut() {
                Some([_, end]) if first.minus(end) == N::one() => *end = last,
                _ => runs.push([first, last]),
            }
        }
        Self { runs }
    }

    /// The places of the coins that it turns, in ascending order.
    ///
    /// # Example
    ///
    /// ```
    /// use impartial::Turn;
    ///
    /// assert!(Turn::new([7, 1, 2]).places().eq([1, 2, 7]));
    /// ```
    pub fn places(&self) -> impl Iterator<Item = N> {
        self.runs.iter().flat_map(|[first, last]| Span::new(first.clone(), last.clone()))
    }

    /// The same places as the first and the last of each run of neighbours. A move in Ruler can
    /// turn too many coins to list.
    ///
    /// # Example
    ///
    /// ```
    /// use impartial::Turn;
    ///
    /// assert_eq!(Turn::new([7, 1, 2]).runs(), [[1, 2], [7, 7]]);
    /// ```
    #[must_use]
    pub fn runs(&self) -> &[[N; 2]] {
        &self.runs
    }

    /// How many coins it turns, or `u64::MAX` if that is more.
    pub(super) fn count(&self) -> u64 {
        let gaps =
            self.runs.iter().map(|[first, last]| last.minus(first).cast().unwrap_or(u64::MAX));
        gaps.fold(self.runs.len() as u64, u64::saturating_add)
    }

    /// Writes the places after a noun, as in "coins 0, 2 to 4 and 9".
    pub(super) fn write(&self, noun: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut items = Vec::new();
        for [first, last] in &self.runs {
            match last.minus(first).cast::<u8>() {
                Some(0) => items.push(format!("{first}")),
                Some(1) => items.extend([format!("{first}"), format!("{last}")]),
                _ => items.push(format!("{first} to {last}")),
            }
        }
        match &items[..] {
            [] => write!(f, "no {noun}"),
            [only] if self.count() == 1 => write!(f, "{noun} {only}"),
            [only] => write!(f, "{noun}s {only}"),
            [others @ .., last] => write!(f, "{noun}s {} and {last}", others.join(", ")),
        }
    }
}

impl<N: HeapSize> fmt::Display for Turn<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("turn ")?;
        self.write("coin", f)
    }
}

/// Sorts the places, and keeps one of each that is listed an odd number of times.
pub(super) fn cancel_pairs<T: Ord>(places: &mut Vec<T>) {
    places.sort_unstable();
    let mut kept = 0;
    for index in 0..places.len() {
        if kept > 0 && places[kept - 1] == places[index] {
            kept -= 1;
        } else {
            places.swap(kept, index);
            kept += 1;
        }
    }
    places.truncate(kept);
}

/// The places that show heads, in ascending order.
pub(super) fn heads<T: Clone + Ord>(places: &[T]) -> vec::IntoIter<T> {
    let mut heads = places.to_vec();
    cancel_pairs(&mut heads);
    heads.into_iter()
}

pub(super) fn check_head<T: Eq + fmt::Debug>(places: &[T], highest: &T) -> Result<(), IllegalMove> {
    if places.iter().filter(|&place| place == highest).count() % 2 == 1 {
        return Ok(());
    }
    Err(IllegalMove::Other(format!(
        "the highest coin that you turn, at {highest:?}, must be a head"
    )))
}

pub(super) fn room_for(coins: u64) -> Result<(), LimitError> {
    if coins <= MAX_COINS { Ok(()) } else { Err(LimitError::TooManyCoins { max_coins: MAX_COINS }) }
}

pub(super) fn check_playable(coins: u64) -> Result<(), IllegalMove> {
    room_for(coins).map_err(IllegalMove::Limit)
}
