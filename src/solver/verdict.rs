//! Who wins, if anyone does.

use core::fmt;
use core::ops::Not;

use crate::theory::Outcome;

/// What perfect play brings **the player to move**, where play can go on for ever.
///
/// # Example
///
/// ```
/// use impartial::{Outcome, Verdict};
///
/// assert_eq!(!Verdict::Win, Verdict::Lose); // for the other player
/// assert_eq!(!Verdict::Draw, Verdict::Draw);
/// assert_eq!(Verdict::from(Outcome::Win).to_string(), "win");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[must_use]
pub enum Verdict {
    /// The player to move can force a win.
    Win,
    /// The other player can force a win.
    Lose,
    /// Neither can force a win, so play never ends.
    #[doc(alias("D-position", "tie", "平局"))]
    Draw,
}

impl From<Outcome> for Verdict {
    fn from(outcome: Outcome) -> Self {
        if outcome.is_win() { Self::Win } else { Self::Lose }
    }
}

impl Not for Verdict {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Win => Self::Lose,
            Self::Lose => Self::Win,
            Self::Draw => Self::Draw,
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Win => "win",
            Self::Lose => "lose",
            Self::Draw => "draw",
        })
    }
}
