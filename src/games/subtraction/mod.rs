//! Subtraction games: one heap, and a set of allowed takes.
//!
//! Players in turn take from the heap a number that is in the set. Whoever moves last wins. For
//! several heaps use [`Heaps`](crate::Heaps), and for all takes from L to R use
//! [`Bash`](crate::Bash), which needs no table.
//!
//! # Theorem
//!
//! *With a finite set the Grundy values are periodic from some heap on, and a period is proved as
//! soon as t values in a row repeat, where t is the largest take.*
//!
//! From heap t on, a value depends on the t before it and on nothing else. So once t values in a
//! row repeat, so does the next, and so on. No value exceeds the number of takes, so there are
//! only so many rows of t values, and one must repeat.
//!
//! *Under [`Misere`](crate::Misere) play, any number of heaps is misère Nim on their values*
//! (Ferguson). The proof on the [`matches`](super::matches) page needs just one more fact: a heap
//! of value 0 that has a move has one to value 1. With s the smallest take, induction shows that
//! G(n) = 1 exactly when G(n − s) = 0. If G(n) = 0, then n − s has a move to some m of value 0, and
//! the same take leads from n to m + s.
//!
//! # Example
//!
//! ```
//! use impartial::{BigUint, Game, Heaps, Outcome, Subtraction};
//!
//! let game = Subtraction::new([2, 5])?;
//! assert_eq!(Heaps(&game).outcome(&[5, 12]), Outcome::Lose);
//!
//! let game = Subtraction::<BigUint>::generic([1, 3, 4])?;
//! assert_eq!(game.period()?.length, 7);
//! assert_eq!(game.winning_move(&BigUint::from(10u8).pow(100)), Some(4u8.into()));
//! # Ok::<(), impartial::RulesError>(())
//! ```
//!
//! # Cost
//!
//! The table takes 4 bytes a heap, and one step for each heap and take, many heaps at a time. While
//! it grows, it needs up to 20 bytes more for each heap within the largest take. It ends soon
//! after a period is proved. Then a value is one look-up, and the winning moves are one for each
//! take. [Loading](crate::guide#store-a-game) a stored game builds the table again.

mod tabulate;

use alloc::vec::Vec;
use core::marker::PhantomData;
use core::ops::ControlFlow;
use core::{fmt, iter};

use super::shared::table::{Simd, Values, affordable};
use super::{LimitError, Period, RulesError};
use crate::size::{Amount, Arith, HeapSize, Span};
use crate::theory::misere_nim::Tame;
use crate::theory::{
    Census, Checked, Game, Grundy, IllegalMove, Internal, Meter, MisereFormula, Nimber, NormalPlay,
    Outcome, QueryError, Rules, by_values, lazy_positions, or_panic,
};

/// A longer list of takes may be endless. This many fill half a gigabyte.
const MAX_TAKES: usize = 1 << 26;
/// Where values are large the table grows a heap at a time, and a callback for each would slow it.
const STEPS_PER_REPORT: u64 = 64;

/// Where `new` ends the search for a period. Few takes are cheap to follow, and large ones need room.
fn default_limit(takes: &[u64]) -> u64 {
    let (largest, most) = (takes.last().copied().unwrap_or(0), affordable(takes));
    // No period shows before the largest take has been played.
    let further = (100_000_000 / takes.len().max(1) as u64).max(largest.saturating_mul(16));
    if largest < most { further } else { 0 }.max(1_000_000).min(most)
}

/// The takes in ascending order, once each.
pub(in crate::games) fn sorted(
    takes: impl IntoIterator<Item = u64>,
) -> Result<Vec<u64>, RulesError> {
    let mut takes = Vec::from_iter(takes.into_iter().take(MAX_TAKES + 1));
    if takes.len() > MAX_TAKES {
        return Err(RulesError::TooManyTakes { max_takes: MAX_TAKES });
    }
    takes.sort_unstable();
    takes.dedup();
    Ok(takes)
}

