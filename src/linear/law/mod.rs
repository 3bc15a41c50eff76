//! A claim of which positions lose, as one line of text.

mod affine;
mod cases;
mod compile;
mod slopes;
mod working;

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;
use core::hash::{Hash, Hasher};
use core::str::FromStr;

use num_bigint::BigInt;

pub(super) use self::compile::compile;
use super::text::syntax::Text;
use super::text::{parse_law, read_law};
use crate::automaton::{DigitSet, Numeration, Reader, Work, big};
use crate::beatty::Quadratic;
use crate::size::HeapSize;
use crate::theory::{LimitError, RulesError, or_panic};

/// The steps for the automaton of a law, which take about a second.
const MAX_STEPS: u64 = 40_000_000;

/// The condition under which the player to move loses, as one line of text that a person can read.
///
/// [`LinearSolution::law`](crate::LinearSolution::law) finds one for a game, and
/// [`Linear::prove`](crate::Linear::prove) checks one of your own. By itself a law is only a claim.
///
/// # Example: find one law, and refute another
///
/// ```
/// use impartial::{Law, Linear};
///
/// let rules: Linear = "n -> n - k if k in {1, 3, 4}".parse()?;
/// let law = rules.solve()?.law().unwrap();
/// assert_eq!(law.to_string(), "n: n % 7 in {0, 2}");
/// assert!(law.holds(&[7 * 10u64.pow(18) + 2]));
///
/// let claim: Law = "n: n % 7 in {0, 2, 5}".parse()?;
/// assert_eq!(
///     rules.prove(&claim).unwrap_err().to_string(),
///     "the law fails at 5: it says that the player to move loses there, but that player wins"
/// );
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # The text
///
/// ```text
/// n: n % 4 = 0                                        take 1 to 3
/// (x, y, z): x xor y xor z = 0                        Nim
/// {x, y}: x = floor(n*phi), y = x + n for n >= 0      Wythoff's game
/// {x, y}: 0 <= y - x - sqrt(2)*x < sqrt(2)            a strip
/// ```
///
/// - The left side names 1 to 6 heaps, in the order of the rules. With braces the law holds if it does for
///   some way to give the heaps these names.
/// - After the colon stands a condition in the [notation of rules](crate::Linear#the-text).
/// - `for n >= 0` comes last, and declares the unknowns with their least values. The law holds if it does for
///   some values of them.
/// - `xor` binds more tightly than a comparison, and needs brackets beside `+` and `-`. A negative number is
///   in two's complement.
/// - `phi`, `sqrt(2)`, `sqrt(5)` and `sqrt(13)` are exact, and so is a `/` beside one. `floor` and `ceil` round.
///   Also read are `φ`, `√2`, `⌊nφ²⌋` and `⊕`.
///
/// Each root needs its own system of digits, and `xor` needs base 2. So a law may have just one of them, except
/// that `phi` and `sqrt(5)` may stand together. The law prints as text that parses to the same law.
///
/// A likely slip is refused with [`LikelySlip`](RulesError::LikelySlip):
///
/// | Refused | Because | Write |
/// |---|---|---|
/// | `n: n = 3k` | an unknown must be declared | `n = 3k for k >= 0` |
/// | `n != 3k for k >= 0` | that holds for some k | `n % 3 != 0` |
/// | `x = n*phi` | that is not a whole number | `x = floor(n*phi)` |
/// | `x = 0 xor y = 0` | `xor` joins numbers | `x = 0 and y > 0 or x > 0 and y = 0` |
/// | `x < y / 2` | rounding down changes the comparison | `2x < y`, `x < floor(y / 2)` |
/// | `floor(n*phi + n / 2)` | the quotient may or may not be rounded | `floor((2n*phi + n) / 2)` |
///
/// # Limits
///
/// A constant may be 10¹⁸, and a multiple or a divisor 10⁶. Parsing builds the automaton of the law, and
/// refuses one that takes over about a second, as a remainder by an odd number near 100,000 does.
#[derive(Clone)]
#[doc(alias("formula", "closed form", "conjecture"))]
pub struct Law {
    /// As it prints.
    text: String,
    positions: Reader,
}

impl Law {
    /// The set must be what `compile` makes of the tree.
    pub(super) fn new(tree: &Text<'_>, set: DigitSet) -> Self {
        Self { text: tree.to_string(), positions: Reader::new(set) }
    }

    fn tree(&self) -> Text<'_> {
        parse_law(&self.text).expect("a law prints as text that parses")
    }

    pub(super) const fn set(&self) -> &DigitSet {
        &self.positions.set
    }

    /// The names of the heaps, unless any heap may have any of them.
    pub(super) fn ordered_names(&self) -> Option<Vec<&str>> {
        Some(self.tree()).filter(|tree| !tree.are_alike).map(|tree| tree.heaps)
    }

    /// Indented lines that put the numbers of a position into the law.
    pub(crate) fn working<N: HeapSize>(&self, heaps: &[N], short: fn(&BigInt) -> String) -> String {
        working::working(&self.tree(), &big(heaps), short).expect("that work has no limit")
    }

    /// Whether any heap may have any name.
    pub(crate) fn has_braces(&self) -> bool {
        self.tree().are_alike
    }

    /// How many heaps it is about.
    #[must_use]
    pub const fn heaps(&self) -> usize {
        self.set().tracks()
    }

    /// Whether a position satisfies the law, and so is said to lose. That is exact at any size, and costs what
    /// an [outcome](crate::LinearSolution#cost) does.
    ///
    /// # Panics
    ///
    /// If the position has another number of heaps.
    #[must_use]
    #[doc(alias("contains", "evaluate"))]
    pub fn holds<N: HeapSize>(&self, heaps: &[N]) -> bool {
        or_panic(self.checked_holds(heaps))
    }

    /// [`holds`](Self::holds), without the panic.
    ///
    /// # Errors
    ///
    /// If the position has another number of heaps.
    pub fn checked_holds<N: HeapSize>(&self, heaps: &[N]) -> Result<bool, LimitError> {
        match (self.heaps(), heaps.len()) {
            (expected, given) if expected == given => Ok(self.positions.contains(heaps)),
            (expected, given) => Err(LimitError::WrongHeapCount { expected, given }),
        }
    }

    /// For a picture of two heaps: the positive slopes, steepest first, of the lines that the law's comparisons
    /// describe and that its positions follow for ever. A slope is the second heap over the first.
    ///
    /// A line must follow from one comparison of the heaps, or from two equations in one unknown. With another
    /// number of heaps there is none.
    ///
    /// # Example
    ///
    /// ```
    /// let law: impartial::Law = "{x, y}: x = floor(n*phi), y = x + n for n >= 0".parse()?;
    /// assert_eq!(law.slopes(), ["phi".parse()?, "1/phi".parse()?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn slopes(&self) -> Vec<Quadratic> {
        let find = || slopes::slopes(&self.tree(), self.set(), &mut Work::unwatched(u64::MAX)).ok();
        (self.heaps() == 2).then(find).flatten().unwrap_or_default()
    }
}

impl FromStr for Law {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let tree = read_law(text)?;
        let set = compile(&tree, Numeration::BINARY, &mut Work::unwatched(MAX_STEPS));
        Ok(Self::new(&tree, set.map_err(|_| RulesError::LawTooHard)?))
    }
}

impl fmt::Display for Law {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

impl fmt::Debug for Law {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Law").field(&self.text).finish()
    }
}

/// Laws are equal if they print alike.
impl PartialEq for Law {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Eq for Law {}

impl Hash for Law {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.text.hash(hasher);
    }
}
