//! An automaton that seems to tell the losing positions by their digits.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::{array, fmt};

use num_bigint::BigUint;

use super::outlasts;
use crate::automaton::{
    Bitmap, DigitSet, MAX_HEAPS, Meaning, Numeration, Reader, Work, big, learn,
};
use crate::size::{Amount, HeapSize};
use crate::solver::TablePosition;
use crate::theory::Outcome;

const MAX_CELLS: usize = 1 << 30;
/// The most letters of an alphabet whose digits go above 1, and the most states of a guess times its letters.
const MAX_LETTERS: usize = 16;
const MAX_TRANSITIONS: usize = 2048;
/// How many more items a list may have than its box has positions.
const SPARE: usize = 1 << 24;
/// With a shorter side to learn from, nearly anything would fit.
const MIN_SIDE: usize = 4;
/// An automaton with this many states can count the digits of a heap. So it needs no change of outcome outside the
/// corner that it was learned from.
const FREE_STATES: usize = 7;

/// **A guess** at who wins any position, read from the losing positions of a box.
///
/// It is an automaton on the digits of the heaps, as a [`LinearSolution`](crate::LinearSolution) is, for
/// rules that are only a closure. If your rules can be written as [`Linear`](crate::Linear) text, solve
/// those instead, and get a proof.
///
/// # It proves nothing
///
/// A pattern is no [`Game`](crate::Game), and it prints the box that it was read from. It is learned from a quarter
/// of each side, and the whole box must then fit. Long runs of one outcome are no evidence, so the outcome must
/// also change about as often as the automaton has states. A guess that the outcome never changes again must
/// outlast the earlier runs, as for a [`Pattern`](crate::Pattern::guess).
///
/// A box that is too small to show every kind of move can still give a false guess, so check a guess on a
/// larger box.
///
/// # Example: Euclid's game
///
/// Take a multiple of one heap from the other, and leave both above 0. This is "Number Game", from round
/// 1A of Code Jam 2010.
///
/// ```
/// use impartial::{DigitPattern, Outcome, sieve};
///
/// let lost = sieve(&[700, 700], |&[a, b]: &[u64; 2]| {
///     let most = if a > 0 && b > 0 { 700 / a.min(b) } else { 0 };
///     (1..=most).flat_map(move |k| [[a + k * b, b], [a, b + k * a]])
/// })?;
/// let pattern = DigitPattern::guess(&[700, 700], lost).unwrap();
/// assert!(pattern.to_string().starts_with("guessed from heaps to (700, 700): an automaton of"));
///
/// assert_eq!(pattern.outcome(&[10u64.pow(18), 1_618_033_988_749_894_848]), Outcome::Lose);
/// assert_eq!(pattern.outcome(&[10u64.pow(18), 1_618_033_988_749_894_849]), Outcome::Win);
/// # Ok::<(), impartial::TableError<[u64; 2]>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
#[doc(alias("automatic sequence", "找规律"))]
pub struct DigitPattern {
    losses: Reader,
    limit: Vec<u64>,
}

impl DigitPattern {
    /// The smallest automaton that is found for these losing positions, or `None` if there is none.
    ///
    /// `lost` lists every losing position with no heap above the same heap of `limit`, in any order, as
    /// [`sieve`](crate::sieve) and [`p_positions`](crate::Game::p_positions) do. Positions outside that box are
    /// ignored.
    ///
    /// It takes a bit for each position of the box, and time in proportion. It makes no guess from a box
    /// with a limit below 12, with over 6 heaps or with over 2³⁰ positions, nor from a list that is longer
    /// than the box by 2²⁴.
    #[must_use]
    pub fn guess<P: TablePosition>(limit: &P, lost: impl IntoIterator<Item = P>) -> Option<Self> {
        let (limit, mut lost) = (limit.coordinates(), lost.into_iter());
        let sides = sides(limit)?;
        let mut sample = Bitmap::new(&sides, false, u64::MAX).ok()?;
        for position in lost.by_ref().take(sides.iter().product::<usize>() + SPARE) {
            let heaps = position.coordinates();
            if heaps.iter().zip(limit).all(|(heap, last)| heap <= last) {
                sample.insert(array::from_fn(|on| heaps.get(on).map_or(0, |&heap| heap as usize)));
            }
        }
        if lost.next().is_some() {
            return None;
        }

        let work = &mut Work::unwatched(u64::MAX);
        sample.crop(&Vec::from_iter(sides.iter().map(|side| side.div_ceil(4))));
        let guess = |system: Numeration| {
            let letters = system.alphabet(sides.len()).letters();
            let is_tried = letters <= MAX_LETTERS.max(1 << sides.len());
            is_tried.then(|| learn(&sample, system, MAX_TRANSITIONS / letters, work))?.ok()?
        };
        let mut guesses = Vec::from_iter(Numeration::COMMON.into_iter().filter_map(guess));
        guesses.sort_by_key(|guess| guess.automaton.states());
        sample.crop(&sides);
        let set = guesses.into_iter().find(|guess| {
            sample.fits(guess, u64::MAX, work) == Ok(true) && is_confirmed(guess, &sample, &sides)
        })?;
        Some(Self { losses: Reader::new(set), limit: limit.into() })
    }

