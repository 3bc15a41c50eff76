//! Coin turning: turn over some coins in a row, the highest of them from heads to tails.
//!
//! The games differ in which sets of coins a move may turn. Whoever moves last wins. A position is
//! the places of the heads, counted from 0.
//!
//! # Theorem
//!
//! *The value of a position is the xor of the values of its heads, each taken alone.*
//!
//! Think of each head as a game of its own. A move takes one away, and adds one at each other place
//! that it turns. Two at one place cancel, as any game added to itself does. So by induction the
//! options have the values of the options of that sum, and so the position has its value.
//!
//! | Game | A move turns | The value of a head at place n |
//! |---|---|---|
//! | [Turning Turtles](Coins::turning_turtles) | one or two coins | n + 1 |
//! | [Twins](Coins::twins) | two coins | n |
//! | [Mock Turtles](Coins::mock_turtles) | up to three coins | whichever of 2n and 2n + 1 has an odd number of ones |
//! | [Ruler](Coins::ruler) | any run of neighbours | the lowest set bit of n + 1 |
//! | [runs](Coins::runs) | a run of a listed length | by a table |
//!
//! The first two are Nim: a head can move to any lower one. In Mock Turtles, one more coin reaches
//! each smaller number with an odd count of ones. None or two reach each smaller number with an
//! even count, and never one with an odd count. In Ruler, the values below place m add up to
//! the Gray code of m. Say a head has the value 2ᵏ. As a run starts at each of the 2ᵏ places up to
//! the head, that code takes every pattern of its last k bits, so each smaller value is reached.
//! And no run adds up to 0, as the code never repeats.
//!
//! # Theorem (Tartan)
//!
//! *In the [`Tartan`] product of two games, a head has the nim product of the values of its row
//! and its column.*
//!
//! Let those be a and b. A move in the rows leaves a value a′, and one in the columns b′. By
//! induction, the other coins that the two turn together add up to a′b + ab′ + a′b′. That is never
//! ab, as the nimbers are a field, and by the definition of the [product](crate::Nimber) it can be
//! any smaller value.
//!
//! # Example
//!
//! ```
//! use impartial::{Coins, Game, Grundy, Nimber, Rules};
//!
//! let game = Coins::mock_turtles();
//! let mut heads = vec![0, 3, 7];
//! assert_eq!(game.grundy(&heads), Nimber(1 ^ 7 ^ 14));
//!
//! let mv = game.best_move(&heads).unwrap();
//! assert_eq!(mv.to_string(), "turn coins 5 to 7");
//! game.play(&mut heads, &mv)?;
//! assert_eq!(heads, [0, 3, 5, 6]);
//! # Ok::<(), impartial::IllegalMove>(())
//! ```
//!
//! # Cost
//!
//! The outcome is one pass over the heads. The winning moves sort them, and then take a few steps
//! for each binary digit of each head, and for each move listed. With a table they take one step
//! for each head and length, and the table itself takes one for each coin and length.
//!
//! A move is small however many coins it turns. But the position lists each head, so a move of
//! more than 2²⁴ coins cannot be played, and is refused.

mod rule;
mod runs;
mod tartan;
mod turn;

use alloc::vec::Vec;
use core::fmt;
use core::marker::PhantomData;

pub(super) use rule::Rule;
use runs::Runs;
pub use tartan::{Tartan, TurnGrid};
pub use turn::Turn;
use turn::{cancel_pairs, check_head, check_playable, heads, room_for};

use super::{LimitError, RulesError};
use crate::size::{Amount, Arith, HeapSize};
use crate::theory::count::Tally;
use crate::theory::fallible::optional;
use crate::theory::{
    Census, Checked, Game, Grundy, IllegalMove, Internal, Nimber, NormalPlay, Outcome, Rules,
    Window, by_values, census, count_zeros, lazy_positions, or_panic, product,
};

