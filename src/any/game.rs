//! A game by its name.

use core::fmt;
use core::hash::{Hash, Hasher};

use super::Board;
use super::kind::Kind;
use crate::games::RulesError;
use crate::size::HeapSize;

/// Any built-in game, chosen at run time by its name. Play it on a [`Board`].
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
///
/// Letter case does not matter. `misere ` before any name but `matches` makes the last move lose.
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
    pub(super) is_misere: bool,
    /// The name of an octal game that was given by one, such as `kayles`.
    pub(super) alias: Option<&'static str>,
}

impl<N: HeapSize> AnyGame<N> {
    /// A board with these heaps, before the first move. It does no work until it is asked.
    ///
    /// # Errors
    ///
    /// If the game takes another number of heaps.
    pub fn board(&self, heaps: &[N]) -> Result<Board<N>, RulesError> {
        Ok(Board::new(self.clone(), self.kind.start(heaps)?))
    }

    /// Whether whoever makes the last move loses.
    #[must_use]
    pub const fn is_misere(&self) -> bool {
        self.is_misere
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
