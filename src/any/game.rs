//! A game by its name.

use alloc::format;
use alloc::string::String;
use core::fmt;
use core::hash::{Hash, Hasher};
use core::str::FromStr;

use super::entry::Entry;
use super::games::{Kind, OneOf, with};
use super::name::Name;
use crate::games::RulesError;
use crate::linear::Typed;
use crate::size::HeapSize;

/// A game of heaps, chosen at run time by its name or its rules. Play it on a [`Board`](crate::Board).
///
/// The [coin games](crate::games::coins) have no name, and are not among these.
///
/// | Name | The game | Heaps |
/// |---|---|---|
/// | `nim` | [Nim](crate::games::nim) | any number |
/// | `bash:3`, `bash:2-5` | [take 1 to 3, or 2 to 5](crate::games::bash) | any number |
/// | `matches:3` | [take 1 to 3, and the last match loses](crate::games::matches) | any number |
/// | `wythoff`, `wythoff:2` | [Wythoff's game](crate::games::wythoff), or [with tolerance 2](crate::games::fraenkel) | two |
/// | `fibonacci`, `fibonacci:3` | [Fibonacci Nim](crate::games::fibonacci), with factor 2 or 3 | one |
/// | `moore:2` | [take from up to 2 heaps](crate::games::moore) | any number |
/// | `staircase` | [staircase Nim](crate::games::staircase) | any number |
/// | `subtraction:1,3,4` | [take 1, 3 or 4](crate::games::subtraction) | any number |
/// | `octal:0.77`, `kayles`, `dawson`, `dawsons-kayles`, `grundy` | [octal games](crate::games::octal) | any number |
/// | `octal:0.3F`, `octal:0.[3]` | [wider codes](crate::games::take_and_break) | any number |
/// | `lasker` | [Lasker's Nim](crate::games::lasker) | any number |
/// | `n -> n - k if k <= n / 2`, and any such text | [rules of your own](crate::Linear) | as they say |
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

impl<N: HeapSize> AnyGame<N> {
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
        let name = if is_misere { format!("misere {name}") } else { name };
        Ok(Self { is_misere: is_misere || kind.is_misere(), kind, name })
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