/// One heap: take any number in a given set. A move is the number taken.
/// [Theory](crate::games::subtraction).
///
/// # Panics
///
/// Unless a period is proved, the methods of [`Game`] and [`Grundy`] panic on a heap past the
/// limit, where their `checked_` twins fail. For an infinite set so does [`Rules::moves`]: ask
/// [`Rules::check_position`] first. To play a take past the limit gives [`IllegalMove::Limit`].
///
/// # Example
///
/// ```
/// use impartial::{Game, Subtraction};
///
/// assert_eq!(Subtraction::new([2, 3])?.winning_move(&4), Some(3));
/// assert!(Subtraction::squares(1000)?.p_positions(&12).eq([0, 2, 5, 7, 10, 12]));
/// # Ok::<(), impartial::RulesError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
#[doc(alias("S-Nim", "subtract a square"))]
pub struct Subtraction<N = u64> {
    /// In ascending order.
    takes: Vec<u64>,
    /// Whether the set goes on past the limit.
    infinite: bool,
    values: Values<u32>,
    width: PhantomData<N>,
}

impl Subtraction {
    /// A finite set of takes, in any order and with any repeats. The empty set is a game with no
    /// moves.
    ///
    /// The search for its period goes on to heap 10⁶, to 16 times the largest take, or to 10⁸ over
    /// the number of takes, whichever is furthest. But it stays within a
    /// [cap](crate::guide#store-a-game) of a few seconds and about 2×10⁷ heaps.
    ///
    /// # Errors
    ///
    /// If a take is 0, or the list has more than 2²⁶ takes.
    pub fn new(takes: impl IntoIterator<Item = u64>) -> Result<Self, RulesError> {
        let takes = sorted(takes)?;
        let limit = default_limit(&takes);
        Self::solve(takes, false, limit)
    }

    /// As [`new`](Self::new), but the search for the period ends at heap `limit`.
    ///
    /// # Errors
    ///
    /// As for `new`. Also if the table does not fit in memory, and no period ends it first.
    pub fn with_limit(
        takes: impl IntoIterator<Item = u64>,
        limit: u64,
    ) -> Result<Self, RulesError> {
        Self::solve(sorted(takes)?, false, limit)
    }

    /// An infinite set, for the heaps up to `limit`. The takes must rise, and are read as far as
    /// the limit.
    ///
    /// # Errors
    ///
    /// If a take is 0 or does not rise, or if the table does not fit in memory.
    ///
    /// # Example: take a cube
    ///
    /// ```
    /// use impartial::{Game, Subtraction};
    ///
    /// let cubes = Subtraction::infinite((1..).map(|k| k * k * k), 1000)?;
    /// assert_eq!(cubes.winning_move(&8), Some(8));
    /// # Ok::<(), impartial::RulesError>(())
    /// ```
    pub fn infinite(takes: impl IntoIterator<Item = u64>, limit: u64) -> Result<Self, RulesError> {
        // Refuse a hopeless limit before reading takes up to it.
        super::shared::table::reserve(&mut Vec::<u64>::new(), limit)?;
        let mut rising = Vec::new();
        for take in takes.into_iter().take_while(|&take| take <= limit) {
            if let Some(&previous) = rising.last().filter(|&&previous| previous >= take) {
                return Err(RulesError::NotAscending { previous, take });
            }
            rising.push(take);
        }
        Self::solve(rising, true, limit)
    }

    /// Take 1, 4, 9, 16, …, from heaps up to `limit`.
    ///
    /// # Errors
    ///
    /// If the table does not fit in memory.
    pub fn squares(limit: u64) -> Result<Self, RulesError> {
        Self::infinite((1..).map_while(|root: u64| root.checked_mul(root)), limit)
    }

    /// Take 1, 2, 4, 8, …, from heaps up to `limit`.
    ///
    /// # Errors
    ///
    /// If the table does not fit in memory.
    pub fn powers_of_two(limit: u64) -> Result<Self, RulesError> {
        Self::infinite((0..64).map(|exponent| 1 << exponent), limit)
    }

