//! The stored forms of the games that build a table when they are loaded.

use alloc::vec::Vec;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::games::RulesError;
use crate::games::coins::{Coins, Rule, Tartan};
use crate::games::shared::table::affordable;
use crate::games::subtraction::{Subtraction, sorted};
use crate::size::HeapSize;

/// Loads a [`Subtraction`], [`Coins`] or [`Tartan`] game, whatever its table costs to build.
///
/// It has the stored form of the game itself, in every format. So it can stand in the game's place
/// within any other type, as in `Heaps<Uncapped<Subtraction>>`.
///
/// # Example
///
/// ```
/// use impartial::Subtraction;
/// use impartial::games::Uncapped;
/// use serde::{Deserialize, Deserializer};
///
/// fn load<'de, D: Deserializer<'de>>(document: D) -> Result<Subtraction, D::Error> {
///     Uncapped::deserialize(document).map(|Uncapped(game)| game)
/// }
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(transparent)]
pub struct Uncapped<G>(pub G);

mod form {
    use super::*;

    #[derive(Serialize, Deserialize)]
    #[serde(deny_unknown_fields)]
    pub(super) struct Subtraction {
        pub(super) takes: Vec<u64>,
        #[serde(default)]
        pub(super) infinite: bool,
        #[serde(default)]
        pub(super) limit: Limit,
    }

    /// Stored as a bare number. Only a document that a person wrote may leave it out.
    #[derive(Default, Serialize, Deserialize)]
    #[serde(from = "u64", untagged)]
    pub(super) enum Limit {
        Given(u64),
        #[default]
        Missing,
    }

    #[derive(Serialize, Deserialize)]
    #[serde(deny_unknown_fields)]
    pub(super) struct Coins {
        pub(super) rule: CoinRule,
    }

    #[derive(Serialize, Deserialize)]
    #[serde(rename_all = "snake_case", deny_unknown_fields)]
    pub(super) enum CoinRule {
        TurningTurtles,
        Twins,
        MockTurtles,
        Ruler,
        Runs { lengths: Vec<u64>, row: u64 },
    }

    #[derive(Serialize, Deserialize)]
    #[serde(deny_unknown_fields)]
    pub(super) struct Tartan {
        pub(super) rows: Coins,
        pub(super) columns: Coins,
    }
}

use form::{CoinRule, Limit};

impl From<u64> for Limit {
    fn from(limit: u64) -> Self {
        Self::Given(limit)
    }
}

/// Why a document makes no game.
#[derive(Debug, thiserror::Error)]
enum Refusal {
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error("missing field `limit`")]
    NoLimit,
    #[error(
        "a table to {length} takes too much time or memory to load, as the cap for this game is {cap}; \
         if you trust the document, load the game as `impartial::games::Uncapped<_>`"
    )]
    PastCap { length: u64, cap: u64 },
}

impl form::Subtraction {
    fn of<N: HeapSize>(game: &Subtraction<N>) -> Self {
        Self {
            takes: game.takes().to_vec(),
            infinite: game.is_infinite(),
            limit: game.limit().into(),
        }
    }

    fn build<N: HeapSize>(self, cap: Cap) -> Result<Subtraction<N>, Refusal> {
        let game = match self {
            // The limit of an infinite set says how far its list is complete.
            Self { infinite: true, limit: Limit::Missing, .. } => return Err(Refusal::NoLimit),
            Self { infinite: true, limit: Limit::Given(length), takes } => {
                // The constructor stops reading at the limit, and would miss a fault past it.
                check_rising(&takes)?;
                check_length(length, cap(&takes))?;
                Subtraction::infinite(takes, length)?
            }
            Self { limit: Limit::Missing, takes, .. } => Subtraction::new(takes)?,
            Self { limit: Limit::Given(length), takes, .. } => {
                let takes = sorted(takes)?;
                let cap = cap(&takes);
                // A period may end the table long before its limit.
                let game = Subtraction::with_limit(takes, length.min(cap))?;
                game.period().map(drop).or_else(|_| check_length(length, cap))?;
                game
            }
        };
        Ok(game.into_width())
    }
}

impl form::Coins {
    fn of<N>(game: &Coins<N>) -> Self {
        let rule = match &game.rule {
            Rule::TurningTurtles => CoinRule::TurningTurtles,
            Rule::Twins => CoinRule::Twins,
            Rule::MockTurtles => CoinRule::MockTurtles,
            Rule::Ruler => CoinRule::Ruler,
            Rule::Runs(runs) => CoinRule::Runs { lengths: runs.lengths.clone(), row: runs.row() },
        };
        Self { rule }
    }

    fn build<N: HeapSize>(self, cap: Cap) -> Result<Coins<N>, Refusal> {
        let game = match self.rule {
            CoinRule::TurningTurtles => Coins::turning_turtles(),
            CoinRule::Twins => Coins::twins(),
            CoinRule::MockTurtles => Coins::mock_turtles(),
            CoinRule::Ruler => Coins::ruler(),
            CoinRule::Runs { lengths, row } => {
                let lengths = sorted(lengths)?;
                check_length(row, cap(&lengths))?;
                Coins::runs(lengths, row)?
            }
        };
        Ok(game.into_width())
    }
}

impl form::Tartan {
    fn of<N>(Tartan(rows, columns): &Tartan<N>) -> Self {
        Self { rows: form::Coins::of(rows), columns: form::Coins::of(columns) }
    }

    fn build<N: HeapSize>(self, cap: Cap) -> Result<Tartan<N>, Refusal> {
        Ok(Tartan(self.rows.build(cap)?, self.columns.build(cap)?))
    }
}

/// The longest table that may be built for these takes.
type Cap = fn(&[u64]) -> u64;

fn check_length(length: u64, cap: u64) -> Result<(), Refusal> {
    if length <= cap { Ok(()) } else { Err(Refusal::PastCap { length, cap }) }
}

fn check_rising(takes: &[u64]) -> Result<(), RulesError> {
    match takes.windows(2).find(|pair| pair[0] >= pair[1]) {
        _ if takes.contains(&0) => Err(RulesError::ZeroTake),
        Some(&[previous, take]) => Err(RulesError::NotAscending { previous, take }),
        _ => Ok(()),
    }
}

macro_rules! stored_with_a_table {
    ($($game:ident),*) => {$(
        impl<N: HeapSize + Serialize> Serialize for $game<N> {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                form::$game::of(self).serialize(serializer)
            }
        }

        impl<'de, N: HeapSize + Deserialize<'de>> Deserialize<'de> for $game<N> {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                form::$game::deserialize(deserializer)?.build(affordable).map_err(D::Error::custom)
            }
        }

        impl<'de, N: HeapSize> Deserialize<'de> for Uncapped<$game<N>> {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let game = form::$game::deserialize(deserializer)?.build(|_| u64::MAX);
                game.map(Self).map_err(D::Error::custom)
            }
        }
    )*};
}

stored_with_a_table!(Subtraction, Coins, Tartan);