    /// The guessed outcome for the player to move, with heaps of any one width.
    ///
    /// # Panics
    ///
    /// If the box had another number of heaps.
    #[track_caller]
    pub fn outcome<N: HeapSize>(&self, heaps: &[N]) -> Outcome {
        self.check(heaps.len());
        Outcome::lose_if(self.losses.contains(heaps))
    }

    /// The guessed number of losing positions with no heap above the same heap of `limit`.
    ///
    /// # Panics
    ///
    /// If the box had another number of heaps.
    #[must_use]
    #[track_caller]
    pub fn count_p_positions<N: HeapSize>(&self, limit: &[N]) -> Amount {
        self.check(limit.len());
        self.losses.set.count(&big(limit)).into()
    }

    /// The guess as it prints, and then its automaton as a [table](crate::LinearSolution::table).
    #[must_use]
    pub fn table(&self) -> String {
        format!("{self}\n{}", self.losses.set.table(Meaning::Losses))
    }

    #[track_caller]
    fn check(&self, given: usize) {
        let expected = self.limit.len();
        assert!(
            given == expected,
            "the position has {given} heaps, but the guess is for {expected}"
        );
    }
}

/// Whether the outcome changes often enough for the box to be evidence for a guess that fits it. With
/// enough states, an automaton can simply remember where each of a few long runs ends.
fn is_confirmed(guess: &DigitSet, sample: &Bitmap, sides: &[usize]) -> bool {
    let states = guess.automaton.states();
    let foretold = |axis: usize| {
        let changes = sample.changes(axis).filter(|&place| place >= sides[axis].div_ceil(4));
        (changes.take(states).count(), axis)
    };
    let (foretold, axis) = (0..sides.len()).map(foretold).max().expect("a box has an axis");
    if foretold < states && is_settled(guess, sides, axis) {
        return outlasts(sample.changes(axis).map(|place| place - 1), 1, sides[axis]);
    }
    states <= sample.changes(axis).take(states).count() + 2 && states <= FREE_STATES + 2 * foretold
}

/// Whether the guess has, in each slice past the box along an axis, on average as many losses as in the last
/// slice within it.
fn is_settled(guess: &DigitSet, sides: &[usize], axis: usize) -> bool {
    let count_below = |side: &BigUint| {
        let mut limit = Vec::from_iter(sides.iter().map(|&side| BigUint::from(side - 1)));
        limit[axis] = side - 1u8;
        guess.count(&limit)
    };
    // A digit has at most two bits, and each state is met within as many digits as there are states.
    let side = BigUint::from(sides[axis]);
    let (far, within) = (&side << (2 * guess.automaton.states()), count_below(&side));
    let last_slice = &within - count_below(&(&side - 1u8));
    count_below(&far) == within + (far - side) * last_slice
}

/// The sides of the box, if a guess can be made from it.
fn sides(limit: &[u64]) -> Option<Vec<usize>> {
    let side = |&last: &u64| usize::try_from(last).ok()?.checked_add(1);
    let sides: Vec<usize> = limit.iter().map(side).collect::<Option<_>>()?;
    let cells = sides.iter().try_fold(1usize, |cells, &side| cells.checked_mul(side))?;
    let is_fit = (1..=MAX_HEAPS).contains(&sides.len())
        && cells <= MAX_CELLS
        && sides.iter().all(|side| side.div_ceil(4) >= MIN_SIDE);
    is_fit.then_some(sides)
}

impl fmt::Display for DigitPattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let heaps = Vec::from_iter(self.limit.iter().map(|last| format!("{last}"))).join(", ");
        let heaps = if self.limit.len() > 1 { format!("({heaps})") } else { heaps };
        f.pad(&format!("guessed from heaps to {heaps}: {}", self.losses.set))
    }
}

impl fmt::Debug for DigitPattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "DigitPattern({self})")
    }
}