    /// Take 1, 2, 3, 5, 8, …, from heaps up to `limit`.
    ///
    /// # Errors
    ///
    /// If the table does not fit in memory.
    pub fn fibonacci(limit: u64) -> Result<Self, RulesError> {
        let pairs = iter::successors(Some((1u64, 1)), |&(a, b)| Some((b, a.checked_add(b)?)));
        Self::infinite(pairs.map(|(_, take)| take), limit)
    }

    fn solve(takes: Vec<u64>, infinite: bool, limit: u64) -> Result<Self, RulesError> {
        if takes.first() == Some(&0) {
            return Err(RulesError::ZeroTake);
        }
        let values = tabulate::tabulate(&takes, !infinite, limit, Simd::detect())?;
        let mut game = Self { takes, infinite, values, width: PhantomData };
        game.note_limit();
        Ok(game)
    }
}

impl<N: HeapSize> Subtraction<N> {
    /// As [`new`](Subtraction::new), for a heap of any width.
    ///
    /// # Errors
    ///
    /// The same.
    pub fn generic(takes: impl IntoIterator<Item = u64>) -> Result<Self, RulesError> {
        Subtraction::new(takes).map(Subtraction::into_width)
    }

    /// The same game and table, for a heap of another width.
    #[must_use]
    pub fn into_width<M: HeapSize>(self) -> Subtraction<M> {
        Subtraction {
            takes: self.takes,
            infinite: self.infinite,
            values: self.values,
            width: PhantomData,
        }
    }

    /// The takes in ascending order; of an infinite set, those up to the limit.
    #[must_use]
    pub fn takes(&self) -> &[u64] {
        &self.takes
    }

    /// The last heap in the table. A proved period ends the table early, and answers for the rest.
    #[must_use]
    pub fn limit(&self) -> u64 {
        self.values.limit()
    }

    /// The least period of the Grundy values, and its least preperiod.
    ///
    /// # Errors
    ///
    /// If none was proved within the limit, as for an infinite set none ever is.
    pub fn period(&self) -> Result<Period, LimitError> {
        self.values.period()
    }

    /// The Grundy values of the heaps from 0 on: to the end of the table, or for ever once a period
    /// is proved.
    pub fn values(&self) -> impl Iterator<Item = Nimber> {
        self.values.iter()
    }

    /// Goes on from the end of the table to heap `limit`, or until a period is proved.
    ///
    /// # Errors
    ///
    /// If the table would not fit in memory. Memory is checked at heap 2²⁰, so a game whose period is proved before
    /// that accepts any limit. Also for an infinite set, whose takes past the table are not known.
    ///
    /// # Example
    ///
    /// ```
    /// use impartial::Subtraction;
    ///
    /// let mut game = Subtraction::with_limit([1, 8, 31, 38, 39], 1000)?;
    /// assert!(game.period().is_err());
    /// game.extend(1_000_000)?;
    /// assert_eq!(game.period()?.length, 11_757);
    /// # Ok::<(), impartial::RulesError>(())
    /// ```
    pub fn extend(&mut self, limit: u64) -> Result<(), LimitError> {
        self.extend_with(limit, |_| ControlFlow::Continue(()))
    }

    /// As [`extend`](Self::extend), but tells `progress` the last heap done, about once in 1024 heaps or more
    /// often. If that breaks, the table ends there, and can be extended again.
    ///
    /// # Errors
    ///
    /// The same.
    pub fn extend_with(
        &mut self,
        limit: u64,
        mut progress: impl FnMut(u64) -> ControlFlow<()>,
    ) -> Result<(), LimitError> {
        let (start, mut unreported) = (self.limit(), 0);
        let grown = self.go_on(limit, &mut |heap, steps| {
            unreported += steps;
            // The first call comes after some work, so that a table that is always stopped still grows.
            if heap as u64 == start || unreported < STEPS_PER_REPORT {
                return Ok(());
            }
            unreported = 0;
            progress(heap as u64).continue_value().ok_or(QueryError::Stopped)
        });
        self.note_limit();
        if let Err(QueryError::Limit(error)) = grown { Err(error) } else { Ok(()) }
    }