/// A coin-turning game in one row. [Theory](crate::games::coins).
///
/// A position lists the places of the heads, counted from 0 and in any order. A place that is
/// listed twice counts as tails. A move leaves them in ascending order, once each.
///
/// The moves go head by head from the lowest. For each, those that turn the fewest coins come
/// first, and among them those that turn the highest.
///
/// A value can be twice its place, so values are wider than places: `u64` for places of up to 32
/// bits, `u128` for `u64` and `usize`, and `BigUint` past that.
///
/// # Example
///
/// ```
/// use impartial::{Coins, Game, Outcome, Turn};
///
/// assert_eq!(Coins::turning_turtles().outcome(&[0, 1, 2]), Outcome::Lose);
///
/// let far = 10u64.pow(18);
/// assert_eq!(Coins::twins().winning_move(&[5, far]), Some(Turn::new([5, far])));
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
#[doc(alias("coin turning", "翻硬币"))]
pub struct Coins<N = u64> {
    pub(super) rule: Rule,
    width: PhantomData<N>,
}

impl Coins {
    /// Turning Turtles: turn one or two coins.
    #[must_use]
    pub const fn turning_turtles() -> Self {
        Self::from_rule(Rule::TurningTurtles)
    }

    /// Twins: turn exactly two coins.
    #[must_use]
    pub const fn twins() -> Self {
        Self::from_rule(Rule::Twins)
    }

    /// Mock Turtles: turn one, two or three coins.
    #[must_use]
    pub const fn mock_turtles() -> Self {
        Self::from_rule(Rule::MockTurtles)
    }

    /// Ruler: turn any run of neighbouring coins.
    #[must_use]
    pub const fn ruler() -> Self {
        Self::from_rule(Rule::Ruler)
    }

    /// Turn a run of neighbouring coins that has one of these `lengths`, in a row of `row` coins.
    ///
    /// An array or a `Vec` of up to a million lengths may be in any order. Other lists may be
    /// endless, so they must rise, and are read until they pass `row`.
    ///
    /// The last place is `row - 1`. Past it the game's methods panic, and their `checked_` twins
    /// fail.
    ///
    /// # Errors
    ///
    /// If `row` or a length is 0, if lengths that must rise do not, or if the table would not fit
    /// in memory.
    ///
    /// # Example: turn a square number of coins
    ///
    /// ```
    /// use impartial::{Coins, Game, Turn};
    ///
    /// let game = Coins::runs((1..).map(|k| k * k), 1000)?;
    /// assert_eq!(game.winning_move(&[3]), Some(Turn::new([3])));
    /// assert!(game.checked_outcome(&[1000]).is_err());
    /// # Ok::<(), impartial::RulesError>(())
    /// ```
    pub fn runs(lengths: impl IntoIterator<Item = u64>, row: u64) -> Result<Self, RulesError> {
        Ok(Self::from_rule(Rule::Runs(Runs::new(lengths.into_iter(), row)?)))
    }
}

impl<N: HeapSize> Coins<N> {
    const fn from_rule(rule: Rule) -> Self {
        Self { rule, width: PhantomData }
    }

    /// Whether the values at these places are sure not to xor to `sum`. In Mock Turtles and Ruler each value has an
    /// odd number of ones. So the xor has an odd number of ones just if the number of places is odd.
    fn cannot_reach(&self, places: &[N], sum: &impl HeapSize) -> bool {
        matches!(self.rule, Rule::MockTurtles | Rule::Ruler)
            && rule::is_odious(sum) != (places.len() % 2 == 1)
    }

    /// The same game, for places of another width.
    ///
    /// # Example
    ///
    /// ```
    /// use impartial::{BigUint, Coins, Grundy, Nimber};
    ///
    /// let place = BigUint::from(10u8).pow(100) - 1u8;
    /// let value = Coins::ruler().into_width().grundy(&[place]);
    /// assert_eq!(value, Nimber(BigUint::from(2u8).pow(100)));
    /// ```
    #[must_use]
    pub fn into_width<M: HeapSize>(self) -> Coins<M> {
        Coins::from_rule(self.rule)
    }
}

