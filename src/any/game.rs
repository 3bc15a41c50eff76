//! A game by its name.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;
use core::hash::{Hash, Hasher};
use core::ops::RangeInclusive;
use core::str::FromStr;

use super::entry::Entry;
use super::games::{Kind, OneOf, with};
use super::name::Name;
use crate::catalogue::{NAMES, catalogue, table};
use crate::games::{LimitError, RulesError};
use crate::linear::{Linear, Typed};
use crate::size::HeapSize;
use crate::theory::{Heaps, Misere};

/// A game of heaps, chosen at run time by its name or its rules. Play it on a [`Board`](crate::Board).
///
/// The [coin games](crate::games::coins) and the games on graphs have no name, and are not among these.
///
/// | Name | The game | Heaps |
/// |---|---|---|
#[doc = concat!(
    catalogue!(table),
    "| `n -> n - k if k <= n / 2`, and any such text | [rules of your own](crate::Linear) | as they say, or any number if they name one |"
)]
///
/// Letter case matters only in rules. `misere ` before any name but `matches` makes the last move lose.
/// A game prints as its name, and with the feature `serde` is stored as its name.
///
/// # Example
///
/// ```
/// use impartial::{AnyGame, Outcome};
///
/// let game: AnyGame = "Misere Kayles".parse()?;
/// assert_eq!(game.to_string(), "misere kayles");
/// assert_eq!(game.board(&[1_000_000, 1_000_000])?.outcome()?, Outcome::Lose);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct AnyGame<N: HeapSize = u64> {
    pub(super) kind: Kind<N>,
    is_misere: bool,
    /// As it prints.
    name: String,
}

impl AnyGame {
    /// A name of each form in the table above, for a menu or a line of help.
    pub const NAMES: &'static [&'static str] = NAMES;
}

impl<N: HeapSize> AnyGame<N> {
    /// The same moves, where whoever makes the last one loses. A misère game stays as it is.
    ///
    /// # Example
    ///
    /// ```
    /// let game = "kayles".parse::<impartial::AnyGame>()?.into_misere();
    /// assert_eq!(game, "misere kayles".parse()?);
    /// assert_eq!((game.heap_count(), game.code()), (None, Some("0.77".into())));
    /// # Ok::<(), impartial::RulesError>(())
    /// ```
    #[must_use]
    pub fn into_misere(self) -> Self {
        if self.is_misere {
            self
        } else {
            Self { is_misere: true, name: format!("misere {self}"), ..self }
        }
    }

    /// How many heaps the game takes, or `None` if it takes any number.
    #[must_use]
    pub fn heap_count(&self) -> Option<usize> {
        with!(&self.kind, game => game.heap_count())
    }

    /// The code of an octal game or a wider one, as [`Octal`](crate::Octal) or
    /// [`TakeAndBreak`](crate::TakeAndBreak) reads it.
    #[must_use]
    pub fn code(&self) -> Option<String> {
        match &self.kind {
            OneOf::Octal(game) => Some(game.to_string()),
            OneOf::TakeAndBreak(game) => Some(game.to_string()),
            _ => None,
        }
    }

    /// The smallest and the largest take, for `bash`.
    #[must_use]
    pub fn take_range(&self) -> Option<RangeInclusive<&N>> {
        let OneOf::Bash(Misere(Heaps(game))) = &self.kind else { return None };
        Some(game.min_take()..=game.max_take())
    }

    /// The takes in ascending order, for `subtraction` and for rules as text that are such a game.
    ///
    /// # Errors
    ///
    /// As for [`Linear::takes`].
    pub fn takes(&self) -> Result<Option<Vec<u64>>, LimitError> {
        match &self.kind {
            OneOf::Subtraction(Misere(Heaps(game))) => Ok(Some(game.takes().to_vec())),
            _ => self.to_linear().map_or(Ok(None), |rules| rules.takes()),
        }
    }

    /// The rules, if they are text.
    #[must_use]
    pub fn to_linear(&self) -> Option<Linear<N>> {
        let OneOf::Linear(row) = &self.kind else { return None };
        Some(Linear::of(row.game.clone()))
    }

    /// Whether whoever makes the last move loses.
    #[must_use]
    pub const fn is_misere(&self) -> bool {
        self.is_misere
    }

    /// The rules in a few sentences, to show to a player.
    ///
    /// # Example
    ///
    /// ```
    /// let game: impartial::AnyGame = "bash:3".parse()?;
    /// assert_eq!(game.rules(), "Take 1 to 3 from one heap. Whoever moves last wins.");
    /// # Ok::<(), impartial::RulesError>(())
    /// ```
    #[must_use]
    pub fn rules(&self) -> String {
        let moves = with!(&self.kind, game => game.in_words());
        format!("{moves} Whoever moves last {}.", if self.is_misere { "loses" } else { "wins" })
    }
}

impl<N: HeapSize> FromStr for AnyGame<N> {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        Self::read(text, false)
    }
}

impl<N: HeapSize> AnyGame<N> {
    pub(super) fn read(text: &str, is_stored: bool) -> Result<Self, RulesError> {
        let first: String = text.trim_start().chars().take("misere".len()).collect();
        // The name of a heap may start with that word too.
        let is_misere = matches!(&*first.to_lowercase(), "misere" | "misère")
            && Typed::<N>::load(text).is_err();
        // An error in rules counts its characters from the start of the whole text.
        let text = text.replacen(&first, if is_misere { "      " } else { &first }, 1);
        let (word, parameter) =
            text.split_once(':').map_or((&*text, None), |(a, b)| (a, Some(b.trim())));
        let word = word.trim().to_lowercase();
        let word = word.trim_start_matches(|c| is_misere && " -_\t".contains(c));
        let (kind, name) = Kind::read(Name { is_misere, is_stored, text: &text, word, parameter })?;
        let game = Self { is_misere: kind.is_misere(), kind, name };
        Ok(if is_misere { game.into_misere() } else { game })
    }
}

impl<N: HeapSize> fmt::Display for AnyGame<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.name)
    }
}

/// Two names for the same rules, as `kayles` and `octal:0.77` are, make equal games.
impl<N: HeapSize> PartialEq for AnyGame<N> {
    fn eq(&self, other: &Self) -> bool {
        (&self.kind, self.is_misere) == (&other.kind, other.is_misere)
    }
}

impl<N: HeapSize> Eq for AnyGame<N> {}

impl<N: HeapSize> Hash for AnyGame<N> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (&self.kind, self.is_misere).hash(hasher);
    }
}

impl<N: HeapSize> fmt::Debug for AnyGame<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "AnyGame({self})")
    }
}
