//! Who wins.

use core::fmt;
use core::ops::Not;

/// What perfect play brings **the player to move**.
///
/// # Example
///
/// ```
/// use impartial::{Game, Nim, Outcome};
///
/// let outcome = Nim::new().outcome(&[1, 2, 3]);
/// assert_eq!(outcome, Outcome::Lose);
/// assert_eq!(!outcome, Outcome::Win); // for the other player
/// assert_eq!(format!("you {outcome}"), "you lose");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[must_use]
pub enum Outcome {
    /// The player to move can force a win: an N-position.
    #[doc(alias("N-position", "hot", "必胜态"))]
    Win,
    /// The other player can force a win: a P-position.
    #[doc(alias("P-position", "cold", "必败态", "奇异局势"))]
    Lose,
}

impl Outcome {
    /// `Lose` if the condition holds, else `Win`. Theorems are stated this way round.
    #[inline]
    pub const fn lose_if(condition: bool) -> Self {
        if condition { Self::Lose } else { Self::Win }
    }

    /// Whether the player to move wins.
    #[inline]
    #[must_use]
    pub const fn is_win(self) -> bool {
        matches!(self, Self::Win)
    }

    /// Whether the player to move loses.
    #[inline]
    #[must_use]
    pub const fn is_lose(self) -> bool {
        matches!(self, Self::Lose)
    }
}

impl Not for Outcome {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self::lose_if(self.is_win())
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if self.is_win() { "win" } else { "lose" })
    }
}