impl<N: HeapSize> Rules for Coins<N> {
    type Position = [N];
    type Move = Turn<N>;
    type Convention = NormalPlay;

    fn moves(&self, places: &[N]) -> impl Iterator<Item = Turn<N>> {
        or_panic(self.check_position(places));
        heads(places).flat_map(|head| self.rule.turns(head))
    }

    fn play_unchecked(&self, places: &mut Vec<N>, turn: &Turn<N>) {
        or_panic(room_for(turn.count()));
        places.extend(turn.places());
        cancel_pairs(places);
    }

    fn check_move(&self, places: &[N], turn: &Turn<N>) -> Result<(), IllegalMove> {
        check_head(places, self.rule.check_turn(turn)?)?;
        check_playable(turn.count())
    }

    fn check_position(&self, places: &[N]) -> Result<(), LimitError> {
        places.iter().try_for_each(|place| self.rule.check_place(place))
    }

    fn check_fit(&self, _: &[N], turn: &Turn<N>, _: Internal) -> Result<(), LimitError> {
        room_for(turn.count())
    }

    fn canonicalize(&self, places: &mut Vec<N>) {
        cancel_pairs(places);
    }

    fn canonicalize_is_symmetry(&self) -> bool {
        true
    }

    lazy_positions!(product::within);
}

impl<N: HeapSize> Game for Coins<N> {
    #[inline]
    fn outcome(&self, places: &[N]) -> Outcome {
        self.grundy(places).outcome()
    }

    by_values!(Game but the count);

    fn checked_count_p_positions(&self, limit: &[N]) -> Checked<Amount> {
        match self.rule {
            _ if self.cannot_reach(limit, &0u8) => Ok(Amount::ZERO),
            // A Mock Turtles value is its place followed by a parity bit. With an even number of places those bits
            // cancel whenever the places do, so the count is that of Twins.
            Rule::MockTurtles => count_zeros(&Self::from_rule(Rule::Twins), limit),
            _ => count_zeros(self, limit),
        }
    }
}

impl<N: HeapSize> Grundy for Coins<N> {
    type Value = N::Roomier;

    #[inline]
    fn grundy(&self, places: &[N]) -> Nimber<N::Roomier> {
        places.iter().map(|place| self.rule.value(place)).sum()
    }

    fn moves_to_value(
        &self,
        places: &[N],
        value: Nimber<N::Roomier>,
    ) -> impl Iterator<Item = Turn<N>> {
        let change = self.grundy(places) + value;
        heads(places).flat_map(move |head| self.rule.turns_by(head, change.clone()))
    }

    fn census(&self, _: Internal) -> impl Census<[N], N::Roomier> {
        self
    }
}

impl<N: HeapSize> Census<[N], N::Roomier> for &Coins<N> {
    fn bound(self, limit: &[N]) -> Option<N::Roomier> {
        census::row::<N, _>(&self.rule).bound(limit)
    }

    fn positions_in(
        self,
        limit: &[N],
        window: Window<N::Roomier>,
    ) -> impl Iterator<Item = Checked<(Vec<N>, N::Roomier)>> {
        // If the one value wanted has the wrong parity, a search would try every position and find none.
        let in_vain = window.radius.as_ref().is_some_and(Arith::is_zero)
            && self.cannot_reach(limit, &window.center);
        optional((!in_vain).then(|| census::row::<N, _>(&self.rule).positions_in(limit, window)))
    }

    fn tallies(self, limits: &[&[N]]) -> Checked<Vec<Tally>> {
        census::row::<N, _>(&self.rule).tallies(limits)
    }
}

impl<N> fmt::Debug for Coins<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Coins").field(&self.rule).finish()
    }
}