    /// As `extend`, but it fails if the meter stops it.
    pub(crate) fn grow(&mut self, limit: u64, meter: &mut Meter) -> Checked<()> {
        self.go_on(limit, &mut |_, steps| meter.spend(steps))
    }

    fn go_on(&mut self, limit: u64, report: tabulate::Report) -> Checked<()> {
        if self.infinite {
            self.values.fold(&limit)?;
        }
        let Self { takes, infinite, values, .. } = self;
        tabulate::go_on(values, takes, !*infinite, limit, Simd::detect(), report)
    }

    /// Notes whether the table ends where `new` ends it.
    fn note_limit(&mut self) {
        self.values.has_default_limit = !self.infinite
            && self.values.period.is_none()
            && self.limit() == default_limit(&self.takes);
    }

    #[cfg(feature = "serde")]
    pub(in crate::games) const fn is_infinite(&self) -> bool {
        self.infinite
    }
}

impl<N: HeapSize> Rules for Subtraction<N> {
    type Position = N;
    type Move = N;
    type Convention = NormalPlay;

    fn moves(&self, heap: &N) -> impl Iterator<Item = N> {
        or_panic(self.check_position(heap));
        self.takes.iter().map_while(move |take| take.cast().filter(|take| take <= heap))
    }

    fn play_unchecked(&self, heap: &mut N, count: &N) {
        *heap = heap.minus(count);
    }

    fn check_move(&self, heap: &N, count: &N) -> Result<(), IllegalMove> {
        IllegalMove::check_take(heap, count)?;
        self.check_position(count).map_err(IllegalMove::Limit)?;
        let allowed = count.cast().is_some_and(|count| self.takes.binary_search(&count).is_ok());
        if allowed { Ok(()) } else { Err(IllegalMove::NoSuchTake { count: Amount::of(count) }) }
    }

    /// An infinite set is known only as far as the limit.
    fn check_position(&self, heap: &N) -> Result<(), LimitError> {
        if self.infinite { self.check_query(heap, Internal) } else { Ok(()) }
    }

    lazy_positions!(Span::up_to);
}

impl<N: HeapSize> Game for Subtraction<N> {
    #[inline]
    fn outcome(&self, heap: &N) -> Outcome {
        Outcome::lose_if(self.values.value(heap) == 0)
    }

    by_values!(Game);

    fn check_query(&self, heap: &N, _: Internal) -> Result<(), LimitError> {
        self.values.fold(heap).map(drop)
    }
}

impl<N: HeapSize> Grundy for Subtraction<N> {
    type Value = u64;

    #[inline]
    fn grundy(&self, heap: &N) -> Nimber {
        Nimber(self.values.value(heap))
    }

    fn moves_to_value(&self, heap: &N, value: Nimber) -> impl Iterator<Item = N> {
        or_panic(self.check_query(heap, Internal));
        self.moves(heap).filter(move |take| self.grundy(&heap.minus(take)) == value)
    }

    fn census(&self, _: Internal) -> impl Census<N, u64> {
        &self.values
    }
}

impl<N: HeapSize> Tame for Subtraction<N> {}

impl<N: HeapSize> MisereFormula for Subtraction<N> {
    #[inline]
    fn misere_outcome(&self, heap: &N) -> Outcome {
        Outcome::lose_if(self.grundy(heap) == Nimber(1))
    }

    by_values!(MisereFormula);
}

impl<N: HeapSize> fmt::Debug for Subtraction<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Subtraction")
            .field("takes", &self.takes)
            .field("limit", &self.limit())
            .field("period", &self.values.period)
            .finish_non_exhaustive()
    }
}
